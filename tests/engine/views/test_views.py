import itertools

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import linalg

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.automatic import set_slice_value, slice_ranges
from bayescanvas.analysis.scores import left_out_estimate
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Dots, Label, Lines, RegionFill
from bayescanvas.scene import edits
from bayescanvas.scene.rows import Rows
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.flattening import flatten_to_view
from bayescanvas.views.pairs import pair_at, pairs_figure
from tests.engine.studies.examples import rows, sampled

COUNTS = (30, 18, 41)


def scatters(points):
    groups = [points.values[points.labels == label] for label in np.unique(points.labels)]
    within = sum((len(group) - 1) * np.cov(group.T) for group in groups)
    return (len(points) - 1) * np.cov(points.values.T) - within, within / (len(points) - len(groups))


def assert_equal_but_for_signs(found, expected):
    np.testing.assert_allclose(found * np.sign((found * expected).sum(axis=0)), expected, atol=1e-6)


def with_values(scene, values):
    return replace(
        scene, features=tuple(map(str, range(values.shape[1]))), points=Rows(values, scene.points.labels)
    )


def test_fishers_plane_solves_the_generalised_eigenproblem():
    scene = sampled((*COUNTS, 12), 5, kind="fisher")
    plane = Analysis(scene).plane
    assert_equal_but_for_signs(plane.weights, linalg.eigh(*scatters(scene.points))[1][:, :-3:-1])
    np.testing.assert_allclose(plane.directions @ plane.weights, np.eye(2), atol=1e-12)
    np.testing.assert_allclose(plane.origin, scene.points.values.mean(axis=0))


def test_two_classes_have_fishers_axis_and_the_widest_direction_uncorrelated_with_it():
    scene = sampled((30, 18), 4, kind="fisher")
    between, pooled = scatters(scene.points)
    plane, line = Analysis(scene).plane, Analysis(edits.set_view(scene, kind="fisher-line")).plane
    assert_equal_but_for_signs(line.weights, linalg.eigh(between, pooled)[1][:, -1:])
    np.testing.assert_allclose(plane.weights[:, :1], line.weights)
    np.testing.assert_allclose(plane.weights.T @ pooled @ plane.weights, np.eye(2), atol=1e-12)
    scale = scene.points.values.std(axis=0, ddof=1)
    remaining = (pooled - line.directions.T @ line.directions) / np.outer(scale, scale)
    axes, variances, _ = linalg.svd(remaining)
    assert_equal_but_for_signs((plane.directions[1:] / scale).T, axes[:, :1] * np.sqrt(variances[0]))


@pytest.mark.parametrize(("counts", "kind"), [(COUNTS, "fisher"), (COUNTS[:2], "fisher-line")])
def test_lda_decides_on_fishers_view_as_it_does_at_the_points(counts, kind):
    analysis = Analysis(edits.set_cost(sampled(counts, 6, kind=kind), 0, 1, 5))
    x, plane = analysis.training.x, analysis.plane
    full, shown = (analysis.model.evidence(at) for at in (x, plane.embed(plane.project(x))))
    np.testing.assert_allclose(analysis.rule.posteriors(shown), analysis.rule.posteriors(full), atol=1e-9)
    flat = Analysis(flatten_to_view(analysis.scene))
    assert (flat.rule.decide(flat.model.evidence(flat.training.x)) == analysis.rule.decide(full)).all()


def test_fishers_plane_heeds_neither_units_nor_redundant_features():
    scene = sampled(COUNTS, 3, kind="fisher")
    x = scene.points.values
    awkward = np.column_stack([x * [1e-6, 1, 1e9] + [0, 1e6, 0], np.full(len(x), 0.1), x[:, 0] - x[:, 2]])
    assert_equal_but_for_signs(
        Analysis(with_values(scene, awkward)).plane.project(awkward), Analysis(scene).plane.project(x)
    )


@pytest.mark.parametrize("standardize", [False, True])
def test_the_principal_plane_is_that_of_the_svd(standardize):
    scene = edits.set_method(sampled(COUNTS, 5, kind="principal"), standardize=standardize)
    x, plane = scene.points.values, Analysis(scene).plane
    scale = x.std(axis=0, ddof=1) if standardize else 1
    left, values, right = linalg.svd((x - x.mean(axis=0)) / scale, full_matrices=False)
    assert_equal_but_for_signs(plane.project(x), left[:, :2] * values[:2])
    nearest = left[:, :2] * values[:2] @ right[:2] * scale + x.mean(axis=0)
    np.testing.assert_allclose(plane.embed(plane.project(x)), nearest, atol=1e-9)


@pytest.mark.parametrize(
    ("counts", "kind"), [((1, 1), "principal"), ((9, 0), "fisher"), ((1, 1, 1), "fisher")]
)
def test_too_few_points_define_no_plane(counts, kind):
    with pytest.raises(Problem, match="needs"):
        _ = Analysis(sampled(counts, 3, kind=kind)).plane


def test_a_slice_holds_features_at_their_means_until_one_is_moved():
    scene = edits.set_view(sampled(COUNTS, 4, kind="slice"), axes=(3, 1))
    x, guide = scene.points.values, slice_ranges(scene)
    np.testing.assert_allclose(guide.ranges, np.column_stack([x.min(axis=0), x.max(axis=0)]))
    place = Analysis(set_slice_value(scene, guide, 2, 7)).plane.embed(np.array([[5.0, 6.0]]))
    np.testing.assert_allclose(place, [[x[:, 0].mean(), 6, 7, 5]])


@pytest.mark.parametrize(("kind", "kept"), [("slice", 1), ("principal", 0), ("fisher-line", 0)])
def test_flattening_leaves_every_point_where_it_was_drawn(kind, kept):
    scene = edits.set_view(sampled(COUNTS, 4, kind=kind, test=rows((3, 3, 3), 4, seed=1)), axes=(2, 0))
    plane, painted = Analysis(scene).plane, Rows([[1.0, np.nan, 2.0, np.nan]], [1])
    flat = flatten_to_view(replace(scene, points=scene.points.joined(painted)))
    assert flat.view.paintable
    assert len(flat.points) == len(scene.points) + kept
    np.testing.assert_allclose(flat.points.values[: len(scene.points)], plane.project(scene.points.values))
    np.testing.assert_allclose(flat.test.values, plane.project(scene.test.values))


@pytest.mark.parametrize("count", [1, 2, 3, 6, 64])
def test_the_cells_open_every_pair_of_the_features_shown_once(count):
    opened = [axes for cell in range(-2, 40) if (axes := pair_at(count, cell))]
    assert sorted(opened) == list(itertools.combinations(range(min(count, 6)), 2))


def test_a_panel_has_the_ecm_of_the_view_that_it_opens(fits):
    scene = edits.set_cost(sampled(COUNTS, 4, "qda", "pairs", holdout=0.2), 0, 1, 2)
    scene = replace(scene, points=scene.points.joined(Rows([[9.0, 9.0, np.nan, np.nan]] * 3, [0, 1, 1])))
    figure = pairs_figure(Analysis(scene), (300, 300), draft=False)
    pairs_figure(Analysis(edits.set_prior(scene, 0, 0.9)), (300, 300), draft=True)
    assert len(fits) == 6
    assert stages.sample.cache_info().currsize == stages.fitted.cache_info().currsize == 0
    for cell, chart in enumerate(figure.cells):
        if axes := pair_at(4, cell):
            ecm = left_out_estimate(Analysis(edits.set_view(scene, kind="features", axes=axes))).ecm
            assert chart.title == f"Left-out ECM {ecm:.3f}"


def test_the_grid_names_the_classes_and_says_what_it_leaves_out():
    figure = pairs_figure(Analysis(sampled((9, 2), 8, "qda", "pairs")), (300, 300), draft=False)
    charts = [chart for chart in figure.cells if chart]
    assert "First 6 of 8 features" in [chart.title for chart in charts]
    words = [mark.text for chart in charts for mark in chart.marks if isinstance(mark, Label)]
    assert sorted(words) == ["A", "B"] + ["Cannot be fitted"] * 15


@pytest.mark.parametrize(("count", "order"), [(40, [Lines, Dots]), (4000, [Dots, Lines])])
def test_a_crowd_of_points_does_not_hide_the_boundary(count, order):
    marks = canvas_frame(sampled((count, count), 2), (200, 150)).chart.marks
    assert [kind for kind, _ in itertools.groupby(marks, type)] == [RegionFill, *order]
