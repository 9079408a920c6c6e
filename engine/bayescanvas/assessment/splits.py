"""Stratified hold-out split of rows into training and test sets."""

import numpy as np

from bayescanvas.core.arrays import Bools, Ints


def hold_out(labels: Ints, share: float, seed: int) -> Bools:
    """A mask of the test rows: `share` of each class, but never its last row.

    Each row gets its own random key, so adding a point barely changes the split.
    """
    keys = np.random.default_rng(seed).random(len(labels))
    is_test = np.zeros(len(labels), bool)
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        amount = min(round(share * len(rows)), len(rows) - 1)
        is_test[rows[np.argsort(keys[rows])[:amount]]] = True
    return is_test
