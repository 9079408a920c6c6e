import math

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import stats

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import true_estimate
from bayescanvas.core.cache import clear_caches
from bayescanvas.core.problems import Problem
from bayescanvas.methods import registry
from bayescanvas.methods.base import Settings
from bayescanvas.plot.description import Lines
from bayescanvas.scene import edits
from bayescanvas.scene.model import Studies
from bayescanvas.studies.registry import STUDIES
from bayescanvas.studies.sampling import learning_curves as learning
from bayescanvas.studies.sampling.bandwidth import SquaredError, bandwidth_errors
from bayescanvas.studies.sampling.repeats import class_sizes
from bayescanvas.studies.sampling.resamples import resample_ecms, resample_fits
from bayescanvas.theory.components import coin
from bayescanvas.theory.populations import Populations
from bayescanvas.views.canvas import canvas_frame
from tests.engine.views.line_scenes import learning_curves, normal, scene_of

PHI = stats.norm.cdf


@pytest.fixture
def fits(monkeypatch):
    clear_caches()
    calls, fit = [], registry.fit
    monkeypatch.setattr(registry, "fit", lambda *arguments: calls.append(1) or fit(*arguments))
    return calls


@pytest.fixture
def few_sizes(monkeypatch):
    monkeypatch.setattr(learning, "SAMPLES", {4: 2, 20: 10, 4000: 3})


def faint_lines(chart):
    return [mark for mark in chart.marks if isinstance(mark, Lines) and mark.opacity < 0.5]


def test_each_resample_has_the_true_ecm_of_its_own_cut():
    scene = scene_of(normal(0), normal(2), n=40, add=["resamples"])
    refits, cuts = resample_fits(Analysis(scene)), []
    for index in range(20):
        sample = refits.model(index).training
        assert (sample.counts == scene.points.counts(2)).all()
        cuts.append(sum(sample.x[sample.labels == label].mean() for label in (0, 1)) / 2)
    spread, cuts = resample_ecms(Analysis(scene)), np.array(cuts)
    assert len(set(cuts)) == 20
    assert spread.ecms == pytest.approx((PHI(-cuts) + PHI(cuts - 2)) / 2, abs=1e-4)
    assert spread.floor == pytest.approx(0.158655, abs=1e-5)
    assert [line.xy[0, 0] for line in faint_lines(canvas_frame(scene, (600, 400)).chart)] == pytest.approx(
        cuts
    )


def test_the_bootstrap_is_judged_on_the_rows_that_it_missed():
    analysis = Analysis(scene_of(normal(0), normal(1), n=60, method=Settings("knn", k=1), known=False))
    spread, (x, labels) = resample_ecms(analysis), (analysis.training.x[:, 0], analysis.training.labels)
    assert spread.floor is None
    for index, ecm in enumerate(spread.ecms):
        bag = resample_fits(analysis).model(index).training
        wrong = bag.labels[np.abs(x[:, None] - bag.x[:, 0]).argmin(axis=1)] != labels
        missed = ~np.isin(x, bag.x)
        assert ecm == pytest.approx(
            sum((labels == c).mean() * wrong[missed & (labels == c)].mean() for c in (0, 1))
        )


def test_the_seed_fixes_the_resamples():
    scene = scene_of(normal(0), normal(2))
    first = resample_ecms(Analysis(scene)).ecms
    clear_caches()
    assert (resample_ecms(Analysis(scene)).ecms == first).all()
    assert (resample_ecms(Analysis(replace(scene, seed=1))).ecms != first).any()


@pytest.mark.parametrize("known", [True, False])
def test_costs_and_priors_refit_no_resample(fits, known):
    scene = scene_of(normal((0, 0)), normal((2, 1)), n=50, known=known)
    before, count = resample_ecms(Analysis(scene)), len(fits)
    after = resample_ecms(Analysis(edits.set_priors(edits.set_cost(scene, 0, 1, 5), [0.7, 0.3])))
    assert len(fits) == count >= 20
    assert after.mean > before.mean


def test_a_draft_fits_no_resample_but_keeps_those_already_traced(fits):
    scene = scene_of(normal((0, 0)), normal((2, 1)), n=50, add=["resamples"])
    assert not faint_lines(canvas_frame(scene, (600, 400), draft=True).chart)
    assert len(fits) == 1
    assert len(faint_lines(canvas_frame(scene, (600, 400)).chart)) == 20
    assert len(faint_lines(canvas_frame(scene, (600, 400), draft=True).chart)) == 20


def test_only_a_growing_k_and_a_right_model_reach_the_floor(few_sizes, fits):
    studies = Studies(learners=("lda", "qda", "knn", "knn-growing"))
    scene = scene_of(normal(0), normal(1, 3), method=Settings("knn", k=1), studies=studies)
    curves = learning_curves(Analysis(scene))
    x = np.linspace(-30, 30, 6001)
    first, second = stats.norm.pdf(x) / 2, stats.norm.pdf(x, 1, 3) / 2
    assert curves.floor == pytest.approx(np.trapezoid(np.minimum(first, second), x), abs=1e-4)
    # Cover and Hart's limit for one neighbour.
    assert curves.means["knn"][-1] == pytest.approx(
        np.trapezoid(2 * first * second / (first + second), x), abs=0.01
    )
    excess = {name: means[-1] - curves.floor for name, means in curves.means.items()}
    assert 0 <= excess["qda"] < 0.001 < excess["knn-growing"] < 0.01 < 0.05 < excess["lda"]
    count = len(fits)
    learning_curves(Analysis(edits.set_method(edits.set_cost(scene, 0, 1, 3), name="rda", alpha=0.2)))
    assert len(fits) == count


def test_a_size_too_small_for_a_method_is_left_out(few_sizes):
    scene = scene_of(normal((0, 0)), normal((2, 1)), studies=Studies(learners=("qda",)))
    assert np.isnan(learning_curves(Analysis(scene)).means["qda"]).tolist() == [True, False, False]


@pytest.mark.parametrize("width", [0.05, 0.4, 3.0])
def test_ise_of_normals_is_the_closed_form(width):
    x = np.random.default_rng(0).normal(1, 2, 40)
    own = stats.norm.pdf(x[:, None] - x, scale=width * math.sqrt(2)).mean()
    cross = stats.norm.pdf(x, 1, math.hypot(2, width)).mean()
    found = SquaredError(x[:, None], (normal(1, 2),)).at(np.array([width]))
    assert found == pytest.approx(own - 2 * cross + 1 / (4 * math.sqrt(math.pi)))


@pytest.mark.parametrize("kind", ["normal", "t", "uniform", "lognormal"])
@pytest.mark.parametrize("width", [0.3, 1.5])
def test_ise_of_any_mixture_in_the_plane_matches_a_grid(kind, width):
    populations = Populations(((normal((0, 0), (1, 1.5), kind=kind), normal((2, 1), 0.7, weight=0.5)),))
    x, widths = (
        populations.sample(30, np.ones(1), np.random.default_rng(0))[0],
        np.array([width, 1.3 * width]),
    )
    side = np.linspace(-12, 12, 801)
    across, up = (stats.norm.pdf(side[:, None], x[:, axis], widths[axis]) for axis in (0, 1))
    grid = np.stack(np.meshgrid(side, side, indexing="ij"), axis=-1).reshape(-1, 2)
    gap = (across @ up.T).ravel() / len(x) - np.exp(populations.log_densities(grid)[:, 0])
    assert SquaredError(x, populations.mixtures[0]).at(widths) == pytest.approx(gap @ gap * 0.03**2, rel=0.02)


def test_the_bandwidth_study_has_kdes_true_ecm_and_refits_for_no_cost(fits):
    scene = scene_of(normal(0), normal(2, 2), n=80, method=Settings("lda", standardize=True))
    errors, count = bandwidth_errors(Analysis(scene)), len(fits)
    dearer = bandwidth_errors(Analysis(edits.set_cost(scene, 1, 0, 4)))
    assert len(fits) == count
    assert (dearer.ise == errors.ise).all()
    assert errors.bandwidths[0] < errors.least_ise < errors.bandwidths[-1]
    best = Analysis(scene).with_method(name="kde", bandwidth=errors.least_ecm)
    assert errors.floor <= errors.ecm.min() == pytest.approx(true_estimate(best).ecm, abs=2e-4)
    x = np.linspace(-20, 20, 4001)[:, None]
    gaps = np.exp(best.model.log_densities(x)) - np.exp(best.populations.log_densities(x))
    assert errors.ise[errors.ecm.argmin()] == pytest.approx((gaps**2).sum() * 0.01 / 2)


@pytest.mark.parametrize(
    ("scene", "study", "words"),
    [
        (scene_of(normal(0), normal(2), n=30, known=False), "learning", "known populations"),
        (scene_of(normal(0), normal(2), n=30, known=False), "bandwidth", "known populations"),
        (scene_of(normal(0), normal(2), n=6000), "bandwidth", "up to 5000"),
        (scene_of(coin(0.3, 3), coin(0.7, 3)), "bandwidth", "no density"),
        (scene_of(normal(0), normal(2), sample_size=2), "resamples", "too small"),
    ],
)
def test_a_study_that_cannot_run_says_why(scene, study, words):
    with pytest.raises(Problem, match=words):
        STUDIES["sampling"].figure(replace(scene, studies=Studies(sampling=study)))


def test_class_sizes_add_up_and_follow_the_priors():
    assert class_sizes(10, (1 / 3, 1 / 3, 1 / 3)) == (4, 3, 3)
    assert class_sizes(20, (0.02, 0.0, 0.98)) == (0, 0, 20)
