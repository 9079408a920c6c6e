"""The import dialog: how a table is to be read, with a preview and a live count of its rows."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.shortening import shortened
from bayescanvas.io.table_import import ImportResult, try_import
from bayescanvas.io.tables.errors import AmbiguousDecimal
from bayescanvas.io.tables.roles import NUMERIC, ColumnRole, Reason, Role
from bayescanvas.io.tables.selection import Dataset
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.widgets.plain import (
    Dialog,
    column,
    combo_box,
    heading,
    label,
    named,
    push_button,
    row,
    tip,
)
from bayescanvas_gui.widgets.progress import ProgressStrip
from bayescanvas_gui.widgets.tables import (
    RIGHT,
    CopyableTableView,
    DataRole,
    Index,
    TableModel,
    WholeNumberDelegate,
)

_MAX_NOTES = 5
_CELLS_MEASURED = 1000
Check = Qt.CheckState


class ImportDialog(Dialog):
    """When it is accepted, the outcome of `read` is a Dataset."""

    def __init__(self, parent: QWidget, read: ImportResult) -> None:
        super().__init__(parent, tr("Import {name}", name=read.table.name), 940, 620)
        self.read, self._request = read, read.request
        self._runner = JobRunner(self, self._on_result, self._on_failed)
        self._make_controls()
        self._arrange()
        self._list_columns()
        self._show_result(read)
        self.finished.connect(self._runner.cancel)

    def _make_controls(self) -> None:
        table, request = self.read.table, self._request
        self.sheet = combo_box(tr("Sheet"), letters=12)
        self.class_column = combo_box(tr("Class column"), letters=12)
        self.sheet.addItems(table.sheets)
        self.sheet.setCurrentText(table.sheet or "")
        self.sheet.activated.connect(self._on_sheet)
        marks = {"": tr("Automatic"), ".": tr("Decimal point"), ",": tr("Decimal comma")}
        self.decimal = combo_box(tr("Decimal mark"), marks, letters=12)
        self.decimal.setCurrentIndex(self.decimal.findData(request.decimal or ""))
        self.decimal.activated.connect(self._on_choice)
        self.class_column.setPlaceholderText(tr("Choose…"))
        self.class_column.activated.connect(self._on_class)
        self.id_column = combo_box(tr("Row names"), letters=12)
        self.id_column.activated.connect(lambda: self._submit(id_column=self.id_column.currentData()))
        self.missing = QLineEdit("; ".join(request.missing), placeholderText=tr("such as -99; 9999"))
        purpose = tr("A cell equal to one of these is missing. Put semicolons between them.")
        named(self.missing, tr("Missing-value codes"), purpose)
        self.missing.textEdited.connect(self._on_choice)
        self.features = FeatureList()
        self.features.changed.connect(lambda: self._submit(features=self.features.checked))
        self.keep_case = QCheckBox(tr("Keep AA, Aa and aa apart"))
        self.keep_case.setToolTip(tip(tr("Otherwise labels that differ only in letter case are one.")))
        self.drop_stray = QCheckBox(tr("Drop rows with stray words"))
        self.drop_stray.setToolTip(tip(tr("Otherwise a word in a numeric column is an error.")))
        for box, on in ((self.keep_case, request.keep_case), (self.drop_stray, request.drop_stray)):
            box.setChecked(on)
            box.clicked.connect(self._on_choice)
        self._model = PreviewModel(self)
        self.preview = CopyableTableView(tr("Preview"))
        self.preview.setModel(self._model)
        self.preview.setSelectionMode(CopyableTableView.SelectionMode.NoSelection)
        self.preview.horizontalHeader().setMaximumSectionSize(220)
        self.preview.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.status, self.notes = heading(wrap=True), label(muted=True, wrap=True)
        standard = QDialogButtonBox.StandardButton
        self._buttons = QDialogButtonBox(standard.Open | standard.Cancel)
        self.open_button = self._buttons.button(standard.Open)
        self.open_button.setDefault(True)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def _arrange(self) -> None:
        self._form = QFormLayout()
        for field in (self.sheet, self.decimal, self.class_column, self.id_column, self.missing):
            self._form.addRow(field.accessibleName(), field)
        self._form.setRowVisible(self.sheet, self.sheet.count() > 1)
        self._form.setRowVisible(self.decimal, self._request.decimal is not None)
        self._form.addRow(self.keep_case)
        self._form.addRow(self.drop_stray)
        body = row(self._form, self.features, stretch=0, spacing=12)
        body.setStretch(1, 2)
        progress = ProgressStrip(self)
        progress.follow(self._runner)
        # The dialog's own Cancel stops the work.
        progress.cancel_button.hide()
        foot = row(progress, self._buttons, stretch=0)
        foot.setStretch(1, 1)
        layout = column(self, 6, 12, [body, self.preview, self.status, self.notes, foot])
        layout.setStretch(0, 5)
        layout.setStretch(1, 4)

    def _list_columns(self) -> None:
        table = self.read.table
        self.class_column.clear()
        self.class_column.addItems(table.column_names)
        self.id_column.clear()
        for name in ("", *table.column_names):
            self.id_column.addItem(name or tr("Row numbers only"), name)
        self._model.show_result(self.read)
        self.preview.horizontalHeader().setResizeContentsPrecision(
            max(1, _CELLS_MEASURED // len(table.columns))
        )
        self.preview.resizeColumnsToContents()
        self.preview.scrollTo(self._model.index(0, 0))

    def _on_class(self) -> None:
        name, ticked = self.class_column.currentText(), self._request.features
        # Until the user ticks any, the features follow the class.
        features = ticked and tuple(f for f in ticked if f != name and f in self.read.table.column_names)
        self._submit(class_column=name, features=features)

    def _enable_columns(self, enabled: bool) -> None:
        """They are off while they are still another sheet's."""
        for widget in (self.class_column, self.id_column, self.features, self.preview):
            widget.setEnabled(enabled)

    def _on_sheet(self) -> None:
        self._enable_columns(False)
        self._submit(sheet=self.sheet.currentText(), class_column=None, features=None, id_column=None)

    def _on_choice(self) -> None:
        self._submit(
            decimal=self.decimal.currentData() or None,
            missing=_codes(self.missing.text()),
            keep_case=self.keep_case.isChecked(),
            drop_stray=self.drop_stray.isChecked(),
        )

    def _submit(self, **changes: Any) -> None:
        self._request = replace(self._request, **changes)
        request, earlier = self._request, self.read
        self.open_button.setEnabled(False)
        self._runner.submit(lambda: [try_import(request, earlier)])

    def _on_result(self, read: ImportResult) -> None:
        if read.request is not self._request:
            return
        other_columns = read.table.column_names != self.read.table.column_names
        self.read = read
        if other_columns or not self.preview.isEnabled():
            self._enable_columns(True)
            self._list_columns()
        self._show_result(read)

    def _show_result(self, read: ImportResult) -> None:
        self._model.show_result(read)
        self.class_column.setCurrentIndex(
            next((index for index, entry in enumerate(read.roles) if entry.role is Role.CLASS), -1)
        )
        dataset = read.outcome
        naming = dataset.id_column if isinstance(dataset, Dataset) else read.request.id_column
        self.id_column.setCurrentIndex(self.id_column.findData(naming or ""))
        self.features.show_roles(read.roles, naming)
        if isinstance(dataset, Problem):
            self._on_failed(dataset)
            return
        self.status.setStyleSheet("")
        self.status.setText(
            tr(
                "Rows kept: {kept}. Rows dropped: {dropped}. Classes: {classes}. Features: {features}.",
                kept=len(dataset.x),
                dropped=dataset.dropped_rows,
                classes=len(dataset.class_names),
                features=len(dataset.feature_names),
            )
        )
        self.notes.setText("\n".join(str(note.message) for note in dataset.notes[:_MAX_NOTES]))
        self.open_button.setEnabled(True)

    def _on_failed(self, problem: Problem) -> None:
        if isinstance(problem, AmbiguousDecimal):
            self._form.setRowVisible(self.decimal, True)
        self.status.setStyleSheet("color: #d64533")
        self.status.setText(str(problem.note.message))
        self.notes.clear()
        self.open_button.setEnabled(False)


def _codes(text: str) -> tuple[str, ...]:
    """A comma may be a decimal mark, so it parts codes only before a space. Spaces part only numbers."""
    return tuple(filter(None, map(str.strip, re.split(r";|,\s|,$|(?<=\d)\s+(?=[-−]?\d)", text))))


class FeatureList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._roles: Sequence[ColumnRole] = ()
        self._items: dict[str, QTreeWidgetItem] = {}
        self.list = named(QTreeWidget(), tr("Features"))
        self.list.setRootIsDecorated(False)
        self.list.setItemDelegate(WholeNumberDelegate(self.list))
        self.list.setUniformRowHeights(True)
        self.list.setAllColumnsShowFocus(True)
        self.list.setHeaderLabels([tr("Column"), tr("Role"), tr("Reason")])
        self.list.itemChanged.connect(self.changed)
        # The space bar ticks only in the current column.
        self.list.currentItemChanged.connect(lambda item: item and self.list.setCurrentItem(item, 0))
        every = tr("Every column but identifiers, copies of the class and notes")
        self.all_button, self.numeric_button, self.none_button = self._buttons = [
            push_button(tr("All"), every, lambda: self._check({*NUMERIC, Reason.TEXT, Reason.UNITS})),
            push_button(tr("Numeric"), "", lambda: self._check(NUMERIC)),
            push_button(tr("None"), "", lambda: self._check(())),
        ]
        column(self, items=[row(label(tr("Features")), *self._buttons, stretch=0), self.list])

    @property
    def checked(self) -> tuple[str, ...]:
        return tuple(name for name, item in self._items.items() if item.checkState(0) == Check.Checked)

    def show_roles(self, roles: Sequence[ColumnRole], naming: str | None) -> None:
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
                role, reason = entry.role, str(entry.explanation)
                if entry.name == naming and role is Role.UNUSED:
                    role, reason = Role.IDENTIFIER, tr("names the rows")
                for section, text in enumerate((entry.name, str(role.value), reason)):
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


class PreviewModel(TableModel):
    """The class column is bold, and what will not be used is faint."""

    _read: ImportResult

    def show_result(self, read: ImportResult) -> None:
        if self.columnCount() and read.table is self._read.table:
            self._read = read
            self.announce_change()
        else:
            self.beginResetModel()
            self._read, self.shape = read, (len(read.preview), len(read.table.columns))
            self.endResetModel()

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> object:
        if role != DataRole.DisplayRole:
            return None
        table = self._read.table
        across = orientation == Qt.Orientation.Horizontal
        return table.columns[section].name if across else str(table.row_numbers[section])

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> object:
        shown, dataset = self._read.table.columns[index.column()], self._read.outcome
        if role == DataRole.DisplayRole:
            return shortened(self._read.preview[index.row()][index.column()], 200)
        if role == DataRole.TextAlignmentRole and shown.holds_numbers:
            return RIGHT
        if not isinstance(dataset, Dataset):
            return None
        is_class, kept = shown.name == dataset.class_column, bool(dataset.kept[index.row()])
        used = kept and (is_class or shown.name in (*dataset.feature_columns, dataset.id_column))
        if role == DataRole.ForegroundRole and not used:
            return QGuiApplication.palette().placeholderText()
        if role == DataRole.FontRole:
            font = QFont()
            font.setBold(is_class)
            font.setStrikeOut(not kept)
            return font
        return None
