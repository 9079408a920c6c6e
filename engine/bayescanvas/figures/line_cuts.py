"""The intervals of a line view, and the cuts between them."""

import math
from dataclasses import dataclass, field

import numpy as np

from bayescanvas.arrays import Bools, Floats, Ints, Range
from bayescanvas.figures.description import INK, MUTED, Area, Chart, Dash, Key, Lines, Mark
from bayescanvas.figures.easel import Drawn
from bayescanvas.figures.line_stage import LABEL_HEIGHT, LineStage
from bayescanvas.figures.style import ACCENT
from bayescanvas.language import fixed, number, tr
from bayescanvas.pipeline.line import Author, as_cuts
from bayescanvas.regions.intervals import Intervals
from bayescanvas.scene.model import Cuts

_MOST_LABELS = 6


@dataclass(frozen=True, eq=False)
class CutLines(Lines):
    """The shown rule's lines. They carry its cuts, so that a drag can start without the engine."""

    cuts: Cuts = field(default_factory=Cuts)


def shown_cuts(chart: Chart) -> Cuts | None:
    return next((mark.cuts for mark in chart.marks if isinstance(mark, CutLines)), None)


def uprights(at: Floats, y: Range) -> Floats:
    """A line at each place, with the pen lifted between them."""
    xy = np.full((len(at), 3, 2), np.nan)
    xy[:, :2, 0], xy[:, :2, 1] = at[:, None], y
    return xy.reshape(-1, 2)


def cut_text(value: float, view: Range) -> str:
    """To about a thousandth of the view."""
    places = 3 - math.floor(math.log10((view[1] - view[0]) / 2))
    return fixed(value, max(places, 0)) if places <= 9 else number(value, 4)


def rule_name(stage: LineStage, author: Author) -> str:
    if author == "bayes":
        return tr("Bayes on this axis") if len(stage.analysis.features) > 1 else tr("Bayes")
    return tr("Your rule") if author == "hand" else str(stage.analysis.method.short_title)


def winners(stage: LineStage) -> set[int] | None:
    """The classes that have an interval in view."""
    if stage.line.shown is None or not stage.scene.layers & {"regions", "boundary"}:
        return None
    rule = stage.line.shown[1]
    first, last = np.searchsorted(rule.cuts, stage.x)
    return set(rule.labels[first : last + 1].tolist())


def tints(stage: LineStage) -> Drawn:
    if "regions" not in stage.scene.layers or stage.line.shown is None or stage.signed:
        return Drawn()
    rule = stage.line.shown[1]
    return Drawn(
        under=tuple(
            Area(_bands(stage, rule.cuts, rule.labels == label), stage.colours[label], 0.11)
            for label in np.unique(rule.labels).tolist()
        )
    )


def disagreement(stage: LineStage) -> Drawn:
    line = stage.line
    if "disagreement" not in stage.scene.layers or line.bayes_cuts is None or line.shown is None:
        return Drawn()
    rule, bayes = line.shown[1], line.bayes_cuts
    cuts = np.union1d(rule.cuts, bayes.cuts)
    differs = _labels_after(rule, cuts) != _labels_after(bayes, cuts)
    marks = (Area(_bands(stage, cuts, differs), INK, 0.2),) if differs.any() else ()
    return Drawn(under=marks, keys=(Key(tr("Differs from Bayes"), INK),))


def equal_costs(stage: LineStage) -> Drawn:
    analysis, line = stage.analysis, stage.line
    if "equal-costs" not in stage.scene.layers:
        return Drawn()
    if analysis.model:
        rule = line.cuts_of(analysis.model, analysis.rule.ignoring_costs())
    elif line.known:
        rule = line.cuts_of(line.known, analysis.bayes_rule.ignoring_costs())
    else:
        return Drawn()
    lines = Lines(uprights(rule.cuts, stage.y), MUTED, 1.6, "dotted")
    return Drawn(under=(lines,), keys=(Key(tr("With equal costs"), MUTED, dash="dotted"),))


def cuts(stage: LineStage) -> Drawn:
    """The cuts of each rule, with their values along the top."""
    line, layers, drawn = stage.line, stage.scene.layers, Drawn()
    rules: tuple[tuple[Author, Intervals | None], ...] = (
        ("hand", line.hand_cuts),
        ("fitted", line.fitted_cuts if "boundary" in layers else None),
        ("bayes", line.bayes_cuts if "bayes" in layers else None),
    )
    for author, rule in rules:
        if rule is None or line.shown is None:
            continue
        leads = author == line.shown[0]
        colour, xy = ACCENT if author == "hand" else INK, uprights(rule.cuts, stage.y)
        dash: Dash = "dashed" if author == "bayes" else "solid"
        width = 2.2 if leads and len(rule.cuts) <= _MOST_LABELS else 1.3
        mark = (
            CutLines(xy, colour, width, dash, cuts=as_cuts(rule)) if leads else Lines(xy, colour, width, dash)
        )
        key = Key(rule_name(stage, author), colour, dash=dash)
        drawn += Drawn((mark,), _values(stage, rule, colour if leads else MUTED), (key,))
    return drawn


def _values(stage: LineStage, rule: Intervals, colour: str) -> tuple[Mark, ...]:
    seen = stage.in_view(rule.cuts).tolist()
    height = stage.top - 0.6 * LABEL_HEIGHT * (stage.y[1] - stage.y[0])
    return tuple(
        stage.label(cut_text(cut, stage.x), (cut, height), colour, 0.5, step=-1)
        for cut in (seen if len(seen) <= _MOST_LABELS else ())
    )


def _labels_after(rule: Intervals, cuts: Floats) -> Ints:
    return np.asarray(rule.labels[np.searchsorted(rule.cuts, np.r_[-np.inf, cuts], "right")])


def _bands(stage: LineStage, cuts: Floats, chosen: Bools) -> Floats:
    """One polygon over the chosen intervals, joined below the axes. It runs on past the view, for a pan."""
    (left, right), (bottom, top) = stage.x, stage.y
    low, high = 2 * left - right, 2 * right - left
    edges = np.clip(np.r_[low, cuts, high], low, high)
    x = np.column_stack([edges[:-1], edges[:-1], edges[1:], edges[1:]])[chosen]
    return np.column_stack([x.ravel(), np.tile([2 * bottom, top, top, 2 * bottom], len(x))])
