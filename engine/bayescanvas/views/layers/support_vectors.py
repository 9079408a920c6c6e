"""The layer that rings a model's support vectors."""

from bayescanvas.core.language import tr
from bayescanvas.methods.base import SupportVectorModel
from bayescanvas.plot.description import MUTED, Dots, LegendEntry
from bayescanvas.views.layers.context import LayerContext, LayerOutput
from bayescanvas.views.layers.points import marker_size
from bayescanvas.views.line.context import LineContext
from bayescanvas.views.line.rug import _rows, _size


def in_plane(context: LayerContext) -> LayerOutput:
    model = context.analysis.model
    if not isinstance(model, SupportVectorModel):
        return LayerOutput()
    places = context.plane.project(model.training.x[model.support_rows])
    rings = Dots(places, MUTED, "circle", marker_size(len(model.training.x)) * 1.55, hollow=True)
    return LayerOutput(over=(rings,), keys=(_legend_entry(model),))


def on_line(context: LineContext) -> LayerOutput:
    model = context.analysis.model
    if not isinstance(model, SupportVectorModel):
        return LayerOutput()
    rows = _rows(context, model.training.take(model.support_rows))
    rings = tuple(Dots(xy, MUTED, "circle", _size(context) * 0.8, hollow=True) for _, xy in rows)
    return LayerOutput(over=rings, keys=(_legend_entry(model),))


def _legend_entry(model: SupportVectorModel) -> LegendEntry:
    text = tr("Support vectors: {count}", count=len(model.support_rows))
    return LegendEntry(text, MUTED, "circle", hollow=True)
