"""Sequences that put work at risk, and that single random actions would seldom come upon."""

from PySide6.QtWidgets import QLineEdit

from bayescanvas.io.scene_file import read_scene
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.lesson import Lesson, Step
from tests.files import write_lesson, write_scene
from tests.trials import moves
from tests.trials.checkpoints import assert_same, finish_work
from tests.trials.desk import TABLES
from tests.trials.work_ledger import unzoomed

_TRIES = 5


def answer_all(user):
    while finish_work(user) or moves.blocking():
        moves.make_one(user)


def _open(user, path):
    """Gives whether it opened, since the answers are random and may be Cancel."""
    opening = user.document.opening
    for _ in range(_TRIES):
        user.act("open")
        moves.name_file(user, path)
        answer_all(user)
        if user.document.opening > opening:
            return True
    return False


def _add_points(user):
    user.canvas.mouse.choose("point")
    for _ in range(3):
        moves.paint(user)
    finish_work(user)


def _new_path(user, suffix):
    return user.desk.folder / f"own {user.random.randrange(10**9)}{suffix}"


def _edit_a_file(user):
    path = _new_path(user, ".bayes")
    write_scene(path, welcome_scene())
    if not _open(user, path):
        return None
    _add_points(user)
    return path


def reopen(user, _ledger):
    if (path := _edit_a_file(user)) and _open(user, path):
        assert_same(unzoomed(user.scene), unzoomed(read_scene(path)), "the window and its file differ")


def second_window(user, ledger):
    if path := _edit_a_file(user):
        user.note(f"another window saves {path.name}")
        write_scene(path, blank_scene())
        ledger.guard(path)
        user.act("save")
        answer_all(user)


def next_step(user, ledger):
    path = _new_path(user, ".bayeslesson")
    write_lesson(path, Lesson("Steps", steps=(Step(welcome_scene()),) * 3))
    if _open(user, path):
        _add_points(user)
        user.note("goes to another step")
        user.window.lessons.session.go_to(user.random.choice((1, 2)))
        ledger.check_safety_copy()


def export_over_input(user, ledger):
    path = _new_path(user, ".csv")
    path.write_text(TABLES["plane.tsv"].replace("\t", ","), encoding="utf-8")
    if _open(user, path):
        ledger.guard(path)
        user.act("save-points")
        assert moves.blocking().findChild(QLineEdit, "fileNameEdit").text() != path.name
        moves.name_file(user, path)
        answer_all(user)


FILE_MOVES = (reopen, second_window, next_step, export_over_input)
