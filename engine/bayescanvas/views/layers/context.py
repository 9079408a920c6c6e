"""The input and output of canvas layers, the loop that draws them, and the regions that they share."""

from dataclasses import dataclass
from pkgutil import resolve_name

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Bytes, Floats, Range
from bayescanvas.core.cache import memoize
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Note
from bayescanvas.core.progress import steps
from bayescanvas.plot.description import LegendEntry, Mark, RegionFill
from bayescanvas.regions.outlines import Outlines
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.scene.layers import LAYERS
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

    @property
    def y(self) -> Range:
        """The range of the chart's vertical axis."""
        return self.grid.y

    def partition(self, source: EvidenceSource, rule: Rule) -> Partition:
        return _partition(source, rule, self.plane, self.grid, self.draft)


def draw_layers(context: LayerContext) -> LayerOutput:
    """The output of the registered layers that are on, from the bottom up."""
    scene, output = context.scene, LayerOutput()
    for layer in steps(sorted(LAYERS, key=lambda layer: layer.z)):
        function = layer.line if scene.view.on_a_line else layer.plane
        if function and layer.is_on(scene):
            output += resolve_name(f"bayescanvas.{function}")(context)
    return output


@memoize(6)
def _partition(source: EvidenceSource, rule: Rule, plane: Plane, grid: Grid, draft: bool) -> Partition:
    return Partition(stages.region_solver(source, plane, grid, draft), rule, grid)


def join_curves(curves: list[Floats]) -> Floats:
    """Several curves as one array, with a row of NaN between them."""
    return np.vstack([part for curve in curves for part in (curve, PEN_UP)] or [PEN_UP])
