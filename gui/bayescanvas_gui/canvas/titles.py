"""The user's title and caption, around the live chart."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QWidget

from bayescanvas.plot.description import PAPER, Figure
from bayescanvas.plot.layout.text import BODY, SMALL
from bayescanvas.plot.style import Style
from bayescanvas_gui.render.painting import font_of
from bayescanvas_gui.widgets.plain import column, label


class CaptionedView(QWidget):
    def __init__(self, view: QWidget) -> None:
        super().__init__(autoFillBackground=True)
        self._title, self._caption = label(wrap=True), label(muted=True, wrap=True)
        layout = column(self, 0)
        for widget in (self._title, view, self._caption):
            layout.addWidget(widget, widget is view)
        for words in (self._title, self._caption):
            words.setContentsMargins(14, 4, 14, 4)
            words.hide()

    def set_style(self, style: Style) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Window, QColor(style.colour(PAPER)))
        self.setPalette(palette)
        self._title.setFont(font_of(style.type_size(BODY + 3), bold=True))
        self._caption.setFont(font_of(style.type_size(SMALL)))

    def show_words(self, figure: Figure) -> None:
        for words, text in ((self._title, figure.title), (self._caption, figure.caption)):
            words.setText(text)
            words.setVisible(bool(text))
