"""The quick picture that is shown during a drag, against the rule itself."""

import numpy as np
import pytest
from scipy.spatial import cKDTree

from bayescanvas.figures.canvas import DRAFT_COARSENESS
from bayescanvas.regions.surface import surface_of
from tests.benchmarks.workload import blobs
from tests.engine.regions.scenes import GRID, PLANE, UNEQUAL, exact_labels, fitted

DRAFT_GRID = GRID.coarser(DRAFT_COARSENESS)


@pytest.mark.parametrize(
    ("name", "settings"),
    [("qda", {}), ("kde", {}), ("kde", {"bandwidth": 0.02}), ("knn", {"k": 15}), ("knn", {"k": 1})],
)
def test_a_draft_misses_only_specks(name, settings):
    model = fitted(*blobs(300, 2), name, **settings)
    labels = surface_of(model, PLANE, DRAFT_GRID, draft=True).labels(UNEQUAL)
    assert np.mean(labels == exact_labels(model, UNEQUAL, DRAFT_GRID)) >= 0.995


@pytest.mark.parametrize("name", ["lda", "qda", "kde"])
def test_a_drafts_boundary_lies_within_a_pixel_of_the_true_one(name):
    model = fitted(*blobs(300, 2), name)
    surface = surface_of(model, PLANE, DRAFT_GRID, draft=True)
    vertices = surface.outlines(UNEQUAL, surface.labels(UNEQUAL)).boundary
    exact = surface_of(model, PLANE, GRID).labels(UNEQUAL)
    across, up = np.argwhere(exact[:, 1:] != exact[:, :-1]), np.argwhere(exact[1:] != exact[:-1])
    edges = np.vstack([across + np.array([0, 0.5]), up + np.array([0.5, 0])])[:, ::-1]
    distances, _ = cKDTree(edges).query(GRID.places(vertices[~np.isnan(vertices[:, 0])]))
    assert np.percentile(distances, 99) <= 1
