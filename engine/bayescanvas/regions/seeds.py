"""Seed points at which to look for regions too small for the coarse grid to find."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.methods.base import Classifier, NeighbourModel
from bayescanvas.regions.evaluator import GridEvaluator, ProjectedPoints
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.theory.decision import EvidenceSource
from bayescanvas.theory.populations import Populations

ANY_CLASS = -1
_FEW_SEEDS = 3000
# With fewer pixels than this to a point, the blocks round the points cover the regions of 1-NN.
_PIXELS_PER_POINT = 40
# Three points this many box sizes away close every cell that shows, and own no pixel.
_FAR_CORNERS = 8 * np.array([[0.0, -1, 1], [1, -1, -1]])


@dataclass(frozen=True, eq=False)
class Seeds:
    """m×d coordinates, and the class that may win at each, or ANY_CLASS."""

    at: NDArray[Any]
    classes: Ints

    def __add__(self, other: "Seeds") -> "Seeds":
        return Seeds(np.concatenate([self.at, other.at]), np.concatenate([self.classes, other.classes]))

    def on_pixels(self, grid: Grid, block: int) -> "Seeds":
        """For seeds at fractional columns and rows: the `block` × `block` pixels nearest to each."""
        corners = np.floor(self.at.T + (1 - block / 2))
        near = (corners > -block).all(axis=0) & (corners[0] < grid.width) & (corners[1] < grid.height)
        offsets = np.indices((block, block), np.int32).reshape(2, -1, 1)
        pixels = (corners.compress(near, axis=1).astype(np.int32)[:, None] + offsets).reshape(2, -1)
        np.clip(pixels, 0, np.array([[grid.width - 1], [grid.height - 1]], np.int32), out=pixels)
        return Seeds(pixels.T, np.tile(self.classes[near].astype(np.int8), block**2))


def seeds_of(source: EvidenceSource, plane: Plane, given: Floats | None = None) -> Seeds:
    """The coordinates `given`; or else the populations' centres, class means or training points."""
    dimensions = len(plane.directions)
    if given is None and isinstance(source, Populations):
        given = plane.project(source.centres)
    if given is not None:
        at = np.reshape(given, (-1, dimensions))
        return Seeds(at, np.full(len(at), ANY_CLASS))
    if not isinstance(source, Classifier):
        return Seeds(np.empty((0, dimensions)), np.empty(0, int))
    normals = source.normals()
    if normals is None:
        return Seeds(plane.project(source.training.x), source.training.labels)
    fitted = np.flatnonzero(np.isfinite(normals.means).all(axis=1))
    return Seeds(plane.project(normals.means[fitted]), fitted)


def pixel_seeds(evaluator: GridEvaluator, log: Floats | None, step: int) -> Seeds:
    """The pixels to check. `log` is K×rows×columns evidence at every `step`-th pixel, if it is smooth."""
    grid, source = evaluator.grid, evaluator.source
    seeds = seeds_of(source, evaluator.plane)
    seeds = Seeds(grid.places(seeds.at), seeds.classes)
    if log is not None:
        classes, line, along = margin_peaks(log)
        seeds += Seeds(np.column_stack([along, line]) * step, classes)
        classes, line, along = margin_peaks(log.transpose(0, 2, 1))
        seeds += Seeds(np.column_stack([line, along]) * step, classes)
    if not (isinstance(source, NeighbourModel) and source.k == 1):
        return seeds.on_pixels(grid, 2 if len(seeds.at) <= _FEW_SEEDS else 1) + _edge_seeds(grid)
    # Every point has a region, which a close neighbour may push off the nearest pixels.
    seeds, (count, width) = seeds.on_pixels(grid, 4), source.training.x.shape
    if width == 2 and count * _PIXELS_PER_POINT <= grid.width * grid.height:
        projected = ProjectedPoints.of(source, 1.0, evaluator.plane, grid, 0)
        places = _voronoi_borders(projected, source.training.labels, grid)
        seeds += Seeds(places, np.full(len(places), ANY_CLASS)).on_pixels(grid, 2)
    return seeds + _edge_seeds(grid)


def margin_peaks(log: Floats) -> tuple[Ints, Ints, Floats]:
    """The local maxima of a class's margin over the next best, along K×lines×samples evidence.

    Gives the class, the line and the fractional sample of each peak. A thin region runs along such
    a ridge, and a parabola through three samples finds it however thin it is: exactly, for normal classes.
    """
    best, second = np.full((2, *log.shape[1:]), -np.inf)
    for values in log:
        second = np.maximum(second, np.minimum(best, values))
        best = np.maximum(best, values)
    with np.errstate(invalid="ignore", over="ignore"):
        lead = log - np.where(log == best, second, best)
        slope = (lead[..., 2:] - lead[..., :-2]) / 2
        bend = 2 * lead[..., 1:-1] - lead[..., 2:] - lead[..., :-2]
        peaks = np.nonzero((np.abs(slope) < bend) & (bend < np.inf))
    return peaks[0], peaks[1], peaks[2] + 1 + slope[peaks] / bend[peaks]


def _edge_seeds(grid: Grid) -> Seeds:
    """The outermost pixels, through which any stripe from beyond the view must enter."""
    columns, rows = np.arange(grid.width, dtype=np.int32), np.arange(grid.height, dtype=np.int32)
    sides = [(columns, rows[0]), (columns, rows[-1]), (columns[0], rows), (columns[-1], rows)]
    pixels = np.hstack([np.broadcast_arrays(*side) for side in sides])
    return Seeds(pixels.T, np.full(pixels.shape[1], ANY_CLASS, np.int8))


def _voronoi_borders(projected: ProjectedPoints, labels: Ints, grid: Grid) -> Floats:
    """m×2 columns and rows at which the Voronoi edges between unlike points cross the rows of pixels.

    Every run of 1-NN pixels, however thin, ends at one of these. The points must lie on the plane.
    """
    import_locked("scipy.spatial")
    from scipy.spatial import Delaunay

    low = np.minimum(projected.low, projected.points.min(axis=1))
    high = np.maximum(projected.high, projected.points.max(axis=1))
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
