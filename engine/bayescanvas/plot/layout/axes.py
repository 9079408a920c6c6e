"""Layout of a chart's axes, title, legend, ticks and labels.

The margins depend on the type size and not on the numbers shown, so that axes stay put as the view moves.
"""

from dataclasses import dataclass, replace

import numpy as np

from bayescanvas.plot.description import INK, MUTED, Chart
from bayescanvas.plot.formulas import has_formula
from bayescanvas.plot.layout.geometry import Box, Viewport, axis_fractions
from bayescanvas.plot.layout.legend import legend_height, legend_shapes
from bayescanvas.plot.layout.shapes import Polyline, Shape, Text
from bayescanvas.plot.layout.text import (
    BODY,
    LEADING,
    SMALL,
    TextMeasure,
    elide,
    fitted_size,
    text_block,
    wrap,
)
from bayescanvas.plot.layout.ticks import LONGEST_LABEL, Ticks, ticks_for
from bayescanvas.plot.style import ACCENT, AXIS, Style

# In ems of the small type.
_TICK = 0.3
_TICK_GAP = 0.6
_TICK_SPACING = 4.2
_LEAST_TICK_SPACING = 2.6
_LABEL_BAND = 1.55
# Wider than that of words, since an equation has both indices and powers.
_CAPTION_LEADING = 1.5


@dataclass(frozen=True)
class HeaderSize:
    """The space that the title and legend take above the axes, and the caption below them."""

    title_lines: int = 0
    legend_height: float = 0.0
    caption_lines: int = 0

    def joined(self, other: "HeaderSize") -> "HeaderSize":
        return HeaderSize(
            max(self.title_lines, other.title_lines),
            max(self.legend_height, other.legend_height),
            max(self.caption_lines, other.caption_lines),
        )


@dataclass(frozen=True)
class AxesLayout:
    """Lays out the axes and decorations of `chart` in `box`."""

    chart: Chart
    box: Box
    style: Style
    measure: TextMeasure

    def header(self) -> HeaderSize:
        """The space that the title and the legend need."""
        width, style = self.plot(HeaderSize()).width, self.style
        most = min(4, max(1, int(0.3 * self.box.height / (LEADING * self._title_size))))
        title, subtitle = self._title_lines(width, 4 if "\n" in self.chart.title else most)
        legend = legend_height(self.chart.legend, width, 0.28 * self.box.height, style, self.measure)
        return HeaderSize(len(title) + len(subtitle), legend, len(self._caption_lines(width)))

    def plot(self, header: HeaderSize) -> Box:
        x, y, em = self.chart.x, self.chart.y, self._em
        edge = 3 * self.style.scale
        left = edge + _LABEL_BAND * em * bool(y.label or y.ticks)
        if y.ticks:
            left += self.measure(LONGEST_LABEL, em, False) + _TICK_GAP * em
        bottom = edge + _LABEL_BAND * em * bool(x.label or x.ticks) + (_TICK_GAP + 0.9) * em * x.ticks
        left, bottom = (edge + _TICK * em if axis.inner else own for axis, own in ((y, left), (x, bottom)))
        top = max(edge + self._height(header), 0.7 * em * y.ticks)
        bottom += self._caption_height(header)
        right = em if x.ticks else edge
        return self.box.inset(round(left), round(top), round(right), round(bottom))

    def shapes(self, view: Viewport, header: HeaderSize) -> list[Shape]:
        """The title, legend, axes and border. Only the border touches the plot area."""
        width = (2.5 if self.chart.highlighted else 1) * max(self.style.scale, 0.7)
        colour = self.style.colour(ACCENT if self.chart.highlighted else AXIS)
        border = Polyline(view.box.grown(width / 2).ring(), colour, width, crisp=True)
        axes = *self._x_axis(view), *self._y_axis(view)
        return [*self._heading(view.box, header), *axes, *self._caption(view.box, header), border]

    @property
    def _em(self) -> float:
        return self.style.type_size(SMALL)

    @property
    def _has_ticks(self) -> bool:
        return self.chart.x.ticks or self.chart.y.ticks

    @property
    def _title_size(self) -> float:
        return self.style.type_size(BODY if self._has_ticks else SMALL)

    def _title_lines(self, width: float, most: int) -> tuple[list[str], list[str]]:
        """Those of the title, and those of its subtitle, which is never shortened."""
        title, _, subtitle = self.chart.title.partition("\n")
        lines = wrap(title, width, self._title_size, self.measure, self._has_ticks, most)
        return lines, wrap(subtitle, width, self._em, self.measure)

    def _caption_lines(self, width: float) -> list[str]:
        return wrap(self.chart.caption, width, self._em, self.measure)

    def _caption_height(self, header: HeaderSize) -> float:
        return header.caption_lines * _CAPTION_LEADING * self._em

    def _caption(self, plot: Box, header: HeaderSize) -> list[Shape]:
        width, top = self.plot(header).width, self.box.bottom - self._caption_height(header)
        centre, ink = plot.left + plot.width / 2, self.style.colour(INK)
        texts: list[Shape] = [
            Text(centre, top + (row + 0.4) * _CAPTION_LEADING * self._em, line, self._em, ink, 0.5)
            for row, line in enumerate(self._caption_lines(width))
        ]
        return self._fitted(texts, width)

    def _fitted(self, texts: list[Shape], width: float) -> list[Shape]:
        """A formula or a number is not broken, so it can be too wide."""
        return [
            replace(each, size=fitted_size(each.text, width, each.size, self.measure, each.bold))
            for each in texts
            if isinstance(each, Text)
        ]

    def _height(self, header: HeaderSize) -> float:
        height = header.title_lines * LEADING * self._title_size + header.legend_height
        return height and height + (0.45 if self.chart.y.ticks else 0.15) * self._em

    def _heading(self, plot: Box, header: HeaderSize) -> list[Shape]:
        # Wrapped to the width that the header was measured at, even if equal scales narrowed the plot.
        full, size, ink = self.plot(header), self._title_size, self.style.colour(INK)
        top = plot.top - self._height(header)
        lines, subtitle = self._title_lines(full.width, header.title_lines)
        first = top + (header.title_lines - len(lines) - len(subtitle)) * LEADING * size
        centre = plot.left + plot.width / 2
        texts = text_block(lines, centre, first, size, ink, self._has_ticks)
        texts += text_block(subtitle, centre, first + len(lines) * LEADING * size, self._em, ink)
        shapes = self._fitted(texts, full.width)
        row = Box(full.left, top + header.title_lines * LEADING * size, full.width, header.legend_height)
        return shapes + legend_shapes(self.chart.legend, row, self.style, self.measure)

    def _x_axis(self, view: Viewport) -> list[Shape]:
        plot, em, muted = view.box, self._em, self.style.colour(MUTED)
        # A narrow plot sets its numbers closer, so that it has more than two.
        room = max(plot.width / (_TICK_SPACING * em), min(5, plot.width / (_LEAST_TICK_SPACING * em)))
        ticks = ticks_for(view.x, room)
        places = (plot.left + plot.width * axis_fractions(view.x, np.array(ticks.values))).tolist()
        y = plot.bottom + (_TICK_GAP + 0.45) * em
        shapes = self._tick_marks([(x, plot.bottom, x, plot.bottom + _TICK * em) for x in places])
        if view.x.inner:
            return shapes
        free = -np.inf
        for x, label in sorted(zip(places, ticks.labels, strict=True)):
            half = self.measure(label, em, False) / 2
            x = min(max(x, self.box.left + half), self.box.right - half - 1)
            if x - half >= free:
                shapes.append(Text(x, y, label, em, muted, 0.5))
                free = x + half + 0.4 * em
        y = plot.bottom + ((_TICK_GAP + 0.9) * view.x.ticks + 0.55 * _LABEL_BAND) * em
        return shapes + self._name(view.x.label, ticks, plot.left + plot.width / 2, y, plot.width, False)

    def _y_axis(self, view: Viewport) -> list[Shape]:
        plot, em, muted = view.box, self._em, self.style.colour(MUTED)
        room = plot.height / (3 * em)
        if self.chart.same_scale and not (view.x.log or view.y.log):
            room = max(4, min(plot.width / (_TICK_SPACING * em), 10) * plot.height / plot.width)
        ticks = ticks_for(view.y, room)
        places = (plot.bottom - plot.height * axis_fractions(view.y, np.array(ticks.values))).tolist()
        x = plot.left - _TICK_GAP * em * view.y.ticks
        shapes = self._tick_marks([(plot.left - _TICK * em, y, plot.left, y) for y in places])
        if view.y.inner:
            return shapes
        free = -np.inf
        for y, label in sorted(zip(places, ticks.labels, strict=True)):
            if y >= free:
                shapes.append(Text(x, y, label, em, muted, 1.0))
                free = y + em
        if view.y.ticks:
            x -= max(self.measure(label, em, False) for label in ("−0.0", *ticks.labels))
        x -= 0.55 * _LABEL_BAND * em
        return shapes + self._name(view.y.label, ticks, x, plot.top + plot.height / 2, plot.height, True)

    def _tick_marks(self, ends: list[tuple[float, float, float, float]]) -> list[Shape]:
        xy = np.array([(*pair, np.nan, np.nan) for pair in ends]).reshape(-1, 2)
        width = max(self.style.scale, 0.7)
        return [Polyline(xy, self.style.colour(AXIS), width, crisp=True)] if ends else []

    def _name(self, label: str, ticks: Ticks, x: float, y: float, room: float, upright: bool) -> list[Shape]:
        """An axis's label. It is set smaller and then shortened to fit, but the ticks' note never is cut."""
        note = ticks.note and f"  ({ticks.note})"
        size = self._title_size
        least = 0.05 if has_formula(label) else 0.75
        size *= max(least, min(1, 0.97 * room / max(1, self.measure(label + note, size, False))))
        text = label and elide(label, room - self.measure(note, size, False), size, self.measure)
        text = (text + note).strip()
        return [Text(x, y, text, size, self.style.colour(INK), 0.5, upright=upright)] if text else []
