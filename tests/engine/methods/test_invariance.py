"""What must not matter: the order of rows, the units, the origin and the classes' names."""

import numpy as np
import pytest

from bayescanvas.methods.registry import METHODS
from bayescanvas.theory.decision import Rule, unit_costs
from tests.engine.methods.samples import blobs, classes, cloud, decide, fitted, lattice, table, with_x

QUERIES = np.vstack([1.5 * cloud(150, 1, seed=5), 1000 * cloud(30, seed=5)])
COSTS = np.array([[0, 1, 3], [2, 0, 1], [1, 4, 0]], float)


def decisions(training, name, queries):
    """At the queries and then at the left-out rows."""
    classifier = fitted(training, name)
    rule = Rule.of(np.ones(3), unit_costs(3)) if METHODS[name].naive else Rule.of(np.array([3, 2, 5]), COSTS)
    return rule.decide(classifier.evidence(queries)), rule.decide(classifier.left_out().evidence)


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize("training", [blobs(), lattice()], ids=["continuous", "lattice"])
def test_row_order_changes_no_decision(name, training):
    order = np.random.default_rng(1).permutation(len(training.x))
    queries = np.vstack([QUERIES, training.x, training.x + 0.5])
    at_queries, left_out = decisions(training, name, queries)
    shuffled = decisions(training.take(order), name, queries)
    np.testing.assert_array_equal(shuffled[0], at_queries)
    # Identical rows may swap folds, so the answers are compared as a set.
    rows = np.column_stack([training.x, training.labels])[order]
    before, after = (np.column_stack([rows, answers]).tolist() for answers in (left_out[order], shuffled[1]))
    assert sorted(after) == sorted(before)


@pytest.mark.parametrize("name", METHODS)
def test_units_and_origin_change_no_decision(name):
    training = blobs()
    expected = np.concatenate(decisions(training, name, QUERIES))
    changes = [(1e-6, 0), (1e9, 0), (1, 1e9)]
    if name != "nearest-mean":
        changes.append((np.array([1e-6, 1e9]), 0))
    for unit, offset in changes:
        changed = decisions(with_x(training, training.x * unit + offset), name, QUERIES * unit + offset)
        # The net's optimiser magnifies the rounding of the data themselves.
        allowed = 0.02 if name == "neural-net" else 0
        assert np.mean(np.concatenate(changed) != expected) <= allowed, (unit, offset)


@pytest.mark.parametrize("name", METHODS)
def test_class_order_only_reorders_the_evidence(name):
    training, place = blobs(), np.array([2, 0, 1])
    first, second = fitted(training, name), fitted(table(training.x, place[training.labels]), name)
    for one, other in [
        (first.evidence(QUERIES), second.evidence(QUERIES)),
        (first.left_out().evidence, second.left_out().evidence),
    ]:
        np.testing.assert_allclose(other.log[:, place], one.log, atol=1e-9)
        if one.tie_key is not None:
            np.testing.assert_allclose(other.tie_key[:, place], one.tie_key)


@pytest.mark.parametrize("name", ["nearest-mean", "mahalanobis", "lda", "qda", "linear-regression", "kde"])
@pytest.mark.parametrize("unit", [1e-6, 1, 1e9 / 3])
def test_a_true_tie_goes_to_the_earlier_class(name, unit):
    left, right = unit * np.array([0.1, 0.2, 0.6]), unit * np.array([1.3, 1.2, 0.8])
    assert decide(fitted(classes(left, right), name), [0.7 * unit]) == [0]
    assert decide(fitted(classes(right, left), name), [0.7 * unit]) == [0]
