"""Legend layout: rows of entries above the axes, where they hide no data."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bayescanvas.plot.description import INK, Dots, LegendEntry, Lines
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.marks import fill, stroke, symbol
from bayescanvas.plot.layout.shapes import MarkerBatch, Shape, Text
from bayescanvas.plot.layout.text import SMALL, TextMeasure, elide, fitted_size, one_line, wrap
from bayescanvas.plot.style import Style

# In ems.
_ROW = 1.6
_AFTER_SWATCH = 0.4
_BETWEEN_KEYS = 1.2
_SHRINKS = (1.0, 0.9, 0.8, 0.7, 0.6)
# An entry that would need smaller type than this to fit on one row is wrapped.
_LEAST_ON_ONE_ROW = 0.85
SHADE_OPACITY = 0.7


@dataclass(frozen=True)
class _Item:
    """One line of an entry, from `x` to `end` of its row. Only the `first` has the swatch."""

    key: LegendEntry
    x: float
    end: float
    text: str
    size: float
    first: bool


def legend_height(
    keys: Sequence[LegendEntry], width: float, most: float, style: Style, measure: TextMeasure
) -> float:
    """The height that `keys` need, in smaller type if it would be over `most`.

    The smallest type may go somewhat over, because every class should be named.
    """
    size = style.type_size(SMALL)
    for shrink in _SHRINKS:
        height = len(_flow(keys, width, width, size * shrink, measure)) * _ROW * size * shrink
        if height <= max(most, _ROW * size):
            return height
    return max(min(height, 1.6 * most), _ROW * size)


def legend_shapes(keys: Sequence[LegendEntry], box: Box, style: Style, measure: TextMeasure) -> list[Shape]:
    """Entries that do not fit in `box` are first wrapped and shrunk, then elided, and finally left out."""
    if not keys or box.height <= 0:
        return []
    tries = [(shrink, box.width) for shrink in _SHRINKS]
    tries += [(_SHRINKS[-1], ems * style.type_size(SMALL) * _SHRINKS[-1]) for ems in (24, 16, 12, 9, 7, 5)]
    for shrink, longest in tries:
        size = style.type_size(SMALL) * shrink
        rows = _flow(keys, box.width, longest, size, measure)
        room = max(1, int(box.height / (_ROW * size) + 1e-6))
        if len(rows) <= room:
            break
    shapes: list[Shape] = []
    ink = style.colour(INK)
    left = box.left + (box.width - max(row[-1].end for row in rows)) / 2
    for number, row in enumerate(rows[:room]):
        y = box.top + (number + 0.5) * _ROW * size
        for item in row:
            if len(rows) > room and number == room - 1 and item is row[-1]:
                shapes.append(Text(left + item.x, y, "…", size, ink))
                break
            swatch = Box(left + item.x, y - 0.6 * size, _swatch_width(item.key) * size, 1.2 * size)
            shapes += _swatch(item.key, swatch, style.scaled(shrink)) if item.first else []
            shapes.append(Text(swatch.right + _AFTER_SWATCH * size, y, item.text, item.size, ink))
    return shapes


def _flow(
    keys: Sequence[LegendEntry], width: float, longest: float, size: float, measure: TextMeasure
) -> list[list[_Item]]:
    """Entries are elided to `longest` if that is less than `width`."""
    rows: list[list[_Item]] = []
    x = 0.0
    for key in keys:
        lead = (_swatch_width(key) + _AFTER_SWATCH) * size
        room, lines = max(1, min(longest, width - lead)), [one_line(key.text)]
        if longest < width:
            # Names often differ only in a number at the end.
            lines = [elide(key.text, room, size, measure, tail=2)]
        elif fitted_size(lines[0], room, size, measure) < _LEAST_ON_ONE_ROW * size:
            lines = wrap(lines[0], room, size, measure)
        for number, line in enumerate(lines):
            own_size = fitted_size(line, room, size, measure)
            length = lead + measure(line, own_size, False)
            if not rows or len(lines) > 1 or x + length > width:
                rows.append([])
                x = 0.0
            rows[-1].append(_Item(key, x, x + length, line, own_size, number == 0))
            x += length + _BETWEEN_KEYS * size
    return rows


def _swatch_width(key: LegendEntry) -> float:
    return 2.2 if key.dash or key.patch or key.shades else 1.0 if key.marker else 1.4


def _swatch(key: LegendEntry, box: Box, style: Style) -> list[Shape]:
    shapes: list[Shape] = []
    y = box.top + box.height / 2
    if key.shades:
        for index, colour in enumerate(key.shades):
            width = box.width / len(key.shades)
            part = Box(box.left + index * width, box.top, width, box.height)
            shapes += fill([part.ring()], colour, SHADE_OPACITY, (), box, style)
    elif key.patch:
        shapes += fill([box.ring()], key.patch, 0.22, key.hatch, box, style)
        shapes.append(stroke(Lines(box.ring(), key.colour, 0.5, opacity=0.5), style))
    elif not (key.marker or key.dash):
        shapes += fill([box.ring()], key.colour, 0.35, (), box, style)
    if key.dash:
        ends = np.array([[box.left, y], [box.right, y]])
        shapes.append(stroke(Lines(ends, key.colour, dash=key.dash), style))
    if key.marker:
        dots = Dots(np.array([[box.left + box.width / 2, y]]), key.colour, key.marker, hollow=key.hollow)
        shapes.append(MarkerBatch(dots.xy, symbol(dots, style)))
    return shapes
