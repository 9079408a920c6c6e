"""The probe: a new item that its tool places, and that any tool can drag. Dropped off the axes, it goes."""

from bayescanvas.language import tr
from bayescanvas.scene.probing import set_probe
from bayescanvas_gui.canvas.tool import GRAB_PIXELS, Handles, Tool, place_of
from bayescanvas_gui.drawing.chart_view import Pointer

_MARKER_PIXELS = GRAB_PIXELS + 2
_UPRIGHT_PIXELS = 4


class ProbeTool(Tool):
    edits_points = False
    _grip = (0.0, 0.0)

    def press(self, pointer: Pointer) -> None:
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        place = pointer.x + self._grip[0], pointer.y + self._grip[1]
        self.document.edit(tr("Probe"), lambda scene: set_probe(scene, place))

    def release(self, pointer: Pointer) -> None:
        # On a line the probe sits at the very foot of the axes, so only leaving sideways counts.
        spans = self.bench.view.view()[: 1 if self.document.scene.view.on_a_line else 2]
        if not all(
            low <= value <= high for value, (low, high) in zip(place_of(pointer), spans, strict=False)
        ):
            self.document.edit(tr("Remove the probe"), lambda scene: set_probe(scene, None))


class ProbeHandle(ProbeTool, Handles):
    def is_under(self, pointer: Pointer) -> bool:
        scene = self.document.scene
        if scene.probe is None:
            return False
        if not scene.view.on_a_line:
            return self.bench.pixels_between(pointer, scene.probe) <= _MARKER_PIXELS
        x = scene.probe[0]
        return (
            self.bench.pixels_between(pointer, (x, 0.0)) <= _MARKER_PIXELS
            or self.bench.pixels_between(pointer, (x, pointer.y)) <= _UPRIGHT_PIXELS
        )

    def press(self, pointer: Pointer) -> None:
        x, y = self.document.scene.probe or place_of(pointer)
        self._grip = x - pointer.x, y - pointer.y
