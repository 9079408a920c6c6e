"""Contour lines of values on a grid, and several curves as one array."""

from collections.abc import Iterable

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.regions.plane import Grid

_PEN_UP = np.full((1, 2), np.nan)


def level_curves(values: Floats, grid: Grid, levels: Iterable[float] | Floats) -> Floats:
    """v×2 vertices of the curves where the height×width `values` meet `levels`. NaN rows separate them."""
    import contourpy

    heights = [float(level) for level in levels if np.isfinite(level)]
    finite = values[np.isfinite(values)]
    if not heights or not finite.size:
        return np.empty((0, 2))
    # An infinite value stands in as one beyond every level, so that curves close round a density's support.
    low, high = min(finite.min(), *heights), max(finite.max(), *heights)
    gap = (high - low) or 1.0
    bounded = np.clip(values, low - gap, high + gap)
    # One more sample on each side, continued in a straight line, carries the curves to the edge.
    bounded = np.pad(bounded, 1, mode="reflect", reflect_type="odd")
    bounded[[0, -1]] = (bounded[[0, -1]] + bounded[[1, -2]]) / 2
    bounded[:, [0, -1]] = (bounded[:, [0, -1]] + bounded[:, [1, -2]]) / 2
    xs, ys = np.r_[grid.x[0], grid.xs, grid.x[1]], np.r_[grid.y[0], grid.ys, grid.y[1]]
    generator = contourpy.contour_generator(xs, ys, bounded, line_type="Separate")
    return join_curves(np.asarray(line) for height in heights for line in generator.lines(height))[:-1]


def join_curves(curves: Iterable[Floats]) -> Floats:
    """Several curves as one array, with a row of NaN after each."""
    return np.vstack([part for curve in curves for part in (curve, _PEN_UP)] or [_PEN_UP])
