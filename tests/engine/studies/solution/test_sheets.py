"""Solutions and variants as files, and the `solve` command."""

import json
import re
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from bayescanvas.cli.main import run
from bayescanvas.cli.report import document_text
from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import Equation, PageBreak
from bayescanvas.io.scene_file import encode_scene
from bayescanvas.scene.edits import cells
from bayescanvas.scene.examples import EXAMPLES
from bayescanvas.scene.fields import fields_of
from bayescanvas.studies.solution.exercise import exercise_of, exercise_scene
from bayescanvas.studies.solution.solution import save_solution, solution_of
from bayescanvas.studies.solution.variants import sheets, variants
from tests.engine.studies.solution.exercises import (
    DENSITIES,
    HAND_METHODS,
    OWN,
    POOLED,
    ROWS,
    TEXTBOOK,
    random_exercise,
    redo,
    rows_scene,
)

SCENES = {
    "shared": exercise_scene(TEXTBOOK),
    "own": exercise_scene(OWN),
    "pooled": exercise_scene(POOLED),
    "densities": exercise_scene(DENSITIES),
    "classes": exercise_scene(random_exercise(4, "moments")),
    **{method: rows_scene(method) for method in HAND_METHODS},
}


def pdf_text(path):
    return subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")


def compiled(path):
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", path.name],
        cwd=path.parent,
        capture_output=True,
        encoding="latin-1",
    )
    assert done.returncode == 0, done.stdout[-1500:]
    assert "Overfull \\hbox" not in done.stdout
    return pdf_text(path.with_suffix(".pdf"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["shared", "pooled", "classes", "rda", "knn", "kde"])
def test_pdflatex_compiles_a_solution_with_any_names(name, tmp_path):
    scene = SCENES[name]
    names = ("π₁", "Ação & 50% ñ", r"a_b^{c}\d $#", "x~y")[: len(scene.classes)]
    scene = exercise_scene(replace(exercise_of(scene), names=names))
    scene = cells.rename_field(scene, fields_of(scene)[0], "pressão_₂ (μg)")
    save_solution(scene, tmp_path / "solution.tex")
    assert "Assign the item to" in compiled(tmp_path / "solution.tex")


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENES)
def test_every_symbol_can_be_typeset_without_tex(name, tmp_path):
    save_solution(SCENES[name], tmp_path / "solution.pdf")
    assert "Assign the item to" in pdf_text(tmp_path / "solution.pdf")


@pytest.mark.parametrize("name", SCENES)
def test_variants_differ_and_keep_the_exercises_kind_in_short_numbers(name):
    scene = SCENES[name]
    made, steps = list(variants(scene, 8, 1)), [step.name for step in solution_of(scene, by_hand=True).steps]
    assert made[:3] == list(variants(scene, 3, 1)) != list(variants(scene, 3, 2))
    assert len(set(map(encode_scene, made))) == 8
    for variant in made:
        solution = solution_of(variant, by_hand=True)
        assert {step.name for step in solution.steps} ^ set(steps) <= {"ratio"}
        assert redo(solution)
        given = " ".join(block.plain for block in solution.steps[0].blocks if isinstance(block, Equation))
        assert name == "classes" or all(len(digits) <= 4 for digits in re.findall(r"[\d.]+", given)), given
        if name in ("shared", "pooled"):
            inverse = np.array([v.number for key, v in solution.values.items() if key.startswith("inverse")])
            assert inverse.round(2) == pytest.approx(inverse)


def test_the_questions_hold_no_results_and_the_key_follows_them():
    questions, key = sheets(SCENES["shared"], 3, 0)
    titles = [
        [block.text for block in each.blocks if isinstance(block, PageBreak)] for each in (questions, key)
    ]
    assert titles == [["Variant 1", "Variant 2", "Variant 3"]] * 2
    asked, answered = ([b.latex for b in each.blocks if isinstance(b, Equation)] for each in (questions, key))
    given = [
        b.latex
        for v in variants(SCENES["shared"], 3, 0)
        for b in solution_of(v).steps[0].blocks
        if isinstance(b, Equation)
    ]
    assert asked == given
    assert set(asked) < set(answered)


def test_a_large_table_gives_variants_of_a_few_rows():
    (variant,) = variants(EXAMPLES["iris"].build(), 1, 0)
    assert len(variant.points) <= 18


def test_many_classes_on_one_feature_have_variants():
    rows = tuple(np.arange(5.0)[:, None] + 3 * index for index in range(5))
    exercise = replace(ROWS, names=tuple("ABCDE"), costs=1 - np.eye(5), item=None, rows=rows)
    assert len(list(variants(exercise_scene(exercise), 5, 0))) == 5


def test_a_method_that_needs_a_computer_has_no_variants():
    with pytest.raises(Problem, match="cannot be worked by hand"):
        next(variants(rows_scene("logistic"), 1, 0))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "exercise.bayes"
    path.write_bytes(encode_scene(SCENES["shared"]))
    return str(path)


def test_solve_takes_the_probe_or_an_item(file, capsys):
    assert run(["solve", file, "--json"]) == run(["solve", file, "--item=-1/2,8", "--json"]) == 0
    probe, typed = map(json.loads, capsys.readouterr().out.splitlines())
    assert (probe["assigned"], probe["coefficients"], probe["score"], typed["score"]) == (
        "π₁",
        [-2, 0],
        -4,
        1,
    )
    assert run(["solve", file]) == 0
    printed = capsys.readouterr().out
    assert "P(2|1) = Φ((ln t−Δ²/2)/Δ) = " in printed
    assert "= 10.93" in printed


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--item=1,2,3"], "one number for each feature: 2"),
        (["--item=nan,2"], "must be given"),
        (["-o", "a.png"], ".pdf, .tex"),
        (["--variants", "3"], "needs -o"),
        (["--variants", "0", "-o", "a.pdf"], "from 1 to 200"),
    ],
)
def test_solve_refuses_bad_options(file, capsys, options, words):
    assert run(["solve", file, *options]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["pdf", "tex"])
def test_solve_writes_the_questions_and_a_separate_key(file, tmp_path, suffix):
    assert run(["solve", file, "--variants", "2", "-o", str(tmp_path / f"sheet.{suffix}")]) == 0
    read = pdf_text if suffix == "pdf" else compiled
    questions, key = (read(tmp_path / f"{name}.{suffix}") for name in ("sheet", "sheet-key"))
    assert (questions.count("\f"), questions.count("Assign the item"), key.count("Assign the item")) == (
        2,
        0,
        2,
    )


def test_variants_keep_the_teachers_k_and_put_no_row_in_two_classes():
    rows = np.array([[3, 7], [2, 4], [4, 7], [3.5, 5]]), np.array([[6.0, 9], [5, 7], [4, 8]])
    exercise = replace(exercise_of(rows_scene("knn", k=5)), rows=rows, costs=1 - np.eye(2))
    for variant in variants(exercise_scene(exercise), 30, 0):
        assert variant.method.k == 5
        assert len(np.unique(np.vstack(exercise_of(variant).rows), axis=0)) == 7


@pytest.mark.parametrize("method", ["knn", "kde"])
@pytest.mark.parametrize(("standardize", "words"), [(False, "as given"), (True, "standardised")])
def test_a_question_says_how_distances_are_measured(method, standardize, words):
    questions, _ = sheets(rows_scene(method, standardize=standardize), 1, 0)
    assert f"Euclidean, with the features {words}" in document_text(questions)


def test_the_thresholds_logarithm_is_printed_only_where_it_is_used():
    assert "ln t" in document_text(solution_of(SCENES["shared"]).report())
    solution = solution_of(SCENES["densities"])
    assert "ln t" not in document_text(solution.report())
    assert np.exp(solution.values["log_threshold"].number) == pytest.approx(
        solution.values["threshold"].number
    )
