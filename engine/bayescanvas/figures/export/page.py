"""Lays a figure out on a page."""

from functools import partial

import matplotlib.figure

from bayescanvas.figures.description import INK, MUTED, PAPER, Chart, Dots, Figure, Shading, Table
from bayescanvas.figures.export.sheet import Sheet, measure
from bayescanvas.figures.export.sizes import PageSize
from bayescanvas.figures.greyscale import GreyScheme
from bayescanvas.figures.layout.frame import Frame
from bayescanvas.figures.layout.geometry import Box, Viewport, drawable
from bayescanvas.figures.layout.grid import Place, places
from bayescanvas.figures.layout.marks import in_layers, shapes_of
from bayescanvas.figures.layout.rasters import placed
from bayescanvas.figures.layout.shapes import Text
from bayescanvas.figures.layout.table import table_shapes, table_size
from bayescanvas.figures.layout.words import HEADING, LEADING, SMALL, wrap
from bayescanvas.figures.style import Style

# More dots than this make a vector file slow to open.
_MOST_VECTOR_DOTS = 20_000


def page_of(figure: Figure, size: PageSize, style: Style) -> matplotlib.figure.Figure:
    style = size.styled(style)
    sheet = Sheet(size.inches, None if style.transparent else style.colour(PAPER))
    box = _add_words(sheet, figure, size.content(), style)
    greys = GreyScheme(cell for cell in figure.cells if isinstance(cell, Chart))
    rooms = places(figure, box, style, measure, partial(table_size, style=style, measure=measure), 0.35)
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


def _add_words(sheet: Sheet, figure: Figure, box: Box, style: Style) -> Box:
    """Set the title and the caption, and give the room between them."""
    centre = box.left + box.width / 2
    title, size = _fitted(figure.title, box.width, 0.2 * box.height, style.type_size(HEADING), True)
    for row, line in enumerate(title):
        y = box.top + (row + 0.5) * LEADING * size
        sheet.add([Text(centre, y, line, size, style.colour(INK), 0.5, True)])
    above = (len(title) * LEADING + 0.2) * size if title else 0
    caption, size = _fitted(figure.caption, box.width, 0.3 * box.height, style.type_size(SMALL), False)
    for row, line in enumerate(reversed(caption)):
        y = box.bottom - (row + 0.5) * LEADING * size
        sheet.add([Text(centre, y, line, size, style.colour(MUTED), 0.5)])
    below = (len(caption) * LEADING + 0.4) * size if caption else 0
    return box.inset(0, above, 0, below)


def _fitted(text: str, width: float, height: float, size: float, bold: bool) -> tuple[list[str], float]:
    """Every word of `text`, in type small enough to fit."""
    while len(lines := wrap(text, width, size, measure, bold)) * LEADING * size > height:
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
