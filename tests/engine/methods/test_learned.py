"""The scikit-learn methods."""

import numpy as np
import pytest
from sklearn.datasets import make_moons
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.tree import DecisionTreeClassifier

from bayescanvas.core.progress import Cancelled, report_progress
from bayescanvas.methods.sampling import stratified_folds
from tests.engine.methods.samples import LEARNED, blobs, cloud, decide, fitted, rule_for, table

pytestmark = pytest.mark.filterwarnings("error")


def probabilities(classifier, x):
    return rule_for(classifier.training).posteriors(classifier.evidence(x))


@pytest.mark.parametrize("counts", [(30, 12), (30, 12, 20)])
def test_logistic_posteriors_under_the_samples_priors_are_scikit_learns(counts):
    training, queries = blobs(counts), cloud(30, 1)
    scaler = FunctionTransformer(lambda x: x / training.x.std(axis=0, ddof=1))
    model = make_pipeline(scaler, LogisticRegression(C=0.25, tol=1e-9)).fit(training.x, training.labels)
    actual = probabilities(fitted(training, "logistic", penalty=4), queries)
    np.testing.assert_allclose(actual, model.predict_proba(queries), atol=1e-4)


def test_tree_posteriors_are_scikit_learns():
    training, queries = blobs((60, 40, 50), width=1), cloud(50, 1, width=1)
    expected = DecisionTreeClassifier(max_depth=2).fit(training.x, training.labels).predict_proba(queries)
    np.testing.assert_allclose(probabilities(fitted(training, "tree", depth=2), queries), expected)


def test_forest_posteriors_are_scikit_learns_but_for_sampling_noise():
    training, queries = blobs((60, 40, 50)), cloud(100, 1)
    expected = RandomForestClassifier(400, random_state=0).fit(training.x, training.labels)
    actual = probabilities(fitted(training, "forest", trees=400), queries)
    # A share of 400 votes has a standard deviation of up to 0.025, in each forest.
    assert np.abs(actual - expected.predict_proba(queries)).mean() < 0.025 * np.sqrt(2)


@pytest.mark.parametrize("count", [200, 2500])
def test_the_neural_net_learns_a_curved_boundary(count):
    classifier = fitted(table(*make_moons(count, noise=0.1, random_state=0)), "neural-net", hidden=8)
    x, labels = make_moons(300, noise=0.1, random_state=1)
    assert np.mean(decide(classifier, x) == labels) > 0.97


@pytest.mark.parametrize("name", ["forest", "neural-net"])
def test_the_seed_and_nothing_else_sets_the_random_choices(name):
    first, again, other = (fitted(blobs(), name, seed).evidence(cloud(30)).log for seed in (3, 3, 4))
    np.testing.assert_array_equal(first, again)
    assert not np.array_equal(first, other)


def test_folds_are_stratified_and_cover_every_row_once():
    training = blobs((50, 23, 3))
    folds = stratified_folds(training, 10, seed=0)
    assert sorted(np.concatenate(folds)) == list(range(76))
    counts = np.array([np.bincount(training.labels[fold], minlength=3) for fold in folds])
    assert np.ptp(counts, axis=0).tolist() == [0, 1, 1]


@pytest.mark.parametrize("name", LEARNED)
def test_cross_validation_refits_without_each_fold(name):
    training = blobs()
    log = fitted(training, name, seed=2).left_out().evidence.log
    for fold in stratified_folds(training, 10, seed=2)[::4]:
        rest = training.take(np.setdiff1d(np.arange(44), fold))
        np.testing.assert_array_equal(log[fold], fitted(rest, name, seed=2).evidence(training.x[fold]).log)


@pytest.mark.parametrize("name", LEARNED)
@pytest.mark.parametrize("counts", [(1, 1), (1, 6), (1, 2, 9), (1,) * 22])
def test_tiny_classes_survive_cross_validation(name, counts):
    classifier = fitted(blobs(counts), name)
    log = classifier.left_out().evidence.log
    assert np.isneginf(log[0, 0])
    assert (log < np.inf).all()
    assert (classifier.evidence(np.full((1, 2), 1e60)).log < np.inf).all()


def test_a_forest_stops_between_trees():
    shares = []

    def stop_at_the_third(share):
        shares.append(share)
        if len(shares) == 3:
            raise Cancelled

    with report_progress(stop_at_the_third), pytest.raises(Cancelled):
        fitted(blobs(), "forest", trees=100)
    assert shares == [0, 0.01, 0.02]
