"""Every figure of the ECM that applies to an analysis."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate, estimate
from bayescanvas.language import Message, msg
from bayescanvas.methods.contract import HeldOut, Training
from bayescanvas.pipeline import stages
from bayescanvas.pipeline.analysis import Analysis, prices_for
from bayescanvas.pipeline.by_hand import by_hand_estimate
from bayescanvas.pipeline.integration import nodes_for
from bayescanvas.problems import Note
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import Rule, blind_cost, unit_costs

TITLES: dict[str, Message] = {
    "apparent": msg("Apparent"),
    "leave_one_out": msg("Leave-one-out"),
    "cross_validation": msg("10-fold cross-validation"),
    "test": msg("Test"),
    "true": msg("True"),
}


@dataclass(frozen=True, eq=False)
class Scores:
    """`estimates` has keys of TITLES, and `headline` is the key of the left-out one.

    `blind` is the ECM of the best rule that ignores x. `ignoring_costs` is the headline (or with no
    model, the Bayes ECM) of a rule that decides as if costs were equal. `full_model` is the headline of
    the model on all features, where the view shows fewer. `by_hand` is the true ECM of a painted rule.
    `true_blind` is `blind` under the populations' own priors. Each comes with the class that it assigns.
    """

    estimates: dict[str, Estimate] = field(default_factory=dict)
    headline: str = "leave_one_out"
    bayes: Estimate | None = None
    blind: float | None = None
    blind_class: int = 0
    true_blind: float | None = None
    true_blind_class: int = 0
    ignoring_costs: Estimate | None = None
    full_model: Estimate | None = None
    by_hand: Estimate | None = None
    notes: tuple[Note, ...] = ()

    @property
    def excess(self) -> float | None:
        """What the method costs above the floor."""
        if self.bayes is None or "true" not in self.estimates:
            return None
        return max(self.estimates["true"].ecm - self.bayes.ecm, 0.0)


def scores(analysis: Analysis) -> Scores:
    *_, finished = ripening_scores(analysis, drafts=False)
    return finished


def ripening_scores(analysis: Analysis, drafts: bool = True) -> Iterator[Scores]:
    """Quick figures first, for a drag; the last is finished."""
    result = _sample_scores(analysis)
    if analysis.populations:
        if drafts:
            yield _with_truth(result, analysis, truth.DRAFT_NODES)
        result = _with_truth(result, analysis, truth.FINE_NODES)
    yield result
    everything = tuple(range(len(analysis.scene.features)))
    if drafts and analysis.model and len(analysis.features) < len(everything):
        full = Analysis(analysis.scene, everything)
        if full.model and not full.model.unfit:
            yield replace(result, full_model=left_out_estimate(full))


def headline_key(analysis: Analysis) -> str:
    return "cross_validation" if analysis.method.cross_validated else "leave_one_out"


def apparent_estimate(analysis: Analysis) -> Estimate | None:
    return held_out_estimate(
        analysis.scene, analysis.training, stages.apparent(analysis.required_model()), analysis.rule
    )


def left_out_estimate(analysis: Analysis, rule: Rule | None = None) -> Estimate | None:
    return held_out_estimate(
        analysis.scene, analysis.training, stages.left_out(analysis.required_model()), rule or analysis.rule
    )


def held_test_estimate(analysis: Analysis) -> Estimate | None:
    test = analysis.sample.test
    if not len(test.x):
        return None
    assigned = analysis.rule.decide(stages.tested(analysis.required_model(), test))
    return estimate(test.labels, assigned, analysis.prices)


def true_estimate(analysis: Analysis, node_count: int = truth.FINE_NODES) -> Estimate | None:
    if analysis.populations is None or analysis.model is None:
        return None
    nodes = nodes_for(analysis, node_count)
    return nodes.cost_of(analysis.rule.decide(stages.at_nodes(analysis.model, nodes)), analysis.bayes_rule)


def bayes_estimate(
    analysis: Analysis, node_count: int = truth.FINE_NODES, rule: Rule | None = None
) -> Estimate | None:
    if analysis.populations is None:
        return None
    nodes = nodes_for(analysis, node_count)
    return nodes.cost_of((rule or analysis.bayes_rule).decide(nodes.evidence), analysis.bayes_rule)


def held_out_estimate(scene: Scene, training: Training, held: HeldOut, rule: Rule) -> Estimate | None:
    labels = training.labels if held.rows is None else training.labels[held.rows]
    return estimate(labels, rule.decide(held.evidence), prices_for(scene, training), held.rows is not None)


def _sample_scores(analysis: Analysis) -> Scores:
    if analysis.model is None:
        return Scores()
    headline = headline_key(analysis)
    found = {
        "apparent": apparent_estimate(analysis),
        headline: left_out_estimate(analysis),
        "test": held_test_estimate(analysis),
    }
    estimates = {key: value for key, value in found.items() if value}
    heeds_costs = _costs_differ(analysis.prices) and not analysis.method.naive
    absent = (
        tuple(analysis.scene.class_names[i] for i in estimates["test"].absent) if "test" in estimates else ()
    )
    note = Note(msg("The test set has no rows of {names}, so its other priors are rescaled.", names=absent))
    return Scores(
        estimates,
        headline,
        blind=_blind(analysis.prices),
        blind_class=_blind_class(analysis.prices),
        ignoring_costs=left_out_estimate(analysis, analysis.rule.ignoring_costs()) if heeds_costs else None,
        notes=(note,) if absent else (),
    )


def _with_truth(result: Scores, analysis: Analysis, node_count: int) -> Scores:
    result = replace(
        result,
        bayes=bayes_estimate(analysis, node_count),
        by_hand=by_hand_estimate(analysis, node_count),
        true_blind=_blind(analysis.bayes_rule),
        true_blind_class=_blind_class(analysis.bayes_rule),
    )
    if true := true_estimate(analysis, node_count):
        return replace(result, estimates={**result.estimates, "true": true})
    rule = analysis.bayes_rule
    careless = bayes_estimate(analysis, node_count, rule.ignoring_costs()) if _costs_differ(rule) else None
    return replace(result, blind=_blind(rule), blind_class=_blind_class(rule), ignoring_costs=careless)


def _blind(prices: Rule) -> float:
    return blind_cost(np.array(prices.priors), np.array(prices.costs)[:, list(prices.eligible)])


def _blind_class(prices: Rule) -> int:
    return int(np.where(prices.eligible, np.array(prices.priors) @ np.array(prices.costs), np.inf).argmin())


def _costs_differ(prices: Rule) -> bool:
    mistakes = (unit_costs(len(prices.costs)) > 0) & np.outer(prices.eligible, prices.eligible)
    return len(set(np.array(prices.costs)[mistakes].tolist())) > 1
