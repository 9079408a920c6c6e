"""The boxes for a figure's title, labels, caption and legend."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene.edits.figure_text import set_legend_name, set_wording
from bayescanvas.views.user_text import DefaultLabels
from bayescanvas_gui.panels.bound_controls import Binding, BoundCheckBox, TextBox
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, label, tip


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
        for field, name, row, start, span in (
            ("title", tr("Title"), 0, 0, 3),
            ("x_label", tr("Horizontal axis"), 1, 0, 1),
            ("y_label", tr("Vertical axis"), 1, 2, 1),
            ("caption", tr("Caption"), 2, 0, 3),
        ):
            box = self.boxes[field] = _LiveTextBox(_wording(document, name, field))
            grid.addWidget(label(name), row, start)
            grid.addWidget(box, row, start + 1, 1, span)
        self.summary = BoundCheckBox(
            _wording(document, tr("Add the method, priors, costs and ECM to the caption"), "summary")
        )
        grid.addWidget(self.summary, 3, 1, 1, 3)
        self.summary.setVisible(of_canvas)

    def show_defaults(self, words: DefaultLabels) -> None:
        for field, own in (("x_label", words.x_label), ("y_label", words.y_label)):
            self.boxes[field].setPlaceholderText(own or "")
            self.boxes[field].setEnabled(own is not None)


class LegendForm(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.shown = BoundCheckBox(_wording(document, tr("Show the legend"), "legend"))
        self.boxes: dict[str, TextBox] = {}
        self._list = QScrollArea(widgetResizable=True)
        self._list.setFrameShape(QFrame.Shape.NoFrame)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column(self, items=[self.shown]).addWidget(self._list, 1)
        document.changed.connect(self._refresh)
        self._refresh()

    def show_defaults(self, words: DefaultLabels) -> None:
        self.shown.setEnabled(bool(words.legend))
        if tuple(self.boxes) == words.legend:
            return
        content = QWidget()
        self.boxes = {entry: self._box(entry) for entry in words.legend}
        column(content, items=self.boxes.values()).addStretch()
        self._list.setWidget(content)
        for pair in pairwise([self.shown, *self.boxes.values()]):
            QWidget.setTabOrder(*pair)

    def _box(self, entry: str) -> TextBox:
        name = tr("Legend entry for {name}", name=entry)
        binding = Binding(
            self._document,
            tr("Legend"),
            lambda scene: dict(scene.wording.legend_names).get(entry, ""),
            lambda scene, words: set_legend_name(scene, entry, words),
        )
        box = _LiveTextBox(binding)
        box.setPlaceholderText(entry)
        box.setAccessibleName(name)
        box.setToolTip(tip(name))
        return box

    def _refresh(self) -> None:
        self._list.setEnabled(self._document.scene.wording.legend)
