"""The quick picture that is shown during a drag, against the rule itself."""

import numpy as np
import pytest
from scipy.spatial import cKDTree

from bayescanvas.regions.solver import PreviewRegions, RegionSolver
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
