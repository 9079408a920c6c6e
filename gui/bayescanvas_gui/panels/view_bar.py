from PySide6.QtWidgets import QWidget

from bayescanvas_gui.document import Document


class ViewBar(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
