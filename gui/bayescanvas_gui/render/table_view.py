"""A figure's table on screen: read-only, and its cells can be selected and copied."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLabel,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from bayescanvas.plot.description import INK, MUTED, PAPER, TextTable
from bayescanvas.plot.layout.text import BODY, one_line
from bayescanvas.plot.style import Style
from bayescanvas_gui.render.painting import font_of
from bayescanvas_gui.widgets.copying import CopyableTableWidget


def plain_label(parent: QWidget) -> QLabel:
    label = QLabel(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    # A long word must not widen the window.
    label.setMinimumWidth(1)
    return label


class TableView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._table: TextTable | None = None
        self._style: Style | None = None
        self._title = plain_label(self)
        self.cells = CopyableTableWidget(self)
        self.cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.cells.setFrameShape(QFrame.Shape.NoFrame)
        self.cells.setShowGrid(False)
        self.cells.setWordWrap(False)
        self.cells.setTabKeyNavigation(False)
        self.cells.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.cells.verticalHeader().hide()
        self.cells.verticalHeader().setMinimumSectionSize(1)
        self.cells.horizontalHeader().setHighlightSections(False)
        self.cells.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self._title)
        layout.addWidget(self.cells)

    def show_table(self, table: TextTable, style: Style) -> None:
        if (table, style) == (self._table, self._style):
            return
        if style != self._style:
            self._restyle(style)
        self._table, self._style = table, style
        self._title.setText(table.title)
        self._title.setVisible(bool(table.title))
        self.cells.setAccessibleName(table.title)
        self.cells.clearContents()
        self.cells.setRowCount(len(table.rows))
        self.cells.setColumnCount(max(map(len, (table.header, *table.rows))))
        self.cells.horizontalHeader().setVisible(bool(table.header))
        for column in range(self.cells.columnCount()):
            heading = table.header[column] if column < len(table.header) else ""
            self.cells.setHorizontalHeaderItem(column, _item(heading, column))
        for number, row in enumerate(table.rows):
            for column, text in enumerate(row):
                self.cells.setItem(number, column, _item(text, column))
        self.cells.resizeColumnsToContents()

    def natural_size(self) -> tuple[float, float]:
        across, down = self.cells.horizontalHeader(), self.cells.verticalHeader()
        width = across.length() + self.cells.verticalScrollBar().sizeHint().width() + 2
        title = 0 if self._title.isHidden() else self._title.heightForWidth(width)
        return width, title + across.sizeHint().height() + down.length() + 6

    def _restyle(self, style: Style) -> None:
        size = style.type_size(BODY)
        ink, muted, paper = map(style.colour, (INK, MUTED, PAPER))
        self.setStyleSheet(
            f"QLabel {{ color: {ink}; }} QTableView {{ color: {ink}; background: {paper}; }}"
            f"QHeaderView {{ background: {paper}; }} QTableView::item {{ padding: 0 5px; }}"
            "QTableView::item:selected { color: palette(highlighted-text); background: palette(highlight); }"
            f"QHeaderView::section {{ color: {ink}; background: {paper}; padding: 2px 8px;"
            f" font-weight: 600; border: none; border-bottom: 1px solid {muted}; }}"
        )
        self._title.setFont(font_of(size, bold=True))
        self.cells.setFont(font_of(size))
        self.cells.horizontalHeader().setFont(font_of(size, bold=True))
        self.cells.verticalHeader().setDefaultSectionSize(round(1.7 * size))


def _item(text: str, column: int) -> QTableWidgetItem:
    item = QTableWidgetItem(one_line(text))
    side = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
    item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
    return item
