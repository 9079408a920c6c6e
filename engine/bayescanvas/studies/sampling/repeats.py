"""Helpers for the repeated-sampling studies: seeded samples and fast true ECMs."""

from dataclasses import dataclass, replace

import numpy as np

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.scores import bayes_estimate
from bayescanvas.assessment import truth
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import memoize
from bayescanvas.core.problems import Problem
from bayescanvas.methods import registry
from bayescanvas.methods.base import Classifier, Settings, TrainingSet
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import Evidence, Rule
from bayescanvas.theory.populations import Populations

_nodes = memoize(2)(truth.integration_nodes)


@dataclass(frozen=True, eq=False)
class FitEvidence:
    """A fitted model, and its evidence where it is assessed. Neither depends on costs or priors."""

    model: Classifier
    evidence: Evidence


def fitted_or_none(training: TrainingSet, settings: Settings, seed: int) -> Classifier | None:
    try:
        return registry.fit(training, settings, seed)
    except Problem:
        return None


def rule_or_none(scene: Scene, model: Classifier) -> Rule | None:
    """None where only classes with a prior of 0 were drawn or could be fitted."""
    try:
        rule = rule_for(scene, model)
    except Problem:
        return None
    return rule if any(rule.eligible) else None


def class_sizes(count: int, priors: tuple[float, ...]) -> tuple[int, ...]:
    """`count` rows shared by the priors, with the largest remainders rounded up."""
    exact = count * np.array(priors)
    sizes = np.floor(exact).astype(int)
    sizes[np.argsort(sizes - exact, kind="stable")[: count - sizes.sum()]] += 1
    return tuple(sizes.tolist())


def fresh_sample(
    populations: Populations, sizes: tuple[int, ...], like: TrainingSet, *seeds: int
) -> TrainingSet:
    """`sizes[i]` rows of class i, under the names of `like`."""
    blocks = [
        Populations((mixture,)).sample(size, np.ones(1), np.random.default_rng([*seeds, label + 1]))[0]
        for label, (mixture, size) in enumerate(zip(populations.mixtures, sizes, strict=True))
    ]
    return replace(like, x=np.vstack(blocks), labels=np.repeat(np.arange(len(sizes)), sizes))


def required_populations(analysis: Analysis) -> Populations:
    if analysis.populations is None:
        raise Problem("This study needs known populations: set them in the Populations panel.")
    return analysis.populations


class RiskEvaluator:
    """Fast true ECMs: the excess over Bayes is summed on few nodes, and added to the fine Bayes ECM."""

    def __init__(self, analysis: Analysis, node_count: int) -> None:
        self._scene, loss = analysis.scene, analysis.bayes_rule
        self.nodes = _nodes(required_populations(analysis), node_count, analysis.scene.seed)
        fine = bayes_estimate(analysis)
        assert fine is not None
        self.floor = fine.ecm
        costs: Floats = loss.weighted_costs.T @ self.nodes.masses
        self._regrets = costs - costs.min(axis=0)

    def fit_evidence(self, model: Classifier | None) -> FitEvidence | None:
        return FitEvidence(model, truth.evidence_at(model, self.nodes.x)) if model else None

    def ecm(self, fit: FitEvidence | None) -> float:
        """NaN for a sample that gave no rule."""
        if fit is None or (rule := rule_or_none(self._scene, fit.model)) is None:
            return np.nan
        assigned = rule.decide(fit.evidence)
        return self.floor + float(self._regrets[assigned, np.arange(len(assigned))].sum())
