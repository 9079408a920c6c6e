"""Writes a document of headings, paragraphs, equations and tables as a PDF, with no TeX."""

import io
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any, TypeAlias

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_pdf import Op, PdfPages
from matplotlib.colors import to_rgb
from matplotlib.transforms import Affine2D

from bayescanvas.core.arrays import Floats
from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import Block, PageBreak, Report
from bayescanvas.documents.layout import Line, TextColumn
from bayescanvas.documents.typesetting import Glyphs
from bayescanvas.plot.description import INK, MUTED, PAPER
from bayescanvas.plot.export.painting import MatplotlibPage, measure, path_of_rings
from bayescanvas.plot.export.saving import matplotlib_context
from bayescanvas.plot.export.sizes import PIXELS_PER_INCH
from bayescanvas.plot.formulas import FormulaOutline
from bayescanvas.plot.layout.shapes import Polyline, Text
from bayescanvas.plot.style import Style

_A4_INCHES = (8.27, 11.69)
_WIDTH, _HEIGHT = (side * PIXELS_PER_INCH for side in _A4_INCHES)
_MARGIN, _TYPE_SIZE = 0.85 * PIXELS_PER_INCH, 9.5 / 72 * PIXELS_PER_INCH
_INK, _MUTED, _PAPER = map(Style().colour, (INK, MUTED, PAPER))
_FORM_EM = 100

_Forms: TypeAlias = dict[FormulaOutline, object]


def pdf_file(report: Report) -> bytes:
    content, column = io.BytesIO(), TextColumn(_WIDTH - 2 * _MARGIN, _TYPE_SIZE, measure, _INK, _INK)
    sections: list[tuple[str, list[Block]]] = [(report.title, [])]
    for block in report.blocks:
        if isinstance(block, PageBreak):
            sections.append((block.text, []))
        else:
            sections[-1][1].append(block)
    with matplotlib_context():
        pdf: Any = PdfPages(content, metadata={"Title": report.title, "CreationDate": None})
    forms: _Forms = {}
    for title, blocks in steps([section for section in sections if section[1]]):
        # The lock is free between sections.
        with matplotlib_context():
            pages = list(
                _pages([*column.text(title, 1.5 * _TYPE_SIZE, _INK, bold=True), *column.lines(blocks)])
            )
            for number, lines in enumerate(pages, 1):
                page = _painted(lines, f"{title} · {number}/{len(pages)}" if len(pages) > 1 else "", forms)
                pdf.savefig(page.figure)
                page.figure.artists.clear()
    with matplotlib_context():
        pdf.close()
    return content.getvalue()


def _pages(lines: list[Line]) -> Iterator[list[Line]]:
    page: list[Line] = []
    for line in lines:
        if sum(each.height for each in page) + line.height > _HEIGHT - 2 * _MARGIN:
            leading, run = next(groupby(reversed(page), lambda each: each.leads))
            end = len(page) - leading * len(list(run)) or len(page)
            yield page[:end]
            page = page[end:]
        page.append(line)
    yield page


def _painted(lines: list[Line], footer: str, forms: _Forms) -> MatplotlibPage:
    page, top = MatplotlibPage(_A4_INCHES, _PAPER), _MARGIN
    rules: dict[float, list[Floats]] = defaultdict(list)
    glyphs: list[Glyphs] = []
    for line in lines:
        for shape in (*line.shapes, *line.rules(_INK)):
            if isinstance(shape, Text):
                page.add([replace(shape, x=shape.x + _MARGIN, y=shape.y + top)])
            else:
                rules[shape.width] += [shape.xy + np.array([_MARGIN, top]), np.full((1, 2), np.nan)]
        glyphs += (Glyphs(g.outline, g.x + _MARGIN, g.y + top, g.scale) for g in line.glyphs())
        top += line.height
    page.add(Polyline(np.vstack(parts), _INK, width) for width, parts in rules.items())
    page.add([Text(_WIDTH / 2, _HEIGHT - _MARGIN / 2, footer, 0.85 * _TYPE_SIZE, _MUTED, 0.5)])
    page.figure.add_artist(_GlyphArtist(glyphs, forms))
    return page


class _GlyphArtist(Artist):
    """The file holds each outline once, as a form. Filled one by one, they would make it ten times larger."""

    def __init__(self, glyphs: list[Glyphs], forms: _Forms) -> None:
        super().__init__()
        self._glyphs, self._forms = glyphs, forms

    def draw(self, renderer: Any) -> None:
        file, points = renderer.file, 72 / PIXELS_PER_INCH
        renderer.check_gc(renderer.new_gc(), to_rgb(_INK))
        for each in self._glyphs:
            if each.outline not in self._forms:
                path, enlarged = path_of_rings(each.outline.rings), Affine2D().scale(_FORM_EM, -_FORM_EM)
                self._forms[each.outline] = file.markerObject(path, enlarged, True, False, 0, "miter", "butt")
            across, down = (scale * points / _FORM_EM for scale in each.scale)
            matrix = across, 0, 0, down, round(each.x * points, 2), round((_HEIGHT - each.y) * points, 2)
            file.output(
                Op.gsave, *matrix, Op.concat_matrix, self._forms[each.outline], Op.use_xobject, Op.grestore
            )
