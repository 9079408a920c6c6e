import json

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.stats import norm

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import scores
from bayescanvas.cli.main import run
from bayescanvas.core.cache import clear_caches
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Area
from bayescanvas.scene import edits
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.registry import STUDIES
from bayescanvas.studies.tuning import computation as tuning
from bayescanvas.studies.tuning.computation import iter_tuning_curve, tuning_curve
from tests.engine.studies.examples import binormal, rows, sampled
from tests.files import write_scene


def curve_of(scene):
    return tuning_curve(Analysis(scene))


@pytest.mark.parametrize("method", ["rda", "knn", "kde", "tree"])
def test_each_point_is_the_score_of_the_scene_with_that_value(method):
    scene = edits.set_cost(sampled((25, 15, 20), method=method, test=rows((9, 9, 9), seed=5)), 1, 0, 4)
    curve = curve_of(edits.set_prior(scene, 2, 0.5))
    for index in (0, len(curve.values) // 2, -1):
        at = edits.set_method(edits.set_prior(scene, 2, 0.5), **{curve.parameter.name: curve.values[index]})
        alone = scores(Analysis(at)).estimates
        for key, other in (("apparent", "apparent"), ("left_out", curve.headline), ("test", "test")):
            assert curve.ecm(key)[index] == alone[other].ecm


def test_the_curve_of_odd_k_is_that_of_scikit_learn():
    from sklearn.neighbors import KNeighborsClassifier

    scene = edits.set_method(sampled(method="knn"), standardize=False)
    curve, (x, y) = curve_of(scene), (scene.points.values, scene.points.labels)
    for k in (1, 3, 9):
        neighbours = KNeighborsClassifier(k).fit(x, y).kneighbors(return_distance=False)
        wrong = (y[neighbours].mean(axis=1) > 0.5) != y
        assert curve.ecm("left_out")[curve.values.index(k)] == pytest.approx(wrong.mean())


def test_best_follows_the_costs_and_never_the_test_set():
    scene = sampled((40, 40), method="knn")
    plain, costly = curve_of(scene), curve_of(edits.set_cost_ratio(scene, 10))
    assert plain.best != costly.best
    for curve in (plain, costly):
        assert curve.ecm("left_out")[curve.values.index(curve.best)] == pytest.approx(
            min(curve.ecm("left_out"))
        )
    assert {curve_of(replace(scene, test=rows((9, 9), seed=seed))).best for seed in range(3)} == {plain.best}


@pytest.mark.parametrize(
    ("method", "end"), [("rda", 0), ("tree", 0), ("knn", -1), ("kde", -1), ("logistic", -1)]
)
def test_a_tie_goes_to_the_simplest_model(method, end):
    curve = curve_of(binormal(10, method, distance=200))
    flawless = [value for value, ecm in zip(curve.values, curve.ecm("left_out"), strict=True) if ecm == 0]
    assert len(flawless) > 1
    assert curve.best == flawless[end]


def test_the_true_curve_meets_the_closed_form_and_stays_above_the_floor():
    scene = binormal(method="rda")
    curve, x = curve_of(scene), scene.points.values.reshape(2, -1, 2)
    means = x.mean(axis=1)
    weights = np.linalg.solve(np.cov(x[0].T) + np.cov(x[1].T), means[1] - means[0])
    cut, spread = weights @ means.mean(axis=0), np.linalg.norm(weights)
    of_lda = (norm.sf(cut / spread) + norm.cdf((cut - 2 * weights[0]) / spread)) / 2
    assert curve.ecm("true")[0] == pytest.approx(of_lda, abs=5e-4)
    assert curve.bayes == pytest.approx(norm.cdf(-1), abs=5e-4)
    assert min(curve.ecm("true")) >= curve.bayes


@pytest.mark.parametrize("method", ["rda", "kde"])
def test_value_costs_and_priors_refit_nothing_and_the_shared_caches_are_left_alone(fits, method):
    scene = binormal(8, method)
    before = curve_of(scene)
    assert stages.fitted.cache_info().currsize == stages.at_nodes.cache_info().currsize == 0
    fits.clear()
    changed = edits.set_prior(
        edits.set_cost_ratio(edits.set_method(scene, alpha=0.1, bandwidth=3.0), 4), 0, 0.2
    )
    after = curve_of(changed)
    assert not fits
    assert after.ecm("true") != before.ecm("true")


def test_past_its_memory_a_curve_is_refitted_and_still_right(fits, monkeypatch):
    scene = sampled(method="rda")
    costly = edits.set_cost_ratio(scene, 3)
    expected = curve_of(costly).ecm("left_out")
    clear_caches()
    monkeypatch.setattr(tuning, "_CACHE_BYTES", 10 * (2 * 50 * 2 * 8))
    curve_of(scene)
    fits.clear()
    assert curve_of(costly).ecm("left_out") == expected
    assert len(fits) == 101 - 10
    curve_of(edits.set_method(costly, alpha=0.2))
    assert len(fits) == 101 - 10


def test_drafts_name_no_best_until_the_left_out_curve_is_whole(fits, monkeypatch):
    monkeypatch.setattr(tuning, "_SECONDS_BETWEEN_DRAFTS", 0)
    *drafts, finished = iter_tuning_curve(Analysis(binormal(6, "knn")))
    assert {draft.best for draft in drafts} == {None, finished.best}
    assert all(None not in draft.ecm("left_out") for draft in drafts if draft.best)


def test_a_value_at_which_a_class_cannot_be_fitted_is_a_gap(tmp_path, capsys):
    scene = edits.set_method(sampled((20, 2), method="rda"), alpha=1.0)
    write_scene(tmp_path / "few.bayes", scene)
    assert run(["tune", str(tmp_path / "few.bayes"), "--json"]) == 0
    printed = capsys.readouterr()
    report = json.loads(printed.out)
    assert report["values"] == [step / 100 for step in range(101)]
    assert [ecm is None for ecm in report["ecm"]["leave_one_out"]] == [False] * 100 + [True]
    assert "“B”" in printed.err
    assert run(["tune", str(tmp_path / "few.bayes")]) == 0
    assert f"Best: alpha = {report['best']:g}" in capsys.readouterr().out
    band = next(mark for mark in STUDIES["tuning"].figure(scene).cells[0].marks if isinstance(mark, Area))
    assert band.xy[:, 0].max() == 0.99


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        (sampled(), "LDA has no setting to tune. These have one: RDA, k-NN, KDE"),
        (replace(sampled(method="knn"), points=Rows()), "at least two classes"),
        (sampled((1, 1), method="rda"), "row"),
    ],
)
def test_what_cannot_be_tuned_says_why(scene, words):
    with pytest.raises(Problem, match=words):
        curve_of(scene)


def test_the_test_curves_minimum_is_marked_apart_from_the_best():
    scene = edits.set_method(replace(binormal(40), holdout=0.5), name="knn")
    curve = curve_of(scene)
    least, value = min(zip(curve.ecm("test"), curve.values, strict=True))
    *_, best, test = STUDIES["tuning"].figure(scene).cells[0].legend
    assert test.text == f"Test minimum: {value} (ECM {least:.3f})"
    assert (best.marker, test.marker) == ("star", "circle")
