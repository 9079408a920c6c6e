"""A label that is set off by a bar and a pale ground."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

BLUE, GREEN, ORANGE = "#2f6fdd", "#1e8c46", "#d76e00"
_BAR, _PADDING, _GROUND_ALPHA = 3, 5, 28


class TintedLabel(QLabel):
    """It paints itself, because with a style sheet it would not take a presentation's larger font."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setContentsMargins(_BAR + _PADDING + 2, _PADDING, _PADDING, _PADDING)
        self.colour = BLUE

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = QColor(self.colour)
        with QPainter(self) as painter:
            painter.fillRect(0, 0, _BAR, self.height(), colour)
            colour.setAlpha(_GROUND_ALPHA)
            painter.fillRect(self.rect(), colour)
        super().paintEvent(event)
