"""Opening, pasting and saving tables in the window."""

import zipfile
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox
from sklearn.datasets import load_iris

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.io.tables.reading import read_table
from bayescanvas.io.tables.selection import select
from bayescanvas.scene import edits
from bayescanvas.scene.conditions import Condition
from bayescanvas.scene.edits.columns import set_test_where, set_transform, without_sources
from bayescanvas.scene.rows import Rows
from bayescanvas.views.viewport import default_ranges
from bayescanvas_gui.io.import_dialog import ImportDialog
from bayescanvas_gui.tabs.column_dialogs import ConditionDialog

CLEAR = "x,y,soil,class\n" + "".join(
    f"{i % 5}.5,{i % 7}.25,{'pqr'[i % 3]},{'ab'[i % 2]}\n" for i in range(24)
)
BOOK = Path(__file__).parents[2] / "engine/io/tables/samples/book.xlsx"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="table.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def open_file(user, path):
    user.act("open")
    user.choose_file(path)
    return user.dialog(ImportDialog)


def choose(user, combo, text):
    combo.showPopup()
    combo.view().setCurrentIndex(combo.model().index(combo.findText(text), 0))
    QTest.keyClick(combo.view(), Qt.Key.Key_Return)
    user.settle()


def press(user, button):
    QTest.keyClick(button, Qt.Key.Key_Space)
    user.settle()


def test_a_clear_table_opens_at_once_with_lda(user, saved):
    user.open(edits.set_method(user.scene, name="knn", k=3))
    assert open_file(user, saved(CLEAR)) is None
    method = user.scene.method
    assert (user.scene.features, method.name, method.k, method.standardize) == (("x", "y"), "lda", 5, True)
    assert "Text columns left out: 1" in user.notice
    opened = user.scene
    user.document.edit("Costs", lambda scene: edits.set_priors(edits.set_cost(scene, 0, 1, 8), [9, 1]))
    user.act("columns")
    user.settle()
    dialog = user.dialog(ImportDialog)
    press(user, dialog.features.none_button)
    assert not dialog.open_button.isEnabled()
    press(user, dialog.features.all_button)
    press(user, dialog.open_button)
    assert user.scene.features == ("x", "y", "soil=q", "soil=r")
    assert (user.scene.costs, edits.shown_priors(user.scene)) == (((0, 8), (1, 0)), [0.9, 0.1])
    user.act("undo")
    user.act("undo")
    assert user.scene == opened
    user.act("new")
    assert not user.window.findChild(QAction, "columns").isEnabled()


def test_the_columns_of_a_saved_scene_can_be_chosen_without_its_file(user, saved):
    open_file(user, path := saved(CLEAR + ",1.5,p,a\n1.125,2.5,,b\n"))
    scene = edits.change_class(edits.set_cost(user.scene, 0, 1, 8), 1, name="null")
    scene = set_test_where(set_transform(scene, 0, "log"), Condition("soil", "=", "r"))
    path.unlink()
    user.open(scene)
    user.act("columns")
    user.settle()
    dialog = user.dialog(ImportDialog)
    assert dialog.features.checked == ("x", "y")
    assert "dropped earlier stay out: 1" in dialog.notes.text()
    press(user, dialog.open_button)
    assert (user.scene.points, user.scene.test) == (scene.points, scene.test)
    user.act("columns")
    user.settle()
    dialog = user.dialog(ImportDialog)
    press(user, dialog.features.all_button)
    press(user, dialog.open_button)
    assert (user.scene.features, user.scene.class_names) == (
        ("ln(x)", "y", "soil=q", "soil=r"),
        ("a", "null"),
    )
    assert (user.scene.costs, user.scene.points.source.dropped) == (((0, 8), (1, 0)), (26, 27))
    assert user.scene.test.numbers.tolist() == list(range(4, 26, 3))


def test_a_test_set_by_a_column_is_brought_into_view(user, saved):
    rows = [f"{i % 5 + i % 2},{i % 7}.5,{i % 3 + 90 * (i > 25)}.5,{'ab'[i % 2]}\n" for i in range(30)]
    open_file(user, saved("x,y,year,class\n" + "".join(rows)))
    user.open(edits.set_range(edits.set_view(user.scene, kind="fisher"), (-4, 4), (-4, 4)))
    user.act("test-column")
    dialog = user.dialog(ConditionDialog)
    choose(user, dialog.column, "year")
    choose(user, dialog.operator, ">")
    QTest.keyClicks(dialog.value, "50")
    user.settle()
    assert "can leave it out" in dialog.status.text()
    press(user, dialog.ok_button)
    analysis = Analysis(user.scene)
    places = analysis.plane.project(analysis.sample.test.x)
    low, high = np.transpose(default_ranges(analysis))
    assert np.abs(places).max() > 4
    assert ((low < places) & (places < high)).all()


def test_the_dialog_settles_the_class_stray_words_and_case(user, saved):
    text = CLEAR.replace("class", "<b>x</b>") + "oops,1.5,p,a\n1.5,2.5,p,A\n"
    dialog = open_file(user, saved(text))
    assert "Several columns" in dialog.status.text()
    assert not dialog.open_button.isEnabled()
    choose(user, dialog.class_column, "<b>x</b>")
    assert "Row 26, column “x” holds “oops”" in dialog.status.text()
    press(user, dialog.drop_stray)
    assert dialog.status.text() == "Rows kept: 25. Rows dropped: 1. Classes: 2. Features: 2."
    press(user, dialog.keep_case)
    press(user, dialog.open_button)
    assert (user.scene.class_column, user.scene.class_names) == ("<b>x</b>", ("A", "a", "b"))


@pytest.mark.parametrize(("mark", "value"), [("Decimal comma", 1.234), ("Decimal point", 1234)])
def test_the_dialog_asks_for_an_ambiguous_decimal_mark(user, saved, mark, value):
    dialog = open_file(user, saved("x\tclass\n1,234\ta\n2,345\ta\n3,456\tb\n4,567\tb\n"))
    assert dialog.decimal.isVisible()
    assert not dialog.open_button.isEnabled()
    choose(user, dialog.decimal, mark)
    press(user, dialog.open_button)
    assert user.scene.points.values[0, 0] == value


def test_the_dialog_offers_a_workbooks_sheets(user):
    dialog = open_file(user, BOOK)
    table = read_table(BOOK)
    choose(user, dialog.sheet, next(sheet for sheet in table.sheets if sheet != table.sheet))
    assert "no rows of data" in dialog.status.text()
    assert not dialog.open_button.isEnabled()
    assert not dialog.preview.isEnabled()
    choose(user, dialog.sheet, table.sheet)
    assert dialog.features.checked == select(table).feature_columns
    press(user, dialog.open_button)
    assert user.document.name == "book"


def listed(dialog):
    tree = dialog.features.list
    items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return {item.text(0): (item.text(1), item.text(2)) for item in items}


def test_the_dialog_asks_for_the_class_and_shows_each_columns_role(user, saved):
    rows = [f"{900 + 3 * i},{'FM'[i % 2]},{i % 5}.5,{i % 7}.5,{i // 12},{i % 12 + 1}\n" for i in range(24)]
    dialog = open_file(user, saved("User ID,sex,x,y,passed,k\n" + "".join(rows)))
    assert listed(dialog)["sex"] == listed(dialog)["passed"] == ("Undecided", "could be the class")
    assert not dialog.open_button.isEnabled()
    choose(user, dialog.class_column, "sex")
    assert dialog.features.checked == ("x", "y", "passed", "k")
    choose(user, dialog.class_column, "passed")
    assert dialog.features.checked == ("x", "y")
    assert listed(dialog)["User ID"] == ("Identifier", "headed as an identifier")
    assert listed(dialog)["k"] == ("Identifier", "numbers the rows within each class")
    tree = dialog.features.list
    tree.setCurrentItem(tree.topLevelItem(1))
    press(user, tree)
    assert listed(dialog)["sex"] == ("Feature", "chosen by you")
    press(user, dialog.open_button)
    assert (user.scene.class_column, user.scene.features) == ("passed", ("sex=M", "x", "y"))


def test_the_dialog_asks_about_a_possible_identifier(user, saved):
    rows = [f"{7 * i % 31 + 5},{i % 5}.5,{'ab'[i % 2]}\n" for i in range(24)]
    dialog = open_file(user, saved("paper,x,class\n" + "".join(rows)))
    assert listed(dialog)["paper"][1].startswith("may be an identifier")
    assert dialog.open_button.isEnabled()


@pytest.mark.parametrize("codes", ["-99; 9999", "-99, 9999", "9999 -99"])
def test_the_dialog_takes_missing_value_codes(user, saved, codes):
    open_file(user, saved(CLEAR + "-99,1.5,p,a\n1.5,9999.0,p,b\n"))
    user.act("columns")
    user.settle()
    dialog = user.dialog(ImportDialog)
    QTest.keyClicks(dialog.missing, codes)
    user.settle()
    assert dialog.status.text().startswith("Rows kept: 24. Rows dropped: 2.")
    press(user, dialog.open_button)
    assert (user.scene.points.values.min(), user.scene.points.values.max()) == (0.25, 6.25)


def test_bad_files_get_a_sentence_and_change_nothing(user, saved, tmp_path):
    with zipfile.ZipFile(tmp_path / "odd.xlsx", "w") as archive:
        archive.writestr("a", "b")
    before = user.scene
    for path in (tmp_path / "missing.csv", tmp_path / "odd.xlsx", saved(""), saved("x\n1.5\n2.5\n", "one")):
        user.window.files.open_path(path)
        user.settle()
        box = user.dialog(QMessageBox)
        assert "went wrong" not in box.text()
        box.close()
        assert user.scene is before


def test_pasted_cells_are_saved_and_read_back(user, tmp_path):
    QApplication.clipboard().setText(CLEAR.replace(",", "\t").replace(".", ","))
    user.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    points = user.scene.points
    assert points.values[1].tolist() == [1.5, 1.25]
    user.act("save-points")
    user.choose_file(tmp_path / "points")
    user.act("example-moons")
    user.settle()
    assert "simulated" in user.notice
    assert open_file(user, tmp_path / "points.csv") is None
    assert without_sources(user.scene).points == Rows(points.values, points.labels)


def test_a_test_set_comes_from_a_file_or_a_split(user, saved):
    open_file(user, saved(CLEAR))
    user.act("test-split")
    bar = user.workspace.drawer.tab("data").held_out
    user.type(bar.share, "1/4")
    user.click(bar.again)
    assert (user.scene.holdout, user.scene.seed) == (0.25, 1)
    choose(user, bar.source, "Test on a file…")
    user.choose_file(saved("class\ty\tx\nb\t1,234\t2,345\na\t3,456\t4,567\n", "test.csv"))
    user.click(next(b for b in user.dialog(QMessageBox).buttons() if b.text() == "Decimal comma"))
    user.settle()
    assert (user.scene.test.values[0].tolist(), user.scene.holdout) == ([2.345, 1.234], 0)
    assert bar.detail.text() == "Test rows: 2"
    user.act("test-remove")
    assert (len(user.scene.test), bar.source.currentText()) == (0, "No test set")


def test_a_table_opens_with_the_ecm_of_all_its_features(user, saved):
    rows = (",".join([*map(str, x), "SVW"[y]]) for x, y in zip(*load_iris(return_X_y=True), strict=True))
    assert open_file(user, saved("a,b,c,d,class\n" + "\n".join(rows))) is None
    # Fisher's irises: 3 of 150 are wrong on all four measurements, and 31 on the first two.
    assert (user.scene.view.kind, user.workspace.ecm.headline.text()) == ("fisher", "0.020")
