"""Each kind of error on a line, as a shaded area with its value."""

import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.figures.description import INK, MUTED, Area, Dots, Key, Lines, Mark
from bayescanvas.figures.easel import Drawn
from bayescanvas.figures.line_curves import bars
from bayescanvas.figures.line_cuts import rule_name
from bayescanvas.figures.line_stage import Curves, LineStage
from bayescanvas.figures.score_sheet import cost_text
from bayescanvas.language import fixed, msg, number, tr
from bayescanvas.pipeline.line import errors_of, stakes_of
from bayescanvas.problems import Note
from bayescanvas.regions.intervals import Intervals
from bayescanvas.theory.decision import blind_cost

_MOST_LABELS = 6
_LEAST_LABELLED_SHARE = 1e-3


def errors(stage: LineStage) -> Drawn:
    if "errors" not in stage.scene.layers or not stage.curves or stage.line.shown is None:
        return Drawn()
    (author, rule), curves = stage.line.shown, stage.curves[0]
    found, size = errors_of(rule, curves.densities, curves.prices), len(stage.colours)
    values = found.parts if stage.weighted else found.chances * (1 - np.eye(size))
    scales = stakes_of(curves.prices) if stage.weighted else 1 - np.eye(size)
    x, heights, assigned = _samples(stage, curves, rule)
    areas: list[Mark] = []
    for true in np.flatnonzero(values.any(axis=1)).tolist():
        shaded = heights[true] * scales[true, assigned]
        outline = bars(x, shaded, true, size) if curves.densities.discrete else _outline(x, shaded)
        # The grey keeps the area visible in print, where a class's tint can be nearly white.
        areas += [Area(outline, stage.colours[true], 0.55), Area(outline, MUTED, 0.17)]
    labels: list[Mark] = []
    for flat in np.argsort(-values, axis=None, kind="stable")[:_MOST_LABELS].tolist():
        true, wrong = divmod(flat, size)
        if values[true, wrong] > (_LEAST_LABELLED_SHARE * values.max() if size > 2 else 0):
            shaded = heights[true] * scales[true, wrong] * (assigned == wrong)
            labels += _callout(
                stage, x, shaded, true, _value_text(stage, true, wrong, float(values[true, wrong]))
            )
    blind = blind_cost(np.array(curves.prices.priors), np.array(curves.prices.costs))
    words = {"rule": rule_name(stage, author), "value": cost_text(found.ecm, blind)}
    text = (
        tr("Errors ({rule}, known densities): ECM {value}", **words)
        if curves.known
        else tr("Errors ({rule}, fitted densities): ECM {value}", **words)
    )
    return Drawn(tuple(areas), tuple(labels), (Key(text, MUTED),), _fisher_notes(stage, author))


def _samples(stage: LineStage, curves: Curves, rule: Intervals) -> tuple[Floats, Floats, Ints]:
    """Places in view, the K×m densities there, and the assigned classes. A cut is there for both sides."""
    if curves.densities.discrete:
        x = curves.densities.landmarks
        return x, curves.densities.heights(x), rule.labels[np.searchsorted(rule.cuts, x)]
    cuts = stage.in_view(rule.cuts)
    x = np.sort(np.concatenate([stage.xs, cuts, np.nextafter(cuts, np.inf)]))
    return x, curves.densities.heights(x), rule.labels[np.searchsorted(rule.cuts, x)]


def _outline(x: Floats, heights: Floats) -> Floats:
    """Without the places along the baseline, which add nothing."""
    padded = np.r_[0, heights, 0]
    needed = np.convolve(padded > 0, [1, 1, 1], "same") > 0
    return np.column_stack([np.r_[x[0], x, x[-1]], padded])[needed]


def _value_text(stage: LineStage, true: int, assigned: int, value: float) -> str:
    names = stage.scene.class_names
    shown = fixed(value) if 0.1 <= value < 1 else number(value)
    words = {"true": names[true], "assigned": names[assigned], "value": shown}
    if stage.weighted:
        return tr("{true} taken for {assigned} costs {value}", **words)
    return tr("P({assigned} | {true}) = {value}", **words)


def _callout(stage: LineStage, x: Floats, shaded: Floats, true: int, text: str) -> list[Mark]:
    """A label off the thin end of the largest piece of an area, with a line to its middle."""
    discrete = stage.curves[0].densities.discrete
    masses = shaded * ((stage.x[0] <= x) & (x <= stage.x[1]) if discrete else np.gradient(x))
    if not masses.any():
        return []
    pieces = np.cumsum(masses == 0)
    masses = masses * (pieces == np.bincount(pieces, masses).argmax())
    middle = int(np.searchsorted(masses.cumsum(), masses.sum() / 2))
    spot = np.array([x[middle], min(shaded[middle], stage.top) / 2])
    if discrete:
        spot[0] = bars(spot[:1], spot[1:], true, len(stage.colours))[:, 0].mean()
    own = stage.curves[0].densities.heights(x)[true]
    rightwards = bool(x[middle] >= x[own.argmax()])
    shift = (0.045 if rightwards else -0.045) * (stage.x[1] - stage.x[0])
    at = float(np.clip(spot[0] + shift, *stage.x)), float(min(spot[1], 0.4 * stage.top) + 0.13 * stage.top)
    label = stage.label(text, at, INK, 0.0 if rightwards else 1.0, step=1)
    return [Lines(np.array([spot, label.at]), INK, 1.0), Dots(spot[None], INK, size=4), label]


def _fisher_notes(stage: LineStage, author: str) -> tuple[Note, ...]:
    scene = stage.scene
    whole_story = len(stage.analysis.features) == 1 or (
        scene.method.name == "lda" and len(scene.classes) == 2
    )
    if whole_story or author != "fitted":
        return ()
    note = msg(
        "The areas are the errors of cutting this one score. The full model uses other directions too, "
        "so its errors differ."
    )
    return (Note(note),)
