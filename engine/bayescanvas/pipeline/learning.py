"""Learning curves: the mean true ECM of methods against the size of the sample."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec.structs import replace

from bayescanvas.arrays import Floats
from bayescanvas.language import msg
from bayescanvas.methods.catalogue import METHODS
from bayescanvas.methods.contract import Settings
from bayescanvas.pipeline import repeats
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.pipeline.repeats import Judge, Shelf, Trial
from bayescanvas.pipeline.stages import stage
from bayescanvas.problems import Problem
from bayescanvas.progress import steps
from bayescanvas.scene.sampling import GROWING
from bayescanvas.theory.populations import Populations

NODES = 2**12
_BYTES_A_LEARNER = 40_000_000
# Sizes, and the samples of each. Small samples vary most and cost least.
SAMPLES = {10: 30, 20: 30, 50: 20, 100: 15, 200: 10, 500: 6, 1000: 4, 2000: 3, 5000: 3}


@dataclass(frozen=True, eq=False)
class LearningCurves:
    """For each learner, the mean true ECM at each of `sizes` and its standard error; NaN with no fit."""

    sizes: tuple[int, ...]
    means: dict[str, Floats]
    errors: dict[str, Floats]
    floor: float


def growing_k(size: int) -> int:
    """The odd number nearest to √n."""
    return 2 * math.floor(math.sqrt(size) / 2) + 1


def growing_curves(analysis: Analysis) -> Iterator[LearningCurves]:
    """One more sample each time, shared by all the learners. Whole curves come first and then settle."""
    scene, populations = analysis.scene, repeats.required_populations(analysis)
    if not scene.studies.learners:
        raise Problem(msg("Choose at least one method."))
    judge, sizes = Judge(analysis, NODES), tuple(SAMPLES)
    ecms = {name: np.full((len(sizes), max(SAMPLES.values())), np.nan) for name in scene.studies.learners}
    draws = sorted(
        (turn / SAMPLES[size], turn, row) for row, size in enumerate(sizes) for turn in range(SAMPLES[size])
    )
    shelves = {
        name: _shelf(populations, name, _own_settings(name, scene.method), scene.seed) for name in ecms
    }
    for _, turn, row in steps(draws):
        for name, table in ecms.items():
            counts = repeats.class_sizes(sizes[row], analysis.bayes_rule.priors)
            trial = shelves[name].get((counts, turn), partial(_trial, analysis, judge, name, counts, turn))
            table[row, turn] = judge.ecm(trial)
        summaries = {name: _mean_and_error(table) for name, table in ecms.items()}
        means, errors = ({name: pair[side] for name, pair in summaries.items()} for side in (0, 1))
        yield LearningCurves(sizes, means, errors, judge.floor)


@stage(6)
def _shelf(populations: Populations, name: str, settings: Settings, seed: int) -> Shelf[Trial | None]:
    return Shelf(repeats.trial_bytes, _BYTES_A_LEARNER)


def _own_settings(name: str, settings: Settings) -> Settings:
    """Without the settings of other methods, so that changing those refits nothing."""
    if name == GROWING:
        return Settings("knn", standardize=settings.standardize)
    own = {parameter.name: getattr(settings, parameter.name) for parameter in METHODS[name].parameters}
    return Settings(name, standardize=settings.standardize, **own)


def _trial(analysis: Analysis, judge: Judge, name: str, counts: tuple[int, ...], turn: int) -> Trial | None:
    scene, size = analysis.scene, sum(counts)
    populations = repeats.required_populations(analysis)
    training = repeats.fresh_sample(populations, counts, analysis.training, scene.seed, size, turn)
    settings = _own_settings(name, scene.method)
    if name == GROWING:
        settings = replace(settings, k=growing_k(size))
    model = repeats.fitted_or_none(training, settings, scene.seed)
    return judge.trial(None if model is None or model.unfit else model)


def _mean_and_error(table: Floats) -> tuple[Floats, Floats]:
    counts = (~np.isnan(table)).sum(axis=1)
    means = np.nansum(table, axis=1) / np.where(counts > 0, counts, np.nan)
    squares = np.nansum((table - means[:, None]) ** 2, axis=1)
    return means, np.sqrt(squares / np.where(counts > 1, counts * (counts - 1), np.nan))
