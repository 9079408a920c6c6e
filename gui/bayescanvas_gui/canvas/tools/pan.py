"""Panning and zooming. Neither is undoable."""

from bayescanvas.views.viewport import zoomed
from bayescanvas_gui.canvas.tools.base import Tool
from bayescanvas_gui.render.chart_view import Pointer

_ZOOM_A_NOTCH = 0.85


class PanTool(Tool):
    edits_points = False

    def press(self, pointer: Pointer) -> None:
        self._start, self._ranges, self._unit = (
            pointer.pixel,
            self.context.view.view(),
            self.context.data_size(1),
        )

    def drag(self, pointer: Pointer) -> None:
        (x, y), moved = self._ranges, pointer.pixel - self._start
        right, up = -moved.x() * self._unit[0], moved.y() * self._unit[1]
        self.document.set_range((x[0] + right, x[1] + right), (y[0] + up, y[1] + up))

    def zoom(self, about: tuple[float, float], notches: float) -> None:
        spans = zip(self.context.view.view(), about, strict=True)
        x, y = (zoomed(span, centre, _ZOOM_A_NOTCH**notches) for span, centre in spans)
        if x and (y or self.document.scene.view.on_a_line):
            self.document.set_range(x, y)
