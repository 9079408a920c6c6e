"""Grid layout of a figure's cells."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from bayescanvas.plot.description import Chart, Figure, TextTable
from bayescanvas.plot.layout.axes import AxesLayout, HeaderSize
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.text import TextMeasure
from bayescanvas.plot.style import Style


@dataclass(frozen=True)
class CellLayout:
    """A cell's box, the style that suits its size, and the header that its row shares."""

    box: Box
    style: Style
    header: HeaderSize


def grid_shape(figure: Figure) -> tuple[int, int]:
    columns = max(1, figure.columns)
    return max(1, -(-len(figure.cells) // columns)), columns


def min_chart_size(chart: Chart, style: Style) -> tuple[float, float]:
    """Below this width or height, type and marks should shrink."""
    em = style.type_size(1)
    return (250 if chart.y.ticks else 105) * em, (170 if chart.x.ticks else 80) * em


def layout_cells(
    figure: Figure,
    box: Box,
    style: Style,
    measure: TextMeasure,
    table_size: Callable[[TextTable], tuple[float, float]],
    least_shrink: float,
) -> list[CellLayout]:
    """One layout for each cell. Tables get the room they need, up to a share, and charts the rest."""
    rows, columns = grid_shape(figure)
    spaced = any(isinstance(cell, TextTable) or (cell and cell.x.ticks) for cell in figure.cells)
    gap = (10 if spaced else 2) * style.scale

    def spans(lines: list[tuple[Chart | TextTable | None, ...]], total: float, side: int) -> list[float]:
        # A row or column with a chart needs None: it takes an equal part of what the tables leave.
        needs = [
            None
            if any(isinstance(cell, Chart) for cell in line) or not any(line)
            else max(table_size(cell)[side] for cell in line if isinstance(cell, TextTable))
            for line in lines
        ]
        room = max(1, total - gap * (len(lines) - 1))
        wanted, elastic = sum(need or 0 for need in needs), needs.count(None)
        given = min(wanted, 0.6 * room) if elastic else room
        return [(room - given) / elastic if need is None else given * need / wanted for need in needs]

    by_row = [figure.cells[row * columns : (row + 1) * columns] for row in range(rows)]
    widths = spans([figure.cells[column::columns] for column in range(columns)], box.width, 0)
    heights = spans(by_row, box.height, 1)
    lefts = list(accumulate((width + gap for width in widths), initial=box.left))
    tops = list(accumulate((height + gap for height in heights), initial=box.top))
    boxes = [Box(lefts[c], tops[r], widths[c], heights[r]) for r in range(rows) for c in range(columns)]

    shrink = 1.0
    for cell, cell_box in zip(figure.cells, boxes, strict=False):
        if isinstance(cell, Chart):
            width, height = min_chart_size(cell, style)
            shrink = min(shrink, cell_box.width / width, cell_box.height / height)
    small = style.scaled(max(shrink, least_shrink))
    headers = [
        AxesLayout(cell, cell_box, small, measure).header() if isinstance(cell, Chart) else HeaderSize()
        for cell, cell_box in zip(figure.cells, boxes, strict=False)
    ]
    layouts = []
    for index, header in enumerate(headers):
        tallest = max(other.title_lines for other in headers[index - index % columns :][:columns])
        layouts.append(CellLayout(boxes[index], small, HeaderSize(tallest, header.legend_height)))
    return layouts
