import math

import numpy as np
import pytest

from bayescanvas.io.csv_out import csv_text, set_spreadsheet_format, tsv_text, write_csv
from bayescanvas.io.tables.reading import read_table
from bayescanvas.io.tables.selection import ColumnChoice, select

NAMES = ["<b>x</b>", "$a_b$", "_x", "=1+1", 'a"b', "@me", "-x", "+", "'=quoted", "a,b;c", "maçã"]


@pytest.fixture(params=".,")
def mark(request):
    set_spreadsheet_format(request.param)
    yield request.param
    set_spreadsheet_format()


def test_cells(mark):
    row = [np.float64(0.1) + 0.2, -1.5, np.int64(3), None, math.nan, "-2.5", "=A1", " -x", "a,b"]
    assert csv_text(["+h"], [row]) == "'+h\n0.30000000000000004,-1.5,3,,,-2.5,'=A1,' -x,\"a,b\"\n"
    assert tsv_text(["x", "y"], [[-1.5, "v1.0"]]) == f"x\ty\n-1{mark}5\tv1.0\n"


def test_a_file_reads_back(tmp_path, mark):
    x = np.random.default_rng(0).normal(size=(len(NAMES), len(NAMES)))
    write_csv(
        tmp_path / "t.csv", [*NAMES, "class"], [[*row, name] for row, name in zip(x, NAMES, strict=True)]
    )
    assert (
        (tmp_path / "t.csv")
        .read_bytes()
        .startswith(b"\xef\xbb\xbf<b>x</b>" + (b";" if mark == "," else b","))
    )
    dataset = select(read_table(tmp_path / "t.csv"), ColumnChoice("class"))
    assert list(dataset.feature_names) == NAMES
    assert [dataset.class_names[label] for label in dataset.labels] == NAMES
    np.testing.assert_array_equal(dataset.x, x)


def test_three_decimals_do_not_read_back_as_thousands(tmp_path, mark):
    write_csv(tmp_path / "t.csv", ["x", "class"], [[1.234, "a"], [2.345, "b"]])
    assert select(read_table(tmp_path / "t.csv")).x.tolist() == [[1.234], [2.345]]
