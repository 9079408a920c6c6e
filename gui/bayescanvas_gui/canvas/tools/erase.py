"""The Erase tool, which is also the right button's."""

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Mark
from bayescanvas.scene.edits import points as point_edits
from bayescanvas_gui.canvas.tools.base import Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

_SHARE_OF_BRUSH = 0.6


class EraseTool(Tool):
    draws_strokes = True

    def press(self, pointer: Pointer) -> None:
        self._last = data_position(pointer)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        start, self._last = self._last, data_position(pointer)
        radii = self.context.data_size(_SHARE_OF_BRUSH * self.context.brush)
        self.document.edit(
            tr("Erase"),
            lambda scene: point_edits.remove_points(
                scene, point_edits.distance_to_path(scene, start, self._last, radii) <= 1
            ),
        )

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        return (self.context.brush_outline(pointer, scale=_SHARE_OF_BRUSH),)
