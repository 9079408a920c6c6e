"""The Compare tab: a click on a thumbnail, or on a row of the ranking, chooses that method."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableWidget

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Figure
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.studies.compare.computation import MethodResult
from bayescanvas.studies.compare.figure import ComparisonReport
from bayescanvas.studies.registry import StudyResult
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.render.figure_view import TableView
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import set_visible, tip
from bayescanvas_gui.widgets.theme import screen_style

_MIN_CHARTS_WIDTH = 200


class CompareTab(StudyTab[ComparisonReport]):
    # The ranking repeats the ECM panel's headline, so it may not lag behind it even for a moment.
    dimming_delay = 0

    def setup_ui(self) -> None:
        self._style = screen_style()
        self.view.restyled.connect(self._on_restyled)
        self.export_table = self.add_button(
            tr("Export the table"), self._export_table, "mdi6.table-arrow-right"
        )
        self.ranking = TableView(self)
        cells = self.ranking.cells
        cells.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        cells.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        cells.cellClicked.connect(self._on_row)
        cells.cellActivated.connect(self._on_row)
        self.view.pressed.connect(self._on_chart)
        self.body_widget.setAutoFillBackground(True)
        self.body_widget.setBackgroundRole(cells.viewport().backgroundRole())
        self.view.setMinimumWidth(_MIN_CHARTS_WIDTH)
        # The table takes all that it needs, up to its maximum width.
        self.body.addWidget(self.ranking, 100)
        self.document.range_changed.connect(self.refresh)

    def screen_figure(self, result: StudyResult[ComparisonReport]) -> Figure:
        return result.data.thumbnails

    def show_result(self, result: StudyResult[ComparisonReport] | None) -> None:
        super().show_result(result)
        self.show_hint(tr("Click a method to use it."), Qt.CursorShape.PointingHandCursor)
        set_visible(result is not None, self.ranking, self.export_table)
        if result:
            for index, entry in enumerate(result.data.comparison.entries):
                self.view.chart_view(index).setToolTip(_tip(entry))
            self._show_ranking(result.data)

    def _show_ranking(self, report: ComparisonReport) -> None:
        cells = self.ranking.cells
        self.ranking.show_table(report.table, self._style)
        self.ranking.setMaximumWidth(round(self.ranking.natural_size()[0]))
        cells.setAccessibleName(tr("Methods ranked by left-out ECM"))
        for row, entry in enumerate(report.comparison.ranked):
            for column in range(cells.columnCount()):
                if item := cells.item(row, column):
                    item.setToolTip(_tip(entry))
        self._select_present(report)

    def _on_restyled(self, style: Style) -> None:
        self._style = style
        if self.result:
            self._show_ranking(self.result.data)

    def _select_present(self, report: ComparisonReport) -> None:
        self.ranking.cells.clearSelection()
        for row, entry in enumerate(report.comparison.ranked):
            if entry.method.name == self.document.scene.method.name:
                self.ranking.cells.selectRow(row)

    def _on_chart(self, cell: int, pointer: Pointer) -> None:
        if self.result and pointer.button == Qt.MouseButton.LeftButton:
            self._use_method(self.result.data.comparison.entries[cell])

    def _on_row(self, row: int) -> None:
        if self.result:
            for entry in self.result.data.comparison.ranked[row : row + 1]:
                self._use_method(entry)
            self._select_present(self.result.data)

    def _use_method(self, entry: MethodResult) -> None:
        self.document.edit(tr("Method"), edits.set_method, name=entry.method.name)

    def _export_table(self) -> None:
        if self.result:
            self.export_wanted.emit(self.result.data.ranking)


def _tip(entry: MethodResult) -> str:
    return tip(str(entry.fit_error or entry.method.title))
