"""The estimates of the ECM, against sums worked by hand."""

import numpy as np
import pytest
from msgspec.structs import replace
from sklearn.datasets import load_iris

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import iter_scores, scores
from bayescanvas.assessment.estimate import estimate, hold_out
from bayescanvas.core.language import set_language
from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.edits import points as point_edits
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.model import Class, Drawing, Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.components import Component
from bayescanvas.theory.decision import Rule
from bayescanvas.views.confusion import error_summary
from bayescanvas.views.score_text import score_report, standard_error_text


@pytest.mark.parametrize(
    ("prior", "words"),
    [(0.25, ". Error rate 0.125."), (0.4, ", a share of 0.125. Error under the priors: 0.140.")],
)
def test_the_tally_says_when_the_error_rate_is_not_the_share_of_rows(prior, words):
    labels, assigned = np.repeat([0, 1], [10, 30]), np.repeat([0, 1, 0, 1], [8, 2, 3, 27])
    found = estimate(labels, assigned, Rule.of(np.array([prior, 1 - prior]), 1 - np.eye(2)))
    assert error_summary(found) == f"Wrong: 5 of 40{words}"


def test_ecm_error_and_standard_error_of_two_classes():
    labels, assigned = np.repeat([0, 1], [10, 30]), np.repeat([0, 1, 0, 1], [8, 2, 3, 27])
    found = estimate(labels, assigned, Rule.of(np.array([0.4, 0.6]), np.array([[0, 5.0], [1, 0]])))
    assert found.confusion.tolist() == [[8, 2], [3, 27]]
    assert found.ecm == pytest.approx(0.4 * 5 * 0.2 + 0.6 * 0.1)
    assert found.error == pytest.approx(0.4 * 0.2 + 0.6 * 0.1)
    first, second = np.var([0] * 9 + [5] * 3), np.var([0] * 28 + [1] * 4)
    assert found.standard_error == pytest.approx(np.sqrt(0.16 * first / 10 + 0.36 * second / 30))
    assert not found.small_sample


def test_the_added_wrong_row_is_spread_over_the_other_classes():
    costs = np.array([[0, 2.0, 4], [1, 0, 1], [1, 1, 0]])
    found = estimate(np.zeros(2, int), np.zeros(2, int), Rule.of(np.ones(3), costs))
    assert found.standard_error == pytest.approx(np.sqrt(np.var([0] * 6 + [2, 4]) / 2))
    assert (found.small_sample, found.absent) == (True, (1, 2))


def test_an_empty_class_changes_no_number_and_wins_nothing():
    scene = edits.set_priors(welcome_scene(), [1, 2, 3])
    larger = edits.add_class(scene)
    for true in range(3):
        larger = edits.set_cost(larger, true, 3, 0)
    before, after = scores(Analysis(scene)), scores(Analysis(larger))
    for key, expected in before.estimates.items():
        found = after.estimates[key]
        assert (found.ecm, found.standard_error) == pytest.approx((expected.ecm, expected.standard_error))
    assert after.baseline == pytest.approx(0.5)
    assert after.ignoring_costs is None
    assert "rescaled" in str(Analysis(larger).notes[0])


def test_an_unfit_class_is_named_and_its_rows_count_as_mistakes():
    scene = point_edits.add_points(edits.add_class(welcome_scene()), np.array([[9.0, 9], [9, 8]]), 3)
    analysis = Analysis(scene)
    assert "“D”" in str(analysis.notes[0])
    assert analysis.notes[0].try_method == "rda"
    confusion = scores(analysis).estimates["apparent"].confusion
    assert (confusion[:, 3].sum(), confusion[3].sum()) == (0, 2)


@pytest.mark.parametrize("method", ["nearest-mean", "mahalanobis"])
def test_a_naive_rule_ignores_costs_but_is_priced_with_them(method):
    plain = edits.set_method(welcome_scene(), name=method)
    priced = edits.set_priors(edits.set_cost(plain, 0, 1, 9), [0.8, 0.1, 0.1])
    first, second = (scores(Analysis(scene)).estimates["apparent"] for scene in (plain, priced))
    assert (first.confusion == second.confusion).all()
    assert second.ecm == pytest.approx([0.8, 0.1, 0.1] @ (first.confusion * priced.costs).sum(axis=1) / 40)


def test_ignoring_costs_prices_the_old_decisions_and_nothing_is_refitted():
    old = scores(Analysis(welcome_scene())).estimates["leave_one_out"].confusion
    misses = stages.fitted.cache_info().misses, stages.left_out.cache_info().misses
    dear = edits.set_cost(welcome_scene(), 0, 1, 20)
    assert scores(Analysis(dear)).ignoring_costs.ecm == pytest.approx((old * dear.costs).sum() / 120)
    assert (stages.fitted.cache_info().misses, stages.left_out.cache_info().misses) == misses


def test_a_painted_row_counts_in_its_own_view_alone():
    iris = with_defaults(Scene(classes=(Class(),) * 3, points=Rows(*load_iris(return_X_y=True))))
    painted = point_edits.add_points(iris, np.array([[5.0, 3.0]]), 0)
    *_, found = iter_scores(Analysis(painted))
    assert found.estimates["apparent"].confusion.sum() == 151
    assert found.full_model.ecm == pytest.approx(0.02)
    assert str(Analysis(edits.set_view(painted, kind="fisher")).notes[0]).endswith(": 1.")


def test_a_hold_out_is_stratified_seeded_and_unseen_by_the_fit():
    labels = np.repeat([0, 1, 2], [100, 10, 1])
    assert np.bincount(labels[hold_out(labels, 0.9, 1)], minlength=3).tolist() == [90, 9, 0]
    assert (hold_out(labels, 0.3, 1) != hold_out(labels, 0.3, 2)).any()
    sample = Analysis(replace(welcome_scene(), holdout=0.25)).sample
    assert sample.test.counts.tolist() == [10, 10, 10]
    assert len(np.unique(np.vstack([sample.test.x, sample.training.x]), axis=0)) == 120


def test_the_sheet_uses_the_decimal_mark():
    set_language(decimal_mark=",")
    found = scores(Analysis(welcome_scene()))
    assert score_report(
        welcome_scene(), found
    ).headline == f"{found.estimates['leave_one_out'].ecm:.3f}".replace(".", ",")


def test_the_priors_shown_are_those_in_force():
    iris = with_defaults(Scene(classes=(Class(),) * 3, points=Rows(*load_iris(return_X_y=True))))
    painted = point_edits.add_points(iris, np.ones((31, 2)), 0)
    for scene in (painted, edits.set_view(painted, kind="principal"), replace(painted, holdout=0.3)):
        assert edits.shown_priors(scene) == pytest.approx(Analysis(scene).loss.priors)


def test_a_k_that_takes_in_every_point_gets_a_note():
    notes = [Analysis(edits.set_method(welcome_scene(), name="knn", k=k)).notes for k in (60, 200)]
    assert (notes[0], "all 120 points" in str(notes[1][0])) == ((), True)


def test_true_figures_stand_beside_figures_of_their_own_priors_and_rule():
    classes = tuple(Class(population=(Component(mean=(mean, 0)),)) for mean in (0, 2))
    x = np.random.default_rng(0).standard_normal((40, 2))
    scene = with_defaults(Scene(classes=classes, priors="data", points=Rows(x, np.repeat([0, 1], [30, 10]))))

    def lines(scene):
        return {line.title: line.value for line in score_report(scene, scores(Analysis(scene))).lines}

    assert (lines(scene)["Ignoring x"], lines(scene)["Ignoring x, true"]) == ("0.250", "0.500")
    manual = lines(replace(scene, drawing=Drawing("blank")))
    assert (manual["LDA"], manual["Ignoring x"]) == (lines(scene)["True"], "0.500")
    assert not {"True", "Excess", "Apparent"} & set(manual)


def test_a_small_standard_error_keeps_a_digit():
    assert (standard_error_text(0.00031, 0.5), standard_error_text(0.031, 0.5)) == ("± 0.0003", "± 0.031")
