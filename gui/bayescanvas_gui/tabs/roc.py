"""The ROC tab: with two classes, dragging the point sets the ratio of the costs."""

from dataclasses import replace

from PySide6.QtCore import Qt

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Chart, Figure
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.roc.computation import RocAnalysis
from bayescanvas.studies.roc.edits import set_costs_for_point
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.tabs.side_legend import SideLegend
from bayescanvas_gui.tabs.study_tab import DraggableTab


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
        self.legend.show_keys(_chart(result).legend if result else ())
        if result and result.data.movable:
            self.show_hint(tr("Drag the point to set the costs."), Qt.CursorShape.PointingHandCursor)
        elif result and result.data.naive:
            self.show_hint(tr("This method ignores costs, so its point stays put."))
        else:
            self.show_hint("")

    def follow(self, result: StudyResult[RocAnalysis], pointer: Pointer) -> None:
        if result.data.movable and result.scene.classes == self.document.scene.classes:
            self.document.edit(tr("Cost"), set_costs_for_point, result.data, (pointer.x, pointer.y))


def _chart(result: StudyResult[RocAnalysis]) -> Chart:
    chart = result.figure.cells[0]
    assert isinstance(chart, Chart)
    return chart
