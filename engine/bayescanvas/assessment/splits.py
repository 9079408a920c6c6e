"""Setting rows aside for a test."""

import numpy as np

from bayescanvas.arrays import Bools, Ints


def hold_out(labels: Ints, share: float, seed: int) -> Bools:
    """Which rows to set aside: `share` of each class, but never its last row.

    Each row draws its own lot, so a point that is added leaves the split nearly as it was.
    """
    lots = np.random.default_rng(seed).random(len(labels))
    held = np.zeros(len(labels), bool)
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        amount = min(round(share * len(rows)), len(rows) - 1)
        held[rows[np.argsort(lots[rows])[:amount]]] = True
    return held
