"""Finds the point at a place on the canvas, and says which row it is."""

import numpy as np

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Dots
from bayescanvas.scene.model import Scene
from bayescanvas.scene.source import cell_text
from bayescanvas.views.canvas import CanvasFrame
from bayescanvas.views.layers.points import row_places

_MOST_NAMED = 5


def points_at(frame: CanvasFrame, place: tuple[float, float], reach: tuple[float, float]) -> str:
    """A line for the nearest point within `reach` and for each that it hides. It fits nothing."""
    scene, places = frame.scene, row_places(frame.scene, frame.places)
    if places is None or frame.chart is None:
        return ""
    if scene.view.on_a_line:
        # Each class's rug stands at a height of its own.
        rugs = [mark for mark in frame.chart.marks if isinstance(mark, Dots) and mark.marker == "tick"]
        heights = {rug.colour: rug.xy[0, 1] for rug in rugs if len(rug.xy)}
        by_class = np.array([heights.get(entry.colour, np.nan) for entry in scene.classes])
        places = np.column_stack(
            [places[:, 0], by_class[np.concatenate([scene.points.labels, scene.test.labels])]]
        )
    distances = np.hypot(*((places - place) / reach).T)
    shown = np.repeat(
        ["points" in scene.layers, "test" in scene.layers], [len(scene.points), len(scene.test)]
    )
    near = np.flatnonzero(shown & (distances <= 1))
    rows = near[distances[near] == distances[near].min(initial=1)].tolist()
    return "\n".join(
        [_description(scene, row) for row in rows[:_MOST_NAMED]] + ["…"] * (len(rows) > _MOST_NAMED)
    )


def _description(scene: Scene, index: int) -> str:
    is_test = index >= len(scene.points)
    rows, row = (scene.test, index - len(scene.points)) if is_test else (scene.points, index)
    name, number = cell_text(rows.cell(scene.id_column, row)), int(rows.numbers[row])
    parts = (
        name,
        tr("Row {number}", number=number) * bool(number),
        scene.class_names[rows.labels[row]],
        tr("Test") * is_test,
    )
    return " · ".join(filter(None, parts))
