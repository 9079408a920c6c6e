"""Seed points at which to look for regions too small for the coarse grid to find."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.methods.base import Classifier
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.theory.decision import EvidenceSource
from bayescanvas.theory.populations import Populations

ANY_CLASS = -1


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


def seeds_of(source: EvidenceSource, plane: Plane, given: Floats | None) -> Seeds:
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
