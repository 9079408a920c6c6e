"""Fits that are tried beside the scene's own. They stay out of its caches, which many fits would flush."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate, estimate
from bayescanvas.language import msg
from bayescanvas.methods import catalogue
from bayescanvas.methods.contract import Classifier, HeldOut, Settings
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.analysis import Analysis
from bayescanvas.pipeline.integration import nodes_for
from bayescanvas.pipeline.scores import held_out_estimate
from bayescanvas.problems import Note, Problem
from bayescanvas.theory.decision import Evidence, Rule

# A full grid of pairs beside a comparison of every method.
MOST_TRIALS = 32


@dataclass(frozen=True, eq=False)
class SampleEvidence:
    apparent: HeldOut
    left_out: HeldOut
    test: Evidence | None

    def estimates(self, analysis: Analysis, rule: Rule) -> dict[str, Estimate]:
        """Those of "apparent", "left_out" and "test" that apply, at the analysis's prices."""
        found = {
            key: held_out_estimate(analysis.scene, analysis.training, held, rule)
            for key, held in (("apparent", self.apparent), ("left_out", self.left_out))
        }
        if self.test:
            found["test"] = estimate(analysis.sample.test.labels, rule.decide(self.test), analysis.prices)
        return {key: value for key, value in found.items() if value}


class Trial:
    """One fit and its evidence, each worked out when first asked for. No cost or prior enters.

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
                model = catalogue.fit(self._sample.training, self._settings, self._seed)
                self._fit = model.unfit[0][1] if model.unfit else model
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

    def at_nodes(self, nodes: truth.Nodes) -> Evidence:
        kept = self._at_nodes
        if kept is None or kept[0] is not nodes:
            kept = self._at_nodes = nodes, truth.evidence_at(self.model(), nodes.x)
        return kept[1]


@stages.stage(MOST_TRIALS)
def kept_trial(sample: stages.Sample, settings: Settings, seed: int) -> Trial:
    return Trial(sample, settings, seed)


def own_settings(settings: Settings, name: str) -> Settings:
    """Only what the method `name` reads, so that another method's slider does not refit it."""
    method = catalogue.METHODS[name]
    values = {parameter.name: getattr(settings, parameter.name) for parameter in method.parameters}
    return Settings(name, standardize=settings.standardize and method.standardizes, **values)


def required_prices(analysis: Analysis) -> Rule:
    """Raises a Problem where no method at all could be assessed."""
    if np.count_nonzero(analysis.training.counts) < 2:
        raise Problem(msg("A rule needs points in at least two classes."))
    return analysis.prices


def curve_nodes(analysis: Analysis) -> truth.Nodes | None:
    if analysis.populations is None:
        return None
    return nodes_for(analysis, truth.CURVE_NODES)
