"""Questions and file choosers. Each answers through a callback, with no nested event loop."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from bayescanvas.core.language import tr
from bayescanvas_gui.state.input_files import is_input, unused_name

_Answer = Callable[[], object]


def message_box(parent: QWidget, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def ask_about_unsaved(parent: QWidget, name: str, save: _Answer, discard: _Answer, detail: str = "") -> None:
    question, button = tr("Save the changes to “{name}”?", name=name), QMessageBox.StandardButton
    question = f"{question}\n\n{detail}".strip()
    box = message_box(parent, QMessageBox.Icon.Question, tr("Unsaved changes"), question)
    box.setStandardButtons(button.Save | button.Discard | button.Cancel)
    box.setDefaultButton(button.Save)
    box.button(button.Save).clicked.connect(lambda: save())
    box.button(button.Discard).clicked.connect(lambda: discard())
    box.open()


def ask_before_replacing(parent: QWidget, loss: str, replace: _Answer, rename: _Answer) -> None:
    """`loss` says what replacing the file would lose. Enter chooses another name."""
    box = message_box(parent, QMessageBox.Icon.Warning, tr("Replace the file?"), loss)
    role = QMessageBox.ButtonRole
    other = box.addButton(tr("Choose another name…"), role.AcceptRole)
    other.clicked.connect(lambda: rename())
    box.addButton(tr("Replace"), role.DestructiveRole).clicked.connect(lambda: replace())
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(other)
    box.open()


def input_loss(path: Path) -> str:
    return tr("“{name}” is a file that you opened. Replacing it loses all that it holds now.", name=path.name)


def ask_for_file(parent: QWidget, title: str, filters: Sequence[str], then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, filters, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_where_to_save(
    parent: QWidget,
    title: str,
    file_filter: str,
    name: str,
    then: Callable[[Path], object],
    own: Path | None = None,
    detail: Callable[[Path, Callable[[str], None]], object] = lambda _path, show_note: show_note(""),
) -> None:
    """Suggests the work's `own` file, or else an unused name like `name`, whose suffix every answer gets.

    An input is replaced only after a question, to which `detail` may add by calling its second argument.
    """
    suffix = Path(name).suffix

    def ask(suggestion: Path | None = None) -> None:
        dialog = _file_dialog(parent, title, [file_filter], chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix[1:])
        plain = "".join("-" if letter in '/\\:*?"<>|' else letter for letter in name)
        dialog.selectFile(str(suggestion or unused_name(Path(dialog.directory().path()), plain)))
        dialog.open()

    def chosen(path: Path) -> None:
        named = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
        if is_input(named):
            detail(named, partial(warn, named))
        elif named != path and named.exists():
            # The dialog has not asked about replacing that one.
            ask(named)
        else:
            then(named)

    def warn(path: Path, more: str) -> None:
        ask_before_replacing(parent, f"{input_loss(path)}\n\n{more}".strip(), partial(then, path), ask)

    ask(own if own and not is_input(own) else None)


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
