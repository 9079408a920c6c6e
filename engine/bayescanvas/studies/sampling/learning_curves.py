"""Learning curves: the mean true ECM of methods against the size of the sample, and their figure."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import SeriesCache, memoize
from bayescanvas.core.language import number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import NeighbourModel, Settings
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import INK, Area, Axis, Chart, Dots, Figure, LegendEntry, Lines, Mark
from bayescanvas.scene.model import Scene
from bayescanvas.scene.palette import colour_for, marker_for
from bayescanvas.studies.sampling import repeats
from bayescanvas.studies.sampling.repeats import FitEvidence, RiskEvaluator

KNN_SQRT_K = "knn-growing"
NODES = 2**12
_BYTES_PER_LEARNER = 40_000_000
# Sizes, and the samples of each. Small samples vary most and cost least.
SAMPLES = {10: 30, 20: 30, 50: 20, 100: 15, 200: 10, 500: 6, 1000: 4, 2000: 3, 5000: 3}


@dataclass(frozen=True, eq=False)
class LearningCurves:
    """For each learner, the mean true ECM at each of `sizes` and its standard error; NaN with no fit."""

    sizes: tuple[int, ...]
    means: dict[str, Floats]
    errors: dict[str, Floats]
    floor: float


def sqrt_k(size: int) -> int:
    """The odd number nearest to √n."""
    return 2 * math.floor(math.sqrt(size) / 2) + 1


def iter_learning_curves(analysis: Analysis) -> Iterator[LearningCurves]:
    """Yields after each sample, which all learners share. Every size is sampled once before any repeats."""
    scene, populations = analysis.scene, repeats.required_populations(analysis)
    if not scene.studies.learners:
        raise Problem("Choose at least one method.")
    evaluator, sizes = RiskEvaluator(analysis, NODES), tuple(SAMPLES)
    ecms = {name: np.full((len(sizes), max(SAMPLES.values())), np.nan) for name in scene.studies.learners}
    draws = sorted(
        (repeat / SAMPLES[size], repeat, row)
        for row, size in enumerate(sizes)
        for repeat in range(SAMPLES[size])
    )
    settings = {name: _learner_settings(name, scene.method) for name in ecms}
    caches = {name: _fit_cache(populations, name, settings[name], scene.seed) for name in ecms}

    def fit(name: str, counts: tuple[int, ...], repeat: int) -> FitEvidence | None:
        size = sum(counts)
        training = repeats.fresh_sample(populations, counts, analysis.training, scene.seed, size, repeat)
        own = replace(settings[name], k=sqrt_k(size)) if name == KNN_SQRT_K else settings[name]
        model = repeats.fitted_or_none(training, own, scene.seed)
        return evaluator.fit_evidence(None if model is None or model.failed_classes else model)

    for _, repeat, row in steps(draws):
        counts = repeats.class_sizes(sizes[row], analysis.bayes_rule.priors)
        for name, table in ecms.items():
            found = caches[name].get((counts, repeat), partial(fit, name, counts, repeat))
            table[row, repeat] = evaluator.ecm(found)
        summaries = {name: _mean_and_error(table) for name, table in ecms.items()}
        means, errors = ({name: pair[side] for name, pair in summaries.items()} for side in (0, 1))
        yield LearningCurves(sizes, means, errors, evaluator.floor)


# One for each learner, by the populations, its name and settings, and the seed.
_fit_cache = memoize(6)(lambda *key: SeriesCache[FitEvidence | None](_BYTES_PER_LEARNER))


def _learner_settings(name: str, settings: Settings) -> Settings:
    """The learner's own settings only, so that changing another method's refits nothing."""
    if name == KNN_SQRT_K:
        return Settings("knn", standardize=settings.standardize)
    return Settings(name, standardize=settings.standardize, **METHODS[name].own_settings(settings))


def _mean_and_error(table: Floats) -> tuple[Floats, Floats]:
    counts = (~np.isnan(table)).sum(axis=1)
    means = np.nansum(table, axis=1) / np.where(counts > 0, counts, np.nan)
    squares = np.nansum((table - means[:, None]) ** 2, axis=1)
    return means, np.sqrt(squares / np.where(counts > 1, counts * (counts - 1), np.nan))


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
    keys, titles = [], learner_titles(scene)
    for place, (name, means) in enumerate(curves.means.items()):
        colour, marker, known = colour_for(place), marker_for(place), ~np.isnan(means)
        keys.append(LegendEntry(titles[name], colour, marker, "solid"))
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
