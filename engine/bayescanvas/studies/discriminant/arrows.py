"""The features as arrows on Fisher's plane, for the canvas and the report."""

import numpy as np

from bayescanvas.analysis.stages import moments_of
from bayescanvas.core.arrays import Range
from bayescanvas.core.language import tr
from bayescanvas.methods.base import TrainingSet
from bayescanvas.plot.description import INK, Label, LegendEntry, Lines, Mark
from bayescanvas.regions.plane import Plane
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.views.layers.context import LayerContext, LayerItems, OverPoints

_MAX_ARROWS = 10
# Shares of the way from the origin to the frame, and of the longest arrow.
_REACH, _HEAD = 0.7, 0.07
# Names are kept this share of the height apart, where they are within this share of the width.
_NAME_HEIGHT, _NAME_WIDTH = 0.06, 0.2


def arrow_marks(training: TrainingSet, plane: Plane, x: Range, y: Range) -> tuple[Mark, ...]:
    """The longest few. Each is a feature's pooled within-class correlations with the axes, on one scale."""
    pooled = moments_of(training).pooled
    sds = np.sqrt(pooled.diagonal())[:, None]
    tips = pooled @ plane.weights / np.where(sds > 0, sds, np.inf)
    lengths = np.hypot(*tips.T)
    longest = [index for index in np.argsort(-lengths)[:_MAX_ARROWS] if lengths[index] > 0]
    low, high = np.transpose([x, y])
    # After a pan, the origin may be near the frame or outside it.
    room = np.maximum(np.where(tips > 0, high, -low), 0.2 * (high - low))
    tips *= _REACH / (np.abs(tips) / room).max()
    head = _HEAD * np.hypot(*tips.T).max()
    lines: list[object] = []
    names: list[Label] = []
    for index in sorted(longest, key=lambda index: abs(tips[index, 1])):
        tip = tips[index]
        back = -min(head / np.hypot(*tip), 0.5) * tip
        side = 0.4 * back[::-1] * (1, -1)
        gap = (np.nan, np.nan)
        lines += [(0, 0), tip, gap, tip + back + side, tip, tip + back - side, gap]
        at, step = tip.copy(), np.copysign(_NAME_HEIGHT * (y[1] - y[0]), tip[1])
        while any(
            (np.abs(at - name.at) / (high - low) < (_NAME_WIDTH, _NAME_HEIGHT)).all() for name in names
        ):
            at[1] += step / 4
        anchor = (0.5 - 0.4 * tip[0] / np.hypot(*tip), -0.1 if tip[1] >= 0 else 1.1)
        names.append(Label((at[0], at[1]), training.feature_names[index], anchor=anchor))
    return Lines(np.array(lines, float), INK, 1.6), *names


def with_arrows(scene: Scene) -> Scene:
    """On Fisher's plane, which keeps a stepwise selection and otherwise has all the features."""
    return edits.set_layer(edits.set_view(scene, kind="fisher", selected=scene.view.selected), "arrows", True)


def arrows(context: LayerContext) -> LayerItems:
    grid = context.grid
    yield OverPoints(arrow_marks(context.analysis.training, context.plane, grid.x, grid.y))
    yield LegendEntry(tr("Features, by their correlations with the axes"), INK, dash="solid")
