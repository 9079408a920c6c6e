"""The whole report, on data where parts of it do not apply, and from the command line."""

import json
import subprocess
import sys

import docx
import numpy as np
import pytest
from msgspec.structs import replace

from bayescanvas.cli.main import run
from bayescanvas.core.language import set_language
from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import Heading, Paragraph, Picture, ReportTable
from bayescanvas.documents.saving import save_report
from bayescanvas.io.table_import import write_points
from bayescanvas.scene import edits
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.discriminant.report import report_of, report_values
from resources.translate import CODES, read_catalogue
from tests.engine.documents.test_writers import needs, output_of
from tests.engine.studies.examples import binormal, sampled
from tests.frozen.program import ROOT

SCENE = sampled((20, 15, 12), 3, kind="fisher")


def with_last_feature(values, scene=SCENE):
    return replace(
        scene, points=Rows(np.column_stack([scene.points.values[:, :2], values]), scene.points.labels)
    )


X, LABELS = SCENE.points.values, SCENE.points.labels
# Each scene, and the statistics besides the logistic coefficients that do not apply to it.
AWKWARD = {
    "a test set": (replace(SCENE, holdout=0.2), set()),
    "known populations": (binormal(), set()),
    "one feature": (sampled(features=1, kind="line"), set()),
    "an empty class": (edits.add_class(SCENE), set()),
    "a constant": (with_last_feature(np.ones(47)), set()),
    "a sum": (with_last_feature(X[:, 0] + X[:, 1]), set()),
    "a singular class": (with_last_feature(X[:, 2] * (LABELS > 0)), {"box_m"}),
    "a class of one row": (sampled((20, 15, 1), 3, kind="fisher"), {"box_m"}),
    "no QDA": (sampled((20, 15, 2), 3, "qda", "fisher"), {"box_m", "misclassified_rows"}),
    "no spread": (with_last_feature(LABELS), {"box_m", "canonical", "misclassified_rows"}),
    "few rows": (sampled((4, 4), 10, kind="slice"), {"box_m", "canonical", "misclassified_rows"}),
    "equal means": (replace(sampled(), points=Rows(np.tile(X[:9, :2], (2, 1)), [0] * 9 + [1] * 9)), set()),
    "one selected": (edits.select_features(SCENE, (1,)), set()),
    "a prior of 0": (edits.set_priors(SCENE, [0.5, 0.5, 0]), set()),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_what_does_not_apply_says_why_and_the_rest_appear(name):
    scene, missing = AWKWARD[name]
    values = json.loads(json.dumps(report_values(scene), allow_nan=False))
    assert {key for key, value in values.items() if value is None} == missing | {"logistic"}
    assert set(values["not_applicable"]) == missing | {"logistic"}
    blocks = report_of(scene, "data").blocks
    words = " ".join(block.text for block in blocks if isinstance(block, Paragraph))
    assert {key for key, reason in values["not_applicable"].items() if reason in words} == missing
    shown = [block for block in blocks if isinstance(block, ReportTable | Picture)]
    assert len(shown) >= 4
    assert all(block.sentence.endswith(".") and "nan" not in block.sentence.split() for block in shown)


def test_a_singular_class_is_named_and_the_others_are_tested():
    scene = AWKWARD["a singular class"][0]
    values = report_values(scene)
    assert [test is None for test in values["mardia"].values()] == [True, False, False]
    assert f"{scene.class_names[0]} is singular" in values["not_applicable"]["box_m"]


def test_a_redundant_feature_changes_no_test():
    two, three = (report_values(each) for each in (edits.keep_features(SCENE, (0, 1)), AWKWARD["a sum"][0]))
    assert three["box_m"] == pytest.approx(two["box_m"])
    assert three["canonical"]["p"] == pytest.approx(two["canonical"]["p"])


def test_one_class_is_refused():
    with pytest.raises(Problem, match="two classes"):
        report_of(replace(SCENE, points=Rows(X, 0 * LABELS)), "data")


@pytest.mark.slow
@needs("pdflatex")
@pytest.mark.parametrize("code", CODES)
def test_the_translated_report_compiles(tmp_path, code):
    catalogue = read_catalogue(code)
    set_language(lambda text: catalogue.get(text, text), ",")
    scene = edits.change_class(
        edits.change_class(replace(SCENE, holdout=0.2), 0, name="π₁"), 1, name="maçã_1"
    )
    save_report(report_of(scene, "medições"), tmp_path / "a.tex")
    assert "Overfull" not in output_of(
        tmp_path, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "a.tex"
    )
    assert "U+" not in (tmp_path / "a.tex").read_text(encoding="utf-8")


def test_the_command_prints_text_and_never_replaces_its_input(tmp_path, capsys):
    path = tmp_path / "data.html"
    write_points(path, SCENE)
    assert run(["report", str(path)]) == 0
    assert "Structure matrix" in capsys.readouterr().out
    assert run(["report", str(path), "-o", str(path)]) == 2
    assert "is an input" in capsys.readouterr().err


def test_wrong_and_dropped_rows_have_the_numbers_that_a_spreadsheet_shows(tmp_path, capsys):
    path = tmp_path / "data.csv"
    path.write_text("x,class\n0.5,A\nNA,A\n1,A\n9.5,A\n2,A\n8,B\n9,B\n7,\n10,B\n11,B\n", encoding="utf-8")
    assert run(["report", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["misclassified_rows"] == [5]
    assert run(["report", str(path), "--log", "x"]) == 0
    text = capsys.readouterr().out
    for words in (
        "“data” dropped for lack of a class or a feature: 2 (at 3, 9)",
        "wrong: 5.",
        "logarithm of x",
    ):
        assert words in text


@pytest.mark.slow
def test_the_command_writes_word_in_the_language_asked_for(tmp_path):
    write_points(tmp_path / "dados.csv", SCENE)
    words = ["report", "dados.csv", "--json", "--language", "pt_BR", "-o", "a.docx"]
    printed = subprocess.check_output([sys.executable, ROOT / "main.py", *words], cwd=tmp_path)
    document = docx.Document(tmp_path / "a.docx")
    assert document.paragraphs[0].text == "Análise discriminante de dados"
    wilks = json.loads(printed)["univariate"]["wilks_lambda"][0]
    assert document.tables[1].cell(1, 1).text == f"{wilks:.3f}".replace(".", ",")
    assert len(document.inline_shapes) == 4


def test_the_wrong_rows_of_both_tables_are_named(tmp_path, capsys):
    rows = "Ana,1,A,1 Bia,9.5,A,1 Caio,2,A,1 Davi,8,B,1 Eva,9,B,1 Gil,10,B,1 Ivo,0,A,1 Lia,0,A,2 Rui,1,B,2"
    (path := tmp_path / "data.csv").write_text("\n".join(["name,x,class,wave", *rows.split()]))
    assert run(["report", str(path), "--features", "x", "--test-where", "wave=2"]) == 0
    text = capsys.readouterr().out
    assert text.index("wrong: 3 (Bia).") < text.index("wrong: 10 (Rui).")
    assert "add one right and one wrong row" in text


def test_the_roc_curve_names_its_positive_class():
    *_, curve = (block for block in report_of(SCENE, "data").blocks if isinstance(block, Picture))
    assert curve.title == f"ROC curve, with {SCENE.class_names[0]} as the positive class"


@pytest.mark.parametrize(("method", "penalty"), [("lda", 0.0), ("logistic", 0.0), ("logistic", 1.0)])
def test_only_logistic_regression_has_a_section_on_its_coefficients(method, penalty):
    blocks = report_of(edits.set_method(sampled((40, 40)), name=method, penalty=penalty), "").blocks
    assert (Heading("Logistic regression") in blocks) == (method == "logistic")
    assert any("Not shown" in each.text for each in blocks if isinstance(each, Paragraph)) == bool(penalty)
