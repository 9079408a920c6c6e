"""The raster of labels, against the rule asked pixel by pixel."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy import ndimage
from scipy.spatial import cKDTree

from bayescanvas.core import progress
from bayescanvas.methods.registry import METHODS
from bayescanvas.regions import evaluator as evaluator_module
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.theory.decision import Rule, unit_costs
from bayescanvas.theory.populations import Populations
from tests.benchmarks.workload import blobs
from tests.engine.regions.scenes import (
    GRID,
    PLANE,
    SMALL_GRID,
    UNEQUAL,
    Formula,
    even_rule,
    exact_labels,
    fitted,
)

FAST_PATHS = [("lda", {}), ("qda", {}), ("knn", {"k": 15}), ("knn", {"k": 2}), ("kde", {})]
TINY_BANDWIDTHS = [("kde", {"bandwidth": 0.02}), ("kde", {"bandwidth": 1e-4})]


def assert_agrees(model, rule, grid=GRID, plane=PLANE, count=20_000):
    labels = RegionSolver(model, plane, grid).labels(rule)
    assert labels.shape == (grid.height, grid.width)
    assert labels.dtype == np.uint8
    rows, columns = np.random.default_rng(0).integers(labels.shape, size=(count, 2)).T
    exact = rule.decide(model.evidence(plane.embed(np.column_stack([grid.xs[columns], grid.ys[rows]]))))
    least = 0.995 if model.settings.name in ("knn", "tree", "forest") else 0.999
    assert np.mean(labels[rows, columns] == exact) >= least
    return labels


@pytest.mark.parametrize("name", METHODS)
def test_every_method_agrees_with_its_rule(name):
    model = fitted(*blobs(300, 1), name)
    for rule in even_rule(), UNEQUAL:
        assert_agrees(model, rule)


@pytest.mark.parametrize(("name", "settings"), FAST_PATHS + TINY_BANDWIDTHS)
@pytest.mark.parametrize("zoom", [1e-6, 0.01, 30, 1e5])
def test_far_in_and_far_out(name, settings, zoom):
    model, rule = fitted(*blobs(300, 2), name, **settings), even_rule()
    ends = np.array([[0.0, 0.0], [10.0, 8.0]]) if name != "qda" else np.array([[5.0, 0.0], [5.0, 8.0]])
    for _ in range(4):
        line = np.linspace(*ends, 200)
        along = rule.decide(model.evidence(line))
        ends = line[np.flatnonzero(along[1:] != along[:-1])[0] :][:2]
    x, y = ends[0]
    grid = Grid((x - 5 / zoom, x + 5 / zoom), (y - 4 / zoom, y + 4 / zoom), 1000, 800)
    assert np.ptp(assert_agrees(model, rule, grid, count=10_000)) > 0


@pytest.mark.parametrize(("name", "settings"), FAST_PATHS + TINY_BANDWIDTHS)
def test_many_points(name, settings):
    assert_agrees(fitted(*blobs(10_000, 3), name, **settings), UNEQUAL, count=5000)


@pytest.mark.parametrize(("name", "settings"), FAST_PATHS)
def test_far_from_the_data(name, settings):
    model = fitted(*blobs(300, 4), name, **settings)
    free_mistakes = Rule.of(np.ones(3), np.array([[0.0, 0.0, 0.0], [1.0, 0.0, 1.0], [1.0, 1.0, 0.0]]))
    for rule in even_rule(), free_mistakes:
        assert_agrees(model, rule, Grid((1000, 1500), (-3000, 3000), 1000, 800), count=5000)


@pytest.mark.parametrize(("name", "settings"), FAST_PATHS)
def test_odd_units(name, settings):
    x, labels = blobs(300, 5)
    model = fitted(x * [1e-6, 1e9] + [0, 1e15], labels, name, **settings)
    assert_agrees(model, even_rule(), Grid((0, 1e-5), (1e15, 1e15 + 8e9), 1000, 800))


@pytest.mark.parametrize(("name", "settings"), FAST_PATHS)
@pytest.mark.parametrize("n", [300, 6000])
def test_slanted_slices_of_more_features(name, settings, n):
    random = np.random.default_rng(6)
    x, labels = blobs(n, 6)
    x = np.column_stack([x, random.normal(labels[:, None], [1, 30], (n, 2)), np.full(n, 7.0)])
    directions = np.array([[1, 0.3, 0.1, 2, 0], [0.5, 1, -0.1, 0, 0.2]])
    plane = Plane(np.array([-2.0, -1, 1, 5, 7]), directions, np.linalg.pinv(directions))
    assert np.ptp(assert_agrees(fitted(x, labels, name, **settings), UNEQUAL, GRID, plane, 5000)) > 0


@pytest.mark.parametrize("k", [1, 4, 299, 300])
@pytest.mark.parametrize("decimals", [0, 1])
def test_neighbours_that_tie(k, decimals):
    x, labels = blobs(300, 7)
    assert_agrees(fitted(x.round(decimals), labels, "knn", k=k, standardize=False), even_rule(), count=5000)


@pytest.mark.parametrize("n", [30, 300, 3000])
@pytest.mark.parametrize("bandwidth", [0.1, 0.4])
def test_kernels_on_points_that_classes_share(n, bandwidth):
    x, labels = blobs(n, 7)
    assert_agrees(fitted(x.round(), labels, "kde", bandwidth=bandwidth, standardize=False), even_rule())


def test_faint_kernels_decide_beside_a_shared_point():
    model = fitted([[3, 3], [3, 3], [4, 5]], [0, 1, 1], "kde", bandwidth=0.3, standardize=False)
    assert_agrees(model, Rule.of(np.array([1.0, 2.0]), unit_costs(2)), SMALL_GRID)


@pytest.mark.parametrize("n", [150, 3000])
def test_kernels_far_wider_than_the_data(n):
    model = fitted(*blobs(n, 7), "kde", bandwidth=300.0, standardize=False)
    rule = Rule.of(np.array([1.0, 1.03, 0.98]), unit_costs(3))
    assert np.ptp(assert_agrees(model, rule, Grid((-3000, 3000), (-3000, 3000), 250, 200))) > 0


def test_with_nothing_at_stake_the_tie_key_draws_the_regions():
    rule = Rule.of(np.ones(3), np.zeros((3, 3)))
    assert np.ptp(assert_agrees(fitted(*blobs(30, 7), "nearest-mean"), rule)) > 0


@pytest.mark.parametrize("x", [[[1, 1], [1, 1]], [[1, 1], [5, 1]]])
def test_one_neighbour_with_constant_features(x):
    assert_agrees(fitted(x, [0, 1], "knn", k=1), even_rule(2), SMALL_GRID)


def test_a_tie_between_classes_without_votes_goes_to_the_nearer():
    model = fitted(*blobs(300, 8), "knn", k=3)
    rule = Rule.of(np.ones(3), unit_costs(3), (False, True, True))
    assert set(np.unique(assert_agrees(model, rule))) == {1, 2}


@pytest.mark.parametrize(("name", "settings"), FAST_PATHS)
def test_many_classes_of_which_one_is_empty(name, settings):
    x, _ = blobs(600, 9)
    priors = np.append(np.ones(12), 0)
    rule = Rule.of(priors, unit_costs(13), tuple(priors > 0))
    assert_agrees(fitted(x, np.arange(600) % 12, name, 13, **settings), rule, count=5000)


@pytest.mark.parametrize("n", [300, 10_000])
def test_no_island_of_one_neighbour_is_lost(n):
    x, classes = blobs(n, 10)
    drawn = RegionSolver(fitted(x, classes, "knn", k=1, standardize=False), PLANE, GRID).labels(even_rule())
    exact = classes[cKDTree(x).query(GRID.centres())[1]].reshape(drawn.shape)
    for label in range(3):
        islands, count = ndimage.label(exact == label, np.ones((3, 3)))
        assert np.count_nonzero(np.unique(islands[drawn == label])) == count


@pytest.mark.parametrize("slope", [0.0, 0.02, 0.7, 40.0])
@pytest.mark.parametrize("second_side", [0, 2])
def test_a_sliver_is_found_without_a_seed(slope, second_side):
    def across(x, y):
        return (y - 4.07 - slope * (x - 5.03)) / np.hypot(1, slope)

    source = Formula(
        lambda x, y: 0,
        lambda x, y: 1 - (across(x, y) / 0.006) ** 2,
        lambda x, y: second_side * across(x, y) - 1e-9,
    )
    exact = exact_labels(source, even_rule(), GRID)
    assert (exact == 1).sum() > 700
    assert np.array_equal(RegionSolver(source, PLANE, GRID).labels(even_rule()), exact)


def test_a_seed_reveals_a_patch_that_nothing_else_hints_at():
    source = Formula(lambda x, y: 0, lambda x, y: np.where(np.hypot(x - 3.13, y - 2.01) < 0.03, 1, -np.inf))

    class Patch(Populations):
        evidence, centres = source.evidence, np.array([[3.13, 2.01], [1e30, 0]])

    labels = RegionSolver(Patch(()), PLANE, GRID).labels(even_rule(2))
    assert labels.any()
    assert np.array_equal(labels, exact_labels(source, even_rule(2), GRID))


def test_pixels_on_a_boundary_go_to_the_earlier_class():
    model = fitted([[0, 2], [2, 0]], [0, 1], "nearest-mean")
    labels = RegionSolver(model, PLANE, Grid((0, 3), (0, 3), 50, 50)).labels(even_rule(2))
    assert np.array_equal(labels, np.triu(np.ones((50, 50)), 1))


@pytest.mark.parametrize("name", ["qda", "knn", "kde", "tree"])
@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 7), (17, 33), (129, 2)])
def test_small_grids(name, size):
    model, grid = fitted(*blobs(60, 11), name), Grid(GRID.x, GRID.y, *size)
    surface = RegionSolver(model, PLANE, grid)
    labels = surface.labels(even_rule())
    assert np.mean(labels == exact_labels(model, even_rule(), grid)) > 0.99
    assert [bool(rings) for rings in surface.outlines(even_rule(), labels).polygons] == [
        (labels == label).any() for label in range(3)
    ]


@pytest.mark.parametrize("room", [3000, 1 << 22])
def test_kept_evidence_serves_other_rules_and_threads(room, monkeypatch):
    monkeypatch.setattr(evaluator_module, "_MAX_NUMBERS", room)
    model = fitted(*blobs(300, 12), "knn", k=8)
    rules = [Rule.of(np.array([prior, 1, 1]), unit_costs(3)) for prior in np.geomspace(0.1, 10, 8)]
    shared = RegionSolver(model, PLANE, SMALL_GRID)
    with ThreadPoolExecutor(3) as pool:
        for rule, labels in zip(rules, pool.map(shared.labels, rules), strict=True):
            assert np.array_equal(labels, RegionSolver(model, PLANE, SMALL_GRID).labels(rule))


@pytest.mark.parametrize("name", ["knn", "kde"])
@pytest.mark.parametrize("reports", [0, 3, 8])
def test_a_cancelled_frame_leaves_the_surface_sound(name, reports):
    model = fitted(*blobs(300, 13), name)
    surface, allowed = RegionSolver(model, PLANE, SMALL_GRID), iter(range(reports))

    def watcher(share):
        if next(allowed, None) is None:
            raise progress.Cancelled

    with pytest.raises(progress.Cancelled), progress.report_progress(watcher):
        surface.labels(UNEQUAL)
    assert np.array_equal(surface.labels(UNEQUAL), RegionSolver(model, PLANE, SMALL_GRID).labels(UNEQUAL))


@pytest.mark.parametrize(("name", "settings"), FAST_PATHS)
def test_posteriors_lie_on_the_coarser_grid(name, settings):
    model, coarser = fitted(*blobs(3000, 14), name, **settings), SMALL_GRID.coarser(4)
    exact = UNEQUAL.posteriors(model.evidence(coarser.centres())).reshape(coarser.height, coarser.width, 3)
    np.testing.assert_allclose(RegionSolver(model, PLANE, SMALL_GRID).posteriors(UNEQUAL), exact, atol=0.01)
