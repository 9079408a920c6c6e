"""The View menu, with its submenus of layers and languages."""

from functools import partial

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas.scene.layers import SWITCHABLE_LAYERS, Layer
from bayescanvas_gui.app.languages import LANGUAGES, chosen_language
from bayescanvas_gui.canvas.canvas import Canvas
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import add_action

Key = QKeySequence.StandardKey


class ViewMenu(QMenu):
    def __init__(self, parent: QWidget, document: Document, canvas: Canvas) -> None:
        super().__init__(tr("&View"), parent)
        self._document = document
        self.fit = add_action(self, "fit", tr("Fit view"), lambda: document.set_range(None, None), "Ctrl+0")
        add_action(self, "zoom-in", tr("Zoom in"), lambda: canvas.zoom(2), Key.ZoomIn)
        add_action(self, "zoom-out", tr("Zoom out"), lambda: canvas.zoom(-2), Key.ZoomOut)
        self._same_scale = add_action(self, "same-scale", tr("Same scale on both axes"), self._toggle_scale)
        self._same_scale.setCheckable(True)
        self.layers = self.addMenu(tr("Layers"))
        for layer in SWITCHABLE_LAYERS:
            toggle = partial(self._toggle_layer, layer)
            add_action(self.layers, f"layer-{layer.name}", str(layer.label), toggle).setCheckable(True)
        self.layers.aboutToShow.connect(self._refresh_layers)
        self.addSeparator()
        self.aboutToShow.connect(self._refresh)

    def _refresh(self) -> None:
        view = self._document.scene.view
        self._same_scale.setChecked(view.same_scale)
        self._same_scale.setEnabled(not view.on_a_line and view.kind != "pairs")

    def _toggle_scale(self) -> None:
        same = not self._document.scene.view.same_scale
        self._document.edit(self._same_scale.text(), edits.set_view, same_scale=same, x=None, y=None)

    def _refresh_layers(self) -> None:
        """Only the layers that can show something in the present scene are offered."""
        scene = self._document.scene
        for action, layer in zip(self.layers.actions(), SWITCHABLE_LAYERS, strict=True):
            action.setChecked(layer.name in scene.layers)
            action.setVisible(layer.is_offered(scene))

    def _toggle_layer(self, layer: Layer) -> None:
        shown = layer.name not in self._document.scene.layers
        self._document.edit(str(layer.label), edits.set_layer, layer.name, shown)


class LanguageMenu(QMenu):
    chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Language"), parent)
        group = QActionGroup(self)
        for code, name in {"": tr("As the system"), **LANGUAGES}.items():
            action = add_action(self, f"language-{code or 'system'}", name, partial(self._choose, code))
            group.addAction(action).setCheckable(True)
            action.setChecked(code == (chosen_language() or ""))

    def _choose(self, code: str) -> None:
        QSettings().setValue("language", code)
        self.chosen.emit()
