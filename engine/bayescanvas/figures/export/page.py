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
from bayescanvas.figures.layout.words import HEADING, LEADING, wrap
from bayescanvas.figures.style import Style

# More dots than this make a vector file slow to open.
_MOST_VECTOR_DOTS = 20_000
_CAPTION = 11.0


def page_of(figure: Figure, size: PageSize, style: Style) -> matplotlib.figure.Figure:
    style = size.styled(style)
    sheet = Sheet(size.inches, None if style.transparent else style.colour(PAPER))
    box = size.content()
    above = _add_title(sheet, figure.title, box, style)
    box = box.inset(0, above, 0, _add_caption(sheet, figure.caption, box, size.caption_lines, style))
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


def _add_title(sheet: Sheet, text: str, box: Box, style: Style) -> float:
    """Gives the height that it takes."""
    lines, size = _fitted(text, box.width, 0.2 * box.height, style.type_size(HEADING), True)
    for row, line in enumerate(lines):
        y = box.top + (row + 0.5) * LEADING * size
        sheet.add([Text(box.left + box.width / 2, y, line, size, style.colour(INK), 0.5, True)])
    return (len(lines) * LEADING + 0.2) * size if lines else 0


def _add_caption(sheet: Sheet, text: str, box: Box, usual_lines: int, style: Style) -> float:
    """Gives the height that it takes. That is fixed unless it is very long, so that a series holds still."""
    if not text:
        return 0
    usual = style.type_size(_CAPTION)
    band = usual_lines * LEADING * usual
    lines, size = _fitted(text, box.width, band, usual, False)
    if size < 0.7 * usual:
        lines, size = _fitted(text, box.width, 0.3 * box.height, 0.7 * usual, False)
        band = max(band, len(lines) * LEADING * size)
    for row, line in enumerate(lines):
        y = box.bottom - band / 2 + (row + 0.5 - len(lines) / 2) * LEADING * size
        sheet.add([Text(box.left + box.width / 2, y, line, size, style.colour(MUTED), 0.5)])
    return band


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
