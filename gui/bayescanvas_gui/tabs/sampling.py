"""The Sampling tab: resamples, learning curves, and KDE's bandwidth."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QPushButton

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import Study, StudyResult
from bayescanvas.studies.sampling import edits as sampling
from bayescanvas.studies.sampling.learning_figure import learner_name
from bayescanvas_gui.jobs.tasks import Tasks
from bayescanvas_gui.panels.bound_controls import Binding, BoundCheckBox, BoundComboBox, NumberBox
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.tabs.draggable import DraggableTab
from bayescanvas_gui.widgets.plain import label, tip
from bayescanvas_gui.widgets.tick_menu import CheckMenu


def _kinds(scene: Scene) -> list[tuple[object, str]]:
    return [
        ("resamples", tr("Resamples")),
        ("learning", tr("Learning curves")),
        ("bandwidth", tr("Bandwidth of KDE")),
    ]


class SamplingTab(DraggableTab[None]):
    def __init__(self, study: Study, document: Document, tasks: Tasks) -> None:
        super().__init__(study, document, tasks)
        self.kind = BoundComboBox(
            Binding(document, tr("Study"), lambda scene: scene.studies.sampling, sampling.set_study), _kinds
        )
        self.kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._count_label = label(tr("Samples"))
        self._count_label.setIndent(6)
        self.count = NumberBox(
            Binding(document, tr("Samples"), lambda scene: scene.studies.resamples, sampling.set_resamples),
            integer=True,
            digits=2,
        )
        self.on_canvas = BoundCheckBox(
            Binding(
                document,
                tr("On the canvas"),
                lambda scene: "resamples" in scene.layers,
                lambda scene, shown: edits.set_layer(scene, "resamples", shown),
            )
        )
        self.on_canvas.setToolTip(tip(tr("Draw the boundaries of the resamples on the canvas too.")))
        self.learners = QPushButton(tr("Methods to compare"))
        self.learners.setMenu(CheckMenu(self, "learner", sampling.LEARNERS, self._describe, self._toggle))
        self.add_controls(self.kind, self._count_label, self.count, self.on_canvas, self.learners)
        document.range_changed.connect(self._on_range_changed)

    def refresh(self) -> None:
        scene = self.document.scene
        kind = scene.studies.sampling
        for widget in (self._count_label, self.count, self.on_canvas):
            widget.setVisible(kind == "resamples")
        self.on_canvas.setEnabled(scene.view.kind != "pairs")
        self.learners.setVisible(kind == "learning")
        if self.result and self.result.scene.studies.sampling != kind:
            self._clear()
        super().refresh()

    def show_result(self, result: StudyResult[None] | None) -> None:
        # The last result of a job that was replaced may be about another study.
        if result and result.scene.studies.sampling != self.document.scene.studies.sampling:
            result = self.result = None
        super().show_result(result)
        if result and result.scene.studies.sampling == "bandwidth":
            self.show_hint(tr("Click or drag on the curve to set the value."), Qt.CursorShape.SizeHorCursor)
        else:
            self.show_hint("")

    def follow(self, result: StudyResult[None], pointer: Pointer) -> None:
        if result.scene.studies.sampling == "bandwidth":
            low, high = self.view.chart_view(0).view()[0]
            bandwidth = float(f"{min(max(pointer.x, low), high):.2g}")
            self.document.edit(
                tr("Bandwidth h"), lambda scene: edits.set_method(scene, name="kde", bandwidth=bandwidth)
            )

    def _on_range_changed(self) -> None:
        if self.document.scene.studies.sampling == "resamples":
            self.refresh()

    def _describe(self, name: str) -> tuple[str, bool]:
        return learner_name(self.document.scene, name), name in self.document.scene.studies.learners

    def _toggle(self, name: str) -> None:
        self.document.edit(tr("Methods to compare"), lambda scene: sampling.toggle_learner(scene, name))
