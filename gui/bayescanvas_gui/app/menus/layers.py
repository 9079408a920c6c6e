"""The Layers menu. It offers only the layers that can show something in the present scene."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import Message, msg, tr
from bayescanvas.scene import edits
from bayescanvas.scene.model import LayerName, Scene
from bayescanvas_gui.state.document import Document


def _always(scene: Scene) -> bool:
    return True


def _single(scene: Scene) -> bool:
    return scene.view.kind != "pairs"


def _on_line(scene: Scene) -> bool:
    return scene.view.on_a_line


def _in_plane(scene: Scene) -> bool:
    return _single(scene) and not _on_line(scene)


def _known(scene: Scene) -> bool:
    return _single(scene) and scene.has_populations


LAYERS: dict[LayerName, tuple[Message, Callable[[Scene], bool]]] = {
    "points": (msg("Points"), _always),
    "regions": (msg("Regions"), _always),
    "boundary": (msg("Boundary"), _always),
    "equal-costs": (msg("Boundary for equal costs"), _single),
    "shading": (msg("Shading by posterior"), _in_plane),
    "ellipses": (msg("Means and Mahalanobis ellipses"), _in_plane),
    "densities": (msg("Density contours"), _in_plane),
    "misclassified": (msg("Misclassified points"), _single),
    "test": (msg("Test points"), lambda scene: _single(scene) and bool(len(scene.test) or scene.holdout)),
    "new-items": (msg("New items"), lambda scene: _single(scene) and bool(len(scene.new_items))),
    "ties": (msg("Tied votes"), lambda scene: _in_plane(scene) and scene.method.name == "knn"),
    "resamples": (msg("Boundaries of resamples"), _single),
    "weighted": (msg("Cost × prior × density"), _on_line),
    "errors": (msg("Errors as areas"), _on_line),
    "parts": (
        msg("Single kernels or fitted lines"),
        lambda scene: _on_line(scene) and scene.method.name in ("kde", "linear-regression"),
    ),
    "populations": (msg("Populations"), _known),
    "axes": (
        msg("Principal axes of the populations"),
        lambda scene: _known(scene) and _in_plane(scene) and "populations" in scene.layers,
    ),
    "bayes": (msg("Bayes boundary"), _known),
    "disagreement": (msg("Disagreement with Bayes"), _known),
    "signed": (msg("Signed cost h(x)"), lambda scene: _known(scene) and len(scene.classes) == 2),
}


class LayersMenu(QMenu):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(tr("Layers"), parent)
        self._document = document
        for layer, (title, _) in LAYERS.items():
            action = QAction(str(title), self, checkable=True)
            action.setObjectName(f"layer-{layer}")
            action.setData(layer)
            self.addAction(action)
        self.triggered.connect(self._on_triggered)
        self.aboutToShow.connect(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        for action, (layer, (_, applies)) in zip(self.actions(), LAYERS.items(), strict=True):
            action.setChecked(layer in scene.layers)
            action.setVisible(applies(scene))

    def _on_triggered(self, action: QAction) -> None:
        layer = action.data()
        self._document.edit(
            action.text(), lambda scene: edits.set_layer(scene, layer, layer not in scene.layers)
        )
