"""What the tables share, and the table of rows that stays quick with a million of them."""

import numpy as np
from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionHeader,
    QStyleOptionViewItem,
    QTableView,
    QTableWidget,
    QWidget,
)

from bayescanvas.core.arrays import Ints
from bayescanvas.io.csv_out import for_spreadsheet, tsv_text
from bayescanvas_gui.widgets.plain import ComboBox, elided

Index = QModelIndex | QPersistentModelIndex
DataRole = Qt.ItemDataRole
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROOT = QModelIndex()
# Any letter but the e of an exponent.
Key = QKeySequence.StandardKey
Trigger = QTableView.EditTrigger
# In per cent.
_LEAST_STRETCH = 70
_LONGEST_CELL = 300
Select = QItemSelectionModel.SelectionFlag

# The texts that a cell may hold, where it is chosen from a list.
CHOICES_ROLE = Qt.ItemDataRole.UserRole
# Qt's own selection slows down with each separate run of rows.
_MOST_RUNS = 200


class TableModel(QAbstractTableModel):
    shape = (0, 0)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self.shape[0]

    def columnCount(self, parent: Index = _ROOT) -> int:
        return self.shape[1]

    def announce_change(self) -> None:
        if self.shape[0]:
            self.dataChanged.emit(self.index(0, 0), self.index(self.shape[0] - 1, self.shape[1] - 1))


def shortcut_key(event: QEvent) -> QKeyEvent | None:
    """The key, if Qt is asking whether the widget wants it in place of a shortcut of the window."""
    return event if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride else None


class WholeNumberDelegate(QStyledItemDelegate):
    """Qt would cut a number short in a narrow cell. This sets it narrower, or else leaves all of it out."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        own = QStyleOptionViewItem(option)
        self.initStyleOption(own, index)
        style = own.widget.style()
        margin = style.pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin) + 1
        has_tick = bool(own.features & QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator)
        room = (
            own.rect.width()
            - 2 * margin
            - (not own.icon.isNull()) * (own.decorationSize.width() + 2 * margin)
            - (has_tick and style.pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth) + 2 * margin)
        )
        lines = own.text[:_LONGEST_CELL].split("\u2028")
        needed = max(map(own.fontMetrics.horizontalAdvance, lines))
        if needed > max(room, 0):
            font = QFont(own.font)
            if not own.text[0].isalpha():
                font.setStretch(max(_LEAST_STRETCH, int(95 * room / needed)))
            own.font = font
            own.text = "\u2028".join(elided(line, QFontMetrics(font), room) for line in lines)
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, own, painter, own.widget)


class WholeNumberHeader(QHeaderView):
    """Qt would clip or elide a long heading inside a number."""

    def __init__(self, orientation: Qt.Orientation, table: QTableView) -> None:
        super().__init__(orientation, table)
        # As a table's own headers are.
        self.setSectionsClickable(True)
        self.setHighlightSections(True)

    def initStyleOptionForIndex(self, option: QStyleOptionHeader, logicalIndex: int) -> None:
        super().initStyleOptionForIndex(option, logicalIndex)
        if not option.text:
            return
        style, font = self.style(), self.font()
        font.setBold(font.bold() or bool(option.state & QStyle.StateFlag.State_On))
        # Qt sets the section's rectangle only afterwards.
        across = self.orientation() == Qt.Orientation.Horizontal
        option.rect = QRect(0, 0, self.sectionSize(logicalIndex) if across else self.width(), self.height())
        room = style.subElementRect(QStyle.SubElement.SE_HeaderLabel, option, self).width()
        if not option.icon.isNull():
            room -= style.pixelMetric(QStyle.PixelMetric.PM_SmallIconSize)
            room -= style.pixelMetric(QStyle.PixelMetric.PM_HeaderMargin)
        option.text = "\n".join(elided(line, QFontMetrics(font), room) for line in option.text.split("\n"))


class CopyableTableView(QTableView):
    """Qt's own copy takes one cell as it is shown, which a spreadsheet may misread or run as a formula."""

    def __init__(self, name: str = "") -> None:
        super().__init__(wordWrap=False, cornerButtonEnabled=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setItemDelegate(WholeNumberDelegate(self))
        self.setHorizontalHeader(WholeNumberHeader(Qt.Orientation.Horizontal, self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _copied(self, event):
            super().keyPressEvent(event)


class CopyableTableWidget(QTableWidget):
    def event(self, event: QEvent) -> bool:
        # Otherwise the window's Ctrl+A would select the points instead of the cells.
        if (key := shortcut_key(event)) and key.matches(QKeySequence.StandardKey.SelectAll):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _copied(self, event):
            super().keyPressEvent(event)


def _copied(table: QTableView, event: QKeyEvent) -> bool:
    if not event.matches(QKeySequence.StandardKey.Copy):
        return False
    indices = table.selectedIndexes() or [table.currentIndex()]
    texts = {(index.row(), index.column()): index.data() or "" for index in indices if index.isValid()}
    if texts:
        rows, columns = (sorted(set(side)) for side in zip(*texts, strict=True))
        first, *rest = ([for_spreadsheet(texts.get((row, column), "")) for column in columns] for row in rows)
        copy = tsv_text(first, rest).removesuffix("\n") if any(texts.values()) else ""
        QGuiApplication.clipboard().setText(copy)
    return True


class RowTable(CopyableTableView):
    """`rows` are the selected ones, ascending. With the focus, its keys beat the shortcuts of the window."""

    rows_picked = Signal()
    copy_wanted = Signal()
    delete_wanted = Signal()
    table_pasted = Signal(str)

    def __init__(self, model: QAbstractTableModel, name: str, takes_tables: bool = False) -> None:
        """Unless it `takes_tables`, pasting several cells is left to the window."""
        super().__init__(name)
        self._takes_tables = takes_tables
        self.rows: Ints = np.empty(0, int)
        self._following = False
        self.setModel(model)
        self.setItemDelegate(_CellDelegate(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(Trigger.DoubleClicked | Trigger.EditKeyPressed | Trigger.AnyKeyPressed)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        across, down = self.horizontalHeader(), self.verticalHeader()
        # A header that shared the selection would ask about every selected row each time it is painted.
        across.setSelectionModel(QItemSelectionModel(model, self))
        down.setSelectionModel(QItemSelectionModel(model, self))
        across.setSectionsClickable(False)
        across.setResizeContentsPrecision(0)
        down.setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.selectionModel().selectionChanged.connect(self._on_selected)
        model.modelReset.connect(self._on_reset)
        model.headerDataChanged.connect(self._fit_columns)
        self._fit_columns()

    def show_selection(self, rows: Ints) -> None:
        if np.array_equal(rows, self.rows):
            return
        self.rows, model, selection = np.sort(rows), self.model(), QItemSelection()
        breaks = np.flatnonzero(np.diff(self.rows) > 1) + 1
        for run in np.split(self.rows, breaks) if len(rows) and len(breaks) < _MOST_RUNS else ():
            selection.select(model.index(int(run[0]), 0), model.index(int(run[-1]), model.columnCount() - 1))
        self._following = True
        self.selectionModel().select(selection, Select.ClearAndSelect)
        self._following = False
        if len(rows):
            self.scrollTo(model.index(int(self.rows[0]), max(self.columnAt(0), 0)))
        self.viewport().update()

    def type_in(self, row: int, column: int) -> None:
        index = self.model().index(row, column)
        self.setFocus()
        self.selectionModel().setCurrentIndex(index, Select.ClearAndSelect | Select.Rows)
        self.scrollTo(index)
        self.edit(index)

    def has_selected(self, row: int) -> bool:
        place = int(np.searchsorted(self.rows, row))
        return place < len(self.rows) and bool(self.rows[place] == row)

    def event(self, event: QEvent) -> bool:
        if (key := shortcut_key(event)) and self._wants(key):
            event.accept()
            return True
        return super().event(event)

    def _wants(self, key: QKeyEvent) -> bool:
        if key.matches(Key.Paste):
            return self._takes_tables or self._fits_a_cell(QGuiApplication.clipboard().text())
        commanded = key.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        typed = bool(key.text()) and key.text().isprintable() and not commanded
        return typed or any(map(key.matches, (Key.Copy, Key.Delete, Key.SelectAll)))

    def _fits_a_cell(self, text: str) -> bool:
        editable = self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable
        return bool(editable and text.strip()) and text.strip().isprintable()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(Key.Copy):
            self.copy_wanted.emit()
        elif event.matches(Key.Delete):
            self.delete_wanted.emit()
        elif event.matches(Key.Paste):
            text = QGuiApplication.clipboard().text()
            if self._fits_a_cell(text):
                self.model().setData(self.currentIndex(), text.strip())
            elif text.strip():
                self.table_pasted.emit(text)
        else:
            super().keyPressEvent(event)

    def _on_selected(self) -> None:
        if not self._following:
            spans = self.selectionModel().selection()
            chosen = np.zeros(self.model().rowCount(), bool)
            for position in range(spans.count()):
                chosen[spans.at(position).top() : spans.at(position).bottom() + 1] = True
            self.rows = np.flatnonzero(chosen)
            self.viewport().update()
            self.rows_picked.emit()

    def _on_reset(self) -> None:
        self.rows = np.empty(0, int)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """By the headings and the first row: measuring every cell in sight would slow painting down."""
        metrics, model = self.fontMetrics(), self.model()
        least = metrics.horizontalAdvance("−0.000000") + 12
        for column in range(model.columnCount()):
            heading = str(model.headerData(column, Qt.Orientation.Horizontal))
            choices = model.index(0, column).data(CHOICES_ROLE)
            texts = [heading, model.index(0, column).data() or "", *(choices or ())]
            width = max(metrics.horizontalAdvance(text[:40]) for text in texts) + (40 if choices else 18)
            self.setColumnWidth(column, min(max(width, least), 3 * least))


class _CellDelegate(WholeNumberDelegate):
    def __init__(self, table: RowTable) -> None:
        super().__init__(table)
        self._table = table

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if self._table.has_selected(index.row()):
            option.state |= QStyle.StateFlag.State_Selected

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        choices = index.data(CHOICES_ROLE)
        editor = ComboBox(parent, maxVisibleItems=20) if choices else QLineEdit(parent, frame=False)
        editor.setAccessibleName(str(index.model().headerData(index.column(), Qt.Orientation.Horizontal)))
        if isinstance(editor, QComboBox):
            editor.addItems(choices)
            # Once the list has closed, so that the edit does not pull it from under the mouse.
            editor.activated.connect(
                lambda: QTimer.singleShot(0, editor, lambda: self.commitData.emit(editor))
            )
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        text = index.data(Qt.ItemDataRole.EditRole) or ""
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(editor.findText(text))
        elif isinstance(editor, QLineEdit) and not editor.isModified():
            editor.setText(text)
            editor.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox) and editor.currentIndex() >= 0:
            model.setData(index, editor.currentText())
        elif isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            model.setData(index, editor.text())
