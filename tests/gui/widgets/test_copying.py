"""What reaches the clipboard from tables and figures."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from bayescanvas.scene import edits
from bayescanvas.scene.rows import Rows
from bayescanvas_gui.widgets.tables import CopyableTableView, CopyableTableWidget, RowTable
from tests.gui.export.test_exporting import exporting, save
from tests.gui.tabs.test_table_tabs import SCENE, open_tab


def copied(table):
    QApplication.clipboard().clear()
    table.setFocus()
    for key in (Qt.Key.Key_A, Qt.Key.Key_C):
        QTest.keyClick(table, key, Qt.KeyboardModifier.ControlModifier)
    return [line.split("\t") for line in QApplication.clipboard().text().splitlines()]


def test_a_tabs_table_copies_plain_numbers_and_no_formula(user):
    points = Rows(-SCENE.points.values, SCENE.points.labels)
    tab = open_tab(user, "summary", replace(SCENE, features=("=1+1", "a−1", "soil=wet"), points=points))
    table = tab.findChild(CopyableTableWidget)
    assert [float(cell) for cell in copied(table)[2][1:]] == [0, -2]
    QTest.keyClick(tab.picker, Qt.Key.Key_Down)
    user.settle()
    assert [row[0] for row in copied(table)] == ["'=1+1", "a−1"]


def test_characters_that_a_figure_cannot_show_are_named(user, tmp_path):
    dialog = exporting(user, edits.change_class(SCENE, 0, name="\U00050000"))
    assert dialog.preview.remark.text().endswith("boxes: U+50000.")
    save(user, dialog, tmp_path / "cat.png")
    assert "boxes: U+50000." in user.notice


def test_every_table_has_a_guarded_copy(user):
    open_tab(user, "data")
    kinds = (CopyableTableView, CopyableTableWidget, RowTable)
    assert [table for table in user.window.findChildren(QTableView) if not isinstance(table, kinds)] == []
