"""A step's question as the student sees it: the answer, its marking, the hint and the solution."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QLabel, QLineEdit, QRadioButton, QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import exact, tr
from bayescanvas.core.problems import Problem
from bayescanvas.lessons.facts import fill_placeholders
from bayescanvas.lessons.hiding import question_text
from bayescanvas.lessons.marking import Verdict, answer_sentence, goal_sentence, mark, mark_typed
from bayescanvas.scene.lesson import Question
from bayescanvas.scene.model import Scene
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.lessons.tinted_label import GREEN, ORANGE, TintedLabel
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import breakable, column, label, named, push_button, row, show_text

_WRONG_ANSWERS_BEFORE_HINT = 2


def tolerance_text(question: Question) -> str:
    return exact(float(question.tolerance)) + "%" * question.percent


def _words(question: Question, scene: Scene, own: Scene, done: bool) -> Iterator[tuple[str, str, str, str]]:
    """The question, the hint, the goal's state or the answer, and the explanation.

    They are of the step's `own` scene, which the student may change after answering. Only a goal is live.
    """
    analysis = Analysis(own)
    if question.kind == "goal":
        result = goal_sentence(question, scene)
    else:
        result = answer_sentence(question, own) if done else ""
    text, hint = (question_text(question, each, analysis) for each in (question.text, question.hint))
    yield text, hint, result, fill_placeholders(question.explanation, analysis) if done else ""


class _OptionLabel(QLabel):
    """A radio button's own text cannot wrap."""

    def __init__(self, text: str, button: QRadioButton) -> None:
        super().__init__(breakable(text), textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._button = button

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._button.click()


class QuestionBox(QFrame):
    """`grown` carries a label that has just got something to read."""

    grown = Signal(object)

    def __init__(self, document: Document, session: LessonSession) -> None:
        super().__init__()
        self._document, self._session = document, session
        self.text, self.feedback = TintedLabel(), TintedLabel()
        self.hint, self.result, self.explanation = (label(wrap=True) for _ in range(3))
        self.answer = named(QLineEdit(), tr("Your answer"))
        self.answer.returnPressed.connect(self._check)
        self.options, self._options = QButtonGroup(self), QWidget()
        self._options_layout = column(self._options)
        self.check = push_button(tr("Check"), "", self._check)
        self.help = push_button("", "", self._help)
        answering = self.text, self.answer, self._options, row(self.check, self.help, stretch=0)
        column(self, 6, items=(*answering, self.feedback, self.hint, self.result, self.explanation))
        self._marker = JobRunner(self, self._on_verdict, self._on_problem)
        self._writer = JobRunner(self, self._show_words, self._on_problem, grace_period=0.5)
        document.changed.connect(self._follow_goal)
        session.attempt_changed.connect(self._show_attempt)

    def show_step(self) -> None:
        step, question = self._session.step, self._session.question
        self._marker.cancel()
        self._writer.cancel()
        self.setVisible(question is not None)
        for old in self._options.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.hide()
            old.deleteLater()
        for button in self.options.buttons():
            self.options.removeButton(button)
        if step is None or question is None:
            return
        names = {"class": step.scene.class_names, "choice": question.choices}.get(question.kind, ())
        for index, name in enumerate(names):
            option, line = named(QRadioButton(), name), QWidget()
            self.options.addButton(option, index)
            row(option, _OptionLabel(name, option), stretch=1, owner=line, spacing=2)
            self._options_layout.addWidget(line)
        self._options.setVisible(bool(names))
        self.answer.setVisible(question.kind == "number")
        within = tr("Your answer, within {tolerance}", tolerance=tolerance_text(question))
        self.answer.setPlaceholderText(within if question.tolerance else tr("Your answer"))
        self._show_words((fill_placeholders(question.text, None), "", "", ""))
        self._show_attempt()

    def _show_attempt(self) -> None:
        question, attempt = self._session.question, self._session.attempt
        if question is None:
            return
        if self.answer.text() != attempt.typed:
            self.answer.setText(attempt.typed)
        if chosen := self.options.button(attempt.chosen):
            chosen.setChecked(True)
        self.answer.setReadOnly(attempt.done)
        self._options.setEnabled(not attempt.done)
        # A goal can still be tried for once its solution has been read.
        self.check.setVisible(not attempt.right and (question.kind == "goal" or not attempt.done))
        self.help.setVisible(not attempt.done)
        self.help.setText(tr("Hint") if question.hint and not attempt.hinted else tr("Solution"))
        self._say(str(attempt.message or ""), attempt.right)
        self._write()

    def _follow_goal(self) -> None:
        if (question := self._session.question) and question.kind == "goal":
            self._write()

    def _write(self) -> None:
        step = self._session.step
        assert step is not None
        assert step.question is not None
        done = self._session.attempt.done
        self._writer.submit(partial(_words, step.question, self._document.scene, step.scene, done))

    def _show_words(self, words: tuple[str, str, str, str]) -> None:
        (text, hint, result, explanation), attempt = words, self._session.attempt
        hint = tr("Hint: {hint}", hint=hint) if hint and attempt.hinted and not attempt.done else ""
        show_text(self.text, text)
        for widget, new in ((self.result, result), (self.hint, hint), (self.explanation, explanation)):
            appears = new and not widget.text()
            show_text(widget, new)
            if appears and (attempt.done or attempt.hinted):
                self.grown.emit(widget)

    def _say(self, text: str, right: bool = False) -> None:
        self.feedback.colour = GREEN if right else ORANGE
        show_text(self.feedback, text)
        if text:
            self.grown.emit(self.feedback)

    def _check(self) -> None:
        step, question, scene = self._session.step, self._session.question, self._document.scene
        if step is None or question is None or self.check.isHidden():
            return
        typed, chosen = self.answer.text(), self.options.checkedId()
        self._session.change_attempt(typed=typed, chosen=chosen, message=None)
        if question.kind == "number" and typed.strip():
            self._marker.submit(lambda: [mark_typed(step, typed)])
        elif question.kind == "goal" or chosen >= 0:
            self._marker.submit(lambda: [mark(step, scene, chosen)])
        else:
            self._say(tr("Give your answer first."))

    def _on_verdict(self, verdict: Verdict) -> None:
        attempt = self._session.attempt
        wrong = attempt.wrong + (not verdict.right)
        hinted = attempt.hinted or wrong >= _WRONG_ANSWERS_BEFORE_HINT
        self._session.change_attempt(right=verdict.right, wrong=wrong, hinted=hinted, message=verdict.message)
        if verdict.right:
            self._document.typing_done.emit()

    def _on_problem(self, problem: Problem) -> None:
        self._say(str(problem.note.message))

    def _help(self) -> None:
        question, session = self._session.question, self._session
        if question and question.hint and not session.attempt.hinted:
            session.change_attempt(hinted=True, typed=self.answer.text(), chosen=self.options.checkedId())
        else:
            self._marker.cancel()
            session.change_attempt(given_up=True, message=None)
