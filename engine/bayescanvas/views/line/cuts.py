"""Layers of a line view that draw the decision intervals and the cuts between them."""

import math
from dataclasses import dataclass, field

import numpy as np

from bayescanvas.analysis.line import RuleOrigin, as_cuts
from bayescanvas.core.arrays import Bools, Floats, Ints, Range
from bayescanvas.core.language import fixed, number, tr
from bayescanvas.plot.description import INK, MUTED, Area, Chart, Dash, Label, LegendEntry, Lines
from bayescanvas.plot.greyscale import RegionBand
from bayescanvas.plot.style import ACCENT
from bayescanvas.regions.intervals import Intervals
from bayescanvas.scene.model import Cuts
from bayescanvas.views.layers.context import LayerItems, OverPoints
from bayescanvas.views.line.context import LineContext

_MAX_LABELS = 6


@dataclass(frozen=True, eq=False)
class CutLines(Lines):
    """The shown rule's cut lines. They hold its cuts, so that a drag can start without the engine."""

    cuts: Cuts = field(default_factory=Cuts)


def shown_cuts(chart: Chart) -> Cuts | None:
    return next((mark.cuts for mark in chart.marks if isinstance(mark, CutLines)), None)


def vertical_lines(at: Floats, y: Range) -> Floats:
    """A vertical line at each x in `at`, separated by rows of NaN."""
    xy = np.full((len(at), 3, 2), np.nan)
    xy[:, :2, 0], xy[:, :2, 1] = at[:, None], y
    return xy.reshape(-1, 2)


def cut_text(value: float, view: Range) -> str:
    """A cut's value, rounded to about a thousandth of the view's width."""
    places = 3 - math.floor(math.log10((view[1] - view[0]) / 2))
    return fixed(value, max(places, 0)) if places <= 9 else number(value, 4)


def rule_name(context: LineContext, origin: RuleOrigin) -> str:
    if origin == "bayes":
        return tr("Bayes on this axis") if len(context.analysis.features) > 1 else tr("Bayes")
    return tr("Your rule") if origin == "hand" else str(context.analysis.method.short_title)


def visible_classes(context: LineContext) -> set[int] | None:
    """The classes that have an interval in view."""
    if context.line.shown is None or not context.scene.layers & {"regions", "boundary"}:
        return None
    rule = context.line.shown[1]
    first, last = np.searchsorted(rule.cuts, context.x)
    return set(rule.labels[first : last + 1].tolist())


def regions(context: LineContext) -> LayerItems:
    if context.line.shown and not context.signed:
        rule = context.line.shown[1]
        for label in np.unique(rule.labels).tolist():
            yield RegionBand(_bands(context, rule.cuts, rule.labels == label), context.colours[label], 0.11)


def disagreement(context: LineContext) -> LayerItems:
    line = context.line
    if line.bayes_cuts is None or line.shown is None:
        return
    rule, bayes = line.shown[1], line.bayes_cuts
    cuts = np.union1d(rule.cuts, bayes.cuts)
    differs = _labels_after(rule, cuts) != _labels_after(bayes, cuts)
    if differs.any():
        yield Area(_bands(context, cuts, differs), INK, 0.2)
    yield LegendEntry(tr("Differs from Bayes"), INK)


def equal_costs(context: LineContext) -> LayerItems:
    analysis, line = context.analysis, context.line
    if analysis.model:
        rule = line.cuts_of(analysis.model, analysis.rule.ignoring_costs())
    elif line.known:
        rule = line.cuts_of(line.known, analysis.bayes_rule.ignoring_costs())
    else:
        return
    yield Lines(vertical_lines(rule.cuts, context.y), MUTED, 1.6, "dotted")
    yield LegendEntry(tr("With equal costs"), MUTED, dash="dotted")


def manual_cuts(context: LineContext) -> LayerItems:
    return _cuts(context, "hand", context.line.manual_cuts)


def fitted_cuts(context: LineContext) -> LayerItems:
    return _cuts(context, "fitted", context.line.fitted_cuts)


def bayes_cuts(context: LineContext) -> LayerItems:
    return _cuts(context, "bayes", context.line.bayes_cuts)


def _cuts(context: LineContext, origin: RuleOrigin, rule: Intervals | None) -> LayerItems:
    """A rule's cuts, with their values along the top."""
    if rule is None or context.line.shown is None:
        return
    leads = origin == context.line.shown[0]
    colour, xy = ACCENT if origin == "hand" else INK, vertical_lines(rule.cuts, context.y)
    dash: Dash = "dashed" if origin == "bayes" else "solid"
    width = 2.2 if leads and len(rule.cuts) <= _MAX_LABELS else 1.3
    yield CutLines(xy, colour, width, dash, cuts=as_cuts(rule)) if leads else Lines(xy, colour, width, dash)
    yield LegendEntry(rule_name(context, origin), colour, dash=dash)
    seen, ink = context.in_view(rule.cuts).tolist(), colour if leads else MUTED
    y = context.top - 0.045 * (context.y[1] - context.y[0])
    if len(seen) <= _MAX_LABELS:
        yield OverPoints([Label((x, y), cut_text(x, context.x), ink, (0.5, 0.5)) for x in seen])


def _labels_after(rule: Intervals, cuts: Floats) -> Ints:
    return np.asarray(rule.labels[np.searchsorted(rule.cuts, np.r_[-np.inf, cuts], "right")])


def _bands(context: LineContext, cuts: Floats, chosen: Bools) -> Floats:
    """One polygon over the chosen intervals, joined below the axes. It runs on past the view, for a pan."""
    (left, right), (bottom, top) = context.x, context.y
    low, high = 2 * left - right, 2 * right - left
    edges = np.clip(np.r_[low, cuts, high], low, high)
    x = np.column_stack([edges[:-1], edges[:-1], edges[1:], edges[1:]])[chosen]
    return np.column_stack([x.ravel(), np.tile([2 * bottom, top, top, 2 * bottom], len(x))])
