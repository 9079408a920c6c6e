"""The curves of a line view: densities, or for a method that has none, what it has in their place."""

import numpy as np

from bayescanvas.analysis.predictions import shown_rule
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import KernelModel
from bayescanvas.plot.description import INK, MUTED, Area, Dash, LegendEntry, Lines
from bayescanvas.plot.greyscale import ClassCurve
from bayescanvas.regions.contours import join_curves
from bayescanvas.theory.line_densities import KernelMixture
from bayescanvas.views.labels import signed_legend
from bayescanvas.views.layers.context import LayerItems
from bayescanvas.views.line.context import DensityCurves, LineContext

_BARS_WIDTH = 0.64
_MAX_KERNELS = 300
_KERNEL_GRID = np.linspace(-3.5, 3.5, 41)


def default_y_label(context: LineContext) -> str:
    if context.regression:
        return tr("Fitted value")
    if context.shows_distances:
        return tr("Distance to the mean") if context.analysis.method.euclidean else tr("Mahalanobis distance")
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


def baseline(context: LineContext) -> LayerItems:
    left, right = context.x
    yield Lines(np.array([[2 * left - right, 0], [2 * right - left, 0]]), MUTED, 1.0)


def curves(context: LineContext) -> LayerItems:
    if context.regression:
        fitted = context.regression.fitted(context.plane.embed(context.xs[:, None])).T
        shown = (fitted >= context.bottom) & (context.analysis.training.counts > 0)[:, None]
        return _class_lines(context, np.where(shown, fitted, np.nan))
    if context.shows_distances:
        return _distances(context)
    return _densities(context) if context.curves else _posteriors(context)


def single_kernels(context: LineContext) -> LayerItems:
    """KDE's single kernels, at the size at which they add up to the density."""
    fitted = next((each for each in context.curves if not each.known), None)
    if fitted is None or not isinstance(context.analysis.model, KernelModel):
        return
    if context.analysis.training.counts.max() > _MAX_KERNELS:
        yield Note(msg("Single kernels are drawn for classes of up to {count} points.", count=_MAX_KERNELS))
        return
    bell = np.exp(-(_KERNEL_GRID**2) / 2) / np.sqrt(2 * np.pi)
    for label, kernels in enumerate(fitted.densities.classes):
        if isinstance(kernels, KernelMixture):
            x = kernels.width * _KERNEL_GRID
            y = fitted.weights[label] * kernels.weights[0] * bell / kernels.width
            xy = join_curves(np.column_stack([centre + x, y]) for centre in kernels.centres)
            yield ClassCurve(xy, context.colours[label], 1.0, opacity=0.7)


def signed_difference(context: LineContext) -> LayerItems:
    """h(x), in the colour of the class that it favours."""
    if not context.signed:
        return
    known = context.curves[0]
    x = known.densities.knots if known.densities.discrete else context.xs
    h = (known.weights * [-1, 1]) @ known.densities.heights(x)

    def outline(heights: Floats) -> Floats:
        return bars(x, heights, 0, 1) if known.densities.discrete else area_under(x, heights)

    yield Area(outline(np.minimum(h, 0)), context.colours[0], 0.28)
    yield Area(outline(np.maximum(h, 0)), context.colours[1], 0.28)
    yield Lines(outline(h)[1:-1], INK, 1.4, "dash-dot")
    yield from signed_legend(context.scene)


def _class_lines(context: LineContext, heights: Floats, dash: Dash = "solid") -> LayerItems:
    width = 2.4 if dash == "solid" else 2.0
    for row, entry in zip(heights, context.scene.classes, strict=True):
        if not np.isnan(row).all():
            xy = np.column_stack([context.xs, row])
            yield ClassCurve(xy, entry.colour, width, dash, marker=entry.marker)


def _densities(context: LineContext) -> LayerItems:
    both, loss = len(context.curves) > 1, context.curves[0].loss
    if context.weighted and loss.log_cost_weights is None and loss.weighted_costs.any():
        note = msg(
            "Each curve is weighted by its class's dearest mistake and each area by its own cost, "
            "so the cuts need not lie where the curves cross."
        )
        yield Note(note)
    for each in context.curves:
        if each.densities.discrete:
            yield from _binomial_bars(context, each)
            continue
        dash: Dash = "dashed" if both and each.known else "solid"
        heights = each.densities.heights(context.xs) * each.weights[:, None]
        heights[each.densities.present == 0] = np.nan
        yield from _class_lines(context, heights, dash)
        # The legend entry of the errors names the densities, and one set of curves needs no other.
        if both or "errors" not in context.scene.layers:
            text = tr("Known densities") if each.known else tr("Fitted densities")
            yield LegendEntry(text, MUTED, dash=dash)


def _binomial_bars(context: LineContext, coins: DensityCurves) -> LayerItems:
    counts = coins.densities.knots
    heights = coins.densities.heights(counts) * coins.weights[:, None]
    for label, colour in enumerate(context.colours):
        outline = bars(counts, heights[label], label, len(heights))
        yield Area(outline, colour, 0.15)
        yield Lines(join_curves(outline.reshape(-1, 4, 2)), colour, 1.6)


def _distances(context: LineContext) -> LayerItems:
    yield from _class_lines(context, context.distances(context.xs))
    if context.weighted:
        note = msg(
            "{method} estimates no densities, so the curves are distances and no errors are shaded.",
            method=context.analysis.method.short_title,
        )
        yield Note(note)


def _posteriors(context: LineContext) -> LayerItems:
    if (shown := shown_rule(context.analysis)) is None:
        return
    source, rule = shown
    posteriors = rule.posteriors(evidence_at(source, context.plane.embed(context.xs[:, None]))).T
    yield from _class_lines(context, np.where(np.array(rule.eligible)[:, None], posteriors, np.nan))
    if context.analysis.model and "weighted" in context.scene.layers:
        note = msg(
            "{method} estimates no densities, so the curves are its posteriors and no errors are shaded.",
            method=context.analysis.method.short_title,
        )
        yield Note(note)
