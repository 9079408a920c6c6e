"""Compares several methods on the same data, priors and costs."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.extra_fits import (
    LazyFit,
    cached_fit,
    curve_nodes,
    required_loss,
)
from bayescanvas.analysis.scores import bayes_estimate
from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import Classifier
from bayescanvas.methods.entry import Method
from bayescanvas.methods.registry import METHODS

_SECONDS_BETWEEN_DRAFTS = 0.4
_QUICK_ROWS = 3000


@dataclass(frozen=True, eq=False)
class MethodResult:
    """`estimates` has those of "apparent", "left_out", "test" and "true" that apply.

    With no `model`, either `fit_error` says why, or the method has not been fitted yet.
    """

    method: Method
    model: Classifier | None = None
    estimates: dict[str, Estimate] = field(default_factory=dict)
    fit_error: Note | None = None


@dataclass(frozen=True, eq=False)
class Comparison:
    """`entries` are in the catalogue's order."""

    entries: tuple[MethodResult, ...]
    bayes: Estimate | None = None

    @property
    def ranked(self) -> list[MethodResult]:
        """By left-out ECM. Equals keep their order, and those with no figure come last."""
        scored = [entry for entry in self.entries if entry.model]
        # Rounded, so that sums of the same costs in another order are equal.
        scored.sort(key=lambda entry: float(f"{entry.estimates['left_out'].ecm:.10g}"))
        return scored + [entry for entry in self.entries if not entry.model]


def iter_comparison(analysis: Analysis) -> Iterator[Comparison]:
    """The method in use and `scene.studies.compared`. Yields a draft before each slow fit."""
    scene = analysis.scene
    names = {scene.method.name, *scene.studies.compared}
    entries = [MethodResult(method) for name, method in METHODS.items() if name in names]
    required_loss(analysis)
    bayes = bayes_estimate(analysis, truth.CURVE_NODES)
    due = time.monotonic() + _SECONDS_BETWEEN_DRAFTS
    for index in steps(range(len(entries))):
        method = entries[index].method
        lazy_fit = cached_fit(analysis, method.name)
        slow = method.cross_validated or (method.standardizes and len(analysis.training.x) > _QUICK_ROWS)
        if not lazy_fit.assessed and (slow or time.monotonic() >= due):
            yield Comparison(tuple(entries), bayes)
            due = time.monotonic() + _SECONDS_BETWEEN_DRAFTS
        entries[index] = _assessed(entries[index], lazy_fit, analysis)
    yield Comparison(tuple(entries), bayes)


def _assessed(entry: MethodResult, lazy_fit: LazyFit, analysis: Analysis) -> MethodResult:
    try:
        model = lazy_fit.model()
    except Problem as problem:
        return replace(entry, fit_error=problem.note)
    rule = rule_for(analysis.scene, model)
    estimates = lazy_fit.evidence().estimates(analysis, rule)
    if nodes := curve_nodes(analysis):
        estimates["true"] = nodes.cost_of(rule.decide(lazy_fit.at_nodes(nodes)), analysis.bayes_rule)
    return replace(entry, model=model, estimates=estimates)
