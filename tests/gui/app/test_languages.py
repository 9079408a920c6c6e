"""Following the system's language, and changing it in the View menu."""

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMenu

from bayescanvas.core.language import fixed, tr
from bayescanvas.studies.data.table import RowQuery, write_table
from bayescanvas_gui.app.application import Program
from bayescanvas_gui.app.languages import chosen_language, install_language
from bayescanvas_gui.io.file_choosers import ask_for_table
from tests.engine.studies.examples import sampled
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


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", {"row", "class", "predicted", "score_1", "estimate"}),
        ("pt_BR", {"linha", "classe", "prevista", "escore_1", "estimativa"}),
        ("es", {"fila", "clase", "predicha", "puntuación_1", "estimación"}),
    ],
)
def test_the_saved_rows_are_headed_in_the_windows_language(tmp_path, code, words):
    install_language(code, QLocale("en_GB"))
    write_table(tmp_path / "rows.csv", sampled(), RowQuery())
    assert words <= set((tmp_path / "rows.csv").read_text("utf-8-sig").splitlines()[0].split(","))


@pytest.mark.parametrize("code", ["pt_BR", "es"])
def test_no_label_of_the_file_dialog_stays_in_english(user, code):
    def labels(language):
        install_language(language)
        ask_for_table(user.window, "", print)
        dialog = user.dialog(QFileDialog)
        texts = {label.text() for label in dialog.findChildren(QLabel)}
        dialog.reject()
        return texts

    assert len(english := labels("en")) == 3
    assert not english & labels(code)
