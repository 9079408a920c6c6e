"""Writes a document of headings, paragraphs, equations and tables as a PDF, with no TeX."""

import io
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.backends.backend_pdf import PdfPages

from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import Block, PageBreak, Report
from bayescanvas.documents.layout import Line, TextColumn
from bayescanvas.plot.description import INK, MUTED, PAPER
from bayescanvas.plot.export.painting import MatplotlibPage, measure
from bayescanvas.plot.export.saving import matplotlib_context
from bayescanvas.plot.export.sizes import PIXELS_PER_INCH
from bayescanvas.plot.layout.shapes import Polyline, Text
from bayescanvas.plot.style import Style

_A4_INCHES = (8.27, 11.69)
_WIDTH, _HEIGHT = (side * PIXELS_PER_INCH for side in _A4_INCHES)
_MARGIN, _TYPE_SIZE = 0.85 * PIXELS_PER_INCH, 9.5 / 72 * PIXELS_PER_INCH
_INK, _MUTED, _PAPER = map(Style().colour, (INK, MUTED, PAPER))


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
    for title, blocks in steps([section for section in sections if section[1]]):
        # The lock is free between sections.
        with matplotlib_context():
            pages = list(
                _pages([*column.text(title, 1.5 * _TYPE_SIZE, _INK, bold=True), *column.lines(blocks)])
            )
            for number, lines in enumerate(pages, 1):
                page = _painted(lines, f"{title} · {number}/{len(pages)}" if len(pages) > 1 else "")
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


def _painted(lines: list[Line], footer: str) -> MatplotlibPage:
    page, top, places = MatplotlibPage(_A4_INCHES, _PAPER), _MARGIN, defaultdict(list)
    rules = defaultdict(list)
    for line in lines:
        for shape in (*line.shapes, *line.rules(_INK)):
            if isinstance(shape, Text):
                page.add([replace(shape, x=shape.x + _MARGIN, y=shape.y + top)])
            else:
                rules[shape.width] += [shape.xy + np.array([_MARGIN, top]), np.full((1, 2), np.nan)]
        for each in line.glyphs():
            places[each.outline, each.scale].append((each.x + _MARGIN, each.y + top))
        top += line.height
    page.add(Polyline(np.vstack(parts), _INK, width) for width, parts in rules.items())
    for (outline, scale), xy in places.items():
        page.add_stamps(tuple(ring * scale for ring in outline.rings), np.array(xy), _INK)
    page.add([Text(_WIDTH / 2, _HEIGHT - _MARGIN / 2, footer, 0.85 * _TYPE_SIZE, _MUTED, 0.5)])
    return page
