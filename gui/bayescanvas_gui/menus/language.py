from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.language import tr


class LanguageMenu(QMenu):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Language"), parent)
