"""Dragging a cut of the line view."""

import numpy as np

from bayescanvas.core.language import tr
from bayescanvas.plot.description import INK, PAPER, Dots, Mark
from bayescanvas.scene.model import Cuts, Scene
from bayescanvas.studies.cut.edits import move_cut
from bayescanvas.views.line.cuts import shown_cuts
from bayescanvas_gui.canvas.tools.base import GRAB_PIXELS, Handles
from bayescanvas_gui.render.chart_view import Pointer

# Shares of the height above the baseline. Lower down, the mouse paints and moves populations.
_KNOB_HEIGHT, _LOWEST_GRIP = 0.7, 0.25
_MOST_KNOBS = 12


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
