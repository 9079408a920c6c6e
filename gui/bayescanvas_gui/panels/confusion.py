"""The confusion matrix of whichever estimate the user picks."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.language import tr
from bayescanvas.scene.model import Scene
from bayescanvas.views.confusion import (
    cell_key,
    confusion_cell,
    confusion_figure,
    costliest_mistake,
    error_summary,
)
from bayescanvas_gui.panels.bound_controls import PanelComboBox
from bayescanvas_gui.panels.costs_and_priors import class_headings, matrix_heading
from bayescanvas_gui.widgets.class_matrix import ClassMatrix, MatrixCell
from bayescanvas_gui.widgets.plain import column, icon_button, label, row, show_text
from bayescanvas_gui.widgets.theme import icon

# With more, percentages and totals are left to the tooltips and the export, so that all columns fit.
_MOST_CLASSES_WITH_PERCENTS, _MOST_CLASSES_WITH_TOTALS = 6, 5


class ConfusionPanel(QWidget):
    export_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._scene = Scene()
        self._estimates: dict[str, Estimate] = {}
        self._wanted: str | None = None
        self.matrix = ClassMatrix(tr("Confusion"))
        self.picker = PanelComboBox(tr("Confusion"))
        self.picker.textActivated.connect(self._on_picked)
        self.export_button = icon_button("mdi6.export-variant", tr("Export the table"), self._export)
        self.errors, self.rings, self.key = (label(muted=True, wrap=True) for _ in range(3))
        top = matrix_heading(tr("Confusion")), row(self.picker, self.export_button, stretch=0)
        self._body = QWidget()
        column(self._body, items=[*top, self.matrix, self.errors, self.rings, self.key])
        column(self, items=[self._body])

    def show_estimates(self, scene: Scene, estimates: dict[str, Estimate], rings: str) -> None:
        """By title, the headline first. The user's pick holds for as long as it is among them."""
        self.picker.set_texts(list(estimates))
        self.picker.setCurrentText(self._wanted or next(iter(estimates), ""))
        self._scene, self._estimates = scene, estimates
        show_text(self.rings, rings)
        self._body.setVisible(bool(estimates))
        if estimates:
            self._show(scene, estimates[self.picker.currentText()])

    def _show(self, scene: Scene, estimate: Estimate) -> None:
        count = len(scene.classes)
        percents = estimate.rows is not None and count <= _MOST_CLASSES_WITH_PERCENTS
        totals = percents and count <= _MOST_CLASSES_WITH_TOTALS

        def cell(true: int, assigned: int) -> MatrixCell:
            found = confusion_cell(scene, estimate, true, assigned)
            text = f"{found.amount}\n{found.row_percent}" if percents and found.row_percent else found.amount
            tint = QColor(214, 69, 51, round(110 * found.ecm_share**0.7)) if found.ecm_share else None
            return MatrixCell(text, found.explanation, tint, muted=count in (true, assigned))

        headings = class_headings(scene) + [(tr("Total"), icon("mdi6.sigma"))] * totals
        largest = confusion_cell(scene, estimate, *divmod(int(estimate.confusion.argmax()), count))
        widest = f"{estimate.rows}\n100%" if percents else largest.amount
        self.matrix.show_cells(headings, cell, widest, totals)
        self.errors.setText(error_summary(estimate))
        key = [cell_key(estimate)] if percents or estimate.rows is None else []
        if costliest := costliest_mistake(scene, estimate):
            key.append(tr("Reddest cell: {sentence}", sentence=costliest))
        show_text(self.key, " ".join(key))

    def _on_picked(self, title: str) -> None:
        self._wanted = title if self.picker.currentIndex() else None
        self._show(self._scene, self._estimates[title])

    def _export(self) -> None:
        title = self.picker.currentText()
        self.export_wanted.emit(confusion_figure(self._scene, self._estimates[title], title))
