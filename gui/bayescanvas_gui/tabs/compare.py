"""The Compare tab: a click on a small canvas, or on a row of the ranking, adopts that method."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTableWidget, QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.studies.compare.computation import MethodResult, iter_comparison
from bayescanvas.studies.compare.edits import set_compared
from bayescanvas.studies.compare.figure import ComparisonReport, comparison_report
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.render.table_view import TableView
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.study_tab import StudyResult, StudyTab
from bayescanvas_gui.widgets.plain import icon_button, label, tip
from bayescanvas_gui.widgets.theme import screen_style
from bayescanvas_gui.widgets.tick_menu import CheckMenu

_LEAST_CHARTS_WIDTH = 200


class CompareTab(StudyTab):
    # The ranking repeats the ECM panel's headline, so it may not lag behind it even for a moment.
    dimming_delay = 0

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._sheet: ComparisonReport | None = None
        self._style = screen_style()
        self.view.restyled.connect(self._on_restyled)
        self.methods = QPushButton(tr("Methods to compare"))
        self.methods.setMenu(CheckMenu(self, "compare", METHODS, self._describe, self._toggle))
        self.export_table = icon_button("mdi6.table-arrow-right", tr("Export the table"))
        self.export_table.clicked.connect(self._on_export_table)
        self._hint = label(tr("Click a method to use it."), muted=True)
        self._hint.setIndent(6)
        for widget in (self.methods, self.export_table, self._hint):
            self.bar.addWidget(widget)
        self.ranking = TableView(self)
        cells = self.ranking.cells
        cells.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        cells.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        cells.cellClicked.connect(self._on_row)
        cells.cellActivated.connect(self._on_row)
        self.view.pressed.connect(self._on_chart)
        self._put_ranking_beside_charts()
        QWidget.setTabOrder(self.methods, self.export_table)
        QWidget.setTabOrder(self.export_table, self.export_button)
        document.range_changed.connect(self.refresh)
        self.show_study(None)

    @staticmethod
    def studies(scene: Scene) -> Iterator[StudyResult]:
        analysis = Analysis(scene)
        for found in iter_comparison(analysis):
            sheet = comparison_report(analysis, found)
            yield StudyResult(scene, sheet.figure, sheet)

    def show_study(self, study: StudyResult | None) -> None:
        sheet = self._sheet = study.data if study and isinstance(study.data, ComparisonReport) else None
        self.view.show_figure(sheet.thumbnails if sheet else None)
        for widget in (self.ranking, self.export_table, self._hint):
            widget.setVisible(sheet is not None)
        if sheet is None:
            return
        for index, entry in enumerate(sheet.comparison.entries):
            target = self.view.chart_view(index).mouse_target
            target.setCursor(Qt.CursorShape.PointingHandCursor)
            self.view.chart_view(index).setToolTip(_tip(entry))
        self._show_ranking(sheet)

    def _describe(self, name: str) -> tuple[str, bool]:
        return str(METHODS[name].title), name in self.document.scene.studies.compared

    def _toggle(self, name: str) -> None:
        self.document.edit(
            tr("Methods to compare"),
            lambda scene: set_compared(scene, name, name not in scene.studies.compared),
        )

    def _put_ranking_beside_charts(self) -> None:
        body, layout = QWidget(), self.layout()
        assert layout is not None
        layout.replaceWidget(self.view, body)
        body.setAutoFillBackground(True)
        body.setBackgroundRole(self.ranking.cells.viewport().backgroundRole())
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        self.view.setMinimumWidth(_LEAST_CHARTS_WIDTH)
        # The table takes all that it needs, up to its maximum width.
        row.addWidget(self.view, 1)
        row.addWidget(self.ranking, 100)

    def _show_ranking(self, sheet: ComparisonReport) -> None:
        cells = self.ranking.cells
        self.ranking.show_table(sheet.table, self._style)
        self.ranking.setMaximumWidth(round(self.ranking.natural_size()[0]))
        cells.setAccessibleName(tr("Methods ranked by left-out ECM"))
        for row, entry in enumerate(sheet.comparison.ranked):
            for column in range(cells.columnCount()):
                if item := cells.item(row, column):
                    item.setToolTip(_tip(entry))
        self._select_present(sheet)

    def _on_restyled(self, style: Style) -> None:
        self._style = style
        if self._sheet:
            self._show_ranking(self._sheet)

    def _select_present(self, sheet: ComparisonReport) -> None:
        self.ranking.cells.clearSelection()
        for row, entry in enumerate(sheet.comparison.ranked):
            if entry.method.name == self.document.scene.method.name:
                self.ranking.cells.selectRow(row)

    def _on_chart(self, cell: int, pointer: Pointer) -> None:
        if self._sheet and pointer.button == Qt.MouseButton.LeftButton:
            self._adopt(self._sheet.comparison.entries[cell])

    def _on_row(self, row: int) -> None:
        if self._sheet:
            for entry in self._sheet.comparison.ranked[row : row + 1]:
                self._adopt(entry)
            self._select_present(self._sheet)

    def _adopt(self, entry: MethodResult) -> None:
        self.document.edit(tr("Method"), lambda scene: edits.set_method(scene, name=entry.method.name))

    def _on_export_table(self) -> None:
        if self._sheet:
            self.export_wanted.emit(self._sheet.ranking)


def _tip(entry: MethodResult) -> str:
    return tip(str(entry.fit_error or entry.method.title))


def make_tab(document: Document, tasks: Tasks) -> QWidget:
    return CompareTab(document)
