"""A label for a figure's text, which may hold formulas."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from bayescanvas.plot.formulas import has_formula
from bayescanvas.plot.layout.formula_text import FormulaBlock, fit_block
from bayescanvas_gui.render.painting import measure, paint_shape
from bayescanvas_gui.widgets.plain import breakable


class FormulaLabel(QLabel):
    """Give it formulas that a worker has typeset, as `formula_problem` does, or its first paint is slow."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.formula_text = ""

    def setText(self, text: str) -> None:
        self.formula_text = text if has_formula(text) else ""
        super().setText("" if self.formula_text else breakable(text))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, self.heightForWidth(self.width())) if self.formula_text else super().sizeHint()

    def heightForWidth(self, width: int) -> int:
        if not self.formula_text:
            return super().heightForWidth(width)
        margins = self.size() - self.contentsRect().size()
        return math.ceil(self._block(width - margins.width(), math.inf).height) + margins.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = self.contentsRect().toRectF()
        block = self._block(room.width(), room.height())
        align = 0.5 if self.alignment() & Qt.AlignmentFlag.AlignHCenter else 0.0
        x, top = room.left() + align * room.width(), room.center().y() - block.height / 2
        with QPainter(self) as painter:
            for shape in block.shapes(
                x, top, self.palette().color(self.foregroundRole()).name(), measure, align
            ):
                paint_shape(painter, shape)

    def _block(self, width: float, height: float) -> FormulaBlock:
        return fit_block(self.formula_text, self.fontInfo().pixelSize(), width, height, measure)
