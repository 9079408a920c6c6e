"""Layout of charts that share their axes: equal plots, close together, with numbers on the outer ones."""

from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain

from bayescanvas.plot.description import Chart, Figure
from bayescanvas.plot.layout.axes import AxesLayout, HeaderSize
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.grid import CellLayout
from bayescanvas.plot.layout.text import BODY, SMALL, TextMeasure
from bayescanvas.plot.layout.ticks import LONGEST_LABEL, ticks_for
from bayescanvas.plot.style import Style

# Type and marks shrink until a plot has this size, in pixels at ordinary type size: with ticks, and without.
_LEAST_PLOT, _LEAST_BARE_PLOT = (170, 95), (100, 60)
_SHRINK_STEP = 0.92
# The least and greatest width over height of a plot whose axes have scales of their own.
_ASPECTS = (0.9, 1.8)
# What each empty cell takes off the merit of a grid.
_GAP_PENALTY = 0.85
_ROOMY = Box(0, 0, 10_000, 10_000)


@dataclass(frozen=True)
class _Margins:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, chart: Chart, style: Style, measure: TextMeasure, header: HeaderSize) -> "_Margins":
        plot = AxesLayout(chart, _ROOMY, style, measure).plot(header)
        return cls(plot.left, plot.top, _ROOMY.right - plot.right, _ROOMY.bottom - plot.bottom)


def layout_panels(
    figure: Figure, box: Box, style: Style, measure: TextMeasure, least_shrink: float
) -> tuple[Figure, list[CellLayout]]:
    """The figure with its columns and inner axes settled, and its cells' layouts, centred in `box`."""
    count = len(figure.cells)
    choices = [min(figure.columns, count)] if figure.columns > 0 else range(count, 0, -1)
    grids = [_PanelGrid(figure.charts, columns, box, style, measure, least_shrink) for columns in choices]
    grid = max(grids, key=lambda each: each.width * _GAP_PENALTY ** (each.rows * each.columns - count))
    charts = [
        _with_inner(chart, x=index + grid.columns < count, y=index % grid.columns > 0)
        for index, chart in enumerate(figure.charts)
    ]
    layouts = [grid.cell(index, chart) for index, chart in enumerate(charts)]
    return replace(figure, cells=tuple(charts), columns=grid.columns), layouts


def _with_inner(chart: Chart, x: bool, y: bool) -> Chart:
    return replace(chart, x=replace(chart.x, inner=x), y=replace(chart.y, inner=y))


class _PanelGrid:
    """The largest plots that fit in `box` in this many columns."""

    def __init__(
        self, charts: list[Chart], columns: int, box: Box, style: Style, measure: TextMeasure, least: float
    ) -> None:
        self.columns, self.rows = columns, -(-len(charts) // columns)
        self._charts, self._box, self._measure = charts, box, measure
        shrink, (width, height) = 1.0, _LEAST_PLOT if charts[0].x.ticks else _LEAST_BARE_PLOT
        while True:
            self._fit(style.scaled(shrink))
            em = self._style.type_size(1)
            if shrink <= least or (self.width >= width * em and self.height >= height * em):
                break
            shrink = max(least, shrink * _SHRINK_STEP)

    def _fit(self, style: Style) -> None:
        self._style, self._header = style, HeaderSize()
        # The titles' height depends on the plots' width, and the other way round.
        while True:
            self._size_plots()
            titled = (AxesLayout(c, self._around(c, 0, 0), style, self._measure) for c in self._charts)
            header = reduce(HeaderSize.joined, (each.header() for each in titled), self._header)
            if header == self._header or self.height <= 1:
                return
            self._header = header

    def _size_plots(self) -> None:
        chart, box = self._charts[0], self._box
        outer, inner = (self._margins(_with_inner(chart, each, each)) for each in (False, True))
        outer = replace(outer, left=outer.left - self._unused_margin(chart))
        self._outer, self._gaps = outer, (inner.left + inner.right, inner.top + inner.bottom)
        across = outer.left + outer.right + (self.columns - 1) * self._gaps[0]
        down = outer.top + outer.bottom + (self.rows - 1) * self._gaps[1]
        width, height = (box.width - across) / self.columns, (box.height - down) / self.rows
        (left, right), (bottom, top) = chart.x.range, chart.y.range
        narrowest, widest = ((right - left) / (top - bottom),) * 2 if chart.same_scale else _ASPECTS
        self.width = max(1, int(min(width, height * widest)))
        self.height = max(1, int(min(height, width / narrowest)))
        # Titles may be wider than a low plot. Wrapping them to it would leave it lower and narrower still.
        self._slot = max(self.width, int(min(width, self._title_width() + 1)))
        self._blank = (
            box.width - across - self.columns * self._slot,
            box.height - down - self.rows * self.height,
        )

    def _title_width(self) -> float:
        titles = (pair for chart in self._charts for pair in enumerate(chart.title.splitlines()))
        # A caption asks for its width too, as a subtitle does.
        captions = ((1, line) for chart in self._charts for line in chart.caption.splitlines())
        lines, size = chain(titles, captions), self._style.type_size
        return max(
            (self._measure(line, size(SMALL if row else BODY), not row) for row, line in lines), default=0
        )

    def _unused_margin(self, chart: Chart) -> float:
        """A canvas keeps room for the longest numbers, since its view moves. These may overhang instead."""
        em, labels = self._style.type_size(SMALL), [ticks_for(chart.y, room).labels for room in range(2, 11)]
        longest = max(self._measure(label, em, False) for label in chain(["−0.0"], *labels))
        return int(self._measure(LONGEST_LABEL, em, False) - longest) * chart.y.ticks

    def _margins(self, chart: Chart) -> _Margins:
        return _Margins.of(chart, self._style, self._measure, self._header)

    def _around(self, chart: Chart, left: float, top: float) -> Box:
        own = self._margins(chart)
        return Box(left, top, self._slot, self.height).inset(-own.left, -own.top, -own.right, -own.bottom)

    def cell(self, index: int, chart: Chart) -> CellLayout:
        row, column = divmod(index, self.columns)
        left = self._box.left + self._blank[0] // 2 + self._outer.left + column * (self._slot + self._gaps[0])
        top = self._box.top + self._blank[1] // 2 + self._outer.top + row * (self.height + self._gaps[1])
        return CellLayout(self._around(chart, left, top), self._style, self._header)
