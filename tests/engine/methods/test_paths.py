"""The evidence at many values of a setting at once, against one fit for each value."""

import numpy as np
import pytest
from scipy.special import logsumexp

from bayescanvas.core import parallel
from bayescanvas.methods import sampling
from bayescanvas.methods.kernel_sums import KernelSums
from tests.engine.methods.samples import blobs, classes, cloud, fitted, lattice

SETTINGS = {
    "knn": ("k", [1, 2, 3, 7, 40]),
    "kde": ("bandwidth", np.geomspace(0.01, 10, 25).tolist()),
    "forest": ("trees", [1, 2, 5]),
}
SAMPLES = {
    "plane": blobs((200, 170, 1, 0, 30)),
    "duplicates": lattice(500, 4),
    "many features": lattice(400, 2, width=14),
}


def assert_same(one, other):
    np.testing.assert_allclose(one.log, other.log, rtol=1e-13, atol=1e-10)
    if other.tie_key is not None:
        np.testing.assert_allclose(one.tie_key, other.tie_key, rtol=1e-12)


def assert_path_equals_single_fits(training, name):
    setting, values = SETTINGS[name]
    model, x = fitted(training, name, **{setting: values[-1]}), training.x[:20] + 0.25
    paths = values, model.evidence_path(x, values), model.assessment_path(values)
    for value, evidence, pair in list(zip(*paths, strict=True))[:: len(values) // 7 + 1]:
        alone = fitted(training, name, **{setting: value})
        assert_same(evidence, alone.evidence(x))
        for found, expected in zip(pair, (alone.apparent(), alone.left_out()), strict=True):
            np.testing.assert_array_equal(found.rows, expected.rows)
            assert_same(found.evidence, expected.evidence)


@pytest.mark.parametrize("name", SETTINGS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_path_equals_a_fit_at_each_value(sample, name):
    assert_path_equals_single_fits(SAMPLES[sample], name)


def test_each_k_keeps_its_own_subsample_of_a_long_table(monkeypatch):
    monkeypatch.setattr(sampling, "_EXACT_ROWS", 300)
    training = classes(cloud(900, 0, 2), cloud(800, 1, 2))
    sizes = [each.rows for each, _ in fitted(training, "knn", k=40).assessment_path([1, 3, 40])]
    assert sizes[0] is None
    assert len(sizes[1]) > len(sizes[2])
    assert_path_equals_single_fits(training, "knn")


@pytest.mark.parametrize("unit", [1e-50, 1.0, 1e50])
def test_the_series_sums_kernels_to_eleven_digits(unit):
    random = np.random.default_rng(0)
    squares = random.chisquare([[1], [2], [10], [200]], (4, 5000))
    squares[0, :3] = np.inf, 0, 1e30
    squares[1, 1:] = squares[1, 0] + 3
    rates = 0.5 / np.geomspace(0.01, 10, 37) ** 2
    expected = logsumexp(-rates[:, None, None] * squares, axis=2)
    np.testing.assert_allclose(KernelSums(rates / unit).log(squares * unit), expected, rtol=1e-14, atol=1e-11)


@pytest.mark.parametrize("name", SETTINGS)
def test_threads_give_the_same_evidence(name, monkeypatch):
    monkeypatch.setattr(parallel.os, "cpu_count", lambda: 3)
    training = blobs((1200, 900))
    with parallel.using_all_cores():
        threaded = fitted(training, name, trees=3).left_out()
    monkeypatch.setattr(parallel, "_ROWS_PER_BLOCK", 10_000)
    assert_same(threaded.evidence, fitted(training, name, trees=3).left_out().evidence)
