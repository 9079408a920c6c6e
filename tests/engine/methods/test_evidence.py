"""Each method's evidence against SciPy, plain least squares and known values."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.special import logsumexp
from scipy.stats import multivariate_normal
from sklearn.datasets import load_iris

from bayescanvas.methods.kernel import automatic_bandwidth
from bayescanvas.methods.registry import METHODS
from bayescanvas.theory.covariance import Moments
from tests.engine.methods.samples import (
    assert_same_evidence,
    blobs,
    classes,
    cloud,
    decide,
    fitted,
    rule_for,
    table,
    with_column,
    with_x,
)

TRAINING = blobs(width=3)
GROUPS = [TRAINING.x[TRAINING.labels == index] for index in range(3)]
MEANS = [group.mean(axis=0) for group in GROUPS]
OWN = [np.cov(group.T) for group in GROUPS]
POOLED = sum((len(group) - 1) * own for group, own in zip(GROUPS, OWN, strict=True)) / (44 - 3)
COVARIANCES = {
    "nearest-mean": [np.eye(3)] * 3,
    "mahalanobis": OWN,
    "lda": [POOLED] * 3,
    "qda": OWN,
    "rda": [0.3 * own + 0.7 * POOLED for own in OWN],
    "naive-bayes": [np.diag(np.diag(own)) for own in OWN],
}
QUERIES = np.vstack([cloud(20, 1, 3, seed=9), 1000 * cloud(10, 0, 3, seed=9)])


def test_moments():
    moments = Moments.of(TRAINING.x, TRAINING.labels, 3)
    np.testing.assert_allclose(moments.means, MEANS)
    np.testing.assert_allclose(moments.covariances, OWN)
    np.testing.assert_allclose(moments.pooled, POOLED)


def test_undefined_moments_are_nan():
    moments = Moments.of(np.array([[1.0], [5.0]]), np.array([0, 2]), 3)
    np.testing.assert_array_equal(moments.means, [[1], [np.nan], [5]])
    assert np.isnan(moments.covariances).all()
    assert np.isnan(moments.pooled).all()
    assert np.isnan(Moments.of(np.empty((0, 2)), np.empty(0, int), 2).pooled).all()


@pytest.mark.parametrize("name", COVARIANCES)
def test_normal_methods_agree_with_scipy(name):
    classifier = fitted(TRAINING, name, alpha=0.3)
    normals = [multivariate_normal(*pair) for pair in zip(MEANS, COVARIANCES[name], strict=True)]
    expected = np.column_stack([normal.logpdf(QUERIES) for normal in normals])
    if METHODS[name].naive:
        expected -= [normal.logpdf(normal.mean) for normal in normals]
    else:
        np.testing.assert_allclose(classifier.log_densities(QUERIES), expected)
    assert_same_evidence(classifier.evidence(QUERIES).log, expected)
    np.testing.assert_allclose(classifier.normals().means, MEANS)
    np.testing.assert_allclose(classifier.normals().covariances, COVARIANCES[name])


@pytest.mark.parametrize(("alpha", "name"), [(0, "lda"), (1, "qda")])
def test_rda_runs_from_lda_to_qda(alpha, name):
    expected = fitted(TRAINING, name).log_densities(QUERIES)
    np.testing.assert_allclose(fitted(TRAINING, "rda", alpha=alpha).log_densities(QUERIES), expected)


def test_lda_with_squares_is_lda_on_the_expanded_table():
    def expanded(x):
        return np.column_stack([x, *(x[:, i] * x[:, j] for i in range(3) for j in range(i, 3))])

    expected = fitted(with_x(TRAINING, expanded(TRAINING.x)), "lda").evidence(expanded(QUERIES)).log
    assert_same_evidence(fitted(TRAINING, "lda-quadratic").evidence(QUERIES).log, expected)


def test_regression_is_least_squares_on_indicators():
    design = np.column_stack([np.ones(44), TRAINING.x])
    coefficients = np.linalg.lstsq(design, np.eye(3)[TRAINING.labels])[0]
    expected = coefficients[0] + QUERIES @ coefficients[1:]
    classifier = fitted(TRAINING, "linear-regression")
    np.testing.assert_allclose(classifier.fitted(QUERIES), expected)
    assert (expected < 0).any()
    ratios = np.maximum(expected, 0) / (TRAINING.counts / 44)
    np.testing.assert_allclose(np.exp(classifier.evidence(QUERIES).log), ratios)


@pytest.mark.parametrize("width", [1, 3, 12])
@pytest.mark.parametrize("standardize", [True, False])
def test_kde_is_a_mean_of_normal_densities(width, standardize):
    training = blobs(width=width)
    queries = np.vstack([training.x, 1000 * training.x[:5]])
    scale = training.x.std(axis=0, ddof=1) if standardize else np.ones(width)
    kernels = [multivariate_normal(row, np.diag((0.4 * scale) ** 2)).logpdf(queries) for row in training.x]
    expected = np.column_stack(
        [logsumexp(np.array(kernels)[training.labels == index], axis=0) for index in range(3)]
    ) - np.log(training.counts)
    classifier = fitted(training, "kde", bandwidth=0.4, standardize=standardize)
    np.testing.assert_allclose(classifier.scale, scale)
    np.testing.assert_allclose(classifier.log_densities(queries), expected)
    np.testing.assert_allclose(classifier.apparent().evidence.log, expected[:44])


@pytest.mark.parametrize("standardize", [True, False])
def test_automatic_bandwidth(standardize):
    variances = np.diag(POOLED) / (TRAINING.x.var(axis=0, ddof=1) if standardize else 1)
    expected = np.sqrt(variances.mean()) * (4 / (5 * 44 / 3)) ** (1 / 7)
    assert automatic_bandwidth(TRAINING, standardize) == pytest.approx(expected)
    assert fitted(TRAINING, "kde", standardize=standardize).bandwidth == pytest.approx(expected)


def test_automatic_bandwidth_counts_neither_empty_classes_nor_dropped_features():
    padded = with_column(table(TRAINING.x, TRAINING.labels, 5), np.ones(44))
    assert automatic_bandwidth(padded, True) == pytest.approx(automatic_bandwidth(TRAINING, True))


def test_a_tiny_bandwidth_gives_the_nearest_neighbour():
    nearest = TRAINING.labels[cdist(QUERIES, TRAINING.x).argmin(axis=1)]
    assert decide(fitted(TRAINING, "kde", bandwidth=1e-9, standardize=False), QUERIES) == nearest.tolist()


def test_lda_cut_with_unequal_priors():
    classifier = fitted(classes([0, 2], [4, 6]), "lda")
    assert decide(classifier, [4.098611, 4.098613], (0.9, 0.1)) == [0, 1]


def test_lda_keeps_its_cut_far_along_the_boundary():
    square = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
    classifier = fitted(classes(square - (2, 0), square + np.array([2, 0])), "lda")
    assert decide(classifier, [(-1e-6, 1e9), (1e-6, 1e9)]) == [0, 1]


@pytest.mark.parametrize(("name", "errors"), [("lda", 3), ("linear-regression", 23)])
def test_apparent_errors_on_iris(name, errors):
    iris = table(*load_iris(return_X_y=True))
    assigned = rule_for(iris).decide(fitted(iris, name).apparent().evidence)
    assert (assigned != iris.labels).sum() == errors


@pytest.mark.parametrize("name", METHODS)
def test_many_points_at_once_equal_a_few_at_a_time(name):
    classifier, queries = fitted(blobs(), name), cloud(40_000, 1)
    log = classifier.evidence(queries).log
    assert log.T.flags.c_contiguous
    assert_same_evidence(log[::997], classifier.evidence(queries[::997]).log)
    assert classifier.evidence(queries[:0]).log.shape == (0, 3)
    assert (classifier.log_densities(queries[:1]) is not None) == METHODS[name].has_densities
