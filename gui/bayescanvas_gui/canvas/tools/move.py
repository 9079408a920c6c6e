"""The tools that move points and move the view."""

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import Qt

from bayescanvas.core.language import tr
from bayescanvas.plot.description import INK, Lines, Mark
from bayescanvas.scene.edits import points
from bayescanvas.views.viewport import zoomed
from bayescanvas_gui.canvas.tools.base import GRAB_PIXELS, Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

# On macOS, Qt's Control is ⌘ and its Meta is the Control key.
_ADDING = (
    Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
)
_ZOOM_PER_NOTCH = 0.85


class MoveTool(Tool):
    """Drag a point, or draw a box to select many and then drag those."""

    _boxing = False

    def press(self, pointer: Pointer) -> None:
        self._start, self._earlier = data_position(pointer), self.document.scene.points
        reach = self.context.data_size(GRAB_PIXELS)
        distances = points.distance_to_path(self.document.scene, self._start, self._start, reach)
        hit = np.array([distances.argmin()]) if (distances <= 1).any() else np.empty(0, int)
        selection = self.document.selection
        keeps = pointer.modifiers & _ADDING or np.isin(hit, selection).any()
        self._kept = np.union1d(selection, hit) if keeps else hit
        self._boxing = not len(hit)
        self.document.select(self._kept)

    def drag(self, pointer: Pointer) -> None:
        if self._boxing:
            boxed = points.rows_in_rectangle(self.document.scene, self._start, data_position(pointer))
            self.document.select(np.union1d(self._kept, boxed))
            return
        shift = pointer.x - self._start[0], pointer.y - self._start[1]
        before = replace(self.document.scene, points=self._earlier)
        self.document.edit(tr("Move points"), lambda _: points.move_points(before, self._kept, shift))

    def stop(self) -> None:
        self._boxing = False

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        if not self._boxing:
            return ()
        (x, y), (other_x, other_y) = self._start, data_position(pointer)
        corners = np.array([(x, y), (other_x, y), (other_x, other_y), (x, other_y), (x, y)])
        return (Lines(corners, INK, 1.0, "dashed"),)


class PanTool(Tool):
    """Pans and zooms. Neither is undoable."""

    edits_points = False

    def press(self, pointer: Pointer) -> None:
        self._start, self._ranges = pointer.pixel, self.context.view.view()
        self._unit = self.context.data_size(1)

    def drag(self, pointer: Pointer) -> None:
        (x, y), moved = self._ranges, pointer.pixel - self._start
        right, up = -moved.x() * self._unit[0], moved.y() * self._unit[1]
        self.document.set_range((x[0] + right, x[1] + right), (y[0] + up, y[1] + up))

    def zoom(self, about: tuple[float, float], notches: float) -> None:
        spans = zip(self.context.view.view(), about, strict=True)
        x, y = (zoomed(span, centre, _ZOOM_PER_NOTCH**notches) for span, centre in spans)
        if x and (y or self.document.scene.view.on_a_line):
            self.document.set_range(x, y)
