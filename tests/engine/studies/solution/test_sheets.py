"""Solutions and variants as files, and the `solve` command."""

import re
import subprocess
from dataclasses import replace

import numpy as np
import pytest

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


def test_a_method_that_needs_a_computer_has_no_variants():
    with pytest.raises(Problem, match="cannot be worked by hand"):
        next(variants(rows_scene("logistic"), 1, 0))
