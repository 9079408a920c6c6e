import math

import numpy as np
import pytest

from bayescanvas.core.problems import Problem
from bayescanvas.io.tables.errors import AmbiguousDecimal
from bayescanvas.io.tables.selection import ColumnChoice, select


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("+.5", 0.5),
        ("007", 7),
        ("1,5E-3", 0.0015),
        ("−2.5", -2.5),
        ("１２", 12),
        ("1\u00a0234,5", 1234.5),
        ("1.234.567", 1234567),
        ("1,234.5", 1234.5),
        ("R$ 1.234,50", 1234.5),
        ("-$3", -3),
        ("12 %", 12),
        ("(4.5)", -4.5),
        ("4.5-", -4.5),
        *((cell, math.nan) for cell in ("", "NA", "n/a", "?", "NaN", "null", "-", ".", "#DIV/0!", "#N/D")),
    ],
)
def test_spellings(read, cell, value):
    column = read(f"x;class\n8;a\n{cell};b\n9;a\n").columns[0]
    np.testing.assert_array_equal(column.numbers, [8, value, 9])
    assert not column.is_word.any()


def test_every_digit_counts(read):
    values = np.random.default_rng(0).normal(size=5000) * 10.0 ** np.linspace(-40, 40, 5000)
    table = read("x\n" + "\n".join(map(repr, values.tolist())))
    np.testing.assert_array_equal(table.columns[0].numbers, values)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("x,y\n1.234,1\n2.345,1\n", [1.234, 2.345]),
        ("x;y\n1,234;0,5\n2,345;1\n", [1.234, 2.345]),
        ("x;y\n1.234;0,5\n987;1\n", [1234, 987]),
        ('x,y\n"1,234",0.5\n987,1\n', [1234, 987]),
        ("x\ty\n1.234\t1\n0.345\t1\n", [1.234, 0.345]),
    ],
)
def test_the_table_settles_the_mark(read, text, values):
    assert read(text).columns[0].numbers.tolist() == values


@pytest.mark.parametrize(
    "text",
    [
        "x;y\n1.234;1\n2.345;1\n",
        "x\ty\n1,234\t1\n2,345\t1\n",
        'x,y\n"1,234",1\n"2,345",1\n',
        "x;y\n1,234;0,5\n987;1\n",
        "x;y\n1,234;1\n1.5;1\n2.5;1\n",
    ],
)
def test_or_else_the_user_does(read, text):
    with pytest.raises(AmbiguousDecimal, match=r"Row 2, column “x”.*--decimal") as raised:
        read(text)
    assert "--" not in str(raised.value.note.message)
    mark = str(raised.value).partition("holds “")[2][1]
    assert read(text, decimal=mark).columns[0].numbers[0] == 1.234
    assert read(text, decimal=".,".replace(mark, "")).columns[0].numbers[0] == 1234


@pytest.mark.parametrize("word", ["about 3", "1_0", "1.2.3", "true", "[1]", "3]", "0x1F"])
def test_a_stray_word(read, word):
    table = read(f"Title\n\nx,class\n1.5,a\n{word},b\n2.5,b\n")
    with pytest.raises(Problem, match="--drop-stray") as raised:
        select(table)
    assert f"Row 5, column “x” holds “{word}”" in str(raised.value)
    dataset = select(table, ColumnChoice(drop_stray=True))
    assert (dataset.x.tolist(), dataset.dropped_rows) == ([[1.5], [2.5]], 1)


@pytest.mark.parametrize("cell", ["inf", "-Infinity", "1.1e60", "1e999"])
def test_huge_numbers(read, cell):
    with pytest.raises(Problem, match=f"Row 3, column “x” holds “{cell}”"):
        select(read(f"x,class\n1e60,a\n{cell},b\n"))
