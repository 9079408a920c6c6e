"""The method refitted to other samples like the present one: fresh ones, or else the bootstrap."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.assessment.estimate import estimate
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.language import msg
from bayescanvas.methods.contract import Classifier, Settings, Training
from bayescanvas.pipeline import repeats
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.pipeline.repeats import Judge, Shelf, Trial
from bayescanvas.pipeline.stages import stage
from bayescanvas.problems import Problem
from bayescanvas.progress import steps
from bayescanvas.theory.decision import blind_cost
from bayescanvas.theory.populations import Populations

NODES = 2**13
MOST_OUT_OF_BAG = 2000


class Refits:
    """The fits to one series of samples. Each keeps the class sizes, so priors play no part in it."""

    def __init__(
        self,
        training: Training,
        populations: Populations | None,
        sizes: tuple[int, ...],
        settings: Settings,
        seed: int,
    ) -> None:
        self.training, self.populations, self.sizes = training, populations, sizes
        self._settings, self._seed = settings, seed
        self._models = Shelf(repeats.model_bytes)
        self.trials = Shelf(repeats.trial_bytes)

    def model(self, index: int) -> Classifier | None:
        return self._models.get(
            index, lambda: repeats.fitted_or_none(self._sample(index), self._settings, self._seed)
        )

    def out_of_bag(self, index: int) -> Ints:
        """The rows that a bootstrap sample missed; of very many, a seeded choice."""
        missed = np.flatnonzero(np.bincount(self._bag(index), minlength=len(self.training.x)) == 0)
        return np.random.default_rng([self._seed, index]).permutation(missed)[:MOST_OUT_OF_BAG]

    def _sample(self, index: int) -> Training:
        if self.populations:
            return repeats.fresh_sample(self.populations, self.sizes, self.training, self._seed, index)
        return self.training.take(self._bag(index))

    def _bag(self, index: int) -> Ints:
        generator, labels = np.random.default_rng([self._seed, index, 1]), self.training.labels
        classes = (np.flatnonzero(labels == label) for label in np.flatnonzero(self.sizes))
        return np.concatenate([generator.choice(rows, len(rows)) for rows in classes])


def refits_of(analysis: Analysis) -> Refits:
    """With populations but no sample to copy, the scene's sample size is shared by their priors."""
    scene, sizes = analysis.scene, tuple(analysis.training.counts.tolist())
    if analysis.populations is None:
        analysis.required_model()
    elif np.count_nonzero(sizes) < 2:
        sizes = repeats.class_sizes(scene.sample_size, analysis.bayes_rule.priors)
    return _refits(analysis.training, analysis.populations, sizes, scene.method, scene.seed)


_refits = stage(2)(Refits)


@dataclass(frozen=True, eq=False)
class Spread:
    """An ECM for each of the samples of `size` rows so far, NaN where one gave no rule.

    They are true ones over a `floor`, or with no floor the bootstrap's out-of-bag ones.
    `blind` is the ECM of the best rule that ignores x.
    """

    ecms: Floats
    size: int
    floor: float | None
    blind: float

    @property
    def found(self) -> Floats:
        return self.ecms[~np.isnan(self.ecms)]

    @property
    def mean(self) -> float:
        return float(self.found.mean()) if len(self.found) else np.nan

    @property
    def deviation(self) -> float:
        return float(self.found.std(ddof=1)) if len(self.found) > 1 else np.nan


def resample_spread(analysis: Analysis) -> Spread:
    *_, finished = growing_spread(analysis)
    return finished


def growing_spread(analysis: Analysis) -> Iterator[Spread]:
    """One more resample each time."""
    refits, ecms = refits_of(analysis), []
    judge = Judge(analysis, NODES) if analysis.populations else None
    prices = analysis.bayes_rule if judge else analysis.prices
    blind = blind_cost(np.array(prices.priors), np.array(prices.costs)[:, list(prices.eligible)])
    for index in steps(range(analysis.scene.studies.resamples)):
        trial = refits.trials.get(index, partial(_trial, refits, index, judge))
        ecms.append(judge.ecm(trial) if judge else _out_of_bag_ecm(analysis, refits, index, trial))
        yield Spread(np.array(ecms), sum(refits.sizes), judge.floor if judge else None, blind)
    if np.isnan(ecms).all():
        raise Problem(
            msg("Samples of this size are too small for {method}.", method=analysis.method.short_title)
        )


def _trial(refits: Refits, index: int, judge: Judge | None) -> Trial | None:
    model = refits.model(index)
    if judge:
        return judge.trial(model)
    rows = refits.out_of_bag(index)
    return Trial(model, evidence_at(model, refits.training.x[rows])) if model and len(rows) else None


def _out_of_bag_ecm(analysis: Analysis, refits: Refits, index: int, trial: Trial | None) -> float:
    rule = repeats.rule_or_none(analysis.scene, trial.model) if trial else None
    if trial is None or rule is None:
        return np.nan
    labels = refits.training.labels[refits.out_of_bag(index)]
    found = estimate(labels, rule.decide(trial.evidence), analysis.prices)
    return found.ecm if found else np.nan
