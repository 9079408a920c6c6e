"""A table with the true classes down and the assigned classes across."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QGuiApplication, QIcon, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QStyledItemDelegate, QStyleOptionHeader

from bayescanvas_gui.widgets.plain import tip
from bayescanvas_gui.widgets.tables import CopyableTableView, Index, TableModel, WholeNumberHeader

_MOST_ROWS_SHOWN = 12
_MARKER_PIXELS = 24
_CELL_PADDING = 3
_LEAST_TYPE_PIXELS = 9


@dataclass(frozen=True)
class MatrixCell:
    text: str
    explanation: str = ""
    tint: QColor | None = None
    muted: bool = False


class _MatrixModel(TableModel):
    def __init__(self, table: "ClassMatrix", editable: bool) -> None:
        super().__init__(table)
        self._edited, self._editable = table.edited, editable
        # Where they do not, the markers stand for them.
        self.names_fit_across = self.names_fit_down = True
        self.cell_font = QFont()
        self.headings: list[tuple[str, QIcon]] = []
        self.cell: Callable[[int, int], MatrixCell] = lambda _row, _column: MatrixCell("")
        # Qt asks for each cell once for each of many roles.
        self.known: dict[tuple[int, int], MatrixCell] = {}

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        name, marker = self.headings[section]
        across = orientation == Qt.Orientation.Horizontal
        if role == Qt.ItemDataRole.DisplayRole:
            return name if (self.names_fit_across if across else self.names_fit_down) else None
        if role == Qt.ItemDataRole.DecorationRole:
            return None if self.names_fit_across and across else marker
        return tip(name) if role == Qt.ItemDataRole.ToolTipRole else None

    def cell_at(self, place: tuple[int, int]) -> MatrixCell:
        return self.known.get(place) or self.known.setdefault(place, self.cell(*place))

    def data(self, index: Index, role: int = 0) -> Any:
        cell = self.cell_at((index.row(), index.column()))
        match role:
            case Qt.ItemDataRole.DisplayRole | Qt.ItemDataRole.EditRole:
                return cell.text
            case Qt.ItemDataRole.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
            case Qt.ItemDataRole.FontRole:
                return self.cell_font
            case Qt.ItemDataRole.BackgroundRole:
                return cell.tint
            case Qt.ItemDataRole.ForegroundRole:
                # Not paler when disabled: a question locks the costs, and the student must read them.
                palette = QGuiApplication.palette()
                return palette.placeholderText() if cell.muted else palette.text()
            case Qt.ItemDataRole.ToolTipRole if cell.explanation:
                return tip(cell.explanation)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if self._editable and index.row() != index.column():
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable
        return Qt.ItemFlag.ItemIsEnabled

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        if value != self.data(index):
            self._edited.emit(index.row(), index.column(), str(value))
        return True


def _bar(needed: bool) -> Qt.ScrollBarPolicy:
    return Qt.ScrollBarPolicy.ScrollBarAlwaysOn if needed else Qt.ScrollBarPolicy.ScrollBarAlwaysOff


class _CentredHeader(WholeNumberHeader):
    """Qt sets a section's icon at its left edge, even when there is no text."""

    def initStyleOptionForIndex(self, option: QStyleOptionHeader, logicalIndex: int) -> None:
        super().initStyleOptionForIndex(option, logicalIndex)
        option.iconAlignment = Qt.AlignmentFlag.AlignCenter


class ClassMatrix(CopyableTableView):
    """`edited` carries the row, the column and the typed text."""

    edited = Signal(int, int, str)

    def __init__(self, name: str, editable: bool = False) -> None:
        super().__init__(name)
        self._widest = ""
        self._totals = False
        self._looks: object = None
        self._model = _MatrixModel(self, editable)
        self.setHorizontalHeader(_CentredHeader(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(WholeNumberHeader(Qt.Orientation.Vertical, self))
        self.setModel(self._model)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.AnyKeyPressed | self.EditTrigger.EditKeyPressed)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setHighlightSections(False)
            header.setMinimumSectionSize(8)
        # The cells fit their text, and Qt's own delegate paints faster.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        if editable:
            self.clicked.connect(self._edit_at_once)
        else:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_cells(
        self,
        headings: list[tuple[str, QIcon]],
        cell: Callable[[int, int], MatrixCell],
        widest: str,
        totals: bool = False,
    ) -> None:
        """`widest` is as wide and as tall as any cell's text. With `totals`, the last row is one line."""
        self._totals = totals
        # Digits are all as wide, and fitting anew at each move of a slider is slow.
        if (widest := re.sub("[1-9]", "0", widest)) != self._widest:
            self._widest = widest
            self._fit()
        model, looks = self._model, [(name, marker.cacheKey()) for name, marker in headings]
        earlier, model.cell, model.known = model.known, cell, {}
        if looks != self._looks:
            model.beginResetModel()
            model.headings, model.shape, self._looks = headings, (len(headings), len(headings)), looks
            model.endResetModel()
            self._fit()
            return
        # Qt paints a cell only after asking for it, so no other can be out of date on screen.
        for place, was in earlier.items():
            seen = self.visualRect(model.index(*place)) & self.viewport().rect()
            if not seen.isEmpty() and model.cell_at(place) != was:
                self.viewport().update(seen)

    def sizeHint(self) -> QSize:
        rows = min(self._model.rowCount(), _MOST_ROWS_SHOWN)
        scrolls = self.horizontalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        bar = self.horizontalScrollBar().sizeHint().height() * scrolls
        body = sum(map(self.rowHeight, range(rows)))
        return QSize(200, self.horizontalHeader().sizeHint().height() + body + bar + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        metrics, count = self.fontMetrics(), max(self._model.rowCount(), 1)
        tall = count > _MOST_ROWS_SHOWN
        inside = self.contentsRect().width() - tall * self.verticalScrollBar().sizeHint().width()
        self._model.cell_font = self._font_within((inside - _MARKER_PIXELS) // count - _CELL_PADDING)
        text = QFontMetrics(self._model.cell_font).size(0, self._widest)
        padding = 3 if count > 6 or self._totals else 8
        self.verticalHeader().setDefaultSectionSize(text.height() + padding)
        for row in range(count):
            short = self._totals and row == count - 1
            self.setRowHeight(row, (metrics.height() if short else text.height()) + padding)
        # The names down the side give way to the columns, until only their markers are left.
        least = text.width() + _CELL_PADDING
        spare = min(inside - count * least, round(0.42 * inside))
        if self._model.names_fit_down != (fit := spare >= 2 * _MARKER_PIXELS):
            self._model.names_fit_down = fit
            self._model.headerDataChanged.emit(Qt.Orientation.Vertical, 0, count - 1)
        self.verticalHeader().setMaximumWidth(spare if fit else _MARKER_PIXELS)
        side = min(self.verticalHeader().sizeHint().width(), self.verticalHeader().maximumWidth())
        self.horizontalHeader().setDefaultSectionSize(max((inside - side) // count, least))
        # Left to Qt, each bar takes the room that then calls for the other.
        self.setVerticalScrollBarPolicy(_bar(tall))
        self.setHorizontalScrollBarPolicy(_bar(side + count * least > inside))
        room = self.horizontalHeader().defaultSectionSize() - 8
        self._model.names_fit_across = all(
            metrics.horizontalAdvance(name) <= room for name, _ in self._model.headings
        )
        self.horizontalHeader().viewport().update()
        # Qt would leave the side as wide as the earlier names made it.
        self.updateGeometries()
        self.updateGeometry()

    def _font_within(self, width: int) -> QFont:
        """Smaller type if that spares the cells a scroll bar."""
        font = QFont(self.font())
        for pixels in range(self.fontInfo().pixelSize(), _LEAST_TYPE_PIXELS - 1, -1):
            font.setPixelSize(pixels)
            if QFontMetrics(font).size(0, self._widest).width() <= width:
                return font
        return self.font()

    def _edit_at_once(self, index: QModelIndex) -> None:
        if index.flags() & Qt.ItemFlag.ItemIsEditable and self.state() != self.State.EditingState:
            self.edit(index)
