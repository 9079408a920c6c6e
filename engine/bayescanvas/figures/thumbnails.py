"""The marks of a small canvas. Its regions are cached apart from the main canvas's."""

import numpy as np

from bayescanvas.arrays import Range
from bayescanvas.figures.description import Area, Dash, Dots, Label, Lines, Mark
from bayescanvas.figures.easel import Partition, joined
from bayescanvas.figures.points import class_dots, looks_of
from bayescanvas.methods.contract import Training
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.trials import MOST_TRIALS
from bayescanvas.regions.intervals import intervals
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.surface import Surface
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import EvidenceSource, Rule
from bayescanvas.theory.populations import Populations

# The heights of a small canvas of a line.
STRIP: Range = (0.0, 1.0)
_MOST_POINTS = 1500
_BOUNDARY_WIDTH = 1.4


def small_rule(
    scene: Scene, source: EvidenceSource, rule: Rule, plane: Plane, grid: Grid, dash: Dash = "solid"
) -> tuple[tuple[Mark, ...], Lines]:
    """A rule's tinted regions, and its boundary."""
    if len(plane.directions) == 2:
        partition = _partition(source, rule, plane, grid)
        return (partition.tinted(scene),), Lines(
            partition.outlines.boundary, width=_BOUNDARY_WIDTH, dash=dash
        )
    found = _intervals(source, plane, rule, grid.x)
    ends = [grid.x[0], *found.cuts.tolist(), grid.x[1]]
    tints = tuple(
        Area(np.array([[left, 0], [right, 0], [right, 1], [left, 1]]), scene.classes[label].colour, 0.2)
        for left, right, label in zip(ends, ends[1:], found.labels.tolist(), strict=False)
    )
    cuts = joined([np.array([[cut, 0], [cut, 1]]) for cut in found.cuts])
    return tints, Lines(cuts, width=_BOUNDARY_WIDTH, dash=dash)


def small_points(scene: Scene, training: Training, plane: Plane) -> tuple[Mark, ...]:
    """Of many rows, an even share. On a line each class has a rug of its own."""
    rows = np.linspace(0, len(training.x) - 1, min(len(training.x), _MOST_POINTS)).round().astype(int)
    places, labels = plane.project(training.x[rows]), training.labels[rows]
    if places.shape[1] == 2:
        return class_dots(places, labels, looks_of(scene), 5.5 if len(rows) <= 200 else 4.0)
    places = np.column_stack([places, 1 - (labels + 1) / (len(scene.classes) + 1)])
    return tuple(
        Dots(places[labels == label], entry.colour, "tick", 10) for label, entry in enumerate(scene.classes)
    )


def small_notice(text: str, grid: Grid) -> Label:
    return Label((sum(grid.x) / 2, sum(grid.y) / 2), text, anchor=(0.5, 0.5))


_intervals = stages.stage(MOST_TRIALS)(intervals)


@stages.stage(MOST_TRIALS)
def _partition(source: EvidenceSource, rule: Rule, plane: Plane, grid: Grid) -> Partition:
    return Partition(_surface(source, plane, grid), rule, grid)


@stages.stage(MOST_TRIALS)
def _surface(source: EvidenceSource, plane: Plane, grid: Grid) -> Surface:
    seeds = plane.project(source.centres) if isinstance(source, Populations) else None
    return Surface(source, plane, grid, seeds)
