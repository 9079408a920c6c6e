"""Layers of a line view that draw the points as a rug: a row of ticks for each class."""

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import tr
from bayescanvas.methods.base import SupportVectorModel, TrainingSet
from bayescanvas.plot.description import INK, MUTED, Dots, LegendEntry
from bayescanvas.views.layers import points
from bayescanvas.views.layers.context import LayerItems, OverPoints
from bayescanvas.views.line.context import LineContext

_COLUMNS = 2400
_QUICK_ROWS = 2000


def training_points(context: LineContext) -> LayerItems:
    for label, xy in _rows(context, context.analysis.training):
        yield OverPoints([Dots(xy, context.colours[label], "tick", rug_size(context))])


def test_points(context: LineContext) -> LayerItems:
    for label, xy in _rows(context, context.analysis.sample.test):
        yield OverPoints([Dots(xy, context.colours[label], "circle", rug_size(context) * 0.6, hollow=True)])
    yield from points.legend_for_test_points(context)


def misclassified(context: LineContext) -> LayerItems:
    """Rings on the points that the manual rule, or else the fitted method, misclassifies."""
    analysis, training = context.analysis, context.analysis.training
    if context.line.shown is None or not len(training.x):
        return
    origin, rule = context.line.shown
    yield LegendEntry(tr("Misclassified"), INK, "circle", hollow=True)
    assigned: Ints
    few = len(training.x) <= _QUICK_ROWS
    if origin == "fitted" and (few or len(analysis.features) > 1):
        if context.draft and not few:
            return
        assigned = analysis.rule.decide(stages.evidence_on(analysis.required_model(), training))
    else:
        assigned = rule.labels[np.searchsorted(rule.cuts, analysis.plane.project(training.x)[:, 0])]
    wrong = training.take(np.flatnonzero(assigned != training.labels))
    for _, xy in _rows(context, wrong):
        yield OverPoints([Dots(xy, INK, "circle", rug_size(context) + 1, hollow=True)])


def support_vectors(context: LineContext) -> LayerItems:
    if isinstance(model := context.analysis.model, SupportVectorModel):
        marker = points.support_vector_marker(context.scene)
        for _, xy in _rows(context, model.training.take(model.support_rows)):
            yield OverPoints([Dots(xy, MUTED, marker, rug_size(context) * 0.8, hollow=True)])
        yield points.legend_for_support_vectors(context.scene, model)


def new_items(context: LineContext) -> LayerItems:
    """The new items' stars, on the baseline."""
    return points.new_items(context, lambda places: _thinned(context, places[:, 0], 0.0))


def rug_size(context: LineContext) -> float:
    return max(22 / len(context.colours), 5.0)


def rug_heights(context: LineContext) -> Floats:
    """The y of each class's row of ticks."""
    spacing = (context.bottom - context.y[0]) / (len(context.colours) + 0.4)
    return np.asarray(context.bottom - (np.arange(len(context.colours)) + 0.7) * spacing)


def _rows(context: LineContext, rows: TrainingSet) -> list[tuple[int, Floats]]:
    places, heights = context.plane.project(rows.x)[:, 0], rug_heights(context)
    return [
        (label, _thinned(context, places[rows.labels == label], heights[label]))
        for label in np.flatnonzero(rows.counts).tolist()
    ]


def _thinned(context: LineContext, places: Floats, height: float) -> Floats:
    """Thins many points to one per fraction of a pixel, within the view and half a view to each side."""
    if len(places) > _QUICK_ROWS:
        columns = ((places - context.x[0]) / (context.x[1] - context.x[0]) + 0.5) * _COLUMNS
        near = (columns >= 0) & (columns < 2 * _COLUMNS)
        kept = np.full(2 * _COLUMNS, np.nan)
        kept[columns[near].astype(int)] = places[near]
        places = kept[~np.isnan(kept)]
    return np.column_stack([places, np.full(len(places), height)])
