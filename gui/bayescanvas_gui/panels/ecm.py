"""The expected cost of misclassification, its reference values, and the confusion matrix."""

import threading
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import TITLES, Scores, iter_scores
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.scene.model import Scene
from bayescanvas.views.confusion import (
    cell_key,
    confusion_cell,
    confusion_figure,
    costliest_mistake,
    error_summary,
)
from bayescanvas.views.score_text import score_report
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.panels.bound_controls import PanelComboBox
from bayescanvas_gui.panels.costs_and_priors import class_headings, matrix_heading
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.class_matrix import ClassMatrix, MatrixCell
from bayescanvas_gui.widgets.plain import column, heading, icon_button, label, row, show_text, tip
from bayescanvas_gui.widgets.progress import Dimmer, ProgressStrip
from bayescanvas_gui.widgets.theme import icon

_LONGEST_WAIT_SECONDS = 0.07
_HEADLINE_SCALE, _SUBSET_SCALE, _HINT_SCALE = 2.3, 1.35, 0.88
# With more, percentages and totals are left to the tooltips and the export, so that all columns fit.
_MOST_CLASSES_WITH_PERCENTS, _MOST_CLASSES_WITH_TOTALS = 6, 5


def _scores_after_the_paint(scene: Scene, canvas_idle: threading.Event) -> Iterator[tuple[Scene, Scores]]:
    canvas_idle.wait(_LONGEST_WAIT_SECONDS)
    return ((scene, scores) for scores in iter_scores(Analysis(scene)))


class EcmPanel(QWidget):
    """`scores` belong to `scene`. They are dimmed while that is an older one than the document's."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.scene: Scene | None = None
        self.scores = Scores()
        purpose = tr(
            "The standard error. From a sample, it allows for one more mistake in each class, "
            "so a large cost widens it even if no row paid that cost."
        )
        self.headline, self._spread = label(), label(muted=True, purpose=purpose)
        self._basis, self._remarks = label(muted=True, wrap=True), label(muted=True, wrap=True)
        self._lines: list[tuple[QLabel, QLabel, QLabel]] = []
        purpose = tr("This view's model leaves the other features out. Choose a view of all the features.")
        self.subset = label(wrap=True, purpose=purpose)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(0, 1)
        self.confusion = ConfusionPanel()
        self._numbers = QWidget()
        self._progress = ProgressStrip(self)
        self._arrange()
        self.runner = JobRunner(self, self._on_scores, self._on_failed, 0.4, pause=0.08, spacing=0.08)
        self._progress.follow(self.runner)
        self.runner.result.connect(self._progress.postpone)
        self._dimmer = Dimmer(self.runner)
        self._dimmer.changed.connect(self._numbers.setDisabled)
        self._asked = document.scene
        document.replaced.connect(self._clear)
        document.changed.connect(self._request)
        self._clear()
        QTimer.singleShot(0, self, self._request)

    def _arrange(self) -> None:
        top = row(self.headline)
        top.addWidget(self._spread, 1, Qt.AlignmentFlag.AlignBottom)
        self._spread.setContentsMargins(2, 0, 0, 4)
        parts = top, self.subset, self._basis, 4, self._grid, self._remarks, 10, self.confusion
        column(self._numbers, items=parts)
        purpose = tr("The expected cost of misclassification: what the rule costs for each item, on average.")
        title = heading(tr("Expected cost (ECM)"), purpose=purpose)
        column(self, 2, items=[title, self._numbers, self._progress])
        self._set_fonts()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._set_fonts()

    def _set_fonts(self) -> None:
        self.headline.setFont(self._font(_HEADLINE_SCALE, bold=True))
        self.subset.setFont(self._font(_SUBSET_SCALE, bold=True))
        for *_, hint in self._lines:
            hint.setFont(self._font(_HINT_SCALE))

    def _font(self, scale: float, bold: bool = False) -> QFont:
        font = QFont(self.font())
        font.setPointSizeF(self.fontInfo().pointSizeF() * scale)
        font.setBold(bold)
        return font

    def _request(self) -> None:
        scene = self._asked = self._document.scene
        self.runner.submit(partial(_scores_after_the_paint, scene, self._document.throttle.idle))
        self._dimmer.on_edit()

    def _clear(self) -> None:
        self.runner.cancel()
        self._on_scores((self._document.scene, Scores()))

    def _on_failed(self, problem: Problem) -> None:
        self._on_scores((self._asked, Scores()))
        self._document.show_error(problem)

    def _on_scores(self, result: tuple[Scene, Scores]) -> None:
        self.scene, self.scores = result
        report = score_report(self.scene, self.scores)
        self.headline.setText(report.headline)
        self._spread.setText(report.spread)
        self._basis.setText(report.basis)
        show_text(self.subset, report.subset)
        show_text(self._remarks, report.remarks)
        while len(self._lines) < len(report.lines):
            self._add_line()
        for labels, line in zip_longest(self._lines, report.lines):
            texts = (line.title, line.value, line.hint) if line else ("", "", "")
            for widget, text in zip(labels, texts, strict=True):
                show_text(widget, text)
                widget.setToolTip(tip(line.explanation) if line else "")
        self.confusion.show_estimates(self.scene, report.matrices, report.rings)
        self._dimmer.on_result(self.scene is self._asked)

    def _add_line(self) -> None:
        title, value, hint = label(wrap=True), label(), label(muted=True, wrap=True)
        hint.setFont(self._font(_HINT_SCALE))
        top = 2 * len(self._lines)
        self._grid.addWidget(title, top, 0)
        self._grid.addWidget(value, top, 1, Qt.AlignmentFlag.AlignRight)
        self._grid.addWidget(hint, top + 1, 0, 1, 2)
        self._lines.append((title, value, hint))


class ConfusionPanel(QWidget):
    """`cell_clicked` carries the scene shown, the estimate's key, and the true and assigned classes.

    None stands for a total.
    """

    export_wanted = Signal(object)
    cell_clicked = Signal(object, str, object, object)

    def __init__(self) -> None:
        super().__init__()
        self._scene = Scene()
        self._estimates: dict[str, Estimate] = {}
        self._wanted: str | None = None
        self.matrix = ClassMatrix(tr("Confusion"))
        self.matrix.clicked.connect(self._on_clicked)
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

        hint = "" if estimate.rows is None else tr("Click to see these rows.")
        self.matrix.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if hint else Qt.CursorShape.ArrowCursor
        )

        def cell(true: int, assigned: int) -> MatrixCell:
            found = confusion_cell(scene, estimate, true, assigned)
            text = f"{found.amount}\n{found.row_percent}" if percents and found.row_percent else found.amount
            tint = QColor(214, 69, 51, round(110 * found.ecm_share**0.7)) if found.ecm_share else None
            return MatrixCell(
                text, f"{found.explanation} {hint}".strip(), tint, muted=count in (true, assigned)
            )

        headings = class_headings(scene) + [(tr("Total"), icon("mdi6.sigma"))] * totals
        largest = confusion_cell(scene, estimate, *divmod(int(estimate.confusion.argmax()), count))
        widest = f"{estimate.rows}\n100%" if percents else largest.amount
        self.matrix.show_cells(headings, cell, widest, totals)
        self.errors.setText(error_summary(estimate))
        key = [cell_key(estimate)] if percents or estimate.rows is None else []
        if costliest := costliest_mistake(scene, estimate):
            key.append(tr("Reddest cell: {sentence}", sentence=costliest))
        show_text(self.key, " ".join(key))

    def _on_clicked(self, cell: QModelIndex) -> None:
        title, count = self.picker.currentText(), len(self._scene.classes)
        if self._estimates[title].rows is not None:
            key = next(key for key, text in TITLES.items() if str(text) == title)
            classes = (at if at < count else None for at in (cell.row(), cell.column()))
            self.cell_clicked.emit(self._scene, key, *classes)

    def _on_picked(self, title: str) -> None:
        self._wanted = title if self.picker.currentIndex() else None
        self._show(self._scene, self._estimates[title])

    def _export(self) -> None:
        title = self.picker.currentText()
        self.export_wanted.emit(confusion_figure(self._scene, self._estimates[title], title))
