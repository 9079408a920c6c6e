"""The Erase tool, which is also the right button's."""

from bayescanvas.figures.description import Mark
from bayescanvas.language import tr
from bayescanvas.scene import painting
from bayescanvas_gui.canvas.tool import Tool, place_of
from bayescanvas_gui.drawing.chart_view import Pointer

_SHARE_OF_BRUSH = 0.6


class EraseTool(Tool):
    draws_strokes = True

    def press(self, pointer: Pointer) -> None:
        self._last = place_of(pointer)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        start, self._last = self._last, place_of(pointer)
        radii = self.bench.reach(_SHARE_OF_BRUSH * self.bench.brush)
        self.document.edit(
            tr("Erase"),
            lambda scene: painting.remove_points(scene, painting.near(scene, start, self._last, radii) <= 1),
        )

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        return (self.bench.brush_outline(pointer, scale=_SHARE_OF_BRUSH),)
