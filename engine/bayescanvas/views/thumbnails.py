"""The marks of a thumbnail. Its regions are cached separately from the main canvas's."""

import numpy as np

from bayescanvas.analysis.extra_fits import MAX_CACHED_FITS
from bayescanvas.core.arrays import Range
from bayescanvas.core.cache import memoize
from bayescanvas.methods.base import TrainingSet
from bayescanvas.plot.description import Area, Dash, Dots, Label, Lines, Mark
from bayescanvas.regions.contours import join_curves
from bayescanvas.regions.intervals import intervals
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import EvidenceSource, Rule
from bayescanvas.views.layers.context import Partition
from bayescanvas.views.layers.points import class_dots, marker_styles

# The y range of a line view's thumbnail.
STRIP: Range = (0.0, 1.0)
MAX_POINTS = 1500
_BOUNDARY_WIDTH = 1.4


def thumbnail_rule(
    scene: Scene, source: EvidenceSource, rule: Rule, plane: Plane, grid: Grid, dash: Dash = "solid"
) -> tuple[tuple[Mark, ...], Lines]:
    """A rule's tinted regions, and its boundary."""
    if len(plane.directions) == 2:
        partition = thumbnail_partition(source, rule, plane, grid)
        boundary = Lines(partition.outlines.boundary, width=_BOUNDARY_WIDTH, dash=dash)
        return (partition.tinted(scene),), boundary
    found = _intervals(source, plane, rule, grid.x)
    ends = [grid.x[0], *found.cuts.tolist(), grid.x[1]]
    tints = tuple(
        Area(np.array([[left, 0], [right, 0], [right, 1], [left, 1]]), scene.classes[label].colour, 0.2)
        for left, right, label in zip(ends, ends[1:], found.labels.tolist(), strict=False)
    )
    cuts = join_curves([np.array([[cut, 0], [cut, 1]]) for cut in found.cuts])
    return tints, Lines(cuts, width=_BOUNDARY_WIDTH, dash=dash)


def thumbnail_points(scene: Scene, training: TrainingSet, plane: Plane) -> tuple[Mark, ...]:
    """The points, evenly subsampled if there are many. On a line each class has its own rug."""
    rows = np.linspace(0, len(training.x) - 1, min(len(training.x), MAX_POINTS)).round().astype(int)
    places, labels = plane.project(training.x[rows]), training.labels[rows]
    if places.shape[1] == 2:
        return class_dots(places, labels, marker_styles(scene), 5.5 if len(rows) <= 200 else 4.0)
    places = np.column_stack([places, 1 - (labels + 1) / (len(scene.classes) + 1)])
    return tuple(
        Dots(places[labels == label], entry.colour, "tick", 10) for label, entry in enumerate(scene.classes)
    )


def thumbnail_notice(text: str, grid: Grid) -> Label:
    return Label((sum(grid.x) / 2, sum(grid.y) / 2), text, anchor=(0.5, 0.5))


_intervals = memoize(MAX_CACHED_FITS)(intervals)
_region_solver = memoize(MAX_CACHED_FITS)(RegionSolver)


@memoize(MAX_CACHED_FITS)
def thumbnail_partition(source: EvidenceSource, rule: Rule, plane: Plane, grid: Grid) -> Partition:
    return Partition.solved(_region_solver(source, plane, grid), rule, grid)
