"""The Move tool: drag a point, or draw a box to select many and then drag those."""

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import Qt

from bayescanvas.core.language import tr
from bayescanvas.plot.description import INK, Lines, Mark
from bayescanvas.scene.edits import points as point_edits
from bayescanvas_gui.canvas.tools.base import GRAB_PIXELS, Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class MoveTool(Tool):
    _boxing = False

    def press(self, pointer: Pointer) -> None:
        self._start, self._earlier = data_position(pointer), self.document.scene.points
        distances = point_edits.distance_to_path(
            self.document.scene, self._start, self._start, self.context.data_size(GRAB_PIXELS)
        )
        hit = np.array([distances.argmin()]) if (distances <= 1).any() else np.empty(0, int)
        selection = self.document.selection
        keeps = pointer.modifiers & _ADDING or np.isin(hit, selection).any()
        self._kept = np.union1d(selection, hit) if keeps else hit
        self._boxing = not len(hit)
        self.document.select(self._kept)

    def drag(self, pointer: Pointer) -> None:
        if self._boxing:
            boxed = point_edits.rows_in_rectangle(self.document.scene, self._start, data_position(pointer))
            self.document.select(np.union1d(self._kept, boxed))
            return
        shift = pointer.x - self._start[0], pointer.y - self._start[1]
        self.document.edit(
            tr("Move points"),
            lambda scene: point_edits.move_points(replace(scene, points=self._earlier), self._kept, shift),
        )

    def stop(self) -> None:
        self._boxing = False

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        if not self._boxing:
            return ()
        (x, y), (other_x, other_y) = self._start, data_position(pointer)
        return (
            Lines(
                np.array([(x, y), (other_x, y), (other_x, other_y), (x, other_y), (x, y)]), INK, 1.0, "dashed"
            ),
        )
