"""The Summary tab: one table at a time of the means, covariances and discriminant coefficients."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QPushButton

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.scene.model import Scene
from bayescanvas.studies.items.figure import features_in_use
from bayescanvas.studies.summary.figure import SummaryTable, Topic, summary_table, topics
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.all_features import AllFeaturesButton
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.study_tab import StudyResult, StudyTab
from bayescanvas_gui.widgets.plain import tip


class SummaryTab(StudyTab):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__(document)
        self._tasks = tasks
        self._topics: list[tuple[Topic, str]] = []
        self.picker = QComboBox(maxVisibleItems=20, minimumContentsLength=26)
        self.picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.picker.setAccessibleName(tr("Table"))
        self.picker.activated.connect(self.refresh)
        self.copy_button = QPushButton(tr("Copy"))
        self.copy_button.setToolTip(tip(tr("Copy the whole table at full precision, for a spreadsheet")))
        self.copy_button.setEnabled(False)
        self.copy_button.clicked.connect(self._copy)
        self.all_features = AllFeaturesButton(document, self)
        for widget in (self.picker, self.copy_button, self.all_features):
            self.bar.addWidget(widget)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        scene = self.document.scene
        if (offered := topics(scene)) != self._topics:
            self._topics, position = offered, self.picker.currentIndex()
            self.picker.clear()
            self.picker.addItems([title for _, title in offered])
            self.picker.setCurrentIndex(position if 0 <= position < len(offered) else 0)
        topic = offered[self.picker.currentIndex()][0]
        self.restart_button.hide()
        self.runner.submit(lambda: _studies(scene, topic))

    def show_study(self, study: StudyResult | None) -> None:
        self.copy_button.setEnabled(study is not None)
        # The picker stands for the title.
        self.view.show_figure(replace(study.figure, title="") if study else None)

    def _copy(self) -> None:
        if self.study and isinstance(self.study.data, SummaryTable):
            self._tasks.run(tr("Copying…"), self.study.data.text, QGuiApplication.clipboard().setText)


def _studies(scene: Scene, topic: Topic) -> Iterable[StudyResult]:
    sheet = summary_table(Analysis(scene), topic)
    yield StudyResult(
        scene, replace(sheet, remark=f"{features_in_use(scene)} {sheet.remark}").figure(), sheet
    )


def make_tab(document: Document, tasks: Tasks) -> SummaryTab:
    return SummaryTab(document, tasks)
