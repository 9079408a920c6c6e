"""A scene's scores as text, as the ECM panel shows them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from bayescanvas.analysis.scores import TITLES, Scores
from bayescanvas.assessment.estimate import SMALL_SAMPLE_ROWS, Estimate
from bayescanvas.core.language import fixed, number, tr
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.model import Scene
from bayescanvas.views.confusion import rates_differ
from bayescanvas.views.labels import subset_text


@dataclass(frozen=True)
class ScoreRow:
    """`hint` stands under a title that does not explain itself; `explanation` is the tooltip."""

    title: str
    value: str
    explanation: str
    hint: str = ""


@dataclass(frozen=True)
class ScoreReport:
    """`matrices` are the estimates that have a confusion matrix, by title, the headline first.

    `subset` warns that the model leaves features out, and `rings` says which mistakes the canvas marks.
    """

    headline: str = "–"
    spread: str = ""
    basis: str = ""
    lines: tuple[ScoreRow, ...] = ()
    remarks: str = ""
    matrices: dict[str, Estimate] = field(default_factory=dict)
    subset: str = ""
    rings: str = ""


def cost_text(value: float, scale: float | None) -> str:
    """Three decimals where costs are ordinary; `scale` is the size of the figures that stand together."""
    power = math.floor(math.log10(scale)) if scale else 0
    return fixed(value, 3 if power in (-1, 0) else max(2 - power, 0)) if power > -6 else number(value)


def standard_error_text(standard_error: float, scale: float | None) -> str:
    """ "± error", with at least one significant digit unless the error is 0."""
    text = cost_text(standard_error, scale)
    return "± " + (number(standard_error, 1) if text == cost_text(0, scale) and standard_error else text)


def score_report(scene: Scene, scores: Scores) -> ScoreReport:
    if scores.manual:
        main, basis = scores.manual, tr("True cost of your own rule")
    elif scores.headline in scores.estimates:
        main, basis = scores.estimates[scores.headline], str(TITLES[scores.headline])
    elif scores.bayes:
        main, basis = scores.bayes, tr("Bayes rule: the least possible")
    else:
        return ScoreReport(basis=tr("There is no rule to assess yet."))
    remarks = [str(note) for note in scores.notes]
    if scene.view.kind == "pairs":
        remarks.append(
            tr("These figures are of the model on all {count} features.", count=len(scene.features))
        )
    if scene.view.selected and main is scores.estimates.get(scores.headline):
        remarks.append(
            tr("The headline is optimistic, as these rows chose the features: see the Analysis tab.")
        )
    if main.small_sample:
        remarks.append(tr("Rough: a class has under {count} rows.", count=SMALL_SAMPLE_ROWS))
    if main.approximate and main is scores.estimates.get(scores.headline):
        remarks.append(tr("Approximate: from {count} of the rows.", count=int(main.confusion.sum())))
    estimates = [(str(TITLES[key]), estimate) for key, estimate in scores.estimates.items()]
    named = [(tr("Your rule"), scores.manual), *estimates, (tr("Bayes rule"), scores.bayes)]
    return ScoreReport(
        "≈" * main.approximate + cost_text(main.ecm, scores.baseline),
        standard_error_text(main.standard_error, scores.baseline) if main.standard_error else "",
        basis,
        tuple(_lines(scene, scores, main)),
        " ".join(remarks),
        {title: each for title, each in sorted(named, key=lambda pair: pair[1] is not main) if each},
        subset_text(scene),
        _rings(scene, scores),
    )


def _rings(scene: Scene, scores: Scores) -> str:
    """The rings follow the boundary that is drawn, so they need not match the left-out count."""
    apparent = scores.estimates.get("apparent")
    if "misclassified" not in scene.layers or scene.view.kind == "pairs" or apparent is None:
        return ""
    if scene.cuts and scene.view.on_a_line:
        return tr("Rings mark the mistakes of your own rule.")
    if apparent.approximate:
        return tr("Rings mark the apparent mistakes, on the training rows.")
    return tr("Rings mark the apparent mistakes, on the training rows: {count}.", count=apparent.wrong)


def _error_lines(main: Estimate) -> Iterator[ScoreRow]:
    if main.wrong_share is None or not rates_differ(main):
        yield ScoreRow(tr("Error rate"), fixed(main.error), tr("The chance of a mistake, whatever it costs."))
        return
    weighted = tr("Each class's share of mistakes, weighted by its prior, whatever they cost.")
    yield ScoreRow(tr("Error under the priors"), fixed(main.error), weighted)
    counted = tr("The wrong rows divided by all the rows, whatever the priors.")
    yield ScoreRow(tr("Share of rows wrong"), fixed(main.wrong_share), counted)


def _lines(scene: Scene, scores: Scores, main: Estimate) -> Iterator[ScoreRow]:
    def shown(estimate: Estimate, with_error: bool = False) -> str:
        text = "≈" * estimate.approximate + cost_text(estimate.ecm, scores.baseline)
        spread = " " + standard_error_text(estimate.standard_error, scores.baseline)
        return text + spread if with_error or estimate.approximate else text

    def always(index: int) -> str:
        return tr(
            "ECM of always answering {name}, whatever the measurements x", name=scene.class_names[index]
        )

    yield from _error_lines(main)
    floor = tr("No rule can cost less on these populations.")
    blindly = tr(
        "x stands for an item's measurements. Without them, the best that one can do is to give every item "
        "the same class. A useful rule costs less than this."
    )
    fitted = tr("The fitted rule, integrated against the known populations.")
    if scores.manual and scores.bayes and scores.true_baseline is not None:
        # Figures of the fitted method would be taken for the user's, so only its true cost is given, by name.
        above = cost_text(max(scores.manual.ecm - scores.bayes.ecm, 0.0), scores.baseline)
        yield ScoreRow(
            tr("Yours above the floor"), above, tr("What your own rule costs more than the Bayes rule.")
        )
        yield ScoreRow(tr("Bayes floor"), shown(scores.bayes), floor)
        if "true" in scores.estimates:
            yield ScoreRow(
                str(METHODS[scene.method.name].short_title), shown(scores.estimates["true"]), fitted
            )
        baseline = cost_text(scores.true_baseline, scores.baseline)
        yield ScoreRow(tr("Ignoring x"), baseline, blindly, always(scores.true_baseline_class))
        return
    explanations = {
        "apparent": tr(
            "The ECM on the very rows that the rule was fitted to. It tends to be too low, "
            "since the rule has seen their answers."
        ),
        "test": tr("On rows that played no part in the fit."),
        "true": fitted,
    }
    hints = {"apparent": tr("ECM on the training rows: optimistic"), "true": tr("ECM on the populations")}
    for key, estimate in scores.estimates.items():
        if estimate is not main:
            explanation = explanations.get(key, tr("Each row is classified by a fit that did not see it."))
            yield ScoreRow(str(TITLES[key]), shown(estimate, key == "test"), explanation, hints.get(key, ""))
    if scores.bayes and scores.bayes is not main:
        yield ScoreRow(tr("Bayes floor"), shown(scores.bayes), floor)
    if scores.excess is not None:
        meaning = tr("The true ECM less the Bayes floor.")
        yield ScoreRow(tr("Excess"), cost_text(scores.excess, scores.baseline), meaning, meaning.rstrip("."))
    if scores.baseline is not None:
        baseline = cost_text(scores.baseline, scores.baseline)
        yield ScoreRow(tr("Ignoring x"), baseline, blindly, always(scores.baseline_class))
        if (
            scores.true_baseline is not None
            and (truly := cost_text(scores.true_baseline, scores.baseline)) != baseline
        ):
            explanation = tr("The same under the populations' own priors, which the true ECM uses.")
            yield ScoreRow(tr("Ignoring x, true"), truly, explanation)
    if scores.ignoring_costs:
        explanation = tr("The same rule deciding as if all mistakes cost the same, charged at your costs.")
        hint = tr("ECM of deciding as if the costs were equal")
        yield ScoreRow(tr("Ignoring costs"), shown(scores.ignoring_costs), explanation, hint)
    if scores.full_model:
        explanation = tr("The left-out ECM of the same method, fitted on all the features.")
        yield ScoreRow(
            tr("With all {count} features", count=len(scene.features)), shown(scores.full_model), explanation
        )
