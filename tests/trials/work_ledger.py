"""Checks that every edit is on disk, in a safety copy, or knowingly discarded.

It keeps its own record of the edits, and does not trust the window's mark for unsaved work.
"""

from collections import deque
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QMessageBox

from bayescanvas.core.language import tr
from bayescanvas.io import lesson_file
from bayescanvas.io.safety_copy import UnsavedWork
from bayescanvas.io.scene_file import TrackedFile, read_scene
from bayescanvas.scene.edits import set_range
from bayescanvas.scene.edits.columns import without_sources
from bayescanvas_gui.lessons.session import LessonSession
from tests.trials.checkpoints import finish_work

DESTRUCTIVE = QMessageBox.ButtonRole.DestructiveRole


def unzoomed(scene):
    """A pan or zoom is no edit."""
    return set_range(scene, None, None)


def as_handed_out(lesson):
    """A lesson's file leaves out the rows' names and other columns, on purpose."""
    if lesson is None:
        return None
    return replace(lesson, steps=tuple(replace(s, scene=without_sources(s.scene)) for s in lesson.steps))


class WorkLedger(QObject):
    def __init__(self, user):
        super().__init__(user.document)
        self._user, self._document, self._session = user, user.document, LessonSession.of(user.document)
        # The latest edit to each scene that was opened, by `Document.opening`, and to the teacher's lesson.
        self._edits, self._draft = {}, None
        # What the latest saves left on disk, as read back from there.
        self._saved, self._saved_steps = deque(maxlen=100), deque(maxlen=100)
        # Files that must keep their bytes until the user agrees to replace them.
        self._guarded = {}
        self._on_replaced()
        self._document.replaced.connect(self._on_replaced)
        self._document.changed.connect(self._on_changed)
        self._session.draft_changed.connect(self._on_draft_changed)
        write, show = TrackedFile.write, QMessageBox.open

        def write_and_read_back(file, *arguments, **options):
            write(file, *arguments, **options)
            self._read_back(file.path)

        def show_and_watch(box):
            self._watch(box)
            show(box)

        TrackedFile.write, QMessageBox.open = write_and_read_back, show_and_watch

    def guard(self, path):
        self._guarded[path] = path.read_bytes()

    def check_window(self):
        """Quick enough for every action: what is not on disk must at least be in the window."""
        for path, content in self._guarded.items():
            assert path.read_bytes() == content, f"{path.name} was replaced without a question"
        session = self._session
        self._check(UnsavedWork(self._document.scene, draft=session.draft, steps=session.other_unsaved_steps))

    def check_safety_copy(self):
        user, autosave = self._user, self._user.program.autosave
        finish_work(user)
        user.wait_until(lambda: autosave.up_to_date)
        self._check(autosave.recovery_dir.fetch())

    def _check(self, kept):
        saved = list(self._saved)
        self._edits = {
            opening: scene
            for opening, scene in self._edits.items()
            if scene not in saved and without_sources(scene) not in self._saved_steps
        }
        self._draft = None if as_handed_out(self._draft) in saved else self._draft
        scenes = [unzoomed(scene) for scene in (kept.scene, *kept.steps.values()) if scene]
        lost = [opening for opening, scene in self._edits.items() if scene not in scenes]
        for opening in lost:
            del self._edits[opening]
        assert not lost, "an edit to a scene is lost"
        assert as_handed_out(self._draft) in (None, as_handed_out(kept.draft)), (
            "an edit to the teacher's lesson is lost"
        )

    def _read_back(self, path):
        if path.suffix.lower() == lesson_file.SUFFIX:
            lesson = lesson_file.read_lesson(path)
            self._saved.append(lesson)
            self._saved_steps.extend(unzoomed(step.scene) for step in lesson.steps)
        else:
            self._saved.append(unzoomed(read_scene(path)))

    def _on_replaced(self):
        self._as_opened = unzoomed(self._document.scene)
        self._guarded.pop(self._document.path, None)
        for opening, scene in list(self._edits.items()):
            if scene == self._as_opened:
                # Back on a step that was changed earlier.
                self._edits[self._document.opening], self._as_opened = self._edits.pop(opening), None

    def _on_changed(self):
        scene, step = unzoomed(self._document.scene), self._session.step
        self._edits[self._document.opening] = scene
        if scene in (self._as_opened, step and unzoomed(step.scene)):
            del self._edits[self._document.opening]

    def _on_draft_changed(self):
        draft, saved = self._session.draft, self._session.saved_draft
        if draft is not saved:
            self._draft = draft if draft.steps and draft != saved else None

    def _watch(self, box):
        if box.windowTitle() == tr("Unsaved changes"):
            shown = [each for each in box.parent().findChildren(QDialog) if each.isVisible()]
            assert not any(each.isModal() for each in shown), f"{box.text()!r} is asked over another dialog"
        # A save that ends while the question is open renames the scene.
        asked_of = self._user.window.files.shown_name, self._document.opening
        for button in box.buttons():
            if box.buttonRole(button) == DESTRUCTIVE:
                assert box.defaultButton() not in (None, button), f"Enter loses work in {box.text()!r}"
                button.pressed.connect(partial(self._on_agreed, box.text(), *asked_of))

    def _on_agreed(self, question, name, opening):
        """Only what the question named is given up."""
        self._guarded = {path: old for path, old in self._guarded.items() if path.name not in question}
        asked, present = partial(tr, "Save the changes to “{name}”?"), self._document.opening
        if question == asked(name=name):
            self._edits.pop(opening, None)
        if question == asked(name=self._session.draft.title or tr("Your lesson")):
            self._draft = None
        if (lesson := self._session.lesson) and question.startswith(
            asked(name=lesson.title or tr("Lesson")) + "\n"
        ):
            self._edits = {each: scene for each, scene in self._edits.items() if each == present}
