"""The Cut tab: the ECM against the place of a cut, on which the cut can be dragged."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from bayescanvas.core.language import number, tr
from bayescanvas.studies.cut.computation import CutCosts, move_cut, set_cuts
from bayescanvas.studies.registry import StudyResult
from bayescanvas_gui.render.chart_view import Pointer
from bayescanvas_gui.state.document import scene_shape
from bayescanvas_gui.tabs.study_tab import DraggableTab
from bayescanvas_gui.widgets.plain import combo_box


class CutTab(DraggableTab[CutCosts]):
    def setup_ui(self) -> None:
        super().setup_ui()
        # None leaves the choice of cut to the engine.
        self._index: int | None = None
        self.picker = combo_box(tr("Which cut"))
        self.picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.picker.activated.connect(self._on_picked)
        self.bar.addWidget(self.picker)
        self.optimum_button = self.add_button(
            tr("Back to the optimum"), self._go_to_optimum, hint=tr("Put the cuts where the ECM is least.")
        )
        remove, hint = tr("Remove your rule"), tr("Show the fitted rule or the Bayes rule again.")
        self.clear_button = self.add_button(
            remove, lambda: self.document.edit(remove, set_cuts, None), hint=hint
        )
        self.document.range_changed.connect(self.refresh)

    @property
    def costs(self) -> CutCosts | None:
        """What is shown, if it still fits the scene's classes and axis."""
        result = self.result
        return (
            result.data if result and scene_shape(result.scene) == scene_shape(self.document.scene) else None
        )

    def options(self) -> tuple[int | None]:
        return (self._index,)

    def refresh(self) -> None:
        scene, costs = self.document.scene, self.costs
        if costs is None:
            self._index = None
        elif scene.cuts and len(scene.cuts.at) == len(costs.cuts.at):
            # The plot follows a cut that is dragged on the canvas.
            moved = [index for index, at in enumerate(scene.cuts.at) if at != costs.cuts.at[index]]
            self._index = moved[0] if len(moved) == 1 else costs.index if moved else self._index
        self.clear_button.setEnabled(bool(scene.cuts or scene.drawing))
        super().refresh()

    def show_result(self, result: StudyResult[CutCosts] | None) -> None:
        super().show_result(result)
        costs = self.costs
        self.optimum_button.setEnabled(costs is not None and not costs.optimal)
        self.picker.setVisible(costs is not None and len(costs.cuts.at) > 1)
        self.show_hint(tr("Click or drag to move the cut.") if costs else "", Qt.CursorShape.SizeHorCursor)
        if costs:
            self.picker.clear()
            for index, at in enumerate(costs.cuts.at):
                self.picker.addItem(tr("Cut {index}, at {value}", index=index + 1, value=number(at)))
            self.picker.setCurrentIndex(costs.index)

    def edit_at(self, result: StudyResult[CutCosts], pointer: Pointer) -> None:
        if costs := self.costs:
            left, right = self.view.chart_view(0).view()[0]
            self._index, to = costs.index, min(max(pointer.x, left), right)
            self.document.edit(tr("Move the cut"), move_cut, costs.cuts, costs.index, to)

    def _on_picked(self, index: int) -> None:
        self._index = index
        self.refresh()

    def _go_to_optimum(self) -> None:
        if costs := self.costs:
            # With no points the Bayes rule shows by itself, and then goes on following the costs.
            cuts = None if costs.basis == "known" and not len(self.document.scene.points) else costs.optimum
            self.document.edit(tr("Back to the optimum"), set_cuts, cuts)
