"""What every layer of the canvas is given, and what it gives back."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.arrays import Bytes, Floats
from bayescanvas.figures.description import Key, Mark, Regions
from bayescanvas.lazy import cached_property
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.problems import Note
from bayescanvas.regions.outlines import Outlines
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.surface import Surface
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import EvidenceSource, Rule

PEN_UP = np.full((1, 2), np.nan)
# With more, a draft's raster is far quicker to paint than its polygons.
_MOST_CURVES_FILLED = 150


@dataclass(frozen=True)
class Drawn:
    """A layer's marks under and over the points, its lines of the legend, and its notes."""

    under: tuple[Mark, ...] = ()
    over: tuple[Mark, ...] = ()
    keys: tuple[Key, ...] = ()
    notes: tuple[Note, ...] = ()

    def __add__(self, other: "Drawn") -> "Drawn":
        return Drawn(
            self.under + other.under, self.over + other.over, self.keys + other.keys, self.notes + other.notes
        )


@dataclass(frozen=True, eq=False)
class Partition:
    """Where one rule assigns each class, on a grid."""

    surface: Surface
    rule: Rule
    grid: Grid

    @cached_property
    def labels(self) -> Bytes:
        return self.surface.labels(self.rule)

    @cached_property
    def outlines(self) -> Outlines:
        return self.surface.outlines(self.rule, self.labels)

    def tinted(self, scene: Scene, draft: bool = False) -> Regions:
        return class_tints(scene, self.grid, self.labels, self.outlines, draft)


def class_tints(scene: Scene, grid: Grid, labels: Bytes, outlines: Outlines, draft: bool) -> Regions:
    colours = tuple(entry.colour for entry in scene.classes)
    coarse = draft and len(outlines.bounds) <= _MOST_CURVES_FILLED
    return Regions(labels, lambda: outlines.polygons, colours, grid.x, grid.y, coarse=coarse)


@dataclass(frozen=True, eq=False)
class Easel:
    """A `draft` is drawn during a drag: its grid is coarse, and slow layers may be left out."""

    analysis: Analysis
    grid: Grid
    draft: bool = False

    @property
    def scene(self) -> Scene:
        return self.analysis.scene

    @property
    def plane(self) -> Plane:
        return self.analysis.plane

    def partition(self, source: EvidenceSource, rule: Rule) -> Partition:
        return _partition(source, rule, self.plane, self.grid, self.draft)


@stages.stage(6)
def _partition(source: EvidenceSource, rule: Rule, plane: Plane, grid: Grid, draft: bool) -> Partition:
    return Partition(stages.surface(source, plane, grid, draft), rule, grid)


def joined(curves: list[Floats]) -> Floats:
    """Several curves as one array, with the pen lifted between them."""
    return np.vstack([part for curve in curves for part in (curve, PEN_UP)] or [PEN_UP])
