"""The base of the tabs under the canvas that show a figure worked out from the scene."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from pkgutil import resolve_name
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Chart, Figure
from bayescanvas.studies.registry import Study, StudyResult
from bayescanvas.views.labels import subset_sentence
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.render.figure_view import FigureView
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.dimmer import USUAL_DELAY, Dimmer, DimOverlay
from bayescanvas_gui.widgets.plain import column, icon_button, label, text_button
from bayescanvas_gui.widgets.progress_strip import ProgressStrip

T = TypeVar("T")


class StudyTab(QWidget, Generic[T]):
    """Computes only while visible, on its own JobRunner, so it never delays the canvas.

    T is the type of the study's data. A Problem is shown in place of the figure.
    """

    export_wanted = Signal(object)
    dimming_delay = USUAL_DELAY

    def __init__(self, study: Study, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self.study, self.document, self.tasks = study, document, tasks
        self.result: StudyResult[T] | None = None
        self.view = FigureView()
        self.message = label(muted=True, wrap=True)
        self.message.setContentsMargins(12, 8, 12, 8)
        self.message.hide()
        self.runner = JobRunner(self, grace_period=0.3, pause=0.05)
        self.runner.result.connect(self._on_result)
        self.runner.failed.connect(self._on_failed)
        self.progress = ProgressStrip(self)
        self.progress.follow(self.runner)
        self.progress.cancelled.connect(self._on_cancelled)
        self.restart_button = text_button(tr("Start again"))
        self.restart_button.hide()
        self.restart_button.clicked.connect(self.refresh)
        self.export_button = icon_button("mdi6.export-variant", tr("Export this figure"))
        self.export_button.setEnabled(False)
        self.export_button.clicked.connect(self._export)
        self.hint = label(muted=True)
        self.hint.setIndent(6)
        self.hint.setMinimumWidth(1)
        self.bar = QHBoxLayout()
        # The figure, and whatever a subclass puts beside it.
        self.body_widget = QWidget()
        self.body = QHBoxLayout(self.body_widget)
        self.column = column(self, 2)
        self._arrange()
        self.overlay = DimOverlay(self)
        self._dimmer = Dimmer(self.runner, self.dimming_delay)
        self._dimmer.changed.connect(self._dim)
        document.replaced.connect(self._clear)
        document.changed.connect(self.refresh)
        document.changed.connect(self._dimmer.on_edit)

    def add_controls(self, *controls: QWidget) -> None:
        """Puts them in the bar, before the hint, and in that order for the Tab key."""
        for place, control in enumerate(controls):
            self.bar.insertWidget(place, control)
        focusable = (each for each in controls if each.focusPolicy() != Qt.FocusPolicy.NoFocus)
        for first, second in pairwise((*focusable, self.export_button)):
            QWidget.setTabOrder(first, second)

    def options(self) -> tuple[object, ...]:
        """The choices that the scene does not hold. The study's function gets them after the scene."""
        return ()

    def screen_figure(self, result: StudyResult[T]) -> Figure:
        """Override it where the screen shows something other than the exported figure."""
        return result.figure

    def show_result(self, result: StudyResult[T] | None) -> None:
        self.view.show_figure(self.screen_figure(result) if result else None)

    def show_hint(self, text: str, cursor: Qt.CursorShape = Qt.CursorShape.ArrowCursor) -> None:
        """Says what the mouse does on the charts, and gives them the cursor for that."""
        self.hint.setText(text if self.result else "")
        for index, cell in enumerate(self.result.figure.cells if self.result else ()):
            if isinstance(cell, Chart):
                self.view.chart_view(index).mouse_target.setCursor(cursor)

    def refresh(self) -> None:
        if self.isVisible():
            self.restart_button.hide()
            self.runner.submit(partial(self.study.iter_results, self.document.scene, *self.options()))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.runner.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dim(self._dimmer.dimmed)

    def _dim(self, dimmed: bool) -> None:
        self.overlay.setGeometry(self.rect().adjusted(0, self.export_button.geometry().bottom() + 1, 0, 0))
        self.overlay.raise_()
        self.overlay.setVisible(dimmed)

    def _arrange(self) -> None:
        # The strip keeps its space, so that the figure does not jump when work starts.
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(True)
        self.progress.setSizePolicy(policy)
        self.bar.setSpacing(6)
        self.bar.addWidget(self.hint)
        top = QHBoxLayout()
        top.setContentsMargins(8, 3, 4, 0)
        top.addLayout(self.bar)
        top.addWidget(self.progress, 1)
        top.addWidget(self.restart_button)
        top.addWidget(self.export_button)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(0)
        self.body.addWidget(self.view, 1)
        self.column.addLayout(top)
        self.column.addWidget(self.message)
        self.column.addWidget(self.body_widget, 1)

    def _on_result(self, result: StudyResult[T] | None) -> None:
        self.result = result
        self.message.hide()
        self.export_button.setEnabled(result is not None)
        self._dimmer.on_result(result is None or result.scene is self.document.scene)
        self.show_result(result)

    def _clear(self) -> None:
        self.runner.cancel()
        self._on_result(None)

    def _show_message(self, text: str) -> None:
        self._on_result(None)
        self.message.setText(text)
        self.message.show()

    def _on_failed(self, problem: Problem) -> None:
        self._show_message(str(problem.note.message))

    def _on_cancelled(self) -> None:
        self._show_message(tr("Cancelled."))
        self.restart_button.show()

    def _export(self) -> None:
        if self.result:
            figure, subset = self.result.figure, subset_sentence(self.result.scene)
            self.export_wanted.emit(replace(figure, caption=f"{subset} {figure.caption}".strip()))


def create_tab(study: Study, document: Document, tasks: Tasks) -> QWidget:
    tab: QWidget = resolve_name(f"{__package__}.{study.tab}")(study, document, tasks)
    return tab
