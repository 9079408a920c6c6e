"""Placing and dragging the probe, and dragging a cut of the line view."""

import math

import numpy as np

from bayescanvas.core.language import tr
from bayescanvas.plot.description import INK, PAPER, Dots, Mark
from bayescanvas.scene.model import Cuts, Scene
from bayescanvas.studies.cut.edits import move_cut
from bayescanvas.studies.rule.edits import set_probe
from bayescanvas.views.line.cuts import shown_cuts
from bayescanvas_gui.canvas.tools.base import GRAB_PIXELS, Handles, Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

# Shares of the height above the baseline. Lower down, the mouse paints and moves populations.
_KNOB_HEIGHT, _LOWEST_GRIP = 0.7, 0.25
_MOST_KNOBS = 12
_MARKER_PIXELS = GRAB_PIXELS + 2
_UPRIGHT_PIXELS = 4


class ProbeTool(Tool):
    """Places a new item. Dropping it off the axes removes it."""

    edits_points = False
    _offset = (0.0, 0.0)

    def press(self, pointer: Pointer) -> None:
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        place = pointer.x + self._offset[0], pointer.y + self._offset[1]
        self.document.edit(tr("Probe"), set_probe, place)

    def release(self, pointer: Pointer) -> None:
        # On a line the probe sits at the very foot of the axes, so only leaving sideways counts.
        spans = self.context.view.view()[: 1 if self.document.scene.view.on_a_line else 2]
        if not all(low <= at <= high for at, (low, high) in zip(data_position(pointer), spans, strict=False)):
            self.document.edit(tr("Remove the probe"), set_probe, None)


class ProbeHandle(ProbeTool, Handles):
    def is_under(self, pointer: Pointer) -> bool:
        scene = self.document.scene
        if scene.probe is None:
            return False
        x, y = scene.probe
        gap = pointer.pixel - self.context.view.to_pixel(x, 0.0 if scene.view.on_a_line else y)
        on_upright = scene.view.on_a_line and abs(gap.x()) <= _UPRIGHT_PIXELS
        return on_upright or math.hypot(gap.x(), gap.y()) <= _MARKER_PIXELS

    def press(self, pointer: Pointer) -> None:
        x, y = self.document.scene.probe or data_position(pointer)
        self._offset = x - pointer.x, y - pointer.y


class CutHandles(Handles):
    def is_under(self, pointer: Pointer) -> bool:
        return self._index_under(pointer) is not None

    def press(self, pointer: Pointer) -> None:
        self._start, self._index = self._cuts(self.document.scene), self._index_under(pointer) or 0
        self._offset = self._start.at[self._index] - pointer.x

    def drag(self, pointer: Pointer) -> None:
        to = pointer.x + self._offset
        self.document.edit(tr("Move the cut"), move_cut, self._start, self._index, to)

    def knobs(self, scene: Scene) -> tuple[Mark, ...]:
        at = np.array(self._cuts(scene).at)
        if not len(at):
            return ()
        xy = np.column_stack([at, np.full(len(at), _KNOB_HEIGHT * self.context.view.view()[1][1])])
        return Dots(xy, PAPER, "diamond", 13), Dots(xy, INK, "diamond", 13, hollow=True)

    def _cuts(self, scene: Scene) -> Cuts:
        """None to drag where they are so many that they would leave no room to paint."""
        shown = shown_cuts(self.context.view.chart) if scene.view.on_a_line else None
        if shown is None or max(shown.labels) >= len(scene.classes):
            return Cuts()
        cuts = scene.cuts if scene.cuts and not scene.drawing else shown
        left, right = self.context.view.view()[0]
        return cuts if sum(left <= at <= right for at in cuts.at) <= _MOST_KNOBS else Cuts()

    def _index_under(self, pointer: Pointer) -> int | None:
        at, top = np.array(self._cuts(self.document.scene).at), self.context.view.view()[1][1]
        if not len(at) or not _LOWEST_GRIP * top <= pointer.y <= top:
            return None
        gaps = np.abs(at - pointer.x)
        # Of cuts that were pushed together, the one on the mouse's side can come away.
        nearest = np.flatnonzero(gaps == gaps.min())
        index = int(nearest[-1] if pointer.x > at[nearest[0]] else nearest[0])
        return index if gaps[index] <= self.context.data_size(GRAB_PIXELS)[0] else None
