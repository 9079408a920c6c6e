"""Facts for the lessons on the optimal rule. A name's 1 or 2 is the first or second class of the scene."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import LineAnalysis
from bayescanvas.analysis.pair_rule import RatioRule, ratio_rule, term_rule
from bayescanvas.analysis.probe import ProbeResult, evaluate_probe
from bayescanvas.analysis.scores import Scores
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import fixed, number
from bayescanvas.lessons.facts.common import Fact, NotApplicableError, cost, error, required, scores_of
from bayescanvas.scene.model import Term


def _two_classes(fact: Fact, analysis: Analysis) -> str:
    """The texts name the classes in the scene's order, whichever pair the Rule tab shows."""
    scene = analysis.scene
    if len(scene.classes) != 2:
        raise NotApplicableError
    ordered = replace(scene, explanation=replace(scene.explanation, pair=(0, 1)))
    return fact(Analysis(ordered, analysis.features))


def _at_probe(pick: Callable[[ProbeResult], Floats], index: int) -> Fact:
    return lambda analysis: number(pick(required(evaluate_probe(analysis)))[index])


def _from_log(log: float) -> str:
    with np.errstate(over="ignore"):
        return number(float(np.exp(log)), 4)


def _probe_ratio(analysis: Analysis) -> str:
    first, second = required(evaluate_probe(analysis)).log_evidence.tolist()
    return _from_log(first - second)


def _ratio(pick: Callable[[RatioRule], float | None]) -> Fact:
    return lambda analysis: _from_log(required(pick(required(ratio_rule(analysis)))))


def _cost_ratio(analysis: Analysis) -> str:
    """The slider's, also under a method that ignores the costs."""
    costs = analysis.scene.costs
    return number(costs[0][1] / required(costs[1][0] or None), 4)


def _term(term: Term | None, analysis: Analysis) -> str:
    """With None, the sum of the terms that are on."""
    rule = required(term_rule(analysis))
    return number(round(required(rule.values.get(term) if term else rule.constant), 9))


def _missed(index: int, analysis: Analysis) -> str:
    """The true chance that the shown rule assigns an item of this class to the other."""
    found = scores_of(analysis.scene)
    shown = found.manual or found.estimates.get("true") or found.bayes
    return fixed(required(shown).confusion[index, 1 - index])


def _above_floor(found: Scores) -> float:
    bayes = required(found.bayes)
    return max((found.manual or bayes).ecm - bayes.ecm, 0.0)


def _bayes_cut(analysis: Analysis) -> str:
    rule = LineAnalysis(analysis).bayes_cuts if analysis.scene.view.on_a_line else None
    return "; ".join(fixed(cut, 2) for cut in required(rule).cuts)


def _principal_deviation(pick: Callable[[Floats], float], analysis: Analysis) -> str:
    covariance = required(analysis.populations).mixtures[0][0].covariance
    return number(math.sqrt(max(pick(np.linalg.eigvalsh(covariance)), 0.0)))


def _prior(index: int, analysis: Analysis) -> str:
    required(analysis.populations)
    return number(analysis.bayes_rule.priors[index])


_FACTS: dict[str, Fact] = {
    **{f"ruler_{i + 1}": _at_probe(lambda result: result.euclidean, i) for i in (0, 1)},
    **{f"mahalanobis_{i + 1}": _at_probe(lambda result: result.mahalanobis, i) for i in (0, 1)},
    **{f"probe_cost_{i + 1}": _at_probe(lambda result: result.expected_costs, i) for i in (0, 1)},
    **{f"missed_{i + 1}": partial(_missed, i) for i in (0, 1)},
    **{f"prior_{i + 1}": partial(_prior, i) for i in (0, 1)},
    "posterior_1": _at_probe(lambda result: result.posteriors, 0),
    "probe_class": lambda analysis: analysis.scene.class_names[required(evaluate_probe(analysis)).assigned],
    "probe_ratio": _probe_ratio,
    "cost_ratio": _cost_ratio,
    "cost_factor": _ratio(lambda rule: rule.log_cost_ratio),
    "prior_factor": _ratio(lambda rule: rule.log_prior_ratio),
    "threshold": _ratio(lambda rule: rule.log_threshold),
    "cost_term": partial(_term, "cost"),
    "prior_term": partial(_term, "prior"),
    "covariance_term": partial(_term, "covariance"),
    "term_sum": partial(_term, None),
    "above_floor": partial(cost, _above_floor),
    # With equal costs, the rule that ignores them is the Bayes rule.
    "old_boundary": partial(cost, lambda found: found.ignoring_costs or found.bayes),
    "old_boundary_error": partial(error, lambda found: found.ignoring_costs or found.bayes),
    "bayes_cut": _bayes_cut,
    "long_axis": partial(_principal_deviation, max),
    "short_axis": partial(_principal_deviation, min),
}
FACTS: dict[str, Fact] = {name: partial(_two_classes, fact) for name, fact in _FACTS.items()}
