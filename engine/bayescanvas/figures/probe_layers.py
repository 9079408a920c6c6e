"""The probe with its distances, neighbours or kernel, and the boundary that is left with terms off."""

import numpy as np

from bayescanvas.arrays import Floats
from bayescanvas.figures.description import INK, MUTED, PAPER, Area, Dots, Key, Label, Lines, Mark
from bayescanvas.figures.easel import Drawn, Easel, joined
from bayescanvas.figures.style import ACCENT
from bayescanvas.language import number, tr
from bayescanvas.methods.kernel import KernelDensity
from bayescanvas.methods.neighbours import NearestNeighbours
from bayescanvas.pipeline.probing import (
    Poll,
    Reading,
    Subject,
    distance_in,
    local_precision,
    reading_of,
    subject_of,
)
from bayescanvas.problems import Problem
from bayescanvas.regions.contours import level_curves
from bayescanvas.theory.conics import Distance, unit_axes

_MOST_CLASSES = 3
_MOST_SPOKES, _MOST_RINGS = 30, 2000
_ANGLES = np.linspace(0, 2 * np.pi, 241)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def terms_boundary(easel: Easel) -> Drawn:
    """The chosen pair's boundary without the terms that are switched off."""
    if not easel.scene.explanation.terms_off:
        return Drawn()
    from bayescanvas.figures.rule.working import TERM_NAMES
    from bayescanvas.pipeline.pair_rule import term_rule

    try:
        rule = term_rule(easel.analysis)
    except Problem:
        return Drawn()
    if rule is None or rule.conic is None or not rule.off:
        return Drawn()
    if easel.scene.view.on_a_line:
        curve = joined([_upright(easel, cut) for cut in rule.conic.cuts])
    else:
        grid = easel.grid if easel.draft else easel.grid.coarser(2)
        values = rule.conic.values(grid.centres()).reshape(grid.height, grid.width)
        curve = level_curves(values, grid, np.zeros(1))
    terms = tuple(TERM_NAMES[term] for term in rule.off)
    text = tr("Terms off: {terms}", terms=terms)
    if len(easel.scene.classes) > 2:
        first, second = (easel.scene.class_names[index] for index in rule.pair)
        text = tr("{first} against {second}, terms off: {terms}", first=first, second=second, terms=terms)
    lines = (Lines(curve, ACCENT, 2.4, "dash-dot"),) if len(curve) > 1 else ()
    return Drawn(under=lines, keys=(Key(text, ACCENT, dash="dash-dot"),))


def probe(easel: Easel) -> Drawn:
    scene = easel.scene
    if scene.probe is None:
        return Drawn()
    spot = _spots(np.array([scene.probe[: 1 if scene.view.on_a_line else 2]]))
    try:
        subject, reading = subject_of(easel.analysis), reading_of(easel.analysis)
    except Problem:
        return _item(easel, spot, MUTED)
    assert reading is not None
    if isinstance(subject.source, NearestNeighbours) and reading.poll:
        detail = _neighbours(easel, subject.source, reading, reading.poll)
    elif isinstance(subject.source, KernelDensity):
        detail = _kernel(easel, subject.source, reading)
    else:
        detail = _distances(easel, subject, reading)
    return detail + _item(easel, spot, scene.classes[reading.assigned].colour)


def _item(easel: Easel, spot: Floats, colour: str) -> Drawn:
    """A ring round a dot in the colour of the assigned class."""
    upright = (Lines(_upright(easel, spot[0, 0]), INK, 1.2, "dotted"),) if easel.scene.view.on_a_line else ()
    dots = (Dots(spot, INK, size=19), Dots(spot, PAPER, size=13), Dots(spot, colour, size=10))
    return Drawn(upright, dots, (Key(tr("Probe"), INK, "circle", hollow=True),))


def _distances(easel: Easel, subject: Subject, reading: Reading) -> Drawn:
    """For the assigned class and its closest rivals, so that many classes make no thicket."""
    geometry, on_a_line = subject.geometry, easel.scene.view.on_a_line
    rivals = dict.fromkeys([reading.assigned, *np.argsort(-reading.scores, kind="stable").tolist()])
    shown = [index for index in rivals if np.isfinite(reading.euclidean[index])][:_MOST_CLASSES]
    spot = _spots(reading.place[None])[0]
    crowd = _spots(easel.plane.project(geometry.means[shown])).mean(axis=0)
    curves: list[Mark] = []
    over: list[Mark] = []
    labels: list[Mark] = []
    # On a line the rulers overlap, so the longest goes first and widest.
    for rank, index in enumerate(sorted(shown, key=lambda index: -reading.euclidean[index])):
        colour, length = easel.scene.classes[index].colour, number(reading.euclidean[index])
        mean = _spots(easel.plane.project(geometry.means[index][None]))[0]
        metric = None if subject.name == "nearest-mean" else geometry.metrics[index]
        statistical = f"d = {number(reading.mahalanobis[index])}"
        width = 2.5 * (len(shown) - rank) + 1 if on_a_line else 1.8
        over += [Lines(np.array([spot, mean]), colour, width), Dots(mean[None], colour, "plus", 14)]
        over.append(Dots(mean[None], INK, "plus", 14, hollow=True))
        if on_a_line:
            text = f"{length}  ({statistical})" if metric else length
            labels.append(Label(_pair((spot + mean) / 2), text, colour, (0.5, -0.6 - 1.05 * rank)))
            continue
        labels.append(Label(_pair((spot + mean) / 2), length, colour, _beside(easel, spot, mean, crowd)))
        ring = _through(distance_in(easel.plane, metric), reading.place) if metric else None
        if ring is not None:
            curves.append(Lines(ring, colour, 2.4, "dotted"))
            labels.append(Label(_far_end(easel, ring, spot), statistical, colour, (0.5, 0.5)))
    keys = [Key(tr("Euclidean distance"), MUTED, "plus", "solid")]
    if curves:
        keys.append(Key(tr("Mahalanobis distance d"), MUTED, dash="dotted"))
    elif on_a_line and subject.name != "nearest-mean":
        keys = [Key(tr("Euclidean distance (Mahalanobis distance d)"), MUTED, "plus", "solid")]
    return Drawn(tuple(curves), (*over, *labels), tuple(keys))


def _neighbours(easel: Easel, model: NearestNeighbours, reading: Reading, poll: Poll) -> Drawn:
    scene, spot = easel.scene, _spots(reading.place[None])[0]
    voters = _spots(easel.plane.project(model.training.x[poll.rows]))
    under, top = _neighbourhood(easel, reading, poll.radius, local_precision(easel.plane, model))
    if len(voters) <= _MOST_SPOKES and not scene.view.on_a_line:
        under += (Lines(joined([np.array([spot, voter]) for voter in voters]), MUTED, 1.0),)
    over: list[Mark] = []
    keys = [Key(tr("Neighbourhood, k = {k}", k=model.k), INK, dash="dotted")]
    if len(voters) <= _MOST_RINGS:
        over.append(Dots(voters[~poll.level], INK, size=15, hollow=True))
    if poll.level.any():
        over.append(Dots(voters[poll.level][:_MOST_RINGS], INK, "diamond", 21, hollow=True))
        keys.append(Key(tr("Tied for the last place"), INK, "diamond", hollow=True))
    leaders = [index for index in np.argsort(-poll.votes, kind="stable") if poll.votes[index]]
    tally = " · ".join(f"{scene.class_names[i]}: {poll.votes[i]}" for i in leaders[: _MOST_CLASSES + 1])
    tally += " · …" if len(leaders) > _MOST_CLASSES + 1 else ""
    text = tr("{votes} (a tie)", votes=tally) if reading.tied.sum() > 1 else tally
    return Drawn(under, (*over, Label(top, text, anchor=(0.5, -0.7))), tuple(keys))


def _kernel(easel: Easel, model: KernelDensity, reading: Reading) -> Drawn:
    precision = local_precision(easel.plane, model)
    inner, _ = _neighbourhood(easel, reading, model.bandwidth, precision)
    outer, top = _neighbourhood(easel, reading, 2 * model.bandwidth, precision)
    label = Label(top, f"h = {number(model.bandwidth)}", anchor=(0.5, -0.7))
    return Drawn(outer + inner, (label,), (Key(tr("Kernel, at h and 2h"), INK, dash="dotted"),))


def _neighbourhood(
    easel: Easel, reading: Reading, radius: float, precision: Floats
) -> tuple[tuple[Mark, ...], tuple[float, float]]:
    """The places within `radius` of the probe, and a spot for a label above them."""
    axes, spot = unit_axes(precision), _pair(_spots(reading.place[None])[0])
    if axes.shape[1] < len(axes):
        return (), spot
    if easel.scene.view.on_a_line:
        left, right = (_upright(easel, spot[0] + side * radius * abs(axes[0, 0])) for side in (-1, 1))
        band = Area(np.vstack([left, right[::-1]]), MUTED, 0.1)
        return (band, Lines(joined([left, right]), INK, 1.4, "dotted")), spot
    ring = reading.place + radius * _CIRCLE @ axes.T
    top = spot[0], min(float(ring[:, 1].max()), max(easel.grid.y[1], spot[1]))
    return (Area(ring, MUTED, 0.1), Lines(ring, INK, 1.6, "dotted")), top


def _through(distance: Distance, place: Floats) -> Floats | None:
    """The ellipse of the places that are as far as `place`; None if the distance ignores a direction."""
    if distance.axes.shape[1] < 2:
        return None
    radius = np.linalg.norm(distance.slopes @ (place - distance.centre))
    return np.asarray(distance.centre + radius * _CIRCLE @ distance.axes.T)


def _beside(easel: Easel, spot: Floats, mean: Floats, crowd: Floats) -> tuple[float, float]:
    """The anchor that sets a label beside its ruler, on the side away from the `crowd` of other rulers."""
    (across, up), away = (mean - spot) / easel.grid.pixel, (spot - crowd) / easel.grid.pixel
    side = np.array([-up, across]) / (max(abs(across), abs(up)) or 1)
    return _pair(0.5 - np.copysign(0.6, side @ away) * side)


def _far_end(easel: Easel, ring: Floats, spot: Floats) -> tuple[float, float]:
    """The point of `ring` that is farthest from `spot` and still well in view."""
    low, high = np.array([easel.grid.x, easel.grid.y]).T
    inside = (np.abs((ring - low) / (high - low) - 0.5) < 0.45).all(axis=1)
    return _pair(ring[np.argmax(inside * np.linalg.norm((ring - spot) / (high - low), axis=1))])


def _upright(easel: Easel, x: float) -> Floats:
    """From the baseline to beyond any density that the view could show."""
    low, high = easel.grid.x
    return np.array([[x, 0], [x, 1e7 * max(1, 1 / (high - low))]])


def _spots(places: Floats) -> Floats:
    """m×2; places on a line lie on its baseline."""
    return np.pad(places, ((0, 0), (0, 2 - places.shape[1])))


def _pair(spot: Floats) -> tuple[float, float]:
    return float(spot[0]), float(spot[1])
