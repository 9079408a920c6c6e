"""The tools that paint: Point, Spray, Blob, Erase and the Beat Bayes brush."""

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QTimer

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.plot.description import MUTED, Lines, Mark
from bayescanvas.scene.edits import manual_regions, points
from bayescanvas.theory.metrics import ellipse
from bayescanvas_gui.canvas.tools.base import Tool, ToolContext, data_position
from bayescanvas_gui.render.chart_view import Pointer

_PIXELS_BETWEEN_POINTS = 24
_SPRAY_MILLISECONDS = 50
_BLOB_POINTS = 30
# Of the brush's radius. Closer places would add segments to measure, and change nothing that shows.
_LEAST_STEP = 0.15


class _StrokeTool(Tool):
    draws_strokes = True
    _last_pixel: QPointF

    def _places_up_to(self, pointer: Pointer, spacing: float) -> Floats:
        """m×2 evenly spaced new places, since the system drops mouse moves in a fast drag."""
        start, path = self._last_pixel, pointer.pixel - self._last_pixel
        length = float(np.hypot(path.x(), path.y()))
        pixels = [start + path * (step * spacing / length) for step in range(1, int(length / spacing) + 1)]
        self._last_pixel = pixels[-1] if pixels else start
        return np.array([self.context.view.to_data(pixel) for pixel in pixels]).reshape(-1, 2)


class _BrushTool(_StrokeTool):
    """Acts within an outline, whose radius is `brush_scale` times the toolbar's brush size."""

    brush_scale = 1.0

    @property
    def radii(self) -> tuple[float, float]:
        return self.context.data_size(self.brush_scale * self.context.brush)

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        outline = ellipse(np.array(data_position(pointer)), np.diag(self.radii) ** 2, 1.0)
        active = self.document.scene.classes[self.document.active_class]
        return (Lines(outline, MUTED if isinstance(self, EraseTool) else active.colour, 1.2),)


class PointTool(_StrokeTool):
    """A click adds a point, and a drag leaves a trail of them."""

    def press(self, pointer: Pointer) -> None:
        self._last_pixel = pointer.pixel
        self._add(np.array([data_position(pointer)]))

    def drag(self, pointer: Pointer) -> None:
        self._add(self._places_up_to(pointer, _PIXELS_BETWEEN_POINTS))

    def _add(self, places: Floats) -> None:
        self.document.edit(tr("Add points"), points.add_points, places, self.document.active_class)


class SprayTool(_BrushTool):
    """Points fall within the brush for as long as the button is down."""

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._timer = QTimer(self, interval=_SPRAY_MILLISECONDS)
        self._timer.timeout.connect(lambda: self._spray(np.array([self._here])))

    def press(self, pointer: Pointer) -> None:
        self._here, self._last_pixel = data_position(pointer), pointer.pixel
        self._timer.start()
        self._spray(np.array([self._here] * 3))

    def drag(self, pointer: Pointer) -> None:
        self._here = data_position(pointer)
        self._spray(self._places_up_to(pointer, self.context.brush / 3))

    def stop(self) -> None:
        self._timer.stop()

    def _spray(self, centres: Floats) -> None:
        self.document.edit(tr("Spray"), points.spray, centres, self.radii, self.document.active_class)


class BlobTool(_BrushTool):
    """A click drops a normal cloud, and a drag stretches and turns it."""

    draws_strokes = False
    # A blob of the brush's own size would be too tight to overlap with anything.
    brush_scale = 2.5

    def press(self, pointer: Pointer) -> None:
        self._centre, self._earlier = data_position(pointer), self.document.scene.points
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        before, label = replace(self.document.scene, points=self._earlier), self.document.active_class
        shape = self._centre, data_position(pointer), self.radii
        self.document.edit(tr("Blob"), lambda _: points.blob(before, *shape, _BLOB_POINTS, label))


class EraseTool(_BrushTool):
    """It is also the right button's tool."""

    brush_scale = 0.6

    def press(self, pointer: Pointer) -> None:
        self._last = data_position(pointer)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        start, self._last = self._last, data_position(pointer)
        distances = points.distance_to_path(self.document.scene, start, self._last, self.radii)
        self.document.edit(tr("Erase"), points.remove_points, distances <= 1)


class RegionBrush(_BrushTool):
    """Paints decision regions for the active class."""

    edits_points = False

    def press(self, pointer: Pointer) -> None:
        dab = self.document.active_class, self.radii, data_position(pointer)
        self._begun = self.document.edit(tr("Paint regions"), manual_regions.begin_stroke, *dab)
        self._last_pixel = pointer.pixel

    def drag(self, pointer: Pointer) -> None:
        self._extend(pointer, _LEAST_STEP * self.context.brush)

    def release(self, pointer: Pointer) -> None:
        self._extend(pointer, 0.5)

    def _extend(self, pointer: Pointer, least_pixels: float) -> None:
        if self._begun and (pointer.pixel - self._last_pixel).manhattanLength() >= least_pixels:
            self._last_pixel = pointer.pixel
            self.document.edit(tr("Paint regions"), manual_regions.extend_stroke, data_position(pointer))
