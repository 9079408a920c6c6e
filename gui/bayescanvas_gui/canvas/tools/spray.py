"""The Spray tool: points fall within the brush for as long as the button is down."""

import numpy as np
from PySide6.QtCore import QTimer

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.plot.description import Mark
from bayescanvas.scene.edits import points as point_edits
from bayescanvas_gui.canvas.tools.base import StrokeSampler, Tool, ToolContext, data_position
from bayescanvas_gui.render.chart_view import Pointer

_MILLISECONDS_APART = 50


class SprayTool(Tool):
    draws_strokes = True

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._timer = QTimer(self, interval=_MILLISECONDS_APART)
        self._timer.timeout.connect(self._spray_here)

    def press(self, pointer: Pointer) -> None:
        self._here, self._trail = (
            data_position(pointer),
            StrokeSampler(self.context.view, pointer, self.context.brush / 3),
        )
        self._timer.start()
        self._spray(np.array([self._here] * 3))

    def drag(self, pointer: Pointer) -> None:
        self._here = data_position(pointer)
        self._spray(self._trail.to(pointer))

    def stop(self) -> None:
        self._timer.stop()

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        return (self.context.brush_outline(pointer, self.context.colour),)

    def _spray_here(self) -> None:
        self._spray(np.array([self._here]))

    def _spray(self, centres: Floats) -> None:
        radii, label = self.context.data_size(self.context.brush), self.document.active_class
        self.document.edit(tr("Spray"), lambda scene: point_edits.spray(scene, centres, radii, label))
