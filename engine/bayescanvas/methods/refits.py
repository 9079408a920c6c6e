"""Leave-one-out by refitting, for the few rows where the update formula is unstable.

A row with leverage near 1 alone spans a direction: without it a feature may be dropped or a class
fail to fit. Leverages sum to the number of features, so there are never many such rows.
"""

from collections.abc import Callable

import numpy as np

from bayescanvas.core.arrays import Bools, Floats
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import Classifier, RowEvidence, TrainingSet
from bayescanvas.theory.decision import Evidence

_MIN_REMAINDER = 1e-4


def clip_remainder(remainder: Floats) -> tuple[Floats, Bools]:
    """`remainder`, which is 1 − leverage, made safe to divide by; and where it was too small to trust."""
    return np.maximum(remainder, _MIN_REMAINDER), remainder < _MIN_REMAINDER


def with_refits(
    log: Floats, needs_refit: Bools, training: TrainingSet, fit: Callable[[TrainingSet], Classifier]
) -> RowEvidence:
    """The K×n evidence `log`, with the `needs_refit` rows answered by fitting without each in turn."""
    for row in steps(needs_refit.nonzero()[0].tolist()):
        try:
            refitted = fit(training.take(np.delete(np.arange(len(needs_refit)), row)))
        except Problem:
            log[:, row] = -np.inf
        else:
            log[:, row] = refitted.evidence(training.x[row : row + 1]).log[0]
    return RowEvidence(Evidence(log.T))
