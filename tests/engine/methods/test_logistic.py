"""Logistic regression without a penalty."""

import numpy as np
import pytest
from scipy.special import expit
from sklearn.datasets import load_iris

import bayescanvas as bc

IRIS, SPECIES = load_iris(return_X_y=True)


def plain(x, y):
    return bc.fit(x, y, "logistic", penalty=0)


def test_it_is_the_maximum_likelihood_fit_of_newtons_method():
    x, y = IRIS[50:], SPECIES[50:] - 1
    design, slopes = np.column_stack([np.ones(100), x]), np.zeros(5)
    for _ in range(30):
        p = expit(design @ slopes)
        slopes += np.linalg.solve(design.T * (p * (1 - p)) @ design, design.T @ (y - p))
    awkward = np.column_stack([x * 1e6 + 1e9, x[:, 0] - x[:, 1]])
    for features in (x, awkward):
        model = plain(features, y)
        np.testing.assert_allclose(model.predict_proba(features)[:, 1], p, atol=1e-6)
        assert model.notes == []


def test_a_saturated_model_gives_the_observed_shares():
    model = plain([0] * 6 + [1] * 4, list("aaabbc" + "abcc"))
    expected = [[3 / 6, 2 / 6, 1 / 6], [1 / 4, 1 / 4, 2 / 4]]
    np.testing.assert_allclose(model.predict_proba([0, 1]), expected, atol=1e-7)


@pytest.mark.parametrize(
    ("x", "y", "separated"),
    [
        ([1, 2, 3, 4], [0, 0, 1, 1], True),
        ([1, 2, 2, 3], [0, 0, 1, 1], True),
        ([1, 2.001, 2, 3], [0, 0, 1, 1], False),
        ([1, 2, 1, 2], [0, 0, 1, 1], False),
        ([1, 3, 2, 4, 1000], [0, 0, 1, 1, 1], False),
        (IRIS, SPECIES, True),
        (IRIS[:, 0], SPECIES, False),
    ],
)
def test_separation_is_noted_just_where_the_likelihood_has_no_maximum(x, y, separated):
    model = plain(x, y)
    assert ["Perfect separation" in note for note in model.notes] == [True] * separated
    assert np.isfinite(model.predict_proba(x)).all()
    assert model.assess().confusion.sum() == len(y)
    assert bc.fit(x, y, "logistic").notes == []


def test_one_row_among_thousands_decides_separation():
    x = np.random.default_rng(0).normal(size=(5000, 4))
    y = x.sum(axis=1) > 0
    assert plain(x, y).notes
    assert not plain(np.vstack([x, [0.2] * 4]), [*y, False]).notes
