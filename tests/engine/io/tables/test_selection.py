import json

import numpy as np
import pytest

from bayescanvas.cli.output import inspection_json, inspection_text
from bayescanvas.core.problems import Problem
from bayescanvas.io.second_table import FeatureEncoding, features_of, read_test_rows
from bayescanvas.io.table_import import scene_from
from bayescanvas.io.tables.errors import AmbiguousClass, NoClass, NoFeatures
from bayescanvas.io.tables.names import natural_key
from bayescanvas.io.tables.selection import ColumnChoice, select
from bayescanvas.scene.edits import set_view

LOANS = """n,amount,home,region,class
3,1.5,own,1,good
1,2.5,rent,2,bad
2,3.5,free,1,good
6,4.5,own,2,bad
5,NA,own,1,good
4,6.5,rent,2,
"""


@pytest.fixture
def loans(read):
    return select(read(LOANS), ColumnChoice(features=("home", "2")))


def test_defaults_and_their_report(read):
    table = read(LOANS)
    dataset = select(table)
    reported = json.loads(inspection_json(table, dataset))
    assert [column["role"] for column in reported.pop("columns")] == [
        "identifier",
        "feature",
        "unused",
        "feature",
        "class",
    ]
    assert reported == {
        "rows": 4,
        "dropped_rows": 2,
        "class_column": "class",
        "features": ["amount", "region"],
        "means": [3, 1.5],
        "counts": {"bad": 2, "good": 2},
        "unused_columns": {"n": "running", "home": "text"},
        "sheet": None,
        "sheets": [],
    }
    assert "2 (at 6, 7)" in str(dataset.notes[0])
    assert "amount      3      1.5      4.5" in inspection_text(table, dataset)


def test_indicators(loans):
    assert loans.feature_names == ("home=own", "home=rent", "amount")
    assert loans.indicators == {"home": ("free", "own", "rent")}
    assert loans.x.tolist() == [[1, 0, 1.5], [0, 1, 2.5], [0, 0, 3.5], [1, 0, 4.5]]


@pytest.mark.parametrize(
    ("header", "expected"),
    [("x,Espécie,colour,k", "Espécie"), ("x,y,z,Group", "Group")],
)
def test_the_class_column(read, header, expected):
    assert select(read(header + "\n0.5,1,red,1\n1.5,2,blue,2" * 2)).class_column == expected


def test_the_only_text_column_is_the_class(read):
    assert select(read("x,colour,y" + "\n0.5,red,1.5\n1.5,blue,2.5" * 2)).class_column == "colour"


def test_a_constant_remark_is_no_class(read):
    assert select(read("x,k,remark" + "\n0.5,1,seen\n1.5,2,seen" * 2)).class_column == "k"


def test_several_could_be_the_class(read):
    table = read("x,sex,site" + "\n0.5,f,north\n1.5,m,south" * 2)
    with pytest.raises(AmbiguousClass, match=r"sex, site; .*--class") as raised:
        select(table)
    assert raised.value.candidates == ("sex", "site")
    assert select(table, ColumnChoice("3")).class_column == "site"
    assert select(table, ColumnChoice(features=("x", "sex"))).class_column == "site"


def test_a_name_goes_before_a_position(read):
    assert select(read("3,1,class\n0.5,1.5,a\n"), ColumnChoice(features=("1",))).x.tolist() == [[1.5]]


@pytest.mark.parametrize(
    ("text", "choice", "kind", "cause"),
    [
        ("x,y\n0.5,1.5\n", ColumnChoice(), NoClass, "--class"),
        ("name,class\nu,a\nv,b\n", ColumnChoice(), NoFeatures, "no numeric column"),
        (LOANS, ColumnChoice(features=("age",)), Problem, "no column “age”"),
        (LOANS, ColumnChoice("class", ("class",)), NoFeatures, "both"),
        (LOANS, ColumnChoice(features=()), NoFeatures, "No feature"),
        ("x,y,class\n1,,a\n,2,b\n", ColumnChoice(), Problem, "No row"),
    ],
)
def test_refusals(read, text, choice, kind, cause):
    with pytest.raises(kind, match=cause):
        select(read(text), choice)


def test_letter_case(read):
    table = read("x,class\n1.5,Aa\n2,AA\n3, aa \n4,Aa\n5,b\n")
    merged = select(table)
    assert (merged.class_names, merged.labels.tolist()) == (("Aa", "b"), [0, 0, 0, 0, 1])
    assert "AA, Aa, aa; keep them apart with --keep-case" in str(merged.notes[0])
    assert select(table, ColumnChoice(keep_case=True)).class_names == ("AA", "Aa", "aa", "b")


def test_labels(read):
    labels = ["10", "2.0", "2", "1.000000000000000000e+00", "-1", "None", "-", "Na"]
    dataset = select(read("x,class\n" + "".join(f"0.5,{label}\n" for label in labels)))
    assert dataset.class_names == ("-1", "1", "2", "10", "-", "Na", "None")
    assert sorted(["c10", "Zoo", "c2", "Água"], key=natural_key) == ["Água", "c2", "c10", "Zoo"]


def test_columns_left_out_are_named(read):
    notes = select(read("x,mass,age,class\n0.5,3 kg,,a\n1.5,4 kg,,b\n2.5,5 kg,30,a\n")).notes
    assert [str(note).split(": ")[1] for note in notes] == ["mass.", "age."]


PLAIN = FeatureEncoding({}, {})


def test_new_items_by_name(read, loans):
    table = read("AMOUNT ,who,Home\n1,u,Rent\n,v,free\n3,w,boat\n4,z,\n")
    expected = [[0, 1, 1], [0, 0, np.nan], [np.nan, np.nan, 3], [np.nan, np.nan, 4]]
    np.testing.assert_array_equal(
        features_of(table, loans.feature_names, FeatureEncoding(loans.indicators, {})), expected
    )
    with pytest.raises(Problem, match="no column “home”"):
        features_of(read("amount\n1\n"), loans.feature_names, FeatureEncoding(loans.indicators, {}))
    with pytest.raises(Problem, match="Row 3, column “x”"):
        features_of(read("x,y\n1,2\nabc,3\n"), ["x", "y"], PLAIN)


def test_new_items_by_position(read):
    assert features_of(read("1,2\n3,4\n"), ["x", "y"], PLAIN).tolist() == [[1, 2], [3, 4]]
    assert features_of(read("1,2\n3,4\n"), ["V3", "V2"], PLAIN).tolist() == [[2, 1], [4, 3]]
    assert features_of(read("0,1,2\n1,3,4\n"), ["V2", "V3"], PLAIN).tolist() == [[1, 2], [3, 4]]
    with pytest.raises(Problem, match="in this order: x, y"):
        features_of(read("1,2,3\n4,5,6\n"), ["x", "y"], PLAIN)


@pytest.mark.parametrize("header", ["class,amount,home", "outcome,amount,home"])
def test_a_test_set(read, loans, header):
    scene = set_view(scene_from(loans), kind="fisher")
    test, (dropped,) = read_test_rows(scene, read(f"{header}\nGOOD,7,own\ngood,,own\ngood,9,boat\n"))
    assert (test.values.tolist(), test.labels.tolist()) == ([[1, 0, 7]], [1])
    assert "2 (at 3, 4)" in str(dropped)
    assert loans.class_names == ("bad", "good")
    with pytest.raises(Problem, match=r"Row 2 .* “ugly”"):
        read_test_rows(scene, read("class,amount,home\nugly,7,own\n"))
