"""Between tables and scenes: examples, second tables, edits of cells, and files that read back."""

import csv
import json

import numpy as np
import pytest
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import predictions
from bayescanvas.cli.main import run
from bayescanvas.core.problems import Problem
from bayescanvas.io.csv_out import set_spreadsheet_format
from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.io.second_table import items_from, read_test_rows
from bayescanvas.io.table_import import ImportRequest, scene_from, try_import, write_points
from bayescanvas.io.tables.reading import parse_pasted, read_table
from bayescanvas.io.tables.selection import ColumnChoice, select
from bayescanvas.scene import edits
from bayescanvas.scene.edits import cells
from bayescanvas.scene.edits.columns import without_sources
from bayescanvas.scene.examples import EXAMPLES
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.items.figure import predict_items, write_predictions
from tests.files import write_scene

NAMES = ("<b>x</b>", "$a_b$", "_x", "=1+1", 'a"b')
NAN = np.nan


@pytest.fixture
def loans():
    normal = np.random.default_rng(0).normal
    lines = [
        f"{('free', 'own', 'rent')[row % 3]},{normal(row % 2):.3f},{normal():.3f},{'ab'[row % 2]}"
        for row in range(30)
    ]
    table = parse_pasted("\n".join(["housing,income,age,class", *lines]))
    return scene_from(select(table, ColumnChoice(features=("housing", "income", "age"))))


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_is_repeatable_and_its_method_suits_it(name):
    scene = EXAMPLES[name].build()
    analysis = Analysis(scene)
    assigned = predictions(analysis.required_model(whole=True), analysis.rule, analysis.training.x).assigned
    assert (assigned == scene.points.labels).mean() > 0.88
    assert decode_scene(encode_scene(scene)) == EXAMPLES[name].build()


def test_a_table_opens_on_numeric_features(loans):
    assert [loans.features[axis] for axis in loans.view.axes] == ["income", "age"]


@pytest.mark.parametrize("mark", ".,")
def test_saved_points_read_back_the_same(tmp_path, loans, mark):
    scene = loans
    for index, name in enumerate(NAMES[:2]):
        scene = edits.change_class(scene, 1 - index, name=name)
    for field, name in zip(fields_of(scene), NAMES[2:], strict=True):
        scene = cells.rename_field(scene, field, name)
    scene = cells.set_point_value(scene, 0, fields_of(scene)[1], "1/3")
    set_spreadsheet_format(mark)
    try:
        write_points(tmp_path / "points.csv", scene)
    finally:
        set_spreadsheet_format()
    table = read_table(tmp_path / "points.csv")
    back, scene = without_sources(scene_from(select(table))), without_sources(scene)
    assert (back.features, back.class_names, back.points) == (scene.features, scene.class_names, scene.points)
    test, notes = read_test_rows(scene, table)
    assert (Rows(test.values, test.labels), notes) == (scene.points, ())


def test_items_need_only_the_shown_features_and_keep_their_names(loans):
    values, names, notes = items_from(loans, parse_pasted("Age\tpaper\tincome\n1.5\t49\t2.5\n\t62\t0.5"))
    np.testing.assert_equal(values, [[NAN, NAN, 2.5, 1.5], [NAN, NAN, 0.5, NAN]])
    assert names == ("49", "62")
    assert "housing" in str(notes[0])
    with pytest.raises(Problem, match="no column “housing”"):
        items_from(edits.set_view(loans, kind="fisher"), parse_pasted("age\tincome\n1.5\t2.5"))


@pytest.mark.parametrize(
    ("text", "values"),
    [("2.5\t1.5\n2.5\t1.5", [NAN, NAN, 2.5, 1.5]), ("own\t2.5\t1.5\n" * 2, [1, 0, 2.5, 1.5])],
)
def test_items_without_a_header_go_by_position(loans, text, values):
    np.testing.assert_equal(items_from(loans, parse_pasted(text))[0], [values] * 2)


def test_a_test_set_keeps_the_features_of_other_views(loans):
    table = parse_pasted("class,age,income,housing\nb,1.5,2.5,rent\na,,1.5,own\na,0.5,3.5,boat")
    test, notes = read_test_rows(loans, table)
    np.testing.assert_equal(test.values, [[0, 1, 2.5, 1.5], [NAN, NAN, 3.5, 0.5]])
    assert test.labels.tolist() == [1, 0]
    assert len(notes) == 2


@pytest.mark.parametrize("given", [(), ("p",), ("p", "", "", "spare")])
def test_names_of_any_number_stay_with_their_items(loans, given):
    scene = replace(cells.add_items(loans, np.zeros((3, 4))), item_names=given)
    scene = cells.remove_items(cells.add_items(scene, np.ones((1, 4)), ["q"]), np.array([0]))
    assert [cells.item_name(scene, row) for row in range(3)] == ["", "", "q"]


def test_saved_answers_hold_names_levels_and_costs(tmp_path, loans):
    scene = edits.set_cost(edits.set_view(loans, kind="fisher"), 0, 1, 5)
    values, names, _ = items_from(
        scene, parse_pasted("who,housing,income,age\n=1+1,rent,0.5,0.1\nAna,own,,0.2")
    )
    write_predictions(tmp_path / "out.csv", predict_items(cells.add_items(scene, values, names)))
    first, second = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (first["item"], first["housing"], first["predicted"]) == ("'=1+1", "rent", "a")
    assert float(first["cost_b"]) == pytest.approx(5 * float(first["p_a"]))
    assert (second["item"], second["predicted"], second["p_a"]) == ("Ana", "", "")


def test_bad_cells_and_names_are_refused(loans):
    housing, income, _ = fields_of(loans)
    for field, text in ((housing, "boat"), (income, "x"), (income, "inf"), (income, "1e99")):
        with pytest.raises(Problem):
            cells.set_point_value(loans, 0, field, text)
    for name in (" ", "age", "housing", "housing=own"):
        with pytest.raises(Problem):
            cells.rename_field(loans, income, name)


def test_a_first_column_that_counts_up_is_doubted():
    lines = [f"{3 * row + 1},{row % 7}.5,{'ab'[row % 2]}" for row in range(30)]
    (note,) = try_import(ImportRequest(source="\n".join(["paper,x,class", *lines]))).notes
    assert "“paper”" in str(note)


def test_a_leading_identifier_in_any_order_is_doubted_and_is_no_axis():
    lines = [f"{7 * row % 31 + 5},{row % 7}.5,{row % 5}.5,{'ab'[row % 2]}" for row in range(30)]
    read = try_import(ImportRequest(source="\n".join(["paper,x,y,class", *lines])))
    assert read.outcome.feature_names == ("paper", "x", "y")
    assert scene_from(read.outcome).view.axes == (1, 2)
    assert ["Untick" in str(note) for note in read.notes] == [True]
    assert ["--features" in str(note) for note in read.outcome.notes] == [True]
    repeated = try_import(ImportRequest(source="\n".join(["paper,x,y,class", *lines, lines[0]])))
    assert (repeated.notes, scene_from(repeated.outcome).view.axes) == ((), (0, 1))


@pytest.mark.parametrize(
    "words", [["predict", "{train}", "{new}"], ["evaluate", "{train}", "--test", "{new}"]]
)
def test_the_command_tells_a_second_tables_notes_once(tmp_path, loans, capsys, words):
    paths = {name: tmp_path / f"{name}.csv" for name in ("train", "new")}
    write_points(paths["train"], edits.keep_features(loans, (2, 3)))
    paths["new"].write_text("income,age,class\n1.5,2,a\n2.5,3,b\n1.5,4,a\nTotal,9,\n", encoding="utf-8")
    (note,) = read_table(paths["new"]).notes
    assert run([word.format(**paths) for word in words]) == 0
    assert capsys.readouterr().err.count(str(note)) == 1


@pytest.mark.parametrize("saved", [False, True])
def test_missing_codes_hold_for_a_second_table(tmp_path, capsys, saved):
    train, new, scene = (tmp_path / name for name in ("train.csv", "new.csv", "train.bayes"))
    train.write_text("x,class\n1.5,a\n2,a\n2.5,a\n-99,b\n7.5,b\n8,b\n8.5,b\n", encoding="utf-8")
    new.write_text("x,class\n2.2,a\n-99.0,b\nND,b\n8.2,b\n", encoding="utf-8")
    write_scene(scene, scene_from(select(read_table(train, missing=("-99",)))))
    first = [str(scene)] if saved else [str(train), "--missing=-99"]
    assert run(["predict", first[0], str(new), *first[1:], "--missing", "ND"]) == 0
    assert [row["predicted"] for row in csv.DictReader(capsys.readouterr().out.splitlines())] == [
        "a",
        "",
        "",
        "b",
    ]
    assert run(["evaluate", *first, "--test", str(new), "--missing", "ND", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["estimates"]["test"]["confusion"] == [[1, 0], [0, 1]]


def test_predict_takes_saved_points_with_their_indicators(tmp_path, loans, capsys):
    scene = edits.set_view(loans, kind="fisher")
    write_scene(tmp_path / "loans.bayes", scene)
    write_points(tmp_path / "points.csv", scene)
    assert run(["predict", str(tmp_path / "loans.bayes"), str(tmp_path / "points.csv")]) == 0
    printed = [float(row["p_a"]) for row in csv.DictReader(capsys.readouterr().out.splitlines())]
    analysis = Analysis(scene)
    expected = predictions(analysis.required_model(whole=True), analysis.rule, analysis.training.x)
    assert printed == pytest.approx(expected.posteriors[:, 0])
