"""The real program, with a hand that plays one part: `python -m tests.trials.puppet PART [FILE]`.

A part is a generator, which yields to let the program run. What it has to say goes out as lines of JSON.
"""

import json
import os
import sys
import time
import traceback
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from bayescanvas_gui import launch
from bayescanvas_gui.app import application as app
from bayescanvas_gui.jobs.runner import JobRunner
from tests.gui.user import User


def say(word, **details):
    print(json.dumps({"word": word, "at": time.monotonic(), **details}), flush=True)


def state(user):
    points = user.scene.points
    return {"count": len(points), "last": points.values[-1].tolist()}


def until(condition):
    while not condition():
        yield


def _ready(user):
    """Any file on the command line has been opened, and is on the canvas."""
    return until(lambda: not user.workspace.tasks.findChild(JobRunner) and user.canvas.frame)


def _add_point(user, generator):
    (left, right), (bottom, top) = user.canvas.view.view()
    user.drag(
        generator.uniform((left, bottom), (right, top)) * 0.5 + (left + right, bottom + top) / np.array(4)
    )


def _answer(user, text):
    user.click(next(button for button in user.dialog(QMessageBox).buttons() if button.text() == text))


def _name_file(user, name):
    dialog = user.dialog(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(Path.cwd() / name))
    dialog.accept()


def paint(program, user):
    yield from _ready(user)
    say("started", offered=user.dialog(QMessageBox) is not None)
    program.autosave.runner.result.connect(lambda: say("copied"))
    generator = np.random.default_rng(os.getpid())
    while True:
        _add_point(user, generator)
        say("painted", **state(user))
        yield


def recover(program, user):
    """Takes the work back if it is offered, and then gives it up."""
    yield from _ready(user)
    if user.dialog(QMessageBox):
        _answer(user, "Recover")
        yield from until(lambda: user.document.modified)
        say("recovered", **state(user))
        user.act("quit")
        _answer(user, "Discard")
    else:
        say("recovered", count=None)
        user.act("quit")


def save(program, user):
    yield from _ready(user)
    _add_point(user, np.random.default_rng(0))
    say("saving", **state(user))
    user.act("save")
    yield from until(lambda: user.dialog(QMessageBox) or not user.document.modified)
    box = user.dialog(QMessageBox)
    say("saved", complaint=box and box.text(), unsaved=user.document.modified, **state(user))


def _quit(user, runner):
    say("quitting", busy=runner.busy)
    user.act("quit")


def _quit_at_first_progress(user, runner):
    runner.progressed.connect(lambda: _quit(user, runner))


def load(program, user):
    _quit_at_first_progress(user, user.workspace.tasks.findChild(JobRunner))
    yield


def _study(name, program, user):
    yield from _ready(user)
    user.workspace.drawer.open_tab(name)
    _quit_at_first_progress(user, user.workspace.drawer.tab(name).runner)


def _sweep(suffix, program, user):
    yield from _ready(user)
    user.act("export")
    dialog = user.dialog()
    choices = dialog.choices
    yield from until(choices.sweep_form.quantity.count)
    choices.kind.setCurrentIndex(choices.kind.findData("sweep"))
    choices.file_format.setCurrentIndex(choices.file_format.findData(suffix))
    choices.sweep_form.frames.setValue(200)
    yield from until(lambda: dialog.preview.page_count == 200 and dialog.save_button.isEnabled())
    user.click(dialog.save_button)
    before = set(Path.cwd().iterdir())
    _name_file(user, f"sweep{suffix}")
    yield from until(lambda: set(Path.cwd().iterdir()) - before)
    _quit(user, user.workspace.tasks.findChild(JobRunner))


PARTS = {
    **{part.__name__: part for part in (paint, recover, save, load)},
    **{name: partial(_study, name) for name in ("tuning", "compare", "sampling")},
    **{f"sweep-{kind}": partial(_sweep, f".{kind}") for kind in ("gif", "pdf", "png")},
}


def _played(part, make_program, folder):
    program = make_program(folder)
    moves = part(program, User(program.window))

    def advance():
        try:
            next(moves, None)
        except Exception:
            traceback.print_exc()
            os._exit(70)

    QTimer(program, interval=20, timeout=advance).start()
    return program


def _pass_on(_kind, _context, message):
    """The offscreen platform's remarks on itself would bury the report."""
    if not message.startswith("This plugin does not support"):
        print(message, file=sys.stderr)


if __name__ == "__main__":
    qInstallMessageHandler(_pass_on)
    app.Program = partial(_played, PARTS[sys.argv.pop(1)], app.Program)
    launch.main()
