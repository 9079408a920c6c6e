"""A number says which model, which estimate and which kind of share it is."""

import json

import numpy as np
import pytest
from msgspec.structs import replace
from sklearn.datasets import load_iris

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.automatic import with_opening_view
from bayescanvas.analysis.scores import Scores, scores
from bayescanvas.assessment.estimate import estimate
from bayescanvas.cli.main import run
from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.components import Component
from bayescanvas.theory.decision import Rule
from bayescanvas.views.captions import ecm_text, summary
from bayescanvas.views.confusion import confusion_cell, confusion_figure
from bayescanvas.views.score_text import score_report
from tests.files import write_scene

TWO = with_defaults(Scene(classes=(Class("A"), Class("B"))))


def iris():
    return with_defaults(Scene(classes=tuple(map(Class, "SVW")), points=Rows(*load_iris(return_X_y=True))))


def counted(counts, priors, costs=((0, 1), (1, 0))):
    labels, assigned = np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)
    return estimate(labels, assigned, Rule.of(np.array(priors), np.array(costs, float)))


def sheet_of(scene):
    return score_report(scene, scores(Analysis(scene)))


def test_a_table_opens_on_the_model_of_all_its_features():
    opened = with_opening_view(iris())
    # Fisher's irises: LDA on all four measurements gets 3 of 150 wrong when each is left out.
    assert (opened.view.kind, sheet_of(opened).headline, sheet_of(opened).subset) == ("fisher", "0.020", "")


@pytest.mark.parametrize("labels", [[0, 1], [0, 0, 1], [0, 0, 0, 0]])
def test_rows_that_define_no_fisher_plane_open_on_a_slice(labels):
    x = np.random.default_rng(0).normal(size=(len(labels), 3))
    scene = with_defaults(Scene(classes=TWO.classes, points=Rows(x, np.array(labels))))
    assert with_opening_view(scene).view.kind == "slice"


def test_a_model_on_fewer_features_says_so_beside_its_number():
    scene = edits.set_view(iris(), axes=(1, 3))
    assert sheet_of(scene).subset == "Only 2 of 4 features"
    assert sheet_of(edits.set_view(scene, kind="line")).subset == "Only 1 of 4 features"
    for words in (summary(scene), ecm_text(Analysis(scene), spread=False)):
        assert f"Only 2 of 4 features: ECM {sheet_of(scene).headline}" in words
    caption = confusion_figure(scene, sheet_of(scene).matrices["Apparent"], "Apparent").caption
    assert caption.startswith("The model uses only 2 of the 4 features: x2, x4.")


def test_both_error_rates_are_named_where_they_differ():
    def rates(priors):
        found = Scores({"leave_one_out": counted([8, 2, 3, 27], priors)})
        return {line.title: line.value for line in score_report(TWO, found).lines}

    assert rates([0.25, 0.75]) == {"Error rate": "0.125"}
    assert rates([0.4, 0.6]) == {"Error under the priors": "0.140", "Share of rows wrong": "0.125"}


def test_evaluate_gives_the_share_of_rows_wrong(tmp_path, capsys):
    """The cut is at 3, since the priors are equal, and so one test row of B's three is wrong."""
    (tmp_path / "a.csv").write_text("x,class\n0,A\n2,A\n4,B\n6,B\n", encoding="utf-8")
    (tmp_path / "b.csv").write_text("x,class\n1,A\n2,B\n4,B\n5,B\n", encoding="utf-8")
    words = ["evaluate", str(tmp_path / "a.csv"), "--test", str(tmp_path / "b.csv")]
    run([*words, "--json"])
    test = json.loads(capsys.readouterr().out)["estimates"]["test"]
    assert (test["wrong_share"], test["error"]) == pytest.approx((1 / 4, 1 / 6))
    run(words)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "ECM Standard error Error under the priors Share of rows wrong" in lines
    assert any(line.startswith("Test") and line.endswith("0.1667 0.2500") for line in lines)
    assert lines[-2:] == ["B 1 (33.3%) 2 (66.7%) 3", "Total 2 2 4"]


def test_a_true_cost_has_no_share_of_rows_and_no_totals(tmp_path, capsys):
    classes = tuple(Class(population=(Component(mean=(mean, 0)),)) for mean in (0, 2))
    scene = with_defaults(Scene(classes=classes))
    write_scene(tmp_path / "known.bayes", scene)
    run(["evaluate", str(tmp_path / "known.bayes"), "--json"])
    assert json.loads(capsys.readouterr().out)["bayes"]["wrong_share"] is None
    (table,) = confusion_figure(scene, scores(Analysis(scene)).bayes, "Bayes rule").cells
    assert [row[1:] for row in table.rows] == [("0.841", "0.159"), ("0.159", "0.841")]


def test_a_cell_gives_its_rows_percentage_and_names_its_share_of_the_ecm():
    found = counted([8, 2, 3, 27], [0.4, 0.6], ((0, 3), (1, 0)))
    assert confusion_cell(TWO, found, 0, 1).explanation == (
        "Rows of A assigned B: 2 of 10 (20%). Share of the ECM: 80%, or 0.24."
    )
    figure = confusion_figure(TWO, found, "Test")
    assert figure.cells[0].rows == (
        ("A", "8 (80.0%)", "2 (20.0%)", "10"),
        ("B", "3 (10.0%)", "27 (90.0%)", "30"),
        ("Total", "11", "29", "40"),
    )
    assert figure.caption == (
        "Percentages are of the row. Wrong: 5 of 40, a share of 0.125. Error under the priors: 0.140. "
        "A taken for B makes 80% of the ECM."
    )


def test_one_mistake_in_many_is_not_rounded_to_none():
    found = counted([999, 1, 0, 5], [0.5, 0.5])
    percents = [confusion_cell(TWO, found, *place).row_percent for place in np.ndindex(2, 2)]
    assert percents == [">99%", "<1%", "", "100%"]


def test_ignoring_x_names_the_class_that_it_always_answers():
    """Of 50 rows each, always answering W costs (1 + 1)/3, and any other class (1 + 5)/3."""
    scene = edits.set_cost(edits.set_cost(iris(), 2, 0, 5), 2, 1, 5)
    line = next(line for line in sheet_of(scene).lines if line.title == "Ignoring x")
    assert (line.value, line.hint) == ("0.667", "ECM of always answering W, whatever the measurements x")


def test_a_caption_counts_the_rings_apart_from_the_left_out_mistakes():
    scene = replace(edits.set_method(iris(), name="qda"), view=with_opening_view(iris()).view)
    assert "Rings" not in summary(scene)
    # QDA on the irises gets 3 of the training rows wrong, and 4 when each is left out.
    ringed = summary(edits.set_layer(scene, "misclassified", True))
    assert "ECM 0.027" in ringed
    assert ringed.endswith("Rings mark the apparent mistakes, on the training rows: 3.")


@pytest.fixture
def on_irises(tmp_path, capsys):
    """Runs a command on the irises, saved in the view of their first two features."""
    write_scene(tmp_path / "iris.bayes", iris())

    def call(command, *options):
        assert run([command, str(tmp_path / "iris.bayes"), *options]) == 0
        return capsys.readouterr()

    return call


@pytest.mark.parametrize(
    ("options", "features", "noted"),
    [
        ([], ["x1", "x2"], True),
        (["--view", "line"], ["x1"], True),
        (["--view", "fisher"], ["x1", "x2", "x3", "x4"], False),
        (["--view", "fisher", "--features", "x2,x4"], ["x2", "x4"], False),
    ],
)
def test_evaluate_notes_a_model_on_fewer_features_and_takes_a_view(on_irises, options, features, noted):
    out, err = on_irises("evaluate", "--json", *options)
    assert json.loads(out)["features"] == features
    assert (f"only {len(features)} of the 4 features: {', '.join(features)}." in err) == noted


def test_predict_and_tune_take_a_view(on_irises, tmp_path):
    new = tmp_path / "new.csv"
    new.write_text("x1,x2,x3,x4\n5.0,3.5,6.0,2.3\n", encoding="utf-8")
    # The item has the sepals of the first species and the petals of the third.
    for options, answer in (((), "S"), (("--view", "slice"), "W")):
        out, err = on_irises("predict", str(new), *options)
        assert out.splitlines()[1].split(",")[4] == answer
        assert ("only 2 of the 4" in err) == (not options)
    out, err = on_irises("tune", "--method", "rda", "--view", "slice", "--json")
    curve = json.loads(out)["ecm"]["leave_one_out"]
    # The ends of the curve are LDA and QDA.
    assert (sorted([curve[0], curve[-1]]), err) == (pytest.approx([3 / 150, 4 / 150]), "")
