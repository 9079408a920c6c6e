"""Facts: named numbers from the live scene that fill the placeholders in a lesson's text."""

import math
import re
from collections.abc import Callable, Container
from functools import partial
from typing import TypeAlias, TypeVar

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.extra_fits import cached_fit
from bayescanvas.analysis.line import LineAnalysis
from bayescanvas.analysis.pair_rule import RatioRule, ratio_rule, term_rule
from bayescanvas.analysis.probe import ProbeResult, evaluate_probe
from bayescanvas.analysis.scores import Scores, bayes_estimate, nodes_for, scores
from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core import language
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import memoize
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.scene.model import Scene, Term
from bayescanvas.studies.sampling.bandwidth import bandwidth_errors
from bayescanvas.studies.sampling.repeats import rule_or_none
from bayescanvas.studies.sampling.resamples import resample_ecms, resample_fits
from bayescanvas.views import score_text

T = TypeVar("T")
Fact: TypeAlias = Callable[[Analysis], str]

_ESTIMATES: dict[str, Callable[[Scores], Estimate | None]] = {
    "ecm": lambda found: found.estimates.get(found.headline),
    "apparent": lambda found: found.estimates.get("apparent"),
    "test": lambda found: found.estimates.get("test"),
    "true": lambda found: found.estimates.get("true"),
    "bayes": lambda found: found.bayes,
    "by_hand": lambda found: found.manual,
    "ignoring_costs": lambda found: found.ignoring_costs,
}
_PROBABILITY_NODES = 2**12


class NotApplicableError(Exception):
    """The fact has no value in this scene."""


class NumberText(str):
    """A fact's text that keeps the unrounded number, against which an answer is marked."""

    number: float


def _keeping_number(write: Callable[..., str]) -> Callable[..., str]:
    def written(value: float, *precision: float | None) -> str:
        text = NumberText(write(value, *precision))
        text.number = float(value)
        return text

    return written


number, fixed, cost_text = map(_keeping_number, (language.number, language.fixed, score_text.cost_text))


def required(value: T | None) -> T:
    if value is None:
        raise NotApplicableError
    return value


@memoize(2)
def scores_of(scene: Scene) -> Scores:
    return scores(Analysis(scene))


def cost(pick: Callable[[Scores], float | Estimate | None], analysis: Analysis) -> str:
    found = scores_of(analysis.scene)
    value = required(pick(found))
    return cost_text(value.ecm if isinstance(value, Estimate) else value, found.baseline)


def error(pick: Callable[[Scores], Estimate | None], analysis: Analysis) -> str:
    return fixed(required(pick(scores_of(analysis.scene))).error)


def _least_error(analysis: Analysis) -> str:
    """With unequal costs the Bayes rule errs more often than this."""
    required(analysis.populations)
    return fixed(required(bayes_estimate(analysis, rule=analysis.bayes_rule.ignoring_costs())).error)


def _model(analysis: Analysis) -> str:
    """The method in use with its main setting, such as "k-NN, k = 15"."""
    method = analysis.method
    parameter = next(iter(method.parameters), None)
    if parameter is None or (value := getattr(analysis.scene.method, parameter.name)) is None:
        return str(method.short_title)
    label = str(parameter.label)
    symbol = label.split()[-1]
    shown = str(value) if parameter.integer else number(value)
    return f"{method.short_title}, {symbol if len(symbol) == 1 else label.lower()} = {shown}"


_GENERAL_FACTS: dict[str, Fact] = {
    **{name: partial(cost, pick) for name, pick in _ESTIMATES.items()},
    **{
        "error" if name == "ecm" else f"{name}_error": partial(error, pick)
        for name, pick in _ESTIMATES.items()
    },
    "excess": partial(cost, lambda found: found.excess),
    "ignoring_x": partial(cost, lambda found: found.baseline),
    "least_error": _least_error,
    "model": _model,
    "method": lambda analysis: str(analysis.method.short_title),
    "n": lambda analysis: fixed(len(analysis.training.x), 0),
    "k": lambda analysis: fixed(analysis.scene.method.k, 0),
    "alpha": lambda analysis: number(analysis.scene.method.alpha),
}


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
    cuts = [fixed(cut, 2) for cut in required(rule).cuts]
    return cuts[0] if len(cuts) == 1 else "; ".join(cuts)


def _principal_deviation(pick: Callable[[Floats], float], analysis: Analysis) -> str:
    covariance = required(analysis.populations).mixtures[0][0].covariance
    return number(math.sqrt(max(pick(np.linalg.eigvalsh(covariance)), 0.0)))


def _prior(index: int, analysis: Analysis) -> str:
    required(analysis.populations)
    return number(analysis.bayes_rule.priors[index])


# A name's 1 or 2 is the first or second class of the scene.
TWO_CLASS_FACTS: dict[str, Fact] = {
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


def squares_agreement(analysis: Analysis) -> float:
    """The chance that QDA and LDA with squares give a new item the same class."""
    nodes = truth.integration_nodes(required(analysis.populations), _PROBABILITY_NODES, analysis.scene.seed)
    models = (cached_fit(analysis, name).model() for name in ("qda", "lda-quadratic"))
    first, second = (rule_for(analysis.scene, each).decide(each.evidence(nodes.x)) for each in models)
    return float(np.array(analysis.bayes_rule.priors) @ nodes.masses @ (first == second))


def refit_disagreement(analysis: Analysis) -> float:
    """The chance that the fits to two different resamples give a new item different classes."""
    nodes = truth.integration_nodes(required(analysis.populations), _PROBABILITY_NODES, analysis.scene.seed)
    scene, refits = analysis.scene, resample_fits(analysis)
    votes, count = np.zeros(nodes.masses.shape), 0
    for index in steps(range(scene.studies.resamples)):
        if (model := refits.model(index)) and (rule := rule_or_none(scene, model)):
            votes[rule.decide(model.evidence(nodes.x)), np.arange(len(nodes.x))] += 1
            count += 1
    if count < 2:
        raise NotApplicableError
    differing = (votes * (count - votes)).sum(axis=0) / (count * (count - 1))
    return float(np.array(analysis.bayes_rule.priors) @ nodes.masses @ differing)


def _middle_class_recall(analysis: Analysis) -> str:
    """Of three classes, the percentage of the second's items that are assigned to it."""
    true = scores_of(analysis.scene).estimates.get("true") if len(analysis.scene.classes) == 3 else None
    return fixed(100 * required(true).confusion[1, 1], 0)


def _true_cost_of(name: str, analysis: Analysis) -> str:
    """Uses the ECM panel's integration nodes, so that the two agree when this method is chosen."""
    required(analysis.populations)
    fit, nodes = cached_fit(analysis, name), nodes_for(analysis, truth.FINE_NODES)
    assigned = rule_for(analysis.scene, fit.model()).decide(fit.at_nodes(nodes))
    return cost_text(nodes.cost_of(assigned, analysis.bayes_rule).ecm, scores_of(analysis.scene).baseline)


def _resample_mean(analysis: Analysis) -> str:
    spread = resample_ecms(analysis)
    return cost_text(spread.mean, spread.baseline)


def _mistakes(cell: tuple[int, int] | None, analysis: Analysis, ignoring_costs: bool = False) -> str:
    """The count of left-out rows in one cell of the confusion matrix, or in all that are off its diagonal."""
    found = scores_of(analysis.scene)
    # With equal costs, the rule that ignores them is the rule itself.
    estimate = (found.ignoring_costs if ignoring_costs else None) or found.estimates.get(found.headline)
    if estimate is None or estimate.approximate:
        raise NotApplicableError
    counts = estimate.confusion
    return fixed(int(counts[cell] if cell else counts.sum() - counts.trace()), 0)


FITTED_FACTS: dict[str, Fact] = {
    "lda_true": partial(_true_cost_of, "lda"),
    "qda_true": partial(_true_cost_of, "qda"),
    "middle_found": _middle_class_recall,
    "squares_agreement": lambda analysis: fixed(100 * squares_agreement(analysis), 0),
    "refit_disagreement": lambda analysis: fixed(100 * refit_disagreement(analysis), 0),
    "resample_mean": _resample_mean,
    "least_ise_bandwidth": lambda analysis: number(bandwidth_errors(analysis).least_ise, 2),
    "least_ecm_bandwidth": lambda analysis: number(bandwidth_errors(analysis).least_ecm, 2),
    "left_out_mistakes": partial(_mistakes, None),
    "left_out_misses": partial(_mistakes, (0, 1)),
    "left_out_false_alarms": partial(_mistakes, (1, 0)),
    "misses_ignoring_costs": partial(_mistakes, (0, 1), ignoring_costs=True),
    "false_alarms_ignoring_costs": partial(_mistakes, (1, 0), ignoring_costs=True),
}


FACTS = _GENERAL_FACTS | FITTED_FACTS
FACTS |= {name: partial(_two_classes, fact) for name, fact in TWO_CLASS_FACTS.items()}
_NO_VALUE = "–"
_NAME_IN_BRACES = re.compile(r"\{(" + "|".join(FACTS) + r")\}")


def fill_placeholders(text: str, analysis: Analysis | None, hidden: Container[str] = ()) -> str:
    """A fact's name in braces becomes its value, "…" with no analysis, or "?" if hidden. Others stay."""

    def value(match: re.Match[str]) -> str:
        if match[1] in hidden:
            return "?"
        try:
            return (FACTS[match[1]](analysis) or _NO_VALUE) if analysis else "…"
        except (Problem, NotApplicableError):
            return _NO_VALUE

    return _NAME_IN_BRACES.sub(value, text)
