"""Following the system's language, and changing it in the View menu."""

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtWidgets import QApplication, QMenu

from bayescanvas.core.language import fixed, tr
from bayescanvas_gui.app.application import Program
from bayescanvas_gui.app.languages import chosen_language, install_language
from tests.gui.user import User


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    install_language("en")


@pytest.mark.parametrize(
    ("system", "choice", "word", "half"),
    [
        ("pt_BR", None, "Método", "0,5"),
        ("pt_PT", None, "Método", "0,5"),
        ("es_ES", None, "Método", "0,5"),
        ("es_MX", None, "Método", "0.5"),
        ("es_MX", "es", "Método", "0.5"),
        ("de_DE", None, "Method", "0,5"),
        ("pt_BR", "en", "Method", "0.5"),
        ("en_GB", "pt_BR", "Método", "0,5"),
    ],
)
def test_the_language_and_the_decimal_mark(system, choice, word, half):
    install_language(choice, QLocale(system))
    assert (tr("Method"), fixed(0.5, 1)) == (word, half)


@pytest.mark.parametrize(("code", "file_menu"), [("pt_BR", "Arquivo"), ("es", "Archivo")])
def test_changing_language_keeps_the_work_and_its_undo(tmp_path, code, file_menu):
    program = Program(tmp_path)
    before = User(program.window)
    before.settle()
    before.drag((4, 3))
    before.act(f"language-{code}")
    QApplication.processEvents()
    after = User(program.window)
    after.settle()
    assert chosen_language() == code
    assert file_menu in [menu.title().replace("&", "") for menu in after.window.findChildren(QMenu)]
    assert after.workspace.ecm.headline.text().startswith("0,")
    assert after.window.minimumSizeHint().width() <= 1366
    after.type_cost(0, 1, "-1")
    assert "negativo" in after.notice
    after.act("undo")
    assert len(after.scene.points) == 120
    program.autosave.finish()
    after.window.close_silently()
    after.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
