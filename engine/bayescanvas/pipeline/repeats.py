"""What the studies of repeated samples share: seeded draws, a store of fits, and quick true costs."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from bayescanvas.arrays import Floats
from bayescanvas.assessment import truth
from bayescanvas.language import msg
from bayescanvas.methods import catalogue
from bayescanvas.methods.contract import Classifier, Settings, Training
from bayescanvas.pipeline.analysis import Analysis, rule_for
from bayescanvas.pipeline.line import stakes_of
from bayescanvas.pipeline.scores import bayes_estimate
from bayescanvas.pipeline.stages import stage
from bayescanvas.problems import Problem
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import Evidence, Rule
from bayescanvas.theory.populations import Populations

T = TypeVar("T")

_SHELF_BYTES = 80_000_000
# A fit holds a few copies of its rows, and a forest about this much for each row of each tree.
_COPIES_OF_ROWS, _BYTES_A_TREE_ROW = 4, 60


class Shelf(Generic[T]):
    """Keeps the first results until it is full. Dropping old ones would make every pass miss them all."""

    def __init__(self, size_of: Callable[[T], int], room: int = _SHELF_BYTES) -> None:
        self._size_of, self._room = size_of, room
        self._kept: dict[Hashable, T] = {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if key in self._kept:
            return self._kept[key]
        made = make()
        if (size := self._size_of(made)) <= self._room:
            self._kept[key], self._room = made, self._room - size
        return made


@dataclass(frozen=True, eq=False)
class Trial:
    """A fit, and its evidence where it is judged. Neither depends on costs or priors."""

    model: Classifier
    evidence: Evidence


def fitted_or_none(training: Training, settings: Settings, seed: int) -> Classifier | None:
    try:
        return catalogue.fit(training, settings, seed)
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
    return _COPIES_OF_ROWS * x.nbytes + _BYTES_A_TREE_ROW * trees * len(x)


def trial_bytes(trial: Trial | None) -> int:
    if trial is None:
        return 0
    return model_bytes(trial.model) + trial.evidence.log.nbytes * (1 if trial.evidence.tie_key is None else 2)


def class_sizes(count: int, priors: tuple[float, ...]) -> tuple[int, ...]:
    """`count` rows shared by the priors, with the largest remainders rounded up."""
    exact = count * np.array(priors)
    sizes = np.floor(exact).astype(int)
    sizes[np.argsort(sizes - exact, kind="stable")[: count - sizes.sum()]] += 1
    return tuple(sizes.tolist())


def fresh_sample(populations: Populations, sizes: tuple[int, ...], like: Training, *seeds: int) -> Training:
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


class Judge:
    """True ECMs from few nodes. Only the excess over Bayes is summed on them; the floor is the fine one."""

    def __init__(self, analysis: Analysis, node_count: int) -> None:
        self._scene, prices = analysis.scene, analysis.bayes_rule
        self.nodes = _nodes(required_populations(analysis), node_count, analysis.scene.seed)
        fine = bayes_estimate(analysis)
        assert fine is not None
        self.floor = fine.ecm
        costs: Floats = stakes_of(prices).T @ self.nodes.masses
        self._regrets = costs - costs.min(axis=0)

    def trial(self, model: Classifier | None) -> Trial | None:
        return Trial(model, truth.evidence_at(model, self.nodes.x)) if model else None

    def ecm(self, trial: Trial | None) -> float:
        """NaN for a sample that gave no rule."""
        rule = rule_or_none(self._scene, trial.model) if trial else None
        if trial is None or rule is None:
            return np.nan
        assigned = rule.decide(trial.evidence)
        return self.floor + float(self._regrets[assigned, np.arange(len(assigned))].sum())


@stage(2)
def _nodes(populations: Populations, count: int, seed: int) -> truth.Nodes:
    return truth.integration_nodes(populations, count, seed)
