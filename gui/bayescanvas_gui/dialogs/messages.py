"""Questions and file choosers. None runs a nested event loop: each is opened, and answers by a call."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget


def message_box(parent: QWidget, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def ask_for_file(parent: QWidget, title: str, filters: Sequence[str], then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, filters, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_where_to_save(
    parent: QWidget, title: str, file_filter: str, name: str, then: Callable[[Path], object]
) -> None:
    """`name` is the suggested one. Its suffix is added to a name that is typed without one."""
    dialog = _file_dialog(parent, title, [file_filter], then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix[1:])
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
