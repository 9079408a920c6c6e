"""Naive Bayes with text features."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import norm

import bayescanvas as bc
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.python_script import python_script
from bayescanvas.analysis.scores import scores
from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.scene.rows import Rows
from tests.engine.methods.samples import fitted, table

LABELS = np.array([0] * 8 + [1] * 6)
SIZE = np.random.default_rng(0).normal(size=14) + LABELS
# The first class has the levels 4, 3 and 1 times, and the second 2, 0 and 4 times.
SOIL = np.array([0, 0, 0, 0, 1, 1, 1, 2, 0, 0, 2, 2, 2, 2])
SHARES = np.array([[4 / 8, 2 / 6], [3 / 8, 0.001], [1 / 8, 4 / 6]])
X = np.column_stack([SIZE, SOIL == 1, SOIL == 2])


def densities(at):
    return np.array([norm.pdf(at, SIZE[i == LABELS].mean(), SIZE[i == LABELS].std(ddof=1)) for i in (0, 1)])


def scene_with(view):
    return with_defaults(
        Scene(
            features=("size", "soil=loam", "soil=sand"),
            indicators=(("soil", ("clay", "loam", "sand")),),
            classes=(Class("a"), Class("b")),
            points=Rows(X, LABELS),
            method=Settings("naive-bayes"),
            view=view,
        )
    )


def test_a_level_counts_by_its_share_of_the_class():
    model = Analysis(scene_with(View("fisher-line"))).model
    at_levels = np.array([[0.3, 0, 0], [0.3, 1, 0], [0.3, 0, 1]])
    between = np.array([[0.3, 0.4, 0.3], [0.3, 2, 0.6], [0.3, -1, 0.6]])
    for x in (at_levels, between):
        np.testing.assert_allclose(np.exp(model.log_densities(x)), SHARES * densities(0.3))
    assert "0.001" in str(model.notes[0])


def test_a_view_of_one_indicator_merges_the_other_levels():
    model = Analysis(scene_with(View(axes=(2, 0)))).model
    x = np.array([{"size": 0.3, "soil=sand": 0}[name] for name in model.training.feature_names])
    np.testing.assert_allclose(np.exp(model.log_densities(x[None]))[0], [7 / 8, 2 / 6] * densities(0.3))


def test_text_features_alone_suffice():
    model = bc.fit(X[:, 1:], LABELS, "naive-bayes", indicators=[[0, 1]])
    np.testing.assert_allclose(model.predict_proba([[0, 0], [0, 1]]), [[4 / 6, 2 / 6], [1 / 5, 4 / 5]])


@pytest.mark.parametrize(("x", "indicators"), [(X, ((1, 2),)), (X[:, 1:], ((0,), (1,)))])
@pytest.mark.parametrize("last_label", [1, 3])
def test_leave_one_out_equals_refitting(x, indicators, last_label):
    training = replace(table(x, [*LABELS[:-1], last_label]), indicators=indicators)
    expected = [
        fitted(training.take(np.delete(np.arange(14), row)), "naive-bayes").evidence(x[[row]]).log[0]
        for row in range(14)
    ]
    np.testing.assert_allclose(fitted(training, "naive-bayes").left_out().evidence.log, expected)


def test_the_copied_script_uses_the_levels_too():
    scene, variables = scene_with(View("fisher-line")), {}
    exec(python_script(scene), variables)
    joint = SHARES[2] * densities(0.3) * (8, 6)
    np.testing.assert_allclose(variables["model"].predict_proba([[0.3, 0, 1]])[0], joint / joint.sum())
    panel = scores(Analysis(scene)).estimates.values()
    assert [each.ecm for each in variables["results"].values()] == pytest.approx([each.ecm for each in panel])


@pytest.mark.parametrize("indicators", [[1, 2], [[3]], [[1], [1, 2]], [[]], [["soil"]], None])
def test_bad_indicators_are_refused(indicators):
    with pytest.raises(bc.Problem, match="indicators must be"):
        bc.fit(X, LABELS, "naive-bayes", indicators=indicators)
