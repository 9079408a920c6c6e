"""Refits the method to fresh samples from the populations, or else to bootstrap samples."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.assessment.estimate import estimate
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import SeriesCache, memoize
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import Classifier, Settings, TrainingSet
from bayescanvas.studies.sampling import repeats
from bayescanvas.studies.sampling.repeats import FitEvidence, RiskEvaluator
from bayescanvas.theory.populations import Populations

NODES = 2**13
MAX_OUT_OF_BAG = 2000


@dataclass(eq=False)
class ResampleFits:
    """The fits to one series of samples. Each keeps the class sizes, so priors play no part in it."""

    training: TrainingSet
    populations: Populations | None
    sizes: tuple[int, ...]
    settings: Settings
    seed: int

    def __post_init__(self) -> None:
        self._models = SeriesCache[Classifier | None]()
        self.evidence_cache = SeriesCache[FitEvidence | None]()

    def model(self, index: int) -> Classifier | None:
        return self._models.get(
            index, lambda: repeats.fitted_or_none(self._sample(index), self.settings, self.seed)
        )

    def out_of_bag(self, index: int) -> Ints:
        """The rows that a bootstrap sample missed; of very many, a seeded choice."""
        missed = np.flatnonzero(np.bincount(self._bag(index), minlength=len(self.training.x)) == 0)
        return np.random.default_rng([self.seed, index]).permutation(missed)[:MAX_OUT_OF_BAG]

    def _sample(self, index: int) -> TrainingSet:
        if self.populations:
            return repeats.fresh_sample(self.populations, self.sizes, self.training, self.seed, index)
        return self.training.take(self._bag(index))

    def _bag(self, index: int) -> Ints:
        generator, labels = np.random.default_rng([self.seed, index, 1]), self.training.labels
        classes = (np.flatnonzero(labels == label) for label in np.flatnonzero(self.sizes))
        return np.concatenate([generator.choice(rows, len(rows)) for rows in classes])


def resample_fits(analysis: Analysis) -> ResampleFits:
    """With populations but no sample to copy, the scene's sample size is shared by their priors."""
    scene, sizes = analysis.scene, tuple(analysis.training.counts.tolist())
    if analysis.populations is None:
        analysis.required_model()
    elif np.count_nonzero(sizes) < 2:
        sizes = repeats.class_sizes(scene.sample_size, analysis.bayes_rule.priors)
    return _refits(analysis.training, analysis.populations, sizes, scene.method, scene.seed)


_refits = memoize(2)(ResampleFits)


@dataclass(frozen=True, eq=False)
class ResampleEcms:
    """An ECM for each of the samples of `size` rows so far, NaN where one gave no rule.

    They are true ECMs if `floor`, the Bayes ECM, is known, and otherwise out-of-bag ECMs.
    `baseline` is the ECM of the best rule that ignores x.
    """

    ecms: Floats
    size: int
    floor: float | None
    baseline: float

    @property
    def found(self) -> Floats:
        return self.ecms[~np.isnan(self.ecms)]

    @property
    def mean(self) -> float:
        return float(self.found.mean()) if len(self.found) else np.nan

    @property
    def deviation(self) -> float:
        return float(self.found.std(ddof=1)) if len(self.found) > 1 else np.nan


def resample_ecms(analysis: Analysis) -> ResampleEcms:
    *_, finished = iter_resample_ecms(analysis)
    return finished


def iter_resample_ecms(analysis: Analysis) -> Iterator[ResampleEcms]:
    """Yields the results so far after each resample."""
    refits, ecms = resample_fits(analysis), []
    evaluator = RiskEvaluator(analysis, NODES) if analysis.populations else None
    floor = evaluator.floor if evaluator else None
    baseline = (analysis.bayes_rule if evaluator else analysis.loss).baseline
    for index in steps(range(analysis.scene.studies.resamples)):
        fit = refits.evidence_cache.get(index, partial(_fit_and_evaluate, refits, index, evaluator))
        ecms.append(evaluator.ecm(fit) if evaluator else _out_of_bag_ecm(analysis, refits, index, fit))
        yield ResampleEcms(np.array(ecms), sum(refits.sizes), floor, baseline)
    if np.isnan(ecms).all():
        raise Problem("Samples of this size are too small for {method}.", method=analysis.method.short_title)


def _fit_and_evaluate(
    refits: ResampleFits, index: int, evaluator: RiskEvaluator | None
) -> FitEvidence | None:
    model = refits.model(index)
    if evaluator:
        return evaluator.fit_evidence(model)
    rows = refits.out_of_bag(index)
    return FitEvidence(model, evidence_at(model, refits.training.x[rows])) if model and len(rows) else None


def _out_of_bag_ecm(analysis: Analysis, refits: ResampleFits, index: int, fit: FitEvidence | None) -> float:
    if fit is None or (rule := repeats.rule_or_none(analysis.scene, fit.model)) is None:
        return np.nan
    labels = refits.training.labels[refits.out_of_bag(index)]
    found = estimate(labels, rule.decide(fit.evidence), analysis.loss)
    return found.ecm if found else np.nan
