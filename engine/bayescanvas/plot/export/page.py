"""Lays a figure out on a page."""

from dataclasses import replace
from functools import partial

import matplotlib.figure
import numpy as np

from bayescanvas.plot.description import (
    INK,
    MUTED,
    PAPER,
    Chart,
    Figure,
    HandoutPage,
    LegendEntry,
    Shading,
    TextTable,
)
from bayescanvas.plot.export.painting import MatplotlibPage, measure
from bayescanvas.plot.export.sizes import PageSize
from bayescanvas.plot.greyscale import GreyScheme
from bayescanvas.plot.layout.axes import AxesLayout
from bayescanvas.plot.layout.geometry import Box, Viewport, place_image, valid_axis
from bayescanvas.plot.layout.grid import CellLayout, layout_cells
from bayescanvas.plot.layout.legend import legend_height, legend_shapes
from bayescanvas.plot.layout.marks import dot_count, group_marks, shapes_of
from bayescanvas.plot.layout.panels import layout_panels
from bayescanvas.plot.layout.shapes import Polyline, Shape
from bayescanvas.plot.layout.table import table_shapes, table_size
from bayescanvas.plot.layout.text import HEADING, LEADING, SMALL, TextMeasure, text_block, wrap
from bayescanvas.plot.style import ACCENT, Style

# More dots than this make a vector file slow to open.
_MAX_VECTOR_DOTS = 20_000
_CAPTION = 11.0
_LEAST_LEGEND_SHRINK = 0.8
_MAX_TEXT_SHARE = 0.45


def build_page(
    figure: Figure, size: PageSize, style: Style, like: Figure | None = None
) -> matplotlib.figure.Figure:
    """If `like`, a figure with the same cells, is given, the axes are laid out as its axes are."""
    style, like = size.styled(style), like or figure
    page = MatplotlibPage(size.inches, None if style.transparent else style.colour(PAPER))
    box = size.content()
    heading, small = style.type_size(HEADING), style.type_size(_CAPTION)
    title, title_size = _fit_text(like.title, box.width, 0.2 * box.height, heading, True)
    above = len(title) * LEADING * title_size
    below = _caption_height(like.caption, box, size.caption_lines, small)
    middle = box.inset(0, above and above + 0.2 * heading, 0, below and below + 0.3 * small)
    greys = GreyScheme(like.charts + figure.charts)
    if isinstance(figure, HandoutPage):
        body, height = body_shapes(figure, middle.inset(0, 0.4 * heading, 0, 0), style, measure)
        page.add(body)
        middle = middle.inset(0, 0.4 * heading + height, 0, 0)
    keys: tuple[LegendEntry, ...] = ()
    band, legend_style = middle, style
    if _shares_legend(figure) and _shares_legend(like):
        keys = (greys.apply(figure.charts[0]) if style.greyscale else figure.charts[0]).legend
        height = legend_height(keys, middle.width, 0.15 * middle.height, style, measure)
        band = middle.inset(0, 0, 0, middle.height - height)
        middle = middle.inset(0, height + 0.4 * small, 0, 0)
        figure, like = (each.map_charts(partial(replace, legend=())) for each in (figure, like))
    top, bottom = box.inset(0, 0, 0, box.height - above), box.inset(0, box.height - below, 0, 0)
    if figure.shared_axes:
        figure, layouts = layout_panels(figure, middle, style, measure, 0.35)
        # The words close up to panels that leave part of the page blank.
        blank = layouts[0].box.top - middle.top
        top, band = (replace(each, top=each.top + blank) for each in (top, band))
        bottom = replace(bottom, top=bottom.top - blank)
        legend_style = style.scaled(max(layouts[0].style.scale / style.scale, _LEAST_LEGEND_SHRINK))
    else:
        sizes = partial(table_size, style=style, measure=measure)
        layouts = layout_cells(like, middle, style, measure, sizes, 0.35)
    page.add(legend_shapes(keys, band, legend_style, measure))
    if like.single_chart and not isinstance(figure, HandoutPage):
        # A single chart's title lines up with its legend and axis label.
        box = AxesLayout(like.single_chart, layouts[0].box, layouts[0].style, measure).plot(layouts[0].header)
    centre = box.left + box.width / 2
    _add_text(page, figure.title, top, centre, heading, style.colour(INK), True)
    _add_text(page, figure.caption, bottom, centre, small, style.colour(MUTED), False)
    dots = sum(dot_count(chart.marks) for chart in figure.charts)
    for cell, place in zip(figure.cells, layouts, strict=True):
        if isinstance(cell, TextTable):
            page.add(table_shapes(cell, place.box, style, measure))
        elif cell:
            _add_chart(page, greys.apply(cell) if style.greyscale else cell, place, dots > _MAX_VECTOR_DOTS)
    return page.figure


def _shares_legend(figure: Figure) -> bool:
    """Whether several charts have the same legend, which is then set once, above them."""
    legends = [chart.legend for chart in figure.charts]
    return (len(legends) > 1 or figure.shared_axes) and len(set(legends)) == 1 and bool(legends[0])


def _caption_height(text: str, box: Box, usual_lines: int, usual_size: float) -> float:
    """The height is fixed unless the caption is very long, so that axes do not move between slides."""
    if not text:
        return 0
    band = usual_lines * LEADING * usual_size
    if _fit_text(text, box.width, band, usual_size, False)[1] >= 0.7 * usual_size:
        return band
    lines, size = _fit_text(text, box.width, 0.3 * box.height, 0.7 * usual_size, False)
    return max(band, len(lines) * LEADING * size)


def _add_text(
    page: MatplotlibPage, text: str, band: Box, centre: float, usual_size: float, colour: str, bold: bool
) -> None:
    if not text or band.height < 1:
        return
    lines, size = _fit_text(text, band.width, band.height, usual_size, bold)
    x = min(centre, band.right - max((measure(line, size, bold) for line in lines), default=0) / 2)
    top = band.top + (band.height - len(lines) * LEADING * size) / 2
    page.add(text_block(lines, x, top, size, colour, bold))


def _fit_text(text: str, width: float, height: float, size: float, bold: bool) -> tuple[list[str], float]:
    """The wrapped lines of `text`, and a font size small enough for all of them to fit."""
    while True:
        lines = wrap(text, width, size, measure, bold)
        # A formula or a number is not broken, so it can be too wide.
        too_wide = any(measure(line, size, bold) > width for line in lines)
        if not too_wide and len(lines) * LEADING * size <= height + 1e-6:
            return lines, size
        size *= 0.92


def _add_chart(page: MatplotlibPage, chart: Chart, place: CellLayout, rasterise_dots: bool) -> None:
    frame = AxesLayout(chart, place.box, place.style, measure)
    view = Viewport(frame.plot(place.header), valid_axis(chart.x), valid_axis(chart.y))
    if chart.same_scale:
        view = view.trimmed()
    for layer in group_marks(chart.marks):
        mark = layer[0]
        if not isinstance(mark, Shading):
            many = rasterise_dots and dot_count(layer) > 100
            page.add(shapes_of(layer, view, place.style, measure), view.box, rasterised=many)
        elif image := place_image(mark.rgba, mark.x, mark.y, view):
            page.add_image(*image, view.box)
    page.add(frame.shapes(view, place.header))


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
