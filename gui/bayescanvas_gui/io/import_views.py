"""The import dialog's two views of a table: its columns with their roles, and its first rows."""

from collections.abc import Container, Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from bayescanvas.core.language import tr
from bayescanvas.io.table_import import ImportResult
from bayescanvas.io.tables.roles import NUMERIC, ColumnRole, Reason, Role
from bayescanvas.io.tables.selection import Dataset
from bayescanvas_gui.widgets.plain import column, label, tip

Check = Qt.CheckState
DataRole = Qt.ItemDataRole
_ROOT = QModelIndex()


class FeatureList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._roles: Sequence[ColumnRole] = ()
        self._items: dict[str, QTreeWidgetItem] = {}
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setAllColumnsShowFocus(True)
        self.list.setAccessibleName(tr("Features"))
        self.list.setHeaderLabels([tr("Column"), tr("Role"), tr("Reason")])
        self.list.itemChanged.connect(self.changed)
        # The space bar ticks only in the current column.
        self.list.currentItemChanged.connect(lambda item: item and self.list.setCurrentItem(item, 0))
        self.all_button, self.numeric_button, self.none_button = self._buttons = [
            QPushButton(text, autoDefault=False) for text in (tr("All"), tr("Numeric"), tr("None"))
        ]
        self.all_button.setToolTip(tip(tr("Every column but identifiers, copies of the class and notes")))
        self.all_button.clicked.connect(lambda: self._check({*NUMERIC, Reason.TEXT, Reason.UNITS}))
        self.numeric_button.clicked.connect(lambda: self._check(NUMERIC))
        self.none_button.clicked.connect(lambda: self._check(()))
        head = QHBoxLayout()
        head.addWidget(label(tr("Features")), 1)
        for button in self._buttons:
            head.addWidget(button)
        layout = column(self)
        layout.addLayout(head)
        layout.addWidget(self.list, 1)

    @property
    def checked(self) -> tuple[str, ...]:
        return tuple(name for name, item in self._items.items() if item.checkState(0) == Check.Checked)

    def show_roles(self, roles: Sequence[ColumnRole]) -> None:
        """Features depend on the class, so they can be ticked only once there is one."""
        has_class = any(entry.role is Role.CLASS for entry in roles)
        with QSignalBlocker(self):
            if [entry.name for entry in roles] != list(self._items):
                self.list.clear()
                self._items = {entry.name: QTreeWidgetItem(self.list) for entry in roles}
            self._roles = roles
            for entry, item in zip(roles, self._items.values(), strict=True):
                font = self.list.font()
                font.setBold(entry.role in (Role.CLASS, Role.UNDECIDED))
                for section, text in enumerate((entry.name, str(entry.role.value), str(entry.explanation))):
                    item.setText(section, text)
                    item.setToolTip(section, tip(text))
                    item.setFont(section, font)
                if has_class and entry.role is not Role.CLASS:
                    item.setCheckState(0, Check.Checked if entry.role is Role.FEATURE else Check.Unchecked)
                else:
                    item.setData(0, DataRole.CheckStateRole, None)
        for section in (0, 1):
            self.list.setColumnWidth(section, min(self.list.sizeHintForColumn(section), 220) + 24)
        for button in self._buttons:
            button.setEnabled(has_class)

    def _check(self, findings: Container[Reason]) -> None:
        with QSignalBlocker(self):
            for entry, item in zip(self._roles, self._items.values(), strict=True):
                if entry.role is not Role.CLASS:
                    item.setCheckState(0, Check.Checked if entry.finding in findings else Check.Unchecked)
        self.changed.emit()


class PreviewModel(QAbstractTableModel):
    """The class column is bold, and what will not be used is faint."""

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

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> object:
        if role != DataRole.DisplayRole:
            return None
        table = self._read.table
        across = orientation == Qt.Orientation.Horizontal
        return table.columns[section].name if across else str(table.row_numbers[section])

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = DataRole.DisplayRole) -> object:
        shown, dataset = self._read.table.columns[index.column()], self._read.outcome
        if role == DataRole.DisplayRole:
            return self._read.preview[index.row()][index.column()][:200]
        if role == DataRole.TextAlignmentRole and shown.holds_numbers:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if not isinstance(dataset, Dataset):
            return None
        is_class, kept = shown.name == dataset.class_column, bool(dataset.kept[index.row()])
        used = kept and (is_class or shown.name in dataset.feature_columns)
        if role == DataRole.ForegroundRole and not used:
            return QGuiApplication.palette().placeholderText()
        if role == DataRole.FontRole:
            font = QFont()
            font.setBold(is_class)
            font.setStrikeOut(not kept)
            return font
        return None
