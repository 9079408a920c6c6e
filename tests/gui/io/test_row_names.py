from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bayescanvas.io.table_import import ImportRequest, try_import
from bayescanvas_gui.io.import_dialog import ImportDialog


def test_the_column_that_names_the_rows_unasked_is_not_called_unused(user, tmp_path):
    rows = (f"bird {row},{row * 7 % 5}.5,{'ab'[row % 2]}" for row in range(12))
    (path := tmp_path / "birds.csv").write_text("\n".join(["name,mass,class", *rows]))
    dialog = ImportDialog(user.window, try_import(ImportRequest(source=path)))
    dialog.open()
    item = dialog.features.list.topLevelItem(0)
    assert (dialog.id_column.currentText(), item.text(1), item.text(2)) == (
        "name",
        "Identifier",
        "names the rows",
    )
    QTest.keyClick(dialog.id_column, Qt.Key.Key_Home)
    user.settle()
    assert item.text(1) == "Not used"
    dialog.reject()
