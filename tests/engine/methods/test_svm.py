"""The support vector machine, against scikit-learn used directly."""

import json
import pickle
from itertools import combinations

import numpy as np
import pytest
from scipy.special import expit
from sklearn.calibration import CalibratedClassifierCV
from sklearn.model_selection import PredefinedSplit
from sklearn.svm import SVC

import bayescanvas as bc
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.extra_fits import settings_for_method
from bayescanvas.cli.main import run
from bayescanvas.methods import svm
from bayescanvas.methods.base import Settings
from bayescanvas.plot.description import MUTED, Dots
from bayescanvas.scene import edits
from bayescanvas.views.canvas import canvas_frame
from tests.engine.methods.samples import blobs, classes, cloud, decide, fitted, table
from tests.engine.slide_scenes import clouds
from tests.files import write_scene

pytestmark = pytest.mark.filterwarnings("error")

QUERIES = cloud(40, 1, seed=9)
SETTINGS = [{"kernel": "linear", "C": 0.5}, {"kernel": "rbf", "C": 3, "gamma": 0.8}, {}]


def standardised(x, training):
    return (x - training.x.mean(axis=0)) / training.x.std(axis=0, ddof=1)


def calibrated_odds(training, pair, settings):
    """The odds of the pair's first class at the queries, with the folds that the manual describes."""
    rows = np.argsort(training.x[:, 0])
    rows = rows[np.isin(training.labels[rows], pair)]
    z, labels = standardised(training.x[rows], training), training.labels[rows]
    folds = [np.sum(labels[:row] == label) % 5 for row, label in enumerate(labels)]
    machine = SVC(**{"gamma": "auto", **settings})
    model = CalibratedClassifierCV(machine, cv=PredefinedSplit(folds), ensemble=False).fit(z, labels)
    return np.divide(*model.predict_proba(standardised(QUERIES, training)).T)


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("counts", [(40, 23), (40, 23, 31)])
def test_posteriors_are_scikit_learns_calibrated_pairs(counts, settings):
    training = blobs(counts)
    inverse = np.ones((len(counts), len(QUERIES)))
    for first, second in combinations(range(len(counts)), 2):
        odds = calibrated_odds(training, (first, second), settings)
        inverse[first] += 1 / odds
        inverse[second] += odds
    actual = bc.fit(training.x, training.labels, "svm", **settings).predict_proba(QUERIES)
    # Each solver stops within 0.001 of the optimum.
    np.testing.assert_allclose(actual, (1 / inverse / (1 / inverse).sum(axis=0)).T, atol=2e-3)


@pytest.mark.parametrize("settings", SETTINGS)
def test_the_support_vectors_are_scikit_learns(settings):
    training = blobs()
    expected = SVC(**{"gamma": "auto", **settings}).fit(standardised(training.x, training), training.labels)
    assert sorted(fitted(training, "svm", **settings).support_rows) == sorted(expected.support_)


def two_normals(counts):
    """Their log likelihood ratio is 2x."""
    labels = np.repeat([0, 1], counts)
    return np.random.default_rng(0).normal(2.0 * labels - 1), labels


@pytest.mark.parametrize(
    ("options", "cut"),
    [({}, 0), ({"costs": {(0, 1): 5}}, np.log(5) / 2), ({"priors": {0: 0.2, 1: 0.8}}, -np.log(4) / 2)],
)
def test_costs_and_priors_move_the_cut_as_they_move_the_bayes_rule(options, cut):
    model = bc.fit(*two_normals((900, 400)), "svm", kernel="linear", **{"priors": "equal", **options})
    assert model.predict([cut - 0.15, cut + 0.15]).tolist() == [0, 1]


def test_a_subsample_is_announced_and_keeps_the_odds_of_a_rare_class(monkeypatch):
    monkeypatch.setattr(svm, "_MAX_ROWS", 400)
    model = bc.fit(*two_normals((20_000, 200)), "svm", kernel="linear", priors="equal")
    assert model.notes == ["The SVM is fitted to 446 of the 20200 rows."]
    np.testing.assert_allclose(model.predict_proba([-1, 0, 1])[:, 1], expit([-2, 0, 2]), atol=0.05)


def test_a_fit_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(svm, "_MAX_ITERATIONS", 3)
    assert [str(note) for note in fitted(blobs(), "svm").notes] == [
        "The SVM stopped before it converged. Lower C."
    ]


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_few_points_keep_their_own_side(kernel, count):
    training = classes(0.2 * cloud(count), 0.2 * cloud(count, seed=1) + 3)
    assert decide(fitted(training, "svm", kernel=kernel), training.x) == training.labels.tolist()


def test_calibration_never_swaps_the_sides():
    # Each held-out row's neighbours are of the other class, so its scores point the wrong way.
    training = table(np.arange(30), np.arange(30) % 2)
    log = fitted(training, "svm", gamma=100, C=100).apparent().evidence.log
    np.testing.assert_allclose(log[:, 0], log[:, 1], atol=1e-6)


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_it_pickles(kernel):
    model = fitted(blobs(), "svm", kernel=kernel)
    copy = pickle.loads(pickle.dumps(model))
    np.testing.assert_array_equal(copy.evidence(QUERIES).log, model.evidence(QUERIES).log)


def test_studies_fit_the_chosen_kernel():
    settings = Settings("lda", kernel="linear", C=2, gamma=3)
    assert settings_for_method(settings, "svm") == Settings("svm", standardize=False, kernel="linear", C=2)


@pytest.mark.parametrize("kind", ["features", "line"])
def test_the_canvas_rings_the_support_vectors(kind):
    scene = edits.set_view(edits.set_method(clouds(), name="svm"), kind=kind)
    analysis, chart = Analysis(scene), canvas_frame(scene, (120, 90)).chart
    places = analysis.plane.project(analysis.training.x[analysis.model.support_rows])
    rings = [mark.xy for mark in chart.marks if isinstance(mark, Dots) and mark.colour == MUTED]
    assert sorted(np.vstack(rings)[:, 0]) == pytest.approx(sorted(places[:, 0]))
    assert f"Support vectors: {len(places)}" in [entry.text for entry in chart.legend]


@pytest.mark.parametrize("kind", ["features", "line"])
def test_where_rings_mark_the_mistakes_nothing_else_is_ringed(kind):
    scene = edits.set_view(edits.set_method(clouds(), name="svm"), kind=kind)
    scene = edits.set_layer(scene, "misclassified", True)
    analysis, chart = Analysis(scene), canvas_frame(scene, (120, 90)).chart
    outlines = [mark for mark in chart.marks if isinstance(mark, Dots) and mark.hollow]
    assert {mark.marker for mark in outlines if mark.colour == MUTED} == {"diamond"}
    assert [entry.marker for entry in chart.legend if entry.hollow] == ["diamond", "circle"]
    diamonds = sum(len(mark.xy) for mark in outlines if mark.marker == "diamond")
    assert diamonds == len(analysis.model.support_rows)


def test_rings_that_were_switched_off_stay_off_when_a_setting_changes():
    scene = edits.set_layer(edits.set_method(clouds(), name="svm"), "support-vectors", False)
    assert edits.set_method(scene, name="svm", C=2).layers == clouds().layers


def test_the_command_line_takes_its_settings(tmp_path, capsys):
    scene, path = clouds(), tmp_path / "scene.bayes"
    write_scene(path, scene)
    options = ["--method", "svm", "--kernel", "Linear", "--C", "0.1", "--gamma", "2", "--json"]
    assert run(["evaluate", str(path), *options]) == 0
    output, training = capsys.readouterr(), Analysis(scene).training
    expected = bc.fit(training.x, training.labels, "svm", kernel="linear", C=0.1).assess("apparent")
    assert json.loads(output.out)["estimates"]["apparent"]["confusion"] == expected.confusion.tolist()
    assert "--gamma has no effect on svm --kernel linear." in output.err
