"""All the ECM estimates that apply to an analysis."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis, loss_for
from bayescanvas.analysis.manual_rule import manual_source
from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate, estimate
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import Message, msg
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import RowEvidence, TrainingSet
from bayescanvas.scene.model import Scene
from bayescanvas.theory.decision import Rule, unit_costs

# Up to this many classes, each has nodes enough to carry the whole cost.
_FEW_CLASSES = 8
_DOMINANT_SHARE = 0.15

_nodes = memoize(3)(truth.integration_nodes)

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

    `baseline` is the ECM of the best rule that ignores x. `ignoring_costs` is the headline (or with no
    model, the Bayes ECM) of a rule that decides as if costs were equal. `full_model` is the headline of
    the model on all features, where the view shows fewer. `manual` is the true ECM of the manual rule.
    `true_baseline` is `baseline` under the populations' own priors. Each comes with its assigned class.
    """

    estimates: dict[str, Estimate] = field(default_factory=dict)
    headline: str = "leave_one_out"
    bayes: Estimate | None = None
    baseline: float | None = None
    baseline_class: int = 0
    true_baseline: float | None = None
    true_baseline_class: int = 0
    ignoring_costs: Estimate | None = None
    full_model: Estimate | None = None
    manual: Estimate | None = None
    notes: tuple[Note, ...] = ()

    @property
    def excess(self) -> float | None:
        """The method's true ECM less the Bayes ECM."""
        if self.bayes is None or "true" not in self.estimates:
            return None
        return max(self.estimates["true"].ecm - self.bayes.ecm, 0.0)


def scores(analysis: Analysis) -> Scores:
    *_, finished = iter_scores(analysis, drafts=False)
    return finished


def iter_scores(analysis: Analysis, drafts: bool = True) -> Iterator[Scores]:
    """Yields quick approximate scores first, for use during a drag, and the final ones last."""
    result = _sample_scores(analysis)
    if analysis.populations:
        if drafts:
            yield _with_truth(result, analysis, truth.DRAFT_NODES)
        result = _with_truth(result, analysis, truth.FINE_NODES)
    yield result
    everything = tuple(range(len(analysis.scene.features)))
    if drafts and analysis.model and len(analysis.features) < len(everything):
        full = Analysis(analysis.scene, everything)
        if full.model and not full.model.failed_classes:
            yield replace(result, full_model=left_out_estimate(full))


def headline_key(analysis: Analysis) -> str:
    return "cross_validation" if analysis.method.cross_validated else "leave_one_out"


def apparent_estimate(analysis: Analysis) -> Estimate | None:
    row_evidence = stages.apparent(analysis.required_model())
    return estimate_from_evidence(analysis.scene, analysis.training, row_evidence, analysis.rule)


def left_out_estimate(analysis: Analysis, rule: Rule | None = None) -> Estimate | None:
    row_evidence = stages.left_out(analysis.required_model())
    return estimate_from_evidence(analysis.scene, analysis.training, row_evidence, rule or analysis.rule)


def nodes_for(analysis: Analysis, count: int) -> truth.IntegrationNodes:
    """Needs known populations. Costs and priors matter only if one of many classes dominates the cost."""
    assert analysis.populations is not None
    rule, dominant = analysis.bayes_rule, []
    if len(rule.priors) > _FEW_CLASSES:
        cost_weights = np.array(rule.priors) * np.max(rule.costs, axis=1)
        dominant = np.flatnonzero(cost_weights > _DOMINANT_SHARE * cost_weights.sum()).tolist()
    return _nodes(analysis.populations, count, analysis.scene.seed, tuple(dominant))


def manual_estimate(analysis: Analysis, node_count: int) -> Estimate | None:
    source = manual_source(analysis)
    if source is None or analysis.populations is None:
        return None
    nodes = nodes_for(analysis, node_count)
    return nodes.cost_of(source.assign_nodes(nodes), analysis.bayes_rule)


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


def estimate_from_evidence(
    scene: Scene, training: TrainingSet, row_evidence: RowEvidence, rule: Rule
) -> Estimate | None:
    rows = row_evidence.rows
    labels = training.labels if rows is None else training.labels[rows]
    return estimate(labels, rule.decide(row_evidence.evidence), loss_for(scene, training), rows is not None)


def _sample_scores(analysis: Analysis) -> Scores:
    if analysis.model is None:
        return Scores()
    headline = headline_key(analysis)
    found = {"apparent": apparent_estimate(analysis), headline: left_out_estimate(analysis)}
    if len((test := analysis.sample.test).x):
        assigned = analysis.rule.decide(stages.evidence_on(analysis.model, test))
        found["test"] = estimate(test.labels, assigned, analysis.loss)
    estimates = {key: value for key, value in found.items() if value}
    heeds_costs = _costs_differ(analysis.loss) and not analysis.method.naive
    tested = estimates.get("test")
    absent = tuple(analysis.scene.class_names[index] for index in tested.absent) if tested else ()
    note = Note(msg("The test set has no rows of {names}, so its other priors are rescaled.", names=absent))
    return Scores(
        estimates,
        headline,
        baseline=analysis.loss.baseline,
        baseline_class=analysis.loss.baseline_class,
        ignoring_costs=left_out_estimate(analysis, analysis.rule.ignoring_costs()) if heeds_costs else None,
        notes=(note,) if absent else (),
    )


def _with_truth(result: Scores, analysis: Analysis, node_count: int) -> Scores:
    result = replace(
        result,
        bayes=bayes_estimate(analysis, node_count),
        manual=manual_estimate(analysis, node_count),
        true_baseline=analysis.bayes_rule.baseline,
        true_baseline_class=analysis.bayes_rule.baseline_class,
    )
    if true := true_estimate(analysis, node_count):
        return replace(result, estimates={**result.estimates, "true": true})
    rule = analysis.bayes_rule
    equal_cost = bayes_estimate(analysis, node_count, rule.ignoring_costs()) if _costs_differ(rule) else None
    baseline, assigned = result.true_baseline, result.true_baseline_class
    return replace(result, baseline=baseline, baseline_class=assigned, ignoring_costs=equal_cost)


def _costs_differ(loss: Rule) -> bool:
    mistakes = (unit_costs(len(loss.costs)) > 0) & np.outer(loss.eligible, loss.eligible)
    return len(set(np.array(loss.costs)[mistakes].tolist())) > 1
