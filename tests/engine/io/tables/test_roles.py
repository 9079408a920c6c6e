"""Which column is the class, which are features, and why."""

import json
from itertools import combinations

import numpy as np
import pytest

from bayescanvas.cli.main import run
from bayescanvas.io.table_import import ImportRequest, try_import
from bayescanvas.io.tables.errors import AmbiguousClass, NoClass, NoFeatures
from bayescanvas.io.tables.reading import parse_pasted
from bayescanvas.io.tables.roles import separates
from bayescanvas.io.tables.selection import ColumnChoice, select

ROWS = 30
X, Y = np.random.default_rng(0).normal(20, 2, (2, ROWS)).round(2)
SIZES = (9, 14, 7)
BREED = np.repeat(["fox", "wolf", "dog"], SIZES)
CODE = np.repeat([2, 3, 1], SIZES)
COUNTER = np.concatenate([np.arange(1, size + 1) for size in SIZES])
SEX = np.resize(["F", "M"], ROWS)
PASSED = np.resize([0, 0, 1], ROWS)
SERIALS = 1000 + 7 * np.arange(ROWS)
PULSE = 60 + np.arange(ROWS) % 14


def text(**columns):
    return "\n".join(",".join(map(str, row)) for row in [columns, *zip(*columns.values(), strict=True)])


def chosen(choice=None, **columns):
    return select(parse_pasted(text(**columns)), choice or ColumnChoice())


def reasons(dataset):
    return {entry.name: (entry.role.name.lower(), entry.reason.name.lower()) for entry in dataset.roles}


@pytest.mark.parametrize(
    "columns",
    [
        {"sex": SEX, "x": X, "passed": PASSED},
        {"passed": PASSED, "x": X, "sex": SEX},
        {"sex": SEX, "grade": CODE, "x": X},
    ],
)
def test_a_coded_outcome_beside_a_text_column_is_asked_about(columns):
    with pytest.raises(AmbiguousClass, match="--class") as raised:
        chosen(**columns)
    assert raised.value.candidates == tuple(name for name in columns if name != "x")
    read = try_import(ImportRequest(source=text(**columns)))
    assert not read.is_unambiguous
    assert tuple(r.name for r in read.roles if r.role.name == "UNDECIDED") == raised.value.candidates


def test_either_option_settles_the_class():
    columns = {"sex": SEX, "x": X, "passed": PASSED}
    assert chosen(ColumnChoice("passed"), **columns).class_names == ("0", "1")
    assert chosen(ColumnChoice(features=("x", "sex")), **columns).class_column == "passed"


def test_ratings_and_measurements_raise_no_doubt_about_the_class():
    assert chosen(rating=np.arange(ROWS) % 5, x=X, breed=BREED).feature_names == ("rating", "x")
    assert chosen(breed=BREED, pulse=PULSE, x=X).class_column == "breed"
    assert reasons(chosen(pulse=PULSE, x=X, passed=PASSED))["passed"] == ("class", "few_codes")


@pytest.mark.parametrize("values", [PULSE, PULSE - 59, ["seen"] * 21 + list("abcdefghi")])
def test_a_measurement_or_a_remark_is_not_taken_for_the_class(values):
    with pytest.raises(NoClass, match=r"rare values: v; .*--class"):
        chosen(x=X, v=values, y=Y)
    assert len(chosen(ColumnChoice("v"), x=X, v=values, y=Y).class_names) == len(set(values))


def test_a_saved_indicator_raises_no_doubt_about_the_class():
    assert chosen(x=X, **{"sex=M": PASSED}, breed=BREED).feature_names == ("x", "sex=M")


def test_many_coded_classes_with_enough_rows_are_found():
    assert len(chosen(x=X, vowel=np.arange(ROWS) % 6 + 1).class_names) == 6


def test_a_label_that_names_the_rows_is_asked_about():
    with pytest.raises(AmbiguousClass, match="label, breed"):
        chosen(label=[f"r{row}" for row in range(ROWS)], x=X, breed=BREED)


@pytest.mark.parametrize(
    "name",
    [
        "id",
        "User ID",
        "user_id",
        "PassengerId",
        "idAluno",
        "ID Aluno",
        "userid",
        "Serial No.",
        "Nº",
        "Sujeito",
    ],
)
def test_an_identifier_with_a_repeat_is_no_feature(name):
    dataset = chosen(breed=BREED, x=X, **{name: [SERIALS[1], *SERIALS[1:]]})
    assert dataset.feature_names == ("x",)
    assert reasons(dataset)[name] == ("identifier", "identifier_name")
    assert [name in str(note) for note in dataset.notes] == [True]


@pytest.mark.parametrize(
    ("name", "values"),
    [("lipid", SERIALS), ("ACID", SERIALS), ("Idade", SERIALS), ("ID", Y), ("NO", PULSE), ("has_id", PASSED)],
)
def test_a_measurement_with_a_similar_name_stays_a_feature(name, values):
    assert chosen(species=BREED, x=X, **{name: values}).feature_names == ("x", name)


@pytest.mark.parametrize("start", [0, 1, 501])
def test_leading_running_numbers_are_no_feature(start):
    assert reasons(chosen(k=np.arange(ROWS) + start, x=X, breed=BREED))["k"] == (
        "identifier",
        "running_number",
    )


@pytest.mark.parametrize("counter", [COUNTER, COUNTER - 1, COUNTER + (COUNTER > 12)])
@pytest.mark.parametrize("classes", [BREED, CODE])
def test_a_counter_that_restarts_in_each_class_is_no_feature(counter, classes):
    order = np.random.default_rng(1).permutation(ROWS)
    dataset = chosen(kind=classes[order], k=counter[order], x=X)
    assert (dataset.class_column, dataset.feature_names) == ("kind", ("x",))
    assert reasons(dataset)["k"] == ("identifier", "class_counter")


@pytest.mark.parametrize("choice", [ColumnChoice(), ColumnChoice("breed"), ColumnChoice("k")])
def test_the_class_again_as_a_code_is_no_feature(choice):
    dataset = chosen(choice, k=CODE, x=X, breed=BREED)
    copy = "breed" if choice.class_column == "k" else "k"
    assert (dataset.feature_names, reasons(dataset)[copy]) == (("x",), ("unused", "class_copy"))


def test_a_copy_is_no_feature_even_if_nothing_else_is():
    with pytest.raises(NoFeatures, match="--features"):
        chosen(k=CODE, breed=BREED)


def test_a_leaking_column_can_be_chosen_and_gets_one_note():
    dataset = chosen(ColumnChoice("breed", ("x", "k")), k=CODE, x=X, breed=BREED)
    assert dataset.x[:, 1].tolist() == CODE.tolist()
    assert list(map(str, dataset.notes)) == [
        "Feature “k” may give the class away: repeats the class in other values."
    ]


def test_a_feature_that_alone_separates_the_classes_gets_a_note():
    litter = [f"{breed}{row % 2}" for row, breed in enumerate(BREED)]
    dataset = chosen(
        ColumnChoice("breed", ("x", "y", "sex", "litter")),
        x=X,
        y=Y + 50 * CODE,
        sex=SEX,
        litter=litter,
        breed=BREED,
    )
    assert ["perfectly: y, litter." in str(note) for note in dataset.notes] == [True]


def test_separation_needs_disjoint_ranges_and_rows_enough():
    def separating_orders(rows):
        halves = combinations(range(rows), rows // 2)
        return sum(separates(np.arange(rows), np.isin(range(rows), half).astype(int)) for half in halves)

    # Two orders of 20 could be chance, and two of 70 hardly.
    assert (separating_orders(6), separating_orders(8)) == (0, 2)
    values, labels = np.arange(1000.0), np.arange(1000) // 500
    assert separates(values, labels)
    values[1] = 500
    assert not separates(values, labels)


def test_inspect_gives_every_column_a_role_and_a_reason(tmp_path, capsys):
    path = tmp_path / "dogs.csv"
    path.write_text(text(id=SERIALS, x=X, y=Y, sex=SEX, k=CODE, species=BREED), encoding="utf-8")
    assert run(["inspect", str(path), "--features", "x", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [(column["name"], column["role"], column["reason"]) for column in report["columns"]] == [
        ("id", "identifier", "identifier_name"),
        ("x", "feature", "numbers"),
        ("y", "unused", "not_chosen"),
        ("sex", "unused", "text"),
        ("k", "unused", "class_copy"),
        ("species", "class", "class_name"),
    ]
    assert report["unused_columns"] == {"id": "running", "y": "numeric", "sex": "text", "k": "numeric"}
    assert run(["inspect", str(path)]) == 0
    assert "k        Not used    repeats the class in other values" in capsys.readouterr().out
