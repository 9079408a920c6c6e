"""The input and output types of canvas layers, and the cached regions that layers share."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Bytes, Floats
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Note
from bayescanvas.plot.description import LegendEntry, Mark, RegionFill
from bayescanvas.regions.outlines import Outlines
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import EvidenceSource, Rule

PEN_UP = np.full((1, 2), np.nan)
# With more, a draft's raster is far quicker to paint than its polygons.
_MAX_CURVES_FILLED = 150


@dataclass(frozen=True)
class LayerOutput:
    """A layer's marks under and over the points, its legend entries, and its notes."""

    under: tuple[Mark, ...] = ()
    over: tuple[Mark, ...] = ()
    keys: tuple[LegendEntry, ...] = ()
    notes: tuple[Note, ...] = ()

    def __add__(self, other: "LayerOutput") -> "LayerOutput":
        return LayerOutput(
            self.under + other.under, self.over + other.over, self.keys + other.keys, self.notes + other.notes
        )


@dataclass(frozen=True, eq=False)
class Partition:
    """Where one rule assigns each class, on a grid."""

    region_solver: RegionSolver
    rule: Rule
    grid: Grid

    @cached_property
    def labels(self) -> Bytes:
        return self.region_solver.labels(self.rule)

    @cached_property
    def outlines(self) -> Outlines:
        return self.region_solver.outlines(self.rule, self.labels)

    def tinted(self, scene: Scene, draft: bool = False) -> RegionFill:
        return class_tints(scene, self.grid, self.labels, self.outlines, draft)


def class_tints(scene: Scene, grid: Grid, labels: Bytes, outlines: Outlines, draft: bool) -> RegionFill:
    colours = tuple(entry.colour for entry in scene.classes)
    coarse = draft and len(outlines.bounds) <= _MAX_CURVES_FILLED
    return RegionFill(labels, lambda: outlines.polygons, colours, grid.x, grid.y, coarse=coarse)


@dataclass(frozen=True, eq=False)
class LayerContext:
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


@stages.memoize(6)
def _partition(source: EvidenceSource, rule: Rule, plane: Plane, grid: Grid, draft: bool) -> Partition:
    return Partition(stages.region_solver(source, plane, grid, draft), rule, grid)


def join_curves(curves: list[Floats]) -> Floats:
    """Several curves as one array, with a row of NaN between them."""
    return np.vstack([part for curve in curves for part in (curve, PEN_UP)] or [PEN_UP])
