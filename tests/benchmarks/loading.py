"""Loading a table, against `numpy.loadtxt` on the same numbers."""

import tempfile
import time
from pathlib import Path

import numpy as np

from bayescanvas.io.tables.reading import read_table
from bayescanvas.io.tables.selection import select
from tests.benchmarks.workload import at_most, compared

ROWS, FEATURES = 100_000, 20


def rows(repeats):
    with tempfile.TemporaryDirectory() as folder:
        warm_up = Path(folder, "small.csv")
        warm_up.write_text("x,class\n0.5,a\n1.5,b\n", encoding="utf-8")
        select(read_table(warm_up))
        pairs = [_seconds(*write_tables(Path(folder), seed)) for seed in range(repeats)]
    yield at_most(f"Loading {ROWS:,} rows × {FEATURES} features", 3, *compared(pairs))


def write_tables(folder, seed):
    """Two files of the same numbers: one with a header and a text class, and one bare."""
    random = np.random.default_rng(seed)
    labelled, bare = folder / "table.csv", folder / "numbers.csv"
    np.savetxt(bare, random.normal(size=(ROWS, FEATURES)), fmt="%.6f", delimiter=",")
    lines = bare.read_text(encoding="utf-8").splitlines()
    labels = random.choice(["setosa", "versicolor", "virginica"], ROWS)
    header = ",".join([*(f"x{index}" for index in range(FEATURES)), "class"])
    labelled.write_text("\n".join([header, *map("{},{}".format, lines, labels)]), encoding="utf-8")
    return labelled, bare


def _seconds(labelled, bare):
    start = time.process_time()
    expected = np.loadtxt(bare, delimiter=",")
    middle = time.process_time()
    dataset = select(read_table(labelled))
    end = time.process_time()
    np.testing.assert_array_equal(dataset.x, expected)
    return end - middle, middle - start
