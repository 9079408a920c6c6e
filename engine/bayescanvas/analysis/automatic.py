"""A setting's automatic value for a scene's data, and a slider range around it."""

import math
from dataclasses import dataclass

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.problems import Problem
from bayescanvas.methods.entry import Parameter
from bayescanvas.scene.model import Scene


@dataclass(frozen=True)
class AutomaticRange:
    automatic: float
    low: float
    high: float


def automatic_range(scene: Scene, parameter: Parameter) -> AutomaticRange | None:
    """The range is in whole powers of ten, so that it seldom moves while points are added."""
    training = Analysis(scene).training
    if parameter.automatic is None or (training.counts > 0).sum() < 2:
        return None
    try:
        automatic = parameter.automatic(training, scene.method.standardize)
    except Problem:
        return None
    power = round(math.log10(automatic) + 0.25)
    return AutomaticRange(automatic, 10.0 ** (power - 2), 10.0 ** (power + 1))
