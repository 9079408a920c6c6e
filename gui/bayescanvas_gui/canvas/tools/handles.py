"""What can be dragged with any tool: the probe, a cut of the line view, and a population's component."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.plot.description import INK, PAPER, Dots, Lines, Mark
from bayescanvas.regions.contours import join_curves
from bayescanvas.scene.edits import populations
from bayescanvas.scene.model import Cuts, Scene
from bayescanvas.studies.cut.computation import move_cut
from bayescanvas.studies.rule.edits import set_probe
from bayescanvas.theory.components import Component
from bayescanvas.theory.metrics import half_axes, stretch_to
from bayescanvas.views.line.cuts import shown_cuts
from bayescanvas_gui.canvas.tools.base import GRAB_PIXELS, Handles, Tool, data_position
from bayescanvas_gui.render.chart_view import Pointer

# Shares of the height above the baseline. Lower down, the mouse paints and moves populations.
_KNOB_HEIGHT, _LOWEST_GRIP = 0.7, 0.25
_MOST_KNOBS = 12
_MARKER_PIXELS = GRAB_PIXELS + 2
_UPRIGHT_PIXELS = 4
# With more components than this, only the active class's have handles.
_MOST_WITH_HANDLES = 8
# The Mahalanobis distance of the knobs: on a line one standard deviation, in the plane the outer ellipse.
_KNOB_DISTANCES = {1: 1.0, 2: 2.0}
_SHORTEST_PIXELS = 2.0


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


@dataclass(frozen=True, eq=False)
class _Handle:
    """One component as the view sees it. `axes` is d×d, with its half-axes out to the knobs as columns."""

    label: int
    index: int
    part: Component
    mean: Floats
    axes: Floats

    @cached_property
    def knobs(self) -> Floats:
        """(1 + 2d)×2: the mean, each axis's end, and their opposite ends. On a line they are at y = 0."""
        places = self.mean + np.vstack([np.zeros(len(self.mean)), self.axes.T, -self.axes.T])
        return np.pad(places, ((0, 0), (0, 2 - len(self.mean))))


class PopulationHandles(Handles):
    _cached: tuple[object, list[_Handle]] = (None, [])
    _dragged: tuple[_Handle, int] | None = None

    def knobs(self, scene: Scene) -> tuple[Mark, ...]:
        marks: list[Mark] = []
        handles, on_line = self._handles(scene), scene.view.on_a_line
        for label in dict.fromkeys(handle.label for handle in handles):
            knobs = np.array([handle.knobs for handle in handles if handle.label == label])
            colour, means, ends = scene.classes[label].colour, knobs[:, 0], knobs[:, 1:].reshape(-1, 2)
            if on_line:
                marks.append(Lines(join_curves(list(knobs[:, 1:])), colour, 3.0))
            marks += [Dots(ends, PAPER, "square", 8), Dots(ends, colour, "square", 8, hollow=True)]
            marks += [Dots(means, colour, "cross", 13), Dots(means, INK, "cross", 13, hollow=True)]
        return tuple(marks)

    def is_under(self, pointer: Pointer) -> bool:
        return self._nearest(pointer) is not None

    def marks(self, pointer: Pointer) -> tuple[Mark, ...]:
        """The axes of the ellipse that is about to change, or is changing."""
        scene, found = self.document.scene, self._dragged or self._nearest(pointer)
        if found is None or scene.view.on_a_line:
            return ()
        label, index = found[0].label, found[0].index
        return tuple(
            Lines(join_curves([handle.knobs[1::2], handle.knobs[2::2]]), scene.classes[label].colour, 1.0)
            for handle in self._handles(scene)
            if (handle.label, handle.index) == (label, index)
        )

    def press(self, pointer: Pointer) -> None:
        self._dragged = self._nearest(pointer)
        if self._dragged:
            handle, knob = self._dragged
            # The knob keeps its place under the pointer, and does not jump to it.
            self._offset = handle.knobs[knob] - data_position(pointer)
            self.document.set_active_class(handle.label)

    def drag(self, pointer: Pointer) -> None:
        if not self._dragged:
            return
        handle, knob = self._dragged
        place = (self._offset + data_position(pointer))[: len(handle.mean)]
        which, edit = (handle.label, handle.index), self.document.edit
        if knob == 0:
            features = self.document.scene.model_features
            edit(tr("Move a population"), populations.set_mean, *which, features, place.tolist())
            return
        opposite, axis = divmod(knob - 1, len(place))
        tip = (place - handle.mean) * (-1) ** opposite
        units = np.array(self.context.data_size(1))[: len(place)]
        if np.linalg.norm(tip / units) >= _SHORTEST_PIXELS:
            stretch = stretch_to(handle.axes, axis, tip, units)
            edit(tr("Reshape a population"), populations.reshape_component, *which, handle.part, stretch)

    def stop(self) -> None:
        self._dragged = None

    def _nearest(self, pointer: Pointer) -> tuple[_Handle, int] | None:
        """The handle and the knob within reach."""
        handles = self._handles(self.document.scene)
        if not handles:
            return None
        gaps = np.array([handle.knobs for handle in handles]) - data_position(pointer)
        pixels = np.linalg.norm(gaps / self.context.data_size(1), axis=2)
        # Of knobs in one place, a mean is taken first, and then the active class's.
        penalties = np.array([[0.5 * (handle.label != self.document.active_class)] for handle in handles])
        ranks = pixels + penalties + (np.arange(pixels.shape[1]) > 0)
        which, knob = divmod(int(ranks.argmin()), pixels.shape[1])
        return (handles[which], knob) if pixels[which, knob] <= GRAB_PIXELS else None

    def _handles(self, scene: Scene) -> list[_Handle]:
        shown = scene.has_populations and "populations" in scene.layers and scene.view.paintable
        if not shown or populations.is_coin(scene) or scene.drawing:
            return []
        if min(self.context.view.plot_size()) <= 0:
            return []
        basis = scene.classes, scene.model_features, self.context.data_size(1), self.document.active_class
        if basis != self._cached[0]:
            self._cached = basis, _handles_of(scene, np.array(basis[2]), self.document.active_class)
        return self._cached[1]


def _handles_of(scene: Scene, units: Floats, active: int) -> list[_Handle]:
    features = list(scene.model_features)
    few = sum(len(entry.population) for entry in scene.classes) <= _MOST_WITH_HANDLES
    handles = []
    for label in range(len(scene.classes)) if few else [active]:
        for index, part in enumerate(scene.classes[label].population):
            block = np.array([[part.covariance[i][j] for j in features] for i in features])
            axes = _KNOB_DISTANCES[len(features)] * half_axes(block, units[: len(features)])
            handles.append(_Handle(label, index, part, np.array(part.mean)[features], axes))
    return handles
