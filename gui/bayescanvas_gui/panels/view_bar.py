"""Above the canvas: the kind of view, its axes, a slice's held features, and which model it shows."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent, QPalette
from PySide6.QtWidgets import QComboBox, QFormLayout, QFrame, QPushButton, QWidget

from bayescanvas.analysis.automatic import SliceRanges, set_slice_value, slice_ranges
from bayescanvas.core.language import Message, msg, tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene, ViewKind
from bayescanvas.views.labels import subset_text, view_sentence
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox, NumberSlider, SliderRange
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import (
    column,
    elided,
    label,
    push_button,
    row,
    scroll_area,
    set_visible,
    show_text,
    text_button,
    tip,
)

_KINDS: dict[ViewKind, Message] = {
    "features": msg("Two features only"),
    "line": msg("One feature only"),
    "pairs": msg("Pairs, two at a time"),
    "slice": msg("All features: slice"),
    "fisher": msg("All features: Fisher's plane"),
    "fisher-line": msg("All features: Fisher's axis"),
    "principal": msg("All features: principal plane"),
}
_SELECTED = "selected"
_WIDEST_AXIS_IN_LINES = 13
_WIDTH_IN_LINES, _NAME_IN_LINES = 20, 7
_MOST_ROWS_IN_SIGHT = 14


def _kinds(scene: Scene) -> list[tuple[object, str]]:
    few = len(scene.features) <= 2
    titles = _KINDS | {"features": msg("Both features")} if few else _KINDS
    redundant = {"pairs", "slice"} - {scene.view.kind} if few else set()
    kinds: list[tuple[object, str]] = [
        (kind, str(title)) for kind, title in titles.items() if kind not in redundant
    ]
    return [*kinds, (_SELECTED, tr("Selected features"))] if scene.view.selected else kinds


def _with_axis(side: int, scene: Scene, feature: int) -> Scene:
    """Choosing the other axis's feature swaps the two."""
    own, other = scene.view.axes[side], scene.view.axes[1 - side]
    other = own if other == feature else other
    return edits.set_view(scene, axes=(other, feature) if side else (feature, other))


class ViewBar(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._one_feature = False
        self.kind = BoundComboBox(
            Binding(
                document,
                tr("View"),
                lambda scene: _SELECTED if scene.view.selected else scene.view.kind,
                lambda scene, kind: scene if kind == _SELECTED else edits.set_view(scene, kind=kind),
                tr("What the canvas shows, and which features its model uses."),
            ),
            _kinds,
        )
        self.kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.axes = self._axis_picker(0, tr("Horizontal axis")), self._axis_picker(1, tr("Vertical axis"))
        self._arrows = label("→", muted=True), label("↑", muted=True)
        purpose = tr("Move the slice: set the values of the features that are not shown.")
        self.held = text_button(tr("Held features…"), purpose, self._show_slice)
        self.sentence = label(muted=True, wrap=True)
        self.pickers = QWidget()
        layout = row(self.kind, owner=self.pickers, spacing=4)
        for arrow, picker in zip(self._arrows, self.axes, strict=True):
            arrow.setIndent(8)
            layout.addWidget(arrow)
            layout.addWidget(picker, 100)
        layout.addStretch(1)
        layout.addWidget(self.held)
        column(self, 1, (6, 2, 6, 2), [self.pickers, self.sentence])
        document.watch(self._refresh, values=False)

    def _show_slice(self) -> None:
        SlicePopup(self.held, self._document).show()

    def _axis_picker(self, side: int, name: str) -> BoundComboBox:
        binding = Binding(
            self._document, name, lambda scene: scene.view.axes[side], partial(_with_axis, side), name
        )
        picker = BoundComboBox(binding, lambda scene: list(enumerate(scene.features)))
        picker.setMaximumWidth(_WIDEST_AXIS_IN_LINES * self.fontMetrics().height())
        return picker

    def _refresh(self) -> None:
        scene = self._document.scene
        kind, many = scene.view.kind, len(scene.features) > 2
        both = kind in ("features", "slice") and (many or scene.imported or scene.view.axes != (0, 1))
        for arrow, picker, shown in zip(self._arrows, self.axes, (both or kind == "line", both), strict=True):
            set_visible(shown, arrow, picker)
        self.held.setVisible(kind == "slice" and many)
        show_text(self.sentence, view_sentence(scene))
        role = QPalette.ColorRole.WindowText if subset_text(scene) else QPalette.ColorRole.PlaceholderText
        self.sentence.setForegroundRole(role)
        # Only on a change: at first the bar has no parent, and showing it would open a window.
        if (one_feature := len(scene.features) == 1) != self._one_feature:
            self._one_feature = one_feature
            self.setHidden(one_feature)


class AllFeaturesButton(QPushButton):
    """Offers the model on all features, while the view shows one on fewer."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(tr("Use all features"), parent)
        self._document = document
        self.setToolTip(tip(tr("Show the model on all features, on Fisher's plane")))
        self.clicked.connect(lambda: document.edit(self.text(), partial(edits.set_view, kind="fisher")))
        document.watch(self._refresh, values=False)

    def _refresh(self) -> None:
        scene = self._document.scene
        self.setVisible(len(scene.model_features) < len(scene.features))


def _slice_key(scene: Scene) -> object:
    return scene.features, scene.view.kind, scene.view.axes


class SlicePopup(QFrame):
    """Hangs below `button` at the window's right edge, to cover the side panel rather than the canvas."""

    def __init__(self, button: QWidget, document: Document) -> None:
        super().__init__(button, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Or the click on the button that closes it would open it again.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self._button, self._document = button, document
        scene = document.scene
        self._slice_key = _slice_key(scene)
        self.sliders: dict[int, NumberSlider] = {}
        self._area = scroll_area()
        reset = tr("Reset to the means")
        self.reset = push_button(reset, "", lambda: document.edit(reset, edits.set_view, held=()))
        column(self, 6, 8, [self._area, self.reset])
        JobRunner(self, self._on_ranges, document.show_error).submit(lambda: [slice_ranges(scene)])
        document.replaced.connect(self.close)
        document.watch(self._refresh, values=False)
        self._place(0)

    def hideEvent(self, event: QHideEvent) -> None:
        # Escape can close it in the middle of a drag.
        self._document.end_gesture()

    def _refresh(self) -> None:
        self.reset.setEnabled(bool(self._document.scene.view.held))
        if _slice_key(self._document.scene) != self._slice_key:
            self.close()

    def _on_ranges(self, limits: SliceRanges) -> None:
        scene, rows, metrics = self._document.scene, QWidget(), self.fontMetrics()
        if _slice_key(scene) != self._slice_key:
            return
        name_width = _NAME_IN_LINES * metrics.height()
        form = QFormLayout(rows, verticalSpacing=4)
        form.setContentsMargins(0, 0, 4, 0)
        for feature, name in enumerate(scene.features):
            if feature not in scene.view.axes:
                title = label(elided(name, metrics, name_width), purpose=name)
                self.sliders[feature] = self._slider(limits, feature, name)
                form.addRow(title, self.sliders[feature])
        self._area.setWidget(rows)
        share = min(1, _MOST_ROWS_IN_SIGHT / len(self.sliders))
        self._place(round(rows.sizeHint().height() * share))
        QWidget.setTabOrder(self.sliders[max(self.sliders)].box, self.reset)
        self.sliders[min(self.sliders)].slider.setFocus()

    def _slider(self, limits: SliceRanges, feature: int, name: str) -> NumberSlider:
        binding = Binding(
            self._document,
            tr("Hold {feature} at", feature=name),
            lambda scene: (scene.view.held or limits.means)[feature],
            lambda scene, value: set_slice_value(scene, limits, feature, value),
        )
        return NumberSlider(binding, SliderRange(*limits.ranges[feature]), digits=4)

    def _place(self, rows_height: int) -> None:
        self._area.setFixedHeight(rows_height)
        self.setFixedSize(
            _WIDTH_IN_LINES * self.fontMetrics().height(), rows_height + self.reset.sizeHint().height() + 26
        )
        window = self._button.window()
        left = window.mapToGlobal(QPoint(window.width(), 0)).x() - self.width()
        self.move(left, self._button.mapToGlobal(QPoint(0, self._button.height())).y())
