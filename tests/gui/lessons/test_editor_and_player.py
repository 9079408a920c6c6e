"""Playing, presenting and making a lesson."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.lessons.handout import handout_pages
from bayescanvas.plot.description import INK, HandoutPage
from bayescanvas.plot.export.page import body_shapes
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.lesson import Lesson, Step
from bayescanvas_gui.lessons import player
from bayescanvas_gui.lessons.player import LessonPage
from tests.files import write_lesson

Button = QMessageBox.StandardButton

LESSON = Lesson(
    "<b>x</b>",
    steps=(
        Step(welcome_scene(), "One", "{n} points, {unknown} {", "Drag.", ("costs",), tool="point"),
        Step(edits.set_method(welcome_scene(), name="rda"), "Two", "ECM {ecm}", tab="tuning"),
    ),
)


@pytest.fixture
def lesson_path(tmp_path):
    write_lesson(tmp_path / "a.bayeslesson", LESSON)
    return tmp_path / "a.bayeslesson"


@pytest.fixture
def page(user, lesson_path):
    user.window.files.open_path(lesson_path)
    user.settle()
    return user.window.findChild(LessonPage)


def test_the_text_is_dimmed_while_its_numbers_are_of_an_earlier_scene(user, page, qtbot, monkeypatch):
    done = threading.Event()
    fill = player.fill_placeholders
    monkeypatch.setattr(player, "fill_placeholders", lambda *given: done.wait(30) and fill(*given))
    count = len(user.scene.points)
    user.drag((0, 0))
    qtbot.waitUntil(lambda: not page.text.isEnabled())
    assert page.text.text().startswith(f"{count} points")
    done.set()
    user.settle()
    assert page.text.isEnabled()
    assert page.text.text().startswith(f"{count + 1} points")


def test_opening_a_lesson_asks_about_unsaved_work(user, lesson_path):
    user.drag((0, 0))
    user.window.files.open_path(lesson_path)
    user.settle()
    user.click(user.dialog(QMessageBox).button(Button.Cancel))
    assert len(user.scene.points) == 1
    assert user.window.lessons.session.lesson is None


def test_the_text_follows_the_scene_and_a_step_keeps_what_was_done_to_it(user, page):
    assert page.text.text() == "120 points, {unknown} {"
    user.drag((4, 3))
    user.settle()
    assert page.text.text().startswith("121 points")
    user.key(Qt.Key.Key_PageDown)
    user.settle()
    assert page.text.text() == f"ECM {user.workspace.ecm.headline.text()}"
    assert user.workspace.drawer.current == "tuning"
    user.key(Qt.Key.Key_PageUp)
    assert (len(user.scene.points), user.document.modified) == (121, True)
    user.click(page.reset)
    assert user.scene == welcome_scene()


def test_presenting_shows_only_the_canvas_the_ecm_and_the_steps_words_and_controls(user, page, qtbot):
    small = user.workspace.ecm.headline.fontMetrics().height()
    user.key(Qt.Key.Key_F5)
    user.settle()
    assert user.window.isFullScreen()
    assert user.workspace.ecm.headline.fontMetrics().height() > small
    hidden = (
        user.window.menuBar(),
        user.window.toolbar,
        user.workspace.classes,
        user.workspace.at_cursor,
    )
    assert not any(widget.isVisible() for widget in hidden)
    assert [each.text() for each in (page.text, page.task) if each.isVisible()] == [
        "120 points, {unknown} {",
        "Try it: Drag.",
    ]
    assert [name for name, panel in page.controls.items() if panel.isVisible()] == ["costs"]
    user.key(Qt.Key.Key_Right)
    assert page.title.text() == "Two"
    user.key(Qt.Key.Key_Escape)
    user.settle()
    assert not user.window.isFullScreen()
    assert user.window.toolbar.isVisible()
    assert user.workspace.ecm.headline.fontMetrics().height() == small


def test_opening_something_else_leaves_the_lesson(user, page):
    user.act("new")
    assert not page.isVisible()
    assert user.workspace.classes.isVisible()


def test_a_teacher_makes_reorders_and_saves_a_lesson(user, tmp_path):
    editor = user.window.lessons.editor
    for title in ("first", "second"):
        user.drag((len(title) - 5, 0))
        user.act("add-step")
        QTest.keyClicks(editor.title, title)
        QTest.keyClicks(editor.text, f"about {title}")
    user.click(editor.up)
    user.act("quit")
    user.click(user.dialog(QMessageBox).button(Button.Save))
    user.choose_file(tmp_path / "mine")
    steps = read_lesson(tmp_path / "mine.bayeslesson").steps
    assert [(step.title, step.text, len(step.scene.points)) for step in steps] == [
        ("second", "about second", 2),
        ("first", "about first", 1),
    ]
    assert "Untitled" in user.dialog(QMessageBox).text(), "the scene is still asked about"


def test_a_step_added_with_an_annotation_tool_chosen_can_be_read_back(user, tmp_path):
    user.act("tool-spray")
    user.canvas.mouse.choose("formula")
    user.act("add-step")
    write_lesson(tmp_path / "a.bayeslesson", user.window.lessons.session.draft)
    assert read_lesson(tmp_path / "a.bayeslesson").steps[0].tool == "spray"


def test_the_handout_has_a_page_for_each_step_and_tab(user, page, tmp_path):
    first, *others = handout_pages(LESSON)
    assert (first.text, first.task, first.caption) == ("120 points, {unknown} {", "Try it: Drag.", "")
    assert [figure.title for figure in others] == ["<b>x</b> · Step 2 of 2 · Two"] * 2
    user.act("handout")
    user.choose_file(tmp_path / "a.pdf")
    assert b"/Count 3" in (tmp_path / "a.pdf").read_bytes()


@pytest.mark.parametrize("way_out", ["new", "leave-lesson", "quit"])
def test_changes_to_an_earlier_step_are_asked_about(user, page, way_out):
    user.drag((4, 3))
    user.click(page.forward)
    user.act(way_out)
    assert "You have changed step 1." in user.dialog(QMessageBox).text()
    user.click(user.dialog(QMessageBox).button(Button.Cancel))
    user.click(page.back)
    assert len(user.scene.points) == 121


def test_the_handouts_words_are_dark_and_flush_left_with_the_task_set_in():
    room, page = Box(60, 0, 300, 600), HandoutPage((), text="word " * 20, task="Drag.")
    (*text, task, bar), height = body_shapes(page, room, Style(), lambda words, size, _: 6 * len(words))
    assert [(line.x, line.align, line.colour) for line in text] == [(60, 0, Style().colour(INK))] * 2
    assert 60 < bar.xy[0, 0] < task.x
    assert text[-1].y + 1.5 * task.size < task.y < height
