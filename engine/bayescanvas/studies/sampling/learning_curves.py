"""Learning curves: the mean true ECM of methods against the size of the sample."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import SeriesCache, memoize
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import Settings
from bayescanvas.methods.registry import METHODS
from bayescanvas.studies.sampling import repeats
from bayescanvas.studies.sampling.repeats import FitEvidence, RiskEvaluator
from bayescanvas.theory.populations import Populations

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
        raise Problem(msg("Choose at least one method."))
    evaluator, sizes = RiskEvaluator(analysis, NODES), tuple(SAMPLES)
    ecms = {name: np.full((len(sizes), max(SAMPLES.values())), np.nan) for name in scene.studies.learners}
    draws = sorted(
        (repeat / SAMPLES[size], repeat, row)
        for row, size in enumerate(sizes)
        for repeat in range(SAMPLES[size])
    )
    caches = {
        name: _fit_cache(populations, name, _learner_settings(name, scene.method), scene.seed)
        for name in ecms
    }
    for _, repeat, row in steps(draws):
        for name, table in ecms.items():
            counts = repeats.class_sizes(sizes[row], analysis.bayes_rule.priors)
            fit_evidence = caches[name].get(
                (counts, repeat), partial(_fit_and_evaluate, analysis, evaluator, name, counts, repeat)
            )
            table[row, repeat] = evaluator.ecm(fit_evidence)
        summaries = {name: _mean_and_error(table) for name, table in ecms.items()}
        means, errors = ({name: pair[side] for name, pair in summaries.items()} for side in (0, 1))
        yield LearningCurves(sizes, means, errors, evaluator.floor)


@memoize(6)
def _fit_cache(
    populations: Populations, name: str, settings: Settings, seed: int
) -> SeriesCache[FitEvidence | None]:
    return SeriesCache(_BYTES_PER_LEARNER)


def _learner_settings(name: str, settings: Settings) -> Settings:
    """The learner's own settings only, so that changing another method's refits nothing."""
    if name == KNN_SQRT_K:
        return Settings("knn", standardize=settings.standardize)
    return Settings(name, standardize=settings.standardize, **METHODS[name].own_settings(settings))


def _fit_and_evaluate(
    analysis: Analysis, evaluator: RiskEvaluator, name: str, counts: tuple[int, ...], repeat: int
) -> FitEvidence | None:
    scene, size = analysis.scene, sum(counts)
    populations = repeats.required_populations(analysis)
    training = repeats.fresh_sample(populations, counts, analysis.training, scene.seed, size, repeat)
    settings = _learner_settings(name, scene.method)
    if name == KNN_SQRT_K:
        settings = replace(settings, k=sqrt_k(size))
    model = repeats.fitted_or_none(training, settings, scene.seed)
    return evaluator.fit_evidence(None if model is None or model.failed_classes else model)


def _mean_and_error(table: Floats) -> tuple[Floats, Floats]:
    counts = (~np.isnan(table)).sum(axis=1)
    means = np.nansum(table, axis=1) / np.where(counts > 0, counts, np.nan)
    squares = np.nansum((table - means[:, None]) ** 2, axis=1)
    return means, np.sqrt(squares / np.where(counts > 1, counts * (counts - 1), np.nan))
