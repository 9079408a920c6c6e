"""The states that painting passes through, and tables with useless features."""

import numpy as np
import pytest

from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import TrainingSet
from bayescanvas.methods.registry import METHODS
from tests.engine.methods.samples import (
    OURS,
    assert_same_evidence,
    blobs,
    classes,
    cloud,
    decide,
    fitted,
    table,
    with_column,
    with_x,
)

QUERIES = cloud(25, 1, seed=7)
LINE = np.array([(0.1, 0.3), (0.2, 0.6), (0.7, 2.1), (1.1, 3.3)])
NEED_FULL_RANK = ["mahalanobis", "lda", "qda", "rda", "lda-quadratic", "linear-regression"]


@pytest.mark.parametrize("name", METHODS)
def test_an_empty_class_has_no_evidence_and_changes_nothing_else(name):
    training = blobs()
    classifier = fitted(table(training.x, training.labels + (training.labels > 0)), name)
    log = classifier.evidence(QUERIES).log
    assert np.isneginf(log[:, 1]).all()
    assert np.isneginf(classifier.left_out().evidence.log[:, 1]).all()
    assert classifier.failed_classes == ()
    assert_same_evidence(log[:, [0, 2, 3]], fitted(training, name).evidence(QUERIES).log)
    if normals := classifier.normals():
        assert np.isnan(normals.means[1]).all()
        assert np.isnan(normals.covariances[1]).all()


@pytest.mark.parametrize("count", [0, 5])
def test_fewer_than_two_classes(count):
    with pytest.raises(Problem, match="two classes"):
        fitted(TrainingSet(cloud(count), np.zeros(count, int), ("A", "B"), ("x", "y")), "knn")


@pytest.mark.parametrize(
    ("name", "rows", "cause"),
    [
        ("qda", LINE[:2], "at least 3 rows"),
        ("qda", LINE, "one line"),
        ("qda", LINE + 1e9, "one line"),
        ("qda", LINE * 1e-3 + 1e9, "one line"),
        ("qda", LINE * 1e9, "one line"),
        ("qda", [(0.3, 1), (0.1 + 0.2, 2), (0.3, 4)], "does not vary in x1"),
        ("mahalanobis", LINE, "one line"),
        ("rda", LINE, "one line"),
        ("naive-bayes", LINE[:1], "at least 2 rows"),
        ("naive-bayes", LINE * (1, 0), "does not vary in x2"),
    ],
)
def test_a_class_that_cannot_be_fitted_is_named_and_the_others_work(name, rows, cause):
    unit, centre = np.ptp(rows) or 1, np.mean(rows, axis=0)
    training = classes(cloud(9) * unit + centre, rows, cloud(8, 2) * unit + centre)
    classifier = fitted(training, name, alpha=1)
    ((index, note),) = classifier.failed_classes
    assert (index, note.try_method) == (1, "rda")
    assert all(words in str(note) for words in ("“B”", cause, "RDA"))
    log = classifier.evidence(training.x).log
    assert np.isneginf(log[:, 1]).all()
    assert np.isfinite(log[:, [0, 2]]).all()
    assert np.isnan(classifier.normals().means[1]).all()
    assert fitted(training, "rda").failed_classes == ()


@pytest.mark.parametrize("training", [blobs((2, 2)), classes(LINE, LINE[:, ::-1])])
def test_when_no_class_can_be_fitted_rda_is_offered(training):
    with pytest.raises(Problem, match=r"\(A, B\).*RDA") as raised:
        fitted(training, "qda")
    assert fitted(training, raised.value.note.try_method).failed_classes == ()


def test_a_tiny_class_fits():
    classifier = fitted(classes([(0, 0), (0.001, 0), (0, 0.001)], 1000 * cloud(9)), "qda")
    assert classifier.failed_classes == ()
    assert decide(classifier, [(0.0003, 0.0003), (1, 1)]) == [0, 1]


@pytest.mark.parametrize("alpha", [0.5, 1])
def test_in_rda_a_class_of_one_row_uses_the_pooled_covariance(alpha):
    training = blobs((1, 8, 9))
    expected = fitted(training, "lda").log_densities(QUERIES)[:, 0]
    np.testing.assert_allclose(fitted(training, "rda", alpha=alpha).log_densities(QUERIES)[:, 0], expected)


@pytest.mark.parametrize("name", ["lda", "qda", "rda", "mahalanobis"])
@pytest.mark.parametrize(
    ("training", "cause"),
    [
        (blobs((1, 1, 1)), "one row in each class"),
        (blobs((2, 1)), "too few rows"),
        (blobs((4, 4), width=30), "too few rows"),
        (with_column(blobs(), blobs().labels * 0.1), "no class varies in x3"),
        (classes(LINE, LINE + 1), "parallel lines"),
    ],
)
def test_a_singular_pooled_covariance_names_its_cause(name, training, cause):
    with pytest.raises(Problem, match=f"{cause}.*nearest mean or k-NN") as raised:
        fitted(training, name)
    assert fitted(training, raised.value.note.try_method).failed_classes == ()


@pytest.mark.parametrize("name", [name for name in METHODS if name != "nearest-mean"])
def test_a_constant_feature_is_left_out_with_a_note(name):
    training = blobs()
    classifier = fitted(with_x(training, np.insert(training.x, 1, 0.1, axis=1)), name)
    assert [str(note) for note in classifier.notes] == ["Left out for being constant: x2."]
    log = classifier.evidence(np.insert(QUERIES, 1, 77, axis=1)).log
    assert_same_evidence(log, fitted(training, name).evidence(QUERIES).log)


@pytest.mark.parametrize("name", NEED_FULL_RANK)
@pytest.mark.parametrize(("unit", "offset"), [(1, 0), (1e-6, 0), (1e9, 0), (1, 1e9)])
def test_a_combination_of_features_is_left_out_with_a_note(name, unit, offset):
    plain = blobs()
    training = with_column(plain, plain.x @ (0.3, -2))
    classifier = fitted(with_x(training, training.x * unit + offset), name)
    (note,) = classifier.notes
    assert str(note) == "Left out for being a combination of other features: x3."
    log = classifier.evidence(np.column_stack([QUERIES, np.zeros(25)]) * unit + offset).log
    assert_same_evidence(log, fitted(plain, name).evidence(QUERIES).log, 1e-4)
    if normals := classifier.normals():
        assert (normals.kept, normals.covariances.shape) == ((0, 1), (3, 3, 3))


@pytest.mark.parametrize("name", ["lda", "qda", "rda"])
def test_classes_far_apart_are_not_taken_for_one_line(name):
    assert fitted(classes(cloud(9), cloud(8, 1e7)), name).notes == ()


@pytest.mark.parametrize("levels", [(0, 1), (0.1, 0.3), (1e9, 1e9 + 0.1)])
def test_the_square_of_a_feature_with_two_values_is_left_out(levels):
    (note,) = fitted(with_column(blobs(), np.resize(levels, 44)), "lda-quadratic").notes
    assert str(note).endswith(": x3².")


def test_an_outlier_or_a_strong_correlation_costs_no_square_or_product():
    assert fitted(classes([*cloud(8), (900, -400)], cloud(9, 1)), "lda-quadratic").notes == ()
    assert fitted(with_x(blobs(), blobs().x @ [(1, 1), (0, 1e-4)]), "lda-quadratic").notes == ()


def test_on_two_crossing_lines_one_product_is_left_out():
    along = np.array([-1.7, -0.9, -0.1, 0.1, 0.9, 1.7])[:, None]
    cross = classes(*(np.vstack([size * along * (1, 0.3), size * along * (0, 1)]) for size in (1, 2)))
    (note,) = fitted(cross, "lda-quadratic").notes
    assert str(note).endswith(": x1 × x2.")


def test_too_many_squares_and_products_are_refused():
    with pytest.raises(Problem, match="1325 features"):
        fitted(blobs((40, 40), width=50), "lda-quadratic")


@pytest.mark.parametrize("name", METHODS)
def test_when_every_feature_is_constant_only_ties_or_a_hint_remain(name):
    training = classes([(1, 2)] * 3, [(1, 2)] * 5)
    if name in ("nearest-mean", "knn"):
        assert decide(fitted(training, name), [(1, 2), (4, 4)]) == [1, 1]
    else:
        with pytest.raises(Problem, match="Every feature is constant") as raised:
            fitted(training, name)
        assert raised.value.note.try_method == "knn"


def test_kde_on_one_row_a_class_needs_a_bandwidth():
    with pytest.raises(Problem, match="choose a bandwidth"):
        fitted(classes([0], [3]), "kde")
    assert decide(fitted(classes([0], [3]), "kde", bandwidth=1), [1.4, 1.6]) == [0, 1]


@pytest.mark.parametrize("name", OURS)
def test_any_small_table_gives_clean_evidence_or_a_problem(name):
    generator, answered = np.random.default_rng(0), 0
    for _ in range(100):
        count, width = generator.integers(2, 16), generator.integers(1, 4)
        unit, offset = generator.choice([1e-40, 1e-6, 0.1, 1e9, 1e55]), generator.choice([0, 1e9])
        x = generator.integers(3, size=(count, width)) * unit + offset
        try:
            classifier = fitted(table(x, generator.integers(3, size=count), 3), name)
        except Problem:
            continue
        answered += 1
        far = classifier.evidence(np.vstack([x + 1000 * unit, np.full(width, -1e60)]))
        for evidence in (far, classifier.apparent().evidence, classifier.left_out().evidence):
            assert (evidence.log < np.inf).all()
    assert answered > 25
