"""The export dialog: a live preview, the boxes for the figure's words, and the choice of file."""

import dataclasses
import os
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QWidget

from bayescanvas.analysis.quantities import quantities
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.saving import series_paths
from bayescanvas.plot.formulas import unmarked
from bayescanvas.plot.layout.callouts import Place
from bayescanvas.scene.edits import set_legend_name, set_wording
from bayescanvas.scene.model import Scene, WordingField
from bayescanvas.views.labels import DefaultLabels
from bayescanvas_gui.export.formula_switch import FormulaSwitch, field_switch, legend_switch
from bayescanvas_gui.export.options import ExportOptions, ExportRequest
from bayescanvas_gui.export.preview import Preview
from bayescanvas_gui.io.file_choosers import ask_where_to_save, input_loss, is_input
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.panels.bound_controls import Binding, BoundCheckBox, TextBox
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.clipboard import copy_image
from bayescanvas_gui.widgets.message_boxes import Button, ask
from bayescanvas_gui.widgets.plain import Dialog, column, label, named, row, scroll_area, tip

_SIDE_WIDTH = 300


class ExportDialog(Dialog):
    """`subject` is the canvas's scene or a tab's figure. Its words are edited in `document`.

    It closes once a file is chosen, and sends `requested` with the ExportRequest and the path.
    """

    requested = Signal(object, object)

    def __init__(
        self,
        parent: QWidget,
        document: Document,
        subject: Scene | Figure,
        name: str,
        places: tuple[Place, ...] = (),
    ) -> None:
        super().__init__(parent, tr("Export figure"), 1120, 650)
        self._document, self._subject, self._name, self._places = document, subject, name, places
        self._view = document.scene.view
        scene = subject if isinstance(subject, Scene) else None
        self.preview, self.choices = Preview(), ExportOptions(scene)
        self.words, self.legend = LabelsForm(document, scene is not None), LegendForm(document)
        self.status = label(muted=True, wrap=True)
        buttons = QDialogButtonBox()
        role = QDialogButtonBox.ButtonRole
        self.copy_button = buttons.addButton(tr("Copy"), role.ActionRole)
        self.save_button = buttons.addButton(tr("Save…"), role.AcceptRole)
        buttons.addButton(tr("Close"), role.RejectRole)
        buttons.rejected.connect(self.reject)
        self.copy_button.setToolTip(tip(tr("Put the page in the preview on the clipboard.")))
        self._arrange(buttons)
        self._copying = JobRunner(self, self._on_image, lambda problem: self.status.setText(str(problem)))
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
            JobRunner(self, self.choices.offer).submit(lambda: [quantities(scene)])

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def request(self) -> ExportRequest:
        """Raises a Problem for a sweep that is mistyped."""
        choices, words = self.choices, self._document.scene
        page = choices.size_name, choices.figure_style()
        if isinstance(self._subject, Figure):
            return ExportRequest(words, *page, self._subject)
        # Only the ranges are the subject's, as an edit made on a worker may land after the dialog opens.
        # Panels choose their own, whatever shape the canvas has on screen.
        as_on_screen = choices.kind.currentData() != "panels" and words.view == self._view
        scene = replace(words, view=self._subject.view) if as_on_screen else words
        return ExportRequest(scene, *page, None, choices.content(), choices.carries_scene, self._places)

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

    def _refresh(self) -> None:
        self.status.clear()
        # A live figure's sliders show what the summary would say.
        self.words.summary.setEnabled(self.choices.kind.currentData() != "live")
        try:
            self.preview.show_request(self.request())
        except Problem as problem:
            self.preview.refuse(problem)

    def _enable_buttons(self) -> None:
        preview = self.preview
        # Numbered files need their count, to ask before any is replaced.
        counted = preview.page_count is not None or self.choices.kind.currentData() in ("figure", "panels")
        self.save_button.setEnabled(counted and not preview.refused)
        self.copy_button.setEnabled(not preview.refused)

    def _copy(self) -> None:
        request, page = self.request(), self.preview.pager.value()
        self._copying.submit(lambda: [request.image(request.series(), page)])

    def _on_image(self, image: QImage) -> None:
        copy_image(image)
        self.status.setText(tr("The figure is on the clipboard."))

    def _ask_where(self) -> None:
        suffix = self.choices.suffix
        file_filter = f"{self.choices.file_format.currentText()} (*{suffix})"
        name, others = self._name + suffix, self.choices.suffixes
        ask_where_to_save(self, tr("Export figure"), file_filter, name, self._on_chosen, also=others)

    def _on_chosen(self, path: Path) -> None:
        pages = self.preview.page_count or 1
        # A suffix that was typed chooses the format, but never adds the scene unawares.
        formats, carried = self.choices.file_format, self.choices.carries_scene
        formats.setCurrentIndex(formats.findData(path.suffix.lower()))
        request = dataclasses.replace(self.request(), carries_scene=carried and self.choices.carries_scene)
        paths = series_paths(path, pages) if request.is_series else [path]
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
        replace_them = Button.Yes, partial(self._accept, request, path)
        ask(self, tr("Export figure"), question, (Button.No, lambda: None), replace_them)

    def _accept(self, request: ExportRequest, path: Path) -> None:
        self.requested.emit(request, path)
        self.accept()


def _wording(document: Document, name: str, field: str) -> Binding:
    return Binding(
        document,
        name,
        lambda scene: getattr(scene.wording, field),
        lambda scene, value: set_wording(scene, **{field: value}),
    )


class _LiveTextBox(TextBox):
    """Edits at every letter, and makes one step to undo of them all."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._typing = False
        self.textEdited.connect(self._on_typed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        # Enter ends the words; it does not also press Save.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()

    def _on_typed(self, text: str) -> None:
        if not self._typing:
            self._typing = True
            self._binding.document.begin_gesture()
        self._binding.set(text)

    def _on_finished(self) -> None:
        super()._on_finished()
        if self._typing:
            self._typing = False
            self._binding.document.end_gesture()


class LabelsForm(QWidget):
    def __init__(self, document: Document, of_canvas: bool) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        self.boxes: dict[str, TextBox] = {}
        self.switches: dict[str, FormulaSwitch] = {
            field: field_switch(document, field) for field in get_args(WordingField)
        }
        for field, name, line, start, span in (
            ("title", tr("Title"), 0, 0, 3),
            ("x_label", tr("Horizontal axis"), 1, 0, 1),
            ("y_label", tr("Vertical axis"), 1, 2, 1),
            ("caption", tr("Caption"), 2, 0, 3),
        ):
            box = self.boxes[field] = _LiveTextBox(_wording(document, name, field))
            grid.addWidget(label(name), line, start)
            switch = [self.switches[field]] if field in self.switches else []
            grid.addLayout(row(box, *switch, spacing=2), line, start + 1, 1, span)
        self.summary = BoundCheckBox(
            _wording(document, tr("Add the method, priors, costs and ECM to the caption"), "summary")
        )
        grid.addWidget(self.summary, 3, 1, 1, 3)
        self.summary.setVisible(of_canvas)

    def show_defaults(self, words: DefaultLabels) -> None:
        for field, own in (("x_label", words.x_label), ("y_label", words.y_label)):
            self.boxes[field].setPlaceholderText(unmarked(own or ""))
            self.boxes[field].setEnabled(own is not None)
            self.switches[field].setEnabled(own is not None)


class LegendForm(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.shown = BoundCheckBox(_wording(document, tr("Show the legend"), "legend"))
        self.boxes: dict[str, TextBox] = {}
        self.switches: dict[str, FormulaSwitch] = {}
        self._list = scroll_area()
        column(self, items=[self.shown]).addWidget(self._list, 1)
        document.watch(self._refresh)

    def show_defaults(self, words: DefaultLabels) -> None:
        self.shown.setEnabled(bool(words.legend))
        if tuple(self.boxes) == words.legend:
            return
        content = QWidget()
        self.boxes = {entry: self._box(entry) for entry in words.legend}
        self.switches = {entry: legend_switch(self._document, entry) for entry in words.legend}
        lines = list(zip(self.boxes.values(), self.switches.values(), strict=True))
        column(content, items=(row(*line, spacing=2) for line in lines)).addStretch()
        self._list.setWidget(content)
        for pair in pairwise([self.shown, *chain.from_iterable(lines)]):
            QWidget.setTabOrder(*pair)

    def _box(self, entry: str) -> TextBox:
        name = tr("Legend entry for {name}", name=unmarked(entry))
        binding = Binding(
            self._document,
            tr("Legend"),
            lambda scene: dict(scene.wording.legend_names).get(entry, ""),
            lambda scene, words: set_legend_name(scene, entry, words),
        )
        box = named(_LiveTextBox(binding), name, name)
        box.setPlaceholderText(unmarked(entry))
        return box

    def _refresh(self) -> None:
        self._list.setEnabled(self._document.scene.wording.legend)
