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

MAX_ARROWS = 10
# Shares of the way from the origin to the frame, and of the longest arrow.
_REACH, _HEAD = 0.7, 0.07
# Shares of the frame: between names, and from a tip to its name.
_NAME_HEIGHT, _NAME_OFFSET = 0.065, 0.02
# A name steps past other tips this near. Any farther, it would be taken for theirs.
_NAME_DETOUR = 0.08
_GAP = (np.nan, np.nan)


def arrow_marks(training: TrainingSet, plane: Plane, x: Range, y: Range) -> tuple[Mark, ...]:
    """The longest few. Each is a feature's pooled within-class correlations with the axes, on one scale."""
    pooled = moments_of(training).pooled
    sds = np.sqrt(pooled.diagonal())[:, None]
    tips = pooled @ plane.weights / np.where(sds > 0, sds, np.inf)
    lengths = np.hypot(*tips.T)
    shown = [index for index in np.argsort(-lengths)[:MAX_ARROWS] if lengths[index] > 0]
    low, high = np.transpose([x, y])
    # After a pan, the origin may be near the frame or outside it.
    room = np.maximum(np.where(tips > 0, high, -low), 0.2 * (high - low))
    tips *= _REACH / (np.abs(tips) / room).max()
    head = _HEAD * np.hypot(*tips.T).max()
    lines: list[object] = []
    for tip in tips[shown]:
        back = -min(head / np.hypot(*tip), 0.5) * tip
        side = 0.4 * back[::-1] * (1, -1)
        lines += [(0, 0), tip, _GAP, tip + back + side, tip, tip + back - side, _GAP]
    places = _name_places((tips[shown] - low) / (high - low), -x[0] / (x[1] - x[0])) * (high - low) + low
    names = (
        Label((across, up), training.feature_names[index], INK, (float(across < 0), 0.5), tuple(tips[index]))
        for index, (across, up) in zip(shown, places.tolist(), strict=True)
    )
    return Lines(np.array(lines, float), INK, 1.6), *names


def _name_places(tips: Floats, origin: float) -> Floats:
    """In shares of the frame: beyond the tips on each side of the `origin`, in their order from below."""
    places = tips.copy()
    for side in (1, -1):
        names = np.flatnonzero((tips[:, 0] >= origin) == (side > 0))
        names = names[np.argsort(tips[names, 1])]
        stack = _NAME_HEIGHT * np.arange(len(names))
        # Midway between pushing crowded names up and pushing them down.
        free = tips[names, 1] - stack
        up, down = np.maximum.accumulate(free), np.minimum.accumulate(free[::-1])[::-1]
        places[names, 1] = (up + down) / 2 + stack
        for name in names:
            passed = np.abs(tips[names, 1] - places[name, 1]) < _NAME_HEIGHT / 2
            passed &= side * (tips[names, 0] - tips[name, 0]) < _NAME_DETOUR
            places[name, 0] = side * ((side * tips[[name, *names[passed]], 0]).max() + _NAME_OFFSET)
    return places


def with_arrows(scene: Scene) -> Scene:
    """On Fisher's plane, which keeps a stepwise selection and otherwise has all the features."""
    return edits.set_layer(edits.set_view(scene, kind="fisher", selected=scene.view.selected), "arrows", True)


def arrows(context: LayerContext) -> LayerItems:
    grid = context.grid
    yield OverPoints(arrow_marks(context.analysis.training, context.plane, grid.x, grid.y))
    yield LegendEntry(tr("Features, by their correlations with the axes"), INK, dash="solid")
