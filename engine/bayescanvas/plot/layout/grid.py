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


def places(
    figure: Figure,
    box: Box,
    style: Style,
    measure: TextMeasure,
    table_size: Callable[[TextTable], tuple[float, float]],
    least_shrink: float,
) -> list[CellLayout]:
    """One place for each cell. Tables get the room they need, up to a share, and charts the rest."""
    rows, columns = grid_shape(figure)
    charts = [cell for cell in figure.cells if isinstance(cell, Chart)]
    numbered = len(charts) < len(figure.cells) - figure.cells.count(None) or any(c.x.ticks for c in charts)
    gap = (10 if numbered else 2) * style.scale

    def spans(lines: list[tuple[Chart | TextTable | None, ...]], total: float, side: int) -> list[float]:
        needs = [
            None
            if any(isinstance(cell, Chart) for cell in line) or not any(line)
            else max(table_size(cell)[side] for cell in line if isinstance(cell, TextTable))
            for line in lines
        ]
        return _distribute(needs, max(1, total - gap * (len(lines) - 1)))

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
    title_lines = [0] * rows
    headers = []
    for index, cell in enumerate(figure.cells):
        headers.append(
            AxesLayout(cell, boxes[index], small, measure).header()
            if isinstance(cell, Chart)
            else HeaderSize()
        )
        title_lines[index // columns] = max(title_lines[index // columns], headers[-1].title_lines)
    return [
        CellLayout(boxes[index], small, header.joined(HeaderSize(title_lines[index // columns])))
        for index, header in enumerate(headers)
    ]


def _distribute(needs: list[float | None], total: float) -> list[float]:
    """Lengths that add up to `total`. None takes an equal part of what the others leave."""
    wanted, elastic = sum(need or 0 for need in needs), needs.count(None)
    given = min(wanted, 0.6 * total) if elastic else total
    return [(total - given) / elastic if need is None else given * need / wanted for need in needs]
