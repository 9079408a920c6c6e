"""Exporting and copying figures, copying the model as Python, and opening figures that carry a scene.

The dialog and the engine's exporters are imported on first use.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QMenu

from bayescanvas.core.language import Message, msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.io import embedded_scene
from bayescanvas.plot.description import Figure
from bayescanvas.plot.layout.callouts import Place, own_places
from bayescanvas.scene.model import Scene
from bayescanvas_gui.io.file_choosers import ask_where_to_save
from bayescanvas_gui.render.painting import measure
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.clipboard import copy_image
from bayescanvas_gui.widgets.plain import add_action

if TYPE_CHECKING:
    from bayescanvas_gui.app.main_window import MainWindow
    from bayescanvas_gui.export.options import ExportRequest


class ExportActions(QObject):
    def __init__(self, window: "MainWindow", file_menu: QMenu, edit_menu: QMenu) -> None:
        super().__init__(window)
        self._window, self._document, self._files = window, window.document, window.files
        self._canvas, self._tasks = window.workspace.canvas, window.workspace.tasks
        # The last figure from a tab, with the words typed for it, which a failed export must not lose.
        self._tab_words: tuple[Figure, Document] | None = None
        self.export_action = add_action(
            file_menu, "export", tr("Export figure…"), self._export_canvas, "Ctrl+E"
        )
        edit_menu.addSeparator()
        add_action(edit_menu, "copy-figure", tr("Copy figure"), self._copy_figure, "Ctrl+Shift+C")
        add_action(edit_menu, "copy-python", tr("Copy as Python"), self._copy_script)
        window.workspace.drawer.export_wanted.connect(self._export_figure)
        window.files.openers.update(dict.fromkeys(embedded_scene.SUFFIXES, self._open_figure))

    def _export_canvas(self) -> None:
        on_panels = self._window.workspace.drawer.current == "compare" and self._document.scene.panels.items
        self._open_dialog(self._document, self._canvas.visible_scene(), "panels" if on_panels else "figure")

    def _export_figure(self, figure: Figure) -> None:
        from bayescanvas.views.labels import initial_wording

        if figure.shared_axes:
            # Panels are part of the scene, which keeps their words and can go inside the file.
            self._open_dialog(self._document, self._canvas.visible_scene(), "panels")
            return
        if self._tab_words is None or self._tab_words[0] is not figure:
            self._tab_words = figure, Document(Scene(wording=initial_wording(figure)))
        self._open_dialog(self._tab_words[1], figure)

    def _open_dialog(self, words: Document, subject: Scene | Figure, kind: str = "figure") -> None:
        from bayescanvas_gui.export.dialog import ExportDialog

        dialog = ExportDialog(self._window, words, subject, self._files.shown_name, self._places())
        dialog.choices.kind.setCurrentIndex(dialog.choices.kind.findData(kind))
        dialog.requested.connect(self._save)
        dialog.open()

    def _places(self) -> tuple[Place, ...]:
        view = self._canvas.view
        return own_places(view.chart, *view.layout_basis(), measure)

    def _save(self, request: "ExportRequest", path: Path) -> None:
        from bayescanvas.plot.export.glyphs import with_glyph_notes

        save = partial(with_glyph_notes, partial(request.save, path))
        self._tasks.run(tr("Exporting {name}…", name=path.name), save, self._on_saved)

    def _on_saved(self, saved: tuple[list[Path], tuple[Note, ...]]) -> None:
        paths, notes = saved
        first, last = paths[0].name, paths[-1].name
        several = msg("Exported {first} to {last}.", first=first, last=last)
        self._confirm(msg("Exported {name}.", name=first) if first == last else several, notes)

    def _confirm(self, message: Message, notes: tuple[Note, ...] = ()) -> None:
        self._document.confirm(Note(message))
        for note in notes:
            self._document.show_note(note)

    def _copy_figure(self) -> None:
        from bayescanvas.plot.export.glyphs import with_glyph_notes
        from bayescanvas_gui.export.options import ExportRequest, saved_size, saved_style

        request = ExportRequest(
            self._canvas.visible_scene(), saved_size(), saved_style(), places=self._places()
        )
        draw = partial(with_glyph_notes, lambda: request.image(request.series(), 0))
        self._tasks.run(tr("Copying…"), draw, self._on_image, self._document.show_error)

    def _on_image(self, drawn: tuple[QImage, tuple[Note, ...]]) -> None:
        image, notes = drawn
        copy_image(image)
        self._confirm(msg("The figure is on the clipboard."), notes)

    def _copy_script(self) -> None:
        from bayescanvas.analysis.python_script import DATA_SUFFIX, needs_data_file, python_script

        scene = self._document.scene

        def write(data_file: Path | None) -> None:
            self._tasks.run(tr("Copying…"), partial(python_script, scene, data_file), self._on_script)

        def proceed(needs_file: bool) -> None:
            if not needs_file:
                write(None)
                return
            title = tr("Too many rows to paste: save them for the script to read")
            file_filter = f"{tr('NumPy arrays')} (*{DATA_SUFFIX})"
            ask_where_to_save(self._window, title, file_filter, self._files.shown_name + DATA_SUFFIX, write)

        self._tasks.run(tr("Copying…"), partial(needs_data_file, scene), proceed, self._document.show_error)

    def _on_script(self, script: str) -> None:
        QGuiApplication.clipboard().setText(script)
        self._confirm(msg("The Python script is on the clipboard."))

    def _open_figure(self, path: Path) -> None:
        read = partial(embedded_scene.read_embedded_scene, path)
        adopt = partial(self._files.adopt, name=path.stem, source=path)
        self._tasks.run(tr("Opening {name}…", name=path.name), read, adopt)
