"""The curves of a line view: densities, or for a method that has none, what it has in their place."""

import numpy as np

from bayescanvas.arrays import Floats
from bayescanvas.assessment.truth import evidence_at
from bayescanvas.figures.description import INK, MUTED, Area, Dash, Key, Lines, Mark
from bayescanvas.figures.easel import Drawn, joined
from bayescanvas.figures.greyscale import ClassCurve
from bayescanvas.figures.line_stage import Curves, LineStage
from bayescanvas.language import msg, tr
from bayescanvas.pipeline.line import stakes_of
from bayescanvas.pipeline.verdicts import shown_rule
from bayescanvas.problems import Note
from bayescanvas.theory.line_densities import Kernels

_BARS_WIDTH = 0.64
_MOST_BUMPS = 300
_BUMP = np.linspace(-3.5, 3.5, 41)


def y_label(stage: LineStage) -> str:
    if stage.regression:
        return tr("Fitted value")
    if stage.shows_distances:
        euclidean = stage.scene.method.name == "nearest-mean"
        return tr("Distance to the mean") if euclidean else tr("Mahalanobis distance")
    if not stage.curves:
        return tr("Posterior probability") if shown_rule(stage.analysis) else tr("Density")
    if stage.curves[0].densities.discrete:
        return tr("Cost × prior × probability") if stage.weighted else tr("Probability")
    return tr("Cost × prior × density") if stage.weighted else tr("Density")


def bars(counts: Floats, heights: Floats, place: int, places: int) -> Floats:
    """The outline of a bar at each count, in the `place`-th of `places` slots that stand side by side."""
    width = _BARS_WIDTH / places
    left = counts - _BARS_WIDTH / 2 + place * width
    x = left[:, None] + width * np.array([0, 0, 1, 1])
    return np.column_stack([x.ravel(), (heights[:, None] * np.array([0, 1, 1, 0])).ravel()])


def under(x: Floats, heights: Floats) -> Floats:
    """The polygon between a curve and the baseline."""
    return np.column_stack([np.r_[x[0], x, x[-1]], np.r_[0, heights, 0]])


def curves(stage: LineStage) -> Drawn:
    if stage.regression:
        fitted = stage.regression.fitted(stage.easel.plane.embed(stage.xs[:, None])).T
        shown = (fitted >= stage.floor) & (stage.analysis.training.counts > 0)[:, None]
        return Drawn(under=_class_lines(stage, np.where(shown, fitted, np.nan)))
    if stage.shows_distances:
        return _distances(stage)
    if not stage.curves:
        return _posteriors(stage)
    both, drawn = len(stage.curves) > 1, Drawn(notes=_weight_notes(stage))
    for each in stage.curves:
        if each.densities.discrete:
            drawn += Drawn(under=_coins(stage, each))
            continue
        dash: Dash = "dashed" if both and each.known else "solid"
        heights = each.densities.heights(stage.xs) * each.weights[:, None]
        heights[each.densities.present == 0] = np.nan
        key = Key(tr("Known densities") if each.known else tr("Fitted densities"), MUTED, dash=dash)
        # The key of the errors names the densities, and one set of curves needs no other.
        named = both or "errors" not in stage.scene.layers
        drawn += Drawn(under=_class_lines(stage, heights, dash), keys=(key,) if named else ())
    return drawn


def bumps(stage: LineStage) -> Drawn:
    """KDE's single kernels, at the size at which they add up to the density."""
    fitted = next((each for each in stage.curves if not each.known), None)
    if "parts" not in stage.scene.layers or fitted is None or stage.scene.method.name != "kde":
        return Drawn()
    if stage.analysis.training.counts.max() > _MOST_BUMPS:
        note = msg("Single kernels are drawn for classes of up to {count} points.", count=_MOST_BUMPS)
        return Drawn(notes=(Note(note),))
    marks = []
    for kernels, weight, colour in zip(fitted.densities.classes, fitted.weights, stage.colours, strict=True):
        if isinstance(kernels, Kernels):
            shape = weight * kernels.weights[0] * np.exp(-(_BUMP**2) / 2) / np.sqrt(2 * np.pi) / kernels.width
            each = [np.column_stack([centre + kernels.width * _BUMP, shape]) for centre in kernels.centres]
            marks.append(ClassCurve(joined(each), colour, 1.0, opacity=0.7))
    return Drawn(under=tuple(marks))


def signed(stage: LineStage) -> Drawn:
    """h(x), in the colour of the class that it favours."""
    if not stage.signed:
        return Drawn()
    known = stage.curves[0]
    x = known.densities.landmarks if known.densities.discrete else stage.xs
    h = (known.weights * [-1, 1]) @ known.densities.heights(x)

    def outline(heights: Floats) -> Floats:
        return bars(x, heights, 0, 1) if known.densities.discrete else under(x, heights)

    marks = (
        Area(outline(np.minimum(h, 0)), stage.colours[0], 0.28),
        Area(outline(np.maximum(h, 0)), stage.colours[1], 0.28),
        Lines(outline(h)[1:-1], INK, 1.4, "dash-dot"),
    )
    below, above = stage.scene.class_names
    keys = (
        Key(tr("h(x) < 0: {name} is cheaper", name=below), stage.colours[0]),
        Key(tr("h(x) > 0: {name} is cheaper", name=above), stage.colours[1]),
    )
    return Drawn(under=marks, keys=keys)


def _class_lines(stage: LineStage, heights: Floats, dash: Dash = "solid") -> tuple[Mark, ...]:
    width = 2.4 if dash == "solid" else 2.0
    return tuple(
        ClassCurve(np.column_stack([stage.xs, row]), entry.colour, width, dash, marker=entry.marker)
        for row, entry in zip(heights, stage.scene.classes, strict=True)
        if not np.isnan(row).all()
    )


def _coins(stage: LineStage, coins: Curves) -> tuple[Mark, ...]:
    counts, marks = coins.densities.landmarks, list[Mark]()
    heights = coins.densities.heights(counts) * coins.weights[:, None]
    for label, colour in enumerate(stage.colours):
        outline = bars(counts, heights[label], label, len(heights))
        marks += [Area(outline, colour, 0.15), Lines(joined(list(outline.reshape(-1, 4, 2))), colour, 1.6)]
    return tuple(marks)


def _distances(stage: LineStage) -> Drawn:
    note = msg(
        "{method} estimates no densities, so the curves are distances and no errors are shaded.",
        method=stage.analysis.method.short_title,
    )
    return Drawn(_class_lines(stage, stage.distances(stage.xs)), notes=(Note(note),) * stage.weighted)


def _posteriors(stage: LineStage) -> Drawn:
    analysis, shown = stage.analysis, shown_rule(stage.analysis)
    if shown is None:
        return Drawn()
    source, rule = shown
    posteriors = rule.posteriors(evidence_at(source, stage.easel.plane.embed(stage.xs[:, None]))).T
    lines = _class_lines(stage, np.where(np.array(rule.eligible)[:, None], posteriors, np.nan))
    if analysis.model is None or "weighted" not in stage.scene.layers:
        return Drawn(under=lines)
    note = msg(
        "{method} estimates no densities, so the curves are its posteriors and no errors are shaded.",
        method=analysis.method.short_title,
    )
    return Drawn(under=lines, notes=(Note(note),))


def _weight_notes(stage: LineStage) -> tuple[Note, ...]:
    prices = stage.curves[0].prices
    if not stage.weighted or prices.log_stakes is not None or not stakes_of(prices).any():
        return ()
    note = msg(
        "Each curve is weighted by its class's dearest mistake and each area by its own cost, "
        "so the cuts need not lie where the curves cross."
    )
    return (Note(note),)
