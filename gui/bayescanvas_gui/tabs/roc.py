"""The ROC tab: with two classes, dragging the point sets the ratio of the costs."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bayescanvas.core.language import tr
from bayescanvas.plot.description import INK, PAPER, Chart, Figure, LegendEntry, Lines
from bayescanvas.plot.layout.marks import stroke
from bayescanvas.plot.layout.shapes import Text
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.roc.computation import RocAnalysis, set_costs_for_point
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.render.painting import colour_of, measure, paint_shape
from bayescanvas_gui.tabs.study_tab import DraggableTab
from bayescanvas_gui.widgets.theme import screen_style

# In ems.
_ROW, _STROKE, _GAP = 1.7, 2.6, 0.5


class SideLegend(QWidget):
    """A legend of strokes that stands beside a chart, and so takes none of its height."""

    def __init__(self) -> None:
        super().__init__()
        self.keys: tuple[LegendEntry, ...] = ()

    def show_entries(self, keys: tuple[LegendEntry, ...]) -> None:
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


class RocTab(DraggableTab[RocAnalysis]):
    def setup_ui(self) -> None:
        super().setup_ui()
        self.legend = SideLegend()
        self.body.addWidget(self.legend)

    def screen_figure(self, result: StudyResult[RocAnalysis]) -> Figure:
        """The tab is wide and low. Only the export is square, with its legend above."""
        wide = replace(_chart(result), legend=(), same_scale=False)
        return replace(result.figure, cells=(wide, *result.figure.cells[1:]))

    def show_result(self, result: StudyResult[RocAnalysis] | None) -> None:
        super().show_result(result)
        self.legend.show_entries(_chart(result).legend if result else ())
        if result and result.data.movable:
            self.show_hint(tr("Drag the point to set the costs."), Qt.CursorShape.PointingHandCursor)
        elif result and result.data.naive:
            self.show_hint(tr("This method ignores costs, so its point stays put."))
        else:
            self.show_hint("")

    def edit_at(self, result: StudyResult[RocAnalysis], pointer: Pointer) -> None:
        if result.data.movable and result.scene.classes == self.document.scene.classes:
            self.document.edit(tr("Cost"), set_costs_for_point, result.data, (pointer.x, pointer.y))


def _chart(result: StudyResult[RocAnalysis]) -> Chart:
    chart = result.figure.cells[0]
    assert isinstance(chart, Chart)
    return chart
