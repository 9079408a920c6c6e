"""Intervals on a line, against closed forms."""

import numpy as np
import pytest
from scipy.stats import norm

from bayescanvas.regions.intervals import intervals
from bayescanvas.regions.plane import Plane
from bayescanvas.theory.decision import Rule, unit_costs
from tests.engine.regions.scenes import Formula, even_rule, fitted

LINE = Plane.of_features((0,), np.zeros(1))


def test_costs_and_priors_move_the_cut():
    rule = Rule.of(np.array([0.02, 0.98]), np.array([[0.0, 40.0], [1.0, 0.0]]))
    found = intervals(Formula(norm(0).logpdf, norm(2).logpdf), LINE, rule, (-5, 7))
    assert found.cuts == pytest.approx([1 - np.log(1.225) / 2], abs=1e-9)
    assert found.labels.tolist() == [0, 1]


@pytest.mark.parametrize("spread", [10, 1e7])
def test_a_narrow_class_within_a_wide_one(spread):
    source = Formula(norm(0.3).logpdf, norm(0.3, spread).logpdf)
    found = intervals(source, LINE, even_rule(2), (-4 * spread, 5 * spread))
    half = np.sqrt(2 * np.log(spread) / (1 - spread**-2))
    assert found.cuts == pytest.approx([0.3 - half, 0.3 + half], abs=1e-7)
    assert found.labels.tolist() == [1, 0, 1]


def test_a_thin_class_between_two_others():
    source = Formula(lambda x: 0.123 - x, lambda x: 1e-6, lambda x: x - 0.123)
    found = intervals(source, LINE, even_rule(), (-5, 5))
    assert found.cuts == pytest.approx([0.123 - 1e-6, 0.123 + 1e-6], abs=1e-9)
    assert found.labels.tolist() == [0, 1, 2]


def test_a_class_that_only_ties_at_a_point_gets_no_interval():
    found = intervals(Formula(lambda x: 0, lambda x: -x, lambda x: x), LINE, even_rule(), (-5, 5))
    assert found.cuts == pytest.approx([0], abs=1e-9)
    assert found.labels.tolist() == [1, 2]


def test_one_neighbour_cuts_midway_between_points():
    random = np.random.default_rng(0)
    x, labels = np.sort(random.normal(size=400)), random.integers(3, size=400)
    found = intervals(fitted(x[:, None], labels, "knn", k=1), LINE, even_rule(), (-10, 10))
    changes = labels[1:] != labels[:-1]
    assert found.cuts == pytest.approx(((x[1:] + x[:-1]) / 2)[changes], abs=1e-8)
    assert found.labels.tolist() == [labels[0], *labels[1:][changes]]


def test_a_seed_reveals_a_narrow_support():
    source = Formula(lambda x: 0, lambda x: np.where(np.abs(x - 1.001) < 1e-5, 1, -np.inf))
    found = intervals(source, LINE, even_rule(2), (-5, 5), np.array([[1.001]]))
    assert found.cuts == pytest.approx([1.00099, 1.00101], abs=1e-13)


def test_one_class_everywhere():
    rule = Rule.of(np.array([0.0, 1.0]), unit_costs(2))
    found = intervals(Formula(norm(0).logpdf, norm(2).logpdf), LINE, rule, (-5, 7))
    assert (found.cuts.tolist(), found.labels.tolist()) == ([], [1])
