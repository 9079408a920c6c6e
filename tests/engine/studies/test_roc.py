import numpy as np
import pytest
from msgspec.structs import replace
from scipy.stats import norm
from sklearn import metrics

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import left_out_estimate
from bayescanvas.core.problems import Problem
from bayescanvas.scene import edits
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.roc.computation import roc, set_costs_for_point
from bayescanvas.studies.roc.figure import POSITIVE_CLASS
from tests.engine.studies.examples import binormal, sampled


@pytest.mark.parametrize("counts", [(30, 17), (23, 31, 17)])
@pytest.mark.parametrize("method", ["lda", "knn", "tree", "linear-regression"])
def test_curve_and_area_are_those_of_scikit_learn(method, counts):
    analysis = Analysis(POSITIVE_CLASS.choose(sampled(counts, method=method), 1))
    posteriors = analysis.rule.posteriors(stages.left_out(analysis.model).evidence)[:, 1].round(12)
    truth, found = analysis.training.labels == 1, roc(analysis)
    false, true, _ = metrics.roc_curve(truth, posteriors, drop_intermediate=False)
    np.testing.assert_allclose(found.curve.points, np.column_stack([false, true]), atol=1e-12)
    assert found.curve.area == pytest.approx(metrics.roc_auc_score(truth, posteriors))


def test_saturated_posteriors_keep_their_order():
    analysis = Analysis(binormal(20, distance=100))
    posteriors = analysis.rule.posteriors(stages.left_out(analysis.model).evidence)
    assert set(posteriors.ravel()) == {0, 1}
    assert len(roc(analysis).curve.points) == 41


def test_true_curves_are_binormal():
    scene = binormal(8)
    found, x = roc(Analysis(scene)), scene.points.values.reshape(2, -1, 2)
    weights = np.linalg.solve(np.cov(x[0].T) + np.cov(x[1].T), x[1].mean(axis=0) - x[0].mean(axis=0))
    for curve, distance in ((found.bayes, 2), (found.true, 2 * weights[0] / np.linalg.norm(weights))):
        assert curve.area == pytest.approx(norm.cdf(distance / np.sqrt(2)), abs=5e-4)
        false = np.linspace(0.02, 0.98, 20)
        np.testing.assert_allclose(
            np.interp(false, *curve.points.T), norm.cdf(distance + norm.ppf(false)), atol=3e-3
        )


def test_with_no_points_the_line_of_equal_cost_touches_the_bayes_curve():
    found = roc(Analysis(edits.set_cost_ratio(replace(binormal(), points=Rows()), 3)))
    cut = 1 + np.log(3) / 2
    assert found.point == pytest.approx((norm.cdf(cut - 2), norm.cdf(cut)), abs=1e-3)
    slope = np.array([found.cost_weights[0], -found.cost_weights[1]])
    assert (found.curve.points @ slope).min() == pytest.approx(found.point @ slope)


@pytest.mark.parametrize("method", ["qda", "knn", "nearest-mean"])
@pytest.mark.parametrize("positive", [0, 1])
def test_the_point_and_its_line_give_the_left_out_ecm(method, positive):
    scene = POSITIVE_CLASS.choose(
        edits.set_prior(edits.set_cost_ratio(sampled(method=method), 4), 0, 0.3), positive
    )
    found = roc(Analysis(scene))
    ecm = found.cost_weights[0] * found.point[0] + found.cost_weights[1] * (1 - found.point[1])
    assert ecm == pytest.approx(left_out_estimate(Analysis(scene)).ecm)
    assert found.movable == (method != "nearest-mean")


@pytest.mark.parametrize("method", ["lda", "kde", "knn"])
@pytest.mark.parametrize("positive", [0, 1])
def test_the_rule_lands_on_every_corner_that_is_chosen(method, positive):
    scene = POSITIVE_CLASS.choose(edits.set_prior(sampled(method=method), 0, 0.15), positive)
    found = roc(Analysis(scene))
    # No cost can outweigh a unanimous vote.
    corners = found.curve.points[1:-1] if method == "knn" else found.curve.points
    for corner in corners:
        moved = set_costs_for_point(scene, found, tuple(corner + 0.001))
        assert roc(Analysis(moved)).point == pytest.approx(corner)
        assert min(moved.costs[0][1], moved.costs[1][0]) == 1


def test_the_ratio_is_the_roundest_that_will_do():
    scene = sampled(method="knn")
    found = roc(Analysis(scene))
    costs = [set_costs_for_point(scene, found, tuple(corner)).costs for corner in found.curve.points[1:-1]]
    assert [(each[0][1], each[1][0]) for each in costs] == [(1, 5), (1, 2), (1, 1), (2, 1), (5, 1)]


def test_a_positive_class_without_points_or_fit_says_so():
    with pytest.raises(Problem, match="“C” has no points"):
        roc(Analysis(POSITIVE_CLASS.choose(sampled((9, 9, 0)), 2)))
    with pytest.raises(Problem, match="“B”"):
        roc(Analysis(sampled((9, 2), method="qda")))
