"""The Help menu."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from bayescanvas.core.language import tr
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import add_action

if TYPE_CHECKING:
    from bayescanvas_gui.help.window import HelpWindow


class HelpMenu(QMenu):
    def __init__(self, window: QMainWindow, document: Document) -> None:
        super().__init__(tr("&Help"), window)
        self._window, self._document = window, document
        self._help: HelpWindow | None = None
        add_action(self, "help-method", tr("The present method"), self._show_method, "F1")
        add_action(self, "help-rule", tr("The rule and the ECM"), partial(self._show, "rule"))
        add_action(self, "help-keys", tr("Mouse and keys"), partial(self._show, "keys"))
        self.addSeparator()
        about = add_action(self, "about", tr("About Bayes Canvas"), partial(self._show, "about"))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _show_method(self) -> None:
        self._show(self._document.scene.method.name)

    def _show(self, topic: str) -> None:
        from bayescanvas_gui.help.window import HelpWindow

        if self._help is None:
            self._help = HelpWindow(self._window)
            self._help.finished.connect(self._forget)
        self._help.show_topic(topic)

    def _forget(self) -> None:
        self._help = None
