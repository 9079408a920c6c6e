"""Opens a table as a new scene, through the import dialog if it is unclear, or as a test set or new items."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

import numpy as np
from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QWidget

from bayescanvas.analysis.automatic import with_opening_view
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.worker import in_worker
from bayescanvas.io.second_table import items_from, read_test_rows
from bayescanvas.io.table_import import ImportRequest, ImportResult, request_for, scene_from, try_import
from bayescanvas.io.tables.errors import AmbiguousDecimal
from bayescanvas.io.tables.selection import Dataset
from bayescanvas.io.tables.table import Table
from bayescanvas.scene.edits import cells, columns
from bayescanvas.scene.edits.reimport import reimported
from bayescanvas.scene.model import Scene
from bayescanvas_gui.io.file_choosers import add_input, ask_for_table
from bayescanvas_gui.io.import_dialog import ImportDialog
from bayescanvas_gui.io.scene_files import SceneFiles
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.state.document import Document, Edit
from bayescanvas_gui.widgets.message_boxes import CANCEL, ButtonRole, ask

_Loaded: TypeAlias = tuple[Edit, tuple[Note, ...]]
_Loader: TypeAlias = Callable[[Scene, Table], _Loaded]


class TableOpener(QObject):
    def __init__(self, window: QWidget, document: Document, tasks: Tasks, files: SceneFiles) -> None:
        super().__init__(window)
        self._window, self._document, self._tasks, self._files = window, document, tasks, files
        self._offered: tuple[Scene, ImportRequest] | None = None
        # The open scene's table, as it was last read.
        self._origin: tuple[Scene, ImportRequest] | None = None
        document.replaced.connect(self._on_replaced)

    def open(self, path: Path, ask: bool = False) -> None:
        self._read(ImportRequest(source=path), ask)

    def paste(self, clipboard: QMimeData | None) -> None:
        """Cells from a spreadsheet, or a file from a file manager."""
        paths = [url.toLocalFile() for url in clipboard.urls() if url.isLocalFile()] if clipboard else []
        if paths:
            self._files.open_first([Path(path) for path in paths])
        elif clipboard and clipboard.text().strip():
            self._read(ImportRequest(source=clipboard.text()), ask=False)
        else:
            problem = Problem("There are no cells to paste: copy them in a spreadsheet first.")
            self._document.show_error(problem)

    def choose_again(self) -> None:
        if self._origin:
            (earlier, request), naming = self._origin, self._document.scene.id_column
            request = request if naming == earlier.id_column else replace(request, id_column=naming)
            self._read(request, ask=True, then=partial(self._reimport, self._document.opening, earlier))
        else:
            # A saved scene does not know its file, but it holds the table's columns.
            opening = self._document.opening

            def read(request: ImportRequest) -> None:
                assert isinstance(request.source, Scene)
                self._read(request, ask=True, then=partial(self._reimport, opening, request.source))

            self._tasks.run(tr("Choose the columns"), partial(request_for, self._document.scene), read)

    def _read(
        self, request: ImportRequest, ask: bool, then: Callable[[ImportResult, Scene], None] | None = None
    ) -> None:
        title = tr("Opening {name}…", name=request.name)

        def build(read: ImportResult) -> None:
            dataset = read.outcome
            assert isinstance(dataset, Dataset)
            done = partial(then or self._offer, read)
            self._tasks.run(title, lambda: with_opening_view(scene_from(dataset)), done)

        def on_read(read: ImportResult) -> None:
            if read.is_unambiguous and not ask:
                build(read)
            else:
                dialog = ImportDialog(self._window, read)
                dialog.accepted.connect(lambda: build(dialog.read))
                dialog.open()

        self._tasks.run(title, partial(in_worker, try_import, request), on_read)

    def _reimport(self, opening: int, earlier: Scene, read: ImportResult, fresh: Scene) -> None:
        """As a step that can be undone. Another scene may have been opened meanwhile."""
        if self._document.opening != opening:
            return
        scene, notes = reimported(self._document.scene, earlier, fresh)
        self._origin = fresh, read.request
        self._document.select(np.empty(0, int))
        self._document.edit(tr("Choose the columns"), lambda _scene: scene)
        for note in (*read.notes, *notes):
            self._document.show_note(note)

    def _offer(self, read: ImportResult, scene: Scene) -> None:
        self._offered, source = (scene, read.request), read.request.source
        self._files.adopt(scene, read.table.name, source if isinstance(source, Path) else None, read.notes)

    def _on_replaced(self) -> None:
        offered, self._offered = self._offered, None
        self._origin = offered if offered and offered[0] is self._document.scene else None


def ask_for_test_set(document: Document, tasks: Tasks) -> None:
    load = partial(_load, document, tasks, tr("Test set"), _test_set)
    ask_for_table(tasks.window(), tr("Test set"), lambda path: load(ImportRequest(source=path)))


def ask_for_items(document: Document, tasks: Tasks) -> None:
    ask_for_table(tasks.window(), tr("New items"), partial(load_items, document, tasks))


def load_items(document: Document, tasks: Tasks, source: Path | str) -> None:
    """From a file, or from pasted text."""
    _load(document, tasks, tr("New items"), _items, ImportRequest(source=source))


def _test_set(scene: Scene, table: Table) -> _Loaded:
    test, notes = read_test_rows(scene, table)
    count = Note(msg("Test rows from “{table}”: {count}.", table=table.name, count=len(test)))
    return lambda present: columns.set_test_rows(present, test), (*notes, count)


def _items(scene: Scene, table: Table) -> _Loaded:
    values, names, notes = items_from(scene, table)
    return lambda present: cells.add_items(present, values, names), notes


def _load(document: Document, tasks: Tasks, step: str, loader: _Loader, request: ImportRequest) -> None:
    scene, opening = document.scene, document.opening
    load = partial(_load, document, tasks, step, loader)
    if isinstance(request.source, Path):
        add_input(request.source)

    def read() -> _Loaded:
        table = replace(request, missing=scene.missing_codes).table()
        edit, notes = loader(scene, table)
        return edit, (*table.notes, *notes)

    def done(loaded: _Loaded) -> None:
        if document.opening != opening:
            return
        if (document.scene.features, document.scene.class_names) != (scene.features, scene.class_names):
            # The rows were matched to classes or features that the user has changed meanwhile.
            load(request)
        elif document.edit(step, loaded[0]):
            for note in loaded[1]:
                document.show_note(note)

    def failed(problem: Problem) -> None:
        if not isinstance(problem, AmbiguousDecimal):
            tasks.report(problem)
            return
        marks = (".", tr("Decimal point")), (",", tr("Decimal comma"))
        answers = [
            ((text, ButtonRole.AcceptRole), partial(load, replace(request, decimal=mark)))
            for mark, text in marks
        ]
        ask(tasks.window(), tr("Decimal mark"), str(problem.note.message), *answers, CANCEL)

    tasks.run(tr("Opening {name}…", name=request.name), read, done, failed)
