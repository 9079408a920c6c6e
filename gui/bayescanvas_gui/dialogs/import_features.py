"""The import dialog's list of columns to tick as features."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QPushButton, QWidget

from bayescanvas.files.tables import Column, Kind
from bayescanvas.language import tr
from bayescanvas_gui.widgets.plain import column, label, tip

Check = Qt.CheckState


class FeatureList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._columns: Sequence[Column] = ()
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Features"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemChanged.connect(self.changed)
        self.all_button, self.numeric_button, self.none_button = (
            QPushButton(text, autoDefault=False) for text in (tr("All"), tr("Numeric"), tr("None"))
        )
        self.all_button.setToolTip(tip(tr("Every column but row names and notes")))
        self.all_button.clicked.connect(lambda: self._tick({Kind.NUMERIC, Kind.TEXT}))
        self.numeric_button.clicked.connect(lambda: self._tick({Kind.NUMERIC}))
        self.none_button.clicked.connect(lambda: self._tick(set()))
        buttons = QHBoxLayout()
        for button in (self.all_button, self.numeric_button, self.none_button):
            buttons.addWidget(button)
        layout = column(self)
        layout.addWidget(label(tr("Features")))
        layout.addWidget(self.list, 1)
        layout.addLayout(buttons)

    @property
    def ticked(self) -> tuple[str, ...]:
        return tuple(
            entry.name
            for row, entry in enumerate(self._columns)
            if not self.list.isRowHidden(row) and self.list.item(row).checkState() == Check.Checked
        )

    def offer(self, columns: Sequence[Column], ticked: Container[str]) -> None:
        self._columns = columns
        with QSignalBlocker(self):
            self.list.clear()
            for entry in columns:
                item = QListWidgetItem(_described(entry), self.list)
                item.setCheckState(Check.Checked if entry.name in ticked else Check.Unchecked)

    def set_class(self, position: int) -> None:
        """The class column cannot be a feature, but keeps its tick for when another is chosen."""
        for row in range(self.list.count()):
            self.list.setRowHidden(row, row == position)

    def _tick(self, kinds: set[Kind]) -> None:
        with QSignalBlocker(self):
            for row, entry in enumerate(self._columns):
                self.list.item(row).setCheckState(Check.Checked if entry.kind in kinds else Check.Unchecked)
        self.changed.emit()


def _described(entry: Column) -> str:
    if entry.kind is Kind.RUNNING:
        return tr("{name} (row names)", name=entry.name)
    if entry.kind is Kind.NOTE:
        return tr("{name} (notes)", name=entry.name)
    return entry.name if entry.holds_numbers else tr("{name} (text)", name=entry.name)
