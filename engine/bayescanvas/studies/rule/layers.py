"""Layers for the probe (distances, neighbours or kernel) and the boundary with terms off."""

import numpy as np

from bayescanvas.analysis.probe import (
    ExplainedRule,
    Neighbours,
    ProbeResult,
    distance_in,
    evaluate_probe,
    explained_rule,
    local_precision,
)
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import KernelModel, NeighbourModel
from bayescanvas.plot.description import INK, MUTED, PAPER, Area, Dots, Label, LegendEntry, Lines, Mark
from bayescanvas.plot.style import ACCENT
from bayescanvas.regions.contours import join_curves, level_curves
from bayescanvas.theory.conics import PlaneDistance, unit_axes
from bayescanvas.views.labels import legend_names
from bayescanvas.views.layers.context import LayerContext, LayerItems, OverPoints
from bayescanvas.views.layers.points import outlined_dots

_MAX_CLASSES = 3
_MAX_SPOKES, _MAX_RINGS = 30, 2000
_ANGLES = np.linspace(0, 2 * np.pi, 241)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def terms_boundary(context: LayerContext) -> LayerItems:
    """The chosen pair's boundary without the terms that are switched off."""
    if not context.scene.explanation.terms_off:
        return
    from bayescanvas.analysis.pair_rule import term_rule
    from bayescanvas.studies.rule.equations import TERM_NAMES

    try:
        rule = term_rule(context.analysis)
    except Problem:
        return
    if rule is None or rule.conic is None or not rule.off:
        return
    if context.scene.view.on_a_line:
        curve = join_curves([_vertical_line(context, cut) for cut in rule.conic.cuts])
    else:
        grid = context.grid if context.draft else context.grid.coarser(2)
        values = rule.conic.values(grid.centres()).reshape(grid.height, grid.width)
        curve = level_curves(values, grid, np.zeros(1))
    terms = tuple(TERM_NAMES[term] for term in rule.off)
    text = tr("Terms off: {terms}", terms=terms)
    if len(context.scene.classes) > 2:
        first, second = (legend_names(context.scene)[index] for index in rule.pair)
        text = tr("{first} against {second}, terms off: {terms}", first=first, second=second, terms=terms)
    if len(curve) > 1:
        yield Lines(curve, ACCENT, 2.4, "dash-dot")
    yield LegendEntry(text, ACCENT, dash="dash-dot")


def probe(context: LayerContext) -> LayerItems:
    scene = context.scene
    if scene.probe is None:
        return
    spot = _as_xy(np.array([scene.probe[: 1 if scene.view.on_a_line else 2]]))
    try:
        explained, result = explained_rule(context.analysis), evaluate_probe(context.analysis)
    except Problem:
        yield from _probe_marker(context, spot, MUTED)
        return
    assert result is not None
    if isinstance(explained.source, NeighbourModel) and result.neighbours:
        yield from _neighbours(context, explained.source, result, result.neighbours)
    elif isinstance(explained.source, KernelModel):
        yield from _kernel(context, explained.source, result)
    else:
        yield from _distances(context, explained, result)
    yield from _probe_marker(context, spot, scene.classes[result.assigned].colour)


def _probe_marker(context: LayerContext, spot: Floats, colour: str) -> LayerItems:
    """A ring round a dot in the colour of the assigned class."""
    if context.scene.view.on_a_line:
        yield Lines(_vertical_line(context, spot[0, 0]), INK, 1.2, "dotted")
    yield OverPoints([Dots(spot, INK, size=19), Dots(spot, PAPER, size=13), Dots(spot, colour, size=10)])
    yield LegendEntry(tr("Probe"), INK, "circle", hollow=True)


def _distances(context: LayerContext, explained: ExplainedRule, result: ProbeResult) -> LayerItems:
    """Distances to the means of the assigned class and the next likeliest few, to limit clutter."""
    geometry, on_a_line = explained.geometry, context.scene.view.on_a_line
    rivals = dict.fromkeys([result.assigned, *np.argsort(-result.scores, kind="stable").tolist()])
    shown = [index for index in rivals if np.isfinite(result.euclidean[index])][:_MAX_CLASSES]
    spot = _as_xy(result.place[None])[0]
    centroid = _as_xy(context.plane.project(geometry.means[shown])).mean(axis=0)
    curves: list[Mark] = []
    labels: list[Mark] = []
    # On a line the segments overlap, so the longest goes first and widest.
    for rank, index in enumerate(sorted(shown, key=lambda index: -result.euclidean[index])):
        colour, length = context.scene.classes[index].colour, number(result.euclidean[index])
        mean = _as_xy(context.plane.project(geometry.means[index][None]))[0]
        metric = None if explained.euclidean else geometry.metrics[index]
        statistical = f"d = {number(result.mahalanobis[index])}"
        width = 2.5 * (len(shown) - rank) + 1 if on_a_line else 1.8
        yield OverPoints([Lines(np.array([spot, mean]), colour, width)])
        yield OverPoints(outlined_dots(mean[None], colour, "plus", 14))
        if on_a_line:
            text = f"{length}  ({statistical})" if metric else length
            labels.append(Label(_pair((spot + mean) / 2), text, colour, (0.5, -0.6 - 1.05 * rank)))
            continue
        labels.append(
            Label(_pair((spot + mean) / 2), length, colour, _label_anchor(context, spot, mean, centroid))
        )
        ring = _ellipse_through(distance_in(context.plane, metric), result.place) if metric else None
        if ring is not None:
            curves.append(Lines(ring, colour, 2.4, "dotted"))
            labels.append(
                Label(_farthest_visible_point(context, ring, spot), statistical, colour, (0.5, 0.5))
            )
    keys = [LegendEntry(tr("Euclidean distance"), MUTED, "plus", "solid")]
    if curves:
        keys.append(LegendEntry(tr("Mahalanobis distance d"), MUTED, dash="dotted"))
    elif on_a_line and not explained.euclidean:
        keys = [LegendEntry(tr("Euclidean distance (Mahalanobis distance d)"), MUTED, "plus", "solid")]
    yield from (*curves, OverPoints(labels), *keys)


def _neighbours(
    context: LayerContext, model: NeighbourModel, result: ProbeResult, neighbours: Neighbours
) -> LayerItems:
    scene, spot = context.scene, _as_xy(result.place[None])[0]
    voters = _as_xy(context.plane.project(model.training.x[neighbours.rows]))
    under, top = _neighbourhood(context, result, neighbours.radius, local_precision(context.plane, model))
    yield from under
    if len(voters) <= _MAX_SPOKES and not scene.view.on_a_line:
        yield Lines(join_curves(np.array([spot, voter]) for voter in voters), MUTED, 1.0)
    yield LegendEntry(tr("Neighbourhood, k = {k}", k=model.k), INK, dash="dotted")
    if len(voters) <= _MAX_RINGS:
        yield OverPoints([Dots(voters[~neighbours.tied_last], INK, size=15, hollow=True)])
    if neighbours.tied_last.any():
        yield OverPoints([Dots(voters[neighbours.tied_last][:_MAX_RINGS], INK, "diamond", 21, hollow=True)])
        yield LegendEntry(tr("Tied for the last place"), INK, "diamond", hollow=True)
    leaders = [index for index in np.argsort(-neighbours.votes, kind="stable") if neighbours.votes[index]]
    tally = " · ".join(
        f"{legend_names(scene)[i]}: {neighbours.votes[i]}" for i in leaders[: _MAX_CLASSES + 1]
    )
    tally += " · …" if len(leaders) > _MAX_CLASSES + 1 else ""
    text = tr("{votes} (a tie)", votes=tally) if result.tied.sum() > 1 else tally
    yield OverPoints([Label(top, text, anchor=(0.5, -0.7))])


def _kernel(context: LayerContext, model: KernelModel, result: ProbeResult) -> LayerItems:
    precision = local_precision(context.plane, model)
    inner, _ = _neighbourhood(context, result, model.bandwidth, precision)
    outer, top = _neighbourhood(context, result, 2 * model.bandwidth, precision)
    yield from outer + inner
    yield OverPoints([Label(top, f"h = {number(model.bandwidth)}", anchor=(0.5, -0.7))])
    yield LegendEntry(tr("Kernel, at h and 2h"), INK, dash="dotted")


def _neighbourhood(
    context: LayerContext, result: ProbeResult, radius: float, precision: Floats
) -> tuple[tuple[Mark, ...], tuple[float, float]]:
    """The places within `radius` of the probe, and a spot for a label above them."""
    axes, spot = unit_axes(precision), _pair(_as_xy(result.place[None])[0])
    if axes.shape[1] < len(axes):
        return (), spot
    if context.scene.view.on_a_line:
        left, right = (_vertical_line(context, spot[0] + side * radius * abs(axes[0, 0])) for side in (-1, 1))
        band = Area(np.vstack([left, right[::-1]]), MUTED, 0.1)
        return (band, Lines(join_curves([left, right]), INK, 1.4, "dotted")), spot
    ring = result.place + radius * _CIRCLE @ axes.T
    top = spot[0], min(float(ring[:, 1].max()), max(context.grid.y[1], spot[1]))
    return (Area(ring, MUTED, 0.1), Lines(ring, INK, 1.6, "dotted")), top


def _ellipse_through(distance: PlaneDistance, place: Floats) -> Floats | None:
    """The ellipse of the places that are as far as `place`; None if the distance ignores a direction."""
    if distance.axes.shape[1] < 2:
        return None
    radius = np.linalg.norm(distance.slopes @ (place - distance.centre))
    return np.asarray(distance.centre + radius * _CIRCLE @ distance.axes.T)


def _label_anchor(context: LayerContext, spot: Floats, mean: Floats, centroid: Floats) -> tuple[float, float]:
    """The anchor that puts a label beside its segment, on the side away from the means' `centroid`."""
    (across, up), away = (mean - spot) / context.grid.pixel, (spot - centroid) / context.grid.pixel
    side = np.array([-up, across]) / (max(abs(across), abs(up)) or 1)
    return _pair(0.5 - np.copysign(0.6, side @ away) * side)


def _farthest_visible_point(context: LayerContext, ring: Floats, spot: Floats) -> tuple[float, float]:
    """The point of `ring` that is farthest from `spot` and still well in view."""
    low, high = np.array([context.grid.x, context.grid.y]).T
    inside = (np.abs((ring - low) / (high - low) - 0.5) < 0.45).all(axis=1)
    return _pair(ring[np.argmax(inside * np.linalg.norm((ring - spot) / (high - low), axis=1))])


def _vertical_line(context: LayerContext, x: float) -> Floats:
    """From the baseline to beyond any density that the view could show."""
    low, high = context.grid.x
    return np.array([[x, 0], [x, 1e7 * max(1, 1 / (high - low))]])


def _as_xy(places: Floats) -> Floats:
    """m×2; places on a line lie on its baseline."""
    return np.pad(places, ((0, 0), (0, 2 - places.shape[1])))


def _pair(spot: Floats) -> tuple[float, float]:
    return float(spot[0]), float(spot[1])
