"""What a scene's data suggest: the view on which it opens, and the ranges of the sliders."""

import math
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.planes import fisher_plane
from bayescanvas.core.arrays import Range
from bayescanvas.core.problems import Problem
from bayescanvas.methods.entry import Parameter
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene

_POPULATION_SDS = 3.0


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


@dataclass(frozen=True)
class SliceRanges:
    """For every feature, its mean and a range that holds its values."""

    means: tuple[float, ...]
    ranges: tuple[Range, ...]


def slice_ranges(scene: Scene) -> SliceRanges:
    analysis = Analysis(scene, tuple(range(len(scene.features))))
    centre, x = analysis.centre, analysis.training.x
    extremes = [centre, x.min(axis=0), x.max(axis=0)] if len(x) else [centre]
    for part in (part for entry in scene.classes for part in entry.population):
        reach = _POPULATION_SDS * np.sqrt(np.diag(part.covariance))
        extremes += [part.mean - reach, part.mean + reach]
    low, high = np.min(extremes, axis=0), np.max(extremes, axis=0)
    margin = np.where(high > low, 0, np.maximum(np.abs(centre) / 10, 1))
    ranges = zip((low - margin).tolist(), (high + margin).tolist(), strict=True)
    return SliceRanges(tuple(centre.tolist()), tuple(ranges))


def set_slice_value(scene: Scene, guide: SliceRanges, feature: int, value: float) -> Scene:
    """Set one feature's slice value. The other features keep theirs."""
    held = list(scene.view.held or guide.means)
    held[feature] = float(value)
    return edits.set_view(scene, held=tuple(held))


def with_opening_view(scene: Scene) -> Scene:
    """Its model uses all the features: Fisher's plane, or a slice where the rows define no such plane."""
    if len(scene.features) <= 2:
        return scene
    fisher = edits.set_view(scene, kind="fisher")
    try:
        fisher_plane(Analysis(fisher).training, 2)
    except Problem:
        return edits.set_view(scene, kind="slice")
    return fisher
