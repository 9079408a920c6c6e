"""A handout page: a figure below a lesson step's text and task."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.plot.description import INK, Figure
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.shapes import Polyline, Shape
from bayescanvas.plot.layout.text import LEADING, SMALL, TextMeasure, text_block, wrap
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
        text = wrap(page.text, room.width, size, measure)
        task = wrap(page.task, room.width - size, size, measure)
        line = LEADING * size
        task_top = (len(text) + 0.5) * line
        height = task_top + (len(task) + 0.5) * line * bool(task)
        if height <= _MAX_TEXT_SHARE * room.height:
            break
        size *= 0.92
    shapes = text_block(text, room.left, room.top, size, style.colour(INK), align=0)
    if task:
        top = room.top + task_top
        shapes += text_block(task, room.left + size, top, size, style.colour(INK), align=0)
        ends = np.array([[room.left + 2, top + 2], [room.left + 2, top + len(task) * line - 2]])
        shapes.append(Polyline(ends, style.colour(ACCENT), 3, crisp=True))
    return shapes, height
