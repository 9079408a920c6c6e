"""Resamples images for axes that are zoomed far in, reversed or logarithmic."""

import numpy as np

from bayescanvas.core.arrays import Bytes, Ints, Range
from bayescanvas.plot.description import Axis
from bayescanvas.plot.layout.geometry import Box, Viewport, values_at


def place_image(image: Bytes, x: Range, y: Range, view: Viewport) -> tuple[Bytes, Box] | None:
    """An image, row 0 at the bottom, and a modest box to stretch it over. None if it is out of sight."""
    box, plot = view.box_of(x, y), view.box
    if not image.size:
        return None
    plain = not (view.x.log or view.y.log) and box.width > 0 and box.height > 0
    if plain and plot.grown(2 * max(plot.width, plot.height)).holds(box.ring()).all():
        return image, box
    across, down = max(1, round(plot.width)), max(1, round(plot.height))
    columns, first_column = _sampled(view.x, x, across, image.shape[1])
    rows, first_row = _sampled(view.y, y, down, image.shape[0])
    if not (len(columns) and len(rows)):
        return None
    wide, high = plot.width / across, plot.height / down
    top = plot.bottom - (first_row + len(rows)) * high
    box = Box(plot.left + first_column * wide, top, len(columns) * wide, len(rows) * high)
    return image.take(rows, axis=0).take(columns, axis=1), box


def _sampled(axis: Axis, covered: Range, pixels: int, cells: int) -> tuple[Ints, int]:
    """The cell under each pixel that has one, and the first such pixel."""
    values = values_at(axis, (np.arange(pixels) + 0.5) / pixels)
    with np.errstate(all="ignore"):
        along = (values - covered[0]) / (covered[1] - covered[0])
    inside = (along >= 0) & (along < 1)
    return (along[inside] * cells).astype(np.intp), int(inside.argmax())
