from PySide6.QtWidgets import QWidget

from bayescanvas_gui.document import Document
from bayescanvas_gui.tasks import Tasks


class PopulationsPanel(QWidget):
    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
