"""The Data menu, and what tables add to the File and Edit menus. The reader is imported on first use."""

from functools import cached_property, partial
from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Note
from bayescanvas.scene.edits import cells
from bayescanvas.scene.examples import EXAMPLES, Example
from bayescanvas.scene.fields import fields_of
from bayescanvas_gui.io.file_choosers import TABLE_SUFFIXES, ask_for_table, ask_where_to_save_csv
from bayescanvas_gui.widgets.plain import add_action

if TYPE_CHECKING:
    from bayescanvas_gui.app.main_window import MainWindow
    from bayescanvas_gui.io.table_opener import TableOpener


class DataMenu(QMenu):
    def __init__(self, window: "MainWindow", file_menu: QMenu, edit_menu: QMenu) -> None:
        super().__init__(tr("&Data"), window)
        self._window, self._document, self._tasks = window, window.document, window.workspace.tasks
        for suffix in ("", *TABLE_SUFFIXES):
            window.files.openers[suffix] = lambda path: self._opener.open(path)
        self._save = add_action(file_menu, "save-points", tr("Save the points as CSV…"), self._save_points)
        add_action(edit_menu, "paste", tr("Paste a table"), self._paste, QKeySequence.StandardKey.Paste)

        add_action(self, "import", tr("Import a table…"), self._import, "Ctrl+I")
        self._columns = add_action(
            self, "columns", tr("Choose the columns…"), lambda: self._opener.choose_again()
        )
        self._transform = add_action(
            self, "transform", tr("Logarithm or square root…"), self._ask_for_transform
        )
        examples = self.addMenu(tr("Examples"))
        for simulated, group in groupby(EXAMPLES.items(), lambda item: item[1].simulated):
            if simulated:
                examples.addSeparator()
            for name, example in group:
                add_action(examples, f"example-{name}", str(example.title), partial(self._show, example))
        self.addSeparator()
        add_action(self, "test-file", tr("Test set from a file…"), self._load_test)
        self._split = add_action(self, "test-split", tr("Test set by a random split"), self._hold_out)
        self._by_column = add_action(
            self, "test-column", tr("Test set by a column…"), self._ask_for_condition
        )
        remove = partial(self._document.edit, tr("Remove the test set"), cells.set_holdout, 0)
        self._no_test = add_action(self, "test-remove", tr("Remove the test set"), remove)
        self.addSeparator()
        add_action(self, "items-file", tr("New items from a file…"), self._load_items)
        window.document.watch(self._refresh, values=False)

    def _refresh(self) -> None:
        scene = self._document.scene
        self._columns.setEnabled(scene.imported)
        for action in (self._save, self._by_column):
            action.setEnabled(bool(len(scene.points)))
        self._transform.setEnabled(
            bool(len(scene.points)) and not all(each.levels for each in fields_of(scene))
        )
        self._split.setEnabled(bool(len(scene.points)) and bool(len(scene.test) or not scene.holdout))
        self._no_test.setEnabled(bool(len(scene.test) or scene.holdout))

    @cached_property
    def _opener(self) -> "TableOpener":
        from bayescanvas_gui.io.table_opener import TableOpener

        return TableOpener(self._window, self._document, self._tasks, self._window.files)

    def _import(self) -> None:
        ask_for_table(self._window, tr("Import a table"), lambda path: self._opener.open(path, ask=True))

    def _paste(self) -> None:
        self._opener.paste(QGuiApplication.clipboard().mimeData())

    def _show(self, example: Example) -> None:
        name = str(example.title)
        adopt = partial(self._window.files.adopt, name=name, notes=(Note(example.credit),))
        self._tasks.run(tr("Opening {name}…", name=name), example.build, adopt)

    def _save_points(self) -> None:
        from bayescanvas.io.table_import import write_points

        write = partial(write_points, scene=self._document.scene)
        name = tr("{name} points", name=self._window.files.shown_name)
        ask_where_to_save_csv(self._tasks, tr("Save the points"), name, write)

    def _load_test(self) -> None:
        from bayescanvas_gui.io.table_opener import ask_for_test_set

        ask_for_test_set(self._document, self._tasks)

    def _ask_for_transform(self) -> None:
        from bayescanvas_gui.tabs.column_dialogs import TransformDialog

        TransformDialog(self._document, self._tasks).open()

    def _ask_for_condition(self) -> None:
        from bayescanvas_gui.tabs.column_dialogs import ConditionDialog

        ConditionDialog(self._document, self._tasks).open()

    def _hold_out(self) -> None:
        self._document.edit(tr("Test set"), cells.set_holdout, cells.DEFAULT_HOLDOUT)
        self._window.workspace.drawer.open_tab("data")

    def _load_items(self) -> None:
        from bayescanvas_gui.io.table_opener import ask_for_items

        self._window.workspace.drawer.open_tab("items")
        ask_for_items(self._document, self._tasks)
