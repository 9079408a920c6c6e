"""Polyline simplification."""

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints


def douglas_peucker(points: Floats, bounds: Ints, tolerance: float) -> Bools:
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
