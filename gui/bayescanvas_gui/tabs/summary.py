"""The Summary tab: one table at a time of the means, covariances and discriminant coefficients."""

from dataclasses import replace

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QPushButton

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Figure
from bayescanvas.studies.registry import Study, StudyResult
from bayescanvas.studies.summary.figure import SummaryTable, Topic, topics
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.all_features import AllFeaturesButton
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import tip


class SummaryTab(StudyTab[SummaryTable]):
    def __init__(self, study: Study, document: Document, tasks: Tasks) -> None:
        super().__init__(study, document, tasks)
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
        self.add_controls(self.picker, self.copy_button, self.all_features)

    def refresh(self) -> None:
        if (offered := topics(self.document.scene)) != self._topics:
            self._topics, position = offered, self.picker.currentIndex()
            self.picker.clear()
            self.picker.addItems([title for _, title in offered])
            self.picker.setCurrentIndex(position if 0 <= position < len(offered) else 0)
        super().refresh()

    def options(self) -> tuple[Topic]:
        return (self._topics[self.picker.currentIndex()][0],)

    def screen_figure(self, result: StudyResult[SummaryTable]) -> Figure:
        """The picker stands for the title."""
        return replace(result.figure, title="")

    def show_result(self, result: StudyResult[SummaryTable] | None) -> None:
        super().show_result(result)
        self.copy_button.setEnabled(result is not None)

    def _copy(self) -> None:
        if self.result:
            self.tasks.run(tr("Copying…"), self.result.data.text, QGuiApplication.clipboard().setText)
