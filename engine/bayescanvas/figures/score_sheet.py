"""A scene's scores in words, as the ECM panel shows them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from bayescanvas.assessment.estimate import ROUGH_BELOW_ROWS, Estimate
from bayescanvas.language import fixed, number, tr
from bayescanvas.pipeline.scores import TITLES, Scores
from bayescanvas.scene.model import Scene


@dataclass(frozen=True)
class Line:
    title: str
    value: str
    explanation: str


@dataclass(frozen=True)
class ScoreSheet:
    """`estimate` is the headline's own, for the confusion matrix."""

    headline: str = "–"
    spread: str = ""
    basis: str = ""
    lines: tuple[Line, ...] = ()
    remarks: str = ""
    estimate: Estimate | None = None


def cost_text(value: float, scale: float | None) -> str:
    """Three decimals where costs are ordinary; `scale` is the size of the figures that stand together."""
    power = math.floor(math.log10(scale)) if scale else 0
    return fixed(value, 3 if power in (-1, 0) else max(2 - power, 0)) if power > -6 else number(value)


def score_sheet(scene: Scene, scores: Scores) -> ScoreSheet:
    if scores.by_hand:
        main, basis = scores.by_hand, tr("True cost of your own rule")
    elif scores.headline in scores.estimates:
        main, basis = scores.estimates[scores.headline], str(TITLES[scores.headline])
    elif scores.bayes:
        main, basis = scores.bayes, tr("Bayes rule: the least possible")
    else:
        return ScoreSheet(basis=tr("There is no rule to assess yet."))
    remarks = [str(note) for note in scores.notes]
    if main.rough:
        remarks.append(tr("Rough: a class has under {count} rows.", count=ROUGH_BELOW_ROWS))
    if main.approximate and main is scores.estimates.get(scores.headline):
        remarks.append(tr("Approximate: from {count} of the rows.", count=int(main.confusion.sum())))
    return ScoreSheet(
        "≈" * main.approximate + cost_text(main.ecm, scores.blind),
        "± " + cost_text(main.standard_error, scores.blind) if main.standard_error else "",
        basis,
        tuple(_lines(scene, scores, main)),
        " ".join(remarks),
        main,
    )


def _lines(scene: Scene, scores: Scores, main: Estimate) -> Iterator[Line]:
    def shown(estimate: Estimate, with_error: bool = False) -> str:
        text = "≈" * estimate.approximate + cost_text(estimate.ecm, scores.blind)
        spread = " ± " + cost_text(estimate.standard_error, scores.blind)
        return text + spread if with_error or estimate.approximate else text

    yield Line(tr("Error rate"), fixed(main.error), tr("The chance of a mistake, whatever it costs."))
    if scores.by_hand and scores.bayes:
        above = cost_text(max(scores.by_hand.ecm - scores.bayes.ecm, 0.0), scores.blind)
        yield Line(
            tr("Yours above the floor"), above, tr("What your own rule costs more than the Bayes rule.")
        )
    explanations = {
        "apparent": tr("On the very rows that the rule was fitted to, and so optimistic."),
        "test": tr("On rows that played no part in the fit."),
        "true": tr("The fitted rule, integrated against the known populations."),
    }
    for key, estimate in scores.estimates.items():
        if estimate is not main:
            explanation = explanations.get(key, tr("Each row is classified by a fit that did not see it."))
            yield Line(str(TITLES[key]), shown(estimate, key == "test"), explanation)
    if scores.bayes and scores.bayes is not main:
        yield Line(tr("Bayes floor"), shown(scores.bayes), tr("No rule can cost less on these populations."))
    if scores.excess is not None:
        yield Line(
            tr("Excess"), cost_text(scores.excess, scores.blind), tr("The true ECM less the Bayes floor.")
        )
    if scores.blind is not None:
        explanation = tr("The figure to beat: always assigning the one class that is cheapest.")
        yield Line(tr("Ignoring x"), cost_text(scores.blind, scores.blind), explanation)
    if scores.ignoring_costs:
        explanation = tr("The same rule deciding as if all mistakes cost the same, priced at your costs.")
        yield Line(tr("Ignoring costs"), shown(scores.ignoring_costs), explanation)
    if scores.full_model:
        explanation = tr("The left-out ECM of the same method, fitted on all the features.")
        yield Line(
            tr("With all {count} features", count=len(scene.features)), shown(scores.full_model), explanation
        )


def confusion_cell(scene: Scene, estimate: Estimate, true: int, assigned: int) -> tuple[str, str, float]:
    """The cell's text, a sentence on it, and its share of the ECM."""
    amount = estimate.confusion[true, assigned]
    text = str(amount) if estimate.confusion.dtype.kind in "iu" else fixed(amount)
    share = float(estimate.parts[true, assigned] / estimate.ecm) if estimate.ecm else 0.0
    explanation = tr(
        "Truly {true}, assigned {assigned}: {amount}. It adds {cost} to the ECM.",
        true=scene.class_names[true],
        assigned=scene.class_names[assigned],
        amount=text,
        cost=float(estimate.parts[true, assigned]),
    )
    return text + (f"\n{fixed(100 * share, 0)}%" if share else ""), explanation, share
