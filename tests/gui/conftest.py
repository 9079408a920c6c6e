import gc
import threading
import traceback
from functools import cached_property

import pytest
from PySide6.QtCore import QEvent, QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QApplication

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.scene.edits import blank_scene
from bayescanvas_gui.app.main_window import MainWindow
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.theme import apply_style
from tests.gui.user import User


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    QStandardPaths.setTestModeEnabled(True)
    qapp.setOrganizationName("Bayes Canvas tests")
    apply_style(qapp)
    yield qapp
    # A job that is inside compiled code when the interpreter ends would abort the process.
    for thread in threading.enumerate():
        if thread.name == "job":
            thread.join(60)


@pytest.fixture(autouse=True)
def settings_for_method(tmp_path_factory):
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    folder = tmp_path_factory.mktemp("settings")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))


@pytest.fixture(autouse=True)
def analyses_on_the_windows_thread(monkeypatch):
    """Fails a test in which the GUI's code creates an Analysis, or makes one compute, on its own thread."""
    found = []

    def guarded(function):
        def call(*arguments, **named):
            if threading.current_thread() is threading.main_thread():
                modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(None))
                if any(name.startswith("bayescanvas_gui") for name in modules):
                    found.append("".join(traceback.format_stack(limit=12)))
            return function(*arguments, **named)

        return call

    monkeypatch.setattr(Analysis, "__init__", guarded(Analysis.__init__))
    for member in vars(Analysis).values():
        if isinstance(member, cached_property):
            monkeypatch.setattr(member, "func", guarded(member.func))
    yield found
    assert not found, f"An Analysis ran on the window's thread:\n{found[0]}"


@pytest.fixture
def user(qtbot):
    """Someone at a 1366×768 window with a blank canvas."""
    window = MainWindow(Document(blank_scene()))
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1366, 768)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    someone = User(window)
    someone.settle()
    yield someone
    window.close_silently()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)
