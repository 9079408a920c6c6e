"""Making a lesson: steps are taken from the canvas, given words, and put in order."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from bayescanvas.core.language import Message, msg, tr
from bayescanvas.scene.lesson import MAX_STEPS, Control, Step
from bayescanvas_gui.app.workspace import Workspace
from bayescanvas_gui.lessons.question_form import QuestionForm
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.widgets.plain import column, icon_button, label, named, push_button, row

_CONTROLS: dict[Control, Message] = {
    "classes": msg("Classes"),
    "method": msg("Method"),
    "costs": msg("Costs"),
    "priors": msg("Priors"),
    "populations": msg("Populations"),
    "sample": msg("Sample"),
    "beat-bayes": msg("Beat Bayes"),
    "view": msg("View"),
}


class LessonEditor(QDialog):
    """Not modal, since the teacher goes on working on the canvas. Closing it keeps the draft."""

    save_wanted = Signal()
    play_wanted = Signal(int)
    new_wanted = Signal()

    def __init__(self, parent: QWidget, workspace: Workspace, session: LessonSession) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your lesson"))
        self._workspace, self._session = workspace, session
        self.lesson_title, self.title = QLineEdit(), QLineEdit()
        self.text, self.task = QPlainTextEdit(tabChangesFocus=True), QPlainTextEdit(tabChangesFocus=True)
        self.steps = named(QListWidget(), tr("Steps"))
        self.switches = {name: QCheckBox(str(title)) for name, title in _CONTROLS.items()}
        self.add = push_button(tr("Add the present scene"), "", self.add_step)
        self.retake = push_button(tr("Use the present scene for this step"), "", self._retake)
        self.up = icon_button("mdi6.arrow-up", tr("Move up"), lambda: self._move(-1))
        self.down = icon_button("mdi6.arrow-down", tr("Move down"), lambda: self._move(1))
        self.remove = icon_button("mdi6.delete-outline", tr("Remove the step"), self._remove)
        self.new = push_button(tr("New lesson"), "", self.new_wanted.emit)
        self.play = push_button(
            tr("Play from this step"), "", lambda: self.play_wanted.emit(self.steps.currentRow())
        )
        self.save = push_button(tr("Save as…"), "", self.save_wanted.emit)
        self.pages, self.question = QTabWidget(), QuestionForm()
        self._shown_index = -1
        self._arrange()
        self._connect()
        self._refresh()
        self.resize(780, 480)

    def add_step(self) -> None:
        steps = self._session.draft.steps
        if len(steps) < MAX_STEPS:
            self._set_steps([*steps, Step(**self._from_canvas())], len(steps))
            self.pages.setCurrentIndex(0)
            self.title.setFocus()

    def _arrange(self) -> None:
        switches = QGridLayout()
        for index, switch in enumerate(self.switches.values()):
            switches.addWidget(switch, *divmod(index, 3))
        words = QWidget()
        self.pages.addTab(words, tr("Text"))
        self.pages.addTab(self.question, tr("Question"))
        form = QFormLayout(words)
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Text"), self.text)
        form.addRow(tr("To try"), self.task)
        hint = tr(
            "These become live numbers: {names}.",
            names=("{model}", "{ecm}", "{error}", "{true}", "{bayes}", "{n}"),
        )
        form.addRow("", label(hint, muted=True, wrap=True))
        form.addRow(tr("Controls"), switches)
        form.addRow("", self.retake)
        self.task.setMaximumHeight(4 * self.fontMetrics().lineSpacing())
        left, top = QVBoxLayout(), QFormLayout()
        left.addWidget(self.steps)
        left.addLayout(row(self.add, self.up, self.down, self.remove))
        body = row(left, self.pages)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        bottom = row(self.new, self.play, self.save, push_button(tr("Close"), "", self.reject))
        bottom.insertStretch(1)
        top.addRow(tr("Lesson"), self.lesson_title)
        column(self, 10, 10, (top, body, bottom))

    def _connect(self) -> None:
        session = self._session
        self.lesson_title.textEdited.connect(
            lambda title: session.set_draft(replace(session.draft, title=title))
        )
        self.title.textEdited.connect(lambda title: self._change_step(title=title))
        self.text.textChanged.connect(lambda: self._change_step(text=self.text.toPlainText()))
        self.task.textChanged.connect(lambda: self._change_step(task=self.task.toPlainText()))
        for switch in self.switches.values():
            switch.clicked.connect(self._on_switch)
        self.question.edited.connect(lambda question: self._change_step(question=question))
        self.steps.currentRowChanged.connect(self._show_step)
        session.draft_changed.connect(self._refresh)

    def _from_canvas(self) -> dict[str, Any]:
        canvas, drawer = self._workspace.canvas, self._workspace.drawer
        return {"scene": canvas.visible_scene(), "tab": drawer.current, "tool": canvas.mouse.lasting_tool}

    def _set_steps(self, steps: list[Step], current: int) -> None:
        self._session.set_draft(replace(self._session.draft, steps=tuple(steps)))
        self.steps.setCurrentRow(current)

    def _change_step(self, **fields: Any) -> None:
        steps, index = list(self._session.draft.steps), self.steps.currentRow()
        steps[index] = replace(steps[index], **fields)
        self._set_steps(steps, index)

    def _retake(self) -> None:
        self._change_step(**self._from_canvas())

    def _on_switch(self) -> None:
        self._change_step(controls=tuple(name for name, box in self.switches.items() if box.isChecked()))

    def _move(self, distance: int) -> None:
        steps, index = list(self._session.draft.steps), self.steps.currentRow()
        steps.insert(index + distance, steps.pop(index))
        self._set_steps(steps, index + distance)

    def _remove(self) -> None:
        steps, index = list(self._session.draft.steps), self.steps.currentRow()
        del steps[index]
        self._set_steps(steps, min(index, len(steps) - 1))

    def _refresh(self) -> None:
        draft, index = self._session.draft, self.steps.currentRow()
        if self.lesson_title.text() != draft.title:
            self.lesson_title.setText(draft.title)
        with QSignalBlocker(self.steps):
            self.steps.clear()
            self.steps.addItems([f"{number}. {step.title}" for number, step in enumerate(draft.steps, 1)])
            self.steps.setCurrentRow(min(max(index, 0), len(draft.steps) - 1))
        self._show_step()

    def _show_step(self) -> None:
        steps, index = self._session.draft.steps, self.steps.currentRow()
        for widget in (self.pages, self.remove, self.play, self.save):
            widget.setEnabled(index >= 0)
        self.add.setEnabled(len(steps) < MAX_STEPS)
        self.up.setEnabled(index > 0)
        self.down.setEnabled(0 <= index < len(steps) - 1)
        step = steps[index] if index >= 0 else Step(self._workspace.canvas.visible_scene())
        self.question.show_step(step, another=index != self._shown_index)
        self._shown_index = index
        if self.title.text() != step.title:
            self.title.setText(step.title)
        for box, words in ((self.text, step.text), (self.task, step.task)):
            if box.toPlainText() != words:
                with QSignalBlocker(box):
                    box.setPlainText(words)
        for name, switch in self.switches.items():
            switch.setChecked(name in step.controls)
