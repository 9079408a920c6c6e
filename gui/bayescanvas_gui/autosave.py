"""Keeps a copy of unsaved work in the user's data folder, and finds the copies that a crash left behind."""

import math
import secrets
from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from bayescanvas.files import safety_copy
from bayescanvas.files.atomic import write_bytes
from bayescanvas.files.safety_copy import UnsavedWork
from bayescanvas.language import msg
from bayescanvas.problems import Note, Problem
from bayescanvas_gui.document import Document
from bayescanvas_gui.lessons.session import Session
from bayescanvas_gui.worker import Lane

_MILLISECONDS_BETWEEN_COPIES = 1000


class Shelter:
    """One window's folder. Whoever holds its lock owns it, and a dead process's lock is free."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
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
        return safety_copy.holds_work(self.folder)

    def keep(self, work: UnsavedWork, name: str) -> None:
        """Any thread may call."""
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            if not work:
                (self.folder / safety_copy.ARCHIVE).unlink(missing_ok=True)
        if work:
            write_bytes(self._name_path, name.encode("utf-8", "replace"))
            safety_copy.write_work(self.folder, work)

    def fetch(self) -> UnsavedWork:
        return safety_copy.read_work(self.folder)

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
        self._session.step_changed.connect(self._schedule)

    @property
    def up_to_date(self) -> bool:
        return not self._timer.isActive() and not self.lane.busy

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

    def _unsaved_work(self) -> UnsavedWork:
        document, session = self._document, self._session
        scene, steps = document.scene if document.modified else None, session.other_unsaved_steps
        return UnsavedWork(
            scene,
            document.file,
            session.draft if session.draft_modified else None,
            session.draft_file,
            session.lesson if scene or steps else None,
            session.index,
            steps,
        )

    def _schedule(self) -> None:
        if not self._timer.isActive() and (self._has_copy or self._unsaved_work()):
            self._timer.start()

    def _copy(self) -> None:
        work, shelter, superseded = self._unsaved_work(), self.shelter, self._superseded[:]
        name = self._document.name if work.scene or work.steps else self._session.draft.title
        # The digests are those of now: a save that ends before the copy is written would move them on.
        work = replace(work, scene_file=copy(work.scene_file), draft_file=copy(work.draft_file))
        self._has_copy = bool(work)

        def keep() -> list[list[Shelter]]:
            shelter.keep(work, name)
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
