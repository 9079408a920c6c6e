"""From a blank window to a solution and its variants."""

import subprocess

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from bayescanvas.scene.edits import cells
from bayescanvas.studies.solution.exercise import exercise_scene
from bayescanvas_gui.exercises.dialog import ExerciseDialog
from bayescanvas_gui.exercises.variants_dialog import VariantsDialog
from tests.engine.studies.solution.exercises import POOLED, TEXTBOOK

Key = Qt.Key


def new_exercise(user):
    user.act("new-exercise")
    dialog = user.dialog(ExerciseDialog)
    QApplication.processEvents()
    return dialog


def type_on(dialog, *texts):
    """Each text into the control that has the keyboard, and then Tab."""
    for text in texts:
        QTest.keyClicks(dialog.focusWidget(), text)
        QTest.keyClick(dialog.focusWidget(), Key.Key_Tab)


def solved(user, dialog):
    QTest.keyClick(dialog.boxes["name", 0], Key.Key_Return)
    user.settle()
    assert user.workspace.drawer.current == "solution"
    return user.workspace.drawer.tab("solution")


def value(tab, name):
    return tab.result.data.values[name].number


def opened(user, exercise=TEXTBOOK):
    user.open(exercise_scene(exercise))
    user.workspace.drawer.open_tab("solution")
    user.settle()
    return user.workspace.drawer.tab("solution")


def test_the_textbook_exercise_is_typed_with_the_keyboard_alone_and_follows_the_costs(user):
    dialog = new_exercise(user)
    type_on(dialog, "3", "6", "5", "8", "", "1", "1", "", "2", "", "", "3/5", "0,4", "50", "100", "2", "7")
    tab = solved(user, dialog)
    assert user.scene.classes == exercise_scene(TEXTBOOK).classes
    assert (value(tab, "score"), value(tab, "ecm")) == pytest.approx((-4, 10.932439))
    assert user.document.modified
    user.type_cost(1, 0, "75")
    user.settle()
    assert value(tab, "log_threshold") == 0


def test_rows_and_densities_can_be_typed(user):
    dialog = new_exercise(user)
    dialog.form.setCurrentIndex(1)
    dialog.boxes["rows", 0].setPlainText("3 7\n2\t4\n\n4, 7\n")
    dialog.boxes["rows", 1].setPlainText("6;9\n5,7\n4 8")
    tab = solved(user, dialog)
    assert (value(tab, "midpoint"), tab.result.data.assigned) == (pytest.approx(-8), None)
    user.click(tab.exercise_button)
    dialog = user.dialog(ExerciseDialog)
    dialog.form.setCurrentIndex(2)
    dialog.boxes["density", 0].setText("1/3")
    dialog.boxes["density", 1].setText("1/6")
    solved(user, dialog)
    assert value(tab, "posteriors.1") == pytest.approx(2 / 3)
    user.act("undo")
    assert len(user.scene.points) == 6


def test_a_mistake_is_named_and_nothing_typed_is_lost(user):
    dialog = new_exercise(user)
    type_on(dialog, "3", "six")
    QTest.keyClick(dialog.focusWidget(), Key.Key_Return)
    assert "“six” is not a number" in dialog.error.text()
    assert dialog.focusWidget() is dialog.boxes["mean", 0, 1]
    dialog.classes.setValue(3)
    dialog.classes.setValue(2)
    QApplication.processEvents()
    dialog.boxes["mean", 0, 1].setFocus()
    dialog.boxes["mean", 0, 1].selectAll()
    type_on(dialog, "6", "5", "8", "", "1", "3", "", "2")
    QTest.keyClick(dialog.focusWidget(), Key.Key_Return)
    assert "not positive definite" in dialog.error.text()
    assert dialog.boxes["mean", 0, 0].text() == "3"


def test_editing_shows_the_exercise_as_it_was_typed(user):
    tab = opened(user, POOLED)
    before = user.scene
    user.click(tab.exercise_button)
    solved(user, user.dialog(ExerciseDialog))
    assert (user.scene.classes, user.scene.costs, user.scene.probe) == (before.classes, before.costs, (2, 7))


def test_the_probe_is_typed_or_sent_from_the_new_items(user):
    tab = opened(user)
    user.type(tab.probe, "1/3; 40")
    user.settle()
    assert (user.scene.probe, tab.probe.text()) == ((1 / 3, 40), "1/3; 40")
    assert user.canvas.frame.chart.y.range[1] > 40
    user.document.edit("", cells.add_items, np.array([[4.0, 5]]))
    user.workspace.drawer.open_tab("items")
    user.settle()
    items = user.workspace.drawer.tab("items")
    items.table.selectRow(0)
    user.click(items.probe_button)
    user.settle()
    assert (user.workspace.drawer.current, value(tab, "score")) == ("solution", pytest.approx(-8))
    user.workspace.drawer.open_tab("rule")
    user.settle()
    user.type(user.workspace.drawer.tab("rule").probe, "2,7")
    assert user.scene.probe == (2, 7)


def test_presenting_reveals_one_step_at_a_time(user):
    tab = opened(user)
    user.act("present")
    user.settle()
    seen = [tab.revealed]
    while tab.next_button.isEnabled() and len(seen) < 80:
        user.key(Key.Key_Right)
        seen.append(tab.revealed)
    assert list(dict.fromkeys(seen)) == list(range(len(tab.result.data.steps)))
    user.key(Key.Key_Left)
    assert tab.revealed == seen[-1] - 1
    user.key(Key.Key_Escape)
    assert not tab.stepwise.isChecked()


@pytest.mark.slow
def test_the_solution_and_the_variants_are_saved(user, tmp_path):
    opened(user)
    user.act("solution-tex")
    user.choose_file(tmp_path / "solution.tex")
    assert "10.93" in (tmp_path / "solution.tex").read_text("utf-8")
    for name in ("sheet", "other"):
        (tmp_path / "other-key.pdf").write_text("mine")
        user.act("variants")
        dialog = user.dialog(VariantsDialog)
        dialog.count.setValue(2)
        QTest.keyClick(dialog, Key.Key_Return)
        user.choose_file(tmp_path / f"{name}.pdf")
    assert "Variant 2" in subprocess.check_output(["pdftotext", tmp_path / "sheet-key.pdf", "-"], text=True)
    assert "other-key.pdf" in user.dialog(QMessageBox).text()
    assert (tmp_path / "other-key.pdf").read_text() == "mine"


def test_what_replaces_an_unedited_exercise_has_no_changes_to_save(user):
    user.document.open(exercise_scene(TEXTBOOK), modified=True)
    user.document.open(exercise_scene(POOLED))
    assert not user.document.modified
    assert "*" not in user.window.windowTitle()


@pytest.mark.parametrize(
    ("method", "name", "typed", "kept"),
    [("knn", "k", "3", 3), ("rda", "alpha", "1/4", 0.25), ("kde", "bandwidth", "1,5", 1.5)],
)
def test_a_methods_setting_is_typed_with_the_rows(user, method, name, typed, kept):
    dialog = new_exercise(user)
    dialog.form.setCurrentIndex(1)
    dialog.boxes["rows", 0].setPlainText("3 7\n2 4\n4 7")
    dialog.boxes["rows", 1].setPlainText("6 9\n5 7\n4 8")
    dialog.method.setFocus()
    dialog.method.setCurrentIndex(dialog.method.findData(method))
    assert dialog.focusWidget() is dialog.method
    dialog.boxes["setting", name].setText("-1")
    QTest.keyClick(dialog.boxes["name", 0], Key.Key_Return)
    assert f"“{name}” must be" in dialog.error.text()
    dialog.boxes["setting", name].setText(typed)
    solved(user, dialog)
    settings = user.scene.method
    assert (settings.name, getattr(settings, name), settings.standardize) == (method, kept, False)


@pytest.mark.parametrize(("typed", "shown", "rest"), [("2/3", "1/3", 1 / 3), ("0.7", "0.3", 0.3)])
def test_the_one_empty_prior_is_what_the_others_leave(user, typed, shown, rest):
    dialog = new_exercise(user)
    dialog.form.setCurrentIndex(2)
    for index in range(2):
        dialog.boxes["density", index].setText("0.5")
    for text, blank in (("3", ""), (typed, shown)):
        dialog.boxes["prior", 0].setText(text)
        assert dialog.boxes["prior", 1].placeholderText() == blank
    solved(user, dialog)
    assert user.scene.classes[1].prior == rest


def test_densities_give_the_room_of_the_blank_canvas_to_the_solution(user):
    dialog = new_exercise(user)
    dialog.form.setCurrentIndex(2)
    for index in range(2):
        dialog.boxes["density", index].setText("0.5")
    solved(user, dialog)
    assert user.workspace.drawer.height() > user.canvas.height()
