"""The ROC tab: with two classes, dragging the point sets the ratio of the costs."""

from dataclasses import replace

from PySide6.QtCore import Qt

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Chart, Figure
from bayescanvas.studies.registry import Study, StudyResult
from bayescanvas.studies.roc.computation import RocAnalysis
from bayescanvas.studies.roc.edits import set_costs_for_point, set_positive
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.draggable import DraggableTab
from bayescanvas_gui.tabs.side_legend import SideLegend
from bayescanvas_gui.widgets.plain import label, tip


class RocTab(DraggableTab[RocAnalysis]):
    def __init__(self, study: Study, document: Document, tasks: Tasks) -> None:
        super().__init__(study, document, tasks)
        name = tr("Positive class")
        self.positive = BoundComboBox(
            Binding(document, name, lambda scene: scene.studies.positive, set_positive),
            lambda scene: list(enumerate(scene.class_names)),
        )
        self.positive.setMinimumContentsLength(12)
        self.positive.setToolTip(tip(tr("The class to detect. All the others count as negative.")))
        self.add_controls(label(name), self.positive)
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
            self.document.edit(
                tr("Cost"), lambda scene: set_costs_for_point(scene, result.data, (pointer.x, pointer.y))
            )


def _chart(result: StudyResult[RocAnalysis]) -> Chart:
    chart = result.figure.cells[0]
    assert isinstance(chart, Chart)
    return chart
