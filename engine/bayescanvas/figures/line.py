"""The chart of a line view: one feature, or Fisher's axis."""

from collections.abc import Callable

import numpy as np

from bayescanvas.figures import line_curves, line_cuts, line_errors, line_rug, probe_layers, sampling_layers
from bayescanvas.figures.description import MUTED, Axis, Chart, Lines
from bayescanvas.figures.easel import Drawn, Easel
from bayescanvas.figures.labels import axis_labels, class_keys
from bayescanvas.figures.line_stage import LineStage
from bayescanvas.problems import Note
from bayescanvas.progress import steps


def _baseline(stage: LineStage) -> Drawn:
    left, right = stage.x
    return Drawn(under=(Lines(np.array([[2 * left - right, 0], [2 * right - left, 0]]), MUTED, 1.0),))


# From the bottom up.
_LAYERS: tuple[Callable[[LineStage], Drawn], ...] = (
    line_cuts.tints,
    line_cuts.disagreement,
    line_curves.signed,
    line_errors.errors,
    _baseline,
    lambda stage: sampling_layers.resamples(stage.easel, stage.y),
    line_curves.bumps,
    line_curves.curves,
    line_cuts.equal_costs,
    line_cuts.cuts,
    line_rug.rug,
    line_rug.misclassified,
    line_rug.new_items,
    lambda stage: probe_layers.terms_boundary(stage.easel),
    lambda stage: probe_layers.probe(stage.easel),
)


def line_chart(easel: Easel) -> tuple[Chart, tuple[Note, ...]]:
    stage = LineStage(easel)
    layers = sum((layer(stage) for layer in steps(_LAYERS)), Drawn())
    populations = easel.analysis.populations
    x_label, y_label = axis_labels(easel.scene)
    chart = Chart(
        Axis(stage.x, x_label, counts=populations is not None and populations.discrete),
        Axis(stage.y, y_label or line_curves.y_label(stage)),
        layers.under + layers.over,
        class_keys(easel.scene, line_cuts.winners(stage)) + layers.keys,
    )
    return chart, layers.notes
