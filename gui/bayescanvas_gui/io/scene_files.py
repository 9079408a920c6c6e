"""Opening and saving scenes, without ever losing unsaved work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bayescanvas.core.cache import clear_caches
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.worker import in_worker
from bayescanvas.io.scene_file import (
    SUFFIX,
    ChangedOnDisk,
    TrackedFile,
    decode_scene,
    encode_scene,
    read_tracked,
    same_file,
)
from bayescanvas.scene.edits import set_range
from bayescanvas.scene.model import Scene
from bayescanvas_gui.io.file_choosers import (
    add_input,
    add_recent_file,
    ask_for_data,
    ask_where_to_save,
    forget_input,
)
from bayescanvas_gui.io.unsaved import FindUnsaved, Unsaved, when_saved
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.message_boxes import CANCEL, ButtonRole, ask, ask_before_replacing

T = TypeVar("T")


def file_at(path: Path, *known: TrackedFile | None) -> TrackedFile:
    """One of `known` if it is that file, so that Save as notices a change on disk just as Save does."""
    return next((file for file in known if file and same_file(file.path, path)), TrackedFile(path))


class SceneFiles(QObject):
    """`openers` maps a suffix to what opens such a file. The entry "" takes any other suffix."""

    def __init__(self, window: QWidget, document: Document, tasks: Tasks) -> None:
        super().__init__(window)
        self._window, self._document, self._tasks = window, document, tasks
        self._saves = 0
        self.openers: dict[str, Callable[[Path], object]] = {SUFFIX: self._open_scene}
        # All the work that would go with the open scene, in the order of the questions.
        self.finders: list[FindUnsaved] = [self._unsaved_scene]

    def ask_to_open(self) -> None:
        ask_for_data(
            self._window, tr("Open"), tr("Scenes, tables, lessons and figures"), self.openers, self.open_path
        )

    def open_first(self, paths: list[Path]) -> None:
        """For files that were dropped, pasted or named on the command line."""
        if len(paths) == 1:
            self.open_path(paths[0])
            return
        question = tr("A window shows one file at a time. Open the first, “{name}”?", name=paths[0].name)
        answer = (tr("Open"), ButtonRole.AcceptRole), partial(self.open_path, paths[0])
        ask(self._window, tr("Open"), question, answer, CANCEL)

    def open_path(self, path: Path) -> None:
        (self.openers.get(path.suffix.lower()) or self.openers[""])(path)

    def adopt(
        self, scene: Scene, name: str = "", source: Path | None = None, notes: tuple[Note, ...] = ()
    ) -> None:
        """Open a new scene, once unsaved work is dealt with. `source` is the table or figure behind it."""

        def proceed() -> None:
            clear_caches()
            self._document.open(scene, name=name)
            if source:
                add_recent_file(source)
            for note in notes:
                self._document.show_note(note)

        if source:
            add_input(source)
        self.when_safe(proceed)

    def read_when_safe(self, path: Path, read: Callable[[], T], show: Callable[[T], object]) -> None:
        """For a file that this window can save, and may do so on the way to opening it.

        It is read first, so that a bad file brings no question, and again after any save.
        """

        discarded: list[object] = []

        def start() -> None:
            self._tasks.run(tr("Opening {name}…", name=path.name), read, partial(on_read, self._saves))

        def on_read(saves: int, content: T) -> None:
            self.when_safe(lambda: show(content) if saves == self._saves else start(), discarded)

        start()

    def when_safe(self, proceed: Callable[[], object], discarded: list[object] | None = None) -> None:
        """Call `proceed` once the open scene can be replaced. See `when_saved`."""
        when_saved(self._window, self.finders, proceed, discarded)

    def _unsaved_scene(self) -> Unsaved | None:
        document = self._document
        if not document.modified:
            return None
        return Unsaved((document.opening, set_range(document.scene, None, None)), self.shown_name, self.save)

    @property
    def shown_name(self) -> str:
        return self._document.name or tr("Untitled")

    def save(self, then: Callable[[], object] | None = None) -> None:
        if self._document.file:
            self._write_present(then, self._document.file)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        self._ask_where(self.shown_name, self._document.path, partial(self._write_present, then))

    def write(
        self,
        file: TrackedFile,
        encode: Callable[[], bytes],
        saved: Callable[[], object],
        rename: Callable[[], object],
        force: bool = False,
    ) -> None:
        """Save a scene or a lesson. If its file has changed on disk, the user may replace it or `rename`."""

        def done(_: None) -> None:
            self._saves += 1
            add_recent_file(file.path)
            forget_input(file.path)
            saved()

        def failed(problem: Problem) -> None:
            if isinstance(problem, ChangedOnDisk):
                replace = partial(self.write, file, encode, saved, rename, force=True)
                ask_before_replacing(self._window, str(problem.note.message), replace, rename)
            else:
                self._tasks.report(problem)

        title = tr("Saving {name}…", name=file.path.name)
        self._tasks.run(title, partial(file.write, encode, force), done, failed)

    def _ask_where(self, name: str, own: Path | None, write: Callable[[TrackedFile], object]) -> None:
        def chosen(path: Path) -> None:
            write(file_at(path, self._document.file))

        kind = f"{tr('Scenes')} (*{SUFFIX})"
        ask_where_to_save(self._window, tr("Save the scene"), kind, name + SUFFIX, chosen, own)

    def _open_scene(self, path: Path) -> None:
        def show(read: tuple[Scene, TrackedFile]) -> None:
            clear_caches()
            self._document.open(*read)
            add_recent_file(path)

        self.read_when_safe(path, partial(in_worker, read_tracked, path, decode_scene), show)

    def _write_present(self, then: Callable[[], object] | None, file: TrackedFile) -> None:
        self._write_scene(self._document.scene, self._document.opening, then, file)

    def _write_scene(
        self, scene: Scene, opening: int, then: Callable[[], object] | None, file: TrackedFile
    ) -> None:
        def saved() -> None:
            if self._document.opening == opening:
                self._document.mark_saved(scene, file)
            if then:
                then()

        def rename() -> None:
            # Another scene may be open by now, and it is not the one that the user saved.
            latest = self._document.scene if self._document.opening == opening else scene
            self._ask_where(file.path.stem, None, partial(self._write_scene, latest, opening, then))

        self.write(file, partial(encode_scene, scene), saved, rename)
