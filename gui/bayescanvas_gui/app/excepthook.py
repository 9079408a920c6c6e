"""The exception hook: logs an unexpected exception, shows a message, and keeps the program running."""

import logging
import sys
import time
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from bayescanvas_gui.jobs.runner import unexpected
from bayescanvas_gui.state.document import Document

LOG_NAME = "bayescanvas.log"
_LOG_BYTES = 1_000_000
# Showing the message repaints, and if painting is what fails, that would loop for ever.
_SECONDS_BETWEEN_MESSAGES = 2.0


def install_excepthook(document: Document, folder: Path) -> None:
    log, quiet_until = logging.getLogger("bayescanvas"), 0.0
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / LOG_NAME, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(handler)

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        nonlocal quiet_until
        log.error("Unexpected exception", exc_info=(kind, error, trace))
        if time.monotonic() >= quiet_until:
            quiet_until = time.monotonic() + _SECONDS_BETWEEN_MESSAGES
            document.show_error(unexpected(error))

    sys.excepthook = report
