"""File > Export report. The engine's report is imported on first use."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.scene.model import Scene
from bayescanvas_gui.io.file_choosers import ask_where_to_save
from bayescanvas_gui.widgets.plain import add_action

if TYPE_CHECKING:
    from bayescanvas_gui.app.main_window import MainWindow

_FORMATS = {"docx": "Word", "html": "HTML", "tex": "LaTeX"}


class ReportActions(QObject):
    def __init__(self, window: "MainWindow", file_menu: QMenu) -> None:
        super().__init__(window)
        self._window = window
        menu = QMenu(tr("Export report"), file_menu)
        file_menu.addMenu(menu)
        for suffix, name in _FORMATS.items():
            add_action(menu, f"report-{suffix}", f"{name}…", partial(self._ask, suffix))

    def _ask(self, suffix: str) -> None:
        file_filter, name = f"{_FORMATS[suffix]} (*.{suffix})", f"{self._window.files.shown_name}.{suffix}"
        others = [f".{each}" for each in _FORMATS]
        ask_where_to_save(self._window, tr("Export report"), file_filter, name, self._export, also=others)

    def _export(self, path: Path) -> None:
        window = self._window
        write = partial(_write, window.document.scene, window.files.shown_name, path)
        window.workspace.tasks.run(tr("Exporting {name}…", name=path.name), write, partial(self._done, path))

    def _done(self, path: Path, notes: tuple[Note, ...]) -> None:
        self._window.document.confirm(Note(msg("Exported {name}.", name=path.name)))
        for note in notes:
            self._window.document.show_note(note)


def _write(scene: Scene, name: str, path: Path) -> tuple[Note, ...]:
    from bayescanvas.documents.saving import save_report
    from bayescanvas.studies.discriminant.report import report_of

    return save_report(report_of(scene, name), path)
