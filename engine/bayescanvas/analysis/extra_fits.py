"""Extra fits for comparisons and pairs, cached separately so that they do not evict the scene's own."""

import inspect
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import estimate_from_evidence, nodes_for
from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate, estimate
from bayescanvas.core.cache import memoize
from bayescanvas.core.problems import Note, Problem
from bayescanvas.methods import registry
from bayescanvas.methods.base import Classifier, RowEvidence, Settings
from bayescanvas.theory.decision import Evidence, Rule

# Enough for a full pairs view together with a comparison of every method.
MAX_CACHED_FITS = 32
MAX_PAIR_FEATURES = 6


@dataclass(frozen=True, eq=False)
class SampleEvidence:
    apparent: RowEvidence
    left_out: RowEvidence
    test: Evidence | None

    def estimates(self, analysis: Analysis, rule: Rule) -> dict[str, Estimate]:
        """Those of "apparent", "left_out" and "test" that apply, under the analysis's loss."""
        found = {
            key: estimate_from_evidence(analysis.scene, analysis.training, row_evidence, rule)
            for key, row_evidence in (("apparent", self.apparent), ("left_out", self.left_out))
        }
        if self.test:
            found["test"] = estimate(analysis.sample.test.labels, rule.decide(self.test), analysis.loss)
        return {key: value for key, value in found.items() if value}


class LazyFit:
    """One fit and its evidence, each computed on first use. No cost or prior enters.

    It has no lock, so that no thread waits for another; at worst two do the same work.
    """

    def __init__(self, sample: stages.Sample, settings: Settings, seed: int) -> None:
        self._sample, self._settings, self._seed = sample, settings, seed
        self._fit: Classifier | Note | None = None
        self._evidence: SampleEvidence | None = None
        self._at_nodes: tuple[object, Evidence] | None = None

    @property
    def assessed(self) -> bool:
        return self._evidence is not None or isinstance(self._fit, Note)

    def model(self) -> Classifier:
        """Raises a Problem unless every class that has rows can be fitted."""
        if self._fit is None:
            try:
                model = registry.fit(self._sample.training, self._settings, self._seed)
                self._fit = model.failed_classes[0][1] if model.failed_classes else model
            except Problem as problem:
                self._fit = problem.note
        if isinstance(self._fit, Note):
            raise Problem(self._fit.message, self._fit.try_method)
        return self._fit

    def evidence(self) -> SampleEvidence:
        if self._evidence is None:
            model, test = self.model(), self._sample.test
            tested = truth.evidence_at(model, test.x) if len(test.x) else None
            self._evidence = SampleEvidence(model.apparent(), model.left_out(), tested)
        return self._evidence

    def at_nodes(self, nodes: truth.IntegrationNodes) -> Evidence:
        kept = self._at_nodes
        if kept is None or kept[0] is not nodes:
            kept = self._at_nodes = nodes, truth.evidence_at(self.model(), nodes.x)
        return kept[1]


_lazy_fit = memoize(MAX_CACHED_FITS)(LazyFit)


def cached_fit(analysis: Analysis, name: str) -> LazyFit:
    """Method `name` on the analysis's sample."""
    return _lazy_fit(analysis.sample, settings_for_method(analysis.scene.method, name), analysis.scene.seed)


class PairAnalysis(Analysis):
    """A model of two features in the pairs view. It avoids the shared caches, which the grid would flush."""

    _sample_stage = memoize(MAX_PAIR_FEATURES * (MAX_PAIR_FEATURES - 1) // 2)(inspect.unwrap(stages.sample))


def settings_for_method(settings: Settings, name: str) -> Settings:
    """Only the settings of method `name`, so that another method's slider does not refit it."""
    method = registry.METHODS[name]
    values = method.own_settings(settings)
    return Settings(name, standardize=settings.standardize and method.standardizes, **values)


def required_loss(analysis: Analysis) -> Rule:
    """Raises a Problem where no method at all could be assessed."""
    if np.count_nonzero(analysis.training.counts) < 2:
        raise Problem("A rule needs points in at least two classes.")
    return analysis.loss


def curve_nodes(analysis: Analysis) -> truth.IntegrationNodes | None:
    return nodes_for(analysis, truth.CURVE_NODES) if analysis.populations else None
