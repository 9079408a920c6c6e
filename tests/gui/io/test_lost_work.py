"""No edit and no input is lost unless the user has been told, and has agreed."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from bayescanvas.io.embedded_scene import embed_scene
from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.io.scene_file import read_scene
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.lesson import Lesson, Step
from bayescanvas_gui.export.dialog import ExportDialog
from bayescanvas_gui.lessons.player import LessonPage
from tests.files import write_lesson, write_scene

LESSON = Lesson("Two steps", steps=(Step(welcome_scene(), tool="point"),) * 2)
TABLE = "x,y,remark,class\n" + "".join(
    f"{row * 7 % 11}.5,{row * 3 % 7}.25,seen {row},{'ab'[row % 2] if row else ''}\n" for row in range(20)
)


def question(user):
    return user.dialog(QMessageBox).text()


def click_answer(user, text):
    user.click(next(b for b in user.dialog(QMessageBox).buttons() if b.text().replace("&", "") == text))


def answer(user, text):
    click_answer(user, text)
    user.settle()


def press_enter(user):
    QTest.keyClick(user.dialog(QMessageBox), Qt.Key.Key_Return)
    user.settle()


def suggestion(user):
    return user.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit").text()


def choose_existing(user, path):
    # Qt would ask about replacing in an event loop of its own.
    user.dialog(QFileDialog).setOption(QFileDialog.Option.DontConfirmOverwrite)
    user.choose_file(path)


def open_file(user, path):
    user.act("open")
    user.choose_file(path)


def save(user):
    user.act("save")
    user.settle()


def turn_page(user, button):
    user.click(getattr(user.window.findChild(LessonPage), button))
    user.settle()


@pytest.fixture
def scene_path(user, tmp_path):
    """Of the open scene, which has 120 points on disk and 121 in the window."""
    write_scene(tmp_path / "a.bayes", welcome_scene())
    open_file(user, tmp_path / "a.bayes")
    user.drag((4, 3))
    return tmp_path / "a.bayes"


@pytest.fixture
def lesson_path(user, tmp_path):
    """Of the lesson being played, at step 2, with a point added to step 1."""
    write_lesson(tmp_path / "Two steps.bayeslesson", LESSON)
    open_file(user, tmp_path / "Two steps.bayeslesson")
    user.drag((4, 3))
    turn_page(user, "forward")
    return tmp_path / "Two steps.bayeslesson"


@pytest.mark.parametrize(("choice", "count"), [("Save", 121), ("Discard", 120)])
def test_opening_the_open_file_shows_what_it_holds_after_the_question(user, scene_path, choice, count):
    open_file(user, scene_path)
    answer(user, choice)
    assert (len(user.scene.points), user.document.modified) == (count, False)
    user.drag((3, 3))
    save(user)
    assert len(read_scene(scene_path).points) == count + 1


def test_opening_a_file_that_is_being_saved_shows_what_was_saved(user, scene_path):
    user.window.files.open_path(scene_path)
    save(user)
    if user.dialog(QMessageBox):
        answer(user, "Save")
    assert len(user.scene.points) == len(read_scene(scene_path).points) == 121


def test_opening_the_played_lesson_shows_what_it_holds_after_the_question(user, lesson_path):
    open_file(user, lesson_path)
    answer(user, "Save")
    choose_existing(user, lesson_path)
    assert "Replacing it loses all" in question(user)
    answer(user, "Replace")
    assert (user.window.lessons.session.index, len(user.scene.points)) == (0, 121)


@pytest.mark.parametrize("command", ["save", "save-as"])
def test_a_file_changed_on_disk_is_replaced_only_on_request(user, scene_path, command):
    write_scene(scene_path, blank_scene())
    for choice, count in (("Cancel", 0), ("Replace", 121)):
        user.act(command)
        user.settle()
        if command == "save-as":
            assert suggestion(user) == "a.bayes"
            choose_existing(user, scene_path)
        assert "has changed “a.bayes”" in question(user)
        answer(user, choice)
        assert len(read_scene(scene_path).points) == count
        assert user.document.modified == (choice == "Cancel")


def test_enter_keeps_both_versions_and_goes_on_quitting(user, scene_path, qtbot):
    write_scene(scene_path, blank_scene())
    user.act("quit")
    press_enter(user)
    press_enter(user)
    assert suggestion(user) == "a (2).bayes"
    with qtbot.waitSignal(user.window.closed):
        user.choose_file(scene_path.with_name("a (2).bayes"))
    assert [len(read_scene(path).points) for path in sorted(scene_path.parent.glob("*.bayes"))] == [121, 0]


def test_own_saves_a_touch_and_a_deletion_are_no_change_on_disk(user, scene_path):
    for disturb in (lambda: user.act("save"), scene_path.touch, scene_path.unlink):
        user.drag((3, 3))
        disturb()
        save(user)
        assert user.dialog(QMessageBox) is None
        assert read_scene(scene_path) == user.scene


def test_a_lesson_changed_on_disk_is_noticed(user, tmp_path):
    path, editor = tmp_path / "mine.bayeslesson", user.window.lessons.editor
    user.act("add-step")
    user.click(editor.save)
    user.choose_file(path)
    write_lesson(path, LESSON)
    user.click(editor.save)
    assert suggestion(user) == path.name
    choose_existing(user, path)
    assert "has changed “mine.bayeslesson”" in question(user)
    assert read_lesson(path) == LESSON


def test_enter_at_quit_saves_the_changed_steps_beside_the_lesson(user, lesson_path, qtbot):
    user.drag((4, 3))
    user.drag((3, 3))
    user.act("quit")
    press_enter(user)
    assert suggestion(user) == "Two steps (2).bayeslesson"
    with qtbot.waitSignal(user.window.closed):
        user.choose_file(lesson_path.with_stem("mine"))
    assert [len(step.scene.points) for step in read_lesson(lesson_path.with_stem("mine")).steps] == [121, 122]
    assert read_lesson(lesson_path) == LESSON


def test_a_step_remembers_the_file_it_was_saved_to(user, lesson_path, tmp_path):
    user.act("save")
    user.choose_file(tmp_path / "second.bayes")
    turn_page(user, "back")
    assert user.document.path is None
    turn_page(user, "forward")
    user.drag((4, 3))
    save(user)
    assert len(read_scene(tmp_path / "second.bayes").points) == 121


def test_saving_the_points_spares_the_table_unless_its_loss_is_accepted(user, tmp_path):
    path = tmp_path / "survey.csv"
    path.write_text(TABLE, encoding="utf-8")
    open_file(user, path)
    user.act("save-points")
    assert suggestion(user) == "survey points.csv"
    choose_existing(user, path)
    assert "Rows now: 20. Rows in the new file: 19." in question(user)
    assert "no column named: remark." in question(user)
    press_enter(user)
    assert path.read_text(encoding="utf-8") == TABLE
    choose_existing(user, path)
    answer(user, "Replace")
    assert "remark" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["test-file", "items-file"])
def test_a_second_table_is_an_input_even_through_a_link_and_in_another_scene(user, tmp_path, command):
    path = tmp_path / "inputs" / "Untitled points.csv"
    path.parent.mkdir()
    path.write_text(TABLE, encoding="utf-8")
    (tmp_path / "link.csv").symlink_to(path)
    user.open(replace(welcome_scene(), features=("x", "y")))
    user.act(command)
    user.choose_file(tmp_path / "link.csv")
    if user.dialog(QMessageBox):
        press_enter(user)
    user.open(welcome_scene())
    user.act("save-points")
    assert suggestion(user) == "Untitled points (2).csv"
    choose_existing(user, path)
    assert "is a file that you opened" in question(user)


def test_an_opened_figure_is_not_suggested_or_replaced_unawares(user, tmp_path):
    def start_export():
        user.act("export")
        user.settle()
        dialog = user.dialog(ExportDialog)
        dialog.choices.file_format.setCurrentIndex(dialog.choices.file_format.findData(".svg"))
        user.settle()
        user.click(dialog.save_button)

    path = tmp_path / "slide.svg"
    path.write_bytes(embed_scene(b"<svg></svg>", welcome_scene()))
    before = path.read_bytes()
    open_file(user, path)
    start_export()
    assert suggestion(user) == "slide (2).svg"
    choose_existing(user, path)
    assert "“slide.svg” is a file that you opened" in question(user)
    answer(user, "Cancel")
    assert path.read_bytes() == before
