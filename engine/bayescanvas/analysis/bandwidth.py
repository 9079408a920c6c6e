"""The automatic KDE bandwidth of a scene's data, and a slider range around it."""

import math
from dataclasses import dataclass

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.problems import Problem
from bayescanvas.methods.kernel import automatic_bandwidth
from bayescanvas.scene.model import Scene


@dataclass(frozen=True)
class BandwidthRange:
    automatic: float
    low: float
    high: float


def bandwidth_range(scene: Scene) -> BandwidthRange | None:
    """The range is in whole powers of ten, so that it seldom moves while points are added."""
    training = Analysis(scene).training
    if (training.counts > 0).sum() < 2:
        return None
    try:
        automatic = automatic_bandwidth(training, scene.method.standardize)
    except Problem:
        return None
    power = round(math.log10(automatic) + 0.25)
    return BandwidthRange(automatic, 10.0 ** (power - 2), 10.0 ** (power + 1))
