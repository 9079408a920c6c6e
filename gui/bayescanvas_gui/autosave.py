"""Keeps a copy of unsaved work in the user's data folder, and finds the copies that a crash left behind."""

import math
import secrets
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from bayescanvas.files import lesson_file, scene_file
from bayescanvas.files.atomic import write_bytes
from bayescanvas.language import msg
from bayescanvas.problems import Note, Problem
from bayescanvas.scene.lesson import Lesson
from bayescanvas.scene.model import Scene
from bayescanvas_gui.document import Document
from bayescanvas_gui.lessons.session import Session
from bayescanvas_gui.worker import Lane

_MILLISECONDS_BETWEEN_COPIES = 1000


class Shelter:
    """One window's folder. Whoever holds its lock owns it, and a dead process's lock is free."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scene_path, self.lesson_path = (
            folder / f"scene{scene_file.SUFFIX}",
            folder / f"lesson{lesson_file.SUFFIX}",
        )
        self._name_path = folder / "name.txt"
        self._lock = QLockFile(f"{folder}.lock")
        # Age alone never frees a lock: a window may stay open for weeks.
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        return self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    @property
    def holds_work(self) -> bool:
        return self.scene_path.exists() or self.lesson_path.exists()

    def keep(self, scene: Scene | None, name: str, lesson: Lesson | None) -> None:
        """None means that there is nothing unsaved of that kind. Any thread may call."""
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            for path, work in ((self.scene_path, scene), (self.lesson_path, lesson)):
                if work is None:
                    path.unlink(missing_ok=True)
        if scene:
            scene_file.write_scene(self.scene_path, scene)
            write_bytes(self._name_path, name.encode("utf-8", "replace"))
        if lesson:
            lesson_file.write_lesson(self.lesson_path, lesson)

    def fetch(self) -> tuple[Scene | None, str, Lesson | None]:
        scene = scene_file.read_scene(self.scene_path) if self.scene_path.exists() else None
        lesson = lesson_file.read_lesson(self.lesson_path) if self.lesson_path.exists() else None
        return scene, self.name, lesson

    @property
    def name(self) -> str:
        with suppress(OSError):
            return self._name_path.read_text(encoding="utf-8", errors="replace")
        return ""

    def demolish(self) -> None:
        with suppress(OSError):
            for path in self.folder.iterdir():
                path.unlink()
            self.folder.rmdir()
        self.release()


def abandoned_shelter(root: Path) -> Shelter | None:
    """The newest one that holds work and has no living owner, now claimed. Empty ones are cleared away."""
    with suppress(OSError):
        for folder in sorted(filter(Path.is_dir, root.iterdir()), key=lambda path: -path.stat().st_mtime):
            shelter = Shelter(folder)
            if shelter.claim():
                if shelter.holds_work:
                    return shelter
                shelter.demolish()
    return None


class Autosave(QObject):
    def __init__(self, document: Document, root: Path) -> None:
        super().__init__(document)
        self._document, self._session = document, Session.of(document)
        self._has_warned = self._has_copy = False
        self._superseded: list[Shelter] = []
        with suppress(OSError):
            root.mkdir(parents=True, exist_ok=True)
        self.shelter = Shelter(root / secrets.token_hex(8))
        self.shelter.claim()
        # A copy that has begun is always finished, and without rest, or steady painting would never be saved.
        self.lane = Lane(self, patience=math.inf, gives_way=False)
        self.lane.result.connect(self._on_copied)
        self.lane.failed.connect(self._on_failed)
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_BETWEEN_COPIES)
        self._timer.timeout.connect(self._copy)
        for signal in (document.changed, document.saved_state_changed, self._session.draft_changed):
            signal.connect(self._schedule)

    def take_over(self, shelter: Shelter) -> None:
        """Recovered work stays in its old shelter until this one holds it."""
        self._superseded.append(shelter)
        self._copy()

    def finish(self) -> None:
        """The user has saved or given up everything."""
        self._timer.stop()
        self.lane.cancel()
        for shelter in (self.shelter, *self._superseded):
            shelter.demolish()

    def _schedule(self) -> None:
        unsaved = self._document.modified or self._session.draft_modified
        if (unsaved or self._has_copy) and not self._timer.isActive():
            self._timer.start()

    def _copy(self) -> None:
        document, session, shelter, superseded = (
            self._document,
            self._session,
            self.shelter,
            self._superseded[:],
        )
        scene, name = document.scene if document.modified else None, document.name
        lesson = session.draft if session.draft_modified else None
        self._has_copy = bool(scene or lesson)

        def keep() -> list[list[Shelter]]:
            shelter.keep(scene, name, lesson)
            return [superseded]

        self.lane.submit(keep)

    def _on_copied(self, superseded: list[Shelter]) -> None:
        for shelter in set(superseded) & set(self._superseded):
            self._superseded.remove(shelter)
            shelter.demolish()

    def _on_failed(self, problem: Problem) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._document.tell(
                Note(msg("No safety copy is being kept. {reason}", reason=problem.note.message))
            )
