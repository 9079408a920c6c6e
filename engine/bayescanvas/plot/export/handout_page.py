"""A handout page: a figure below a lesson step's text and task."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.plot.description import INK, Figure
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.shapes import Polyline, Shape, Text
from bayescanvas.plot.layout.text import LEADING, SMALL, TextMeasure, wrap
from bayescanvas.plot.style import ACCENT, Style

_MAX_TEXT_SHARE = 0.45


@dataclass(frozen=True, eq=False)
class HandoutPage(Figure):
    text: str = ""
    task: str = ""


def body_shapes(
    page: HandoutPage, room: Box, style: Style, measure: TextMeasure
) -> tuple[list[Shape], float]:
    """The text, then the task beside a bar, at the top of `room`; and the height that they take."""
    size = style.type_size(SMALL)
    while True:
        text, task = (
            wrap(page.text, room.width, size, measure),
            wrap(page.task, room.width - size, size, measure),
        )
        line = LEADING * size
        task_top = (len(text) + 0.5) * line
        height = task_top + (len(task) + 0.5) * line * bool(task)
        if height <= _MAX_TEXT_SHARE * room.height:
            break
        size *= 0.92
    shapes: list[Shape] = [
        Text(room.left + indent, room.top + top + (row + 0.5) * line, words, size, style.colour(INK))
        for lines, indent, top in ((text, 0, 0), (task, size, task_top))
        for row, words in enumerate(lines)
    ]
    if task:
        ends = np.array([[2, task_top + 2], [2, task_top + len(task) * line - 2]]) + np.array(
            [room.left, room.top]
        )
        shapes.append(Polyline(ends, style.colour(ACCENT), 3, crisp=True))
    return shapes, height
