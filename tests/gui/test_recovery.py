"""Autosave, recovery, unexpected exceptions, damaged settings and changing language."""

import logging
import sys
import threading

import pytest
from PySide6.QtCore import QByteArray, QEvent, QSettings
from PySide6.QtWidgets import QApplication, QMessageBox

from bayescanvas.files.scene_file import read_scene
from bayescanvas_gui import worker
from bayescanvas_gui.app import Program
from bayescanvas_gui.languages import speak
from bayescanvas_gui.mishaps import LOG_NAME, catch_mishaps
from tests.gui.user import User


@pytest.fixture
def start(tmp_path, qtbot):
    programs = []

    def started():
        programs.append(Program(tmp_path))
        user = User(programs[-1].window)
        user.settle()
        return programs[-1], user

    yield started
    for program in programs:
        program.autosave.finish()
        program.window.retire()
        program.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    speak("en")


def crash(program, user):
    user.wait_for(program.autosave.lane.result)
    program.autosave.shelter.release()
    return program.autosave.shelter


def answer(user, text):
    user.click(next(button for button in user.dialog(QMessageBox).buttons() if button.text() == text))
    user.settle()


def test_work_and_an_unsaved_lesson_come_back_after_a_crash(start):
    first, before = start()
    before.drag((4, 3))
    before.act("add-step")
    old = crash(first, before)
    second, after = start()
    answer(after, "Recover")
    assert after.scene == before.scene
    assert after.document.modified
    assert after.window.lessons.session.draft == before.window.lessons.session.draft
    if second.autosave.lane.busy:
        after.wait_for(second.autosave.lane.busy_changed)
    assert read_scene(second.autosave.shelter.scene_path) == before.scene
    assert not old.folder.exists()


def test_the_safety_copy_does_not_rest_for_a_busy_window(start, monkeypatch):
    (program, user), idle = start(), threading.Event()
    monkeypatch.setattr(worker._Postbox, "give_way", lambda _self: idle.wait())
    user.drag((4, 3))
    try:
        assert read_scene(crash(program, user).scene_path) == user.scene
    finally:
        idle.set()


def test_a_living_window_keeps_its_copy_to_itself(start):
    first, busy = start()
    busy.drag((4, 3))
    busy.wait_for(first.autosave.lane.result)
    _, other = start()
    assert other.dialog(QMessageBox) is None
    other.act("quit")
    assert read_scene(first.autosave.shelter.scene_path) == busy.scene


def test_later_keeps_the_work_and_discard_ends_it(start):
    first, before = start()
    before.drag((4, 3))
    crash(first, before)
    answer(start()[1], "Later")
    answer(start()[1], "Discard")
    assert start()[1].dialog(QMessageBox) is None


def test_saving_removes_the_copy(start, tmp_path):
    program, user = start()
    user.drag((4, 3))
    user.wait_for(program.autosave.lane.result)
    user.act("save")
    user.choose_file(tmp_path / "a.bayes")
    if program.autosave.shelter.holds_work:
        user.wait_for(program.autosave.lane.result)
    assert not program.autosave.shelter.holds_work


@pytest.mark.logs_errors
def test_an_unexpected_exception_is_logged_and_the_scene_can_be_saved(user, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger("bayescanvas"), "handlers", [])
    catch_mishaps(user.document, tmp_path)
    user.drag((1, 1))
    with monkeypatch.context() as broken:
        broken.setattr(user.canvas.mouse.tools["point"], "press", lambda _: 1 / 0)
        user.drag((2, 2))
    logging.getLogger("bayescanvas").handlers[0].close()
    assert "Something went wrong" in user.notice
    assert "ZeroDivisionError" in (tmp_path / LOG_NAME).read_text(encoding="utf-8")
    user.act("save")
    user.choose_file(tmp_path / "a.bayes")
    assert len(read_scene(tmp_path / "a.bayes").points) == 1


@pytest.mark.parametrize("junk", ["\x00?", 7, ["a", "b"], QByteArray(b"\xff" * 40)])
def test_damaged_settings_do_not_stop_the_start(start, junk):
    for key in ("geometry", "panels", "recent", "language", "folder"):
        QSettings().setValue(key, junk)
    _, user = start()
    user.act("open")
    assert user.dialog() is not None
    assert user.canvas.frame is not None
