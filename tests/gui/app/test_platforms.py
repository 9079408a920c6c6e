"""What differs on Windows and macOS, as far as it can be tried anywhere."""

import errno
import io
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction, QColor, QImage
from PySide6.QtWidgets import QApplication, QMessageBox

from bayescanvas.core.language import fixed
from bayescanvas.io.csv_out import for_spreadsheet, tsv_text, write_csv
from bayescanvas.scene.examples import welcome_scene
from bayescanvas_gui import launch
from bayescanvas_gui.app.languages import install_language
from bayescanvas_gui.help.keys import keys_page
from bayescanvas_gui.widgets.clipboard import WINDOWS_PNG, copy_image
from tests.files import write_scene


@pytest.mark.parametrize(
    ("system", "language", "row"),
    [("pt_BR", "en", "-1,5;2,25"), ("en_US", "pt_BR", "-1.5,2.25"), ("es_MX", "pt_BR", "-1.5,2.25")],
)
def test_spreadsheets_get_the_regions_marks_in_any_language(tmp_path, system, language, row):
    install_language(language, QLocale(system))
    try:
        write_csv(tmp_path / "t.csv", ["x", "y"], [[-1.5, 2.25]])
        copied, shown = (
            tsv_text(["x"], [[-1.5]]),
            [for_spreadsheet(text) for text in (fixed(-1.5, 1), "v1.5")],
        )
    finally:
        install_language("en")
    assert (tmp_path / "t.csv").read_text("utf-8-sig").splitlines()[1] == row
    assert (copied, shown) == (f"x\n{row[:4]}\n", [row[:4], "v1.5"])


def test_on_windows_a_transparent_copy_keeps_its_pale_regions(monkeypatch):
    image = QImage(4, 4, QImage.Format.Format_ARGB32)
    image.fill(QColor(0, 0, 255, 51))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        copy_image(image)
    content = QApplication.clipboard().mimeData()
    assert QImage(content.imageData()).pixelColor(1, 1) == QColor(204, 204, 255)
    assert QImage.fromData(content.data(WINDOWS_PNG)).pixelColor(1, 1) == QColor(0, 0, 255, 51)
    QApplication.clipboard().clear()


def test_no_menu_item_leaves_its_role_to_macos(user):
    roles = {}
    for action in user.window.findChildren(QAction):
        if any(action in title.menu().actions() for title in user.window.menuBar().actions()):
            roles.setdefault(action.menuRole(), []).append(action.objectName())
    assert len(roles.pop(QAction.MenuRole.NoRole)) > 30
    assert roles == {QAction.MenuRole.QuitRole: ["quit"], QAction.MenuRole.AboutRole: ["about"]}


def test_on_macos_the_help_names_the_command_key(monkeypatch):
    assert "Shift or Ctrl" in keys_page()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "Shift or ⌘" in keys_page()


def test_of_several_files_the_first_is_offered(user, tmp_path):
    paths = [tmp_path / "first.bayes", tmp_path / "second.bayes"]
    for path in paths:
        write_scene(path, welcome_scene())
    assert not launch._is_command([str(path) for path in paths])
    assert launch._is_command(["evalute", str(paths[0])])
    user.window.files.open_first(paths)
    box = user.dialog(QMessageBox)
    assert "“first.bayes”" in box.text()
    user.click(next(button for button in box.buttons() if button.text() == "Open"))
    user.settle()
    assert user.window.windowTitle().startswith("first")


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_a_command_quietly(monkeypatch, tmp_path, code):
    class ClosedPipe(io.StringIO):
        def flush(self):
            raise OSError(code, os.strerror(code))

    (tmp_path / "t.csv").write_text("x,class\n0,a\n1,a\n5,b\n6,b\n", encoding="utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", ClosedPipe())
        patch.setattr(sys, "stderr", io.StringIO())
        patch.setattr(os, "_exit", sys.exit)
        with pytest.raises(SystemExit, match="0"):
            launch._run_command(["inspect", str(tmp_path / "t.csv")])


def test_qt_is_told_the_arguments_and_to_leave_control_clicks_alone():
    script = (
        "import os; from bayescanvas_gui.app.application import start_application as start;"
        "print(start().arguments()[1:], os.environ['QT_MAC_DONT_OVERRIDE_CTRL_LMB'])"
    )
    assert subprocess.check_output([sys.executable, "-c", script, "a.bayes"], text=True) == "['a.bayes'] 1\n"
