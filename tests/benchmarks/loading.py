"""Loading a table, against `numpy.loadtxt` on the same numbers. The target is a ratio of at most 3."""

import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from bayescanvas.files.tables import read_table, select

ROWS, FEATURES = 100_000, 20


def ratios(repeats: int) -> list[float]:
    """Our time over NumPy's, with new data for each repeat. Only our file has a header and a text class."""
    with tempfile.TemporaryDirectory() as folder:
        warm_up = Path(folder, "small.csv")
        warm_up.write_text("x,class\n0.5,a\n1.5,b\n", encoding="utf-8")
        select(read_table(warm_up))
        return [_ratio(Path(folder), seed) for seed in range(repeats)]


def _ratio(folder: Path, seed: int) -> float:
    random = np.random.default_rng(seed)
    bare, labelled = folder / "numbers.csv", folder / "table.csv"
    np.savetxt(bare, random.normal(size=(ROWS, FEATURES)), fmt="%.6f", delimiter=",")
    lines = bare.read_text(encoding="utf-8").splitlines()
    labels = random.choice(["setosa", "versicolor", "virginica"], ROWS)
    header = ",".join([*(f"x{index}" for index in range(FEATURES)), "class"])
    labelled.write_text("\n".join([header, *map("{},{}".format, lines, labels)]), encoding="utf-8")
    del lines

    start = time.process_time()
    expected = np.loadtxt(bare, delimiter=",")
    middle = time.process_time()
    dataset = select(read_table(labelled))
    end = time.process_time()
    np.testing.assert_array_equal(dataset.x, expected)
    return (end - middle) / (middle - start)


if __name__ == "__main__":
    print(f"Loading takes {statistics.median(ratios(5)):.2f} times as long as numpy.loadtxt.")
