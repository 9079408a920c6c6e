"""Each form of file, and each way of saving one, gives the same data."""

import csv
import io
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayescanvas.core.problems import Problem
from bayescanvas.io.tables.reading import parse_pasted, read_table
from bayescanvas.io.tables.selection import select

X = [
    [1210.5, 14.25],
    [980, 13.5],
    [1502.25, 15.125],
    [1100, 12.75],
    [160.5, 7.5],
    [142, 6.875],
    [181.25, 8],
    [150, 7.25],
]
FRUIT = ["melão"] * 4 + ["maçã"] * 4
NAMES = ["aligned.dat", "book.xlsx", "calc.ods", "excel_pt.csv", "old.xls", "orange.tab", "plain.csv"]
NAMES += ["r_write_csv.csv", "r_write_table.txt", "unicode_text.txt", "weka.arff"]


def assert_is_the_fruit(dataset):
    assert dataset.x.tolist() == X
    assert [dataset.class_names[label] for label in dataset.labels] == FRUIT
    assert dataset.dropped_rows == 0


@pytest.mark.parametrize("name", NAMES)
def test_every_form(samples, name):
    dataset = select(read_table(samples / name))
    assert_is_the_fruit(dataset)
    assert (dataset.feature_names, dataset.class_column) == (("mass", "diâmetro"), "fruit")


def test_sheets(samples):
    table = read_table(samples / "book.xlsx")
    assert (table.name, table.sheet, table.sheets) == ("book", "Data", ("Read me", "Data"))
    assert [column.holds_numbers for column in table.columns[:3]] == [True, True, False]
    assert [column.is_note for column in table.columns] == [False, False, False, True]
    assert table.text_rows(2) == [["1210,5", "14.25", "melão", ""], ["980", "13.5", "melão", "weighed twice"]]
    assert table.row_numbers.tolist() == list(range(4, 12))
    assert "--sheet" in str(table.notes[0])
    assert read_table(samples / "book.xlsx", sheet="data").sheet == "Data"
    with pytest.raises(Problem, match=r"no sheet “Empty”.*Read me, Data"):
        read_table(samples / "book.xlsx", sheet="Empty")


def test_paste():
    table = parse_pasted("1,5\t2\tred apple\r\n2,5\t\tpear\r\n")
    assert table.text_rows() == [["1,5", "2", "red apple"], ["2,5", "", "pear"]]
    assert (table.column_names, table.has_header) == (("V1", "V2", "V3"), False)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    delimiter=st.sampled_from(",;\t|"),
    marks=st.sampled_from([".", ",", ".,", ",.", ", ", ".'"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    habits=st.sets(
        st.sampled_from(
            "header title comment units total gap quotes padding capitals numbered trailing nfd".split()  # noqa: SIM905
        )
    ),
)
def test_respelling(read, delimiter, marks, encoding, line_end, habits):
    spelling = str.maketrans({".": marks[0], ",": marks[1:]})
    rows = [[*(f"{v:,}".translate(spelling) for v in x), fruit] for x, fruit in zip(X, FRUIT, strict=True)]
    if "capitals" in habits:
        rows[1][2] = "MELÃO"
    if "total" in habits:
        rows.append(["Total", "85", ""])
    if "header" in habits:
        rows[:0] = [["mass", "diâmetro", "fruit"]] + [["g", "cm", ""]] * ("units" in habits)
    if "numbered" in habits and not habits & {"total", "units"}:
        rows = [[str(number or "n"), *row] for number, row in enumerate(rows, "header" not in habits)]
    if "gap" in habits:
        rows.insert(4, [""] * len(rows[0]))
    if "title" in habits:
        rows[:0] = [["Fruit, as sold in 2024"] + [""] * (len(rows[0]) - 1), []]
    pad = " " * ("padding" in habits)
    output = io.StringIO("# Exported: today\n" * ("comment" in habits))
    output.read()
    quoting = csv.QUOTE_ALL if "quotes" in habits else csv.QUOTE_MINIMAL
    csv.writer(output, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(
        [pad + cell + pad for cell in row] + [""] * ("trailing" in habits) for row in rows
    )
    text = output.getvalue().replace("\n", line_end)
    if "nfd" in habits and encoding != "cp1252":
        text = unicodedata.normalize("NFD", text)
    assert_is_the_fruit(select(read(text.encode(encoding))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("label", ["AÇÃO", "É", "€", "µm²"])
def test_accents_in_every_row(read, label, encoding):
    assert select(read(("x;y\n" + f"1,5;{label}\n2;b\n" * 300).encode(encoding))).class_names.count(label)


@pytest.mark.parametrize(
    ("text", "names", "first_row"),
    [
        ("x\n1,5\n2,5\n", "x", "1,5"),
        ("1.5\n2.5\n", "V1", "1.5"),
        ("1.5,2.5", "V1|V2", "1.5|2.5"),
        ("1,5 2,5 a\n3,5 4,5 b\n", "V1|V2|V3", "1,5|2,5|a"),
        ("1,5;2,5\n3,5;4,5\n", "V1|V2", "1,5|2,5"),
        ("x, y, class\n1, 2, big cat\n3, 4, dog\n", "x|y|class", "1|2|big cat"),
        ("leg length  class\n1.5         big cat\n2.5         dog\n", "leg length|class", "1.5|big cat"),
        ("1.5\t2\ta\n2.5\t\t3\tb\n3.5\t4\t\ta\n", "V1|V2|V3", "1.5|2|a"),
        ("# x y\n1.5 2.5\n3.5 4.5\n", "x|y", "1.5|2.5"),
        ("# x,y\n1.5,2.5\n3.5,4.5\n", "x|y", "1.5|2.5"),
        ("#,x\n1,2.5\n2,4.5\n", "#|x", "1|2.5"),
        ("My first table\n\n1.5 2.5\n3.5 4.5\n", "V1|V2", "1.5|2.5"),
        ("A long title of words\nx y\n1.5 2.5\n3.5 4.5\n", "x|y", "1.5|2.5"),
        ("sep=;\nx;y\n1,5;2\n", "x|y", "1,5|2"),
        ("```csv\nx,y\n1,2\n```\n", "x|y", "1|2"),
        ("2019,2020,class\n1,2,a\n3,4,b\n", "2019|2020|class", "1|2|a"),
        ("0,1,2\n" + "1.5,2.5,0\n" * 4, "0|1|2", "1.5|2.5|0"),
        ("x,2020,kind\n" + "1,2,a\n3,4,b\n" * 2, "x|2020|kind", "1|2|a"),
        ("NA,NA,a\n1,2,a\n3,4,b\n", "V1|V2|V3", "NA|NA|a"),
        ("NA,NA\n1,2\n3,4\n", "V1|V2", "NA|NA"),
        (",,a\n1,2,a\n3,4,b\n", "V1|V2|V3", "||a"),
        ("x,x,,V3\n1,2,3,4\n", "x|x (2)|V3 (2)|V3", "1|2|3|4"),
        ("Size,,Kind\nx,y,z\n1,2,a\n", "x|y|z", "1|2|a"),
        ("Year,2024\n\nx,class\n1.5,a\n2.5,b\n3.5,a\n4.5,b\n", "x|class", "1.5|a"),
        ("colour,class\nred,a\nblue,b\n", "colour|class", "red|a"),
        ('x,"two\nlines"\n1,"a, b"\n', "x|two lines", "1|a, b"),
        ("x,y,z\n1,2,a,see below\n3,4,b\n5,6,a\n", "x|y|z", "1|2|a"),
        ("x,y,class,remark\n1,2,a\n3,4,b\n", "x|y|class|remark", "1|2|a|"),
        ("Fruit, 2024\n\n1,5 2,5 a\n3,5 4,5 b\n", "V1|V2|V3", "1,5|2,5|a"),
        ("| x | y |\n|---|---|\n| 1 | 2 |\n", "x|y", "1|2"),
        ("class,x,y\n# 1,NA,1\n# 2,2,1\n", "class|x|y", "# 1|NA|1"),
        ("@relation r\r@attribute x real\r@data\r1\r", "x", "1"),
        ("x,y\nNA,NA\n1,2\n", "x|y", "NA|NA"),
        ("a,b,c\n1,2,3\nNA,NA,NA\n", "a|b|c", "1|2|3"),
    ],
)
def test_layouts(read, text, names, first_row):
    table = read(text)
    assert (table.column_names, table.text_rows(1)) == (tuple(names.split("|")), [first_row.split("|")])


def test_a_class_called_mean_is_no_total(read):
    assert read("class,x\nMédia,1\nAlta,2\nMédia,3\n").row_count == 3
    assert read("class,x\nBaixa,1.5\nAlta,2\nMédia,3\n").row_count == 3
    for pairs in (3, 100, 5000):
        assert read("class,x\n" + "a,1\nb,2\n" * pairs + "Total,9\n").row_count == 2 * pairs


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (" \n,,\n", "empty"),
        ("x,y,class\n", "no rows"),
        ("x,y,c\n1,5,2,a\n3,4,b\n5,6,a\n", "Row 2 has more cells"),
        ("x,y,c,note\n1,5,2,a,\n3,4,b,\n5,6,a,\n", "Row 2 has more cells"),
        ("x,y,c\n1,5,2,5,a\n3,5,4,5,b\n", "header in row 1"),
        ("x c\n1 big cat\n2 dog\n3 dog\n", "Row 2 has more cells"),
        ('x,c\n1,a\n2,"b\n3,a\n4,b\n', "Row 3 has a quotation mark"),
        ("@attribute x real\n1\n", "@data"),
        ("@attribute x real\n@data\n{7 1}\n", "Row 3"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "neither a workbook nor text"),
    ],
)
def test_refusals(read, content, cause):
    with pytest.raises(Problem, match=cause):
        read(content)


def test_unreadable_paths(tmp_path):
    with pytest.raises(Problem, match="no such file"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(Problem, match="Cannot read"):
        read_table(tmp_path)
