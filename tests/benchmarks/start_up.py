"""Start-up time and peak memory of the program, against a bare pyqtgraph window."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from tests.benchmarks.workload import at_most, compared, scene_of
from tests.files import write_scene

STARTS_A_REPEAT = 3
METHODS = ("lda", "knn", "kde")


def rows(repeats):
    with tempfile.TemporaryDirectory() as compiled, patch.dict(os.environ, PYTHONPYCACHEPREFIX=compiled):
        # Both sides start as an installed program does, from modules that a first run has compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        launch("bare")
        peak_with("knn", 0)
        yield from _rows(repeats)


def _rows(repeats):
    pairs = [(launch("program")[0], launch("bare")[0]) for _ in range(STARTS_A_REPEAT * repeats)]
    yield at_most("Start to first painted window", 1.3, *compared(pairs))
    peaks = [
        (max(peak_with(method, seed) for method in METHODS), launch("bare")[1]) for seed in range(repeats)
    ]
    ours, bare = map(median, zip(*peaks, strict=True))
    detail = f"{ours:.0f} MiB against {bare:.0f} MiB; the most of {', '.join(METHODS)}"
    yield at_most("Peak memory at 10,000 points", 2.5, median(a / b for a, b in peaks), detail)


def peak_with(method, seed):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "points.bayes")
        write_scene(path, scene_of(10_000, seed, method, k=15))
        return launch("program", str(path))[1]


def launch(*arguments):
    """The seconds to the end of the first paint, and the peak of resident memory in MiB."""
    start = time.monotonic()
    command = [sys.executable, "-m", "tests.benchmarks.started", *arguments]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=120).stdout
    painted, kibibytes = map(float, output.split())
    return painted - start, kibibytes / 1024
