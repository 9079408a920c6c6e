"""The Blob tool: a click drops a normal cloud, and a drag stretches and turns it."""

from msgspec.structs import replace

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Mark
from bayescanvas.scene.edits import points as point_edits
from bayescanvas_gui.canvas.tools.base import Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

BLOB_POINTS = 30
# A blob of the brush's own size would be too tight to overlap with anything.
_WIDER_THAN_BRUSH = 2.5


class BlobTool(Tool):
    def press(self, pointer: Pointer) -> None:
        self._centre, self._earlier = data_position(pointer), self.document.scene.points
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        radii, label = (
            self.context.data_size(_WIDER_THAN_BRUSH * self.context.brush),
            self.document.active_class,
        )
        self.document.edit(
            tr("Blob"),
            lambda scene: point_edits.blob(
                replace(scene, points=self._earlier),
                self._centre,
                data_position(pointer),
                radii,
                BLOB_POINTS,
                label,
            ),
        )

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        return (self.context.brush_outline(pointer, self.context.colour, _WIDER_THAN_BRUSH),)
