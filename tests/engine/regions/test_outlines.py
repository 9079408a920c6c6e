"""Boundary curves and polygons, against shapes that are known exactly."""

import numpy as np
import pytest

from bayescanvas.regions.contours import level_curves
from bayescanvas.regions.plane import Grid
from bayescanvas.regions.solver import RegionSolver
from tests.benchmarks.workload import blobs
from tests.engine.regions.scenes import PLANE, SMALL_GRID, Formula, even_rule, fitted

PIXEL = 0.04


def outlines_of(source, count, grid=SMALL_GRID):
    surface, rule = RegionSolver(source, PLANE, grid), even_rule(count)
    return surface.outlines(rule, surface.labels(rule))


def area(ring):
    return (ring[:-1, 0] * ring[1:, 1] - ring[1:, 0] * ring[:-1, 1]).sum() / 2


def length(curves):
    return np.nansum(np.hypot(*np.diff(curves, axis=0).T))


def winding(rings, points):
    """How many times the rings go anticlockwise round each point."""
    turns = np.zeros(len(points))
    for ring in rings:
        spokes = (ring @ [1, 1j])[:, None] - points @ [1, 1j]
        turns += np.angle(spokes[1:] / spokes[:-1]).sum(axis=0)
    return np.rint(turns / (2 * np.pi))


def test_a_circle_is_round_closed_and_a_hole_in_its_surroundings():
    outlines = outlines_of(Formula(lambda x, y: 9 - (x - 5) ** 2 - (y - 4) ** 2, lambda x, y: 0), 2)
    curve = outlines.boundary
    assert np.array_equal(curve[0], curve[-1])
    assert len(curve) < 150
    for points in curve, (curve[1:] + curve[:-1]) / 2:
        assert np.abs(np.hypot(*(points - [5, 4]).T) - 3).max() < 0.06 * PIXEL
    assert [area(ring) for ring in outlines.polygons[0]] == pytest.approx([9 * np.pi], rel=1e-3)
    assert sorted(map(area, outlines.polygons[1])) == pytest.approx([-9 * np.pi, 80], rel=1e-3)


@pytest.mark.parametrize("slope", [0.0, 0.013, 0.31, -0.6])
def test_a_line_is_one_segment_from_edge_to_edge(slope):
    curve = outlines_of(Formula(lambda x, y: y - 4.01 - slope * (x - 5), lambda x, y: 0), 2).boundary
    ends = [[0, 4.01 - 5 * slope], [10, 4.01 + 5 * slope]]
    np.testing.assert_allclose(curve[np.argsort(curve[:, 0])], ends, atol=0.05 * PIXEL)


def test_three_regions_meet_at_their_true_corner():
    source = Formula(lambda x, y: 0, lambda x, y: x - 5.013, lambda x, y: y - 3.991)
    outlines = outlines_of(source, 3)
    assert length(outlines.boundary) == pytest.approx(5.013 + 3.991 + 4.009 * np.sqrt(2), abs=0.2 * PIXEL)
    assert (np.hypot(*(outlines.boundary - [5.013, 3.991]).T) < 0.1 * PIXEL).sum() == 3


def test_a_slanted_sliver_stays_in_one_piece():
    source = Formula(lambda x, y: 0, lambda x, y: 1 - ((y - x + 1.003) / 0.012) ** 2)
    (ring,) = outlines_of(source, 2).polygons[1]
    assert area(ring) == pytest.approx(8 * 0.024, rel=0.03)


def test_one_class_everywhere_has_no_boundary():
    outlines = outlines_of(Formula(lambda x, y: 0, lambda x, y: 1), 2)
    assert outlines.boundary.shape == (0, 2)
    assert [[area(ring) for ring in rings] for rings in outlines.polygons] == [[], [pytest.approx(80)]]


@pytest.mark.parametrize(("name", "n"), [("knn", 300), ("knn", 5000), ("forest", 100), ("kde", 300)])
def test_polygons_tile_the_view_and_hold_their_own_pixels(name, n):
    surface, rule = RegionSolver(fitted(*blobs(n, 1), name, k=1), PLANE, SMALL_GRID), even_rule()
    labels = surface.labels(rule)
    outlines = surface.outlines(rule, labels)
    rings = [ring for rings in outlines.polygons for ring in rings]
    assert all(np.array_equal(ring[0], ring[-1]) for ring in rings)
    assert sum(map(area, rings)) == pytest.approx(80)
    assert sum(map(length, rings)) == pytest.approx(2 * length(outlines.boundary) + 36, rel=0.01)
    pixels = np.arange(0, labels.size, 101)
    for label, own in enumerate(outlines.polygons):
        inside = winding(own, SMALL_GRID.centres()[pixels] + 1e-7)
        assert np.mean(inside == (labels.ravel()[pixels] == label)) > 0.99


def test_level_curves_of_a_cone_are_circles():
    grid = Grid((-4, 4), (-3, 3), 160, 120)
    curves = level_curves(-np.hypot(*grid.centres().T).reshape(120, 160), grid, [-1, -2, 5])
    assert np.isnan(curves[:, 0]).sum() == 1
    assert length(curves) == pytest.approx(6 * np.pi, rel=1e-3)


def test_level_curves_reach_the_edge():
    grid = Grid((0, 4), (0, 4), 8, 8)
    curve = level_curves(grid.centres().sum(axis=1).reshape(8, 8), grid, [3.1])
    np.testing.assert_allclose(sorted(curve[[0, -1]].tolist()), [[0, 3.1], [3.1, 0]], atol=1e-12)


def test_level_curves_close_round_a_support():
    grid = Grid((-2, 2), (-2, 2), 80, 80)
    values = np.where(np.abs(grid.centres()).max(axis=1) < 1, 0.0, -np.inf).reshape(80, 80)
    assert length(level_curves(values, grid, [-1])) == pytest.approx(8, rel=0.02)
    assert level_curves(np.full((80, 80), -np.inf), grid, [-1]).shape == (0, 2)
