"""The points of a line view: a row of ticks for each class, below the curves."""

import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.figures import points
from bayescanvas.figures.description import INK, Dots, Key, Mark
from bayescanvas.figures.easel import Drawn
from bayescanvas.figures.line_stage import LineStage
from bayescanvas.language import tr
from bayescanvas.methods.contract import Training
from bayescanvas.pipeline import stages

_COLUMNS = 2400
_QUICK_ROWS = 2000


def rug(stage: LineStage) -> Drawn:
    sample, layers = stage.analysis.sample, stage.scene.layers
    marks: list[Mark] = []
    if "test" in layers:
        for label, xy in _rows(stage, sample.test):
            marks.append(Dots(xy, stage.colours[label], "circle", _size(stage) * 0.6, hollow=True))
    if "points" in layers:
        for label, xy in _rows(stage, sample.training):
            marks.append(Dots(xy, stage.colours[label], "tick", _size(stage)))
    return Drawn(over=tuple(marks)) + points.held_out_key(stage.easel)


def misclassified(stage: LineStage) -> Drawn:
    """By the rule set by hand, or else by the fitted method."""
    analysis, training = stage.analysis, stage.analysis.training
    if "misclassified" not in stage.scene.layers or stage.line.shown is None or not len(training.x):
        return Drawn()
    author, rule = stage.line.shown
    key = Key(tr("Misclassified"), INK, "circle", hollow=True)
    assigned: Ints
    if author == "fitted" and len(training.x) <= _QUICK_ROWS:
        assigned = analysis.rule.decide(stages.tested(analysis.required_model(), training))
    elif author == "fitted" and len(analysis.features) > 1:
        if stage.easel.draft:
            return Drawn(keys=(key,))
        assigned = analysis.rule.decide(stages.tested(analysis.required_model(), training))
    else:
        assigned = rule.labels[np.searchsorted(rule.cuts, analysis.plane.project(training.x)[:, 0])]
    wrong = training.take(np.flatnonzero(assigned != training.labels))
    rings = tuple(Dots(xy, INK, "circle", _size(stage) + 1, hollow=True) for _, xy in _rows(stage, wrong))
    return Drawn(over=rings, keys=(key,))


def new_items(stage: LineStage) -> Drawn:
    """The plane's stars, on the baseline."""
    drawn = points.new_items(stage.easel)
    stars = tuple(
        Dots(_thinned(stage, dots.xy[:, 0], 0.0), dots.colour, dots.marker, dots.size, dots.hollow)
        for dots in drawn.over
        if isinstance(dots, Dots)
    )
    return Drawn(over=stars, keys=drawn.keys)


def _size(stage: LineStage) -> float:
    return max(22 / len(stage.colours), 5.0)


def _rows(stage: LineStage, rows: Training) -> list[tuple[int, Floats]]:
    places = stage.easel.plane.project(rows.x)[:, 0]
    spacing = (stage.floor - stage.y[0]) / (len(stage.colours) + 0.4)
    return [
        (label, _thinned(stage, places[rows.labels == label], stage.floor - (label + 0.7) * spacing))
        for label in np.flatnonzero(rows.counts).tolist()
    ]


def _thinned(stage: LineStage, places: Floats, height: float) -> Floats:
    """Of many places, one for each fraction of a pixel, in the view and half a view to each side."""
    if len(places) > _QUICK_ROWS:
        columns = ((places - stage.x[0]) / (stage.x[1] - stage.x[0]) + 0.5) * _COLUMNS
        near = (columns >= 0) & (columns < 2 * _COLUMNS)
        kept = np.full(2 * _COLUMNS, np.nan)
        kept[columns[near].astype(int)] = places[near]
        places = kept[~np.isnan(kept)]
    return np.column_stack([places, np.full(len(places), height)])
