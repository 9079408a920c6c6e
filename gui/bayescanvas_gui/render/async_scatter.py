"""Builds very large scatter layers on a worker, so that the GUI thread does not stall."""

import math

from PySide6.QtCore import QObject, Signal

from bayescanvas.plot.description import Mark
from bayescanvas.plot.layout.marks import group_marks
from bayescanvas_gui.jobs.runner import JobRunner
from bayescanvas_gui.render.mark_cache import PaintContext, PaintLayer, is_large_scatter, layer_for


class AsyncScatter(QObject):
    """`made` carries the newest layers, which stand in for those asked for until these are ready."""

    made = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._layers: list[PaintLayer] = []
        self._asked: object = None
        self._runner = JobRunner(self, grace_period=math.inf)
        self._runner.result.connect(self._on_made)

    def ask(self, marks: tuple[Mark, ...], context: PaintContext) -> None:
        groups = [group for group in group_marks(marks) if is_large_scatter(group)]
        if self._asked == (groups, context):
            return
        self._asked, earlier = (groups, context), self._layers
        if groups:
            self._runner.submit(lambda: [[layer_for(group, context, earlier) for group in groups]])
        else:
            self._runner.cancel()
            self._on_made([])

    def _on_made(self, layers: list[PaintLayer]) -> None:
        self._layers = layers
        self.made.emit(layers)
