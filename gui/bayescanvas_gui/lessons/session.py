"""The lesson being played and the lesson being made. It belongs to the document, so it outlives a window."""

from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from bayescanvas.core.language import Message, msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.io.scene_file import TrackedFile
from bayescanvas.scene.lesson import Lesson, Question, Step, localised
from bayescanvas.scene.model import Scene
from bayescanvas_gui.state.document import Document


class Attempt(msgspec.Struct, frozen=True):
    """How far the student has got with a question. `wrong` counts the wrong answers."""

    typed: str = ""
    chosen: int = -1
    wrong: int = 0
    hinted: bool = False
    right: bool = False
    given_up: bool = False
    message: Message | None = None

    @property
    def done(self) -> bool:
        return self.right or self.given_up


class LessonSession(QObject):
    """`draft` is the teacher's own lesson, and `saved_draft` what `draft_file` last held."""

    step_changed = Signal()
    attempt_changed = Signal()
    draft_changed = Signal()
    leave_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._original: Lesson | None = None
        self._played: dict[int, Scene] = {}
        self._unsaved: set[int] = set()
        self._files: dict[int, TrackedFile | None] = {}
        self._attempts: dict[int, Attempt] = {}
        self._stepping = False
        self.lesson: Lesson | None = None
        self.index = 0
        self.draft = self.saved_draft = Lesson()
        self.lesson_file: TrackedFile | None = None
        self.draft_file: TrackedFile | None = None
        document.replaced.connect(self._on_replaced)

    @staticmethod
    def of(document: Document) -> "LessonSession":
        return document.findChild(LessonSession) or LessonSession(document)

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson else None

    @property
    def question(self) -> Question | None:
        return self.step.question if self.step else None

    @property
    def attempt(self) -> Attempt:
        return self._attempts.get(self.index, Attempt())

    @property
    def answered_steps(self) -> frozenset[int]:
        return frozenset(index for index, attempt in self._attempts.items() if attempt.done)

    @property
    def hiding(self) -> Question | None:
        """The step's question, for as long as it hides the results."""
        return self.question if self.question and self.question.hides and not self.attempt.done else None

    def change_attempt(self, **fields: Any) -> None:
        self._attempts[self.index] = replace(self.attempt, **fields)
        self._lock()
        self.attempt_changed.emit()

    def _lock(self) -> None:
        """A question's words give the scene's numbers, so a slip of the mouse must not change its answer."""
        reason = msg("The scene stays as it is until the question is answered.")
        self._document.lock = Note(reason) if self.hiding else None

    @property
    def draft_modified(self) -> bool:
        return bool(self.draft.steps) and self.draft != self.saved_draft

    @property
    def other_unsaved_steps(self) -> dict[int, Scene]:
        """Those that the user has changed and then left. The document knows about the present one."""
        return {index: self._played[index] for index in sorted(self._unsaved - {self.index})}

    def play(
        self,
        lesson: Lesson,
        index: int = 0,
        file: TrackedFile | None = None,
        unsaved: dict[int, Scene] | None = None,
    ) -> None:
        """Replaces the open scene: the caller has asked about unsaved work. `unsaved` is recovered work."""
        self._original, self.lesson, self.lesson_file = lesson, localised(lesson), file
        self._played, self._unsaved, self._files = dict(unsaved or {}), set(unsaved or ()), {}
        self._attempts = {}
        self._open(index)

    def as_played(self) -> Lesson:
        """The lesson, with what the user has done to each step."""
        assert self.lesson is not None
        scenes = self._played | {self.index: self._document.scene}
        steps = (
            replace(step, scene=scenes.get(index, step.scene)) for index, step in enumerate(self.lesson.steps)
        )
        return replace(self.lesson, steps=tuple(steps))

    def mark_steps_saved(self, written: Lesson) -> None:
        """`written` came from `as_played`: the user may have gone on editing meanwhile."""
        scenes = dict(enumerate(step.scene for step in written.steps))
        self._unsaved = {index for index in self._unsaved if self._played[index] != scenes[index]}
        if self._document.file is None:
            self._document.mark_saved(scenes[self.index], None)
        self._document.saved_state_changed.emit()

    def go_to(self, index: int) -> None:
        """What the user has done to a step is still there on coming back to it."""
        if self.lesson and 0 <= index < len(self.lesson.steps) and index != self.index:
            self._played[self.index], self._files[self.index] = self._document.scene, self._document.file
            pristine = not self._document.file and self._document.scene == self.lesson.steps[self.index].scene
            changed = self._document.modified and not pristine
            self._unsaved = set(self.other_unsaved_steps) | ({self.index} if changed else set())
            self._open(index)

    def go_by(self, steps: int) -> None:
        self.go_to(self.index + steps)

    def reset_step(self) -> None:
        if step := self.step:
            self._document.lock = None
            self._document.edit(tr("Reset this step"), lambda _scene: step.scene)
            self._document.set_range(step.scene.view.x, step.scene.view.y)
            if step.question:
                self._attempts.pop(self.index, None)
                self._lock()
                self.step_changed.emit()

    def leave(self) -> None:
        """The step's scene stays open, as an ordinary one."""
        self._original, self.lesson, self._played, self._unsaved = None, None, {}, set()
        self.lesson_file, self._files = None, {}
        self._lock()
        self.step_changed.emit()

    def retranslate(self) -> None:
        if self._original:
            self.lesson = localised(self._original)
            saved = {index: self._played[index] for index, file in self._files.items() if file}
            self._played = self.other_unsaved_steps | saved
            self._unsaved.discard(self.index)
            if not self._document.modified and self._document.path is None:
                self._open(self.index)

    def set_draft(self, draft: Lesson) -> None:
        self.draft = draft
        self.draft_changed.emit()

    def _open(self, index: int) -> None:
        assert self.lesson is not None
        self.index, self._stepping = index, True
        scene = self._played.get(index, self.lesson.steps[index].scene)
        self._document.open(scene, self._files.get(index), self.lesson.title, index in self._unsaved)
        self._stepping = False
        self._lock()
        self.step_changed.emit()

    def _on_replaced(self) -> None:
        if self.lesson and not self._stepping:
            self.leave()
