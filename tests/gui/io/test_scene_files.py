"""Saving, opening, and the question before unsaved work is lost."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from bayescanvas.io.scene_file import TrackedFile, read_scene
from bayescanvas.scene.examples import welcome_scene
from bayescanvas_gui.io.file_choosers import recent_files
from tests.files import write_scene
from tests.gui.user import LEFT, NO_KEYS

Button = QMessageBox.StandardButton


def answer(user, button):
    user.click(user.dialog(QMessageBox).button(button))
    user.settle()


def test_the_title_marks_unsaved_work(user, tmp_path):
    user.drag((0, 0))
    assert user.window.windowTitle() == "Untitled* — Bayes Canvas"
    user.act("save")
    user.choose_file(tmp_path / "aula 1.2")
    assert user.window.windowTitle() == "aula 1.2 — Bayes Canvas"
    assert recent_files() == [tmp_path / "aula 1.2.bayes"]
    assert read_scene(recent_files()[0]) == user.scene
    user.act("undo")
    assert user.window.windowTitle() == "aula 1.2* — Bayes Canvas"


def test_closing_asks_and_can_be_cancelled_or_saved(user, tmp_path, qtbot):
    user.drag((0, 0))
    user.act("quit")
    answer(user, Button.Cancel)
    assert user.window.isVisible()
    user.act("quit")
    answer(user, Button.Save)
    with qtbot.waitSignal(user.window.closed):
        user.choose_file(tmp_path / "kept.bayes")
    assert len(read_scene(tmp_path / "kept.bayes").points) == 1


def test_a_failed_save_does_not_go_on_to_lose_the_work(user, tmp_path):
    user.document.file = TrackedFile(tmp_path / "gone" / "scene.bayes")
    user.drag((0, 0))
    user.act("new")
    answer(user, Button.Save)
    assert "no such file or folder" in user.dialog(QMessageBox).text()
    assert len(user.scene.points) == 1
    assert user.document.modified


def test_a_dropped_scene_opens(user, tmp_path):
    write_scene(tmp_path / "a.BAYES", welcome_scene())
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(tmp_path / "a.BAYES")])
    QApplication.sendEvent(user.window, QDragEnterEvent(QPointF(600, 300), copy, data, LEFT, NO_KEYS))
    QApplication.sendEvent(user.window, QDropEvent(QPointF(600, 300), copy, data, LEFT, NO_KEYS))
    user.settle()
    assert user.scene == welcome_scene()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.bayes", b'{"format": 1, "clas', "damaged"),
        ("a.bayes", b'{"format": 7}', "format 7"),
        ("a.bayes", None, "no such file"),
        ("a.bayeslesson", b'{"format": 1, "steps": [{"scene": {"costs": [[0, -1], [1, 0]]}}]}', "Step 1"),
    ],
)
def test_a_bad_file_leaves_the_scene_as_it_was(user, tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_bytes(content)
    user.drag((0, 0))
    before = user.scene
    user.window.files.open_path(tmp_path / name)
    user.settle()
    assert cause in user.dialog(QMessageBox).text()
    assert user.scene is before
