"""The Data menu, and what tables add to the File and Edit menus. The reader is imported on first use."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Note
from bayescanvas.scene.edits import cells
from bayescanvas.scene.examples import EXAMPLES, Example
from bayescanvas_gui.app.workspace import Workspace
from bayescanvas_gui.io.scene_files import SceneFiles
from bayescanvas_gui.io.table_files import TABLE_SUFFIXES, ask_for_table, ask_where_to_save_csv
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import add_action

if TYPE_CHECKING:
    from bayescanvas_gui.io.table_opener import TableOpener


class DataMenu(QMenu):
    def __init__(
        self,
        window: QMainWindow,
        document: Document,
        workspace: Workspace,
        files: SceneFiles,
        file_menu: QMenu,
        edit_menu: QMenu,
    ) -> None:
        super().__init__(tr("&Data"), window)
        self._window, self._document, self._workspace, self._files = window, document, workspace, files
        for suffix in ("", *TABLE_SUFFIXES):
            files.openers[suffix] = self._open
        self._save = add_action(file_menu, "save-points", tr("Save the points as CSV…"), self._save_points)
        add_action(edit_menu, "paste", tr("Paste a table"), self._paste, QKeySequence.StandardKey.Paste)

        add_action(self, "import", tr("Import a table…"), self._import, "Ctrl+I")
        self._columns = add_action(
            self, "columns", tr("Choose the columns…"), lambda: self._opener.choose_again()
        )
        self._columns.setEnabled(False)
        self._add_examples()
        self.addSeparator()
        add_action(self, "test-file", tr("Test set from a file…"), self._load_test)
        self._split = add_action(self, "test-split", tr("Test set by a random split"), self._hold_out)
        self._no_test = add_action(self, "test-remove", tr("Remove the test set"), self._remove_test)
        self.addSeparator()
        add_action(self, "items-file", tr("New items from a file…"), self._load_items)
        document.changed.connect(self._refresh)
        self._refresh()

    def _add_examples(self) -> None:
        menu = self.addMenu(tr("Examples"))
        for simulated in (False, True):
            for name, example in EXAMPLES.items():
                if example.simulated == simulated:
                    add_action(menu, f"example-{name}", str(example.title), partial(self._show, example))
            if not simulated:
                menu.addSeparator()

    def _refresh(self) -> None:
        scene = self._document.scene
        self._save.setEnabled(bool(len(scene.points)))
        self._split.setEnabled(bool(len(scene.points)) and bool(len(scene.test) or not scene.holdout))
        self._no_test.setEnabled(bool(len(scene.test) or scene.holdout))

    @cached_property
    def _opener(self) -> "TableOpener":
        from bayescanvas_gui.io.table_opener import TableOpener

        opener = TableOpener(self._window, self._document, self._workspace.tasks, self._files)
        opener.can_choose_again.connect(self._columns.setEnabled)
        return opener

    def _open(self, path: Path) -> None:
        self._opener.open(path)

    def _import(self) -> None:
        ask_for_table(self._window, tr("Import a table"), lambda path: self._opener.open(path, ask=True))

    def _paste(self) -> None:
        self._opener.paste(QGuiApplication.clipboard().mimeData())

    def _show(self, example: Example) -> None:
        name = str(example.title)
        self._workspace.tasks.run(
            tr("Opening {name}…", name=name),
            example.build,
            lambda scene: self._files.adopt(scene, name, notes=(Note(example.credit),)),
        )

    def _save_points(self) -> None:
        from bayescanvas.io.table_scene import write_points

        write = partial(write_points, scene=self._document.scene)
        name = tr("{name} points", name=self._files.shown_name)
        ask_where_to_save_csv(self._workspace.tasks, tr("Save the points"), name, write)

    def _load_test(self) -> None:
        from bayescanvas_gui.io.second_tables import ask_for_test_set

        ask_for_test_set(self._document, self._workspace.tasks)

    def _hold_out(self) -> None:
        self._document.edit(tr("Test set"), lambda scene: cells.set_holdout(scene, cells.DEFAULT_HOLDOUT))
        self._workspace.drawer.open_tab("data")

    def _remove_test(self) -> None:
        self._document.edit(tr("Remove the test set"), lambda scene: cells.set_holdout(scene, 0))

    def _load_items(self) -> None:
        from bayescanvas_gui.io.second_tables import ask_for_items

        self._workspace.drawer.open_tab("items")
        ask_for_items(self._document, self._workspace.tasks)
