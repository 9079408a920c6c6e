import numpy as np
import pytest
from msgspec.structs import replace
from scipy import integrate, spatial, stats

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import nodes_for, true_estimate
from bayescanvas.assessment import truth
from bayescanvas.methods.registry import METHODS
from bayescanvas.regions.intervals import intervals
from bayescanvas.scene import edits
from bayescanvas.scene.edits.populations import coin_scene, draw_sample
from bayescanvas.scene.model import Cuts, Drawing
from bayescanvas.scene.rows import Rows
from tests.engine.known_populations import floor, known, own_cost, part, random_scene, tolerance


@pytest.mark.parametrize(
    ("scene", "cuts", "ecm"),
    [
        (known(part(0), part(2)), [1], 0.158655),
        (known(part(0), part(2), priors=[0.02, 0.98], costs=((0, 40), (1, 0))), [0.898530], 0.280200),
        (known(part(0), part(0, 100)), [-2.156777, 2.156777], 0.100892),
    ],
)
def test_textbook_values_on_a_line(scene, cuts, ecm):
    analysis = Analysis(scene)
    found = intervals(analysis.populations, analysis.plane, analysis.bayes_rule, (-9, 9))
    assert found.cuts == pytest.approx(cuts, abs=1e-6)
    assert floor(scene).ecm == pytest.approx(ecm, abs=1e-5)
    assert not floor(scene).approximate


def test_concentric_normals_give_a_circle():
    scene = known(part([0, 0]), part([0, 0], 4))
    analysis, ring = Analysis(scene), np.exp(1j * np.arange(7)).view(float).reshape(-1, 2)
    for radius, label in ((1.922702, 0), (1.922704, 1)):
        assert (analysis.bayes_rule.decide(analysis.populations.evidence(radius * ring)) == label).all()
    assert floor(scene).error == pytest.approx(0.263765, abs=2e-5)


@pytest.mark.parametrize(("tosses", "error"), [(1, 0.3), (2, 0.3), (5, stats.binom(5, 0.7).cdf(2))])
def test_a_loaded_coin_is_summed_exactly(tosses, error):
    assert floor(coin_scene(0.7, tosses)).error == pytest.approx(error, abs=1e-12)


@pytest.mark.parametrize("dimension", [1, 2])
@pytest.mark.parametrize("df", [2.05, 3])
def test_heavy_tails(dimension, df):
    shift = np.eye(dimension)[0]
    scene = known(part(-shift, 4, "t", df=df), part(shift, 4, "t", df=df))
    assert floor(scene).ecm == pytest.approx(stats.t(df).sf(1 / np.sqrt(4 * (df - 2) / df)), abs=5e-5)


def test_uniforms_cost_their_overlap_and_nothing_when_apart():
    assert floor(known(part(0, 1 / 3, "uniform"), part(1.5, 1 / 3, "uniform"))).ecm == pytest.approx(
        0.125, abs=5e-5
    )
    lens = 2 * np.arccos(0.5) - np.sqrt(3) / 2
    discs = [known(part([0, 0], 0.25, "uniform"), part([x, 0], 0.25, "uniform")) for x in (1, 2.01)]
    assert floor(discs[0]).ecm == pytest.approx(lens / np.pi / 2, abs=5e-5)
    assert floor(discs[1]).ecm == 0


def least_cost(scene, x):
    analysis = Analysis(scene)
    joint = np.exp(analysis.populations.log_densities(x)) * analysis.bayes_rule.priors
    return (joint @ np.array(scene.costs)).min(axis=1)


@pytest.mark.parametrize("seed", range(4))
def test_mixtures_of_every_kind_agree_with_quadrature_on_a_line(seed):
    scene, u = random_scene(seed, 1), np.linspace(-7, 7, 200_001)
    expected = integrate.simpson(least_cost(scene, np.sinh(u)[:, None]) * np.cosh(u), x=u)
    assert floor(scene).ecm == pytest.approx(expected, abs=tolerance(scene) / 2)


@pytest.mark.parametrize("seed", range(2))
def test_mixtures_of_every_kind_agree_with_quadrature_in_the_plane(seed):
    scene, u = random_scene(seed), np.linspace(-4, 4, 1001)
    values = least_cost(scene, np.stack(np.meshgrid(np.sinh(u), np.sinh(u)), -1).reshape(-1, 2))
    rows = integrate.trapezoid(values.reshape(len(u), -1) * np.outer(np.cosh(u), np.cosh(u)), u)
    assert floor(scene).ecm == pytest.approx(integrate.trapezoid(rows, u), abs=tolerance(scene))


def classes_in_a_row(size, dimension, first_prior):
    """The scene, and the closed form of its Bayes error: the upper envelope of lines in x."""
    means = 1.1 * np.roll(np.arange(size), -size // 2)
    priors = np.r_[first_prior, np.full(size - 1, (1 - first_prior) / (size - 1))]
    heights, right = np.log(priors) - means**2 / 2, 0
    for mean, height, prior in zip(means, heights, priors, strict=True):
        others = means != mean
        cuts = (height - heights[others]) / (means[others] - mean)
        low = cuts[means[others] < mean].max(initial=-np.inf)
        high = cuts[means[others] > mean].min(initial=np.inf)
        right += prior * max(stats.norm.cdf(high - mean) - stats.norm.cdf(low - mean), 0)
    direction = [1] if dimension == 1 else [0.6, 0.8]
    return known(*(part(mean * np.array(direction)) for mean in means), priors=priors.tolist()), 1 - right


@pytest.mark.parametrize(("size", "dimension"), [(10, 1), (10, 2), (40, 1), (40, 2)])
def test_the_floor_with_many_classes_and_skewed_priors(size, dimension):
    scene, expected = classes_in_a_row(size, dimension, 0.9)
    assert floor(scene).ecm == pytest.approx(expected, abs=tolerance(scene))


@pytest.mark.parametrize(("size", "dimension"), [(8, 1), (8, 2), (40, 2)])
def test_a_rule_that_cuts_through_the_dominant_class_is_in_tolerance(size, dimension):
    analysis = Analysis(classes_in_a_row(size, dimension, 0.97)[0])
    nodes, means = nodes_for(analysis, truth.FINE_NODES), analysis.populations.centres[:, 0]
    priors = analysis.bayes_rule.priors
    for low in means[0] + np.linspace(-1.5, 0, 6):
        inside = stats.norm.cdf(low + 1.5 - means) - stats.norm.cdf(low - means)
        expected = 1 - priors[0] * inside[0] - priors[1] * (1 - inside[1])
        found = nodes.cost_of(1 * (np.abs(nodes.x[:, 0] - low - 0.75) > 0.75), analysis.bayes_rule)
        assert found.ecm == pytest.approx(expected, abs=2e-4)
        assert found.approximate == (found.standard_error > 0)


def test_one_neighbour_on_a_line_agrees_with_its_intervals():
    scene = draw_sample(edits.set_method(known(part(0), part(1.5), sample_size=300), name="knn", k=1))
    order = np.argsort(scene.points.values[:, 0])
    x, labels = scene.points.values[order, 0], scene.points.labels[order]
    edges = np.r_[-np.inf, (x[1:] + x[:-1]) / 2, np.inf]
    expected = sum(np.diff(stats.norm.cdf(edges, 1.5 * true))[labels != true].sum() / 2 for true in (0, 1))
    assert true_estimate(Analysis(scene)).ecm == pytest.approx(expected, abs=1e-4)


def test_one_neighbour_in_the_plane_agrees_with_a_fine_grid():
    scene = draw_sample(edits.set_method(known(part([0, 0]), part([1.5, 0])), name="knn", k=1))
    xs, ys = np.linspace(-5.5, 7, 901), np.linspace(-5.5, 5.5, 901)
    centres = np.stack(np.meshgrid((xs[1:] + xs[:-1]) / 2, (ys[1:] + ys[:-1]) / 2), -1)
    labels = scene.points.labels[spatial.cKDTree(scene.points.values).query(centres)[1]]
    expected = sum(
        np.diff(stats.norm.cdf(ys)) @ (labels != true) @ np.diff(stats.norm.cdf(xs, 1.5 * true)) / 2
        for true in (0, 1)
    )
    assert true_estimate(Analysis(scene)).ecm == pytest.approx(expected, abs=2e-4)


@pytest.mark.parametrize("dimension", [3, 8])
def test_monte_carlo_is_within_its_standard_error(dimension):
    scene = known(part(np.zeros(dimension)), part(np.full(dimension, 2 / np.sqrt(dimension))))
    scene = edits.set_view(scene, kind="slice")
    found = [floor(replace(scene, seed=seed), 2**14) for seed in range(40)]
    scores = np.array([(each.ecm - stats.norm.cdf(-1)) / each.standard_error for each in found])
    assert all(each.approximate for each in found)
    assert np.abs(scores).max() < 4
    assert 0.6 < np.sqrt((scores**2).mean()) < 1.3
    assert floor(scene).ecm == pytest.approx(stats.norm.cdf(-1), abs=4 * floor(scene).standard_error)


def test_a_class_with_no_sample_still_counts():
    scene = known(part(0), part(2), part(50), points=Rows([[-1], [1], [1], [3]], [0, 0, 1, 1]))
    assert true_estimate(Analysis(scene)).ecm == pytest.approx((1 + 2 * stats.norm.cdf(-1)) / 3, abs=1e-5)


@pytest.mark.parametrize("name", METHODS)
def test_no_method_gets_under_the_floor(name):
    for seed, dimension in ((0, 1), (1, 2)):
        scene = draw_sample(edits.set_method(random_scene(seed, dimension), name=name, trees=5))
        found = true_estimate(Analysis(scene), truth.DRAFT_NODES)
        assert found.ecm >= floor(scene, truth.DRAFT_NODES).ecm - 1e-6


def test_a_rule_next_to_the_best_is_not_under_the_floor():
    scene = known(part(0), part(2))
    for shift in (1e-4, -1e-3, 1e-2):
        assert own_cost(replace(scene, cuts=Cuts((1 + shift,), (0, 1)))).ecm >= floor(scene).ecm - 1e-9


def in_units(scene, scale, offset):
    def moved(each):
        covariance = np.array(each.covariance) * np.outer(scale, scale)
        return part(np.array(each.mean) * scale + offset, covariance, each.kind, weight=each.weight)

    classes = tuple(replace(entry, population=tuple(map(moved, entry.population))) for entry in scene.classes)
    points = Rows(scene.points.values * scale + offset, scene.points.labels)
    return replace(scene, classes=classes, points=points)


@pytest.mark.parametrize("dimension", [1, 2])
def test_pan_zoom_and_units_leave_the_integrals_alone(dimension):
    scene = random_scene(5, dimension)
    needle = part([0.3] * dimension, 1e-8, weight=0.5)
    scene = edits.change_class(scene, 0, population=(*scene.classes[0].population, needle))
    scene = replace(draw_sample(scene), drawing=Drawing("blank"))

    def figures(scene):
        analysis, count = Analysis(scene), truth.CURVE_NODES
        return [floor(scene, count).ecm, true_estimate(analysis, count).ecm, own_cost(scene, count).ecm]

    expected = figures(scene)
    assert figures(edits.set_range(scene, (700.0, 700.1), (-1e6, 1e6))) == expected
    for scale, offset in (([1e-6, 1e9], 0), ([1e9, 1e-6], 0), ([1, 1], 1e9)):
        assert figures(in_units(scene, scale[:dimension], offset)) == pytest.approx(expected, abs=2e-5)


@pytest.mark.parametrize("dimension", [1, 2])
def test_a_component_far_narrower_than_the_others_is_not_missed(dimension):
    wide = np.zeros(dimension)
    scene = known((part(wide), part(wide + 0.7, 1e-12)), part(wide))
    assert floor(scene).ecm == pytest.approx(0.25, abs=1e-4)


@pytest.mark.parametrize(("size", "first_prior"), [(2, 0.5), (10, 0.9), (40, 0.9)])
def test_a_draft_is_marked_and_within_its_error(size, first_prior):
    scene, expected = classes_in_a_row(size, 2, first_prior)
    draft = floor(scene, truth.DRAFT_NODES)
    assert draft.approximate
    assert abs(draft.ecm - expected) < 3 * draft.standard_error < 0.02
