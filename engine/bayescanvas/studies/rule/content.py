"""The Rule tab's content as plain text. The screen, the figure and the LaTeX are made from it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.pair_rule import (
    PairDecision,
    RatioRule,
    TermRule,
    decide_pair,
    ratio_rule,
    term_rule,
)
from bayescanvas.analysis.probe import ExplainedRule, ProbeResult, evaluate_probe, explained_rule
from bayescanvas.core.language import fixed, msg, number, tr
from bayescanvas.plot.description import TextTable
from bayescanvas.plot.formulas import unmarked
from bayescanvas.scene.model import Scene, Term
from bayescanvas.studies.rule.equations import (
    Derivation,
    coordinates,
    exponential,
    inequality,
    ratio_derivation,
    shape_name,
    term_derivation,
)
from bayescanvas.theory.populations import Populations
from bayescanvas.views.labels import axis_labels
from bayescanvas.views.viewport import default_ranges

_ASSIGNED = "◄"

_PROBABILITY_EVIDENCE = msg("The evidence e is the model's probability over the class's share of rows.")


@dataclass(frozen=True)
class BoundaryEquation:
    """`pieces` join with spaces into the inequality that follows the words `lead`.

    `meaning` says what its letters stand for, where the axes have other names.
    """

    name: str
    lead: str
    pieces: tuple[str, ...]
    meaning: str = ""


@dataclass(frozen=True)
class RuleReport:
    """`classes` has a row for each class, and is None without a probe. `ranking` orders them by interest.

    `switchable` are the terms that this rule has. `has_choice` says that both a method and Bayes have a rule.
    """

    title: str
    classes: TextTable | None
    ranking: tuple[int, ...]
    ratio: Derivation | None
    terms: Derivation | None
    boundary: BoundaryEquation | None
    remarks: tuple[str, ...]
    switchable: tuple[Term, ...]
    has_choice: bool

    @property
    def derivations(self) -> tuple[Derivation, ...]:
        return tuple(derivation for derivation in (self.ratio, self.terms) if derivation)


def rule_report(scene: Scene) -> RuleReport:
    """Raises a Problem where there is no rule to explain."""
    analysis, names = Analysis(scene), scene.class_names
    explained, result = explained_rule(analysis), evaluate_probe(analysis)
    ratios, terms, at_probe = ratio_rule(analysis), term_rule(analysis), decide_pair(analysis, result)
    symbols, meaning = _symbols(scene, len(analysis.plane.directions))
    boundary = None
    if terms and terms.conic:
        pieces = inequality(terms.conic, terms.unit, symbols)
        lead = tr("Assign {name} where", name=names[terms.pair[0]])
        if len(names) > 2:
            lead = tr("{first} beats {second} where", first=names[terms.pair[0]], second=names[terms.pair[1]])
        name = shape_name(terms.conic)
        if terms.off:
            name = tr("With these terms off, {statement}", statement=name[0].lower() + name[1:])
        boundary = BoundaryEquation(name, lead, pieces, meaning)
    remarks = (
        *([meaning] if boundary and meaning else []),
        *_pair_remarks(scene, explained, ratios, terms),
        *(_probe_remarks(explained, result, ratios, at_probe) if result else []),
        *_method_remarks(explained),
    )
    return RuleReport(
        _title(analysis, explained, result),
        _class_table(names, explained, result) if result else None,
        _ranking(scene, result) if result else (),
        ratio_derivation(ratios, at_probe, explained.has_densities, names) if ratios else None,
        term_derivation(terms, result, names) if terms else None,
        boundary,
        remarks,
        terms.switchable if terms else (),
        bool(analysis.model and analysis.populations),
    )


def _title(analysis: Analysis, explained: ExplainedRule, result: ProbeResult | None) -> str:
    scene, rule = analysis.scene, explained.method.short_title if explained.method else tr("Bayes rule")
    if result is None:
        first, second = (scene.class_names[index] for index in scene.explanation.pair)
        return tr("{rule}: {first} against {second}", rule=rule, first=first, second=second)
    spans = [high - low for low, high in default_ranges(analysis)[: len(result.place)]]
    return tr(
        "{rule}: the item at {place} is assigned to {name}",
        rule=rule,
        place=coordinates(result.place, min(spans)),
        name=scene.class_names[result.assigned],
    )


def _class_table(names: tuple[str, ...], explained: ExplainedRule, result: ProbeResult) -> TextTable:
    source, rule, neighbours = explained.source, explained.rule, result.neighbours
    evidence = tr("Density") if explained.has_densities else tr("Evidence")
    if isinstance(source, Populations) and source.discrete:
        evidence = tr("Probability")
    columns: dict[str, Callable[[int], str]] = {
        tr("Class"): lambda i: f"{i + 1}  {names[i]}" + (f"  {_ASSIGNED}" if i == result.assigned else ""),
        tr("Euclidean"): lambda i: number(result.euclidean[i], 4),
        tr("Mahalanobis"): lambda i: number(result.mahalanobis[i], 4),
    }
    if neighbours:
        columns[tr("Votes / points")] = lambda i: f"{neighbours.votes[i]} / {neighbours.sizes[i]}"
    else:
        columns[evidence] = lambda i: exponential(result.log_evidence[i]) if rule.eligible[i] else "–"
    columns[tr("Prior")] = lambda i: number(rule.priors[i])
    if len(names) > 2:
        columns[tr("Score")] = lambda i: number(result.scores[i], 4) if rule.eligible[i] else "–"
    columns[tr("Posterior")] = lambda i: fixed(result.posteriors[i])
    columns[tr("Expected cost")] = lambda i: number(result.expected_costs[i], 4) if rule.eligible[i] else "–"
    return TextTable(
        tuple(columns), tuple(tuple(cell(i) for cell in columns.values()) for i in range(len(names)))
    )


def _ranking(scene: Scene, result: ProbeResult) -> tuple[int, ...]:
    likeliest = np.argsort(-result.scores, kind="stable").tolist()
    return tuple(dict.fromkeys([result.assigned, *scene.explanation.pair, *likeliest]))


def _symbols(scene: Scene, dimension: int) -> tuple[tuple[str, ...], str]:
    """The letters for the view's coordinates, and a sentence on them unless they are the axes' own names."""
    labels = tuple(map(unmarked, axis_labels(scene)[:dimension]))
    if labels in (("x1", "x2")[:dimension], ("x_1", "x_2")[:dimension]):
        return ("x₁", "x₂")[:dimension], ""
    if labels == ("x", "y")[:dimension]:
        return labels, ""
    if dimension == 1:
        return ("x",), tr("x is {across}.", across=labels[0])
    return ("x", "y"), tr("x is {across}, and y is {up}.", across=labels[0], up=labels[1])


def _pair_remarks(
    scene: Scene, explained: ExplainedRule, ratios: RatioRule | None, terms: TermRule | None
) -> Iterator[str]:
    names, pair, rule = scene.class_names, scene.explanation.pair, explained.rule
    if ratios is None:
        missing = tuple(names[index] for index in pair if not rule.eligible[index])
        yield tr("No rule for this pair, because the method has no fit for: {names}.", names=missing)
        return
    first, second = names[pair[0]], names[pair[1]]
    if ratios.log_threshold is None:
        yield tr(
            "With these zero costs or priors, no mistake between {first} and {second} costs anything.",
            first=first,
            second=second,
        )
    elif np.isinf(ratios.log_threshold):
        yield tr(
            "A cost or prior of 0 leaves no boundary: {name} is never the dearer choice of the two.",
            name=second if ratios.log_threshold > 0 else first,
        )
    if terms and terms.off:
        yield tr("Terms that are off change the distance rule and its boundary, not the rule in use.")
    if terms and "distance" in terms.off:
        yield tr(
            "d is the Euclidean distance over a common standard deviation of {deviation}.",
            deviation=terms.common_deviation,
        )
    if len(names) > 2:
        mistakes = {cost for i, row in enumerate(rule.costs) for j, cost in enumerate(row) if i != j}
        equal = len(mistakes) == 1 and mistakes != {0}
        if equal and explained.has_densities:
            yield tr("The greatest score, log(prior × density), wins; a third class may beat this pair.")
        elif equal:
            yield tr("The greatest score, log(prior × evidence), wins; a third class may beat this pair.")
        else:
            yield tr(
                "With these costs the least expected cost wins, not the greatest score, "
                "and the pair's rule is that of the two classes alone."
            )


def _probe_remarks(
    explained: ExplainedRule, result: ProbeResult, ratios: RatioRule | None, at_probe: PairDecision | None
) -> Iterator[str]:
    if result.scores.max() == -np.inf:
        yield tr("No class has both prior and evidence here, so priors and costs alone decide.")
    elif ratios and at_probe is None:
        yield tr("Neither of the pair has both prior and evidence here, so their ratio says nothing.")
    if result.neighbours and result.neighbours.tied_last.any():
        yield tr(
            "Points that tie for the last place, and all vote: {count}.",
            count=result.neighbours.tied_last.sum(),
        )
    if result.tied.sum() > 1 and result.neighbours:
        yield tr("The least expected cost is tied, so the nearest point decides.")
    elif result.tied.sum() > 1:
        yield tr("The least expected cost is tied, so the earlier class is assigned.")


def _method_remarks(explained: ExplainedRule) -> Iterator[str]:
    if explained.naive:
        yield tr("This naive rule decides with equal priors and unit costs; its evidence e is exp(−d²/2).")
    elif explained.method and not explained.has_densities:
        yield str(explained.method.evidence_definition or _PROBABILITY_EVIDENCE)
