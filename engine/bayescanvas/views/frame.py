"""One rendered frame of the canvas: its figure, notes and ranges."""

from dataclasses import dataclass

from bayescanvas.core.arrays import Floats, Range
from bayescanvas.core.problems import Note
from bayescanvas.plot.description import Chart, Figure
from bayescanvas.scene.model import Scene
from bayescanvas.views.layers.context import LayerOutput


@dataclass(frozen=True, eq=False)
class CanvasFrame:
    """`home` is the rectangle that the scene asks for, before it is widened to keep one scale.

    `layers` are the chart's marks but for the points. `places` is n×2: where each of the scene's points is.
    """

    scene: Scene
    figure: Figure
    notes: tuple[Note, ...] = ()
    draft: bool = False
    home: tuple[Range, Range] | None = None
    layers: LayerOutput | None = None
    places: Floats | None = None

    @property
    def chart(self) -> Chart | None:
        """The chart of a view that has just one, and can be panned."""
        return self.figure.single_chart if self.home else None
