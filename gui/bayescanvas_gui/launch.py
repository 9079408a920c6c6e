"""The `bayescanvas` command: the window, or a subcommand, which needs no display."""

import errno
import gc
import io
import multiprocessing
import os
import sys
from pathlib import Path
from typing import NoReturn

from bayescanvas_gui import APPLICATION_NAME, ORGANIZATION_NAME

_COMMANDS = ("inspect", "evaluate", "predict", "tune", "report", "solve", "export")


def main() -> NoReturn:
    # The matrices are small, and a pool of spinning threads would take the window's core.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # A windowed program on Windows has no standard streams, and libraries write to them unchecked.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # In a frozen program, the worker process starts here too.
    try:
        multiprocessing.freeze_support()
    except (EOFError, OSError):
        # The window ended while its worker was starting. On Windows the error would stay up in a box.
        sys.exit(1)
    # The Finder adds a process serial number at a program's first start.
    arguments = [word for word in sys.argv[1:] if not word.startswith("-psn_")]
    if _is_command(arguments):
        sys.exit(_run_command(arguments))
    # Collecting during imports only slows the start; the GUI thread runs the collector later.
    gc.disable()
    from bayescanvas_gui.app.application import run

    run([Path(word) for word in arguments])


def _is_command(arguments: list[str]) -> bool:
    """A mistyped command is one too. Several files dropped on the program are not."""
    mistyped = len(arguments) > 1 and not os.path.exists(arguments[0])  # noqa: PTH110
    return mistyped or any(word in _COMMANDS or word.startswith("-") for word in arguments)


def _run_command(arguments: list[str]) -> int:
    from bayescanvas.cli.main import run

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = run(arguments, _install_language)
        sys.stdout.flush()
    except OSError as error:
        # The reader, such as `head`, has closed the pipe. Windows reports that as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None:
            os._exit(0)
        raise
    return status


def _install_language(code: str | None) -> None:
    """For a report's file. It needs only Qt's core, and so no display."""
    from PySide6.QtCore import QCoreApplication

    from bayescanvas_gui.app.languages import chosen_language, install_language

    application = QCoreApplication.instance() or QCoreApplication([])
    application.setOrganizationName(ORGANIZATION_NAME)
    application.setApplicationName(APPLICATION_NAME)
    install_language(code or chosen_language())
