"""What the mouse tools share."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from bayescanvas.plot.description import Mark
from bayescanvas.scene.model import Scene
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
