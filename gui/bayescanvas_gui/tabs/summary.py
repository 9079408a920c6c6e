"""The Summary tab: one table at a time of the means, covariances and discriminant coefficients."""

from dataclasses import replace

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Figure
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.summary.figure import SummaryTable, Topic, topics
from bayescanvas_gui.panels.view_bar import AllFeaturesButton
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import combo_box


class SummaryTab(StudyTab[SummaryTable]):
    def setup_ui(self) -> None:
        self._topics: list[tuple[Topic, str]] = []
        self.picker = combo_box(tr("Table"), letters=26)
        self.picker.activated.connect(self.refresh)
        self.bar.addWidget(self.picker)
        hint = tr("Copy the whole table at full precision, for a spreadsheet")
        self.copy_button = self.add_button(tr("Copy"), self._copy, hint=hint)
        self.bar.addWidget(AllFeaturesButton(self.document, self))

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
        """The picker already shows the title."""
        return replace(result.figure, title="")

    def show_result(self, result: StudyResult[SummaryTable] | None) -> None:
        super().show_result(result)
        self.copy_button.setEnabled(result is not None)

    def _copy(self) -> None:
        if self.result:
            self.tasks.copy_text(self.result.data.text)
