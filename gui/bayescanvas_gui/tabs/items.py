"""The New items tab: items that are typed or loaded, with each one's class, posteriors and expected costs."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QAbstractItemDelegate, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits import cells
from bayescanvas.studies.items.figure import (
    ItemPredictions,
    predict_items,
    predictions_text,
    write_predictions,
)
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.rule.edits import send_new_item
from bayescanvas_gui.io.file_choosers import ask_where_to_save_csv
from bayescanvas_gui.io.table_opener import ask_for_items, load_items
from bayescanvas_gui.panels.view_bar import AllFeaturesButton
from bayescanvas_gui.tabs.row_models import ItemsModel
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import label, show_text
from bayescanvas_gui.widgets.tables import RowTable


class ItemsTab(StudyTab[ItemPredictions]):
    """The figure is only for export. The screen shows a table that can be edited."""

    def setup_ui(self) -> None:
        self.model = ItemsModel(self, self.document)
        self.table = RowTable(self.model, tr("New items"), takes_tables=True)
        self.table.verticalHeader().hide()
        self.rule, self.warning = label(muted=True, wrap=True), label(wrap=True)
        for footnote in (self.warning, self.rule):
            footnote.setContentsMargins(10, 2, 10, 2)
            footnote.setMinimumWidth(1)
            self.column.addWidget(footnote)
        self.type_button = self.add_button(tr("Type an item"), self._add)
        self.load_button = self.add_button(
            tr("Load a file…"), lambda: ask_for_items(self.document, self.tasks)
        )
        self.probe_button = self.add_button(
            tr("Send the item to the probe"), self._send, "mdi6.crosshairs-gps"
        )
        self.remove_button = self.add_button(
            tr("Remove the selected items"), self._remove, "mdi6.table-row-remove"
        )
        self.clear_button = self.add_button(
            tr("Remove all items"), self._remove_all, "mdi6.delete-sweep-outline"
        )
        self.save_button = self.add_button(
            tr("Save the answers as CSV…"), self._save, "mdi6.content-save-outline"
        )
        self.all_features = AllFeaturesButton(self.document, self)
        self.bar.addWidget(self.all_features)
        self.view.hide()
        self.body.addWidget(self.table, 1)
        self.table.rows_picked.connect(self._enable)
        self.table.itemDelegate().closeEditor.connect(self._show_answer)
        self.table.delete_wanted.connect(self._remove)
        self.table.copy_wanted.connect(self._copy)
        self.table.table_pasted.connect(lambda text: load_items(self.document, self.tasks, text))

    def refresh(self) -> None:
        if self.isVisible():
            self.model.show_scene(self.document.scene)
            self._enable()
        super().refresh()

    def show_result(self, result: StudyResult[ItemPredictions] | None) -> None:
        answers = result.data if result else None
        self.model.show_answers(answers)
        has_items = bool(answers and len(answers.scene.new_items))
        self.save_button.setEnabled(has_items)
        self.export_button.setEnabled(has_items)
        self.rule.setVisible(answers is not None)
        show_text(self.warning, answers.warning if answers else "")
        if answers:
            costs = tr("A cost is the expected cost of assigning that class.")
            hint = costs if has_items else tr("Type an item, load a file, or click above and paste cells.")
            self.rule.setText(f"{answers.rule} {hint}")

    def _enable(self) -> None:
        self.remove_button.setEnabled(bool(len(self.table.rows)))
        self.probe_button.setEnabled(len(self.table.rows) == 1)
        self.clear_button.setEnabled(bool(self.model.rowCount()))

    def _add(self) -> None:
        if self.document.edit(tr("Type an item"), cells.add_blank_item):
            self.table.type_in(self.model.rowCount() - 1, len(self.model.leading))

    def _show_answer(self, _editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Typing the values scrolls the answer out of sight, so Enter on a complete item scrolls back."""
        scene, row = self.document.scene, self.table.currentIndex().row()
        entered = hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache
        if entered and not np.isnan(scene.new_items.columns(scene.model_features)[row : row + 1]).any():
            self.table.horizontalScrollBar().setValue(0)

    def _send(self) -> None:
        if self.document.edit(tr("Probe"), send_new_item, int(self.table.rows[0])):
            self.tab_wanted.emit("solution")

    def _remove(self) -> None:
        self.document.edit(tr("Remove the selected items"), cells.remove_items, self.table.rows)

    def _remove_all(self) -> None:
        self.document.edit(tr("Remove all items"), cells.remove_items, np.arange(self.model.rowCount()))

    def _copy(self) -> None:
        if rows := self.table.rows.tolist():
            self.tasks.copy_text(partial(predictions_text, self.document.scene, rows))

    def _save(self) -> None:
        # Worked out afresh, since the answers on screen may be a moment behind the scene.
        scene, title, name = self.document.scene, tr("Save the answers"), tr("New items")
        ask_where_to_save_csv(
            self.tasks, title, name, lambda path: write_predictions(path, predict_items(scene))
        )
