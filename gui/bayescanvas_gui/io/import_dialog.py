"""The import dialog: how a table is to be read, with a preview and a live count of its rows."""

import re
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QWidget,
)

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.io.table_import import ImportResult, try_import
from bayescanvas.io.tables.errors import AmbiguousDecimal
from bayescanvas.io.tables.roles import Role
from bayescanvas_gui.io.import_views import FeatureList, PreviewModel
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.widgets.copying import CopyableTableView
from bayescanvas_gui.widgets.plain import column, heading, label, tip
from bayescanvas_gui.widgets.progress import ProgressStrip

Button = QDialogButtonBox.StandardButton

_MAX_NOTES = 5
_CELLS_MEASURED = 1000


class ImportDialog(QDialog):
    """When it is accepted, the outcome of `read` is a Dataset."""

    def __init__(self, parent: QWidget, read: ImportResult) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Import {name}", name=read.table.name))
        self.read, self._request = read, read.request
        self._runner = JobRunner(self)
        self._make_controls()
        self._arrange()
        self._list_columns()
        self._show_result(read)
        self._runner.result.connect(self._on_result)
        self._runner.failed.connect(self._on_failed)
        self.finished.connect(self._runner.cancel)

    def _make_controls(self) -> None:
        table, request = self.read.table, self._request
        self.sheet, self.decimal = _combo(tr("Sheet")), _combo(tr("Decimal mark"))
        self.class_column = _combo(tr("Class column"))
        self.sheet.addItems(table.sheets)
        self.sheet.setCurrentText(table.sheet or "")
        self.sheet.activated.connect(self._on_sheet)
        for text, mark in ((tr("Automatic"), ""), (tr("Decimal point"), "."), (tr("Decimal comma"), ",")):
            self.decimal.addItem(text, mark)
        self.decimal.setCurrentIndex(self.decimal.findData(request.decimal or ""))
        self.decimal.activated.connect(self._on_choice)
        self.class_column.setPlaceholderText(tr("Choose…"))
        self.class_column.activated.connect(self._on_class)
        self.missing = QLineEdit("; ".join(request.missing), placeholderText=tr("such as -99; 9999"))
        self.missing.setAccessibleName(tr("Missing-value codes"))
        self.missing.setToolTip(
            tip(tr("A cell equal to one of these is missing. Put semicolons between them."))
        )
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
        self._model = PreviewModel(self, self.read)
        self.preview = CopyableTableView(wordWrap=False)
        self.preview.setAccessibleName(tr("Preview"))
        self.preview.setModel(self._model)
        self.preview.setSelectionMode(CopyableTableView.SelectionMode.NoSelection)
        self.preview.setTabKeyNavigation(False)
        self.preview.horizontalHeader().setMaximumSectionSize(220)
        self.preview.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.status, self.notes = heading(""), label(muted=True, wrap=True)
        self.status.setWordWrap(True)
        self._buttons = QDialogButtonBox(Button.Open | Button.Cancel)
        self.open_button = self._buttons.button(Button.Open)
        self.open_button.setDefault(True)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def _arrange(self) -> None:
        self._form = QFormLayout()
        for field in (self.sheet, self.decimal, self.class_column, self.missing):
            self._form.addRow(field.accessibleName(), field)
        self._form.setRowVisible(self.sheet, self.sheet.count() > 1)
        self._form.setRowVisible(self.decimal, self._request.decimal is not None)
        self._form.addRow(self.keep_case)
        self._form.addRow(self.drop_stray)
        body = QHBoxLayout()
        body.setSpacing(12)
        body.addLayout(self._form, 1)
        body.addWidget(self.features, 2)
        progress = ProgressStrip(self)
        progress.follow(self._runner)
        # The dialog's own Cancel stops the work.
        progress.cancel_button.hide()
        foot = QHBoxLayout()
        foot.addWidget(progress, 1)
        foot.addWidget(self._buttons, 1)
        layout = column(self, spacing=6, margin=12)
        layout.addLayout(body, 5)
        layout.addWidget(self.preview, 4)
        layout.addWidget(self.status)
        layout.addWidget(self.notes)
        layout.addLayout(foot)
        self.resize(QSize(940, 620).boundedTo(self.screen().availableSize() * 0.92))

    def _list_columns(self) -> None:
        table = self.read.table
        self.class_column.clear()
        self.class_column.addItems(table.column_names)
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
        for widget in (self.class_column, self.features, self.preview):
            widget.setEnabled(enabled)

    def _on_sheet(self) -> None:
        self._enable_columns(False)
        self._submit(sheet=self.sheet.currentText(), class_column=None, features=None)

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
        self.features.show_roles(read.roles)
        self.class_column.setCurrentIndex(
            next((index for index, entry in enumerate(read.roles) if entry.role is Role.CLASS), -1)
        )
        dataset = read.outcome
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


def _combo(name: str) -> QComboBox:
    combo = QComboBox(maxVisibleItems=20, minimumContentsLength=12)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setAccessibleName(name)
    return combo
