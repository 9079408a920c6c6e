from PySide6.QtWidgets import QMainWindow, QMenu

from bayescanvas.language import tr
from bayescanvas_gui.document import Document


class HelpMenu(QMenu):
    def __init__(self, window: QMainWindow, document: Document) -> None:
        super().__init__(tr("&Help"), window)
