"""The Sampling tab: resamples, learning curves, and KDE's bandwidth."""

from PySide6.QtCore import Qt

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.sampling.figure import set_resamples
from bayescanvas_gui.panels.bound_controls import Binding, NumberBox, layer_check_box
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.tabs.study_tab import DraggableTab
from bayescanvas_gui.widgets.plain import label, set_visible


class SamplingTab(DraggableTab[None]):
    def setup_ui(self) -> None:
        super().setup_ui()
        self._count_label = label(tr("Samples"))
        count = Binding(self.document, tr("Samples"), lambda scene: scene.studies.resamples, set_resamples)
        self.count = NumberBox(count, integer=True, digits=2)
        purpose = tr("Draw the boundaries of the resamples on the canvas too.")
        self.on_canvas = layer_check_box(self.document, tr("On the canvas"), "resamples", purpose)
        for widget in (self._count_label, self.count, self.on_canvas):
            self.bar.addWidget(widget)
        self.document.range_changed.connect(self._on_range_changed)

    def refresh(self) -> None:
        scene = self.document.scene
        kind = scene.studies.sampling
        set_visible(kind == "resamples", self._count_label, self.count, self.on_canvas)
        self.on_canvas.setEnabled(scene.view.kind != "pairs")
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

    def edit_at(self, result: StudyResult[None], pointer: Pointer) -> None:
        if result.scene.studies.sampling == "bandwidth":
            low, high = self.view.chart_view(0).view()[0]
            bandwidth = float(f"{min(max(pointer.x, low), high):.2g}")
            self.document.edit(tr("Bandwidth h"), edits.set_method, name="kde", bandwidth=bandwidth)

    def _on_range_changed(self) -> None:
        if self.document.scene.studies.sampling == "resamples":
            self.refresh()
