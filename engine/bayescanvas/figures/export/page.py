"""Lays a figure out on a page."""

from dataclasses import replace
from functools import partial

import matplotlib.figure

from bayescanvas.figures.description import INK, MUTED, PAPER, Chart, Dots, Figure, Key, Shading, Table
from bayescanvas.figures.export.sheet import Sheet, measure
from bayescanvas.figures.export.sizes import PageSize
from bayescanvas.figures.export.worksheet import Worksheet, body_shapes
from bayescanvas.figures.greyscale import GreyScheme
from bayescanvas.figures.layout.frame import Frame
from bayescanvas.figures.layout.geometry import Box, Viewport, drawable
from bayescanvas.figures.layout.grid import Place, places
from bayescanvas.figures.layout.legend import legend_height, legend_shapes
from bayescanvas.figures.layout.marks import in_layers, shapes_of
from bayescanvas.figures.layout.rasters import placed
from bayescanvas.figures.layout.shapes import Text
from bayescanvas.figures.layout.table import table_shapes, table_size
from bayescanvas.figures.layout.words import HEADING, LEADING, wrap
from bayescanvas.figures.style import Style

# More dots than this make a vector file slow to open.
_MOST_VECTOR_DOTS = 20_000
_CAPTION = 11.0


def page_of(
    figure: Figure, size: PageSize, style: Style, like: Figure | None = None
) -> matplotlib.figure.Figure:
    """With `like`, a figure of the same cells, the axes stand where they would stand in that one."""
    style, like = size.styled(style), like or figure
    sheet = Sheet(size.inches, None if style.transparent else style.colour(PAPER))
    box = size.content()
    heading, small = style.type_size(HEADING), style.type_size(_CAPTION)
    above = _title_height(like.title, box, heading)
    below = _caption_height(like.caption, box, size.caption_lines, small)
    middle = box.inset(0, above and above + 0.2 * heading, 0, below and below + 0.3 * small)
    greys = GreyScheme(cell for cell in (*like.cells, *figure.cells) if isinstance(cell, Chart))
    if isinstance(figure, Worksheet):
        body, height = body_shapes(figure, middle.inset(0, 0.4 * heading, 0, 0), style, measure)
        sheet.add(body)
        middle = middle.inset(0, 0.4 * heading + height, 0, 0)
    if (keys := _shared_legend(figure, greys if style.greyscale else None)) and _shared_legend(like):
        height = legend_height(keys, middle.width, 0.15 * middle.height, style, measure)
        sheet.add(legend_shapes(keys, middle.inset(0, 0, 0, middle.height - height), style, measure))
        middle = middle.inset(0, height + 0.4 * small, 0, 0)
        figure, like = _without_legends(figure), _without_legends(like)
    rooms = places(like, middle, style, measure, partial(table_size, style=style, measure=measure), 0.35)
    top, bottom = box.inset(0, 0, 0, box.height - above), box.inset(0, box.height - below, 0, 0)
    centre = box.left + box.width / 2 if isinstance(figure, Worksheet) else _centre(like, rooms, box)
    _add_words(sheet, figure.title, top, centre, heading, style.colour(INK), True)
    _add_words(sheet, figure.caption, bottom, centre, small, style.colour(MUTED), False)
    dots = sum(
        len(mark.xy)
        for cell in figure.cells
        if isinstance(cell, Chart)
        for mark in cell.marks
        if isinstance(mark, Dots)
    )
    for cell, place in zip(figure.cells, rooms, strict=True):
        if isinstance(cell, Table):
            sheet.add(table_shapes(cell, place.box, style, measure))
        elif cell:
            _add_chart(sheet, greys.apply(cell) if style.greyscale else cell, place, dots > _MOST_VECTOR_DOTS)
    return sheet.figure


def _shared_legend(figure: Figure, greys: GreyScheme | None = None) -> tuple[Key, ...]:
    """The legend that all of several charts have, which is set once, above them."""
    charts = [cell for cell in figure.cells if isinstance(cell, Chart)]
    if len(charts) < 2 or len({chart.legend for chart in charts}) > 1:
        return ()
    return (greys.apply(charts[0]) if greys else charts[0]).legend


def _without_legends(figure: Figure) -> Figure:
    cells = (replace(cell, legend=()) if isinstance(cell, Chart) else cell for cell in figure.cells)
    return replace(figure, cells=tuple(cells))


def _title_height(text: str, box: Box, usual_size: float) -> float:
    lines, size = _fitted(text, box.width, 0.2 * box.height, usual_size, True)
    return len(lines) * LEADING * size


def _caption_height(text: str, box: Box, usual_lines: int, usual_size: float) -> float:
    """Fixed unless the caption is very long, so that figures on successive slides hold still."""
    if not text:
        return 0
    band = usual_lines * LEADING * usual_size
    if _fitted(text, box.width, band, usual_size, False)[1] >= 0.7 * usual_size:
        return band
    lines, size = _fitted(text, box.width, 0.3 * box.height, 0.7 * usual_size, False)
    return max(band, len(lines) * LEADING * size)


def _centre(figure: Figure, rooms: list[Place], box: Box) -> float:
    """A lone chart's words line up with its legend and its axis label."""
    if len(figure.cells) == 1 and isinstance(chart := figure.cells[0], Chart):
        box = Frame(chart, rooms[0].box, rooms[0].style, measure).plot(rooms[0].header)
    return box.left + box.width / 2


def _add_words(
    sheet: Sheet, text: str, band: Box, centre: float, usual_size: float, colour: str, bold: bool
) -> None:
    if not text or band.height < 1:
        return
    lines, size = _fitted(text, band.width, band.height, usual_size, bold)
    x = min(centre, band.right - max((measure(line, size, bold) for line in lines), default=0) / 2)
    for row, line in enumerate(lines):
        y = band.top + band.height / 2 + (row + 0.5 - len(lines) / 2) * LEADING * size
        sheet.add([Text(x, y, line, size, colour, 0.5, bold)])


def _fitted(text: str, width: float, height: float, size: float, bold: bool) -> tuple[list[str], float]:
    """Every word of `text`, in type small enough to fit."""
    while len(lines := wrap(text, width, size, measure, bold)) * LEADING * size > height + 1e-6:
        size *= 0.92
    return lines, size


def _add_chart(sheet: Sheet, chart: Chart, place: Place, rasterise_dots: bool) -> None:
    frame = Frame(chart, place.box, place.style, measure)
    view = Viewport(frame.plot(place.header), drawable(chart.x), drawable(chart.y))
    if chart.same_scale:
        view = view.trimmed()
    for layer in in_layers(chart.marks):
        mark = layer[0]
        if not isinstance(mark, Shading):
            many = rasterise_dots and sum(len(each.xy) for each in layer if isinstance(each, Dots)) > 100
            sheet.add(shapes_of(layer, view, place.style, measure), view.box, rasterised=many)
        elif image := placed(mark.rgba, mark.x, mark.y, view):
            sheet.add_image(*image, view.box)
    sheet.add(frame.shapes(view, place.header))
