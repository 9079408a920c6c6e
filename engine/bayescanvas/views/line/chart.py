"""The chart of a line view: one feature, or Fisher's axis."""

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.problems import Note
from bayescanvas.plot.description import Axis, Chart
from bayescanvas.regions.plane import Grid
from bayescanvas.views.labels import axis_labels, class_legend
from bayescanvas.views.layers.context import draw_layers
from bayescanvas.views.line.context import LineContext
from bayescanvas.views.line.curves import default_y_label
from bayescanvas.views.line.cuts import visible_classes


def line_chart(analysis: Analysis, grid: Grid, draft: bool) -> tuple[Chart, tuple[Note, ...]]:
    context = LineContext(analysis, grid, draft)
    layers, populations = draw_layers(context), analysis.populations
    x_label, y_label = axis_labels(context.scene)
    chart = Chart(
        Axis(context.x, x_label, counts=populations is not None and populations.discrete),
        Axis(context.y, y_label or default_y_label(context)),
        layers.under + layers.over,
        class_legend(context.scene, visible_classes(context)) + layers.keys,
    )
    return chart, layers.notes
