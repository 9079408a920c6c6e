"""Layers of so many markers that the window would stall on them, made on a worker instead."""

from PySide6.QtCore import QObject, Signal

from bayescanvas.figures.description import Mark
from bayescanvas_gui.drawing.layers import Layer, Setting
from bayescanvas_gui.worker import Lane


class Throngs(QObject):
    """`ready` is sent when `layers` has something newer to give."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._made: list[Layer] = []
        self._asked: object = None
        self._lane = Lane(self, patience=1.0)
        self._lane.result.connect(self._on_made)

    def layers(self, groups: list[tuple[Mark, ...]], setting: Setting) -> list[Layer]:
        """The newest that have been made. They stand in for those asked for, until these are ready."""
        if not groups:
            self._lane.cancel()
            self._made, self._asked = [], None
        elif self._asked != (groups, setting):
            self._asked = groups, setting
            usable = [layer for layer in self._made if layer.setting == setting]
            self._lane.submit(lambda: [[Layer.of(group, setting, usable) for group in groups]])
        return self._made

    def _on_made(self, layers: list[Layer]) -> None:
        self._made = layers
        self.ready.emit()
