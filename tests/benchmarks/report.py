"""`bayescanvas report` on a large table, against `bayescanvas evaluate`. Each is a whole process."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.workload import CLASSES, at_most, compared

ROWS, FEATURES = 100_000, 20
MAIN = Path(__file__).parents[2] / "main.py"
OUTPUTS = {"JSON": ["--json"], "Word": ["-o", "a.docx"], "HTML": ["-o", "a.html"], "LaTeX": ["-o", "a.tex"]}


def rows(repeats):
    pairs = {name: [] for name in OUTPUTS}
    for seed in range(repeats):
        with tempfile.TemporaryDirectory() as folder:
            _write_table(Path(folder, "table.csv"), seed)
            baseline = _seconds(folder, "evaluate", ["--json"])
            for name, options in OUTPUTS.items():
                pairs[name].append((_seconds(folder, "report", options), baseline))
    for name, times in pairs.items():
        yield at_most(f"Report of {ROWS:,} rows × {FEATURES} features, {name}", 10, *compared(times))


def _write_table(path, seed):
    """Every feature tells the classes apart a little, so that stepwise selection takes them all."""
    random, labels = np.random.default_rng(seed), np.arange(ROWS) % CLASSES
    x = random.normal(size=(ROWS, FEATURES)) + 0.3 * random.normal(size=(CLASSES, FEATURES))[labels]
    header = ",".join([*(f"x{index}" for index in range(FEATURES)), "class"])
    np.savetxt(path, np.column_stack([x, labels]), "%.6f," * FEATURES + "c%d", header=header, comments="")


def _seconds(folder, command, options):
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, MAIN, command, "table.csv", *options], cwd=folder, check=True, capture_output=True
    )
    return time.perf_counter() - start
