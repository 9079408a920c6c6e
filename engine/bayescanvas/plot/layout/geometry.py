"""Rectangles, the transform from data to pixels, and the clipping of lines, polygons and images."""

import math
from dataclasses import dataclass, replace

import numpy as np

from bayescanvas.core.arrays import Bools, Bytes, Floats, Ints, Range
from bayescanvas.plot.description import Axis

_FAR = 1e15


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def inset(self, left: float, top: float, right: float, bottom: float) -> "Box":
        width, height = self.width - left - right, self.height - top - bottom
        return Box(self.left + left, self.top + top, max(1, width), max(1, height))

    def grown(self, margin: float) -> "Box":
        return self.inset(-margin, -margin, -margin, -margin)

    def ring(self) -> Floats:
        xs = (self.left, self.right, self.right, self.left, self.left)
        ys = (self.top, self.top, self.bottom, self.bottom, self.top)
        return np.array([xs, ys], dtype=float).T

    def holds(self, xy: Floats) -> Bools:
        x, y = xy.T
        return np.asarray((x >= self.left) & (x <= self.right) & (y >= self.top) & (y <= self.bottom))


def valid_axis(axis: Axis) -> Axis:
    """`axis` with a range that has a length, and on a log axis is above zero."""
    low, high = map(float, axis.range)
    if not math.isfinite(high - low) or (axis.log and max(low, high) <= 0):
        low, high = (1.0, 10.0) if axis.log else (0.0, 1.0)
    if axis.log and min(low, high) <= 0:
        low, high = max(low, high) / 1000, max(low, high)
    if low == high:
        low, high = low - (abs(low) or 1) / 2, high + (abs(high) or 1) / 2
    return replace(axis, range=(low, high))


def axis_fractions(axis: Axis, values: Floats) -> Floats:
    """How far along the axis `values` lie: 0 at its start and 1 at its end."""
    low, high = axis.range
    values = np.asarray(values, dtype=float)
    with np.errstate(all="ignore"):
        if axis.log:
            along = np.log(np.maximum(values, 0) / low) / math.log(high / low)
        else:
            along = (values - low) / (high - low)
    return np.asarray(np.minimum(np.maximum(along, -_FAR), _FAR))


def values_at(axis: Axis, along: Floats) -> Floats:
    low, high = axis.range
    with np.errstate(over="ignore"):
        return np.asarray(low * (high / low) ** along if axis.log else low + along * (high - low))


@dataclass(frozen=True)
class Viewport:
    """Maps between data coordinates on two axes and pixels in a box."""

    box: Box
    x: Axis
    y: Axis

    def to_pixels(self, xy: Floats) -> Floats:
        pixels = np.empty((2, len(xy)))
        if len(xy):
            pixels[0] = self.box.left + self.box.width * axis_fractions(self.x, xy[:, 0])
            pixels[1] = self.box.bottom - self.box.height * axis_fractions(self.y, xy[:, 1])
        return pixels.T

    def to_data(self, across: float, down: float) -> tuple[float, float]:
        x = values_at(self.x, np.array((across - self.box.left) / self.box.width))
        y = values_at(self.y, np.array((self.box.bottom - down) / self.box.height))
        return float(x), float(y)

    def box_of(self, x: Range, y: Range) -> Box:
        (left, bottom), (right, top) = self.to_pixels(np.array([x, y]).T).tolist()
        return Box(left, top, right - left, bottom - top)

    def widened(self) -> "Viewport":
        """The same scale on both axes, by showing more of one."""
        excess = self._excess_width()
        if excess > 1:
            return replace(self, x=_stretched(self.x, excess))
        return replace(self, y=_stretched(self.y, 1 / excess)) if excess < 1 else self

    def trimmed(self) -> "Viewport":
        """The same scale on both axes, by using less of the box."""
        excess = self._excess_width()
        spare_x = self.box.width * max(0, 1 - 1 / excess) / 2
        spare_y = self.box.height * max(0, 1 - excess) / 2
        return replace(self, box=self.box.inset(spare_x, spare_y, spare_x, spare_y))

    def _excess_width(self) -> float:
        if self.x.log or self.y.log:
            return 1
        (left, right), (bottom, top) = self.x.range, self.y.range
        excess = abs(self.box.width / self.box.height * (top - bottom) / (right - left))
        # A view that is handed back must come out unchanged, whatever its rounding.
        return 1 if abs(excess - 1) < 1e-6 else excess


def _stretched(axis: Axis, factor: float) -> Axis:
    low, high = axis.range
    extra = (high - low) * (factor - 1) / 2
    return replace(axis, range=(low - extra, high + extra))


def points_along(xy: Floats, step: float) -> Floats:
    """Points about `step` apart along a polyline."""
    if len(xy) < 2:
        return xy
    lengths = np.r_[0, np.nan_to_num(np.hypot(*np.diff(xy, axis=0).T)).cumsum()]
    steps = np.arange(0, lengths[-1], step)
    return np.column_stack([np.interp(steps, lengths, values) for values in xy.T])


def clip_line(xy: Floats, box: Box) -> Floats:
    """The parts of a polyline inside `box`, with rows of NaN between them (Liang and Barsky)."""
    if len(xy) < 2 or (box.holds(xy) | np.isnan(xy[:, 0])).all():
        return xy
    start, end = xy[:-1], xy[1:]
    step = end - start
    low, high = np.array([box.left, box.top]), np.array([box.right, box.bottom])
    with np.errstate(all="ignore"):
        near, far = (low - start) / step, (high - start) / step
    enter = np.maximum(np.minimum(near, far).max(axis=1), 0)
    leave = np.minimum(np.maximum(near, far).min(axis=1), 1)
    seen = np.flatnonzero(enter < leave)
    start, step, enter, leave = start[seen], step[seen], enter[seen, None], leave[seen, None]
    rows = np.stack([np.full_like(start, np.nan), start + enter * step, start + leave * step], axis=1)
    kept = np.ones((len(seen), 3), dtype=bool)
    kept[1:, :2] = ((np.diff(seen) > 1) | (enter[1:, 0] > 0))[:, None]
    return np.asarray(np.clip(rows[kept][1:], low, high))


def clip_ring(ring: Floats, box: Box) -> Floats:
    """The part of a polygon inside `box`, wound the same way (Sutherland and Hodgman)."""
    ring = ring[~np.isnan(ring).any(axis=1)]
    for column, edge, side in ((0, box.left, 1), (0, box.right, -1), (1, box.top, 1), (1, box.bottom, -1)):
        depth = side * (ring[:, column] - edge)
        inside = depth >= 0
        if inside.all():
            continue
        crosses = inside != np.roll(inside, -1)
        share = depth / np.where(crosses, depth - np.roll(depth, -1), 1)
        crossing = ring + share[:, None] * (np.roll(ring, -1, axis=0) - ring)
        crossing[:, column] = edge
        ring = np.stack([ring, crossing], axis=1)[np.stack([inside, crosses], axis=1)]
    return ring


def place_image(image: Bytes, x: Range, y: Range, view: Viewport) -> tuple[Bytes, Box] | None:
    """An image, row 0 lowest, and its box, resampled for zoomed, reversed or log axes. None if hidden."""
    box, plot = view.box_of(x, y), view.box
    if not image.size:
        return None
    plain = not (view.x.log or view.y.log) and box.width > 0 and box.height > 0
    if plain and plot.grown(2 * max(plot.width, plot.height)).holds(box.ring()).all():
        return image, box
    across, down = max(1, round(plot.width)), max(1, round(plot.height))
    columns, first_column = _cells_under_pixels(view.x, x, across, image.shape[1])
    rows, first_row = _cells_under_pixels(view.y, y, down, image.shape[0])
    if not (len(columns) and len(rows)):
        return None
    wide, high = plot.width / across, plot.height / down
    top = plot.bottom - (first_row + len(rows)) * high
    box = Box(plot.left + first_column * wide, top, len(columns) * wide, len(rows) * high)
    return image.take(rows, axis=0).take(columns, axis=1), box


def _cells_under_pixels(axis: Axis, covered: Range, pixels: int, cells: int) -> tuple[Ints, int]:
    """The cell under each pixel that has one, and the first such pixel."""
    values = values_at(axis, (np.arange(pixels) + 0.5) / pixels)
    with np.errstate(all="ignore"):
        along = (values - covered[0]) / (covered[1] - covered[0])
    inside = (along >= 0) & (along < 1)
    return (along[inside] * cells).astype(np.intp), int(inside.argmax())
