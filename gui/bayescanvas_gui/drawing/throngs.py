"""Layers of so many markers that the window would stall on them, made on a worker instead."""

import math

from PySide6.QtCore import QObject, Signal

from bayescanvas.figures.description import Mark
from bayescanvas.figures.layout.marks import in_layers
from bayescanvas_gui.drawing.layers import Layer, Setting, is_throng, layer_for
from bayescanvas_gui.worker import Lane


class Throngs(QObject):
    """`made` carries the newest layers, which stand in for those asked for until these are ready."""

    made = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._layers: list[Layer] = []
        self._asked: object = None
        self._lane = Lane(self, patience=math.inf)
        self._lane.result.connect(self._on_made)

    def ask(self, marks: tuple[Mark, ...], setting: Setting) -> None:
        groups = [group for group in in_layers(marks) if is_throng(group)]
        if self._asked == (groups, setting):
            return
        self._asked, earlier = (groups, setting), self._layers
        if groups:
            self._lane.submit(lambda: [[layer_for(group, setting, earlier) for group in groups]])
        else:
            self._lane.cancel()
            self._on_made([])

    def _on_made(self, layers: list[Layer]) -> None:
        self._layers = layers
        self.made.emit(layers)
