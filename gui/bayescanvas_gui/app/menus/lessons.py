"""The Lessons menu. The gallery and the editor are built when first asked for."""

from collections.abc import Callable
from copy import copy
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from bayescanvas.core.language import tr
from bayescanvas.io.lesson_file import SUFFIX, decode_lesson, encode_lesson
from bayescanvas.io.scene_file import TrackedFile, read_tracked
from bayescanvas.scene.lesson import Lesson
from bayescanvas_gui.io.file_choosers import add_input, add_recent_file, ask_for_file, ask_where_to_save
from bayescanvas_gui.io.scene_files import file_at
from bayescanvas_gui.io.unsaved import Unsaved, when_saved
from bayescanvas_gui.lessons.gallery import Gallery
from bayescanvas_gui.lessons.player import LessonPlayer
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.widgets.plain import add_action
from bayescanvas_resources import FOLDER

if TYPE_CHECKING:
    from bayescanvas_gui.app.main_window import MainWindow
    from bayescanvas_gui.lessons.editor import LessonEditor


class LessonsMenu(QMenu):
    def __init__(self, window: "MainWindow", view_menu: QMenu) -> None:
        super().__init__(tr("&Lessons"), window)
        self._window, self._workspace, self._files = window, window.workspace, window.files
        self.session = session = LessonSession.of(window.document)
        self.player = LessonPlayer(window, window.document, window.workspace)
        window.files.openers[SUFFIX] = self._open
        window.files.finders.insert(0, self._unsaved_steps)
        session.leave_wanted.connect(self._leave)
        add_action(self, "gallery", tr("Gallery…"), lambda: self.gallery.open(), "Ctrl+G")
        add_action(self, "open-lesson", tr("Open a lesson…"), self._ask_to_open)
        self.addSeparator()
        self._while_playing = (
            add_action(self, "handout", tr("Save the lesson as a PDF handout…"), self._ask_for_handout),
            add_action(self, "edit-lesson", tr("Edit a copy of this lesson…"), self._edit_copy),
            add_action(self, "leave-lesson", tr("Leave the lesson"), self._leave),
        )
        self.addSeparator()
        add_action(
            self, "add-step", tr("Add the present scene to your lesson"), self._add_step, "Ctrl+Shift+A"
        )
        add_action(self, "lesson-editor", tr("Your lesson…"), lambda: self.editor.show())
        present = add_action(view_menu, "present", tr("Presentation mode"), self._toggle_presenting, "F5")
        present.setCheckable(True)
        self.player.presenting_changed.connect(present.setChecked)
        session.step_changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def gallery(self) -> Gallery:
        return Gallery(self._window, self._open)

    @cached_property
    def editor(self) -> "LessonEditor":
        from bayescanvas_gui.lessons.editor import LessonEditor

        editor = LessonEditor(self._window, self._workspace, self.session)
        editor.save_wanted.connect(self._save_draft)
        editor.new_wanted.connect(lambda: self._start_draft(Lesson()))
        editor.play_wanted.connect(self._play_draft)
        return editor

    def _open(self, path: Path) -> None:
        built_in = path.resolve().parent == (FOLDER / "lessons").resolve()

        def play(read: tuple[Lesson, TrackedFile]) -> None:
            lesson, file = read
            if not built_in:
                add_recent_file(path)
                if file_at(path, self.session.draft_file) is not self.session.draft_file:
                    add_input(path)
            self.session.play(replace(lesson, built_in=built_in), file=None if built_in else file)

        self._files.read_when_safe(path, partial(read_tracked, path, decode_lesson), play)

    def when_all_safe(self, proceed: Callable[[], object]) -> None:
        """Call `proceed` once the teacher's own lesson and the open scene have been saved or given up."""
        when_saved(self._window, [self._unsaved_draft, *self._files.finders], proceed)

    def _unsaved_draft(self) -> Unsaved | None:
        session = self.session
        return (
            Unsaved(session.draft, self._draft_name(), self._save_draft) if session.draft_modified else None
        )

    def _unsaved_steps(self) -> Unsaved | None:
        session = self.session
        if not (session.lesson and session.other_unsaved_steps):
            return None
        lesson, name = session.lesson, session.lesson.title or tr("Lesson")

        def saved(then: Callable[[], object], written: Lesson, file: TrackedFile) -> None:
            if session.lesson is lesson:
                session.mark_steps_saved(written)
            then()

        def save(then: Callable[[], object]) -> None:
            self._save_lesson(session.as_played(), name, None, partial(saved, then))

        steps = [tr("step {number}", number=index + 1) for index in session.other_unsaved_steps]
        detail = tr(
            "You have changed {steps}. Save keeps a copy of the lesson with your changes.", steps=steps
        )
        return Unsaved(session.other_unsaved_steps, name, save, detail)

    def _toggle_presenting(self) -> None:
        self.player.present(not self.player.presenting)

    def _leave(self) -> None:
        when_saved(self._window, [self._unsaved_steps], self.session.leave)

    def _refresh(self) -> None:
        for action in self._while_playing:
            action.setEnabled(self.session.lesson is not None)

    def _play_draft(self, index: int) -> None:
        # Taken now: the step may be moved or removed while the open scene is being saved.
        draft = self.session.draft

        def play() -> None:
            # It would cover the step, and show the answer to its question.
            self.editor.hide()
            self.session.play(draft, index)

        self._files.when_safe(play)

    def _ask_to_open(self) -> None:
        ask_for_file(self._window, tr("Open a lesson"), [_lesson_filter()], self._files.open_path)

    def _add_step(self) -> None:
        self.editor.show()
        self.editor.add_step()

    def _edit_copy(self) -> None:
        if self.session.lesson:
            self._start_draft(self.session.lesson, self.session.lesson_file)

    def _start_draft(self, lesson: Lesson, file: TrackedFile | None = None) -> None:
        def start() -> None:
            # A copy of the digest, since the played lesson may be saved over that file too.
            self.session.saved_draft, self.session.draft_file = lesson, copy(file)
            self.session.set_draft(lesson)
            self.editor.show()

        when_saved(self._window, [self._unsaved_draft], start)

    def _draft_name(self) -> str:
        return self.session.draft.title or tr("Your lesson")

    def _save_draft(self, then: Callable[[], object] | None = None) -> None:
        session = self.session

        def saved(written: Lesson, file: TrackedFile) -> None:
            session.saved_draft, session.draft_file = written, file
            session.draft_changed.emit()
            if then:
                then()

        self._save_lesson(session.draft, self._draft_name(), session.draft_file, saved)

    def _save_lesson(
        self,
        lesson: Lesson,
        name: str,
        own: TrackedFile | None,
        saved: Callable[[Lesson, TrackedFile], object],
    ) -> None:
        def ask(suggestion: Path | None = None) -> None:
            ask_where_to_save(
                self._window, tr("Save the lesson"), _lesson_filter(), name + SUFFIX, write, suggestion
            )

        def write(path: Path) -> None:
            file = file_at(path, own, self.session.lesson_file)
            self._files.write(file, partial(encode_lesson, lesson), partial(saved, lesson, file), ask)

        ask(own.path if own else None)

    def _ask_for_handout(self) -> None:
        from bayescanvas.lessons.handout import save_handout

        if (lesson := self.session.lesson) is None:
            return

        name = f"{lesson.title or tr('Lesson')}.pdf"
        write = partial(save_handout, lesson, answered=self.session.answered_steps)
        save = partial(self._workspace.tasks.save, write)
        ask_where_to_save(self._window, tr("Save the handout"), "PDF (*.pdf)", name, save)


def _lesson_filter() -> str:
    return f"{tr('Lessons')} (*{SUFFIX})"
