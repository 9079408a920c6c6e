"""The values at which a slice may hold the features that it does not show."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.arrays import Range
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.scene.edits import set_view
from bayescanvas.scene.model import Scene

_POPULATION_REACH = 3.0


@dataclass(frozen=True)
class HeldGuide:
    """For every feature, its mean and a range that holds its values."""

    means: tuple[float, ...]
    ranges: tuple[Range, ...]


def held_guide(scene: Scene) -> HeldGuide:
    analysis = Analysis(scene, tuple(range(len(scene.features))))
    centre, x = analysis.centre, analysis.training.x
    extremes = [centre, x.min(axis=0), x.max(axis=0)] if len(x) else [centre]
    for part in (part for entry in scene.classes for part in entry.population):
        reach = _POPULATION_REACH * np.sqrt(np.diag(part.covariance))
        extremes += [part.mean - reach, part.mean + reach]
    low, high = np.min(extremes, axis=0), np.max(extremes, axis=0)
    margin = np.where(high > low, 0, np.maximum(np.abs(centre) / 10, 1))
    ranges = zip((low - margin).tolist(), (high + margin).tolist(), strict=True)
    return HeldGuide(tuple(centre.tolist()), tuple(ranges))


def hold(scene: Scene, guide: HeldGuide, feature: int, value: float) -> Scene:
    """The other features stay where they are held."""
    held = list(scene.view.held or guide.means)
    held[feature] = float(value)
    return set_view(scene, held=tuple(held))
