"""Leave-one-out for the few rows that an update formula cannot serve.

A row with leverage near 1 holds up a whole direction: without it a feature may be dropped or a class
become unfit. Leverages sum to the number of features, so there are never many such rows.
"""

from collections.abc import Callable

import numpy as np

from bayescanvas.arrays import Bools, Floats
from bayescanvas.methods.contract import Classifier, HeldOut, Training
from bayescanvas.problems import Problem
from bayescanvas.progress import steps
from bayescanvas.theory.decision import Evidence

_LEAST_REMAINDER = 1e-4


def guarded(remainder: Floats) -> tuple[Floats, Bools]:
    """`remainder`, which is 1 − leverage, made safe to divide by; and where it was too small to trust."""
    return np.maximum(remainder, _LEAST_REMAINDER), remainder < _LEAST_REMAINDER


def with_refits(
    log: Floats, delicate: Bools, training: Training, fit: Callable[[Training], Classifier]
) -> HeldOut:
    """The K×n evidence `log`, with the `delicate` rows answered by fitting without each in turn."""
    for row in steps(delicate.nonzero()[0].tolist()):
        try:
            refitted = fit(training.take(np.delete(np.arange(len(delicate)), row)))
        except Problem:
            log[:, row] = -np.inf
        else:
            log[:, row] = refitted.evidence(training.x[row : row + 1]).log[0]
    return HeldOut(Evidence(log.T))
