"""Answering and making questions in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.plot.description import Label, RegionFill
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.lesson import Lesson, Question, Step
from bayescanvas_gui.lessons.player import LessonPage
from tests.engine.lessons.test_questions import BOOK
from tests.pictures.scenes import lesson_path

THRESHOLD = Question(
    "number", "Find t.", "solution.threshold", hint="Divide.", explanation="See {threshold}."
)


def play(user, question, **step):
    steps = Step(BOOK, text="It is {threshold}.", question=question, **step), Step(BOOK)
    user.window.lessons.session.play(Lesson("L", steps=steps))
    user.settle()
    return user.window.findChild(LessonPage)


def answer(user, box, text):
    user.type(box.answer, text)
    user.settle()
    return box.feedback.text()


def press(user, button):
    user.click(button)
    user.settle()


def shown(user):
    workspace, bar = user.workspace, user.workspace.drawer.buttons
    return {
        "ecm": workspace.ecm.isVisible(),
        "cursor": workspace.at_cursor.isVisible(),
        "rule": bar.isTabVisible(bar.names.index("rule")),
        "distances": any(isinstance(mark, Label) for mark in user.canvas.view.chart.marks),
        **{
            name: user.window.findChild(QAction, name).isEnabled()
            for name in ("export", "copy-figure", "copy-python", "report-docx")
        },
    }


def test_a_slip_then_a_hint_then_the_right_answer_with_a_comma(user):
    page = play(user, THRESHOLD, tab="rule")
    box = page.question
    assert not any(shown(user).values())
    assert (page.text.text(), user.workspace.drawer.current) == ("It is ?.", None)
    assert answer(user, box, "abc") == "“abc” is not a number."
    assert "transposing" in answer(user, box, "1/3")
    assert not box.hint.isVisible()
    assert "priors" in answer(user, box, "2")
    assert box.hint.text() == "Hint: Divide."
    assert answer(user, box, "1,33") == "Right."
    assert all(shown(user).values())
    assert (page.text.text(), box.explanation.text()) == ("It is 1.333.", "See 1.333.")
    assert user.workspace.drawer.current == "rule"


def test_the_solution_tab_gives_only_the_statement_until_the_solution_is_asked_for(user):
    box, drawer = play(user, THRESHOLD, tab="solution").question, user.workspace.drawer
    tab, sections = drawer.tab("solution"), []
    show = tab.text.show_sections
    tab.text.show_sections = lambda given: (sections.append(len(given)), show(given))
    tab.show_result(tab.result)
    assert sections[-1] == 1
    assert not tab.export_button.isVisible()
    press(user, box.help)
    assert box.hint.isVisible()
    assert not any(shown(user).values())
    press(user, box.help)
    assert box.result.text() == "Answer: 1.333"
    assert sections[-1] > 5


def test_the_scene_holds_still_and_each_step_keeps_its_state(user):
    page = play(user, Question("class", "Which?"), tool="probe")
    box = page.question
    user.drag((6, 9))
    user.settle()
    assert user.scene.probe == (2, 7)
    assert not any(isinstance(mark, RegionFill) for mark in user.canvas.view.chart.marks)
    press(user, page.forward)
    assert all(shown(user).values())
    assert not box.isVisible()
    press(user, page.back)
    assert not any(shown(user).values())
    press(user, box.check)
    assert box.feedback.text() == "Give your answer first."
    box.options.button(0).click()
    press(user, box.check)
    assert any(isinstance(mark, RegionFill) for mark in user.canvas.view.chart.marks)
    user.drag((6, 9))
    press(user, page.forward)
    press(user, page.back)
    assert (box.feedback.text(), box.result.text()) == ("Right.", "Answer: A")
    press(user, page.reset)
    assert user.scene.probe == (2, 7)
    assert not any(shown(user).values())
    user.open(blank_scene())
    user.drag((0, 0))
    assert len(user.scene.points) == 1
    assert user.workspace.ecm.isVisible()


def test_presenting_keeps_the_question_and_the_hiding(user):
    box = play(user, THRESHOLD).question
    user.key(Qt.Key.Key_F5)
    user.settle()
    assert box.text.isVisible()
    assert box.text.font() == box.feedback.font() == user.workspace.font() != user.window.font()
    assert not any(shown(user).values())
    user.key(Qt.Key.Key_Escape)
    assert not any(shown(user).values())


def test_a_goal_is_reached_by_dragging(user):
    user.window.files.open_path(lesson_path(11))
    user.settle()
    user.window.lessons.session.go_to(3)
    user.settle()
    box = user.window.findChild(LessonPage).question
    press(user, box.check)
    assert box.feedback.text() == "Not there yet."
    user.drag((2.1513, 0.3), (0.45, 0.3))
    user.settle()
    assert box.result.text() == "Goal: under 0.26. Now: 0.254."
    press(user, box.check)
    assert box.feedback.text() == "You have reached the goal."


@pytest.fixture
def form(user):
    user.open(BOOK)
    user.act("add-step")
    editor = user.window.lessons.editor
    editor.pages.setCurrentWidget(editor.question)
    return editor.question


def choose(user, picker, value):
    picker.showPopup()
    picker.view().setCurrentIndex(picker.model().index(picker.findData(value), 0))
    QTest.keyClick(picker.view(), Qt.Key.Key_Return)
    user.settle()


def test_a_teacher_asks_for_a_step_of_the_solution(user, form, tmp_path):
    choose(user, form.kind, "number")
    QTest.keyClicks(form.text, "Find t.")
    choose(user, form.value, "solution.threshold")
    assert form.status.text() == "Answer: 1.333"
    user.type(form.tolerance, "0,05")
    QTest.keyClicks(form.hint, "Divide.")
    user.click(user.window.lessons.editor.save)
    user.choose_file(tmp_path / "mine")
    user.settle()
    (step,) = read_lesson(tmp_path / "mine.bayeslesson").steps
    assert step.question == Question("number", "Find t.", "solution.threshold", 0.05, False, hint="Divide.")


def test_a_teacher_makes_a_choice_a_goal_and_no_question(user, form):
    def question():
        return user.window.lessons.session.draft.steps[0].question

    choose(user, form.kind, "choice")
    assert "Type the choices" in form.status.text()
    form.choices.insertPlainText("yes\n\nno")
    choose(user, form.correct, 1)
    form.choices.setPlainText("maybe\nyes\nno")
    assert (question().choices, question().correct) == (("maybe", "yes", "no"), 2)
    choose(user, form.kind, "goal")
    choose(user, form.value, "bayes_error")
    user.type(form.target, "0.2")
    assert (question().kind, question().value, question().target) == ("goal", "bayes_error", 0.2)
    choose(user, form.kind, "")
    assert question() is None
    assert not form.text.isVisible()


def test_playing_a_draft_puts_away_the_editor_and_the_answer_in_it(user):
    lessons = user.window.lessons
    lessons.session.set_draft(Lesson("L", steps=(Step(BOOK, question=THRESHOLD),)))
    user.act("lesson-editor")
    lessons.editor.steps.setCurrentRow(0)
    user.click(lessons.editor.play)
    user.settle()
    assert (lessons.session.question, lessons.editor.isVisible()) == (THRESHOLD, False)
