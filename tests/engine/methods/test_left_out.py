"""Leave-one-out against n refits."""

import msgspec
import numpy as np
import pytest

from bayescanvas.core.problems import Problem
from bayescanvas.methods import base
from bayescanvas.methods.registry import METHODS
from tests.engine.methods.samples import (
    OURS,
    assert_same_evidence,
    blobs,
    classes,
    cloud,
    fitted,
    lattice,
    with_column,
)

LINE = [(0, 0), (1, 1), (2, 2), (3.5, 3.5)]
SAMPLES = {
    "ordinary": blobs(),
    "one feature": blobs(width=1),
    "many features": blobs((30, 28), width=12),
    "an empty class": blobs((9, 0, 8)),
    "classes of one to four rows": blobs((1, 2, 3, 4, 9)),
    "one row against the rest": blobs((1, 9)),
    "two rows against the rest": blobs((2, 9), width=1),
    "no row to spare in any class": blobs((3, 3)),
    "no row to spare in the pool": blobs((2, 2)),
    "two rows": blobs((1, 1)),
    "three rows": blobs((2, 1), width=1),
    "duplicates": lattice(40, 3),
    "a class on a line": classes(LINE, cloud(8)),
    "one row off its class's line": classes([*LINE, (0, 2)], cloud(8)),
    "one row off parallel lines": classes([*LINE, (0, 2)], np.add(LINE, (1, 0))),
    "one row off a common line": classes([*LINE, (0, 2)], np.add(LINE, 0.7)),
    "a feature that one row holds up": with_column(blobs(), np.arange(44) == 20),
    "a constant feature": with_column(blobs(), np.full(44, 0.1)),
    "a repeated feature": with_column(blobs(), blobs().x @ (2, -1)),
    "an outlier": classes([*cloud(8), (900, -400)], cloud(9, 1)),
}
VARIANTS = [(name, {}) for name in OURS] + [
    ("rda", {"alpha": 0}),
    ("rda", {"alpha": 1}),
    ("knn", {"k": 1}),
    ("knn", {"k": 2, "standardize": False}),
    ("knn", {"k": 1000}),
    ("kde", {"bandwidth": 0.01, "standardize": False}),
]


def refitted_evidence(classifier):
    """One refit for each row, keeping the full sample's weights, scaling and bandwidth."""
    training, settings = classifier.training, classifier.settings
    if METHODS[settings.name].standardizes:
        training = type(training)(
            training.x / classifier.scale, training.labels, training.class_names, training.feature_names
        )
        bandwidth = getattr(classifier, "bandwidth", None)
        settings = msgspec.structs.replace(settings, standardize=False, bandwidth=bandwidth)
    count = len(training.x)
    log = np.full((count, len(training.class_names)), -np.inf)
    keys = np.full(log.shape, np.inf)
    for row in range(count):
        rest = training.take(np.delete(np.arange(count), row))
        try:
            evidence = METHODS[settings.name].build(rest, settings, 0).evidence(training.x[[row]])
        except Problem:
            continue
        log[row] = evidence.log[0]
        if settings.name in ("knn", "linear-regression"):
            log[row] += np.log(np.maximum(rest.counts, 1) / np.maximum(training.counts, 1))
        if evidence.tie_key is not None:
            keys[row] = evidence.tie_key[0]
    return log, keys


def assert_equals_refits(classifier):
    held_out = classifier.left_out()
    log, keys = refitted_evidence(classifier)
    assert held_out.rows is None
    assert_same_evidence(held_out.evidence.log, log, 1e-6)
    if held_out.evidence.tie_key is not None:
        np.testing.assert_allclose(held_out.evidence.tie_key, keys, atol=1e-12)


def fits(training, name, settings):
    try:
        fitted(training, name, **settings)
    except Problem:
        return False
    return True


@pytest.mark.parametrize(("name", "settings"), VARIANTS, ids=str)
def test_left_out_equals_refits(name, settings, subtests):
    usable = [sample for sample, training in SAMPLES.items() if fits(training, name, settings)]
    assert len(usable) >= 12
    for sample in usable:
        with subtests.test(sample):
            assert_equals_refits(fitted(SAMPLES[sample], name, **settings))


@pytest.mark.parametrize("name", OURS)
def test_ordinary_rows_need_no_refit(name, monkeypatch):
    refitted = []
    monkeypatch.setattr(base, "steps", lambda rows: refitted.extend(rows) or rows)
    fitted(blobs(), name).left_out()
    assert refitted == []


@pytest.mark.parametrize("name", ["nearest-mean", "lda", "qda", "rda", "linear-regression"])
def test_left_out_is_right_in_every_chunk_of_a_long_table(name):
    training = blobs((9000, 8000), width=9)
    left_out = fitted(training, name).left_out().evidence.log
    for row in (0, 8999, 9000, 16999):
        rest = training.take(np.delete(np.arange(17000), row))
        expected = fitted(rest, name).evidence(training.x[[row]]).log
        if name == "linear-regression":
            expected = expected + np.log(rest.counts / training.counts)
        assert_same_evidence(left_out[[row]], expected)


def test_a_row_that_its_class_cannot_spare_gets_no_evidence_from_it():
    log = fitted(blobs((3, 9)), "qda").left_out().evidence.log
    assert np.isneginf(log[:3, 0]).all()
    assert np.isfinite(log[3:]).all()
    assert np.isfinite(log[:, 1]).all()


def test_with_no_pooled_covariance_left_no_class_has_evidence():
    assert np.isneginf(fitted(blobs((2, 2)), "lda").left_out().evidence.log).all()
