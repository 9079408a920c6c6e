"""The confusion matrix of whichever estimate the user picks."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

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
from bayescanvas_gui.panels.costs import class_headings
from bayescanvas_gui.widgets.class_matrix import ClassMatrix, MatrixCell
from bayescanvas_gui.widgets.plain import breakable, column, heading, icon_button, label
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
        self.picker = QComboBox(minimumContentsLength=8)
        self.picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.picker.setAccessibleName(tr("Confusion"))
        self.picker.textActivated.connect(self._on_picked)
        self.export_button = icon_button("mdi6.export-variant", tr("Export the table"))
        self.export_button.clicked.connect(self._export)
        self.tally = label(muted=True, wrap=True)
        self.key, self.rings = label(muted=True, wrap=True), label(muted=True, wrap=True)
        top, choice = QHBoxLayout(), QHBoxLayout()
        top.addWidget(heading(tr("Confusion")), 1)
        top.addWidget(label(tr("true ↓  assigned →"), muted=True))
        choice.addWidget(self.picker, 1)
        choice.addWidget(self.export_button)
        self._body = QWidget()
        body = column(self._body)
        body.addLayout(top)
        body.addLayout(choice)
        for widget in (self.matrix, self.tally, self.rings, self.key):
            body.addWidget(widget)
        column(self).addWidget(self._body)

    def show_estimates(self, scene: Scene, estimates: dict[str, Estimate], rings: str) -> None:
        """By title, the headline first. The user's pick holds for as long as it is among them."""
        if list(estimates) != list(self._estimates):
            self.picker.clear()
            self.picker.addItems(list(estimates))
            self.picker.setCurrentText(self._wanted or "")
        self._scene, self._estimates = scene, estimates
        self.rings.setText(rings)
        self.rings.setVisible(bool(rings))
        self._body.setVisible(bool(estimates))
        if estimates:
            self._show(scene, estimates[self.picker.currentText()])

    def _show(self, scene: Scene, estimate: Estimate) -> None:
        percents = estimate.rows is not None and len(scene.classes) <= _MOST_CLASSES_WITH_PERCENTS
        totals = percents and len(scene.classes) <= _MOST_CLASSES_WITH_TOTALS

        def cell(true: int, assigned: int) -> MatrixCell:
            found = confusion_cell(scene, estimate, true, assigned)
            text = f"{found.amount}\n{found.row_percent}" if percents and found.row_percent else found.amount
            tint = QColor(214, 69, 51, round(110 * found.ecm_share**0.7)) if found.ecm_share else None
            return MatrixCell(text, found.explanation, tint, muted=len(scene.classes) in (true, assigned))

        headings = class_headings(scene) + [(tr("Total"), icon("mdi6.sigma"))] * totals
        largest = confusion_cell(
            scene, estimate, *divmod(int(estimate.confusion.argmax()), len(scene.classes))
        )
        widest = f"{estimate.rows}\n100%" if percents else largest.amount
        self.matrix.show_cells(headings, cell, widest, totals)
        self.tally.setText(error_summary(estimate))
        key = [cell_key(estimate)] if percents or estimate.rows is None else []
        if costliest := costliest_mistake(scene, estimate):
            key.append(tr("Reddest cell: {sentence}", sentence=costliest))
        self.key.setText(breakable(" ".join(key)))
        self.key.setVisible(bool(key))

    def _on_picked(self, title: str) -> None:
        self._wanted = title if self.picker.currentIndex() else None
        self._show(self._scene, self._estimates[title])

    def _export(self) -> None:
        title = self.picker.currentText()
        self.export_wanted.emit(confusion_figure(self._scene, self._estimates[title], title))
