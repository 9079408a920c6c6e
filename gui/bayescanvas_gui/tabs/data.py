"""The Data tab: the points as a table that can be edited, with the canvas's selection."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QInputDialog, QWidget

from bayescanvas.core.language import tr
from bayescanvas.io.table_import import points_text
from bayescanvas.scene.edits import cells
from bayescanvas.scene.fields import FeatureColumn, fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import Study
from bayescanvas_gui.io.table_opener import ask_for_test_set
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.bound_controls import Binding, NumberBox
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.row_models import PointsModel
from bayescanvas_gui.widgets.plain import column, combo_box, icon_button, label, push_button, row, set_visible
from bayescanvas_gui.widgets.tables import RowTable


class DataTab(QWidget):
    """It follows the scene only while it is visible."""

    def __init__(self, study: Study, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self.model = PointsModel(self, document)
        self.table = RowTable(self.model, tr("Points"))
        self.add_button = icon_button("mdi6.table-row-plus-after", tr("Add a row"), self._add)
        self.delete_button = icon_button(
            "mdi6.table-row-remove", tr("Delete the selected points"), document.delete_selection
        )
        self.copy_button = icon_button("mdi6.content-copy", tr("Copy the selected rows"), self._copy)
        self.rename_button = icon_button(
            "mdi6.rename-box-outline", tr("Rename the feature"), self._rename_current
        )
        self.count = label(muted=True)
        self.count.setMinimumWidth(1)
        self.held_out = HoldoutBar(document, tasks)
        buttons = self.add_button, self.delete_button, self.copy_button, self.rename_button
        bar = row(*buttons, self.count, self.held_out, stretch=len(buttons), margin=(6, 3, 6, 0))
        column(self, 3, items=(bar, self.table))
        self.table.rows_picked.connect(lambda: document.select(self.table.rows))
        self.table.delete_wanted.connect(document.delete_selection)
        self.table.copy_wanted.connect(self._copy)
        self.table.horizontalHeader().sectionDoubleClicked.connect(self._ask_for_name)
        document.watch(self._refresh, document.selection_changed)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        scene, selection = self._document.scene, self._document.selection
        if _content(scene) != _content(self.model.scene) or not self.model.columnCount():
            self.model.show_scene(scene)
        self.table.show_selection(selection)
        for button in (self.delete_button, self.copy_button):
            button.setEnabled(bool(len(selection)))
        self.count.setText(
            tr("Selected: {selected} of {count}", selected=len(selection), count=len(scene.points))
            if len(selection)
            else tr("Rows: {count}", count=len(scene.points))
        )

    def _add(self) -> None:
        if self._document.edit(tr("Add a row"), cells.add_blank_point, self._document.active_class):
            self.table.type_in_last_row(len(self.model.leading))

    def _copy(self) -> None:
        if len(self.table.rows):
            self._tasks.copy_text(partial(points_text, self._document.scene, self.table.rows))

    def _rename_current(self) -> None:
        self._ask_for_name(max(self.table.currentIndex().column(), len(self.model.leading)))

    def _ask_for_name(self, section: int) -> None:
        if field := self.model.field_at(section):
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


def _content(scene: Scene) -> tuple[object, ...]:
    """What the table shows. The points go by identity, which is quick to compare."""
    return id(scene.points), scene.features, scene.indicators, scene.classes


_NONE, _SPLIT, _FILE = range(3)


class HoldoutBar(QWidget):
    """The controls of the test set: none, a random split of the points, or a second file."""

    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self.source = combo_box(tr("Test set"))
        self.source.addItems([tr("No test set"), tr("Test on a random split"), tr("Test on a file…")])
        self.source.activated.connect(self._on_source)
        self._share_label = label(tr("Share"))
        purpose = tr("The share of each class that is set aside, as a decimal or a fraction")
        share = Binding(document, tr("Test share"), lambda scene: scene.holdout, cells.set_holdout, purpose)
        self.share = NumberBox(share, digits=3)
        self.again = push_button(tr("New split"), "", lambda: document.edit(tr("New split"), cells.next_seed))
        self.detail = label(muted=True)
        row(self.source, self._share_label, self.share, self.again, self.detail, owner=self)
        document.watch(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        source = _FILE if len(scene.test) else _SPLIT if scene.holdout else _NONE
        self.source.setCurrentIndex(source)
        set_visible(source == _SPLIT, self._share_label, self.share, self.again)
        self.detail.setVisible(source != _NONE)
        self.detail.setText(
            tr("Test rows: {count}", count=len(scene.test))
            if source == _FILE
            else tr("Seed: {seed}", seed=scene.seed)
        )

    def _on_source(self, source: int) -> None:
        if source == _FILE:
            ask_for_test_set(self._document, self._tasks)
        else:
            share = (self._document.scene.holdout or cells.DEFAULT_HOLDOUT) if source == _SPLIT else 0
            self._document.edit(tr("Test set"), cells.set_holdout, share)
        self._refresh()
