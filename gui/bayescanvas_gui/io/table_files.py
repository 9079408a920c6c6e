"""File choosers for tables."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import tr
from bayescanvas.io.tables.errors import truncated_names
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.widgets.message_boxes import ask_for_file, ask_where_to_save

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".tab", ".arff", ".xlsx", ".xlsm", ".xls", ".ods")


def ask_for_table(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in TABLE_SUFFIXES)
    ask_for_file(parent, title, [f"{tr('Tables')} ({patterns})", f"{tr('All files')} (*)"], then)


def ask_where_to_save_csv(tasks: Tasks, title: str, name: str, write: Callable[[Path], object]) -> None:
    """`write` runs on a worker."""

    def save(path: Path) -> None:
        tasks.run(tr("Saving {name}…", name=path.name), lambda: write(path), lambda _: None)

    def compare(path: Path, show_note: Callable[[str], None]) -> None:
        step = tr("Opening {name}…", name=path.name)
        tasks.run(step, partial(_differences, path, write), show_note, lambda _problem: show_note(""))

    ask_where_to_save(tasks.window(), title, "CSV (*.csv)", f"{name}.csv", save, detail=compare)


def _differences(path: Path, write: Callable[[Path], object]) -> str:
    """Between the table at `path` and the one that `write` would put there."""
    from bayescanvas.io.tables.reading import read_table

    with TemporaryDirectory() as folder:
        write(Path(folder, path.name))
        old, new = read_table(path), read_table(Path(folder, path.name))
    lines = [tr("Rows now: {old}. Rows in the new file: {new}.", old=old.row_count, new=new.row_count)]
    kept = set(new.column_names)
    if lost := [name for name in old.column_names if name not in kept]:
        lines.append(tr("The new file has no column named: {names}.", names=truncated_names(lost)))
    return "\n".join(lines)
