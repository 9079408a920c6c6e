"""The import dialog's list of columns: the role of each, the reason for it, and a tick for the features."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from bayescanvas.core.language import tr
from bayescanvas.io.tables.roles import NUMERIC, ColumnRole, Reason, Role
from bayescanvas_gui.widgets.plain import column, label, tip

Check = Qt.CheckState


class FeatureList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._roles: Sequence[ColumnRole] = ()
        self._items: list[QTreeWidgetItem] = []
        self.list = QTreeWidget(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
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
        return tuple(
            entry.name
            for entry, item in zip(self._roles, self._items, strict=True)
            if item.checkState(0) == Check.Checked
        )

    def show_roles(self, roles: Sequence[ColumnRole]) -> None:
        """Features depend on the class, so they can be ticked only once there is one."""
        has_class = any(entry.role is Role.CLASS for entry in roles)
        with QSignalBlocker(self):
            if [entry.name for entry in roles] != [entry.name for entry in self._roles]:
                self.list.clear()
                self._items = [QTreeWidgetItem(self.list) for _ in roles]
            self._roles = roles
            for entry, item in zip(roles, self._items, strict=True):
                font = self.list.font()
                font.setBold(entry.role in (Role.CLASS, Role.UNDECIDED))
                for section, text in enumerate((entry.name, str(entry.role.value), str(entry.explanation))):
                    item.setText(section, text)
                    item.setToolTip(section, tip(text))
                    item.setFont(section, font)
                if has_class and entry.role is not Role.CLASS:
                    item.setCheckState(0, Check.Checked if entry.role is Role.FEATURE else Check.Unchecked)
                else:
                    item.setData(0, Qt.ItemDataRole.CheckStateRole, None)
        for section in (0, 1):
            self.list.setColumnWidth(section, min(self.list.sizeHintForColumn(section), 220) + 24)
        for button in self._buttons:
            button.setEnabled(has_class)

    def _check(self, findings: Container[Reason]) -> None:
        with QSignalBlocker(self):
            for entry, item in zip(self._roles, self._items, strict=True):
                if entry.role is not Role.CLASS:
                    item.setCheckState(0, Check.Checked if entry.finding in findings else Check.Unchecked)
        self.changed.emit()
