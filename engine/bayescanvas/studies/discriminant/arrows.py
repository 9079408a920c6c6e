"""The features as arrows on Fisher's plane, for the canvas and the report."""

import numpy as np

from bayescanvas.analysis.stages import moments_of
from bayescanvas.core.arrays import Floats, Range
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
_NAME_HEIGHT, _NAME_WIDTH, _NAME_OFFSET = 0.075, 0.3, 0.015
_GAP = (np.nan, np.nan)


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
    shown = sorted(longest, key=lambda index: abs(tips[index, 1]))
    lines: list[object] = []
    for tip in tips[shown]:
        back = -min(head / np.hypot(*tip), 0.5) * tip
        side = 0.4 * back[::-1] * (1, -1)
        lines += [(0, 0), tip, _GAP, tip + back + side, tip, tip + back - side, _GAP]
    places = _name_places((tips[shown] - low) / (high - low), -x[0] / (x[1] - x[0])) * (high - low) + low
    leaders = np.array([(tip, place, _GAP) for tip, place in zip(tips[shown], places, strict=True)])
    names = (
        Label((across, up), training.feature_names[index], anchor=(0.0 if across >= 0 else 1.0, 0.5))
        for index, (across, up) in zip(shown, places.tolist(), strict=True)
    )
    return Lines(np.array(lines, float), INK, 1.6), Lines(leaders.reshape(-1, 2), INK, 1, "dotted"), *names


def _name_places(tips: Floats, origin: float) -> Floats:
    """In shares of the frame: beside each tip, away from the `origin`, at the nearest free height."""
    sides = np.where(tips[:, 0] >= origin, 1, -1)
    places = tips + np.outer(sides, (_NAME_OFFSET, 0))
    for index, place in enumerate(places):
        near = (sides[:index] == sides[index]) & (np.abs(places[:index, 0] - place[0]) < _NAME_WIDTH)
        heights = np.linspace(_NAME_HEIGHT / 2, 1 - _NAME_HEIGHT / 2, 100)
        free = (np.abs(heights[:, None] - places[:index][near, 1]) >= _NAME_HEIGHT).all(axis=1)
        if 0 <= place[1] <= 1:
            place[1] = heights[np.where(free, np.abs(heights - place[1]), np.inf).argmin()]
    return places


def with_arrows(scene: Scene) -> Scene:
    """On Fisher's plane, which keeps a stepwise selection and otherwise has all the features."""
    return edits.set_layer(edits.set_view(scene, kind="fisher", selected=scene.view.selected), "arrows", True)


def arrows(context: LayerContext) -> LayerItems:
    grid = context.grid
    yield OverPoints(arrow_marks(context.analysis.training, context.plane, grid.x, grid.y))
    yield LegendEntry(tr("Features, by their correlations with the axes"), INK, dash="solid")
