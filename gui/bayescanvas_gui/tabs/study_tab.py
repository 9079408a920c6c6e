"""The base of the tabs under the canvas that show a figure worked out from the scene."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from importlib import import_module

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Figure
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import Study
from bayescanvas.views.labels import subset_sentence
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.render.figure_view import FigureView
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.dimmer import USUAL_DELAY, Dimmer, DimOverlay
from bayescanvas_gui.widgets.plain import column, icon_button, label, text_button
from bayescanvas_gui.widgets.progress_strip import ProgressStrip


@dataclass(frozen=True, eq=False)
class StudyResult:
    """A figure of `scene`. `data` is whatever the tab needs to answer clicks on it."""

    scene: Scene
    figure: Figure
    data: object = None


class StudyTab(QWidget):
    """Computes only while visible, on its own JobRunner, so it never delays the canvas.

    A subclass gives `studies`, and may put controls in `bar`. A Problem is shown in place of the figure.
    """

    export_wanted = Signal(object)
    dimming_delay = USUAL_DELAY

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.study: StudyResult | None = None
        self.view = FigureView()
        self.message = label(muted=True, wrap=True)
        self.message.setContentsMargins(12, 8, 12, 8)
        self.message.hide()
        self.runner = JobRunner(self, grace_period=0.3, pause=0.05)
        self.runner.result.connect(self._on_study)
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
        self.bar = QHBoxLayout()
        self._arrange()
        self.overlay = DimOverlay(self)
        self._dimmer = Dimmer(self.runner, self.dimming_delay)
        self._dimmer.changed.connect(self._dim)
        document.replaced.connect(self._clear)
        document.changed.connect(self.refresh)
        document.changed.connect(self._dimmer.on_edit)

    @staticmethod
    def studies(scene: Scene) -> Iterable[StudyResult]:
        """Runs on a worker. It may yield a partial or draft study before the finished one."""
        raise NotImplementedError

    def show_study(self, study: StudyResult | None) -> None:
        self.view.show_figure(study.figure if study else None)

    def refresh(self) -> None:
        if self.isVisible():
            scene, studies = self.document.scene, type(self).studies
            self.restart_button.hide()
            self.runner.submit(lambda: studies(scene))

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
        top = QHBoxLayout()
        top.setContentsMargins(8, 3, 4, 0)
        top.addLayout(self.bar)
        top.addWidget(self.progress, 1)
        top.addWidget(self.restart_button)
        top.addWidget(self.export_button)
        layout = column(self, 2)
        layout.addLayout(top)
        layout.addWidget(self.message)
        layout.addWidget(self.view, 1)

    def _on_study(self, study: StudyResult | None) -> None:
        self.study = study
        self.message.hide()
        self.export_button.setEnabled(study is not None)
        self._dimmer.on_result(study is None or study.scene is self.document.scene)
        self.show_study(study)

    def _clear(self) -> None:
        self.runner.cancel()
        self._on_study(None)

    def _say(self, text: str) -> None:
        self._on_study(None)
        self.message.setText(text)
        self.message.show()

    def _on_failed(self, problem: Problem) -> None:
        self._say(str(problem.note.message))

    def _on_cancelled(self) -> None:
        self._say(tr("Cancelled."))
        self.restart_button.show()

    def _export(self) -> None:
        if self.study:
            figure, subset = self.study.figure, subset_sentence(self.study.scene)
            self.export_wanted.emit(replace(figure, caption=f"{subset} {figure.caption}".strip()))


def create_tab(study: Study, document: Document, tasks: Tasks) -> QWidget:
    tab: QWidget = import_module(f"bayescanvas_gui.tabs.{study.name}").make_tab(document, tasks)
    return tab
