"""The choice of language."""

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import tr
from bayescanvas_gui.app.languages import LANGUAGES, chosen_language


class LanguageMenu(QMenu):
    chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Language"), parent)
        group = QActionGroup(self)
        for code, name in {"": tr("As the system"), **LANGUAGES}.items():
            action = QAction(name, group, checkable=True, checked=code == (chosen_language() or ""))
            action.setObjectName(f"language-{code or 'system'}")
            action.setData(code)
            self.addAction(action)
        group.triggered.connect(self._on_triggered)

    def _on_triggered(self, action: QAction) -> None:
        QSettings().setValue("language", action.data())
        self.chosen.emit()
