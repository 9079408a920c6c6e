"""Opening and saving scenes, without ever losing unsaved work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QWidget

from bayescanvas.files.scene_file import SUFFIX, read_scene, write_scene
from bayescanvas.language import tr
from bayescanvas.pipeline import stages
from bayescanvas.problems import Note
from bayescanvas.scene.model import Scene
from bayescanvas_gui.dialogs.messages import ask_about_unsaved, ask_for_file, ask_where_to_save
from bayescanvas_gui.document import Document
from bayescanvas_gui.tasks import Tasks

_MOST_RECENT = 8


def recent_files() -> list[Path]:
    stored = QSettings().value("recent", "")
    return [Path(line) for line in stored.splitlines()[:_MOST_RECENT]] if isinstance(stored, str) else []


def remember(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    QSettings().setValue("recent", "\n".join(map(str, paths)))


class SceneFiles(QObject):
    """`openers` maps a suffix to what opens such a file. The entry "" takes any other suffix."""

    def __init__(self, window: QWidget, document: Document, tasks: Tasks) -> None:
        super().__init__(window)
        self._window, self._document, self._tasks = window, document, tasks
        self.openers: dict[str, Callable[[Path], object]] = {SUFFIX: self._open_scene}
        # For other work that would go with the open scene.
        self.ask_first: Callable[[Callable[[], object]], object] = lambda proceed: proceed()

    def ask_to_open(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in self.openers if suffix)
        filters = [f"{tr('Scenes, tables, lessons and figures')} ({patterns})", f"{tr('All files')} (*)"]
        ask_for_file(self._window, tr("Open"), filters, self.open_path)

    def open_path(self, path: Path) -> None:
        (self.openers.get(path.suffix.lower()) or self.openers[""])(path)

    def adopt(
        self, scene: Scene, name: str = "", source: Path | None = None, notes: tuple[Note, ...] = ()
    ) -> None:
        """Open a scene that has been read or made, once unsaved work is dealt with. `source` is its file."""

        def proceed() -> None:
            stages.forget()
            self._document.open(scene, source if source and source.suffix.lower() == SUFFIX else None, name)
            if source:
                remember(source)
            for note in notes:
                self._document.tell(note)

        self.when_safe(proceed)

    def when_safe(self, proceed: Callable[[], object]) -> None:
        """Call `proceed` now if nothing is unsaved, or else after the user has saved or discarded it."""
        self.ask_first(partial(self._when_saved, proceed))

    def _when_saved(self, proceed: Callable[[], object]) -> None:
        if self._document.modified:
            save = partial(self.save, partial(self._when_saved, proceed))
            ask_about_unsaved(self._window, self.shown_name, save, proceed)
        else:
            proceed()

    @property
    def shown_name(self) -> str:
        return self._document.name or tr("Untitled")

    def save(self, then: Callable[[], object] | None = None) -> None:
        if self._document.path:
            self._write(self._document.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        kind, name = f"{tr('Scenes')} (*{SUFFIX})", self.shown_name + SUFFIX
        ask_where_to_save(
            self._window, tr("Save the scene"), kind, name, lambda path: self._write(path, then)
        )

    def _open_scene(self, path: Path) -> None:
        title = tr("Opening {name}…", name=path.name)
        self._tasks.run(title, partial(read_scene, path), lambda scene: self.adopt(scene, source=path))

    def _write(self, path: Path, then: Callable[[], object] | None) -> None:
        scene, opening = self._document.scene, self._document.opening

        def saved(_: None) -> None:
            remember(path)
            if self._document.opening == opening:
                self._document.mark_saved(scene, path)
            if then:
                then()

        self._tasks.run(tr("Saving {name}…", name=path.name), partial(write_scene, path, scene), saved)
