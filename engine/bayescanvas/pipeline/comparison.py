"""Several methods on the same data, priors and costs."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.methods.catalogue import METHODS, Method
from bayescanvas.methods.contract import Classifier
from bayescanvas.pipeline.analysis import Analysis, rule_for
from bayescanvas.pipeline.scores import bayes_estimate
from bayescanvas.pipeline.trials import Trial, curve_nodes, kept_trial, own_settings, required_prices
from bayescanvas.problems import Note, Problem
from bayescanvas.progress import steps
from bayescanvas.theory.decision import blind_cost

_SECONDS_BETWEEN_DRAFTS = 0.4
_QUICK_ROWS = 3000


@dataclass(frozen=True, eq=False)
class Entry:
    """`estimates` has those of "apparent", "left_out", "test" and "true" that apply.

    With no `model`, either `obstacle` says why, or in a draft its turn is still to come.
    """

    method: Method
    model: Classifier | None = None
    estimates: dict[str, Estimate] = field(default_factory=dict)
    obstacle: Note | None = None


@dataclass(frozen=True, eq=False)
class Comparison:
    """`entries` are in the catalogue's order."""

    entries: tuple[Entry, ...]
    bayes: Estimate | None = None

    @property
    def ranked(self) -> list[Entry]:
        """By left-out ECM. Equals keep their order, and those with no figure come last."""
        scored = [entry for entry in self.entries if entry.model]
        # Rounded, so that sums of the same costs in another order are equal.
        scored.sort(key=lambda entry: float(f"{entry.estimates['left_out'].ecm:.10g}"))
        return scored + [entry for entry in self.entries if not entry.model]


def cost_scale(analysis: Analysis) -> float:
    """`Scores.blind` without a fit, so that a study's costs have as many decimals as the ECM panel's."""
    prices = analysis.prices
    return blind_cost(np.array(prices.priors), np.array(prices.costs)[:, list(prices.eligible)])


def comparison(analysis: Analysis) -> Comparison:
    """Of the method in use and `scene.studies.compared`, each with the scene's value of its setting."""
    *_, finished = ripening_comparison(analysis)
    return finished


def ripening_comparison(analysis: Analysis) -> Iterator[Comparison]:
    """A draft comes before each long wait; the last is finished."""
    scene = analysis.scene
    names = {scene.method.name, *scene.studies.compared}
    entries = [Entry(method) for name, method in METHODS.items() if name in names]
    required_prices(analysis)
    bayes = bayes_estimate(analysis, truth.CURVE_NODES)
    due = time.monotonic() + _SECONDS_BETWEEN_DRAFTS
    for index in steps(range(len(entries))):
        method = entries[index].method
        trial = kept_trial(analysis.sample, own_settings(scene.method, method.name), scene.seed)
        slow = method.cross_validated or (method.standardizes and len(analysis.training.x) > _QUICK_ROWS)
        if not trial.assessed and (slow or time.monotonic() >= due):
            yield Comparison(tuple(entries), bayes)
            due = time.monotonic() + _SECONDS_BETWEEN_DRAFTS
        entries[index] = _assessed(entries[index], trial, analysis)
    yield Comparison(tuple(entries), bayes)


def _assessed(entry: Entry, trial: Trial, analysis: Analysis) -> Entry:
    try:
        model = trial.model()
    except Problem as problem:
        return replace(entry, obstacle=problem.note)
    rule = rule_for(analysis.scene, model)
    estimates = trial.evidence().estimates(analysis, rule)
    if nodes := curve_nodes(analysis):
        estimates["true"] = nodes.cost_of(rule.decide(trial.at_nodes(nodes)), analysis.bayes_rule)
    return replace(entry, model=model, estimates=estimates)
