"""Finding the rows that went wrong, and the choices that are made by column."""

from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from bayescanvas.plot.description import Dots
from bayescanvas.scene import edits
from bayescanvas.scene.edits import columns
from tests.engine.scene.test_columns import RECENT, TEXT, birds
from tests.gui.tabs.test_table_tabs import click_cell, open_tab, row_of, type_keys


def shown(tab, column=0):
    return [tab.model.index(row, column).data() for row in range(tab.model.rowCount())]


def heading_place(tab, key):
    section = [column.key for column in tab.model.columns].index(key)
    tab.table.scrollTo(tab.model.index(0, section))
    return QPoint(tab.table.horizontalHeader().sectionViewportPosition(section) + 15, 8)


def click_heading(user, tab, key):
    QTest.mouseClick(
        tab.table.horizontalHeader().viewport(), Qt.MouseButton.LeftButton, pos=heading_place(tab, key)
    )
    user.settle()


@pytest.mark.parametrize(
    ("title", "key"), [("Leave-one-out", "leave_one_out"), ("Apparent", "apparent"), ("Test", "test")]
)
def test_a_confusion_cell_selects_its_rows_in_the_table_and_on_the_canvas(user, title, key):
    user.open(columns.set_test_where(birds(), RECENT))
    panel, confusion = user.workspace.ecm.confusion, user.workspace.ecm.scores.estimates[key].confusion
    for _ in range(panel.picker.findText(title)):
        QTest.keyClick(panel.picker, Qt.Key.Key_Down)
    assert panel.picker.currentText() == title
    true, assigned = np.unravel_index((confusion * (1 - np.eye(3))).argmax(), (3, 3))
    click_cell(panel.matrix, true, assigned)
    user.settle()
    tab, count = user.workspace.drawer.currentWidget(), confusion[true, assigned]
    assert count
    assert (shown(tab, 1), shown(tab, 2)) == (["abc"[true]] * count, ["abc"[assigned]] * count)
    assert len(tab.table.rows) == count
    (rings,) = user.canvas._selection_marks()
    assert [f"bird {mass / 100:.0f}" for mass in rings.xy[:, 1]] == shown(tab)


@pytest.mark.parametrize("cell", [(1, 1), (2, 2)])
def test_a_confusion_cell_is_not_followed_while_it_shows_a_removed_class(user, cell):
    user.open(birds())
    user.document.edit("Remove", edits.remove_class, 0)
    click_cell(user.workspace.ecm.confusion.matrix, *cell)
    user.settle()
    assert user.workspace.drawer.current is None


def test_sorted_and_filtered_rows_are_edited_deleted_and_saved(user, tmp_path):
    tab = open_tab(user, "data", birds())
    QTest.keyClicks(tab.search, "mass>2800")
    for _ in range(2):
        click_heading(user, tab, "mass")
    assert shown(tab) == ["bird 31", "bird 30", "bird 29"]
    assert tab.model.headerData(0, Qt.Orientation.Vertical) == "31"
    click_cell(tab.table, 0, 9)
    type_keys(user, "2850\n")
    assert (row_of(tab.model, 0)[0], user.scene.points.values[-1, 1]) == ("bird 31", 2850)
    click_cell(tab.table, 1, 0)
    user.key(Qt.Key.Key_Delete)
    user.settle()
    assert shown(tab) == ["bird 29", "bird 31"]
    user.click(tab.save_button)
    user.choose_file(tmp_path / "rows.csv")
    lines = (tmp_path / "rows.csv").read_text(encoding="utf-8").splitlines()
    assert [line[:10] for line in lines[1:]] == ["29,bird 29", "31,bird 31"]


@pytest.mark.parametrize("kind", ["features", "fisher", "line"])
def test_resting_on_a_point_names_it(user, kind):
    user.open(edits.set_view(birds(), kind=kind, axes=(1, 0)))
    view, frame = user.canvas.view, user.canvas.frame
    place = next(
        mark
        for mark in frame.chart.marks
        if isinstance(mark, Dots) and mark.colour == user.scene.classes[1].colour
    ).xy[0]
    pixel = view.to_pixel(*place).toPoint()
    QApplication.sendEvent(view.mouse_target, QHelpEvent(QEvent.Type.ToolTip, pixel, view.mapToGlobal(pixel)))
    assert ">bird 4 · Row 4 · b<" in QToolTip.text()
    QToolTip.hideText()


def test_a_test_set_a_logarithm_and_the_names_are_chosen_by_column(user):
    tab = open_tab(user, "data", birds())
    user.act("test-column")
    dialog = user.dialog()
    QTest.keyClicks(dialog.column, "year")
    QTest.keyClicks(dialog.value, "1999")
    user.settle()
    assert dialog.value.placeholderText() == "2000 … 2003"
    assert "nothing to test on" in dialog.status.text()
    assert not dialog.ok_button.isEnabled()
    dialog.value.clear()
    QTest.keyClicks(dialog.value, "2003")
    user.settle()
    user.click(dialog.ok_button)
    user.settle()
    assert user.scene.test.numbers.tolist() == list(range(3, 32, 4))

    user.act("transform")
    user.settle()
    dialog = user.dialog()
    assert "row 21" in dialog.status.text()
    QTest.keyClicks(dialog.feature, "mass")
    user.settle()
    user.click(dialog.ok_button)
    user.settle()
    assert user.canvas.frame.chart.y.label == "ln(mass)"

    for key, action in (("tag", "name-rows"), ("ln(mass)", "transform-None")):
        tab.table.horizontalHeader().customContextMenuRequested.emit(heading_place(tab, key))
        user.act(action)
        QApplication.activePopupWidget().close()
        user.settle()
    assert (shown(tab)[0], user.scene.features) == ("002", ("bill", "mass"))


def test_the_import_dialog_chooses_the_names(user, tmp_path):
    (tmp_path / "birds.csv").write_text(TEXT, encoding="utf-8")
    user.act("import")
    user.choose_file(tmp_path / "birds.csv")
    dialog = user.dialog()
    assert dialog.id_column.currentText() == "name"
    QTest.keyClicks(dialog.id_column, "year")
    user.settle()
    user.click(dialog.open_button)
    user.settle()
    assert user.scene.id_column == "year"
    assert "year" not in user.scene.features


def test_a_typed_item_is_in_the_original_units(user):
    tab = open_tab(user, "items", columns.set_transform(birds(), 1, "log"))
    user.click(tab.type_button)
    type_keys(user, "3\t900\n")
    assert user.scene.new_items.values.tolist() == [[3, pytest.approx(np.log(900))]]
    assert row_of(tab.model, 0)[-1] == "900"


def test_an_spss_file_opens_with_its_labels(user):
    user.window.files.open_path(Path(__file__).parents[2] / "engine/io/tables/samples/spss.sav")
    user.settle()
    assert (user.scene.class_names, len(user.scene.points)) == (("maçã", "melão"), 8)
