"""The chart of a line view: one feature, or Fisher's axis."""

from collections.abc import Callable

import numpy as np

from bayescanvas.core.problems import Note
from bayescanvas.core.progress import steps
from bayescanvas.plot.description import MUTED, Axis, Chart, Lines
from bayescanvas.studies.rule import layers as probe_layers
from bayescanvas.studies.sampling import layer as sampling_layers
from bayescanvas.views.labels import axis_labels, class_legend
from bayescanvas.views.layers.context import LayerContext, LayerOutput
from bayescanvas.views.line import curves as line_curves
from bayescanvas.views.line import cuts as line_cuts
from bayescanvas.views.line import errors as line_errors
from bayescanvas.views.line import rug as line_rug
from bayescanvas.views.line.context import LineContext


def _baseline(context: LineContext) -> LayerOutput:
    left, right = context.x
    return LayerOutput(under=(Lines(np.array([[2 * left - right, 0], [2 * right - left, 0]]), MUTED, 1.0),))


# From the bottom up.
_LAYERS: tuple[Callable[[LineContext], LayerOutput], ...] = (
    line_cuts.tints,
    line_cuts.disagreement,
    line_curves.signed_difference,
    line_errors.errors,
    _baseline,
    lambda context: sampling_layers.resamples(context.layer_context, context.y),
    line_curves.single_kernels,
    line_curves.curves,
    line_cuts.equal_costs,
    line_cuts.cuts,
    line_rug.rug,
    line_rug.misclassified,
    line_rug.new_items,
    lambda context: probe_layers.terms_boundary(context.layer_context),
    lambda context: probe_layers.probe(context.layer_context),
)


def line_chart(layer_context: LayerContext) -> tuple[Chart, tuple[Note, ...]]:
    context = LineContext(layer_context)
    layers = sum((layer(context) for layer in steps(_LAYERS)), LayerOutput())
    populations = layer_context.analysis.populations
    x_label, y_label = axis_labels(layer_context.scene)
    chart = Chart(
        Axis(context.x, x_label, counts=populations is not None and populations.discrete),
        Axis(context.y, y_label or line_curves.y_label(context)),
        layers.under + layers.over,
        class_legend(layer_context.scene, line_cuts.visible_classes(context)) + layers.keys,
    )
    return chart, layers.notes
