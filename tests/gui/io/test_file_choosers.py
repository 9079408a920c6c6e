import pytest
from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from bayescanvas_gui.io.file_choosers import ask_for_table


@pytest.mark.parametrize("present", [["stick", "Documents"], ["Documents"], []])
def test_a_chooser_starts_in_a_folder_that_exists(qtbot, tmp_path, monkeypatch, present):
    for name in present:
        (tmp_path / name).mkdir()
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _kind: str(tmp_path / "Documents"))
    QSettings().setValue("folder", str(tmp_path / "stick"))
    qtbot.addWidget(parent := QWidget())
    ask_for_table(parent, "Open", print)
    dialog = parent.findChild(QFileDialog)
    assert dialog.directory().path() == str(tmp_path.joinpath(*present[:1]))
    assert dialog.findChild(QLineEdit, "fileNameEdit").text() == ""
    dialog.reject()
