"""Sets the costs that put the rule on a chosen point of the ROC curve."""

import math

import numpy as np

from bayescanvas.core.limits import MAX_MAGNITUDE
from bayescanvas.scene.edits import set_cost
from bayescanvas.scene.model import Scene
from bayescanvas.studies.roc.computation import RocAnalysis

_MAX_LOG_RATIO = math.log(MAX_MAGNITUDE / 10)


def set_costs_for_point(scene: Scene, found: RocAnalysis, place: tuple[float, float]) -> Scene:
    """The scene with the roundest cost ratio that puts a `movable` point on the corner nearest to `place`."""
    assert found.negative is not None
    # The rule calls positive the scores above log(p₋/p₊) − log(cost of a miss / cost of a false alarm).
    even = math.log(found.priors[found.negative]) - math.log(found.priors[found.positive])
    low = np.maximum(even - found.curve.ceilings, -_MAX_LOG_RATIO)
    high = np.minimum(even - found.curve.floors, _MAX_LOG_RATIO)
    distances = np.where(low < high, ((found.curve.points - place) ** 2).sum(axis=1), np.inf)
    corner = distances.argmin()
    margin = min((high[corner] - low[corner]) / 4, 1e-6)
    least, most = math.exp(low[corner] + margin), math.exp(high[corner] - margin)
    miss = _roundest(least, most) if least > 1 else 1.0
    alarm = _roundest(1 / most, 1 / least) if most < 1 else 1.0
    return set_cost(
        set_cost(scene, found.positive, found.negative, miss), found.negative, found.positive, alarm
    )


def _roundest(least: float, most: float) -> float:
    """The smallest of the numbers in the range that have the fewest digits."""
    for places in range(17):
        power = math.floor(math.log10(least)) - places
        value = float(f"{math.ceil(least / 10.0**power)}e{power}")
        if value <= most:
            return value
    return least
