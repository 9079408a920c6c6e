"""Questions and file choosers. None runs a nested event loop: each is opened, and answers by a call."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from bayescanvas.language import tr


def message_box(parent: QWidget, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def ask_about_unsaved(
    parent: QWidget, name: str, save: Callable[[], object], discard: Callable[[], object]
) -> None:
    question, button = tr("Save the changes to “{name}”?", name=name), QMessageBox.StandardButton
    box = message_box(parent, QMessageBox.Icon.Question, tr("Unsaved changes"), question)
    box.setStandardButtons(button.Save | button.Discard | button.Cancel)
    box.setDefaultButton(button.Save)
    box.button(button.Save).clicked.connect(lambda: save())
    box.button(button.Discard).clicked.connect(lambda: discard())
    box.open()


def ask_for_file(parent: QWidget, title: str, filters: Sequence[str], then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, filters, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_where_to_save(
    parent: QWidget, title: str, file_filter: str, name: str, then: Callable[[Path], object]
) -> None:
    """`name` is the suggested one. Its suffix is added to a name that is typed without it."""
    suffix = Path(name).suffix

    def chosen(path: Path) -> None:
        named = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
        if named != path and named.exists():
            # The dialog has not asked about replacing that one.
            ask_where_to_save(parent, title, file_filter, named.name, then)
        else:
            then(named)

    dialog = _file_dialog(parent, title, [file_filter], chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix[1:])
    dialog.selectFile("".join("-" if letter in '/\\:*?"<>|' else letter for letter in name))
    dialog.open()


def _file_dialog(
    parent: QWidget, title: str, filters: Sequence[str], then: Callable[[Path], object]
) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, str(QSettings().value("folder", documents)))
    dialog.setNameFilters(filters)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        QSettings().setValue("folder", str(path.parent))
        then(path)

    dialog.accepted.connect(chosen)
    return dialog
