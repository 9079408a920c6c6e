import math

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import stats

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import LineAnalysis, errors_of
from bayescanvas.analysis.scores import apparent_estimate, bayes_estimate, scores, true_estimate
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import Settings
from bayescanvas.plot.description import Area, CalloutGroup, Dots, Lines
from bayescanvas.plot.greyscale import ClassCurve, GreyScheme
from bayescanvas.plot.layout.ticks import ticks_for
from bayescanvas.scene import edits
from bayescanvas.scene.edits.populations import coin_scene
from bayescanvas.scene.model import Cuts, View
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.cut.computation import cut_costs, move_cut
from bayescanvas.studies.registry import STUDIES
from bayescanvas.theory.components import coin
from bayescanvas.theory.line_densities import KernelMixture, LineMixture
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.line.cuts import shown_cuts
from tests.engine.views.line_scenes import normal, scene_of

PHI = stats.norm.cdf
RARE_AND_DEAR = {"priors": (0.02, 0.98), "costs": ((0, 40), (1, 0))}


def chart_of(scene):
    return canvas_frame(scene, (800, 500)).chart


def marks(chart, kind):
    return [mark for mark in chart.marks if isinstance(mark, kind)]


def shaded_areas(chart):
    """By the shoelace formula. Errors are shaded more strongly than anything else."""
    polygons = [mark.xy for mark in marks(chart, Area) if mark.opacity > 0.5]
    return [abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 for x, y in (xy.T for xy in polygons)]


def class_curves(scene, dash="solid"):
    colours = [entry.colour for entry in scene.classes]
    return [mark.xy for mark in marks(chart_of(scene), Lines) if mark.colour in colours and mark.dash == dash]


def known_errors(scene):
    line = LineAnalysis(Analysis(scene))
    return errors_of(line.shown[1], line.known, line.analysis.bayes_rule)


def lognormal_like(mean, deviation, sigma):
    raw = stats.lognorm(sigma)
    return stats.lognorm(sigma, mean - deviation * raw.mean() / raw.std(), deviation / raw.std())


@pytest.mark.parametrize(
    ("fields", "reference", "sign"),
    [
        ({}, stats.norm(1, 2), 1),
        ({"kind": "t", "df": 5}, stats.t(5, 1, 2 * math.sqrt(3 / 5)), 1),
        ({"kind": "uniform"}, stats.uniform(1 - math.sqrt(12), 2 * math.sqrt(12)), 1),
        ({"kind": "lognormal", "skew": 0.7}, lognormal_like(1, 2, 0.7), 1),
        ({"kind": "lognormal", "skew": -0.7}, lognormal_like(-1, 2, 0.7), -1),
    ],
)
def test_distribution_functions_match_scipy(fields, reference, sign):
    x = np.linspace(-9, 9, 37)
    expected = reference.cdf(x) if sign > 0 else reference.sf(-x)
    assert LineMixture((normal(1, 2, **fields),)).cdf(x) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(("count", "tolerance"), [(300, 1e-12), (20_000, 2e-5)])
@pytest.mark.parametrize("width", [0.02, 0.5])
def test_kernels_match_the_plain_sums(count, tolerance, width):
    points, x = np.random.default_rng(0).normal(size=count), np.linspace(6, -6, 101)
    kernels, each = KernelMixture.on(points, width), stats.norm(points, width)
    assert kernels.cdf(x) == pytest.approx(each.cdf(x[:, None]).mean(axis=1), abs=tolerance)
    assert np.exp(kernels.log_density(x)) == pytest.approx(
        each.pdf(x[:, None]).mean(axis=1), abs=5 * tolerance
    )


@pytest.mark.parametrize(
    ("scene", "cuts", "ecm"),
    [
        (scene_of(normal(0), normal(2)), [1], 0.158655),
        (scene_of(normal(0), normal(2), **RARE_AND_DEAR), [0.898530], 0.280200),
        (scene_of(normal(0), normal(0, 10)), [-2.156777, 2.156777], 0.100892),
        (scene_of(coin(0.3, 1), coin(0.7, 1)), [0.5], 0.3),
        (
            scene_of(coin(0.3, 4), coin(0.7, 4)),
            [2.5],
            (stats.binom.sf(2, 4, 0.3) + stats.binom.cdf(2, 4, 0.7)) / 2,
        ),
    ],
)
def test_bayes_cuts_and_their_cost(scene, cuts, ecm):
    assert shown_cuts(chart_of(scene)).at == pytest.approx(cuts, abs=1e-6)
    assert known_errors(scene).ecm == pytest.approx(ecm, abs=1e-6)


@pytest.mark.parametrize("method", ["lda", "qda", "knn", "kde", "linear-regression", "nearest-mean"])
def test_areas_add_up_to_the_true_ecm(method):
    classes = (
        (normal(0, kind="t"), normal(5, 0.01)),
        normal(2, kind="lognormal"),
        normal(4, 2, kind="uniform"),
    )
    scene = scene_of(*classes, n=90, method=method, costs=((0, 1, 4), (2, 0, 1), (1, 3, 0)))
    assert known_errors(scene).ecm == pytest.approx(true_estimate(Analysis(scene)).ecm, abs=2e-4)


def test_a_fitted_cut_on_a_count_gives_its_bar_to_the_class_that_gets_it():
    for labels in ([0, 0, 1, 1], [1, 1, 0, 0]):
        scene = replace(scene_of(coin(0.2, 4), coin(0.6, 4)), points=Rows([[0], [1], [3], [4]], labels))
        assert known_errors(scene).ecm == pytest.approx(true_estimate(Analysis(scene)).ecm, abs=1e-12)


def error_labels(chart):
    return {each.text for group in marks(chart, CalloutGroup) for each in group.callouts}


def test_the_shaded_polygons_have_the_areas_that_their_labels_give():
    wide = View(x=(-8, 10))
    chart = chart_of(scene_of(normal(0), normal(2), view=wide, cuts=Cuts((1.5,), (0, 1))))
    assert shaded_areas(chart) == pytest.approx([PHI(-1.5), PHI(-0.5)], abs=1e-4)
    assert error_labels(chart) == {"P(classified as B | A) = 0.0668", "P(classified as A | B) = 0.309"}
    chart = chart_of(scene_of(normal(0), normal(2), view=wide, add=["weighted"], **RARE_AND_DEAR))
    assert sum(shaded_areas(chart)) == pytest.approx(0.280200, abs=1e-4)


def test_values_are_of_the_whole_line_whatever_is_in_view():
    chart = chart_of(scene_of(normal(0), normal(0, 10), view=View(x=(2.0, 2.3))))
    assert "P(classified as B | A) = 0.031" in error_labels(chart)
    assert "Errors (Bayes, known densities): ECM 0.101" in [key.text for key in chart.legend]


def test_a_far_cut_is_found_when_the_view_reaches_it():
    scene = scene_of(normal(0), normal(0.1), costs=((0, 100), (1, 0)), view=View(x=(-100, 100)))
    assert shown_cuts(chart_of(scene)).at == pytest.approx([0.05 + 10 * math.log(100)])


@pytest.mark.parametrize("method", ["qda", "kde"])
def test_weighted_curves_cross_at_the_cuts(method):
    scene = scene_of(normal(0), normal(1, 2), n=200, method=method, known=False, add=["weighted"])
    scene = edits.set_cost(edits.set_priors(scene, [0.3, 0.7]), 0, 1, 3)
    (x, first), (_, second) = (curve.T for curve in class_curves(scene))
    crossings = x[np.flatnonzero(np.diff(first > second))]
    cuts = [cut for cut in shown_cuts(chart_of(scene)).at if x[0] < cut < x[-1]]
    assert len(cuts) >= 2
    assert crossings == pytest.approx(cuts, abs=0.03)


def test_the_signed_area_is_h():
    scene = scene_of(normal(0), normal(2), add=["signed"], **RARE_AND_DEAR)
    x, h = next(mark for mark in marks(chart_of(scene), Lines) if mark.dash == "dash-dot").xy.T
    assert h == pytest.approx(0.98 * stats.norm.pdf(x, 2) - 0.8 * stats.norm.pdf(x))


def test_bumps_add_up_to_the_density():
    scene = scene_of(
        normal(0), normal(3), n=12, method=Settings("kde", bandwidth=0.4), known=False, add=["parts"]
    )
    bumps, _, density, _ = class_curves(scene)
    each = bumps.reshape(scene.points.counts(2)[0], -1, 2)[:, :-1]
    total = sum(np.interp(density[:, 0], *bump.T, left=0, right=0) for bump in each)
    assert total == pytest.approx(density[:, 1], abs=0.003)


def test_regression_shows_its_lines_and_masks_the_middle_class():
    scene = scene_of(normal(-4), normal(0), normal(4), method="linear-regression", add=["parts"])
    x, labels = np.array([-5.0, -3, -1, 1, 3, 5]), np.repeat([0, 1, 2], 2)
    scene = replace(scene, points=Rows(x[:, None], labels))
    for label, curve in enumerate(class_curves(scene)):
        at, value = curve[~np.isnan(curve[:, 1])].T
        assert value == pytest.approx(np.polyval(np.polyfit(x, labels == label, 1), at))
    assert "B (no region in view)" in [key.text for key in chart_of(scene).legend]


def test_fishers_axis_has_the_marginal_densities_and_ldas_true_cost():
    scene = scene_of(normal((0, 0, 0)), normal((1, 2, 0), (1, 2, 3)), n=200, view=View("fisher-line"))
    analysis = Analysis(scene)
    scores_of_b = analysis.plane.project(analysis.training.x[analysis.training.labels == 1])
    x, density = class_curves(scene)[1].T
    assert density == pytest.approx(stats.norm.pdf(x, scores_of_b.mean()))
    true = true_estimate(analysis)
    assert known_errors(scene).ecm == pytest.approx(true.ecm, abs=4 * true.standard_error)
    assert not canvas_frame(scene, (800, 500)).notes
    assert "this one score" in str(canvas_frame(edits.set_method(scene, name="qda"), (800, 500)).notes[0])


def test_a_method_with_no_densities_shows_posteriors_and_says_so():
    scene = scene_of(normal(0), normal(2), n=60, method="knn", known=False)
    frame = canvas_frame(scene, (800, 500))
    assert frame.chart.y.label == "Posterior probability"
    assert sum(curve[:, 1] for curve in class_curves(scene)) == pytest.approx(1)
    assert not frame.notes
    weighted = canvas_frame(edits.set_layer(scene, "weighted", True), (800, 500))
    assert "estimates no densities" in str(weighted.notes[0])
    assert not shaded_areas(frame.chart)


def test_the_rug_is_below_the_baseline_and_thinned():
    chart = chart_of(scene_of(normal(0), normal(2), n=100_000))
    ticks = np.vstack([dots.xy for dots in marks(chart, Dots) if dots.marker == "tick"])
    assert 1000 < len(ticks) < 5000
    assert ((chart.y.range[0] < ticks[:, 1]) & (ticks[:, 1] < 0)).all()


def test_rings_mark_the_points_that_the_shown_rule_gets_wrong():
    scene = scene_of(normal(0), normal(2), n=80, add=["misclassified"], cuts=Cuts((0.2,), (0, 1)))
    rings = np.concatenate([dots.xy[:, 0] for dots in marks(chart_of(scene), Dots) if dots.hollow])
    x = scene.points.values[:, 0]
    assert sorted(rings) == sorted(x[(x > 0.2) != scene.points.labels])


def test_the_curve_against_the_cut_is_the_closed_form():
    scene = scene_of(normal(0), normal(2), cuts=Cuts((2.0,), (0, 1)), **RARE_AND_DEAR)
    costs = cut_costs(Analysis(scene), (-3, 5))
    mistakes = np.array([0.8 * PHI(-costs.at), 0.98 * PHI(costs.at - 2)])
    assert costs.mistakes == pytest.approx(mistakes)
    assert costs.ecm == pytest.approx(mistakes.sum(axis=0))
    assert costs.best == pytest.approx((0.898530, 0.280200), abs=1e-6)
    assert costs.present == pytest.approx((2, scores(Analysis(scene)).manual.ecm), abs=1e-4)
    assert not costs.optimal


def test_one_of_several_cuts_moves_as_far_as_its_neighbours():
    scene = scene_of(normal(0), normal(2), normal(4), cuts=Cuts((0.0, 3.5), (0, 1, 2)))
    costs = cut_costs(Analysis(scene), (-3, 7), 1)
    assert (costs.at[0], costs.at[-1], costs.best[0]) == pytest.approx((0, 7, 3))
    assert costs.best[1] > costs.floor == pytest.approx(bayes_estimate(Analysis(scene)).ecm, abs=1e-4)
    assert costs.optimum.at == pytest.approx((1, 3))
    assert move_cut(scene, scene.cuts, 1, -2).cuts.at == (0, 0)


def test_without_populations_the_cut_is_priced_on_fitted_densities_or_rows():
    scene = scene_of(normal(0), normal(2), n=60, known=False)
    fitted = cut_costs(Analysis(scene), (-3, 5))
    assert (fitted.basis, fitted.optimal) == ("fitted", True)
    analysis = Analysis(edits.set_method(scene, name="nearest-mean"))
    on_rows, x = cut_costs(analysis, (-3, 5)), scene.points.values[:, 0]
    assert on_rows.basis == "rows"
    assert on_rows.present[1] == pytest.approx(apparent_estimate(analysis).ecm)
    assert on_rows.best[1] == pytest.approx(min(((x > cut) != scene.points.labels).mean() for cut in x))


def test_a_rule_with_no_cut_says_so():
    with pytest.raises(Problem, match="no cut"):
        cut_costs(Analysis(scene_of(normal(0), normal(2), priors=(1, 0))), (-3, 5))


@pytest.mark.parametrize("tosses", [1, 2, 5, 30])
def test_a_count_of_heads_has_whole_ticks(tosses):
    ticks = ticks_for(canvas_frame(coin_scene(0.7, tosses), (800, 500)).chart.x, 10).values
    assert len(ticks) >= 2
    assert all(tick.is_integer() for tick in ticks)


@pytest.mark.parametrize("method", ["nearest-mean", "mahalanobis"])
def test_a_naive_rule_shows_its_distances(method):
    scene = scene_of(normal(0), normal(2, 3), n=40, method=method, known=False)
    assert "istance" in chart_of(scene).y.label
    for label, curve in enumerate(class_curves(scene)):
        own = scene.points.values[scene.points.labels == label, 0]
        unit = own.std(ddof=1) if method == "mahalanobis" else 1
        assert curve[:, 1] == pytest.approx(abs(curve[:, 0] - own.mean()) / unit)
    assert label == 1


def test_no_tint_lies_under_the_signed_curve():
    scene = replace(scene_of(normal(0), normal(2)), layers=frozenset({"signed"}))
    assert len(chart_of(edits.set_layer(scene, "regions", True)).marks) == len(chart_of(scene).marks)


def test_in_print_curves_keep_the_dashes_of_their_keys_and_carry_their_classes_markers():
    scene = scene_of(normal(0), normal(2), n=40, method="qda")
    grey = GreyScheme([chart_of(scene)]).apply(chart_of(scene))
    dashes = {key.text: key.dash for key in grey.legend}
    assert (dashes["Known densities"], dashes["Fitted densities"]) == ("dashed", "solid")
    assert [curve.dash for curve in marks(grey, ClassCurve)] == ["dashed", "dashed", "solid", "solid"]
    on_curves = [dots for dots in marks(grey, Dots) if len(dots.xy) == 1]
    assert [dots.marker for dots in on_curves] == [entry.marker for entry in scene.classes] * 2
    tops = np.concatenate([dots.xy for dots in on_curves[:2]])
    np.testing.assert_allclose(tops, [(0, (2 * np.pi) ** -0.5), (2, (2 * np.pi) ** -0.5)], atol=0.02)


def test_in_print_a_curve_that_is_no_bell_has_markers_all_along():
    chart = chart_of(scene_of(normal(0), normal(2), n=40, method="logistic", known=False))
    on_curves = [dots.marker for dots in marks(GreyScheme([chart]).apply(chart), Dots) if len(dots.xy) == 5]
    assert on_curves == [key.marker for key in chart.legend[:2]]


def test_the_cut_figure_names_its_main_curve():
    (chart,) = STUDIES["cut"].figure(scene_of(normal(0), normal(2))).cells
    assert (chart.legend[0].text, chart.legend[0].dash) == ("ECM", "solid")
