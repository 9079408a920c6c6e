"""The first rows of a table, with the class column in bold and what will not be used faint."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont, QGuiApplication

from bayescanvas.io.table_import import ImportResult
from bayescanvas.io.tables.selection import Dataset

Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class PreviewModel(QAbstractTableModel):
    def __init__(self, parent: QObject, read: ImportResult) -> None:
        super().__init__(parent)
        self._read = read

    def show_result(self, read: ImportResult) -> None:
        if read.table is self._read.table:
            self._read = read
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))
        else:
            self.beginResetModel()
            self._read = read
            self.endResetModel()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return len(self._read.preview)

    def columnCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return len(self._read.table.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        table = self._read.table
        across = orientation == Qt.Orientation.Horizontal
        return table.columns[section].name if across else str(table.row_numbers[section])

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = Role.DisplayRole) -> object:
        column, dataset = self._read.table.columns[index.column()], self._read.outcome
        if role == Role.DisplayRole:
            return self._read.preview[index.row()][index.column()][:200]
        if role == Role.TextAlignmentRole and column.holds_numbers:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if not isinstance(dataset, Dataset):
            return None
        is_class, kept = column.name == dataset.class_column, bool(dataset.kept[index.row()])
        if role == Role.ForegroundRole and not (
            kept and (is_class or column.name in dataset.feature_columns)
        ):
            return QGuiApplication.palette().placeholderText()
        if role == Role.FontRole:
            font = QFont()
            font.setBold(is_class)
            font.setStrikeOut(not kept)
            return font
        return None
