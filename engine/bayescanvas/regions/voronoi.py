"""Pixels along the true borders of 1-NN, whose regions can be too thin for any search to find."""

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.regions.fields import ProjectedPoints
from bayescanvas.regions.plane import Grid

# Three points this many box sizes away close every cell that shows, and own no pixel.
_FAR_CORNERS = 8 * np.array([[0.0, -1, 1], [1, -1, -1]])


def border_places(projected: ProjectedPoints, labels: Ints, grid: Grid) -> Floats:
    """m×2 columns and rows at which the Voronoi edges between unlike points cross the rows of pixels.

    Any run of pixels that ends within the picture ends at one of these. The points must lie on the plane.
    """
    import_locked("scipy.spatial")
    from scipy.spatial import Delaunay

    low, high = (
        np.minimum(projected.low, projected.points.min(axis=1)),
        np.maximum(projected.high, projected.points.max(axis=1)),
    )
    middle, size = (low + high)[:, None] / 2, (high - low).max() or 1.0
    points = np.hstack([(projected.points - middle) / size, _FAR_CORNERS])
    mesh = Delaunay(points.T)
    corners = (points[0] + 1j * points[1])[mesh.simplices.T]
    u, v = corners[1:] - corners[0]
    classes = np.append(labels, [-1, -1, -1])[mesh.simplices]
    # The neighbour opposite a corner shares the other two, and the edge between them joins the circumcentres.
    unlike = np.roll(classes, 1, axis=1) != np.roll(classes, 2, axis=1)
    triangle, corner = np.nonzero(unlike & (mesh.neighbors > np.arange(len(classes))[:, None]))
    with np.errstate(all="ignore"):
        centres = corners[0] + u * v * (u - v).conj() / (2j * (u.conj() * v).imag)
        places = np.linalg.pinv(projected.steps) @ (np.array([centres.real, centres.imag]) * size + middle)
        (x0, y0), (x1, y1) = places[:, triangle], places[:, mesh.neighbors[triangle, corner]]
        first = np.fmax(np.ceil(np.minimum(y0, y1)), 0)
        counts = np.fmax(np.minimum(np.maximum(y0, y1), grid.height - 1) // 1 - first + 1, 0).astype(int)
        edge = np.repeat(np.arange(len(counts)), counts)
        rows = np.arange(len(edge)) + (first - np.cumsum(counts) + counts)[edge]
        return np.array([x0[edge] + (rows - y0[edge]) * ((x1 - x0) / (y1 - y0))[edge], rows]).T
