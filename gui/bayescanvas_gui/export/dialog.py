"""The export dialog: a live preview, the figure's words, and the choice of file."""

import os
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QImage, QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QMessageBox, QWidget

from bayescanvas.analysis.quantities import quantities
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.saving import series_paths
from bayescanvas.scene.model import Scene
from bayescanvas_gui.export.options import ExportOptions
from bayescanvas_gui.export.preview import Preview
from bayescanvas_gui.export.request import ExportRequest
from bayescanvas_gui.export.text_form import LabelsForm, LegendForm
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.state.input_files import is_input
from bayescanvas_gui.widgets.message_boxes import ask_where_to_save, input_loss, message_box
from bayescanvas_gui.widgets.plain import column, label, tip

Button = QMessageBox.StandardButton
Role = QDialogButtonBox.ButtonRole

_SIZE = QSize(1120, 650)
_SIDE_WIDTH = 300


class ExportDialog(QDialog):
    """`subject` is the canvas's scene or a tab's figure. Its words are edited in `document`.

    It closes once a file is chosen, and sends `requested` with the ExportRequest and the path.
    """

    requested = Signal(object, object)

    def __init__(self, parent: QWidget, document: Document, subject: Scene | Figure, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export figure"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._document, self._subject, self._name = document, subject, name
        scene = subject if isinstance(subject, Scene) else None
        self.preview, self.choices = Preview(), ExportOptions(scene)
        self.words, self.legend = LabelsForm(document, scene is not None), LegendForm(document)
        self.status = label(muted=True, wrap=True)
        buttons = QDialogButtonBox()
        self.copy_button = buttons.addButton(tr("Copy"), Role.ActionRole)
        self.save_button = buttons.addButton(tr("Save…"), Role.AcceptRole)
        buttons.addButton(tr("Close"), Role.RejectRole)
        buttons.rejected.connect(self.reject)
        self.copy_button.setToolTip(tip(tr("Put the page in the preview on the clipboard.")))
        self._arrange(buttons)
        self._copying = JobRunner(self)
        self._copying.result.connect(self._on_image)
        self._copying.failed.connect(lambda problem: self.status.setText(str(problem)))
        self.save_button.clicked.connect(self._ask_where)
        self.copy_button.clicked.connect(self._copy)
        self.preview.labels_known.connect(self.words.show_defaults)
        self.preview.labels_known.connect(self.legend.show_defaults)
        self.preview.state_changed.connect(self._enable_buttons)
        self.choices.changed.connect(self._refresh)
        document.changed.connect(self._refresh)
        document.replaced.connect(self.reject)
        self.finished.connect(document.end_gesture)
        self.finished.connect(self.preview.runner.cancel)
        if scene:
            runner = JobRunner(self)
            runner.result.connect(self.choices.sweep_form.offer)
            runner.submit(lambda: [quantities(scene)])

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def request(self) -> ExportRequest:
        """Raises a Problem for a sweep that is mistyped."""
        choices, words = self.choices, self._document.scene
        page = choices.page_size.currentData(), choices.figure_style()
        if isinstance(self._subject, Figure):
            return ExportRequest(words, *page, self._subject)
        scene = replace(self._subject, wording=words.wording)
        return ExportRequest(scene, *page, None, choices.content(), choices.carries_scene)

    def _arrange(self, buttons: QWidget) -> None:
        page, side = QWidget(), QWidget()
        column(page, 12, items=[self.preview, self.words]).setStretch(0, 1)
        column(side, 12, items=[self.choices, self.legend]).setStretch(1, 1)
        side.setFixedWidth(_SIDE_WIDTH)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(0, 1)
        for index, widget in enumerate((page, side, self.status, buttons)):
            grid.addWidget(widget, *divmod(index, 2))
        self.save_button.setDefault(True)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() * 0.92))

    def _refresh(self) -> None:
        self.status.clear()
        try:
            self.preview.show_request(self.request())
        except Problem as problem:
            self.preview.refuse(problem)

    def _enable_buttons(self) -> None:
        preview = self.preview
        # Numbered files need their count, to ask before any is replaced.
        counted = preview.page_count is not None or self.choices.kind.currentData() == "figure"
        self.save_button.setEnabled(counted and not preview.refused)
        self.copy_button.setEnabled(not preview.refused)

    def _copy(self) -> None:
        request, page = self.request(), self.preview.pager.value()
        self._copying.submit(lambda: [request.image(request.series(), page)])

    def _on_image(self, image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        self.status.setText(tr("The figure is on the clipboard."))

    def _ask_where(self) -> None:
        suffix = self.choices.suffix
        file_filter = f"{self.choices.file_format.currentText()} (*{suffix})"
        ask_where_to_save(self, tr("Export figure"), file_filter, self._name + suffix, self._on_chosen)

    def _on_chosen(self, path: Path) -> None:
        request = self.request()
        paths = [path] if request.content == "figure" else series_paths(path, self.preview.page_count or 1)
        # The file dialog has asked about the chosen name alone.
        taken = [each for each in paths if each != path and os.path.lexists(each)]
        if not taken:
            self._accept(request, path)
            return
        question = tr(
            "Files that would be replaced: {count}, starting with “{name}”. Replace them?",
            count=len(taken),
            name=taken[0].name,
        )
        if opened := next(filter(is_input, taken), None):
            question += f"\n\n{input_loss(opened)}"
        box = message_box(self, QMessageBox.Icon.Question, tr("Export figure"), question)
        box.addButton(Button.Yes).clicked.connect(partial(self._accept, request, path))
        box.setDefaultButton(box.addButton(Button.No))
        box.open()

    def _accept(self, request: ExportRequest, path: Path) -> None:
        self.requested.emit(request, path)
        self.accept()
