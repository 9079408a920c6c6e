"""What a file or its user declares about cells and columns: missing values, labels, merges and flags."""

import io
import zipfile

import openpyxl
import pytest

from bayescanvas.core.problems import Problem
from bayescanvas.io.csv_out import csv_text
from bayescanvas.io.tables.reading import parse_pasted
from bayescanvas.io.tables.selection import ColumnChoice, select

ARFF = "@relation r\n@attribute x real\n@attribute class {EU,NA,null}\n@data\n"


def points(table, *choice):
    dataset = select(table, ColumnChoice(*choice))
    return [
        (*x, dataset.class_names[label]) for x, label in zip(dataset.x.tolist(), dataset.labels, strict=True)
    ]


def workbook(rows, *merged, corner=(1, 1)):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row, cells in enumerate(rows, corner[0]):
        for column, cell in enumerate(cells, corner[1]):
            book.active.cell(row, column, cell)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("cell", "code"),
    [("-99", "-99"), ("-99,0", "-99"), ("−99", "-99.0"), ("-9,9", "-9.9"), ("9.999", "9999"), (" ND ", "ND")],
)
def test_a_missing_code_matches_by_value(read, cell, code):
    table = read(f"x;class\n{cell};a\n1,5;a\n-990;b\n2,5;9\n9,9;b\n", missing=(code, "9"))
    assert points(table) == [(1.5, "a"), (-990, "b"), (9.9, "b")]


def test_a_missing_code_in_the_first_row_is_no_header():
    table = parse_pasted("ND\tND\ta\n1\t2\ta\n3\t4\tb\n", missing=("ND",))
    assert table.text_rows() == [["", "", "a"], ["1", "2", "a"], ["3", "4", "b"]]


@pytest.mark.parametrize(
    "text",
    [
        '"x","class"\n1.5,"EU"\n2.5,"NA"\n3.5,NA\nNA,"EU"\n',
        '"x" "class"\n"1" 1.5 "EU"\n"2" 2.5 "NA"\n"3" 3.5 NA\n',
        '"x";"class"\n"1,5";"EU"\n"2,5";"NA"\n"3,5";""\n',
        ARFF + "1.5,EU\n2.5,NA\n3.5,?\n",
        ARFF + "{0 1.5}\n{0 2.5, 1 'NA'}\n",
        "x\tclass\nc\tEU NA\n\tclass\n1.5\tEU\n2.5\tNA\n3.5\t?\n",
        csv_text(["x", "class"], [[1.5, "EU"], [2.5, "NA"]]),
    ],
)
def test_a_class_called_na(read, text):
    assert points(read(text)) == [(1.5, "EU"), (2.5, "NA")]
    assert points(read(text, missing=("NA",)), "class") == [(1.5, "EU")]


def test_a_column_that_is_mostly_the_label_na_can_be_the_class(read):
    table = read('x,region\n1.5,"EU"\n' + '2.5,"NA"\n' * 5)
    assert select(table).class_names == ("EU", "NA")
    assert "--missing NA" in str(table.notes[0])


def test_na_is_missing_where_it_is_quoted_among_numbers_too(read):
    table = read('"x","class"\n"1.5","a"\n"NA","a"\n"2.5","NA"\n"3.5","b"\n')
    assert (points(table), table.notes) == ([(1.5, "a"), (3.5, "b")], ())


def test_arff_comments_and_weights_of_one(read):
    text = ARFF + "1.5,EU%note {2}\n2.5,null, {1} % it's light\n{0 3.5},{1.0}\n"
    assert points(read(text)) == [(1.5, "EU"), (2.5, "null"), (3.5, "EU")]


@pytest.mark.parametrize("row", ["2.5,EU,{3}", "2.5, EU {3} % heavy", "{0 2.5, 1 EU}, {3}"])
def test_arff_weights_are_refused(read, row):
    with pytest.raises(Problem, match="Row 6 has the weight 3, and row weights"):
        read(f"{ARFF}1.5,EU\n{row}\n")


@pytest.mark.parametrize(
    "header",
    [
        "C#x\tmC#shelf\ti#bin\tcD#state",
        "x\tCm#shelf\tiD#bin\tc#state",
        "x\tshelf\tbin\tstate\n\t\t\t\n\tmeta\tignore\tclass",
        "x\tshelf\tbin\tstate\n\n\tm\ti\tc",
    ],
)
def test_orange_headers(read, header):
    table = read(f"{header}\n1.5\t0.1\t7\t0\n~\t0.2\t7\t0\n2.5\t0.3\t8\t1\n3.5\t0.4\t8\t~\n")
    assert table.column_names == ("x", "shelf", "bin", "state")
    assert points(table) == [(1.5, "0"), (2.5, "1")]
    assert table.row_numbers[0] == header.count("\n") + 2


def test_a_hash_in_a_name_is_no_orange_flag(read):
    assert read("S#,C# mark,class\n1,2.5,a\n").column_names == ("S#", "C# mark", "class")


@pytest.mark.parametrize("delimiter", ",;")
def test_a_cell_with_line_breaks_and_commas(read, delimiter):
    note = "Seen twice\nOn 3 May, 4 May, 5 May, 6 May\n" + "red, 2, green, tall, old\n" * 9
    rows = [["x", "class", "note"], ["1.5", "a", f'"{note}"'], ["2.5", "b", ""], ["3.5", "b", ""]]
    table = read("\n".join(map(delimiter.join, rows)))
    assert points(table) == [(1.5, "a"), (2.5, "b"), (3.5, "b")]


@pytest.mark.parametrize("rows", ['1,a,"\n2,b,\n3,b,"\n', '1,a,"tall\nNA,b,\n'])
def test_stray_quotation_marks_do_not_swallow_rows(read, rows):
    with pytest.raises(Problem, match="Row 2 has a quotation mark"):
        read("x,class,note\n" + rows)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("1,5;2,5;red, ripe\n3,5;4,5;big, old\n", ["1,5", "2,5", "red, ripe"]),
        ("1.5,2.5,a;b\n3.5,4.5,c;d\n", ["1.5", "2.5", "a;b"]),
        ("x,tags\n1,a|b|c\n2,d|e\n3,f|g\n", ["1", "a|b|c"]),
        ("name, town\tx\nAna, Rio\t1\nLuz, Lima\t2\n", ["Ana, Rio", "1"]),
        ("1,\t2,\ta\n3,\t4,\tb\n", ["1", "2", "a"]),
    ],
)
def test_two_possible_delimiters(read, text, row):
    assert read(text).text_rows(1) == [row]


def test_class_cells_merged_down(read):
    rows = [["class", "x"], [None, "cm"], ["ash", 1.5], [None, 2.5], [], [None, 3.5]]
    rows += [[None, 9.5], ["Mean", 4.5], [None, 5.5]]
    table = read(workbook(rows, "C3:C4", "C5:C8", "C10:C11", corner=(3, 3)))
    assert points(table) == [(1.5, "ash"), (2.5, "ash"), (3.5, "ash"), (4.5, "Mean"), (5.5, "Mean")]


def test_class_cells_merged_down_in_open_document(read, samples):
    def row(first, x):
        second = f'<table:table-cell office:value-type="float" office:value="{x}"/>'
        return f"<table:table-row><table:table-cell/>{first}{second}</table:table-row>"

    merged = '<table:table-cell table:number-rows-spanned="2" office:value-type="string">'
    rows = "".join(
        row(f"{merged}<text:p>{name}</text:p></table:table-cell>", x)
        + row("<table:covered-table-cell/>", x + 1)
        for name, x in (("ash", 1.5), ("elm", 3.5))
    )
    saved = io.BytesIO()
    with zipfile.ZipFile(samples / "calc.ods") as source, zipfile.ZipFile(saved, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name == "content.xml":
                start, end = content.index(b"<table:table-row"), content.index(b"</table:table>")
                content = content[:start] + rows.encode() + content[end:]
            target.writestr(name, content)
    assert points(read(saved.getvalue())) == [(1.5, "ash"), (2.5, "ash"), (3.5, "elm"), (4.5, "elm")]


@pytest.mark.parametrize(
    ("upper", "lower", "names"),
    [
        ("Sepal,,Petal,,kind", "long,wide,long,wide,", "Sepal long,Sepal wide,Petal long,Petal wide,kind"),
        ("2019,,2020,,", "a,b,a,b,kind", "2019 a,2019 b,2020 a,2020 b,kind"),
        ("mass,Size,,,kind", ",a,b,c,", "mass,a,b,c,kind"),
        ("Size,,,age,kind", "a,b,c,,", "a,b,c,age,kind"),
        ("mass,Size,,,kind", "(g),a,b,c,", "mass (g),a,b,c,kind"),
        ("Size,,,,", "a,b,c,d,kind", "a,b,c,d,kind"),
        ("a,b,c,d,kind", "g,g,cm,cm,", "a,b,c,d,kind"),
    ],
)
def test_two_header_rows(read, upper, lower, names):
    lines = ["Flowers,,,,", upper, lower, *["1.5,2.5,3.5,4.5,p", "2.5,3.5,4.5,5.5,q"] * 3]
    sheet = workbook([[cell or None for cell in line.split(",")] for line in lines], "A1:E1")
    for table in (read("\n".join(lines)), read(sheet)):
        assert table.column_names == tuple(names.split(","))
        assert table.row_numbers.tolist() == [4, 5, 6, 7, 8, 9]


def test_a_spill_error_is_a_missing_value(read):
    book = openpyxl.load_workbook(
        io.BytesIO(workbook([["x", "class"], [1.5, "a"], ["#SPILL!", "a"], [2.5, "b"]]))
    )
    book.active["A3"].data_type = "e"
    book.save(saved := io.BytesIO())
    assert points(read(saved.getvalue())) == [(1.5, "a"), (2.5, "b")]
