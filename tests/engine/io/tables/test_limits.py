"""Each limit is tried just above its value, and no bytes make the reader crash."""

import io
import subprocess
import sys
import zipfile
from contextlib import suppress

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayescanvas.core import limits, progress
from bayescanvas.core.problems import Problem
from bayescanvas.io.tables.selection import ColumnChoice, select

CAPPED = """
import pathlib, resource, sys
from bayescanvas.core.problems import Problem
from bayescanvas.io.tables.reading import read_table
resource.setrlimit(resource.RLIMIT_DATA, (600_000_000, 600_000_000))
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    try:
        read_table(path)
    except Problem as problem:
        print(path.stem, problem)
"""


def far_cell_workbook(path, address):
    book = openpyxl.Workbook()
    book.active["A1"], book.active[address] = 1, 2
    book.save(path)


@pytest.mark.skipif(sys.platform != "linux", reason="Caps memory the Linux way.")
def test_large_files_are_refused_under_a_cap_on_memory(tmp_path, samples):
    (tmp_path / "rows.csv").write_bytes(b"x,c\n" + b"1,a\n" * (limits.MAX_ROWS + 1))
    (tmp_path / "cells.csv").write_bytes((b"1," * 399 + b"a\n") * (limits.MAX_CELLS // 400 + 1))
    (tmp_path / "line.csv").write_bytes(b"1," * 10_000_000)
    with (tmp_path / "bytes.csv").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with zipfile.ZipFile(tmp_path / "unpacked.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", "")
        archive.infolist()[0].file_size = limits.MAX_FILE_BYTES + 1
    far_cell_workbook(tmp_path / "corner.xlsx", "XFD1048576")
    far_cell_workbook(tmp_path / "far.xlsx", "ZZ900000")
    with zipfile.ZipFile(samples / "calc.ods") as clean, zipfile.ZipFile(tmp_path / "repeat.ods", "w") as far:
        for name in clean.namelist():
            filled = b'"16384" office:value-type="float" office:value="1"'
            far.writestr(name, clean.read(name).replace(b'"16384"', filled))
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, tmp_path], capture_output=True, encoding="utf-8", check=True
    )
    refusals = dict(line.split(" ", 1) for line in done.stdout.splitlines())
    expected = {"rows": "1 000 000 rows", "line": "500 features", "bytes": "500 MB", "unpacked": "500 MB"}
    expected |= dict.fromkeys(["cells", "corner", "far", "repeat"], "20 000 000 cells")
    for name, limit in expected.items():
        assert limit in refusals[name]


def test_as_many_rows_as_the_limit(read):
    assert read(b"x,c\n" + b"1,a\n" * limits.MAX_ROWS).row_count == limits.MAX_ROWS


def test_features(read):
    assert select(read(("0.5," * limits.MAX_FEATURES + "a\n") * 2)).x.shape == (2, limits.MAX_FEATURES)
    table = read(("0.5," * (limits.MAX_FEATURES + 1) + "a\n") * 2)
    with pytest.raises(Problem, match="501 features, past the limit of 500"):
        select(table)
    assert select(table, ColumnChoice(features=("1", "501"))).x.shape == (2, 2)
    with pytest.raises(Problem, match="500 features"):
        read("0.5," * 5000)
    with pytest.raises(Problem, match="501 features"):
        select(read("t,class\n" + "".join(f"t{i},a\n" for i in range(502))), ColumnChoice(features=("t",)))


def test_classes(read):
    rows = [f"0.5,c{index}\n" for index in range(limits.MAX_CLASSES + 1)]
    assert len(select(read("x,class\n" + "".join(rows[1:]))).class_names) == limits.MAX_CLASSES
    with pytest.raises(Problem, match="limit of 40 classes"):
        select(read("x,class\n" + "".join(rows)))


def test_a_far_cell_that_is_only_formatted_does_no_harm(read):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append([1.234, 1.0])
    book.active["XFD1048576"].number_format = "0.00"
    book.save(file)
    assert read(file.getvalue()).text_rows() == [["1.234", "1"]]


def test_progress_and_cancel(read):
    content, shares = "x,y,class\n" + "1.5,2.5,a\n" * 50_000, []
    with progress.report_progress(shares.append):
        read(content)
    assert len(shares) > 20
    assert np.diff(shares).min() > -1e-9
    assert 0.8 < shares[-1] <= 1

    def cancel(share):
        if share > 0.2:
            raise progress.Cancelled

    with progress.report_progress(cancel), pytest.raises(progress.Cancelled):
        read(content)


def assert_result_or_problem(read, content):
    with suppress(Problem):
        table = read(content)
        assert all(table.column_names)
        assert len(set(table.column_names)) == len(table.columns)
        assert len(table.text_rows()) == table.row_count > 0
        dataset = select(table, ColumnChoice(drop_stray=True))
        assert np.isfinite(dataset.x).all()
        assert dataset.x.shape == (table.row_count - dataset.dropped_rows, len(dataset.feature_names))


FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=400)
PIECES = [*"\n\n\n\r,,;\t \"'.-#{}%01a?\0\x1f²", "1.234", "class", "Total", "1e999", "c\tc\n", "sep="]
PIECES += ["@attribute x real\n", "@data\n"]


@FUZZ
@given(st.binary(max_size=200) | st.lists(st.sampled_from(PIECES), min_size=5, max_size=60).map("".join))
def test_any_bytes(read, content):
    assert_result_or_problem(read, content)


LABELLED = (".sav", ".zsav", ".dta")


@FUZZ
@given(data=st.data())
def test_any_damage(read, samples, data):
    assert_damage_is_handled(
        read, [path for path in samples.glob("[a-z]*") if path.suffix not in LABELLED], data
    )


# Each example starts a process.
@pytest.mark.slow
@settings(FUZZ, max_examples=25)
@given(data=st.data())
def test_any_damage_to_spss_and_stata_files(read, samples, data):
    assert_damage_is_handled(read, [path for path in samples.iterdir() if path.suffix in LABELLED], data)


def assert_damage_is_handled(read, paths, data):
    content = bytearray(data.draw(st.sampled_from(sorted(paths))).read_bytes())
    for _ in range(data.draw(st.integers(1, 4))):
        content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    assert_result_or_problem(read, content)
