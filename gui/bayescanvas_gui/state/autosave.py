"""Keeps a copy of unsaved work in the user's data folder, and finds the copies that a crash left behind."""

import math
import secrets
from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.io import safety_copy
from bayescanvas.io.atomic import write_bytes
from bayescanvas.io.safety_copy import UnsavedWork
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.state.document import Document

_MILLISECONDS_BETWEEN_COPIES = 1000


class RecoveryDir:
    """One window's folder. The process that holds its lock owns it; a dead process's lock is free."""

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
    def has_work(self) -> bool:
        return safety_copy.has_work(self.folder)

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

    def delete(self) -> None:
        with suppress(OSError):
            for path in self.folder.iterdir():
                path.unlink()
            self.folder.rmdir()
        self.release()


def abandoned_recovery_dir(root: Path) -> RecoveryDir | None:
    """The newest one that holds work and has no living owner, now claimed. Empty ones are cleared away."""
    with suppress(OSError):
        for folder in sorted(filter(Path.is_dir, root.iterdir()), key=lambda path: -path.stat().st_mtime):
            recovery_dir = RecoveryDir(folder)
            if recovery_dir.claim():
                if recovery_dir.has_work:
                    return recovery_dir
                recovery_dir.delete()
    return None


class Autosave(QObject):
    def __init__(self, document: Document, root: Path) -> None:
        super().__init__(document)
        self._document, self._session = document, LessonSession.of(document)
        self._has_warned = self._has_copy = False
        self._superseded: list[RecoveryDir] = []
        with suppress(OSError):
            root.mkdir(parents=True, exist_ok=True)
        self.recovery_dir = RecoveryDir(root / secrets.token_hex(8))
        self.recovery_dir.claim()
        # A started copy always finishes without pausing, or continuous painting would never be saved.
        self.runner = JobRunner(self, self._on_copied, self._on_failed, math.inf, yields_to_gui=False)
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_BETWEEN_COPIES)
        self._timer.timeout.connect(self._copy)
        for signal in (document.changed, document.saved_state_changed, self._session.draft_changed):
            signal.connect(self._schedule)
        self._session.step_changed.connect(self._schedule)

    @property
    def up_to_date(self) -> bool:
        return not self._timer.isActive() and not self.runner.busy

    def take_over(self, recovery_dir: RecoveryDir) -> None:
        """Recovered work stays in its old folder until this one holds it."""
        self._superseded.append(recovery_dir)
        self._copy()

    def finish(self) -> None:
        """The user has saved or given up everything."""
        self._timer.stop()
        self.runner.cancel()
        for recovery_dir in (self.recovery_dir, *self._superseded):
            recovery_dir.delete()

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
        work, recovery_dir, superseded = self._unsaved_work(), self.recovery_dir, self._superseded[:]
        name = self._document.name if work.scene or work.steps else self._session.draft.title
        # The digests are those of now: a save that ends before the copy is written would move them on.
        work = replace(work, scene_file=copy(work.scene_file), draft_file=copy(work.draft_file))
        self._has_copy = bool(work)

        def keep() -> list[list[RecoveryDir]]:
            recovery_dir.keep(work, name)
            return [superseded]

        self.runner.submit(keep)

    def _on_copied(self, superseded: list[RecoveryDir]) -> None:
        for recovery_dir in set(superseded) & set(self._superseded):
            self._superseded.remove(recovery_dir)
            recovery_dir.delete()

    def _on_failed(self, problem: Problem) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._document.show_note(
                Note(msg("No safety copy is being kept. {reason}", reason=problem.note.message))
            )
