"""File choosers for tables."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bayescanvas.language import tr
from bayescanvas_gui.dialogs.messages import ask_for_file, ask_where_to_save
from bayescanvas_gui.tasks import Tasks

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".tab", ".arff", ".xlsx", ".xlsm", ".xls", ".ods")


def ask_for_table(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in TABLE_SUFFIXES)
    ask_for_file(parent, title, [f"{tr('Tables')} ({patterns})", f"{tr('All files')} (*)"], then)


def ask_where_to_save_csv(tasks: Tasks, title: str, name: str, write: Callable[[Path], object]) -> None:
    """`write` runs on a worker."""

    def save(path: Path) -> None:
        tasks.run(tr("Saving {name}…", name=path.name), lambda: write(path), lambda _: None)

    ask_where_to_save(tasks.window(), title, "CSV (*.csv)", f"{name}.csv", save)
