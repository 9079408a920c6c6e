"""The Data, New items and Summary tabs."""

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QLabel, QLineEdit

from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.rows import Rows

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
ACROSS = Qt.Orientation.Horizontal

# On the first two features the means are (0, 0) and (2, 0), and the pooled covariance is 4/3 times I.
SQUARE = np.array([(-1, -1, 0), (-1, 1, 1), (1, -1, 1), (1, 1, 0)])
SCENE = with_defaults(
    Scene(
        features=("$a_b$", "_x", "soil=wet"),
        indicators=(("soil", ("dry", "wet")),),
        classes=(Class("<b>x</b>"), Class("=1+1")),
        points=Rows(np.vstack([SQUARE, SQUARE + np.array([2, 0, 0])]), [0] * 4 + [1] * 4),
    )
)


def open_tab(user, name, scene=SCENE):
    user.open(scene)
    user.workspace.drawer.open_tab(name)
    user.settle()
    return user.workspace.drawer.tab(name)


def click_cell(table, row, column, keys=Qt.KeyboardModifier.NoModifier):
    index = table.model().index(row, column)
    table.scrollTo(index)
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, keys, table.visualRect(index).center())


def type_keys(user, text):
    for letter in text:
        user.key({"\t": Key.Key_Tab, "\n": Key.Key_Return}.get(letter, letter))
        user.settle()


def row_of(model, row):
    return [model.index(row, column).data() for column in range(model.columnCount())]


def test_cells_are_typed_over_and_undone(user):
    tab = open_tab(user, "data")
    assert row_of(tab.model, 1)[:4] == ["<b>x</b>", "−1", "1", "wet"]
    click_cell(tab.table, 1, 1)
    type_keys(user, "2,5\t3.5\n")
    assert user.scene.points.values[1].tolist() == [2.5, 3.5, 1]
    assert user.document.active_class == 0
    type_keys(user, "e\n")
    assert "“e” is not a number" in user.notice
    for column, key in ((3, Key.Key_Up), (0, Key.Key_Down)):
        click_cell(tab.table, 1, column)
        for each in (Key.Key_F2, key, Key.Key_Return):
            user.key(each)
            user.settle()
    assert row_of(tab.model, 1)[:4] == ["=1+1", "2.5", "3.5", "dry"]
    for _ in range(4):
        user.act("undo")
    assert user.scene.points == SCENE.points
    assert row_of(tab.model, 1)[:4] == ["<b>x</b>", "−1", "1", "wet"]


def test_rows_are_added_selected_copied_and_deleted(user):
    tab = open_tab(user, "data")
    user.click(tab.add_button)
    type_keys(user, "7\t8\n")
    np.testing.assert_equal(user.scene.points.values[8], [7, 8, np.nan])
    user.document.select(np.array([0]))
    click_cell(tab.table, 5, 1, CONTROL)
    assert user.document.selection.tolist() == [0, 5]
    user.key(Key.Key_C, CONTROL)
    user.settle()
    assert [line.split("\t")[:6] for line in QApplication.clipboard().text().splitlines()] == [
        ["row", "class", "$a_b$", "_x", "soil", "predicted"],
        ["1", "<b>x</b>", "-1.0", "-1.0", "dry", "<b>x</b>"],
        ["6", "'=1+1", "1.0", "1.0", "wet", "<b>x</b>"],
    ]
    user.key(Key.Key_Delete)
    assert (len(user.scene.points), tab.model.rowCount(), len(tab.table.rows)) == (7, 7, 0)


def test_a_text_feature_is_renamed_with_its_indicators(user):
    tab = open_tab(user, "data")
    click_cell(tab.table, 0, 3)
    user.click(tab.rename_button)
    user.type(user.dialog(QInputDialog).findChild(QLineEdit), '<i>a"b')
    assert user.scene.features[2] == '<i>a"b=wet'
    assert tab.model.headerData(3, ACROSS) == '<i>a"b'
    assert "&lt;i&gt;" in tab.model.headerData(3, ACROSS, Qt.ItemDataRole.ToolTipRole)


def test_a_large_selection_asks_only_about_the_rows_in_sight(user, monkeypatch):
    from bayescanvas_gui.tabs.data_model import PointsModel

    asked, flags = [], PointsModel.flags
    monkeypatch.setattr(PointsModel, "flags", lambda self, index: asked.append(1) or flags(self, index))
    points = Rows(np.random.default_rng(0).random((100_000, 2)), np.arange(100_000) % 2)
    tab = open_tab(user, "data", replace(edits.blank_scene(), points=points, layers=frozenset()))
    user.document.select(np.arange(1, 100_000, 2))
    assert [tab.table.has_selected(row) for row in (0, 1, 99_999)] == [False, True, True]
    click_cell(tab.table, 0, 1)
    user.key(Key.Key_A, CONTROL)
    tab.grab()
    assert len(user.document.selection) == 100_000
    assert 0 < len(asked) < 2000


def test_a_typed_item_gets_the_closed_form_answer_under_the_costs(user):
    tab = open_tab(user, "items")
    user.click(tab.type_button)
    type_keys(user, "1,5\t0\n")
    odds = np.exp(0.75)
    first, second = f"{1 / (1 + odds):.4f}", f"{odds / (1 + odds):.4f}"
    assert row_of(tab.model, 0)[1:6] == ["=1+1", first, second, second, first]
    assert "only $a_b$, _x" in tab.rule.text()
    user.type_cost(0, 1, "5")
    user.settle()
    assert row_of(tab.model, 0)[1:6] == ["<b>x</b>", first, second, second, f"{5 / (1 + odds):.4f}"]
    user.click(tab.all_features)
    user.settle()
    assert row_of(tab.model, 0)[1] == "(incomplete)"
    assert not tab.all_features.isVisible()
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in tab.findChildren(QLabel))


def test_enter_on_a_complete_item_brings_its_answer_back_into_sight(user):
    tab = open_tab(user, "items")
    tab.table.setFixedWidth(300)
    user.click(tab.type_button)
    type_keys(user, "1\n")
    assert tab.table.columnViewportPosition(1) < 0
    tab.table.type_in(0, len(tab.model.leading) + 1)
    type_keys(user, "0\n")
    assert 0 <= tab.table.columnViewportPosition(1) < 200


def test_items_are_loaded_exported_saved_and_removed(user, tmp_path, qtbot):
    tab = open_tab(user, "items")
    (tmp_path / "new.csv").write_text('name,_x,$a_b$\n"a""b",0.5,-0.5\nBia,0.5,2.5\n', encoding="utf-8")
    user.click(tab.load_button)
    user.choose_file(tmp_path / "new.csv")
    assert [row[:2] for row in tab.result.figure.cells[0].rows] == [('a"b', "<b>x</b>"), ("Bia", "=1+1")]
    user.click(tab.save_button)
    user.choose_file(tmp_path / "answers.csv")
    assert (
        (tmp_path / "answers.csv")
        .read_text(encoding="utf-8")
        .splitlines()[2]
        .startswith("Bia,2.5,0.5,,'=1+1,")
    )
    user.window.activateWindow()
    user.document.select(np.array([0]))
    click_cell(tab.table, 0, 1)
    QTest.keyClick(tab.table, Key.Key_Delete)
    assert (user.scene.item_names, len(user.scene.points)) == (("Bia",), 8)
    user.click(tab.clear_button)
    assert not len(user.scene.new_items)


def test_items_stay_in_sight_without_a_rule(user):
    tab = open_tab(user, "items", replace(edits.blank_scene(), new_items=Rows([[1, 2]])))
    assert "two classes" in tab.message.text()
    assert row_of(tab.model, 0)[-2:] == ["1", "2"]
    assert not tab.save_button.isEnabled()


def test_the_summary_is_picked_and_copied_in_full(user):
    tab = open_tab(user, "summary")
    assert tab.view.figure.cells[0].header == ("", "<b>x</b>", "=1+1")
    QTest.keyClick(tab.picker, Key.Key_Down)
    user.settle()
    assert tab.result.figure.cells[0].rows[0] == ("$a_b$", "1.3333", "0.0000")
    user.click(tab.copy_button)
    user.settle()
    assert float(QApplication.clipboard().text().splitlines()[1].split("\t")[1]) == pytest.approx(
        4 / 3, rel=1e-15
    )


def test_new_items_are_read_with_the_scenes_missing_codes(user, tmp_path):
    tab = open_tab(user, "items", replace(SCENE, missing_codes=("-99",)))
    (tmp_path / "new.csv").write_text("$a_b$,_x\n-99.0,0.5\n2.5,0.5\n", encoding="utf-8")
    user.click(tab.load_button)
    user.choose_file(tmp_path / "new.csv")
    np.testing.assert_array_equal(user.scene.new_items.values[:, :2], [[np.nan, 0.5], [2.5, 0.5]])
