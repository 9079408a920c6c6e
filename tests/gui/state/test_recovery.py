"""Autosave, recovery, unexpected exceptions, damaged settings and changing language."""

import logging
import sys
import threading

import pytest
from PySide6.QtCore import QByteArray, QEvent, QSettings
from PySide6.QtWidgets import QApplication, QMessageBox

from bayescanvas.io.scene_file import read_scene
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.examples import welcome_scene
from bayescanvas_gui.app.application import LOG_NAME, Program, install_excepthook
from bayescanvas_gui.app.languages import install_language
from bayescanvas_gui.jobs import runner as worker
from tests.files import write_lesson, write_scene
from tests.gui.io.test_lost_work import LESSON, open_file, question, save, turn_page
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
        program.window.close_silently()
        program.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    install_language("en")


def crash(program, user):
    while not program.autosave.up_to_date:
        user.wait_for(program.autosave.runner.busy_changed)
    program.autosave.recovery_dir.release()
    return program.autosave.recovery_dir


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
    if second.autosave.runner.busy:
        after.wait_for(second.autosave.runner.busy_changed)
    assert second.autosave.recovery_dir.fetch().scene == before.scene
    assert not old.folder.exists()


def test_the_edits_on_every_step_of_a_lesson_come_back(start, tmp_path):
    write_lesson(tmp_path / "a.bayeslesson", LESSON)
    first, before = start()
    open_file(before, tmp_path / "a.bayeslesson")
    before.drag((4, 3))
    edited = before.scene
    turn_page(before, "forward")
    crash(first, before)
    _, after = start()
    answer(after, "Recover")
    session = after.window.lessons.session
    assert (session.lesson, session.index, after.document.modified) == (LESSON, 1, False)
    turn_page(after, "back")
    assert (after.scene, after.document.modified) == (edited, True)


@pytest.mark.parametrize("changed_meanwhile", [False, True])
def test_recovered_work_is_saved_to_its_own_file(start, tmp_path, changed_meanwhile):
    path = tmp_path / "a.bayes"
    write_scene(path, welcome_scene())
    first, before = start()
    open_file(before, path)
    before.drag((4, 3))
    crash(first, before)
    if changed_meanwhile:
        write_scene(path, blank_scene())
    _, after = start()
    answer(after, "Recover")
    save(after)
    if changed_meanwhile:
        assert "has changed “a.bayes”" in question(after)
    assert len(read_scene(path).points) == (0 if changed_meanwhile else 121)


def test_a_second_window_does_not_overwrite_the_first(start, tmp_path):
    path = tmp_path / "a.bayes"
    write_scene(path, welcome_scene())
    (_, one), (_, other) = start(), start()
    for user, place in ((one, (4, 3)), (other, (3, 3))):
        open_file(user, path)
        user.drag(place)
    save(one)
    save(other)
    assert "has changed “a.bayes”" in question(other)
    assert read_scene(path) == one.scene != other.scene


def test_a_copy_left_by_the_first_release_comes_back(start, tmp_path):
    (tmp_path / "recovery/old").mkdir(parents=True)
    write_scene(tmp_path / "recovery/old/scene.bayes", blank_scene(1))
    write_lesson(tmp_path / "recovery/old/lesson.bayeslesson", LESSON)
    _, user = start()
    answer(user, "Recover")
    assert (user.scene, user.window.lessons.session.draft) == (blank_scene(1), LESSON)


def test_the_safety_copy_does_not_rest_for_a_busy_window(start, monkeypatch):
    (program, user), idle = start(), threading.Event()
    monkeypatch.setattr(worker._MainThreadDispatcher, "yield_to_gui", lambda _self: idle.wait())
    user.drag((4, 3))
    try:
        assert crash(program, user).fetch().scene == user.scene
    finally:
        idle.set()


def test_a_living_window_keeps_its_copy_to_itself(start):
    first, busy = start()
    busy.drag((4, 3))
    busy.wait_for(first.autosave.runner.result)
    _, other = start()
    assert other.dialog(QMessageBox) is None
    other.act("quit")
    assert first.autosave.recovery_dir.fetch().scene == busy.scene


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
    user.wait_for(program.autosave.runner.result)
    user.act("save")
    user.choose_file(tmp_path / "a.bayes")
    if program.autosave.recovery_dir.has_work:
        user.wait_for(program.autosave.runner.result)
    assert not program.autosave.recovery_dir.has_work


@pytest.mark.logs_errors
def test_an_unexpected_exception_is_logged_and_the_scene_can_be_saved(user, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger("bayescanvas"), "handlers", [])
    install_excepthook(user.document, tmp_path)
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
    for key in ("geometry", "panels", "recent", "language", "folder", "inputs"):
        QSettings().setValue(key, junk)
    _, user = start()
    user.act("open")
    assert user.dialog() is not None
    assert user.canvas.frame is not None
