"""The input and output of canvas layers, the loop that draws them, and the regions that they share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pkgutil import resolve_name
from typing import TypeAlias

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Bytes, Range
from bayescanvas.core.cache import memoize
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Note
from bayescanvas.core.progress import steps
from bayescanvas.plot.description import Callout, Dots, LegendEntry, Lines, Mark, RegionFill
from bayescanvas.regions.outlines import Outlines
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.scene.layers import LAYERS
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import EvidenceSource, Rule

# With more, a draft's raster is far quicker to paint than its polygons.
_MAX_CURVES_FILLED = 150
_MAX_POINTS_OVER_LINES = 1500
_resolved = cache(resolve_name)


@dataclass(frozen=True)
class OverPoints:
    """Marks that lie over the points. Any other mark that a layer yields lies under them, unless it is a
    line in a crowd: see `LayerOutput.with_points`.
    """

    marks: Sequence[Mark]


LayerItems: TypeAlias = Iterator[Mark | OverPoints | Callout | LegendEntry | Note]


class LayerOutput:
    """What layers yield, sorted by kind."""

    def __init__(self, items: LayerItems) -> None:
        drawn = list(items)
        self.under = tuple(item for item in drawn if isinstance(item, Mark))
        self.over = tuple(mark for item in drawn if isinstance(item, OverPoints) for mark in item.marks)
        self.callouts = tuple(item for item in drawn if isinstance(item, Callout))
        self.keys = tuple(item for item in drawn if isinstance(item, LegendEntry))
        self.notes = tuple(item for item in drawn if isinstance(item, Note))

    def with_points(self, points: Sequence[Mark]) -> tuple[Mark, ...]:
        """All the marks from the bottom up. A crowd of points goes under the lines, which it would hide."""
        if sum(len(mark.xy) for mark in points if isinstance(mark, Dots)) <= _MAX_POINTS_OVER_LINES:
            return (*self.under, *points, *self.over)
        lines = [mark for mark in self.under if isinstance(mark, Lines)]
        return (*(mark for mark in self.under if not isinstance(mark, Lines)), *points, *lines, *self.over)


@dataclass(frozen=True, eq=False)
class Partition:
    """Where one rule assigns each class, on a grid. `trace` finds the outlines, when they are needed."""

    labels: Bytes
    grid: Grid
    trace: Callable[[], Outlines]

    @classmethod
    def solved(cls, solver: RegionSolver, rule: Rule, grid: Grid) -> "Partition":
        labels = solver.labels(rule)
        return cls(labels, grid, partial(solver.outlines, rule, labels))

    @cached_property
    def outlines(self) -> Outlines:
        return self.trace()

    def tinted(self, scene: Scene, draft: bool = False) -> RegionFill:
        colours, grid, outlines = tuple(entry.colour for entry in scene.classes), self.grid, self.outlines
        coarse = draft and len(outlines.bounds) <= _MAX_CURVES_FILLED
        return RegionFill(self.labels, lambda: outlines.polygons, colours, grid.x, grid.y, coarse=coarse)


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


def draw_layers(context: LayerContext) -> LayerItems:
    """The registered layers that are on, from the bottom up."""
    scene = context.scene
    shown = sorted((layer for layer in LAYERS if layer.is_on(scene)), key=lambda layer: layer.z)
    for layer in steps(shown):
        if function := layer.line if scene.view.on_a_line else layer.plane:
            yield from _resolved(f"bayescanvas.{function}")(context)


@memoize(6)
def _partition(source: EvidenceSource, rule: Rule, plane: Plane, grid: Grid, draft: bool) -> Partition:
    return Partition.solved(stages.region_solver(source, plane, grid, draft), rule, grid)
