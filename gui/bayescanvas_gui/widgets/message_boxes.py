"""Messages and questions. Each answers through a callback, with no nested event loop."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from bayescanvas.core.language import tr

Button = QMessageBox.StandardButton
ButtonRole = QMessageBox.ButtonRole
_Act = Callable[[], object]
# A standard button, or a text and its role; and what a click does.
_Answer = tuple[QMessageBox.StandardButton | tuple[str, QMessageBox.ButtonRole], _Act]
CANCEL: _Answer = Button.Cancel, lambda: None


def ask(parent: QWidget, title: str, text: str, *answers: _Answer, warning: bool = False) -> None:
    """Enter gives the first answer. With none, it is a message."""
    icon = QMessageBox.Icon.Warning if warning else QMessageBox.Icon.Question
    box = QMessageBox(icon, title, text, parent=parent, textFormat=Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for index, (kind, act) in enumerate(answers):
        button = box.addButton(*kind) if isinstance(kind, tuple) else box.addButton(kind)
        button.clicked.connect(lambda _checked=False, act=act: act())
        if index == 0:
            box.setDefaultButton(button)
    box.open()


def ask_about_unsaved(parent: QWidget, name: str, save: _Act, discard: _Act, detail: str = "") -> None:
    question = f"{tr('Save the changes to “{name}”?', name=name)}\n\n{detail}".strip()
    ask(parent, tr("Unsaved changes"), question, (Button.Save, save), (Button.Discard, discard), CANCEL)


def ask_before_replacing(parent: QWidget, loss: str, replace: _Act, rename: _Act) -> None:
    """`loss` says what replacing the file would lose. Enter chooses another name."""
    other = (tr("Choose another name…"), ButtonRole.AcceptRole), rename
    overwrite = (tr("Replace"), ButtonRole.DestructiveRole), replace
    ask(parent, tr("Replace the file?"), loss, other, overwrite, CANCEL, warning=True)
