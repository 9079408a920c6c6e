import gc

import pytest
from PySide6.QtCore import QEvent, QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QApplication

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
    return qapp


@pytest.fixture(autouse=True)
def settings_for_method(tmp_path_factory):
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    folder = tmp_path_factory.mktemp("settings")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))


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
