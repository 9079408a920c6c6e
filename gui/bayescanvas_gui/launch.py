"""The `bayescanvas` command: the window, or a subcommand that imports no Qt."""

import gc
import io
import multiprocessing
import os
import sys
from pathlib import Path
from typing import NoReturn

_COMMANDS = ("inspect", "evaluate", "predict", "tune", "export")


def main() -> NoReturn:
    # The matrices are small, and a pool of spinning threads would take the window's core.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # A windowed program on Windows has no standard streams, and libraries write to them unchecked.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # In a frozen program, the worker process starts here too.
    multiprocessing.freeze_support()
    # The Finder adds a process serial number at a program's first start.
    arguments = [word for word in sys.argv[1:] if not word.startswith("-psn_")]
    if len(arguments) > 1 or any(word in _COMMANDS or word.startswith("-") for word in arguments):
        sys.exit(_run_command(arguments))
    # Collecting during imports only slows the start; the GUI thread runs the collector later.
    gc.disable()
    from bayescanvas_gui.app.application import run

    run(arguments[0] if arguments else None)


def _run_command(arguments: list[str]) -> int:
    from bayescanvas.cli.main import run

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return run(arguments)
    except BrokenPipeError:
        os._exit(0)
