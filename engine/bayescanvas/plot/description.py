"""A figure as plain data. The canvas and the export both draw it, so they always match.

Text is already translated, and is plain, but for what `formulas.marked` has made a formula.
Widths and sizes are in screen pixels at ordinary type size.
A colour is "#rrggbb" or one of the roles INK, MUTED and PAPER.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeAlias

from bayescanvas.core.arrays import Bytes, Floats, Range

INK = "ink"
MUTED = "muted"
PAPER = "paper"

Dash: TypeAlias = Literal["solid", "dashed", "dotted", "dash-dot", "long-dash", "dash-dot-dot"]
# The angles of sets of parallel lines, in degrees. The print style adds them to fills.
Hatch: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class RegionFill:
    """Pale tints of the classes' colours. The screen draws the raster, and files draw the polygons.

    `labels` is height×width, row 0 at the lowest y, and indexes `colours`; None there is left clear.
    `polygons()[i]` holds the closed rings of label i, v×2 each, holes wound against their outer rings.
    They are traced on demand. The screen draws them too for a `coarse` raster, which must be the lowest mark.
    """

    labels: Bytes
    polygons: Callable[[], tuple[tuple[Floats, ...], ...]]
    colours: tuple[str | None, ...]
    x: Range
    y: Range
    opacity: float = 0.2
    hatches: tuple[Hatch, ...] = ()
    coarse: bool = False


@dataclass(frozen=True, eq=False)
class Shading:
    """height×width×4 RGBA, row 0 at the lowest y, stretched smoothly over the rectangle."""

    rgba: Bytes
    x: Range
    y: Range


@dataclass(frozen=True, eq=False)
class Lines:
    """v×2 vertices. A row of NaN breaks the line."""

    xy: Floats
    colour: str = INK
    width: float = 2.0
    dash: Dash = "solid"
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Area:
    """A filled polygon of v×2 vertices."""

    xy: Floats
    colour: str
    opacity: float = 0.25
    hatch: Hatch = ()


@dataclass(frozen=True, eq=False)
class Dots:
    """m×2 markers: filled with a thin edge of the paper's colour, or hollow.

    `marker` is one of `scene.palette.MARKERS`, or "tick", an upright stroke for rugs.
    """

    xy: Floats
    colour: str
    marker: str = "circle"
    size: float = 9.0
    hollow: bool = False
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Label:
    """Text on a pale backing, which moves a little to keep clear of curves and other labels.

    `anchor` is the spot of its box at `at`: (0, 0) lower left, (1, 1) upper right.
    A dotted line joins it to its `tip`, so it may move farther.
    """

    at: tuple[float, float]
    text: str
    colour: str = INK
    anchor: tuple[float, float] = (0.5, 0.0)
    tip: tuple[float, float] | None = None


@dataclass(frozen=True, eq=False)
class Callout:
    """An annotation: text centred on `at`, an arrow from there to `tip`, or both.

    size: multiplies the type's.
    costs: without `at`, the cost of centring it on each cell of its group's; infinite where it may not go.
    span: on a line, the interval that it names.
    clearance: how far short of `tip` the arrow stops, so that it leaves a marker there in sight.
    index: its place among the scene's annotations; −1 for a layer's own label, which cannot be edited.
    live: whether it follows the rule. `automatic` is then what it says unless the user types over it.
    """

    text: str
    at: tuple[float, float] | None
    tip: tuple[float, float] | None = None
    size: float = 1.0
    costs: Floats | None = None
    span: Range | None = None
    clearance: float = 0.0
    index: int = 0
    live: bool = False
    automatic: str = ""


@dataclass(frozen=True, eq=False)
class CalloutGroup:
    """A chart's annotations, which are laid out together so that they keep clear of each other and `labels`.

    `clutter` is the cost of covering each cell of a raster over `x` and `y`, with row 0 at the top.
    `labels` is the chart's `label_layer`.
    `on_regions` says that they lie on regions, which the print style hatches.
    `total` counts the scene's annotations, shown or not.
    """

    callouts: tuple[Callout, ...]
    clutter: Floats
    x: Range
    y: Range
    labels: tuple[Label | Lines, ...] = ()
    on_regions: bool = False
    total: int = 0
    colour: str = INK


Mark: TypeAlias = RegionFill | Shading | Lines | Area | Dots | Label | CalloutGroup


@dataclass(frozen=True)
class LegendEntry:
    """A legend entry, with a marker, a stroke, or (with neither) a patch of colour.

    `patch` puts a patch of that colour behind a marker or stroke, as the print style does for regions.
    `shades` splits the patch among the colours of error areas.
    """

    text: str
    colour: str
    marker: str | None = None
    dash: Dash | None = None
    hollow: bool = False
    patch: str | None = None
    hatch: Hatch = ()
    shades: tuple[str, ...] = ()


@dataclass(frozen=True)
class Axis:
    """With `log`, ranges and marks still hold plain values. Without `ticks` the axis shows no numbers."""

    range: Range
    label: str = ""
    log: bool = False
    ticks: bool = True
    counts: bool = False  # Ticks fall only on whole numbers.
    inner: bool = False  # A neighbour shows its numbers and label.


@dataclass(frozen=True, eq=False)
class Chart:
    """One pair of axes. Later marks lie on top. `same_scale` keeps circles round.

    What follows a line break in `title` is a subtitle. `caption` goes under a panel on shared axes.
    """

    x: Axis
    y: Axis
    marks: tuple[Mark, ...] = ()
    legend: tuple[LegendEntry, ...] = ()
    title: str = ""
    same_scale: bool = False
    highlighted: bool = False
    caption: str = ""


@dataclass(frozen=True)
class TextTable:
    """Cells of text. The first column is set flush left, and the others flush right."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    title: str = ""


@dataclass(frozen=True, eq=False)
class Figure:
    """Charts and tables that fill a grid row by row; None leaves a cell empty.

    With `shared_axes` the cells are charts with the same axes and legend, and 0 `columns` suit the page.
    """

    cells: tuple[Chart | TextTable | None, ...]
    columns: int = 1
    title: str = ""
    caption: str = ""
    shared_axes: bool = field(default=False, kw_only=True)

    @property
    def charts(self) -> list[Chart]:
        return [cell for cell in self.cells if isinstance(cell, Chart)]

    @property
    def single_chart(self) -> Chart | None:
        return self.charts[0] if len(self.cells) == len(self.charts) == 1 else None

    def map_charts(self, change: Callable[[Chart], Chart]) -> Self:
        return replace(self, cells=tuple(change(c) if isinstance(c, Chart) else c for c in self.cells))


@dataclass(frozen=True, eq=False)
class HandoutPage(Figure):
    """A figure below a lesson step's text and task."""

    text: str = ""
    task: str = ""
