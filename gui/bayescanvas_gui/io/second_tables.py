"""Loads a test set or new items into the open scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

from msgspec import structs
from PySide6.QtWidgets import QMessageBox

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.io.second_table import items_from, read_test_rows
from bayescanvas.io.table_import import ImportRequest
from bayescanvas.io.tables.errors import AmbiguousDecimal
from bayescanvas.io.tables.table import Table
from bayescanvas.scene.edits import cells
from bayescanvas.scene.model import Scene
from bayescanvas_gui.io.table_files import ask_for_table
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.state.document import Document, Edit
from bayescanvas_gui.state.input_files import add_input
from bayescanvas_gui.widgets.message_boxes import message_box

_Loaded: TypeAlias = tuple[Edit, tuple[Note, ...]]
_Loader: TypeAlias = Callable[[Scene, Table], _Loaded]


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
    return lambda present: structs.replace(present, test=test, holdout=0.0), (*notes, count)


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
        cause = str(problem.note.message)
        box = message_box(tasks.window(), QMessageBox.Icon.Question, tr("Decimal mark"), cause)
        for mark, text in ((".", tr("Decimal point")), (",", tr("Decimal comma"))):
            button = box.addButton(text, QMessageBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda _=False, mark=mark: load(replace(request, decimal=mark)))
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    tasks.run(tr("Opening {name}…", name=request.name), read, done, failed)
