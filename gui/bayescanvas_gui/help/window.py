"""The help window: a list of topics beside a page. It leaves the main window free."""

from PySide6.QtWidgets import QHBoxLayout, QListWidget, QTextBrowser, QWidget

from bayescanvas.core.language import tr
from bayescanvas_gui.help.pages import page, topics
from bayescanvas_gui.widgets.plain import Dialog, named


class HelpWindow(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Bayes Canvas help"), 900, 600)
        self._topics = topics()
        self.list = named(QListWidget(), tr("Topics"))
        self.list.setSpacing(2)
        self.list.addItems(list(self._topics.values()))
        self.list.setFixedWidth(self.list.sizeHintForColumn(0) + 36)
        self.text = named(QTextBrowser(), tr("Help page"))
        self.text.document().setDocumentMargin(16)
        font = self.text.font()
        font.setPointSizeF(font.pointSizeF() * 1.12)
        self.text.setFont(font)
        layout = QHBoxLayout(self)
        layout.addWidget(self.list)
        layout.addWidget(self.text, 1)
        self.list.currentRowChanged.connect(self._on_row)

    def show_topic(self, topic: str) -> None:
        self.list.setCurrentRow(list(self._topics).index(topic))
        self.show()
        self.raise_()
        self.activateWindow()

    def _on_row(self, row: int) -> None:
        self.text.setHtml(page(list(self._topics)[row]))
