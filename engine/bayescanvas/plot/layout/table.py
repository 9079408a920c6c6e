"""A table as shapes, with three thin rules as in a book."""

from itertools import accumulate, zip_longest

import numpy as np

from bayescanvas.plot.description import INK, MUTED, TextTable
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.shapes import Polyline, Shape, Text
from bayescanvas.plot.layout.text import BODY, LEADING, TextMeasure, elide, one_line, text_block, wrap
from bayescanvas.plot.style import Style

# In ems.
_ROW = 1.7
_GUTTER = 1.4
_WIDEST_COLUMN = 30
_NARROWEST_TITLE = 16


def table_size(table: TextTable, style: Style, measure: TextMeasure) -> tuple[float, float]:
    size = style.type_size(BODY)
    width = max(sum(_widths(table, size, measure)), size)
    if table.title:
        width = max(width, min(measure(one_line(table.title), size, True), _NARROWEST_TITLE * size))
    title = wrap(table.title, width + 1, size, measure, True)
    return width, (len(title) * LEADING + 0.4 + (len(table.rows) + bool(table.header)) * _ROW) * size


def table_shapes(table: TextTable, box: Box, style: Style, measure: TextMeasure) -> list[Shape]:
    """Centred in `box`, in type as much smaller as it takes to fit."""
    width, height = table_size(table, style, measure)
    shrink = min(1, box.width / width, box.height / height)
    width, height, style = width * shrink, height * shrink, style.scaled(shrink)
    size, ink = style.type_size(BODY), style.colour(INK)
    left, top = box.left + (box.width - width) / 2, box.top + (box.height - height) / 2
    title = wrap(table.title, width + shrink, size, measure, True)
    shapes = text_block(title, left + width / 2, top, size, ink, bold=True)
    top += (len(title) * LEADING + 0.3) * size
    rows = [table.header, *table.rows] if table.header else table.rows
    widths = _widths(table, size, measure)
    rights = list(accumulate(widths, initial=left + width - sum(widths)))[1:]
    for number, row in enumerate(rows):
        y, bold = top + (number + 0.5) * _ROW * size, number == 0 and bool(table.header)
        for column, cell in enumerate(row):
            text = elide(cell, _WIDEST_COLUMN * size, size, measure, bold)
            x = rights[column] - _GUTTER * size / 2 if column else left + _GUTTER * size / 2
            shapes.append(Text(x, y, text, size, ink, float(column > 0), bold))
    for number in sorted({0, int(bool(table.header)), len(rows)}):
        y = top + number * _ROW * size
        ends = np.array([[left, y], [left + width, y]])
        shapes.append(Polyline(ends, style.colour(MUTED), 0.8 * style.scale, crisp=True))
    return shapes


def _widths(table: TextTable, size: float, measure: TextMeasure) -> list[float]:
    widths = []
    for column in zip_longest(table.header, *table.rows, fillvalue=""):
        longest = max(measure(one_line(text), size, row == 0) for row, text in enumerate(column))
        widths.append(min(longest, _WIDEST_COLUMN * size) + _GUTTER * size)
    return widths
