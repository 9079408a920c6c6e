"""The Layers menu. It offers only the layers that can show something in the present scene."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.layers import SWITCHABLE_LAYERS
from bayescanvas_gui.state.document import Document


class LayersMenu(QMenu):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(tr("Layers"), parent)
        self._document = document
        for layer in SWITCHABLE_LAYERS:
            action = QAction(str(layer.label), self, checkable=True)
            action.setObjectName(f"layer-{layer.name}")
            action.setData(layer.name)
            self.addAction(action)
        self.triggered.connect(self._on_triggered)
        self.aboutToShow.connect(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        for action, layer in zip(self.actions(), SWITCHABLE_LAYERS, strict=True):
            action.setChecked(layer.name in scene.layers)
            action.setVisible(layer.is_offered(scene))

    def _on_triggered(self, action: QAction) -> None:
        layer = action.data()
        self._document.edit(
            action.text(), lambda scene: edits.set_layer(scene, layer, layer not in scene.layers)
        )
