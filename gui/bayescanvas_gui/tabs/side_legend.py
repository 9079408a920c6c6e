"""A legend of strokes that stands beside a chart, and so takes none of its height."""

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bayescanvas.plot.description import INK, PAPER, LegendEntry, Lines
from bayescanvas.plot.layout.marks import stroke
from bayescanvas.plot.layout.shapes import Text
from bayescanvas_gui.render.painting import colour_of, measure, paint_shape
from bayescanvas_gui.widgets.theme import screen_style

# In ems.
_ROW, _STROKE, _GAP = 1.7, 2.6, 0.5


class SideLegend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.keys: tuple[LegendEntry, ...] = ()

    def show_keys(self, keys: tuple[LegendEntry, ...]) -> None:
        self.keys = keys
        self.setAccessibleName(", ".join(key.text for key in keys))
        self.setVisible(bool(keys))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        em = self.fontInfo().pixelSize()
        longest = max((measure(key.text, em, False) for key in self.keys), default=0)
        return QSize(round((_STROKE + 3 * _GAP) * em + longest), round(_ROW * em * len(self.keys)))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, style = self.fontInfo().pixelSize(), screen_style()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour_of(style.colour(PAPER)))
            for row, key in enumerate(self.keys):
                y = (row + 1) * _ROW * em
                ends = np.array([[0, y], [_STROKE * em, y]])
                paint_shape(painter, stroke(Lines(ends, key.colour, dash=key.dash or "solid"), style))
                paint_shape(painter, Text((_STROKE + _GAP) * em, y, key.text, em, style.colour(INK)))
