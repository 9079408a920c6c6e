"""Smooth boundary curves of a label raster, and the polygons that they enclose.

Borders are first traced as arcs: chains of the pixel edges that part the same two labels. The raster is
framed with OUTSIDE, so the arcs of a label always close into rings. An arc runs with the lower label on
its left, from one junction to another or round to its own start.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from bayescanvas.core import progress
from bayescanvas.core.arrays import Bools, Bytes, Floats, Ints
from bayescanvas.core.lazy import cached_property
from bayescanvas.regions.plane import Grid

OUTSIDE = 255
LOOP = -1
# The labels at arrays of fractional columns and rows.
Decide: TypeAlias = Callable[[Floats, Floats], Ints]
# From 2×e pixels on either side of a boundary, and their 2×e labels, to the places where it parts them.
LocateBoundary: TypeAlias = Callable[[Floats, Floats, Bytes], Floats]

MAX_HALVINGS = 7
_FINEST_TOLERANCE = 0.04


@dataclass(frozen=True, eq=False)
class Arcs:
    """Arc a crosses the edges `bounds[a]` up to `bounds[a + 1]`.

    For each edge, `left` and `right` are 2×e: the column and row of the pixel on either side.
    For each arc, `sides` is 2×a, its left and right labels, and `ends` is 2×a, the junctions where it
    starts and stops, or LOOP. `junctions` is 2×j, the centres of the cells in which arcs meet.
    """

    left: Floats
    right: Floats
    bounds: Ints
    sides: Bytes
    ends: Ints
    junctions: Floats


def trace(labels: Bytes, decide: Decide) -> Arcs:
    """`decide` gives labels at columns and rows; it says which diagonal of a chequered cell is joined."""
    framed = np.full((labels.shape[0] + 2, labels.shape[1] + 2), OUTSIDE, np.uint8)
    framed[1:-1, 1:-1] = labels
    flat, width = framed.ravel(), framed.shape[1]

    def position(pixels: Ints) -> Floats:
        rows, columns = np.divmod(pixels, width)
        return np.array([columns - 1.0, rows - 1.0])

    across, upward = np.flatnonzero(flat[1:] != flat[:-1]), np.flatnonzero(flat[width:] != flat[:-width])
    low = np.concatenate([across, upward])
    high = np.concatenate([across + 1, upward + width])
    ahead = np.repeat([width, -1], [len(across), len(upward)])
    flip = flat[low] > flat[high]
    left, right, ahead = np.where(flip, high, low), np.where(flip, low, high), np.where(flip, -ahead, ahead)

    ours, theirs, front_left, front_right = flat[left], flat[right], flat[left + ahead], flat[right + ahead]
    turns_left, turns_right = front_left == theirs, front_right == ours
    cell_ahead, cell_behind = low + np.minimum(ahead, 0), low + np.minimum(-ahead, 0)
    chequered = np.flatnonzero(turns_left & turns_right)
    if len(chequered):
        turns_left[chequered] = decide(*(position(cell_ahead[chequered]) + 0.5)) != ours[chequered]
    goes_on = turns_left | turns_right | ((front_left == ours) & (front_right == theirs))
    # The corners of the frame are junctions too, or rings would cut them off.
    last_cell = len(flat) - width - 2
    for corner in (0, width - 2, last_cell - width + 2, last_cell):
        goes_on &= cell_ahead != corner
    next_left = np.where(turns_left, left, left + ahead + turns_right * (right - left))
    next_right = np.where(turns_left, left + ahead, np.where(turns_right, right, right + ahead))

    def key(one: Ints, other: Ints) -> Ints:
        return np.asarray(np.minimum(one, other) + len(flat) * (np.abs(one - other) > 1))

    following = np.searchsorted(key(low, high), key(next_left, next_right))
    order, bounds = _chains(following, goes_on)
    first, last = order[bounds[:-1]], order[bounds[1:] - 1]
    is_open = ~goes_on[last]
    cells, index = np.unique([cell_behind[first[is_open]], cell_ahead[last[is_open]]], return_inverse=True)
    ends = np.full((2, len(first)), LOOP)
    ends[:, is_open] = index.reshape(2, -1)
    sides = np.array([ours[first], theirs[first]])
    return Arcs(position(left[order]), position(right[order]), bounds, sides, ends, position(cells) + 0.5)


def _chains(following: Ints, goes_on: Bools) -> tuple[Ints, Ints]:
    """Put linked items in order, chain after chain, and give the chains' bounds.

    Pointers are doubled, so a chain of any length takes a few whole-array steps.
    """
    items = np.arange(len(following))
    previous = items.copy()
    previous[following[goes_on]] = items[goes_on]
    # Each item looks ever further back for the best head: a true one, or in a loop the least item.
    # Its distance rides in the low bits, so that one minimum keeps both.
    best = np.where(previous == items, items, items + len(items)).astype(np.int64) << 32
    distance = 1
    while True:
        better = np.minimum(best, best[previous] + distance)
        if np.array_equal(better, best):
            break
        best, previous, distance = better, previous[previous], 2 * distance
    order = np.argsort(best)
    return order, np.append(np.flatnonzero(best[order] & 0xFFFFFFFF == 0), len(items))


@dataclass(frozen=True, eq=False)
class Outlines:
    """Curves in the plane's coordinates. Curve c is `vertices[bounds[c]:bounds[c + 1]]`.

    `sides` and `ends` are those of `Arcs`.
    """

    vertices: Floats
    bounds: Ints
    sides: Bytes
    ends: Ints
    class_count: int

    @cached_property
    def boundary(self) -> Floats:
        """v×2: each stretch between two classes, once. A row of NaN breaks the line."""
        lengths, drawn = np.diff(self.bounds), self.sides[1] != OUTSIDE
        vertices = self.vertices[np.repeat(drawn, lengths)]
        return np.asarray(np.insert(vertices, np.cumsum(lengths[drawn])[:-1], np.nan, axis=0))

    @cached_property
    def polygons(self) -> tuple[tuple[Floats, ...], ...]:
        """Each class's closed rings: outer ones anticlockwise, and holes clockwise."""
        return tuple(self._rings(label) for label in range(self.class_count))

    def _rings(self, label: int) -> tuple[Floats, ...]:
        leaving: defaultdict[int, list[tuple[Floats, int]]] = defaultdict(list)
        bounds, ends = self.bounds.tolist(), self.ends.tolist()
        for side, arc in zip(*(each.tolist() for each in (self.sides == label).nonzero()), strict=True):
            curve = self.vertices[bounds[arc] : bounds[arc + 1]]
            leaving[ends[side][arc]].append((curve[::-1] if side else curve, ends[1 - side][arc]))
        rings = [curve for curve, _ in leaving.pop(LOOP, [])]
        for start, curves in leaving.items():
            while curves:
                curve, junction = curves.pop()
                parts = [curve]
                while junction != start:
                    curve, junction = leaving[junction].pop()
                    parts.append(curve[1:])
                rings.append(np.concatenate(parts))
        return tuple(ring for ring in rings if len(ring) > 3)


def outline(labels: Bytes, grid: Grid, decide: Decide, class_count: int, probes: int) -> Outlines:
    """The curves round `labels`, placed between the pixels by `probes` decisions at most."""
    arcs = trace(labels, decide)
    edges = np.diff(arcs.bounds)[arcs.sides[1] != OUTSIDE].sum()
    halvings = min(MAX_HALVINGS, probes // edges) if edges else 0
    points, bounds = arc_vertices(
        arcs, grid, lambda inside, outside, sides: bisected(decide, inside, outside, sides[0], halvings)
    )
    keep = _douglas_peucker(points, bounds, max(_FINEST_TOLERANCE, min(0.4, 0.5**halvings)))
    vertices = grid.coordinates(*points[:, keep])
    return Outlines(vertices, np.append(0, np.cumsum(keep))[bounds], arcs.sides, arcs.ends, class_count)


def arc_vertices(arcs: Arcs, grid: Grid, place: LocateBoundary) -> tuple[Floats, Ints]:
    """2×v columns and rows, and the bounds of the curves among them."""
    lengths = np.diff(arcs.bounds)
    sides = np.repeat(arcs.sides, lengths, axis=1)
    inner = np.flatnonzero(sides[1] != OUTSIDE)
    # Midway to a pixel of the frame is the edge of the rectangle.
    points = (arcs.left + arcs.right) / 2
    if len(inner):
        points[:, inner] = place(arcs.left[:, inner], arcs.right[:, inner], sides[:, inner])

    # An open arc gains a junction at each end, and a loop gains its first point again.
    first, stop, is_open = arcs.bounds[:-1], arcs.bounds[1:], arcs.ends[0] != LOOP
    junctions = _junctions(arcs, points, grid)
    heads = np.where(is_open, junctions[:, arcs.ends[0]], points[:, first])
    tails = np.where(is_open, junctions[:, arcs.ends[1]], points[:, first])
    places = np.concatenate([stop, first[is_open]])
    points = np.insert(points, places, np.concatenate([tails, heads[:, is_open]], axis=1), axis=1)
    return points, np.append(0, np.cumsum(lengths + 1 + is_open))


def bisected(decide: Decide, inside: Floats, outside: Floats, labels: Bytes, halvings: int) -> Floats:
    """2×e points at which `labels` end, on the way from `inside` to `outside`."""
    stride = (outside - inside) / 2
    middle = inside + stride
    for _ in progress.steps(range(halvings)):
        stride /= 2
        middle += stride * np.where(decide(*middle) == labels, 1.0, -1.0)
    return middle


def _junctions(arcs: Arcs, points: Floats, grid: Grid) -> Floats:
    """2×j points at which arcs meet: in each cell, the nearest to the lines along which they arrive."""
    is_open = arcs.ends[0] != LOOP
    first, last = arcs.bounds[:-1][is_open], arcs.bounds[1:][is_open] - 1
    junction, tips = arcs.ends[:, is_open].ravel(), np.concatenate([first, last])
    behind = np.concatenate([np.minimum(first + 2, last), np.maximum(last - 2, first)])
    dx, dy = points[:, tips] - points[:, behind]
    length = np.maximum(np.hypot(dx, dy), 1e-9)
    nx, ny = -dy / length, dx / length
    x, y = points[:, tips] - arcs.junctions[:, junction]

    def total(values: Floats) -> Floats:
        return np.bincount(junction, values).astype(float)

    # A slight pull towards the arcs' tips settles it where the lines are parallel.
    pull, offset = 1e-3, nx * x + ny * y
    xx, xy, yy = total(nx * nx + pull), total(nx * ny), total(ny * ny + pull)
    bx, by = total(nx * offset + pull * x), total(ny * offset + pull * y)
    shift = np.array([yy * bx - xy * by, xx * by - xy * bx]) / (xx * yy - xy * xy)
    edges = np.array([[grid.width], [grid.height]]) - 0.5
    on_frame = (arcs.junctions == -0.5) | (arcs.junctions == edges)
    # On the frame it can only slide along, and a shallow curve gets there beyond its cell.
    leeway = np.where(on_frame, 0, np.where(on_frame[::-1], 1.5, 0.5))
    return np.asarray(np.clip(arcs.junctions + np.clip(shift, -leeway, leeway), -0.5, edges))


def _douglas_peucker(points: Floats, bounds: Ints, tolerance: float) -> Bools:
    """Which of the 2×v `points` keep every curve within `tolerance`; curve c starts at `bounds[c]`.

    This is the Douglas–Peucker method, splitting all stretches of all curves at once.
    """
    z = points[0] + 1j * points[1]
    keep = np.zeros(len(z), bool)
    start, stop = bounds[:-1], bounds[1:] - 1
    keep[start] = keep[stop] = True
    while (has_inside := stop - start > 1).any():
        start, stop = start[has_inside], stop[has_inside]
        counts = stop - start - 1
        offsets = np.cumsum(counts) - counts
        inside = np.arange(counts.sum()) + np.repeat(start + 1 - offsets, counts)
        chord = z[stop] - z[start]
        # Turned so that each chord lies along the real axis, from 0 to its length.
        turned = (z[inside] - np.repeat(z[start], counts)) * np.repeat(np.exp(-1j * np.angle(chord)), counts)
        beyond = turned.real - np.minimum(np.maximum(turned.real, 0), np.repeat(np.abs(chord), counts))
        squared = beyond**2 + turned.imag**2
        worst = np.maximum.reduceat(squared, offsets)
        at_worst = np.flatnonzero(squared == np.repeat(worst, counts))
        splits = worst > tolerance**2
        middle = inside[at_worst[np.searchsorted(at_worst, offsets[splits])]]
        keep[middle] = True
        start, stop = np.concatenate([start[splits], middle]), np.concatenate([middle, stop[splits]])
    return keep
