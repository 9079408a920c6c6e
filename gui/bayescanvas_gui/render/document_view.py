"""Shows a document's headings, paragraphs, equations and tables in one scrolling column."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from bayescanvas.core.cache import memoize_small
from bayescanvas.documents.blocks import Block
from bayescanvas.documents.layout import Line, TextColumn
from bayescanvas.plot.description import INK, PAPER
from bayescanvas.plot.formulas import FormulaOutline
from bayescanvas.plot.style import ACCENT
from bayescanvas.regions.contours import join_curves
from bayescanvas_gui.render.painting import measure, paint_shape, path_of
from bayescanvas_gui.widgets.theme import screen_style

_MARGIN, _TYPE_SCALE = 14, 1.08


class DocumentView(QAbstractScrollArea):
    def __init__(self) -> None:
        self.zoom = 1.0
        self._sections: Sequence[Sequence[Block]] = ()
        self._lines: list[Line] = []
        self._tops, self._last_section = [0.0], 0
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width, and so the lines.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_sections(self, sections: Sequence[Sequence[Block]]) -> None:
        """The scroll position stays."""
        self._sections = sections
        self._lay_out()

    def scroll_to_last_section(self) -> None:
        """To its end or, if it is taller than the view, to its start."""
        self.verticalScrollBar().setValue(round(self._tops[self._last_section]))

    def scroll_on(self) -> bool:
        """By most of a page. False at the end."""
        bar = self.verticalScrollBar()
        more = bar.maximum() - bar.value() > _MARGIN
        bar.setValue(bar.value() + bar.pageStep())
        return more

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._lay_out()

    def _lay_out(self) -> None:
        style, room, size = screen_style(), self.viewport().size(), self.fontInfo().pixelSize()
        size = round(_TYPE_SCALE * self.zoom * size)
        width = max(room.width() - 2 * _MARGIN, 10 * size)
        column = TextColumn(width, size, measure, style.colour(INK), style.colour(ACCENT))
        self._lines, self._last_section = [], 0
        for blocks in self._sections:
            self._last_section = len(self._lines)
            self._lines += column.lines(blocks)
        self._tops = list(accumulate((line.height for line in self._lines), initial=0.0))
        bar = self.verticalScrollBar()
        bar.setRange(0, max(round(self._tops[-1]) + _MARGIN - room.height(), 0))
        bar.setPageStep(round(0.8 * room.height()))
        bar.setSingleStep(2 * size)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        style, scrolled = screen_style(), self.verticalScrollBar().value()
        ink = style.colour(INK)
        first = max(bisect_right(self._tops, scrolled) - 1, 0)
        end = bisect_right(self._tops, scrolled + self.viewport().height())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(style.colour(PAPER)))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, top in zip(self._lines[first:end], self._tops[first:end], strict=False):
                y = round(top) - scrolled
                painter.setTransform(QTransform.fromTranslate(_MARGIN, y))
                for shape in (*line.shapes, *line.rules(ink)):
                    paint_shape(painter, shape)
                for each in line.glyphs():
                    painter.setTransform(
                        QTransform(each.scale[0], 0, 0, each.scale[1], each.x + _MARGIN, each.y + y)
                    )
                    painter.fillPath(_path(each.outline), QColor(ink))


@memoize_small(512)
def _path(outline: FormulaOutline) -> QPainterPath:
    path = path_of(join_curves(outline.rings))
    path.setFillRule(Qt.FillRule.WindingFill)
    return path
