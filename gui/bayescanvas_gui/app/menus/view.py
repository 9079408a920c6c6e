"""The first part of the View menu: zoom, scale and layers."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas_gui.app.menus.layers import LayersMenu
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
        self.layers = LayersMenu(self, document)
        self.addMenu(self.layers)
        self.addSeparator()
        self.aboutToShow.connect(self._refresh)

    def _refresh(self) -> None:
        view = self._document.scene.view
        self._same_scale.setChecked(view.same_scale)
        self._same_scale.setEnabled(not view.on_a_line and view.kind != "pairs")

    def _toggle_scale(self) -> None:
        self._document.edit(
            self._same_scale.text(),
            lambda scene: edits.set_view(scene, same_scale=not scene.view.same_scale, x=None, y=None),
        )
