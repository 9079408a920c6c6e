"""Layer of a line view that shades each kind of error and labels it with its value."""

from dataclasses import replace

import numpy as np

from bayescanvas.analysis.line import errors_of
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import fixed, msg, number, tr
from bayescanvas.core.problems import Note
from bayescanvas.plot.description import MUTED, Area, Callout, LegendEntry
from bayescanvas.plot.formulas import latex_number, marked
from bayescanvas.plot.greyscale import ErrorArea
from bayescanvas.scene.annotations import shown_annotations
from bayescanvas.theory.decision import baseline_cost
from bayescanvas.views.labels import legend_names
from bayescanvas.views.layers.annotations import callout, costs_near
from bayescanvas.views.layers.context import LayerItems
from bayescanvas.views.line.context import LineContext
from bayescanvas.views.line.curves import area_under, bars
from bayescanvas.views.line.cuts import rule_name
from bayescanvas.views.score_text import cost_text

_MAX_LABELS, _MAX_SHADES = 6, 4
# Of an annotation's type size.
_LABEL_SIZE = 0.86
_MIN_LABELLED_SHARE = 1e-3


def errors(context: LineContext) -> LayerItems:
    if not context.curves or context.line.shown is None:
        return
    (origin, rule), curves = context.line.shown, context.curves[0]
    found, size = errors_of(rule, curves.densities, curves.loss), len(context.colours)
    values = found.parts if context.weighted else found.chances * (1 - np.eye(size))
    scales = curves.loss.weighted_costs if context.weighted else 1 - np.eye(size)
    # Both sides of each cut are sampled.
    cuts, discrete = context.in_view(rule.cuts), curves.densities.discrete
    x = curves.densities.knots if discrete else np.sort(np.r_[context.xs, cuts, np.nextafter(cuts, np.inf)])
    heights, assigned = curves.densities.heights(x), rule.labels[np.searchsorted(rule.cuts, x)]
    for true in np.flatnonzero(values.any(axis=1)).tolist():
        shaded = heights[true] * scales[true, assigned]
        outline = bars(x, shaded, true, size) if discrete else _outline(x, shaded)
        # The grey sets the area off from its class's region, even if the class's colour is pale.
        yield ErrorArea(outline, context.colours[true], 0.55)
        yield Area(outline, MUTED, 0.17)
    for flat in np.argsort(-values, axis=None, kind="stable")[:_MAX_LABELS].tolist():
        true, wrong = divmod(flat, size)
        if values[true, wrong] > (_MIN_LABELLED_SHARE * values.max() if size > 2 else 0):
            shaded = heights[true] * scales[true, wrong] * (assigned == wrong)
            yield from _error_label(context, x, shaded, (true, wrong), float(values[true, wrong]))
    baseline = baseline_cost(np.array(curves.loss.priors), np.array(curves.loss.costs))
    words = {"rule": rule_name(context, origin), "value": cost_text(found.ecm, baseline)}
    if curves.known:
        text = tr("Errors ({rule}, known densities): ECM {value}", **words)
    else:
        text = tr("Errors ({rule}, fitted densities): ECM {value}", **words)
    yield LegendEntry(text, MUTED, shades=context.colours[:_MAX_SHADES])
    uses_one_score = context.analysis.method.uses_fisher_score and size == 2
    if origin == "fitted" and len(context.analysis.features) > 1 and not uses_one_score:
        note = msg(
            "The areas are the errors of cutting this one score. The full model uses other directions too, "
            "so its errors differ."
        )
        yield Note(note)


def _outline(x: Floats, heights: Floats) -> Floats:
    """The polygon under a curve, without the redundant vertices along the baseline."""
    xy = area_under(x, heights)
    return xy[np.convolve(xy[:, 1] > 0, [1, 1, 1], "same") > 0]


def _rounded(value: float) -> str:
    return fixed(value) if 0.1 <= value < 1 else number(value)


def _value_text(context: LineContext, true: int, assigned: int, value: float) -> str:
    names = legend_names(context.scene)
    words = {"true": names[true], "assigned": names[assigned], "value": _rounded(value)}
    if context.weighted:
        return tr("{true} taken for {assigned} costs {value}", **words)
    return tr("P(classified as {assigned} | {true}) = {value}", **words)


def _error_label(
    context: LineContext, x: Floats, shaded: Floats, pair: tuple[int, int], value: float
) -> LayerItems:
    """A label off the thin end of the largest piece of an area, with an arrow to its middle."""
    discrete, true = context.curves[0].densities.discrete, pair[0]
    masses = shaded * ((context.x[0] <= x) & (x <= context.x[1]) if discrete else np.gradient(x))
    if not masses.any():
        return
    pieces = np.cumsum(masses == 0)
    masses = masses * (pieces == np.bincount(pieces, masses).argmax())
    middle = int(np.searchsorted(masses.cumsum(), masses.sum() / 2))
    spot = np.array([x[middle], min(shaded[middle], context.top) / 2])
    if discrete:
        spot[0] = bars(spot[:1], spot[1:], true, len(context.colours))[:, 0].mean()
    own = context.curves[0].densities.heights(x)[true]
    rightwards = bool(x[middle] >= x[own.argmax()])
    shift = (0.045 if rightwards else -0.045) * (context.x[1] - context.x[0])
    height = min(spot[1], 0.4 * context.top) + 0.13 * context.top
    at = float(np.clip(spot[0] + shift, *context.x)), float(height)
    tip, costs = (float(spot[0]), float(spot[1])), costs_near(context, (at[0] + 2 * shift, at[1]))
    automatic = Callout(_value_text(context, *pair, value), None, size=_LABEL_SIZE, index=-1, live=True)
    yield replace(_named_error(context, pair, value) or automatic, tip=tip, costs=costs)


def error_name(true: int, assigned: int, weighted: bool) -> str:
    """In LaTeX."""
    given = f"({assigned + 1}|{true + 1})"
    return rf"c{given}\,p_{{{true + 1}}}\,P{given}" if weighted else f"P{given}"


def _named_error(context: LineContext, pair: tuple[int, int], value: float) -> Callout | None:
    """The user's annotation for this area, if there is one, in the notation of textbooks."""
    for index, annotation in shown_annotations(context.scene, "error"):
        if annotation.classes == pair:
            name = error_name(*pair, context.weighted)
            return callout(
                context, index, annotation, marked(rf"${name}$ $\!= {latex_number(_rounded(value))}$")
            )
    return None
