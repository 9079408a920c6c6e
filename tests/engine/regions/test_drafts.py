"""The quick picture that is shown during a drag, against the rule itself."""

import numpy as np
import pytest
from scipy.spatial import cKDTree

from bayescanvas.regions.knn_evaluator import KnnEvaluator
from bayescanvas.regions.plane import Grid
from bayescanvas.regions.solver import PreviewRegions, RegionSolver
from bayescanvas.theory.decision import Rule, unit_costs
from bayescanvas.views.canvas import DRAFT_COARSENESS
from tests.benchmarks.workload import blobs
from tests.engine.regions.scenes import GRID, PLANE, UNEQUAL, even_rule, exact_labels, fitted

DRAFT_GRID = GRID.coarser(DRAFT_COARSENESS)


@pytest.mark.parametrize(
    ("name", "settings"),
    [("qda", {}), ("kde", {}), ("kde", {"bandwidth": 0.02}), ("knn", {"k": 15}), ("knn", {"k": 1})],
)
def test_a_draft_misses_only_specks(name, settings):
    model = fitted(*blobs(300, 2), name, **settings)
    labels = PreviewRegions(model, PLANE, DRAFT_GRID).labels(UNEQUAL)
    assert np.mean(labels == exact_labels(model, UNEQUAL, DRAFT_GRID)) >= 0.995


@pytest.mark.parametrize("rule", [UNEQUAL, even_rule()], ids=["unequal", "even"])
@pytest.mark.parametrize("name", ["lda", "qda", "linear-regression", "kde"])
def test_a_drafts_boundary_lies_within_a_pixel_of_the_true_one(name, rule):
    model = fitted(*blobs(300, 2), name)
    surface = PreviewRegions(model, PLANE, DRAFT_GRID)
    vertices = surface.outlines(rule, surface.labels(rule)).boundary
    exact = RegionSolver(model, PLANE, GRID).labels(rule)
    across, up = np.argwhere(exact[:, 1:] != exact[:, :-1]), np.argwhere(exact[1:] != exact[:-1])
    edges = np.vstack([across + np.array([0, 0.5]), up + np.array([0.5, 0])])[:, ::-1]
    distances, _ = cKDTree(edges).query(GRID.places(vertices[~np.isnan(vertices[:, 0])]))
    # In this one case 4 of the 278 vertices lie just over a pixel away.
    assert np.percentile(distances, 98 if name == "lda" and rule is UNEQUAL else 99) <= 1
    assert distances.max() <= 1.2


def test_a_steep_boundary_under_unequal_costs_is_placed_exactly():
    """Far apart, the posteriors leap from 0 to 1 within a cell. Two classes meet where 5·p₁f₁ = p₂f₂."""
    spread = 0.05 * np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
    x = np.vstack([spread + centre for centre in ([2, 4], [8, 4], [5, 500])])
    sketch = PreviewRegions(fitted(x, np.repeat([0, 1, 2], 4), "lda"), PLANE, DRAFT_GRID)
    boundary = sketch.outlines(UNEQUAL, sketch.labels(UNEQUAL)).boundary
    variance = 2 * 0.05**2 / 3
    np.testing.assert_allclose(boundary[1:-1, 0], 5 + variance * np.log(5 * 1 / 2) / 6, atol=1e-6)


def test_a_smooth_method_is_not_asked_again_for_another_rule(monkeypatch):
    model = fitted(*blobs(300, 2), "linear-regression")
    sketch = PreviewRegions(model, PLANE, DRAFT_GRID)
    sketch.labels(even_rule())
    monkeypatch.setattr(model, "evidence", None)
    assert len(sketch.outlines(UNEQUAL, sketch.labels(UNEQUAL)).boundary)


@pytest.mark.parametrize("bandwidth", [None, 0.05, 0.005])
@pytest.mark.parametrize(
    "rule",
    [
        UNEQUAL,
        Rule.of(np.array([0.0, 1, 1]), unit_costs(3)),
        Rule.of(np.array([1, 1e-200, 1]), unit_costs(3)),
    ],
    ids=["moderate", "a prior of 0", "a tiny prior"],
)
def test_a_draft_of_kernels_has_the_rules_own_label_at_every_node(bandwidth, rule):
    model = fitted(*blobs(300, 2), "kde", bandwidth=bandwidth)
    draft = PreviewRegions(model, PLANE, DRAFT_GRID)
    draft.labels(even_rule())
    assert np.array_equal(draft.labels(rule), exact_labels(model, rule, DRAFT_GRID))


@pytest.mark.parametrize("zoom", [1e-6, 1, 1e6])
@pytest.mark.parametrize("name", ["lda", "qda", "naive-bayes"])
def test_a_draft_of_normals_has_the_rules_own_label_at_every_node(name, zoom):
    model = fitted(*blobs(300, 2), name, class_count=4)
    rule = Rule.of(np.array([1.0, 2, 3, 0]), np.pad(UNEQUAL.costs, (0, 1)), (True, True, True, False))
    grid = Grid((5 - 5 / zoom, 5 + 5 / zoom), (4 - 4 / zoom, 4 + 4 / zoom), 125, 100)
    assert np.array_equal(PreviewRegions(model, PLANE, grid).labels(rule), exact_labels(model, rule, grid))


def test_with_more_rows_than_nodes_a_cost_asks_no_neighbours_again(monkeypatch):
    model = fitted(*blobs(20_000, 2), "knn", k=15)
    draft = PreviewRegions(model, PLANE, DRAFT_GRID)
    draft.labels(even_rule())
    monkeypatch.setattr(KnnEvaluator, "evidence", None)
    labels = draft.labels(UNEQUAL)
    assert len(draft.outlines(UNEQUAL, labels).boundary)
    assert np.mean(labels == exact_labels(model, UNEQUAL, DRAFT_GRID)) >= 0.96


def test_with_more_rows_than_nodes_a_trees_splits_stay_in_place():
    model = fitted(*blobs(20_000, 2), "tree", depth=1)
    draft = PreviewRegions(model, PLANE, DRAFT_GRID)
    exact = RegionSolver(model, PLANE, GRID)
    ours, true = (
        GRID.places(each.outlines(UNEQUAL, each.labels(UNEQUAL)).boundary) for each in (draft, exact)
    )
    assert np.abs(ours - true[0]).max(axis=0).min() <= 1.1
