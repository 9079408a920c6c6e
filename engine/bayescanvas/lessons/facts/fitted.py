"""Facts for the lessons on rules fitted to data."""

from functools import partial

import numpy as np

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.extra_fits import LazyFit, cached_fit, settings_for_method
from bayescanvas.analysis.scores import nodes_for
from bayescanvas.assessment import truth
from bayescanvas.core.language import fixed, number
from bayescanvas.core.progress import steps
from bayescanvas.lessons.facts.common import Fact, NotApplicableError, required, scores_of
from bayescanvas.studies.sampling.bandwidth import bandwidth_errors
from bayescanvas.studies.sampling.repeats import rule_or_none
from bayescanvas.studies.sampling.resamples import resample_ecms, resample_fits
from bayescanvas.views.score_text import cost_text

_PROBABILITY_NODES = 2**12


def _fit(analysis: Analysis, name: str) -> LazyFit:
    scene = analysis.scene
    return cached_fit(analysis.sample, settings_for_method(scene.method, name), scene.seed)


def squares_agreement(analysis: Analysis) -> float:
    """The chance that QDA and LDA with squares give a new item the same class."""
    nodes = truth.integration_nodes(required(analysis.populations), _PROBABILITY_NODES, analysis.scene.seed)
    models = (_fit(analysis, name).model() for name in ("qda", "lda-quadratic"))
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
    fit, nodes = _fit(analysis, name), nodes_for(analysis, truth.FINE_NODES)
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
    return str(int(counts[cell] if cell else counts.sum() - counts.trace()))


FACTS: dict[str, Fact] = {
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
