"""The lesson editor's page for a step's question."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from bayescanvas.core.language import exact, number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.lessons.marking import answer_sentence
from bayescanvas.lessons.values import offered_values
from bayescanvas.scene.lesson import MAX_CHOICES, Question, Step
from bayescanvas.scene.model import Scene
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.lessons.question_box import tolerance_text
from bayescanvas_gui.widgets.plain import combo_box, label, named, row, show_text


def _values(scene: Scene, chosen: str) -> Iterator[dict[str, str]]:
    """First without those that take long, so that the teacher need not wait for them."""
    for quick in (True, False):
        yield {
            name: f"{text} = {number(value, 4)}" for name, text, value in offered_values(scene, chosen, quick)
        }


def _lines(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))[:MAX_CHOICES]


def _fill(picker: QComboBox, options: dict[Any, str], current: object) -> None:
    picker.clear()
    for value, text in options.items():
        picker.addItem(text, value)
    picker.setCurrentIndex(picker.findData(current))


class QuestionForm(QWidget):
    """`edited` carries the new question, or None for no question."""

    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        # The words outlast a moment with "No question" chosen.
        self._question = Question()
        self._listed: Scene | None = None
        kinds = {
            "": tr("No question"),
            "number": tr("A number"),
            "class": tr("The probe's class"),
            "choice": tr("A choice"),
            "goal": tr("A goal on the canvas"),
        }
        self.kind = combo_box(tr("Ask for"), kinds)
        self.value, self.correct = (combo_box(name, letters=12) for name in (tr("Value"), tr("Right choice")))
        self.value.setPlaceholderText(tr("Choose a value"))
        self.side = combo_box(tr("Goal"), {False: tr("Under"), True: tr("Over")})
        self.tolerance = named(QLineEdit(), tr("Tolerance"), tr("Such as 0.005, or 1% of the answer."))
        self.target = named(QLineEdit(), tr("Goal"))
        self.text, self.choices, self.hint, self.explanation = boxes = [
            QPlainTextEdit(tabChangesFocus=True) for _ in range(4)
        ]
        for box in boxes:
            box.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.choices.setPlaceholderText(tr("Type the choices, one on each line."))
        self.hides = QCheckBox(tr("Hide the results until it is answered"))
        self.status, self._goal = label(wrap=True), QWidget()
        row(self.side, self.target, owner=self._goal)
        self._rows: list[tuple[str, QWidget, tuple[str, ...]]] = [
            (tr("Question"), self.text, ()),
            (tr("Value"), self.value, ("number", "goal")),
            (tr("Tolerance"), self.tolerance, ("number",)),
            (tr("Goal"), self._goal, ("goal",)),
            (tr("Choices"), self.choices, ("choice",)),
            (tr("Right choice"), self.correct, ("choice",)),
            (tr("Hint"), self.hint, ()),
            (tr("Solution"), self.explanation, ()),
            ("", self.hides, ("number", "class", "choice")),
            ("", self.status, ()),
        ]
        self._form = QFormLayout(self)
        self._form.addRow(tr("Ask for"), self.kind)
        for title, widget, _ in self._rows:
            self._form.addRow(title, widget)
        self._lister = JobRunner(self, self._show_values)
        self._solver = JobRunner(self, partial(show_text, self.status), self._show_problem)
        self._connect()

    def _connect(self) -> None:
        change = self._change
        self.kind.activated.connect(self._on_kind)
        self.value.currentTextChanged.connect(self.value.setToolTip)
        self.value.activated.connect(lambda: change(value=self.value.currentData()))
        self.correct.activated.connect(lambda index: change(correct=index))
        self.side.activated.connect(lambda index: change(above=bool(index)))
        self.hides.clicked.connect(lambda on: change(hides_results=on))
        self.text.textChanged.connect(lambda: change(text=self.text.toPlainText()))
        self.hint.textChanged.connect(lambda: change(hint=self.hint.toPlainText()))
        self.explanation.textChanged.connect(lambda: change(explanation=self.explanation.toPlainText()))
        self.choices.textChanged.connect(self._on_choices)
        for box in (self.tolerance, self.target):
            box.textEdited.connect(partial(self._on_number, box))
            box.editingFinished.connect(self._show_numbers)

    def show_step(self, step: Step, another: bool) -> None:
        """`another` says that it is not the step that was shown before."""
        question = self._question = step.question or (Question() if another else self._question)
        kind = question.kind if step.question else ""
        self.kind.setCurrentIndex(self.kind.findData(kind))
        for _, widget, kinds in self._rows:
            self._form.setRowVisible(widget, kind in kinds if kinds else bool(kind))
        words = [(self.text, question.text), (self.hint, question.hint)]
        words += [(self.explanation, question.explanation)]
        if _lines(self.choices.toPlainText()) != question.choices:
            words += [(self.choices, "\n".join(question.choices))]
        for box, text in words:
            if box.toPlainText() != text:
                with QSignalBlocker(box):
                    box.setPlainText(text)
        _fill(self.correct, dict(enumerate(question.choices)), question.correct)
        self.value.setCurrentIndex(self.value.findData(question.value))
        self.side.setCurrentIndex(question.above)
        self.hides.setChecked(question.hides_results)
        if another or not (self.tolerance.isModified() or self.target.isModified()):
            self._show_numbers()
        if kind in ("number", "goal") and (another or self._listed is not step.scene):
            self._listed = step.scene
            self.value.clear()
            self._lister.submit(partial(_values, step.scene, question.value))
        self._solver.cancel()
        if kind in ("number", "goal") and not question.value:
            show_text(self.status, tr("Choose a value") + ".")
        elif kind:
            self._solver.submit(lambda: [answer_sentence(question, step.scene)])

    def _show_values(self, options: dict[str, str]) -> None:
        _fill(self.value, options, self._question.value)

    def _show_numbers(self) -> None:
        self.tolerance.setText(tolerance_text(self._question))
        self.target.setText(exact(float(self._question.target)))

    def _show_problem(self, problem: Problem) -> None:
        show_text(self.status, f"⚠ {problem.note.message}")

    def _change(self, **fields: Any) -> None:
        self.edited.emit(replace(self._question, **fields))

    def _on_kind(self) -> None:
        if kind := self.kind.currentData():
            self._change(kind=kind)
        else:
            self.edited.emit(None)

    def _on_choices(self) -> None:
        """The right choice stays the same one when lines are added or moved."""
        old, choices = self._question, _lines(self.choices.toPlainText())
        right = old.choices[old.correct] if old.correct < len(old.choices) else None
        correct = choices.index(right) if right in choices else min(old.correct, max(len(choices) - 1, 0))
        self._change(choices=choices, correct=correct)

    def _on_number(self, box: QLineEdit, text: str) -> None:
        percent = text.strip().endswith("%")
        try:
            value = parse_number(text.strip().removesuffix("%"))
            if not math.isfinite(value):
                raise Problem("“{text}” is not a number.", text=text)
        except Problem as problem:
            self._solver.cancel()
            self._show_problem(problem)
            return
        if box is self.tolerance:
            self._change(tolerance=abs(value), percent=percent)
        else:
            self._change(target=value / 100 if percent else value)
