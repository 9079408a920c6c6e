"""Helpers for the repeated-sampling studies: seeded samples, a bounded cache, and fast true ECMs."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.line import weighted_costs
from bayescanvas.analysis.scores import bayes_estimate
from bayescanvas.analysis.stages import memoize
from bayescanvas.assessment import truth
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.methods import registry
from bayescanvas.methods.base import Classifier, Settings, TrainingSet
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import Evidence, Rule
from bayescanvas.theory.populations import Populations

T = TypeVar("T")

_CACHE_BYTES = 80_000_000
# A fit holds a few copies of its rows, and a forest about this much for each row of each tree.
_COPIES_OF_ROWS, _BYTES_PER_TREE_ROW = 4, 60


class BoundedCache(Generic[T]):
    """A byte-limited cache that never evicts, since with eviction every sequential pass would miss."""

    def __init__(self, size_of: Callable[[T], int], max_bytes: int = _CACHE_BYTES) -> None:
        self._size_of, self._free_bytes = size_of, max_bytes
        self._items: dict[Hashable, T] = {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if key in self._items:
            return self._items[key]
        made = make()
        if (size := self._size_of(made)) <= self._free_bytes:
            self._items[key], self._free_bytes = made, self._free_bytes - size
        return made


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


def model_bytes(model: Classifier | None) -> int:
    if model is None:
        return 0
    x, trees = model.training.x, model.settings.trees if model.settings.name == "forest" else 0
    return _COPIES_OF_ROWS * x.nbytes + _BYTES_PER_TREE_ROW * trees * len(x)


def fit_evidence_bytes(fit_evidence: FitEvidence | None) -> int:
    if fit_evidence is None:
        return 0
    return model_bytes(fit_evidence.model) + fit_evidence.evidence.log.nbytes * (
        1 if fit_evidence.evidence.tie_key is None else 2
    )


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
        raise Problem(msg("This study needs known populations: set them in the Populations panel."))
    return analysis.populations


class RiskEvaluator:
    """Fast true ECMs: the excess over Bayes is summed on few nodes, and added to the fine Bayes ECM."""

    def __init__(self, analysis: Analysis, node_count: int) -> None:
        self._scene, loss = analysis.scene, analysis.bayes_rule
        self.nodes = _nodes(required_populations(analysis), node_count, analysis.scene.seed)
        fine = bayes_estimate(analysis)
        assert fine is not None
        self.floor = fine.ecm
        costs: Floats = weighted_costs(loss).T @ self.nodes.masses
        self._regrets = costs - costs.min(axis=0)

    def fit_evidence(self, model: Classifier | None) -> FitEvidence | None:
        return FitEvidence(model, truth.evidence_at(model, self.nodes.x)) if model else None

    def ecm(self, fit_evidence: FitEvidence | None) -> float:
        """NaN for a sample that gave no rule."""
        rule = rule_or_none(self._scene, fit_evidence.model) if fit_evidence else None
        if fit_evidence is None or rule is None:
            return np.nan
        assigned = rule.decide(fit_evidence.evidence)
        return self.floor + float(self._regrets[assigned, np.arange(len(assigned))].sum())


@memoize(2)
def _nodes(populations: Populations, count: int, seed: int) -> truth.IntegrationNodes:
    return truth.integration_nodes(populations, count, seed)
