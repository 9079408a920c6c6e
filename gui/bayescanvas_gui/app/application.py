"""Start-up, the offer of work that a crash left behind, shut-down, and the hook for unexpected exceptions."""

import gc
import logging
import os
import signal
import sys
import time
from contextlib import suppress
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType
from typing import NoReturn

from PySide6.QtCore import QEvent, QObject, QSettings, QStandardPaths, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from bayescanvas.core.cache import clear_caches
from bayescanvas.core.language import msg, tr
from bayescanvas.core.memory import use_one_heap
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.worker import start_worker
from bayescanvas.io.atomic import remove_temp_files
from bayescanvas.io.safety_copy import UnsavedWork
from bayescanvas.scene.examples import welcome_scene
from bayescanvas_gui import APPLICATION_NAME, ORGANIZATION_NAME
from bayescanvas_gui.app.languages import chosen_language, install_language
from bayescanvas_gui.app.main_window import MainWindow
from bayescanvas_gui.jobs.runner import unexpected
from bayescanvas_gui.lessons.session import LessonSession
from bayescanvas_gui.state.autosave import Autosave, abandoned_recovery_dir
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.clipboard import hand_over_clipboard
from bayescanvas_gui.widgets.message_boxes import ButtonRole, ask
from bayescanvas_gui.widgets.theme import apply_style
from bayescanvas_resources import FOLDER

LOG_NAME = "bayescanvas.log"
_LOG_BYTES = 1_000_000
# Showing the message repaints, and if painting is what fails, that would loop for ever.
_SECONDS_BETWEEN_MESSAGES = 2.0
_MILLISECONDS_TO_WORKER = 200


class Program(QObject):
    """A document and its window. A change of language builds a new window for the same document."""

    finished = Signal()

    def __init__(self, data_folder: Path) -> None:
        super().__init__()
        install_language(chosen_language())
        self.document = Document(welcome_scene())
        self.autosave = Autosave(self.document, data_folder / "recovery")
        self.window = self._new_window()
        offer_recovery(self.window, self.autosave, data_folder / "recovery")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.window.files.open_path(Path(event.file()))
        return False

    def _new_window(self) -> MainWindow:
        window = MainWindow(self.document)
        window.closed.connect(self._finish)
        window.language.chosen.connect(self._change_language, Qt.ConnectionType.QueuedConnection)
        window.show()
        return window

    def _change_language(self) -> None:
        old = self.window
        # A save that is under way would be cancelled with its window.
        if old.workspace.tasks.when_idle(self._change_language):
            return
        old.close_silently()
        install_language(chosen_language())
        clear_caches()
        LessonSession.of(self.document).retranslate()
        self.window = self._new_window()
        self.window.workspace.drawer.open_tab(old.workspace.drawer.current)
        old.deleteLater()

    def _finish(self) -> None:
        self.autosave.finish()
        self.finished.emit()


def start_application() -> QApplication:
    # The window's thread should get the interpreter back from a worker well within a frame.
    sys.setswitchinterval(0.001)
    use_one_heap()
    # On macOS, Control+click would otherwise arrive as the right button, which erases.
    os.environ.setdefault("QT_MAC_DONT_OVERRIDE_CTRL_LMB", "1")
    # macOS also sends each argument as an event to open it, which Qt drops only if it knows the arguments.
    application = QApplication(sys.argv)
    application.setApplicationName(APPLICATION_NAME)
    application.setOrganizationName(ORGANIZATION_NAME)
    application.setDesktopFileName("bayescanvas")
    application.setWindowIcon(QIcon(str(FOLDER / "icon.png")))
    application.setQuitOnLastWindowClosed(False)
    apply_style(application)
    return application


def install_excepthook(document: Document, folder: Path) -> None:
    """Logs an unexpected exception, shows a message, and keeps the program running."""
    log, quiet_until = logging.getLogger("bayescanvas"), 0.0
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / LOG_NAME, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log.addHandler(handler)

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        nonlocal quiet_until
        log.error("Unexpected exception", exc_info=(kind, error, trace))
        if time.monotonic() >= quiet_until:
            quiet_until = time.monotonic() + _SECONDS_BETWEEN_MESSAGES
            document.show_error(unexpected(error))

    sys.excepthook = report


def run(files: list[Path]) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = start_application()
    data_folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))
    program = Program(data_folder)
    install_excepthook(program.document, data_folder)
    program.finished.connect(application.exit)
    if sys.platform == "darwin":
        # There a double-clicked file comes as an event, and not as an argument.
        application.installEventFilter(program)
    if files:
        program.window.files.open_first(files)
    else:
        hint = msg("Click to add points, or drag a cost or a prior on the left. The boundary follows.")
        program.document.show_note(Note(hint))
    gc.freeze()
    # Not sooner, so that its imports do not slow the first paint.
    QTimer.singleShot(_MILLISECONDS_TO_WORKER, start_worker)
    status = application.exec()
    QSettings().sync()
    # Removing a writer's temporary file makes it fail, which is not worth logging.
    logging.disable()
    remove_temp_files()
    hand_over_clipboard(application)
    # Tearing the interpreter down under a running worker could crash, and waiting for it could be long.
    os._exit(status)


def offer_recovery(window: MainWindow, autosave: Autosave, root: Path) -> None:
    """Work that is neither recovered nor discarded is offered again at the next start."""
    recovery_dir = abandoned_recovery_dir(root)
    if recovery_dir is None:
        return

    def restore(work: UnsavedWork) -> None:
        document, session = window.document, window.lessons.session

        def proceed() -> None:
            if work.played:
                present = {work.step: work.scene} if work.scene else {}
                session.play(work.played, work.step, unsaved=work.steps | present)
                if work.scene:
                    document.file, document.name = work.scene_file, recovery_dir.name
                    document.saved_state_changed.emit()
            elif work.scene:
                document.open(work.scene, work.scene_file, recovery_dir.name, modified=True)
            if work.draft:
                session.draft_file = work.draft_file
                session.set_draft(work.draft)
                window.lessons.editor.show()
            autosave.take_over(recovery_dir)

        window.lessons.when_all_safe(proceed)

    def refuse(problem: Problem) -> None:
        recovery_dir.release()
        window.workspace.tasks.report(problem)

    def discard() -> None:
        recovery_dir.delete()
        offer_recovery(window, autosave, root)

    question = tr(
        "Bayes Canvas closed before “{name}” was saved. Recover it?", name=recovery_dir.name or tr("Untitled")
    )
    recover = partial(window.workspace.tasks.run, tr("Recovering…"), recovery_dir.fetch, restore, refuse)
    ask(
        window,
        tr("Recover your work"),
        question,
        ((tr("Recover"), ButtonRole.AcceptRole), recover),
        ((tr("Discard"), ButtonRole.DestructiveRole), discard),
        ((tr("Later"), ButtonRole.RejectRole), recovery_dir.release),
    )
