"""A progress bar on standard error, for long work and only on a terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bayescanvas.core.progress import report_progress

_SECONDS_BEFORE_SHOWING, _SECONDS_BETWEEN_UPDATES = 0.5, 0.1
_BAR_WIDTH = 24


@contextmanager
def progress_bar(title: str) -> Iterator[None]:
    """It leaves nothing behind. Print nothing within it."""
    if not sys.stderr.isatty():
        yield
        return
    due, line = time.monotonic() + _SECONDS_BEFORE_SHOWING, ""

    def report(share: float) -> None:
        nonlocal due, line
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_UPDATES
            line = f"{title} [{'#' * int(share * _BAR_WIDTH):{_BAR_WIDTH}}] {int(100 * share):3}%"
            print(line, end="\r", file=sys.stderr, flush=True)

    try:
        with report_progress(report):
            yield
    finally:
        if line:
            # With spaces, because Windows' older consoles print escape codes as text.
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
