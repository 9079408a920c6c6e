"""Puts the chart of a line view on another y range, so that several can share one."""

from dataclasses import replace

import numpy as np

from bayescanvas.core.arrays import Range
from bayescanvas.plot.description import Area, Chart, Dots, Label, Lines, Mark

# Labels above this share of a line's height are the values of its cuts.
_TOP_ROWS = 0.75


def with_y_range(chart: Chart, span: Range) -> Chart:
    if span == chart.y.range:
        return chart
    marks = tuple(_rescaled(mark, chart.y.range, span) for mark in chart.marks)
    return replace(chart, y=replace(chart.y, range=span), marks=marks)


def _rescaled(mark: Mark, old: Range, new: Range) -> Mark:
    """Curves keep their values. Bands, cuts, their labels and the rug keep their places on the page."""
    factor = (new[1] - new[0]) / (old[1] - old[0])
    if isinstance(mark, Label) and mark.at[1] > _TOP_ROWS * old[1]:
        return replace(mark, at=(mark.at[0], new[0] + (mark.at[1] - old[0]) * factor))
    if not isinstance(mark, Area | Lines | Dots):
        return mark
    x, y = mark.xy.T
    framed = y < 0 if isinstance(mark, Dots) else (y <= old[0]) | (y == old[1])
    return replace(mark, xy=np.column_stack([x, np.where(framed, new[0] + (y - old[0]) * factor, y)]))
