"""Opens a table as a new scene: straight away when it is clear, and otherwise through the import dialog."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QWidget

from bayescanvas.files.table_import import Attempt, Request, attempt
from bayescanvas.files.table_scene import scene_from
from bayescanvas.files.tables import Dataset
from bayescanvas.language import msg, tr
from bayescanvas.problems import Problem
from bayescanvas.scene.model import Scene
from bayescanvas_gui.dialogs.table_import import ImportDialog
from bayescanvas_gui.document import Document
from bayescanvas_gui.scene_files import SceneFiles
from bayescanvas_gui.tasks import Tasks


class TableOpener(QObject):
    # Whether the open scene came from a table that `choose_again` can go back to.
    can_choose_again = Signal(bool)

    def __init__(self, window: QWidget, document: Document, tasks: Tasks, files: SceneFiles) -> None:
        super().__init__(window)
        self._window, self._document, self._tasks, self._files = window, document, tasks, files
        self._offered: tuple[Scene, Request] | None = None
        self._origin: Request | None = None
        document.replaced.connect(self._on_replaced)

    def open(self, path: Path, ask: bool = False) -> None:
        self._read(Request(path), ask)

    def paste(self, clipboard: QMimeData | None) -> None:
        """Cells from a spreadsheet, or a file from a file manager."""
        paths = [url.toLocalFile() for url in clipboard.urls() if url.isLocalFile()] if clipboard else []
        if paths:
            self._files.open_path(Path(paths[0]))
        elif clipboard and clipboard.text().strip():
            self._read(Request(clipboard.text()), ask=False)
        else:
            self._document.complain(
                Problem(msg("There are no cells to paste: copy them in a spreadsheet first."))
            )

    def choose_again(self) -> None:
        if self._origin:
            self._read(self._origin, ask=True)

    def _read(self, request: Request, ask: bool) -> None:
        name = request.source.name if isinstance(request.source, Path) else tr("Pasted cells")
        self._tasks.run(
            tr("Opening {name}…", name=name), partial(attempt, request), partial(self._on_read, ask)
        )

    def _on_read(self, ask: bool, read: Attempt) -> None:
        if read.is_clear and not ask:
            self._adopt(read)
        else:
            dialog = ImportDialog(self._window, read)
            dialog.chosen.connect(self._adopt)
            dialog.open()

    def _adopt(self, read: Attempt) -> None:
        assert isinstance(read.outcome, Dataset)
        # A new table starts with LDA, as on the command line: the last scene's method may not suit it.
        again = self._origin is not None and self._origin.source == read.request.source
        self._tasks.run(
            tr("Opening {name}…", name=read.table.name),
            partial(scene_from, read.outcome, self._document.scene.method if again else None),
            partial(self._offer, read),
        )

    def _offer(self, read: Attempt, scene: Scene) -> None:
        self._offered, source = (scene, read.request), read.request.source
        self._files.adopt(scene, read.table.name, source if isinstance(source, Path) else None, read.notes)

    def _on_replaced(self) -> None:
        offered, self._offered = self._offered, None
        self._origin = offered[1] if offered and offered[0] is self._document.scene else None
        self.can_choose_again.emit(self._origin is not None)
