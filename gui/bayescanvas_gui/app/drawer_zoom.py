"""Keeps the data large while the drawer takes part of the canvas's height."""

from PySide6.QtCore import QObject

from bayescanvas.core.arrays import Range
from bayescanvas.scene.model import Scene
from bayescanvas.views.viewport import cropped_ranges
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.state.document import Document


class DrawerZoom(QObject):
    """With one scale on both axes, a lower canvas shrinks the data sideways too, so blank margins must go."""

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self._before: Scene | None = None
        self._cropped: tuple[Range, Range] | None = None
        self._runner = JobRunner(self)
        self._runner.result.connect(self._on_ranges)

    def zoom_in(self) -> None:
        scene = self._before = self._document.scene
        self._runner.submit(lambda: [cropped_ranges(scene)])

    def zoom_back(self) -> None:
        """Unless the user has moved the view meanwhile."""
        self._runner.cancel()
        view = self._document.scene.view
        if self._before and (view.x, view.y) == self._cropped:
            self._document.set_range(self._before.view.x, self._before.view.y)
        self._before = self._cropped = None

    def _on_ranges(self, ranges: tuple[Range, Range] | None) -> None:
        if ranges and self._document.scene is self._before:
            self._cropped = ranges
            self._document.set_range(*ranges)
