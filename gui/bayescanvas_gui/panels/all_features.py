"""Offers the model on all features, while the view shows one on fewer."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from bayescanvas.core.language import tr
from bayescanvas.scene import edits
from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import tip


class AllFeaturesButton(QPushButton):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(tr("Use all features"), parent)
        self._document = document
        self.setToolTip(tip(tr("Show the model on all features, on Fisher's plane")))
        self.clicked.connect(lambda: document.edit(self.text(), partial(edits.set_view, kind="fisher")))
        document.watch(self._refresh)

    def _refresh(self) -> None:
        scene = self._document.scene
        self.setVisible(len(scene.model_features) < len(scene.features))
