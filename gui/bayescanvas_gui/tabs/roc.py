"""The ROC tab: with two classes, dragging the point sets the ratio of the costs."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.plot.description import Chart
from bayescanvas.scene.model import Scene
from bayescanvas.studies.roc.computation import RocAnalysis, iter_roc
from bayescanvas.studies.roc.edits import set_costs_for_point, set_positive
from bayescanvas.studies.roc.figure import curves_figure
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.draggable import DraggableTab
from bayescanvas_gui.tabs.key_column import SideLegend
from bayescanvas_gui.tabs.study_tab import StudyResult
from bayescanvas_gui.widgets.plain import label, tip


class RocTab(DraggableTab):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        name = tr("Positive class")
        self.positive = BoundComboBox(
            Binding(document, name, lambda scene: scene.studies.positive, set_positive),
            lambda scene: list(enumerate(scene.class_names)),
        )
        self.positive.setMinimumContentsLength(12)
        self.positive.setToolTip(tip(tr("The class to detect. All the others count as negative.")))
        self.bar.insertWidget(0, label(name))
        self.bar.insertWidget(1, self.positive)
        self.bar.setSpacing(6)
        QWidget.setTabOrder(self.positive, self.export_button)
        self.legend = SideLegend()
        self._put_legend_beside_chart()

    @staticmethod
    def studies(scene: Scene) -> Iterator[StudyResult]:
        for found in iter_roc(Analysis(scene)):
            yield StudyResult(scene, curves_figure(scene, found), found)

    def show_study(self, study: StudyResult | None) -> None:
        if study and isinstance(chart := study.figure.cells[0], Chart):
            # The tab is wide and low. Only the export is square, with its legend above.
            wide = replace(chart, legend=(), same_scale=False)
            self.view.show_figure(replace(study.figure, cells=(wide, *study.figure.cells[1:])))
            self.legend.show_keys(chart.legend)
        else:
            super().show_study(None)
            self.legend.show_keys(())
        found = study.data if study else None
        self.hint.setText(_hint(found) if isinstance(found, RocAnalysis) else "")
        if isinstance(found, RocAnalysis):
            shape = Qt.CursorShape.PointingHandCursor if found.movable else Qt.CursorShape.ArrowCursor
            self.view.chart_view(0).mouse_target.setCursor(shape)

    def follow(self, study: StudyResult, pointer: Pointer) -> None:
        found = study.data
        if (
            isinstance(found, RocAnalysis)
            and found.movable
            and study.scene.classes == self.document.scene.classes
        ):
            self.document.edit(
                tr("Cost"), lambda scene: set_costs_for_point(scene, found, (pointer.x, pointer.y))
            )

    def _put_legend_beside_chart(self) -> None:
        body, layout = QWidget(), self.layout()
        assert layout is not None
        layout.replaceWidget(self.view, body)
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.view, 1)
        row.addWidget(self.legend)


def _hint(found: RocAnalysis) -> str:
    if found.movable:
        return tr("Drag the point to set the costs.")
    return tr("This method ignores costs, so its point stays put.") if found.naive else ""


def make_tab(document: Document, tasks: Tasks) -> QWidget:
    return RocTab(document)
