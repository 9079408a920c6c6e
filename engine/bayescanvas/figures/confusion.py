"""A confusion matrix in words, and as a figure."""

import numpy as np

from bayescanvas.assessment.estimate import Estimate
from bayescanvas.figures.description import Figure, Table
from bayescanvas.language import fixed, tr
from bayescanvas.scene.model import Scene


def _is_counted(estimate: Estimate) -> bool:
    return estimate.confusion.dtype.kind in "iu"


def confusion_cell(scene: Scene, estimate: Estimate, true: int, assigned: int) -> tuple[str, str, str, float]:
    """The count or chance, its share of the ECM in words, a sentence on it, and that share."""
    value = estimate.confusion[true, assigned]
    amount = str(value) if _is_counted(estimate) else fixed(value)
    share = float(estimate.parts[true, assigned] / estimate.ecm) if estimate.ecm else 0.0
    explanation = tr(
        "Truly {true}, assigned {assigned}: {amount}. It adds {cost} to the ECM.",
        true=scene.class_names[true],
        assigned=scene.class_names[assigned],
        amount=amount,
        cost=float(estimate.parts[true, assigned]),
    )
    return amount, f"{fixed(100 * share, 0)}%", explanation, share


def tally(estimate: Estimate) -> str:
    """The error rate is under the priors, so it need not be the share of the rows."""
    if not _is_counted(estimate):
        return tr("Error rate {error}.", error=fixed(estimate.error))
    rows = int(estimate.confusion.sum())
    wrong = rows - int(np.trace(estimate.confusion))
    figures = {"wrong": wrong, "rows": rows, "error": fixed(estimate.error)}
    if fixed(wrong / rows) == fixed(estimate.error):
        return tr("Wrong: {wrong} of {rows}. Error rate {error}.", **figures)
    return tr("Wrong: {wrong} of {rows}. Weighted by the priors, the error rate is {error}.", **figures)


def confusion_figure(scene: Scene, estimate: Estimate, title: str) -> Figure:
    names = scene.class_names
    rows = tuple(
        (name, *(confusion_cell(scene, estimate, true, assigned)[0] for assigned in range(len(names))))
        for true, name in enumerate(names)
    )
    heading = tr("{estimate}: true class down, assigned class across", estimate=title)
    return Figure((Table(("", *names), rows, heading),), caption=tally(estimate))
