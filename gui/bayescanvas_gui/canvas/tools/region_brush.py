"""The Beat Bayes brush, which paints decision regions for the active class."""

from PySide6.QtCore import QPointF

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Mark
from bayescanvas.scene.edits import manual_regions
from bayescanvas_gui.canvas.tools.base import Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

# Of the brush's radius. Closer places would add segments to measure, and change nothing that shows.
_LEAST_STEP = 0.15


class RegionBrush(Tool):
    edits_points = False
    draws_strokes = True
    _last: QPointF | None = None

    def press(self, pointer: Pointer) -> None:
        label, radii = self.document.active_class, self.context.data_size(self.context.brush)
        begun = self.document.edit(
            tr("Paint regions"),
            lambda scene: manual_regions.begin_stroke(scene, label, radii, data_position(pointer)),
        )
        self._last = pointer.pixel if begun else None

    def drag(self, pointer: Pointer) -> None:
        self._extend(pointer, _LEAST_STEP * self.context.brush)

    def release(self, pointer: Pointer) -> None:
        self._extend(pointer, 0.5)

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        return (self.context.brush_outline(pointer, self.context.colour),)

    def _extend(self, pointer: Pointer, least_pixels: float) -> None:
        if self._last is not None and (pointer.pixel - self._last).manhattanLength() >= least_pixels:
            self._last = pointer.pixel
            self.document.edit(
                tr("Paint regions"), lambda scene: manual_regions.extend_stroke(scene, data_position(pointer))
            )
