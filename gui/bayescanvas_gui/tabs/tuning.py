"""The Tuning tab: a click or a drag on the curve sets the method's main setting."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.tuning.computation import TuningCurve
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.tabs.study_tab import DraggableTab


class TuningTab(DraggableTab[TuningCurve]):
    def setup_ui(self) -> None:
        super().setup_ui()
        # The scene for which Best was asked and not yet answered.
        self._wants_best: Scene | None = None
        hint = tr("Choose the value with the least left-out ECM under your costs.")
        self.best = self.add_button(tr("Best"), self.choose_best, hint=hint)

    def choose_best(self) -> None:
        """As soon as the left-out curve of the present scene is complete. An edit before that cancels it."""
        self.refresh()
        self._wants_best = self.document.scene

    def refresh(self) -> None:
        self._wants_best = None
        super().refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._wants_best = None
        super().hideEvent(event)

    def show_result(self, result: StudyResult[TuningCurve] | None) -> None:
        super().show_result(result)
        self.best.setEnabled(result is not None)
        self.show_hint(tr("Click or drag on the curve to set the value."), Qt.CursorShape.SizeHorCursor)
        if result is None:
            self._wants_best = None
        elif result.scene is self._wants_best and result.data.best is not None:
            self._wants_best = None
            self._set(result.data, result.data.best)

    def edit_at(self, result: StudyResult[TuningCurve], pointer: Pointer) -> None:
        if result.scene.method.name == self.document.scene.method.name:
            self._set(result.data, result.data.nearest(pointer.x))

    def _set(self, curve: TuningCurve, value: float) -> None:
        setting = {curve.parameter.name: value}
        self.document.edit(str(curve.parameter.label), edits.set_method, **setting)
