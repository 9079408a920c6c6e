"""The worked solution's numbers against closed forms and the classifiers, and against a reader's own."""

from dataclasses import replace

import msgspec
import numpy as np
import pytest
from scipy.stats import multivariate_normal, norm

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.probe import evaluate_probe
from bayescanvas.analysis.scores import apparent_estimate, bayes_estimate
from bayescanvas.core.language import set_language
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_numbers, typed_text
from bayescanvas.documents.blocks import Equation, Paragraph, ReportTable
from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.scene.edits import cells, populations
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.rule.edits import send_new_item, set_item, set_probe, typed_item
from bayescanvas.studies.solution.exercise import exercise_of, exercise_scene
from bayescanvas.studies.solution.solution import solution_of
from bayescanvas.studies.summary.figure import summary_table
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


def numbers(solution, name):
    return [value.number for key, value in solution.values.items() if key.split(".")[0] == name]


def text(solution):
    blocks = solution.report().blocks
    return "\n".join(
        b.plain if isinstance(b, Equation) else b.text for b in blocks if not isinstance(b, ReportTable)
    )


def test_the_textbook_exercise():
    solution = solution_of(exercise_scene(TEXTBOOK))
    threshold = np.log(100 * 0.4 / (50 * 0.6))
    errors = norm.cdf([(threshold - 2) / 2, (-threshold - 2) / 2])
    expected = {
        "determinant": [1],
        "inverse": [2, -1, -1, 1],
        "coefficients": [-2, 0],
        "midpoint": [-8],
        "log_threshold": [threshold],
        "score": [-4],
        "squared_distances": [5, 13],
        "densities": [multivariate_normal(mean, [[1, 1], [1, 2]]).pdf([2, 7]) for mean in TEXTBOOK.means],
        "delta_squared": [4],
        "error_probabilities": errors,
        "ecm": [errors @ [30, 40]],
    }
    for name, values in expected.items():
        assert numbers(solution, name) == pytest.approx(values, abs=1e-12), name
    assert solution.assigned == 0
    assert redo(solution) == {step.name for step in solution.steps} - {"given", "assigned"}
    assert "y₀−m = 4 > 0.2877 = ln t" in text(solution)


@pytest.mark.parametrize(
    ("form", "method"), [("moments", "lda"), ("densities", "lda"), *(("rows", name) for name in HAND_METHODS)]
)
def test_each_printed_step_can_be_redone_and_agrees_with_the_classifier(form, method):
    for seed in range(14):
        set_language(decimal_mark=".,"[seed % 2])
        try:
            scene = exercise_scene(random_exercise(seed, form, method))
            solution = solution_of(scene, by_hand=form != "rows")
        finally:
            set_language()
        steps = {step.name for step in solution.steps}
        # These may hold nothing but stated values, or a value that is its own result.
        assert steps - redo(solution) <= {"given", "assigned", "densities", "votes", "apparent_ecm"}
        if form == "densities":
            weights = Analysis(scene).bayes_rule.priors * np.array([entry.density for entry in scene.classes])
            assert numbers(solution, "posteriors") == pytest.approx(weights / weights.sum())
            assert solution.assigned == (weights @ scene.costs).argmin()
            continue
        probe = evaluate_probe(Analysis(scene))
        assert solution.assigned == probe.assigned
        if method in ("lda", "qda", "rda", "mahalanobis"):
            assert numbers(solution, "squared_distances") == pytest.approx(probe.mahalanobis**2, rel=1e-7)
        if method == "nearest-mean":
            assert numbers(solution, "squared_euclidean_distances") == pytest.approx(probe.euclidean**2)
        if not METHODS[method].naive:
            assert numbers(solution, "posteriors") == pytest.approx(probe.posteriors, rel=1e-6, abs=1e-200)
            assert numbers(solution, "expected_costs") == pytest.approx(probe.expected_costs, rel=1e-6)
        if "log_ratio" in solution.values:
            assert numbers(solution, "log_ratio") == pytest.approx(
                -np.diff(probe.log_evidence), rel=1e-5, abs=1e-6
            )
        if "scores" in steps:
            assert np.diff(numbers(solution, "scores")) == pytest.approx(
                np.diff(probe.scores), rel=1e-5, abs=1e-6
            )
        if form == "rows":
            assert numbers(solution, "apparent_ecm") == pytest.approx(
                [apparent_estimate(Analysis(scene)).ecm]
            )


def test_the_reader_notices_a_step_that_does_not_follow():
    solution = solution_of(exercise_scene(TEXTBOOK))
    blocks = solution.steps[-1].blocks
    blocks[0] = replace(blocks[0], latex=blocks[0].latex.replace("10.93", "10.94"))
    with pytest.raises(AssertionError):
        redo(solution)


def test_rows_give_the_books_pooled_covariance_and_the_slip_another():
    solution, slip = solution_of(rows_scene("lda")), solution_of(rows_scene("lda"), divisor_n=True)
    assert numbers(solution, "means") == [3, 6, 5, 8]
    assert numbers(solution, "covariances") == [1, 1.5, 1.5, 3, 1, 0.5, 0.5, 1]
    assert numbers(solution, "pooled") == [1, 1, 1, 2]
    assert numbers(slip, "pooled") == pytest.approx(np.array([1, 1, 1, 2]) * 4 / 6)


def test_stated_covariances_are_pooled_by_their_sizes_until_the_population_is_changed():
    scene = decode_scene(encode_scene(exercise_scene(POOLED)))
    pooled = (10 * POOLED.covariances[0] + 20 * POOLED.covariances[1]) / 30
    assert numbers(solution_of(scene), "pooled") == pytest.approx(pooled.ravel())
    assert summary_table(Analysis(scene), "pooled").values == pytest.approx(pooled)
    assert exercise_of(scene).covariances == pytest.approx(POOLED.covariances)
    swapped = solution_of(edits.keep_features(scene, (1, 0)))
    assert numbers(swapped, "covariances") == pytest.approx(POOLED.covariances[:, ::-1, ::-1].ravel())
    changed = solution_of(populations.set_covariance(scene, 0, 0, 0, 0, 5.0))
    assert (numbers(changed, "covariances"), numbers(changed, "pooled")[0]) == ([], 5)


def test_own_covariances_have_no_closed_form_for_the_ecm():
    scene = exercise_scene(OWN)
    solution = solution_of(scene)
    assert not {"ecm", "midpoint"} & set(solution.values)
    assert numbers(solution, "integrated_ecm") == pytest.approx(
        [bayes_estimate(Analysis(scene)).ecm], abs=0.01
    )
    assert "integrated_ecm" in redo(solution)


def test_the_table_of_neighbours_lists_every_row_and_says_when_ties_vote():
    solution = solution_of(rows_scene("knn", k=3))
    (table,) = (block for block in solution.steps[2].blocks if isinstance(block, ReportTable))
    assert table.rows[:5] == (
        ("1", "π₁", "1", "1"),
        ("3", "π₁", "4", "1"),
        ("6", "π₂", "5", "1"),
        ("2", "π₁", "9", "0"),
        ("5", "π₂", "9", "0"),
    )
    assert numbers(solution, "votes") == [2, 1]
    assert "tie with neighbour number 4" in text(solution_of(rows_scene("knn", k=4)))


@pytest.mark.parametrize("method", METHODS)
def test_every_method_has_a_solution_with_and_without_an_item_and_with_an_empty_class(method):
    scene = edits.add_class(exercise_scene(random_exercise(4, "rows", method)))
    solution = solution_of(scene)
    assert solution.assigned == evaluate_probe(Analysis(scene)).assigned
    assert redo(solution)
    assert solution_of(set_probe(scene, None)).assigned is None


@pytest.mark.parametrize(
    "change",
    [
        {"priors": np.array([0.0, 1])},
        {"costs": np.array([[0.0, 0], [1, 0]])},
        {"costs": np.zeros((2, 2))},
        {"means": np.ones((2, 2))},
        {"item": np.array([1e50, -1e50])},
        {"covariances": TEXTBOOK.covariances * 1e-110},
    ],
)
def test_degenerate_exercises_print_only_finite_numbers(change):
    scene = exercise_scene(replace(TEXTBOOK, **change))
    solution = solution_of(scene)
    assert solution.assigned == evaluate_probe(Analysis(scene)).assigned
    assert np.isfinite([value.number for value in solution.values.values()]).all()
    assert redo(solution)


def test_a_tie_is_called_one():
    solution = solution_of(exercise_scene(replace(DENSITIES, densities=np.array([0.1, 0.2]))))
    assert "π₁, π₂ tie" in text(solution)
    assert "= 0.5 = 0.5 = t" in text(solution)


def test_many_features_keep_their_results_and_lose_their_matrices():
    x = np.random.default_rng(0).normal(size=(60, 9))
    scene = edits.set_view(msgspec.structs.replace(edits.blank_scene(9), points=Rows(x, np.arange(60) % 2)))
    scene = set_item(edits.set_view(scene, kind="fisher"), x[0])
    solution = solution_of(scene)
    assert numbers(solution, "posteriors") == pytest.approx(evaluate_probe(Analysis(scene)).posteriors)
    assert len(numbers(solution, "coefficients")) == 9
    assert "are not printed" in text(solution)
    assert {"posteriors", "ecm"} <= redo(solution)
    assert isinstance(solution.report().blocks[-1], Paragraph)


def test_a_new_item_goes_to_the_probe_whole():
    scene = edits.set_view(exercise_scene(random_exercise(2, "rows")), kind="principal")
    item = np.arange(len(scene.features)) + 0.5
    sent = send_new_item(cells.add_items(scene, item[None]), 0)
    assert evaluate_probe(Analysis(sent)).item.tolist() == typed_item(sent).tolist() == item.tolist()
    with pytest.raises(Problem, match="must be given"):
        send_new_item(cells.add_blank_item(scene), 0)


def test_the_summary_of_populations_is_that_of_rows_with_their_moments():
    known, rows = (Analysis(exercise_scene(replace(each, priors=None))) for each in (OWN, ROWS))
    assert summary_table(known, "means").values.tolist() == [[0.5, 0.5], [3, 5], [6, 8]]
    for topic in ("pooled", "scores", "fisher", 0, 1):
        assert summary_table(known, topic).values == pytest.approx(summary_table(rows, topic).values)


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("2,7", [2, 7]),
        ("(2, 7)'", [2, 7]),
        ("2,5; −7", [2.5, -7]),
        ("2,5, 7,5", [2.5, 7.5]),
        ("1 / 3\t2", [1 / 3, 2]),
        ("2,5", [2.5]),
    ],
)
def test_an_item_is_read_as_people_type_it(typed, values):
    assert parse_numbers(typed, len(values)) == values
    assert parse_numbers(" ".join(map(typed_text, map(float, values))), len(values)) == values


@pytest.mark.parametrize("typed", ["2", "2,5,7", "1 2 3"])
def test_an_item_of_another_length_is_refused(typed):
    with pytest.raises(Problem, match="one number for each feature: 2"):
        parse_numbers(typed, 2)
