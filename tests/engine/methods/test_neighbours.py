"""k-NN against a direct count, on data that reaches the tree, its widening and the table of distances."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from bayescanvas.methods import sampling
from tests.engine.methods.samples import blobs, classes, cloud, decide, fitted, lattice, table, with_x

ANGLES = np.linspace(0, 2 * np.pi, 200, endpoint=False)
SAMPLES = {
    "continuous": blobs((200, 150, 1, 0, 100)),
    "heavy duplicates": lattice(600, 3),
    "sparse lattice": lattice(500, 25),
    "tenths": with_x(lattice(500, 12), lattice(500, 12).x * 0.1),
    "line": lattice(400, 150, width=1),
    "many features": lattice(200, 2, width=14),
    "far clusters in many features": classes(lattice(80, 2, 14).x, lattice(80, 2, 14, seed=1).x + 1e6),
    "a ring about the origin": table(np.column_stack([np.cos(ANGLES), np.sin(ANGLES)]), np.arange(200) % 3),
}


def assert_counted(evidence, distances, training, k):
    limit = np.sort(distances, axis=1)[:, [k - 1]] * (1 + 1e-9)
    members = training.labels == np.arange(len(training.class_names))[:, None]
    votes = (distances <= limit) @ members.T.astype(float)
    nearest = np.where(members[:, None], distances, np.inf).min(axis=2).T
    np.testing.assert_allclose(np.exp(evidence.log) * training.counts, votes)
    np.testing.assert_allclose(evidence.tie_key, nearest, atol=1e-12)


@pytest.mark.parametrize("k", [1, 2, 7, 60, 10_000])
@pytest.mark.parametrize("sample", SAMPLES)
def test_votes_and_keys_equal_a_direct_count(sample, k):
    training = SAMPLES[sample]
    x, count = training.x, len(training.x)
    classifier = fitted(training, "knn", k=k, standardize=False)
    queries = np.vstack([x[:50], (x[:50] + x[50:100]) / 2, 0 * x[:1], x[:5] + 1000])
    assert classifier.k == min(k, count)
    assert_counted(classifier.evidence(queries), cdist(queries, x), training, min(k, count))
    distances = cdist(x, x)
    assert_counted(classifier.apparent().evidence, distances, training, min(k, count))
    np.fill_diagonal(distances, np.inf)
    assert_counted(classifier.left_out().evidence, distances, training, min(k, count - 1))


def test_a_tied_vote_goes_to_the_nearer_class_whatever_its_place():
    assert decide(fitted(classes([0], [3]), "knn", k=2), [1]) == [0]
    assert decide(fitted(classes([3], [0]), "knn", k=2), [1]) == [1]


def test_a_tie_in_distance_too_goes_to_the_earlier_class():
    assert decide(fitted(classes([0.1], [0.7]), "knn", k=1), [0.4]) == [0]
    assert decide(fitted(classes([0.7], [0.1]), "knn", k=1), [0.4]) == [0]


def test_neighbours_lists_every_row_that_ties_with_the_kth():
    classifier = fitted(classes([5, -2, 9], [0.5, 2]), "knn", k=2)
    rows, distances = classifier.neighbours(np.zeros(1))
    assert rows[0] == 3
    assert sorted(rows) == [1, 3, 4]
    np.testing.assert_allclose(distances * classifier.scale, [0.5, 2, 2])


@pytest.mark.parametrize("name", ["knn", "kde"])
def test_a_table_too_long_to_assess_whole_gives_exact_answers_on_a_subsample(name, monkeypatch):
    training = classes(cloud(900, 0, 12), cloud(600, 1, 12), cloud(7, 2, 12))
    whole = fitted(training, name)
    expected = whole.apparent(), whole.left_out()
    monkeypatch.setattr(sampling, "_EXACT_ROWS", 500)
    classifier = fitted(training, name)
    rows = classifier.left_out().rows
    assert np.bincount(training.labels[rows]).tolist() == [597, 398, 7]
    for part, full in zip((classifier.apparent(), classifier.left_out()), expected, strict=True):
        np.testing.assert_array_equal(part.rows, rows)
        np.testing.assert_allclose(part.evidence.log, full.evidence.log[rows])
    reversed_rows = fitted(training.take(np.arange(1507)[::-1]), name).left_out().rows
    np.testing.assert_array_equal(np.sort(1506 - reversed_rows), rows)
    assert not np.array_equal(fitted(training, name, seed=1).left_out().rows, rows)


def test_twenty_thousand_rows_are_always_assessed_whole():
    assert sampling.assessment_rows(blobs((10_000, 10_000)), 20_000, 0) is None
