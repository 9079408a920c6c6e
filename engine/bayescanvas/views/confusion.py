"""A confusion matrix as text and as a figure."""

import math
from dataclasses import dataclass

from bayescanvas.analysis.scores import TITLES, Scores
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.language import fixed, tr
from bayescanvas.plot.description import Figure, TextTable
from bayescanvas.scene.model import Scene
from bayescanvas.views.labels import subset_sentence


@dataclass(frozen=True)
class ConfusionCell:
    """`amount` is a count or, for a true cost, a chance. Only a count above 0 has a `row_percent`."""

    amount: str
    row_percent: str = ""
    explanation: str = ""
    ecm_share: float = 0.0


def confusion_cell(
    scene: Scene, estimate: Estimate, true: int, assigned: int, places: int = 0
) -> ConfusionCell:
    """The index after the last class is that of the totals. `places` are the percentage's decimals."""
    names, confusion = scene.class_names, estimate.confusion
    if len(names) in (true, assigned):
        row = confusion[true] if true < len(names) else confusion.sum(axis=0)
        return ConfusionCell(str(row[assigned] if assigned < len(names) else row.sum()))
    value, part = confusion[true, assigned], float(estimate.parts[true, assigned])
    words = {"true": names[true], "assigned": names[assigned]}
    if estimate.rows is None:
        amount, percent = fixed(value), ""
        text = tr("An item of {true} is assigned {assigned} with chance {chance}.", chance=amount, **words)
    else:
        total = int(confusion[true].sum())
        amount, percent = str(value), _percent(value / total, places) if value else ""
        text = tr(
            "Rows of {true} assigned {assigned}: {count} of {total} ({percent}).",
            count=amount,
            total=total,
            percent=percent or "0%",
            **words,
        )
    share = part / estimate.ecm if part else 0.0
    if share:
        text += " " + tr("Share of the ECM: {percent}, or {cost}.", percent=_percent(share), cost=part)
    return ConfusionCell(amount, percent, text, share)


def _percent(share: float, places: int = 0) -> str:
    """0% and 100% are kept for none and all."""
    step = 10.0**-places
    if 0 < 100 * share < step:
        return f"<{fixed(step, places)}%"
    if 100 - step < round(100 * share, 9) < 100:
        return f">{fixed(100 - step, places)}%"
    return f"{fixed(100 * share, places)}%"


def rates_differ(estimate: Estimate, places: int = 3) -> bool:
    """Whether the error under the priors and the share of rows wrong would show as two numbers."""
    share, error = estimate.wrong_share, estimate.error
    if share is None or math.isclose(share, error):
        return False
    return fixed(share, places) != fixed(error, places)


def estimate_rows(scores: Scores) -> list[tuple[str, ...]]:
    """The error rate takes two columns where its two meanings differ."""
    named = [(str(TITLES[key]), estimate) for key, estimate in scores.estimates.items()]
    others = ((tr("Bayes floor"), scores.bayes), (tr("Ignoring costs"), scores.ignoring_costs))
    named += [(title, estimate) for title, estimate in others if estimate]
    both = any(rates_differ(estimate, 4) for _, estimate in named)
    rates = (tr("Error under the priors"), tr("Share of rows wrong")) if both else (tr("Error rate"),)
    rows = [("", tr("ECM"), tr("Standard error"), *rates)]
    for title, estimate in named:
        spread = fixed(estimate.standard_error, 4) if estimate.standard_error else ""
        share = "" if estimate.wrong_share is None else fixed(estimate.wrong_share, 4)
        rows.append((title, ecm_cell(estimate), spread, fixed(estimate.error, 4), share))
    if scores.baseline is not None:
        rows.append((tr("Ignoring x"), fixed(scores.baseline, 4), "", "", ""))
    return [row[: len(rows[0])] for row in rows]


def ecm_cell(estimate: Estimate | None, with_error: bool = False) -> str:
    if estimate is None:
        return "–"
    spread = f" ± {fixed(estimate.standard_error, 4)}" if with_error else ""
    return "≈" * estimate.approximate + fixed(estimate.ecm, 4) + spread


def error_summary(estimate: Estimate) -> str:
    error = fixed(estimate.error)
    if estimate.wrong_share is None:
        return tr("Error rate {error}.", error=error)
    counts = {"wrong": estimate.wrong, "rows": estimate.rows}
    if not rates_differ(estimate):
        return tr("Wrong: {wrong} of {rows}. Error rate {error}.", error=error, **counts)
    return tr(
        "Wrong: {wrong} of {rows}, a share of {share}. Error under the priors: {error}.",
        share=fixed(estimate.wrong_share),
        error=error,
        **counts,
    )


def costliest_mistake(scene: Scene, estimate: Estimate) -> str:
    if not estimate.ecm:
        return ""
    true, assigned = divmod(int(estimate.parts.argmax()), len(scene.classes))
    return tr(
        "{true} taken for {assigned} makes {percent} of the ECM.",
        true=scene.class_names[true],
        assigned=scene.class_names[assigned],
        percent=_percent(float(estimate.parts.max()) / estimate.ecm),
    )


def cell_key(estimate: Estimate) -> str:
    if estimate.rows is None:
        return tr("Each cell is a chance, given the true class.")
    return tr("Percentages are of the row.")


def confusion_table(scene: Scene, estimate: Estimate, title: str) -> TextTable:
    """Counts come with their rows' percentages, and with totals."""
    names = scene.class_names if estimate.rows is None else (*scene.class_names, tr("Total"))

    def text(true: int, assigned: int) -> str:
        cell = confusion_cell(scene, estimate, true, assigned, places=1)
        return f"{cell.amount} ({cell.row_percent})" if cell.row_percent else cell.amount

    rows = tuple(
        (name, *(text(true, assigned) for assigned in range(len(names)))) for true, name in enumerate(names)
    )
    return TextTable(
        ("", *names), rows, tr("{estimate}: true class down, assigned class across", estimate=title)
    )


def confusion_figure(scene: Scene, estimate: Estimate, title: str) -> Figure:
    caption = (
        subset_sentence(scene),
        cell_key(estimate),
        error_summary(estimate),
        costliest_mistake(scene, estimate),
    )
    return Figure((confusion_table(scene, estimate, title),), caption=" ".join(filter(None, caption)))
