"""The import dialog: how a table is to be read, with a preview and a live count of its rows."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from bayescanvas.files.table_import import Attempt, Request, attempt
from bayescanvas.files.tables import AmbiguousDecimal, Choice, Dataset, Table
from bayescanvas.language import tr
from bayescanvas.problems import Problem
from bayescanvas_gui.dialogs.import_features import FeatureList
from bayescanvas_gui.dialogs.import_preview import PreviewModel
from bayescanvas_gui.widgets.plain import column, heading, label, tip
from bayescanvas_gui.widgets.progress_strip import ProgressStrip
from bayescanvas_gui.worker import Lane

Button = QDialogButtonBox.StandardButton

_MOST_NOTES = 3
_CELLS_MEASURED = 1000


class ImportDialog(QDialog):
    # An Attempt whose outcome is a Dataset.
    chosen = Signal(object)

    def __init__(self, parent: QWidget, read: Attempt) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Import {name}", name=read.table.name))
        self._read, self._request = read, read.request
        self._lane = Lane(self)
        self._make_controls()
        self._arrange()
        self._list_columns()
        self._show_attempt(read)
        self._lane.result.connect(self._on_attempt)
        self._lane.failed.connect(self._on_failed)
        self.finished.connect(self._lane.cancel)

    def _make_controls(self) -> None:
        table, request = self._read.table, self._request
        self.sheet, self.decimal, self.class_column = (
            _combo(name) for name in (tr("Sheet"), tr("Decimal mark"), tr("Class column"))
        )
        self.sheet.addItems(table.sheets)
        self.sheet.setCurrentText(table.sheet or "")
        self.sheet.activated.connect(self._on_sheet)
        for text, mark in ((tr("Automatic"), ""), (tr("Decimal point"), "."), (tr("Decimal comma"), ",")):
            self.decimal.addItem(text, mark)
        self.decimal.setCurrentIndex(self.decimal.findData(request.decimal or ""))
        self.decimal.activated.connect(self._on_choice)
        self.class_column.setPlaceholderText(tr("Choose…"))
        self.class_column.activated.connect(self._on_class)
        self.features = FeatureList()
        self.features.changed.connect(self._on_choice)
        self.keep_case = QCheckBox(tr("Keep AA, Aa and aa apart"))
        self.keep_case.setToolTip(tip(tr("Otherwise labels that differ only in letter case are one.")))
        self.drop_stray = QCheckBox(tr("Drop rows with stray words"))
        self.drop_stray.setToolTip(tip(tr("Otherwise a word in a numeric column is an error.")))
        for box, on in (
            (self.keep_case, request.choice.keep_case),
            (self.drop_stray, request.choice.drop_stray),
        ):
            box.setChecked(on)
            box.clicked.connect(self._on_choice)
        self._model = PreviewModel(self, self._read)
        self.preview = QTableView(wordWrap=False)
        self.preview.setAccessibleName(tr("Preview"))
        self.preview.setModel(self._model)
        self.preview.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.preview.setTabKeyNavigation(False)
        self.preview.horizontalHeader().setMaximumSectionSize(220)
        self.preview.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.status, self.notes = heading(""), label(muted=True, wrap=True)
        self.status.setWordWrap(True)
        self._buttons = QDialogButtonBox(Button.Open | Button.Cancel)
        self.open_button = self._buttons.button(Button.Open)
        self.open_button.setDefault(True)
        self._buttons.accepted.connect(self._finish)
        self._buttons.rejected.connect(self.reject)

    def _arrange(self) -> None:
        self._form = QFormLayout()
        for combo in (self.sheet, self.decimal, self.class_column):
            self._form.addRow(combo.accessibleName(), combo)
        self._form.setRowVisible(self.sheet, self.sheet.count() > 1)
        self._form.setRowVisible(self.decimal, self._request.decimal is not None)
        choices = QVBoxLayout()
        choices.addLayout(self._form)
        choices.addWidget(self.features, 1)
        choices.addWidget(self.keep_case)
        choices.addWidget(self.drop_stray)
        body = QHBoxLayout()
        body.setSpacing(12)
        body.addLayout(choices, 1)
        body.addWidget(self.preview, 2)
        progress = ProgressStrip(self)
        progress.follow(self._lane)
        # The dialog's own Cancel stops the work.
        progress.cancel_button.hide()
        foot = QHBoxLayout()
        foot.addWidget(progress, 1)
        foot.addWidget(self._buttons, 1)
        layout = column(self, spacing=6, margin=12)
        layout.addLayout(body, 1)
        layout.addWidget(self.status)
        layout.addWidget(self.notes)
        layout.addLayout(foot)
        self.resize(940, 560)

    def _list_columns(self) -> None:
        table, choice, outcome = self._read.table, self._read.request.choice, self._read.outcome
        name = (
            outcome.class_column
            if isinstance(outcome, Dataset)
            else choice.class_column or _clear_class(table)
        )
        ticked = table.default_features(None) if choice.features is None else choice.features
        self.class_column.clear()
        self.class_column.addItems(table.column_names)
        self.class_column.setCurrentIndex(
            table.column_names.index(name) if name in table.column_names else -1
        )
        self.features.offer(table.columns, ticked)
        self.features.set_class(self.class_column.currentIndex())
        self._model.show_attempt(self._read)
        self.preview.horizontalHeader().setResizeContentsPrecision(
            max(1, _CELLS_MEASURED // len(table.columns))
        )
        self.preview.resizeColumnsToContents()
        self.preview.scrollTo(self._model.index(0, 0))

    def _on_class(self) -> None:
        self.features.set_class(self.class_column.currentIndex())
        self._on_choice()

    def _enable_columns(self, enabled: bool) -> None:
        """They are off while they are still another sheet's."""
        for widget in (self.class_column, self.features, self.preview):
            widget.setEnabled(enabled)

    def _on_sheet(self) -> None:
        self._enable_columns(False)
        choice = Choice(keep_case=self.keep_case.isChecked(), drop_stray=self.drop_stray.isChecked())
        self._submit(replace(self._request, sheet=self.sheet.currentText(), choice=choice))

    def _on_choice(self) -> None:
        table, class_index = self._read.table, self.class_column.currentIndex()
        if not self.preview.isEnabled():
            self._on_sheet()
            return
        choice = Choice(None, None, self.keep_case.isChecked(), self.drop_stray.isChecked())
        if class_index >= 0:
            choice = replace(
                choice, class_column=table.column_names[class_index], features=self.features.ticked
            )
        self._submit(replace(self._request, decimal=self.decimal.currentData() or None, choice=choice))

    def _submit(self, request: Request) -> None:
        self._request, earlier = request, self._read
        self.open_button.setEnabled(False)
        self._lane.submit(lambda: [attempt(request, earlier)])

    def _on_attempt(self, read: Attempt) -> None:
        if read.request is not self._request:
            return
        self._read = read
        if not self.preview.isEnabled() or (
            self.class_column.currentIndex() < 0 and isinstance(read.outcome, Dataset)
        ):
            self._enable_columns(True)
            self._list_columns()
        self._show_attempt(read)

    def _show_attempt(self, read: Attempt) -> None:
        self._model.show_attempt(read)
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
        self.notes.setText("\n".join(str(note.message) for note in dataset.notes[:_MOST_NOTES]))
        self.open_button.setEnabled(True)

    def _on_failed(self, problem: Problem) -> None:
        if isinstance(problem, AmbiguousDecimal):
            self._form.setRowVisible(self.decimal, True)
        self.status.setStyleSheet("color: #d64533")
        self.status.setText(str(problem.note.message))
        self.notes.clear()
        self.open_button.setEnabled(False)

    def _finish(self) -> None:
        self.accept()
        self.chosen.emit(self._read)


def _combo(name: str) -> QComboBox:
    combo = QComboBox(maxVisibleItems=20, minimumContentsLength=12)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setAccessibleName(name)
    return combo


def _clear_class(table: Table) -> str | None:
    return table.class_candidates[0] if len(table.class_candidates) == 1 else None
