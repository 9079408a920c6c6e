"""The confusion matrix of whichever estimate the user picks."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from bayescanvas.assessment.estimate import Estimate
from bayescanvas.figures.confusion import confusion_cell, confusion_figure, tally
from bayescanvas.language import tr
from bayescanvas.scene.model import Scene
from bayescanvas_gui.panels.costs import class_headings
from bayescanvas_gui.widgets.class_matrix import Cell, ClassMatrix
from bayescanvas_gui.widgets.plain import column, heading, icon_button, label

# With more, the shares are left to the tint and the tooltip, so that all columns fit.
_MOST_CLASSES_WITH_SHARES = 6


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
        self._key = label(tr("Under each mistake, its share of the ECM."), muted=True, wrap=True)
        top, choice = QHBoxLayout(), QHBoxLayout()
        top.addWidget(heading(tr("Confusion")), 1)
        top.addWidget(label(tr("true ↓  assigned →"), muted=True))
        choice.addWidget(self.picker, 1)
        choice.addWidget(self.export_button)
        self._body = QWidget()
        body = column(self._body)
        body.addLayout(top)
        body.addLayout(choice)
        for widget in (self.matrix, self.tally, self._key):
            body.addWidget(widget)
        column(self).addWidget(self._body)

    def show_estimates(self, scene: Scene, estimates: dict[str, Estimate]) -> None:
        """By title, the headline first. The user's pick holds for as long as it is among them."""
        if list(estimates) != list(self._estimates):
            self.picker.clear()
            self.picker.addItems(list(estimates))
            self.picker.setCurrentText(self._wanted or "")
        self._scene, self._estimates = scene, estimates
        self._body.setVisible(bool(estimates))
        if estimates:
            self._show(scene, estimates[self.picker.currentText()])

    def _show(self, scene: Scene, estimate: Estimate) -> None:
        with_shares = len(scene.classes) <= _MOST_CLASSES_WITH_SHARES

        def cell(true: int, assigned: int) -> Cell:
            amount, share_text, explanation, share = confusion_cell(scene, estimate, true, assigned)
            text = f"{amount}\n{share_text}" if share and with_shares else amount
            return Cell(text, explanation, QColor(214, 69, 51, round(110 * share**0.7)) if share else None)

        widest = confusion_cell(
            scene, estimate, *divmod(int(estimate.confusion.argmax()), len(scene.classes))
        )[0]
        self.matrix.show_cells(class_headings(scene), cell, f"{widest}\n00%" if with_shares else widest)
        self.tally.setText(tally(estimate))
        self._key.setVisible(with_shares)

    def _on_picked(self, title: str) -> None:
        self._wanted = title if self.picker.currentIndex() else None
        self._show(self._scene, self._estimates[title])

    def _export(self) -> None:
        title = self.picker.currentText()
        self.export_wanted.emit(confusion_figure(self._scene, self._estimates[title], title))
