"""The Point tool: a click adds a point, and a drag leaves a trail of them."""

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.scene.edits import points as point_edits
from bayescanvas_gui.canvas.tools.base import StrokeSampler, Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

_PIXELS_APART = 24


class PointTool(Tool):
    draws_strokes = True

    def press(self, pointer: Pointer) -> None:
        self._trail = StrokeSampler(self.context.view, pointer, _PIXELS_APART)
        self._add(np.array([data_position(pointer)]))

    def drag(self, pointer: Pointer) -> None:
        self._add(self._trail.to(pointer))

    def _add(self, places: Floats) -> None:
        label = self.document.active_class
        self.document.edit(tr("Add points"), lambda scene: point_edits.add_points(scene, places, label))
