"""The probe: a new item placed by its tool and dragged by any. Dropping it off the axes removes it."""

import math

from bayescanvas.core.language import tr
from bayescanvas.studies.rule.edits import set_probe
from bayescanvas_gui.canvas.tools.base import GRAB_PIXELS, Handles, Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

_MARKER_PIXELS = GRAB_PIXELS + 2
_UPRIGHT_PIXELS = 4


class ProbeTool(Tool):
    edits_points = False
    _offset = (0.0, 0.0)

    def press(self, pointer: Pointer) -> None:
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        place = pointer.x + self._offset[0], pointer.y + self._offset[1]
        self.document.edit(tr("Probe"), set_probe, place)

    def release(self, pointer: Pointer) -> None:
        # On a line the probe sits at the very foot of the axes, so only leaving sideways counts.
        spans = self.context.view.view()[: 1 if self.document.scene.view.on_a_line else 2]
        if not all(low <= at <= high for at, (low, high) in zip(data_position(pointer), spans, strict=False)):
            self.document.edit(tr("Remove the probe"), set_probe, None)


class ProbeHandle(ProbeTool, Handles):
    def is_under(self, pointer: Pointer) -> bool:
        scene = self.document.scene
        if scene.probe is None:
            return False
        x, y = scene.probe
        gap = pointer.pixel - self.context.view.to_pixel(x, 0.0 if scene.view.on_a_line else y)
        on_upright = scene.view.on_a_line and abs(gap.x()) <= _UPRIGHT_PIXELS
        return on_upright or math.hypot(gap.x(), gap.y()) <= _MARKER_PIXELS

    def press(self, pointer: Pointer) -> None:
        x, y = self.document.scene.probe or data_position(pointer)
        self._offset = x - pointer.x, y - pointer.y
