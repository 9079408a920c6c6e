"""The figure of learning curves."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import number, tr
from bayescanvas.methods.base import NeighbourModel
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import INK, Area, Axis, Chart, Dots, Figure, LegendEntry, Lines, Mark
from bayescanvas.scene.model import Scene
from bayescanvas.scene.palette import colour_for, marker_for
from bayescanvas.studies.sampling.learning_curves import (
    KNN_SQRT_K,
    SAMPLES,
    LearningCurves,
    iter_learning_curves,
)


def learner_titles(scene: Scene) -> dict[str, str]:
    titles = {}
    for name, method in METHODS.items():
        titles[name] = str(method.short_title)
        if method.provides(NeighbourModel):
            titles[name] += f", k = {scene.method.k}"
            titles[KNN_SQRT_K] = tr("k-NN, k ≈ √n")
    return titles


def learning_figures(scene: Scene) -> Iterator[Callable[[], Figure]]:
    for curves in iter_learning_curves(Analysis(scene)):
        yield partial(_figure, scene, curves)


def _figure(scene: Scene, curves: LearningCurves) -> Figure:
    x, top = (curves.sizes[0] / 1.15, curves.sizes[-1] * 1.15), curves.floor
    bands: list[Mark] = []
    marks: list[Mark] = [Lines(np.array([[x[0], curves.floor], [x[1], curves.floor]]), INK, 1.8, "dashed")]
    keys = []
    for place, (name, means) in enumerate(curves.means.items()):
        colour, marker, known = colour_for(place), marker_for(place), ~np.isnan(means)
        keys.append(LegendEntry(learner_titles(scene)[name], colour, marker, "solid"))
        if known.any():
            xy = np.column_stack([curves.sizes, means])[known]
            error = np.nan_to_num(curves.errors[name][known])[:, None] * [0, 1]
            bands.append(Area(np.vstack([xy + error, (xy - error)[::-1]]), colour, 0.14))
            marks += [Lines(xy, colour), Dots(xy, colour, marker, 8)]
            top = max(top, float((xy + error)[:, 1].max()))
    keys.append(LegendEntry(tr("Bayes floor: {value}", value=number(curves.floor)), INK, dash="dashed"))
    margin = 0.08 * (top - curves.floor) or 0.05 * top or 0.05
    chart = Chart(
        Axis(x, tr("Sample size n"), log=True),
        Axis((curves.floor - margin, top + margin), tr("Mean true ECM")),
        (*bands, *marks),
        tuple(keys),
    )
    caption = tr(
        "Means of {most} samples at the smallest n and {least} at the largest, ± one standard error.",
        most=max(SAMPLES.values()),
        least=min(SAMPLES.values()),
    )
    return Figure((chart,), caption=caption)
