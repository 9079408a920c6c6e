"""Facts for the lessons on rules fitted to data."""

from collections.abc import Callable

import numpy as np

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.extra_fits import cached_fit, settings_for_method
from bayescanvas.analysis.scores import Scores, nodes_for
from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.language import fixed, number
from bayescanvas.core.progress import steps
from bayescanvas.lessons.facts.common import Fact, scores_of
from bayescanvas.methods.base import Classifier
from bayescanvas.studies.sampling.bandwidth_errors import bandwidth_errors
from bayescanvas.studies.sampling.repeats import rule_or_none
from bayescanvas.studies.sampling.resamples import resample_ecms, resample_fits
from bayescanvas.views.score_text import cost_text

_PROBABILITY_NODES = 2**12


def _model_of(analysis: Analysis, name: str) -> Classifier:
    scene = analysis.scene
    return cached_fit(analysis.sample, settings_for_method(scene.method, name), scene.seed).model()


def _probability_nodes(analysis: Analysis) -> truth.IntegrationNodes | None:
    if analysis.populations is None:
        return None
    return truth.integration_nodes(analysis.populations, _PROBABILITY_NODES, analysis.scene.seed)


def squares_agreement(analysis: Analysis) -> float | None:
    """The chance that QDA and LDA with squares give a new item the same class."""
    if (nodes := _probability_nodes(analysis)) is None:
        return None
    models = (_model_of(analysis, name) for name in ("qda", "lda-quadratic"))
    first, second = (rule_for(analysis.scene, each).decide(each.evidence(nodes.x)) for each in models)
    return float(np.array(analysis.bayes_rule.priors) @ nodes.masses @ (first == second))


def refit_disagreement(analysis: Analysis) -> float | None:
    """The chance that the fits to two different resamples give a new item different classes."""
    if (nodes := _probability_nodes(analysis)) is None:
        return None
    scene, refits = analysis.scene, resample_fits(analysis)
    votes, count = np.zeros(nodes.masses.shape), 0
    for index in steps(range(scene.studies.resamples)):
        if (model := refits.model(index)) and (rule := rule_or_none(scene, model)):
            votes[rule.decide(model.evidence(nodes.x)), np.arange(len(nodes.x))] += 1
            count += 1
    if count < 2:
        return None
    differing = (votes * (count - votes)).sum(axis=0) / (count * (count - 1))
    return float(np.array(analysis.bayes_rule.priors) @ nodes.masses @ differing)


def _middle_class_recall(analysis: Analysis) -> float | None:
    """Of three classes, the chance that an item of the second is assigned to it."""
    true = scores_of(analysis.scene).estimates.get("true")
    return float(true.confusion[1, 1]) if true and len(true.confusion) == 3 else None


def _percentage(share_of: Callable[[Analysis], float | None]) -> Fact:
    return lambda analysis: None if (share := share_of(analysis)) is None else fixed(100 * share, 0)


def _true_cost_of(name: str) -> Fact:
    """Uses the ECM panel's integration nodes, so that the two agree when this method is chosen."""

    def fact(analysis: Analysis) -> str | None:
        if analysis.populations is None:
            return None
        scene = analysis.scene
        lazy_fit = cached_fit(analysis.sample, settings_for_method(scene.method, name), scene.seed)
        nodes = nodes_for(analysis, truth.FINE_NODES)
        assigned = rule_for(scene, lazy_fit.model()).decide(lazy_fit.at_nodes(nodes))
        return cost_text(nodes.cost_of(assigned, analysis.bayes_rule).ecm, scores_of(scene).baseline)

    return fact


def _resample_mean(analysis: Analysis) -> str:
    spread = resample_ecms(analysis)
    return cost_text(spread.mean, spread.baseline)


def _left_out(found: Scores) -> Estimate | None:
    return found.estimates.get(found.headline)


def _mistakes(pick: Callable[[Scores], Estimate | None], cell: tuple[int, int] | None = None) -> Fact:
    """The count of left-out rows in one cell of the confusion matrix, or in all that are off its diagonal."""

    def fact(analysis: Analysis) -> str | None:
        found = scores_of(analysis.scene)
        # With equal costs, the rule that ignores them is the rule itself.
        estimate = pick(found) or _left_out(found)
        if estimate is None or estimate.approximate:
            return None
        counts = estimate.confusion
        return str(int(counts[cell] if cell else counts.sum() - counts.trace()))

    return fact


FACTS: dict[str, Fact] = {
    "lda_true": _true_cost_of("lda"),
    "qda_true": _true_cost_of("qda"),
    "middle_found": _percentage(_middle_class_recall),
    "squares_agreement": _percentage(squares_agreement),
    "refit_disagreement": _percentage(refit_disagreement),
    "resample_mean": _resample_mean,
    "least_ise_bandwidth": lambda analysis: number(bandwidth_errors(analysis).least_ise, 2),
    "least_ecm_bandwidth": lambda analysis: number(bandwidth_errors(analysis).least_ecm, 2),
    "left_out_mistakes": _mistakes(_left_out),
    "left_out_misses": _mistakes(_left_out, (0, 1)),
    "left_out_false_alarms": _mistakes(_left_out, (1, 0)),
    "misses_ignoring_costs": _mistakes(lambda found: found.ignoring_costs, (0, 1)),
    "false_alarms_ignoring_costs": _mistakes(lambda found: found.ignoring_costs, (1, 0)),
}
