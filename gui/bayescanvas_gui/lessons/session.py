"""The lesson being played and the lesson being made. It belongs to the document, so it outlives a window."""

from PySide6.QtCore import QObject, Signal

from bayescanvas.scene.lesson import Lesson, Step, localised
from bayescanvas.scene.model import Scene
from bayescanvas_gui.document import Document


class Session(QObject):
    """`draft` is the teacher's own lesson, and `saved_draft` what its file last held."""

    step_changed = Signal()
    draft_changed = Signal()
    leave_wanted = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._original: Lesson | None = None
        self._played: dict[int, Scene] = {}
        self._unsaved: set[int] = set()
        self._stepping = False
        self.lesson: Lesson | None = None
        self.index = 0
        self.draft = self.saved_draft = Lesson()
        document.replaced.connect(self._on_replaced)

    @staticmethod
    def of(document: Document) -> "Session":
        return document.findChild(Session) or Session(document)

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson else None

    @property
    def draft_modified(self) -> bool:
        return bool(self.draft.steps) and self.draft != self.saved_draft

    @property
    def other_unsaved_steps(self) -> set[int]:
        """Those that the user has changed and then left. The document speaks for the present one."""
        return self._unsaved - {self.index}

    def play(self, lesson: Lesson, index: int = 0) -> None:
        """Replaces the open scene: the caller has seen to unsaved work."""
        self._original, self.lesson, self._played, self._unsaved = lesson, localised(lesson), {}, set()
        self._open(index)

    def go_to(self, index: int) -> None:
        """What the user has done to a step is still there on coming back to it."""
        if self.lesson and 0 <= index < len(self.lesson.steps) and index != self.index:
            self._played[self.index] = self._document.scene
            changed = self._document.modified and self._document.scene != self.lesson.steps[self.index].scene
            self._unsaved = self.other_unsaved_steps | ({self.index} if changed else set())
            self._open(index)

    def reset_step(self, label: str) -> None:
        if step := self.step:
            self._document.edit(label, lambda _scene: step.scene)
            self._document.set_range(step.scene.view.x, step.scene.view.y)

    def leave(self) -> None:
        """The step's scene stays open, as an ordinary one."""
        self._original, self.lesson, self._played, self._unsaved = None, None, {}, set()
        self.step_changed.emit()

    def retranslate(self) -> None:
        if self._original:
            self.lesson = localised(self._original)
            self._played = {index: self._played[index] for index in self.other_unsaved_steps}
            if not self._document.modified and self._document.path is None:
                self._unsaved.discard(self.index)
                self._open(self.index)

    def set_draft(self, draft: Lesson) -> None:
        self.draft = draft
        self.draft_changed.emit()

    def _open(self, index: int) -> None:
        assert self.lesson is not None
        self.index, self._stepping = index, True
        scene = self._played.get(index, self.lesson.steps[index].scene)
        self._document.open(scene, name=self.lesson.title, modified=index in self._unsaved)
        self._stepping = False
        self.step_changed.emit()

    def _on_replaced(self) -> None:
        if self.lesson and not self._stepping:
            self.leave()
