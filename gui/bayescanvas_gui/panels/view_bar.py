"""Above the canvas: the kind of view, its axes, and a sentence on which model it shows."""

from functools import partial

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from bayescanvas.core.language import Message, msg, tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene, ViewKind
from bayescanvas.views.labels import subset_text, view_sentence
from bayescanvas_gui.panels.bound_controls import Binding, BoundComboBox
from bayescanvas_gui.panels.fixed_features import SlicePopup
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column, label, row, show_text, text_button, tip

_KINDS: dict[ViewKind, Message] = {
    "features": msg("Two features only"),
    "line": msg("One feature only"),
    "pairs": msg("Pairs, two at a time"),
    "slice": msg("All features: slice"),
    "fisher": msg("All features: Fisher's plane"),
    "fisher-line": msg("All features: Fisher's axis"),
    "principal": msg("All features: principal plane"),
}
_WIDEST_AXIS_IN_LINES = 13


def _kinds(scene: Scene) -> list[tuple[object, str]]:
    if len(scene.features) > 2:
        return [(kind, str(title)) for kind, title in _KINDS.items()]
    titles = _KINDS | {"features": msg("Both features")}
    redundant = {"pairs", "slice"} - {scene.view.kind}
    return [(kind, str(title)) for kind, title in titles.items() if kind not in redundant]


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
                lambda scene: scene.view.kind,
                lambda scene, kind: edits.set_view(scene, kind=kind),
                tr("What the canvas shows, and which features its model uses."),
            ),
            _kinds,
        )
        self.kind.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.axes = self._axis_picker(0, tr("Horizontal axis")), self._axis_picker(1, tr("Vertical axis"))
        self._arrows = label("→", muted=True), label("↑", muted=True)
        self.held = text_button(tr("Held features…"))
        self.held.setToolTip(tip(tr("Move the slice: set the values of the features that are not shown.")))
        self.held.clicked.connect(lambda: SlicePopup(self.held, document).show())
        self.sentence = label(muted=True, wrap=True)
        self.pickers = QWidget()
        layout = row(self.kind, owner=self.pickers, spacing=4)
        for arrow, picker in zip(self._arrows, self.axes, strict=True):
            arrow.setIndent(8)
            layout.addWidget(arrow)
            layout.addWidget(picker, 100)
        layout.addStretch(1)
        layout.addWidget(self.held)
        column(self, 1, items=[self.pickers, self.sentence]).setContentsMargins(6, 2, 6, 2)
        document.watch(self._refresh)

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
            arrow.setVisible(shown)
            picker.setVisible(shown)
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
        document.watch(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        self.setVisible(len(scene.model_features) < len(scene.features))
