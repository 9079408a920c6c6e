"""A seeded random user at the real window, and the record of what goes wrong."""

import faulthandler
import gc
import logging
import os
import sys
import time
import traceback
import warnings
from collections import Counter, deque
from itertools import cycle
from random import Random

from PySide6.QtCore import QEvent, QSettings, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QMenu

from bayescanvas.core.worker import start_worker
from bayescanvas_gui.app.application import Program, start_application
from bayescanvas_gui.widgets.progress import ProgressStrip
from tests.gui.user import User
from tests.trials import checkpoints, memory, moves
from tests.trials.desk import Desk
from tests.trials.file_moves import FILE_MOVES, answer_all
from tests.trials.work_ledger import WorkLedger

_SECONDS_TO_A_HANG = 300
_REPORTS = 20
_FILE_MOVE_ODDS = 0.003
_RECORD = "actions.txt"


class RandomUser(User):
    """With `repeatable`, no result of the engine arrives during a burst, so the seed alone decides."""

    def __init__(self, program, desk, seed, repeatable):
        super().__init__(program.window)
        self.program, self.desk, self.repeatable = program, desk, repeatable
        self.random = Random(seed)
        self.journal = deque(maxlen=30)
        # A crash or a hang leaves this behind.
        self._record = (desk.folder.parent / _RECORD).open("w", encoding="utf-8", buffering=1)
        self._sit_down()

    def _sit_down(self):
        self.cancelled_ecm = False
        strip = self.workspace.ecm.findChild(ProgressStrip)
        strip.cancelled.connect(lambda: setattr(self, "cancelled_ecm", True))
        self.window.resize(1100, 640)

    def note(self, words):
        self.journal.append(words)
        print(words, file=self._record)

    def chance(self, probability):
        return self.random.random() < probability

    def glance(self):
        """Now and then lets the window paint, and take what the engine has ready. It never waits."""
        if self.repeatable or not self.chance(0.06):
            # Enter in a cell posts a call on its editor, which a real event loop makes before deleting it.
            for delegate in self.window.findChildren(QAbstractItemDelegate):
                QApplication.sendPostedEvents(delegate)
            for kind in (QEvent.Type.DeferredDelete, QEvent.Type.LayoutRequest):
                QApplication.sendPostedEvents(None, kind)
        else:
            self.take_events()

    def take_events(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.program.window is not self.window:
            User.__init__(self, self.program.window)
            self._sit_down()

    def wait_until(self, done):
        self.take_events()
        while not done():
            time.sleep(0.003)
            self.take_events()


class Faults(logging.Handler):
    """Logged errors, exceptions in slots, warnings and failed checks. Each place is reported once."""

    def __init__(self, seed):
        super().__init__(logging.ERROR)
        self.seed, self.action, self.journal, self.places = seed, 0, (), set()
        logging.getLogger().addHandler(self)
        sys.excepthook = lambda kind, error, trace: self.add(error)
        warnings.simplefilter("error", RuntimeWarning)

    def emit(self, record):
        self.add(record.exc_info[1] if record.exc_info else AssertionError(record.getMessage()))

    def add(self, error):
        place = type(error), *((each.filename, each.lineno) for each in _last_frames(error))
        if place not in self.places:
            self.places.add(place)
            print(f"FAULT with seed {self.seed} at action {self.action}, after:", *self.journal, sep="\n  ")
            print("".join(traceback.format_exception(error)), flush=True)


def _last_frames(error):
    return traceback.extract_tb(error.__traceback__)[-2:]


def _close_menu():
    # A button's menu runs an event loop of its own, which would never return here.
    if isinstance(menu := QApplication.activePopupWidget(), QMenu):
        menu.close()


def _start(folder, options):
    application = start_application()
    qInstallMessageHandler(_say_once(set()))
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder / "settings"))
    desk = Desk(folder / "documents")
    QSettings().setValue("folder", str(desk.folder))
    QSettings().setValue("language", "en")
    QTimer(application, interval=200, timeout=_close_menu).start()
    user = RandomUser(Program(folder / "data"), desk, options.seed, options.repeatable)
    gc.freeze()
    os.environ["PYTHONWARNINGS"] = "error::RuntimeWarning"
    start_worker()
    return user


def _say_once(said):
    def say(_kind, _context, message):
        if message not in said and not message.startswith("This plugin does not support"):
            said.add(message)
            print("Qt:", message, flush=True)

    return say


def run(folder, options):
    faulthandler.enable()
    print(f"Seed {options.seed}, {options.actions} actions, listed in {folder / _RECORD}", flush=True)
    faults, user = Faults(options.seed), _start(folder, options)
    faults.journal, ledger = user.journal, checkpoints.UndoLedger(user.document)
    work, file_moves = WorkLedger(user), cycle(FILE_MOVES)
    made, checked, began = Counter(), Counter(), time.monotonic()
    checkpoints.finish_work(user)
    for faults.action in range(1, options.actions + 1):
        faulthandler.dump_traceback_later(_SECONDS_TO_A_HANG, exit=True)
        try:
            made[moves.make_one(user)] += 1
            user.glance()
            work.check_window()
            if user.chance(0.25 if user.repeatable else 0.003):
                checkpoints.finish_work(user)
            due = faults.action % options.check_every == 0
            if due or user.chance(_FILE_MOVE_ODDS):
                work.check_safety_copy()
                checked["safety copy"] += 1
            if due:
                checked.update(checkpoints.check(user))
            if due or user.chance(_FILE_MOVE_ODDS):
                answer_all(user)
                move = next(file_moves)
                user.note(move.__name__)
                move(user, work)
                work.check_window()
                made[move.__name__] += 1
        except Exception as error:
            faults.add(error)
        if faults.places and not options.keep_going:
            break
        if faults.action % max(options.actions // _REPORTS, 1) == 0:
            print(
                f"{faults.action:7} actions {time.monotonic() - began:6.0f} s",
                memory.reading(),
                f"{len(QApplication.allWidgets()):5} widgets",
                flush=True,
            )
    faulthandler.cancel_dump_traceback_later()
    checked["undo or redo"] = ledger.checked
    for title, counts in (("Actions", made), ("Checks", checked)):
        print(f"{title}:", ", ".join(f"{name} {count}" for name, count in counts.most_common()))
    print(f"Faults: {len(faults.places)}")
    return not faults.places
