"""What the mouse tools share."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QObject, QPointF

from bayescanvas.core.arrays import Floats
from bayescanvas.plot.description import MUTED, Lines, Mark
from bayescanvas.scene.model import Scene
from bayescanvas.theory.ellipses import ellipse
from bayescanvas_gui.render.chart_view import ChartView, Pointer
from bayescanvas_gui.state.document import Document

GRAB_PIXELS = 9


@dataclass
class ToolContext:
    """The document, the view, and the brush's radius in pixels."""

    document: Document
    view: ChartView
    brush: int = 30

    def data_size(self, pixels: float) -> tuple[float, float]:
        """That many pixels in the units of each axis."""
        (x, y), (width, height) = self.view.view(), self.view.plot_size()
        return pixels * (x[1] - x[0]) / width, pixels * (y[1] - y[0]) / height

    def pixels_between(self, pointer: Pointer, place: tuple[float, float]) -> float:
        gap = pointer.pixel - self.view.to_pixel(*place)
        return float(np.hypot(gap.x(), gap.y()))

    def brush_outline(self, pointer: Pointer, colour: str = MUTED, scale: float = 1.0) -> Lines:
        return Lines(
            ellipse(np.array(data_position(pointer)), np.diag(self.data_size(self.brush)) ** 2, scale),
            colour,
            1.2,
        )

    @property
    def colour(self) -> str:
        """Of the class being painted."""
        return self.document.scene.classes[self.document.active_class].colour


class Tool(QObject):
    """One press, its moves and its release make one gesture, and so one step to undo.

    `release` is not called if the gesture is cut short, by undo or another scene; `stop` always is.
    """

    # Whether it needs a view in which a place fixes all the model's features.
    edits_points = True
    # Whether the mouse's path matters, so that no move may be skipped.
    draws_strokes = False

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context.view)
        self.context, self.document = context, context.document

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def stop(self) -> None: ...

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        """Drawn over the canvas while the mouse is on it."""
        return ()


class Handles(Tool):
    """Something on the canvas that can be dragged whichever tool is chosen."""

    edits_points = False

    def is_under(self, pointer: Pointer) -> bool:
        raise NotImplementedError

    def knobs(self, scene: Scene) -> tuple[Mark, ...]:
        """Drawn over the canvas at once, and left out of exports."""
        return ()


def data_position(pointer: Pointer) -> tuple[float, float]:
    return pointer.x, pointer.y


class StrokeSampler:
    """Evenly spaced places along a stroke, since the system drops mouse moves in a fast drag."""

    def __init__(self, view: ChartView, start: Pointer, spacing: float) -> None:
        self._view, self._last, self._spacing = view, start.pixel, spacing

    def to(self, pointer: Pointer) -> Floats:
        """m×2 new places, in data values."""
        path = pointer.pixel - self._last
        length = float(np.hypot(path.x(), path.y()))
        pixels: list[QPointF] = [
            self._last + path * (step * self._spacing / length)
            for step in range(1, int(length / self._spacing) + 1)
        ]
        self._last = pixels[-1] if pixels else self._last
        return np.array([self._view.to_data(pixel) for pixel in pixels]).reshape(-1, 2)
