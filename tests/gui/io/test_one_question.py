"""Questions about unsaved work come one at a time, and an answer holds only for what was asked about."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from bayescanvas.io.scene_file import read_scene
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.edits.points import remove_points
from bayescanvas.scene.examples import welcome_scene
from bayescanvas_gui.exercises.dialog import ExerciseDialog
from tests.files import write_scene
from tests.gui.io.test_lost_work import LESSON, answer, click_answer, open_file, question


def questions(user):
    return [box.text() for box in user.window.findChildren(QMessageBox) if box.isVisible()]


def edit_a_file(user, path):
    write_scene(path, welcome_scene())
    open_file(user, path)
    user.drag((4, 3))


def start_opening(user, path):
    """Its reading ends at the next `settle`."""
    write_scene(path, blank_scene())
    user.window.files.open_path(path)


def end_a_job(user):
    user.document.edit("A job", remove_points, [0, 1])


def test_a_second_question_waits_for_the_first_and_names_the_scene_as_it_is_then(user, tmp_path):
    user.open(welcome_scene())
    user.drag((4, 3))
    user.act("save")
    chooser = user.dialog(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "a.bayes"))
    chooser.accept()
    end_a_job(user)
    start_opening(user, tmp_path / "b.bayes")
    user.act("new")
    user.settle()
    assert len(questions(user)) == 1
    answer(user, "Cancel")
    assert questions(user) == ["Save the changes to “a”?"]
    answer(user, "Cancel")
    assert (questions(user), len(user.scene.points), user.document.modified) == ([], 119, True)


def test_no_scene_is_replaced_while_its_file_name_is_being_chosen(user, tmp_path):
    user.open(welcome_scene())
    start_opening(user, tmp_path / "b.bayes")
    user.act("save-as")
    user.settle()
    user.choose_file(tmp_path / "a.bayes")
    user.settle()
    assert len(read_scene(tmp_path / "a.bayes").points) == 120
    assert user.document.name == "b"


def test_discard_does_not_cover_a_change_made_after_the_question(user):
    user.open(welcome_scene())
    user.drag((4, 3))
    user.act("new")
    end_a_job(user)
    answer(user, "Discard")
    assert len(user.scene.points) == 119
    answer(user, "Discard")
    assert len(user.scene.points) == 0


def test_a_change_made_while_an_exercise_is_typed_is_asked_about(user):
    user.open(welcome_scene())
    user.act("new-exercise")
    end_a_job(user)
    dialog = user.dialog(ExerciseDialog)
    dialog.form.setCurrentIndex(1)
    dialog.boxes["rows", 0].setPlainText("3 7\n2 4\n4 7")
    dialog.boxes["rows", 1].setPlainText("6 9\n5 7\n4 8")
    QTest.keyClick(dialog.boxes["name", 0], Qt.Key.Key_Return)
    assert not dialog.error.text()
    user.settle()
    answer(user, "Cancel")
    assert len(user.scene.points) == 118


def test_quitting_asks_about_a_lesson_changed_while_the_scene_was_being_saved(user, tmp_path):
    edit_a_file(user, tmp_path / "a.bayes")
    user.act("quit")
    user.click(user.dialog(QMessageBox).button(QMessageBox.StandardButton.Save))
    user.window.lessons.session.set_draft(replace(LESSON, title="Mine"))
    user.settle()
    assert user.window.isVisible()
    assert question(user) == "Save the changes to “Mine”?"


def test_another_name_saves_the_scene_whose_save_was_refused(user, tmp_path):
    edit_a_file(user, tmp_path / "a.bayes")
    write_scene(tmp_path / "a.bayes", blank_scene())
    user.act("save")
    user.document.open(blank_scene())
    user.settle()
    answer(user, "Choose another name…")
    user.choose_file(tmp_path / "b.bayes")
    assert len(read_scene(tmp_path / "b.bayes").points) == 121
    assert user.document.path is None


def test_the_step_asked_for_is_played_even_if_it_is_removed_while_the_scene_is_saved(user, tmp_path):
    edit_a_file(user, tmp_path / "a.bayes")
    lessons = user.window.lessons
    lessons.session.set_draft(LESSON)
    user.act("lesson-editor")
    lessons.editor.steps.setCurrentRow(len(LESSON.steps) - 1)
    user.click(lessons.editor.play)
    click_answer(user, "Save")
    user.click(lessons.editor.remove)
    user.settle()
    assert len(lessons.session.draft.steps) == len(LESSON.steps) - 1
    assert (lessons.session.index, lessons.session.step) == (len(LESSON.steps) - 1, LESSON.steps[-1])
