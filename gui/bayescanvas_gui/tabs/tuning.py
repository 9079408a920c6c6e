"""The Tuning tab: a click or a drag on the curve sets the method's main setting."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.studies.tuning.computation import TuningCurve, iter_tuning_curve
from bayescanvas.studies.tuning.figure import curve_figure
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.draggable import DraggableTab
from bayescanvas_gui.tabs.study_tab import StudyResult
from bayescanvas_gui.widgets.plain import text_button, tip


class TuningTab(DraggableTab):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        # The scene for which Best was asked and not yet answered.
        self._wants_best: Scene | None = None
        self.best = text_button(tr("Best"))
        self.best.setToolTip(tip(tr("Choose the value with the least left-out ECM under your costs.")))
        self.best.clicked.connect(self.choose_best)
        self.bar.insertWidget(0, self.best)
        QWidget.setTabOrder(self.best, self.export_button)
        self.show_study(None)

    @staticmethod
    def studies(scene: Scene) -> Iterator[StudyResult]:
        for curve in iter_tuning_curve(Analysis(scene)):
            yield StudyResult(scene, curve_figure(scene, curve), curve)

    def choose_best(self) -> None:
        """As soon as the left-out curve of the present scene is whole. Any edit before that calls it off."""
        self.refresh()
        self._wants_best = self.document.scene

    def refresh(self) -> None:
        self._wants_best = None
        super().refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._wants_best = None
        super().hideEvent(event)

    def show_study(self, study: StudyResult | None) -> None:
        super().show_study(study)
        self.best.setEnabled(study is not None)
        self.hint.setText(tr("Click or drag on the curve to set the value.") if study else "")
        if study is None:
            self._wants_best = None
        elif isinstance(curve := study.data, TuningCurve):
            self.view.chart_view(0).mouse_target.setCursor(Qt.CursorShape.SizeHorCursor)
            if study.scene is self._wants_best and curve.best is not None:
                self._wants_best = None
                self._set(curve, curve.best)

    def follow(self, study: StudyResult, pointer: Pointer) -> None:
        curve = study.data
        if isinstance(curve, TuningCurve) and study.scene.method.name == self.document.scene.method.name:
            self._set(curve, curve.nearest(pointer.x))

    def _set(self, curve: TuningCurve, value: float) -> None:
        setting = {curve.parameter.name: value}
        self.document.edit(str(curve.parameter.label), lambda scene: edits.set_method(scene, **setting))


def make_tab(document: Document, tasks: Tasks) -> QWidget:
    return TuningTab(document)
