"""The Data tab: every row with its answers, sorted and filtered, and the canvas's selection."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QInputDialog, QLineEdit, QMenu, QSizePolicy, QWidget

from bayescanvas.analysis.scores import TITLES
from bayescanvas.core.arrays import Ints
from bayescanvas.core.language import tr
from bayescanvas.scene.edits import cells, columns
from bayescanvas.scene.fields import FeatureColumn, fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.studies.data.table import (
    ConfusionRows,
    QueryResult,
    RowQuery,
    rows_text,
    run_query,
    write_table,
)
from bayescanvas.studies.registry import Study
from bayescanvas_gui.io.file_choosers import ask_where_to_save_csv
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.jobs.tasks import Tasks, edit_in_background
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.column_dialogs import ConditionDialog, transform_titles
from bayescanvas_gui.tabs.data_model import PointsModel
from bayescanvas_gui.tabs.holdout_bar import HoldoutBar
from bayescanvas_gui.widgets.plain import add_action, column, combo_box, icon_button, label, named, row, tip
from bayescanvas_gui.widgets.progress import Dimmer, ProgressStrip
from bayescanvas_gui.widgets.tables import RowTable


class DataTab(QWidget):
    """It follows the scene only while it is visible: the cells at once, and the answers as they come."""

    def __init__(self, study: Study, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self._query = RowQuery()
        self._result: QueryResult | None = None
        self._selects_result = False
        self.model = PointsModel(self, document)
        self.table = RowTable(self.model, tr("Points"))
        self.runner = JobRunner(self, self._on_result, document.show_error, 0.3, pause=0.08, spacing=0.08)
        self._dimmer = Dimmer(self.runner)
        self._dimmer.changed.connect(self._hide_stale_answers)
        self._make_controls()
        self._arrange()
        self.table.rows_picked.connect(lambda: self._select(np.sort(self.model.order[self.table.rows])))
        self.table.delete_wanted.connect(document.delete_selection)
        self.table.copy_wanted.connect(self._copy)
        header = self.table.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort)
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(self._show_column_menu)
        document.replaced.connect(self._on_replaced)
        document.selection_changed.connect(self._show_selection)
        document.watch(self._refresh)

    def _make_controls(self) -> None:
        self.add_button = icon_button("mdi6.table-row-plus-after", tr("Add a row"), self._add)
        self.delete_button = icon_button(
            "mdi6.table-row-remove", tr("Delete the selected points"), self._document.delete_selection
        )
        self.copy_button = icon_button("mdi6.content-copy", tr("Copy the selected rows"), self._copy)
        self.rename_button = icon_button(
            "mdi6.rename-box-outline", tr("Rename the feature"), self._rename_current
        )
        self.save_button = icon_button(
            "mdi6.content-save-outline", tr("Save the rows shown as CSV…"), self._save
        )
        subsets = {
            "all": tr("All rows"),
            "wrong": tr("Misclassified rows"),
            "test": tr("Test rows"),
            "selected": tr("Selected rows"),
        }
        self.subset = combo_box(tr("Rows to show"), subsets, letters=16)
        self.subset.activated.connect(self._on_subset)
        self.search = QLineEdit(
            placeholderText=tr("Filter: a name, or year >= 2005"), clearButtonEnabled=True
        )
        named(
            self.search,
            tr("Filter"),
            tr("Words to look for, or a column, one of = != < <= > >=, and a value."),
        )
        self.search.textChanged.connect(lambda text: self._ask(text=text))
        self.estimate = combo_box(
            tr("Assigned by"), {False: TITLES["leave_one_out"], True: TITLES["apparent"]}
        )
        self.estimate.setSizeAdjustPolicy(self.estimate.SizeAdjustPolicy.AdjustToContents)
        self.estimate.setToolTip(
            tip(tr("The estimate that assigns the training rows and gives their posteriors."))
        )
        self.estimate.activated.connect(lambda: self._ask(apparent=self.estimate.currentData()))
        self.count = label(muted=True)
        self.count.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.held_out = HoldoutBar(self._document, self._tasks)

    def _arrange(self) -> None:
        buttons = self.add_button, self.delete_button, self.copy_button, self.rename_button, self.save_button
        top = row(
            *buttons,
            self.subset,
            self.search,
            self.estimate,
            stretch=len(buttons) + 1,
            spacing=4,
            margin=(6, 3, 6, 0),
        )
        progress = ProgressStrip(self)
        progress.follow(self.runner)
        foot = row(self.count, progress, self.held_out, stretch=0, margin=(8, 0, 6, 2))
        column(self, 2, items=(top, self.table, foot))

    def show_confusion_cell(self, estimate: str, true: int | None, assigned: int | None) -> None:
        """Shows and selects the rows that it counts. `estimate` is a key of the scores."""
        names = self._document.scene.class_names
        title = " → ".join(tr("Any") if index is None else names[index] for index in (true, assigned))
        self._clear_filters()
        self.subset.addItem(f"{title} ({TITLES['test']})" if estimate == "test" else title, "cell")
        self.subset.setCurrentIndex(self.subset.findData("cell"))
        apparent = self._query.apparent if estimate == "test" else estimate == "apparent"
        self.estimate.setCurrentIndex(self.estimate.findData(apparent))
        self._ask(apparent=apparent, subset=ConfusionRows(estimate == "test", true, assigned))
        self._selects_result = True

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.runner.cancel()

    def _ask(self, **changes: Any) -> None:
        self._query, self._selects_result = replace(self._query, **changes), False
        self._refresh()

    def _on_subset(self) -> None:
        if (choice := self.subset.currentData()) != "cell":
            self.subset.removeItem(self.subset.findData("cell"))
            self._ask(subset=self._document.selected_rows if choice == "selected" else choice)

    def _sort(self, section: int, order: Qt.SortOrder) -> None:
        by = self.model.columns[section] if 0 <= section < len(self.model.columns) else None
        self._ask(sort=by, descending=order == Qt.SortOrder.DescendingOrder)

    def _clear_filters(self) -> None:
        with QSignalBlocker(self.search):
            self.search.clear()
        # Qt hides the clear button on the signal that was just blocked.
        self.search.setClearButtonEnabled(False)
        self.search.setClearButtonEnabled(True)
        self.subset.setCurrentIndex(0)
        self.subset.removeItem(self.subset.findData("cell"))
        self._query = replace(self._query, subset="all", text="")

    def _on_replaced(self) -> None:
        self.runner.cancel()
        self._clear_filters()
        self.estimate.setCurrentIndex(0)
        self._query, self._result = RowQuery(), None

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scene, shown = self._document.scene, self.model.scene
        # A list of rows, or a cell's classes, would now stand for others.
        listed = isinstance(self._query.subset, np.ndarray) and _sizes(scene) != _sizes(shown)
        if self._result and (
            listed or (scene.class_names != shown.class_names and self.subset.currentData() == "cell")
        ):
            self._clear_filters()
        if self._result is None or _sizes(scene) != _sizes(shown):
            self._show(scene, None, np.arange(len(scene.points) + len(scene.test)))
        elif _content(scene) != _content(shown):
            self._show(scene, self._result if self.model.answers else None, self.model.order)
        query = self._query
        self.runner.submit(lambda: [run_query(scene, query)])
        self._dimmer.on_edit()

    def _on_result(self, result: QueryResult) -> None:
        scene, earlier = result.answers.scene, self._result
        if _content(scene) != _content(self._document.scene):
            return
        # As in a spreadsheet, a row stays in its place while it is typed in.
        typing = scene is self.model.typed or self.table.state() == RowTable.State.EditingState
        stays = typing and (earlier is None or earlier.query is result.query)
        self._result = result
        self._show(scene, result, self.model.order if stays else result.rows)
        self._dimmer.on_result(scene is self._document.scene)
        if not result.query.apparent:
            self.estimate.setItemText(0, str(TITLES[result.answers.estimate]))
        if self._selects_result and result.query is self._query:
            self._selects_result = False
            self._select(np.sort(result.rows))

    def _hide_stale_answers(self, stale: bool) -> None:
        if stale:
            self._show(self.model.scene, None, self.model.order)

    def _show(self, scene: Scene, result: QueryResult | None, order: Ints) -> None:
        self.model.show_rows(scene, result.answers if result else None, order)
        header, sort = self.table.horizontalHeader(), self._query.sort
        with QSignalBlocker(header):
            section = self.model.columns.index(sort) if sort and sort in self.model.columns else -1
            header.setSortIndicator(section, header.sortIndicatorOrder())
        self.save_button.setEnabled(bool(len(order)))
        self._show_selection()

    def _select(self, rows: Ints) -> None:
        count = len(self.model.scene.points)
        self._document.select(rows[rows < count], rows[rows >= count] - count)

    def _show_selection(self) -> None:
        if not self.isVisible():
            return
        selected, order, answers = self._document.selected_rows, self.model.order, self.model.answers
        self.table.show_selection(np.flatnonzero(np.isin(order, selected)))
        self.delete_button.setEnabled(bool(len(self._document.selection)))
        self.copy_button.setEnabled(bool(len(self.table.rows)))
        total = len(self.model.scene.points) + len(self.model.scene.test)
        parts = [
            self._result.problem if self._result else "",
            tr("Rows: {count}", count=total)
            if len(order) == total
            else tr("Shown: {shown} of {count}", shown=len(order), count=total),
            tr("Selected: {count}", count=len(selected)) if len(selected) else "",
            answers.remark if answers else "",
        ]
        self.count.setText(" · ".join(filter(None, parts)))
        self.count.setToolTip(tip(self.count.text()))

    def _add(self) -> None:
        self._clear_filters()
        self._query, self._result = replace(self._query, sort=None), None
        if self._document.edit(tr("Add a row"), cells.add_blank_point, self._document.active_class):
            first = next(index for index, each in enumerate(self.model.columns) if each.field)
            self.table.type_in(len(self.model.scene.points) - 1, first)

    def _copy(self) -> None:
        if len(rows := self.model.order[self.table.rows]):
            self._tasks.copy_text(partial(rows_text, self.model.scene, self._query, rows))

    def _save(self) -> None:
        write = partial(write_table, scene=self._document.scene, query=self._query)
        ask_where_to_save_csv(self._tasks, tr("Save the rows"), tr("Classified rows"), write)

    def _show_column_menu(self, place: QPoint) -> None:
        header, document = self.table.horizontalHeader(), self._document
        if (section := header.logicalIndexAt(place)) < 0:
            return
        shown, scene, menu = self.model.columns[section], document.scene, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if field := shown.field:
            add_action(menu, "rename-feature", tr("Rename the feature"), partial(self._ask_for_name, field))
            now = columns.transform_of(scene, field.features[0])
            for kind, title in () if field.levels else transform_titles().items():
                edit = partial(columns.set_transform, feature=field.features[0], kind=kind)
                apply = partial(edit_in_background, document, self._tasks, title, title, edit)
                _tick(
                    add_action(menu, f"transform-{kind}", title, apply), kind == (now.kind if now else None)
                )
        elif shown.kind == "kept" and shown.key in columns.kept_columns(scene):
            names, title = shown.key == scene.id_column, tr("Name the rows by this column")
            rename = partial(document.edit, title, columns.set_id_column, "" if names else shown.key)
            _tick(add_action(menu, "name-rows", title, rename), names)
        if shown.kind in ("kept", "field") and shown.key in columns.condition_columns(scene):
            ask = partial(ConditionDialog, document, self._tasks, shown.key)
            add_action(menu, "test-by-column", tr("Test set by this column…"), lambda: ask().open())
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(header.mapToGlobal(place))

    def _rename_current(self) -> None:
        current = self.model.columns[max(self.table.currentIndex().column(), 0)]
        self._ask_for_name(current.field or fields_of(self.model.scene)[0])

    def _ask_for_name(self, field: FeatureColumn) -> None:
        dialog = QInputDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(tr("Rename the feature"))
        dialog.setLabelText(tr("Name"))
        dialog.setTextValue(field.name)
        dialog.textValueSelected.connect(partial(self._rename, field))
        dialog.open()

    def _rename(self, field: FeatureColumn, name: str) -> None:
        if field in fields_of(self._document.scene):
            self._document.edit(tr("Rename the feature"), cells.rename_field, field, name)


def _tick(action: QAction, ticked: bool) -> None:
    action.setCheckable(True)
    action.setChecked(ticked)


def _sizes(scene: Scene) -> tuple[int, ...]:
    """While these stay, the last answers and order fit the table until newer ones come."""
    return len(scene.points), len(scene.test), len(scene.classes), len(scene.model_features)


def _content(scene: Scene) -> tuple[object, ...]:
    """What the cells and headings show. Rows go by identity, which is quick to compare."""
    names = scene.features, scene.indicators, scene.classes, scene.id_column
    return id(scene.points), id(scene.test), bool(scene.holdout), _sizes(scene), *names
