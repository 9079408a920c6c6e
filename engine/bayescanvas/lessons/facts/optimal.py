"""Facts for the lessons on the optimal rule. A name's 1 or 2 is the first or second class of the scene."""

import math
from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import LineAnalysis
from bayescanvas.analysis.pair_rule import RatioRule, ratio_rule, term_rule
from bayescanvas.analysis.probe import ProbeResult, evaluate_probe
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import fixed, number
from bayescanvas.lessons.facts import common
from bayescanvas.lessons.facts.common import Fact, scores_of
from bayescanvas.scene.model import Term
from bayescanvas.views.score_text import cost_text


def _two_classes(fact: Fact) -> Fact:
    """The texts name the classes in the scene's order, whichever pair the Rule tab shows."""

    def in_order(analysis: Analysis) -> str | None:
        scene = analysis.scene
        if len(scene.classes) != 2:
            return None
        ordered = replace(scene, explanation=replace(scene.explanation, pair=(0, 1)))
        return fact(Analysis(ordered, analysis.features))

    return in_order


def _at_probe(pick: Callable[[ProbeResult], Floats], index: int) -> Fact:
    return lambda analysis: number(pick(found)[index]) if (found := evaluate_probe(analysis)) else None


def _probe_class(analysis: Analysis) -> str | None:
    result = evaluate_probe(analysis)
    return analysis.scene.class_names[result.assigned] if result else None


def _from_log(log: float) -> str:
    with np.errstate(over="ignore"):
        return number(float(np.exp(log)), 4)


def _probe_ratio(analysis: Analysis) -> str | None:
    result = evaluate_probe(analysis)
    if result is None:
        return None
    first, second = result.log_evidence.tolist()
    return _from_log(first - second)


def _ratio(pick: Callable[[RatioRule], float | None]) -> Fact:
    def fact(analysis: Analysis) -> str | None:
        rule = ratio_rule(analysis)
        log = pick(rule) if rule else None
        return None if log is None else _from_log(log)

    return fact


def _cost_ratio(analysis: Analysis) -> str | None:
    """The slider's, also under a method that ignores the costs."""
    costs = analysis.scene.costs
    return number(costs[0][1] / costs[1][0], 4) if costs[1][0] else None


def _term(term: Term | None) -> Fact:
    """With None, the sum of the terms that are on."""

    def fact(analysis: Analysis) -> str | None:
        rule = term_rule(analysis)
        value = None if rule is None else rule.values.get(term) if term else rule.constant
        return None if value is None else number(round(value, 9))

    return fact


def _missed(index: int) -> Fact:
    """The true chance that the shown rule assigns an item of this class to the other."""

    def fact(analysis: Analysis) -> str | None:
        found = scores_of(analysis.scene)
        shown = found.manual or found.estimates.get("true") or found.bayes
        return fixed(shown.confusion[index, 1 - index]) if shown else None

    return fact


def _above_floor(analysis: Analysis) -> str | None:
    found = scores_of(analysis.scene)
    if found.bayes is None:
        return None
    return cost_text(max((found.manual or found.bayes).ecm - found.bayes.ecm, 0.0), found.baseline)


def _ignoring_costs(suffix: str) -> Fact:
    """With equal costs, falls back to the Bayes rule's own value."""
    equal_cost, best = (common.FACTS[name + suffix] for name in ("ignoring_costs", "bayes"))
    return lambda analysis: equal_cost(analysis) or best(analysis)


def _bayes_cut(analysis: Analysis) -> str | None:
    rule = LineAnalysis(analysis).bayes_cuts if analysis.scene.view.on_a_line else None
    return "; ".join(fixed(cut, 2) for cut in rule.cuts) if rule else None


def _principal_deviation(pick: Callable[[Floats], float]) -> Fact:
    def fact(analysis: Analysis) -> str | None:
        if analysis.populations is None:
            return None
        covariance = analysis.populations.mixtures[0][0].covariance
        return number(math.sqrt(max(pick(np.linalg.eigvalsh(covariance)), 0.0)))

    return fact


def _prior(index: int) -> Fact:
    return lambda analysis: number(analysis.bayes_rule.priors[index]) if analysis.populations else None


_FACTS: dict[str, Fact] = {
    **{f"ruler_{i + 1}": _at_probe(lambda result: result.euclidean, i) for i in (0, 1)},
    **{f"mahalanobis_{i + 1}": _at_probe(lambda result: result.mahalanobis, i) for i in (0, 1)},
    **{f"probe_cost_{i + 1}": _at_probe(lambda result: result.expected_costs, i) for i in (0, 1)},
    **{f"missed_{i + 1}": _missed(i) for i in (0, 1)},
    **{f"prior_{i + 1}": _prior(i) for i in (0, 1)},
    "posterior_1": _at_probe(lambda result: result.posteriors, 0),
    "probe_class": _probe_class,
    "probe_ratio": _probe_ratio,
    "cost_ratio": _cost_ratio,
    "cost_factor": _ratio(lambda rule: rule.log_cost_ratio),
    "prior_factor": _ratio(lambda rule: rule.log_prior_ratio),
    "threshold": _ratio(lambda rule: rule.log_threshold),
    "cost_term": _term("cost"),
    "prior_term": _term("prior"),
    "covariance_term": _term("covariance"),
    "term_sum": _term(None),
    "above_floor": _above_floor,
    "old_boundary": _ignoring_costs(""),
    "old_boundary_error": _ignoring_costs("_error"),
    "bayes_cut": _bayes_cut,
    "long_axis": _principal_deviation(max),
    "short_axis": _principal_deviation(min),
}
FACTS = {name: _two_classes(fact) for name, fact in _FACTS.items()}
