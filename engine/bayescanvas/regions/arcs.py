"""The borders of a label raster as arcs: chains of the pixel edges that part the same two labels.

The raster is framed with OUTSIDE, so the arcs of a label always close into rings. An arc runs with
the lower label on its left, from one junction to another or round to its own start.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Bools, Bytes, Floats, Ints

OUTSIDE = 255
LOOP = -1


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


def trace(labels: Bytes, decide: Callable[[Floats, Floats], Ints]) -> Arcs:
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
