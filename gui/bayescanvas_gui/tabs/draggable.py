"""The base of the tabs whose chart is itself a control."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from bayescanvas.studies.registry import Study, StudyResult
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.study_tab import StudyTab, T


class DraggableTab(StudyTab[T]):
    """A press of the left button and the drag after it are one step to undo."""

    def __init__(self, study: Study, document: Document, tasks: Tasks) -> None:
        super().__init__(study, document, tasks)
        self._dragging = False
        self.view.pressed.connect(self._on_pressed)
        self.view.dragged.connect(self._on_dragged)
        self.view.released.connect(self._end_drag)

    def follow(self, result: StudyResult[T], pointer: Pointer) -> None:
        """Edit the scene. `result` is the one on screen, which may be of an earlier scene."""
        raise NotImplementedError

    def show_result(self, result: StudyResult[T] | None) -> None:
        super().show_result(result)
        if result is None:
            # The chart is gone, and no release will come from it.
            self._end_drag()

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_drag()
        super().hideEvent(event)

    def _on_pressed(self, _cell: int, pointer: Pointer) -> None:
        if pointer.button == Qt.MouseButton.LeftButton and self.result:
            self._dragging = True
            self.document.begin_gesture()
            self.follow(self.result, pointer)

    def _on_dragged(self, _cell: int, pointer: Pointer) -> None:
        if self._dragging and self.result:
            self.document.throttle.follow(partial(self.follow, self.result, pointer))

    def _end_drag(self) -> None:
        if self._dragging:
            self._dragging = False
            self.document.end_gesture()
