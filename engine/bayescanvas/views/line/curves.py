"""The curves of a line view: densities, or for a method that has none, what it has in their place."""

import numpy as np

from bayescanvas.analysis.line import weighted_costs
from bayescanvas.analysis.predictions import shown_rule
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import KernelModel
from bayescanvas.plot.description import INK, MUTED, Area, Dash, LegendEntry, Lines, Mark
from bayescanvas.plot.greyscale import ClassCurve
from bayescanvas.theory.line_densities import KernelMixture
from bayescanvas.views.labels import signed_legend
from bayescanvas.views.layers.context import LayerOutput, join_curves
from bayescanvas.views.line.context import DensityCurves, LineContext

_BARS_WIDTH = 0.64
_MAX_KERNELS = 300
_KERNEL_GRID = np.linspace(-3.5, 3.5, 41)


def default_y_label(context: LineContext) -> str:
    if context.regression:
        return tr("Fitted value")
    if context.shows_distances:
        euclidean = context.analysis.method.euclidean
        return tr("Distance to the mean") if euclidean else tr("Mahalanobis distance")
    if not context.curves:
        return tr("Posterior probability") if shown_rule(context.analysis) else tr("Density")
    if context.curves[0].densities.discrete:
        return tr("Cost × prior × probability") if context.weighted else tr("Probability")
    return tr("Cost × prior × density") if context.weighted else tr("Density")


def bars(counts: Floats, heights: Floats, place: int, places: int) -> Floats:
    """The outline of a bar at each count, in the `place`-th of `places` slots that stand side by side."""
    width = _BARS_WIDTH / places
    left = counts - _BARS_WIDTH / 2 + place * width
    x = left[:, None] + width * np.array([0, 0, 1, 1])
    return np.column_stack([x.ravel(), (heights[:, None] * np.array([0, 1, 1, 0])).ravel()])


def area_under(x: Floats, heights: Floats) -> Floats:
    """The polygon between a curve and the baseline."""
    return np.column_stack([np.r_[x[0], x, x[-1]], np.r_[0, heights, 0]])


def baseline(context: LineContext) -> LayerOutput:
    left, right = context.x
    return LayerOutput(under=(Lines(np.array([[2 * left - right, 0], [2 * right - left, 0]]), MUTED, 1.0),))


def curves(context: LineContext) -> LayerOutput:
    if context.regression:
        fitted = context.regression.fitted(context.plane.embed(context.xs[:, None])).T
        shown = (fitted >= context.bottom) & (context.analysis.training.counts > 0)[:, None]
        return LayerOutput(under=_class_lines(context, np.where(shown, fitted, np.nan)))
    if context.shows_distances:
        return _distances(context)
    if not context.curves:
        return _posteriors(context)
    both, output = len(context.curves) > 1, LayerOutput(notes=_weight_notes(context))
    for each in context.curves:
        if each.densities.discrete:
            output += LayerOutput(under=_binomial_bars(context, each))
            continue
        dash: Dash = "dashed" if both and each.known else "solid"
        heights = each.densities.heights(context.xs) * each.weights[:, None]
        heights[each.densities.present == 0] = np.nan
        key = LegendEntry(tr("Known densities") if each.known else tr("Fitted densities"), MUTED, dash=dash)
        # The key of the errors names the densities, and one set of curves needs no other.
        named = both or "errors" not in context.scene.layers
        output += LayerOutput(under=_class_lines(context, heights, dash), keys=(key,) if named else ())
    return output


def single_kernels(context: LineContext) -> LayerOutput:
    """KDE's single kernels, at the size at which they add up to the density."""
    fitted = next((each for each in context.curves if not each.known), None)
    if fitted is None or not isinstance(context.analysis.model, KernelModel):
        return LayerOutput()
    if context.analysis.training.counts.max() > _MAX_KERNELS:
        note = msg("Single kernels are drawn for classes of up to {count} points.", count=_MAX_KERNELS)
        return LayerOutput(notes=(Note(note),))
    marks = []
    for kernels, weight, colour in zip(
        fitted.densities.classes, fitted.weights, context.colours, strict=True
    ):
        if isinstance(kernels, KernelMixture):
            shape = (
                weight
                * kernels.weights[0]
                * np.exp(-(_KERNEL_GRID**2) / 2)
                / np.sqrt(2 * np.pi)
                / kernels.width
            )
            each = [
                np.column_stack([centre + kernels.width * _KERNEL_GRID, shape]) for centre in kernels.centres
            ]
            marks.append(ClassCurve(join_curves(each), colour, 1.0, opacity=0.7))
    return LayerOutput(under=tuple(marks))


def signed_difference(context: LineContext) -> LayerOutput:
    """h(x), in the colour of the class that it favours."""
    if not context.signed:
        return LayerOutput()
    known = context.curves[0]
    x = known.densities.knots if known.densities.discrete else context.xs
    h = (known.weights * [-1, 1]) @ known.densities.heights(x)

    def outline(heights: Floats) -> Floats:
        return bars(x, heights, 0, 1) if known.densities.discrete else area_under(x, heights)

    marks = (
        Area(outline(np.minimum(h, 0)), context.colours[0], 0.28),
        Area(outline(np.maximum(h, 0)), context.colours[1], 0.28),
        Lines(outline(h)[1:-1], INK, 1.4, "dash-dot"),
    )
    return LayerOutput(under=marks, keys=signed_legend(context.scene))


def _class_lines(context: LineContext, heights: Floats, dash: Dash = "solid") -> tuple[Mark, ...]:
    width = 2.4 if dash == "solid" else 2.0
    return tuple(
        ClassCurve(np.column_stack([context.xs, row]), entry.colour, width, dash, marker=entry.marker)
        for row, entry in zip(heights, context.scene.classes, strict=True)
        if not np.isnan(row).all()
    )


def _binomial_bars(context: LineContext, coins: DensityCurves) -> tuple[Mark, ...]:
    counts, marks = coins.densities.knots, list[Mark]()
    heights = coins.densities.heights(counts) * coins.weights[:, None]
    for label, colour in enumerate(context.colours):
        outline = bars(counts, heights[label], label, len(heights))
        marks += [
            Area(outline, colour, 0.15),
            Lines(join_curves(list(outline.reshape(-1, 4, 2))), colour, 1.6),
        ]
    return tuple(marks)


def _distances(context: LineContext) -> LayerOutput:
    note = msg(
        "{method} estimates no densities, so the curves are distances and no errors are shaded.",
        method=context.analysis.method.short_title,
    )
    return LayerOutput(
        _class_lines(context, context.distances(context.xs)), notes=(Note(note),) * context.weighted
    )


def _posteriors(context: LineContext) -> LayerOutput:
    analysis, shown = context.analysis, shown_rule(context.analysis)
    if shown is None:
        return LayerOutput()
    source, rule = shown
    posteriors = rule.posteriors(evidence_at(source, context.plane.embed(context.xs[:, None]))).T
    lines = _class_lines(context, np.where(np.array(rule.eligible)[:, None], posteriors, np.nan))
    if analysis.model is None or "weighted" not in context.scene.layers:
        return LayerOutput(under=lines)
    note = msg(
        "{method} estimates no densities, so the curves are its posteriors and no errors are shaded.",
        method=analysis.method.short_title,
    )
    return LayerOutput(under=lines, notes=(Note(note),))


def _weight_notes(context: LineContext) -> tuple[Note, ...]:
    loss = context.curves[0].loss
    if not context.weighted or loss.log_cost_weights is not None or not weighted_costs(loss).any():
        return ()
    note = msg(
        "Each curve is weighted by its class's dearest mistake and each area by its own cost, "
        "so the cuts need not lie where the curves cross."
    )
    return (Note(note),)
