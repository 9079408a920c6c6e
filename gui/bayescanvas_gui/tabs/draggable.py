"""The base of the tabs whose chart is itself a control."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.study_tab import StudyResult, StudyTab
from bayescanvas_gui.widgets.plain import label


class DraggableTab(StudyTab):
    """A press of the left button and the drag after it are one step to undo. `hint` says what they do."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._dragging = False
        self.hint = label(muted=True)
        self.hint.setIndent(6)
        self.hint.setMinimumWidth(1)
        self.bar.addWidget(self.hint)
        self.view.pressed.connect(self._on_pressed)
        self.view.dragged.connect(self._on_dragged)
        self.view.released.connect(self._end_drag)

    def follow(self, study: StudyResult, pointer: Pointer) -> None:
        """Edit the scene. `study` is the one in sight, which may be of an earlier scene."""
        raise NotImplementedError

    def show_study(self, study: StudyResult | None) -> None:
        super().show_study(study)
        if study is None:
            # The chart is gone, and no release will come from it.
            self._end_drag()

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_drag()
        super().hideEvent(event)

    def _on_pressed(self, _cell: int, pointer: Pointer) -> None:
        if pointer.button == Qt.MouseButton.LeftButton and self.study:
            self._dragging = True
            self.document.begin_gesture()
            self.follow(self.study, pointer)

    def _on_dragged(self, _cell: int, pointer: Pointer) -> None:
        if self._dragging and self.study:
            self.document.throttle.follow(partial(self.follow, self.study, pointer))

    def _end_drag(self) -> None:
        if self._dragging:
            self._dragging = False
            self.document.end_gesture()
