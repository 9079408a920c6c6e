"""Breaks a document's blocks into lines of a given width, for the screen and for PDF."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from bayescanvas.documents.blocks import Block, Equation, Heading, Paragraph, ReportTable
from bayescanvas.documents.typesetting import RULE_WIDTH, Glyphs, MathBox, MathWord
from bayescanvas.plot.layout.shapes import Polyline, Text
from bayescanvas.plot.layout.text import LEADING, TextMeasure, elide, wrap

# The formulas' font looks smaller than the text's at the same size.
_MATH_SCALE = 1.22
_INDENT, _HANGING = 1.0, 2.0
_MAX_CELL_EMS = 14
_SHORT_TABLE = 14


@dataclass(frozen=True, eq=False)
class Line:
    """In pixels from its top left corner. A line that `leads` stays on the page of the next."""

    height: float
    shapes: tuple[Text | Polyline, ...] = ()
    # Each box with the start of its baseline, and the size of its em.
    boxes: tuple[tuple[MathBox, float, float, float], ...] = ()
    leads: bool = False

    def glyphs(self) -> Iterator[Glyphs]:
        for box, x, y, size in self.boxes:
            yield from box.moved(x, y, size, size).glyphs

    def rules(self, colour: str) -> Iterator[Polyline]:
        for box, x, y, size in self.boxes:
            for rule in box.rules:
                yield Polyline(np.array(rule) * size + (x, y), colour, RULE_WIDTH * size)


@dataclass(frozen=True)
class TextColumn:
    """A column of text `width` pixels wide, in type of `size` pixels."""

    width: float
    size: float
    measure: TextMeasure
    ink: str
    accent: str

    def lines(self, blocks: Iterable[Block]) -> Iterator[Line]:
        for block in blocks:
            match block:
                case Heading(text):
                    yield Line(0.7 * self.size, leads=True)
                    yield from self.text(text, self.size, self.accent, bold=True, leads=True)
                case Paragraph(text):
                    yield Line(0.25 * self.size, leads=True)
                    yield from self.text(text, self.size, self.ink, leads=text.endswith(":"))
                case Equation():
                    yield from self._equation(block.words)
                case ReportTable():
                    yield from self._table(block)

    def text(
        self, text: str, size: float, colour: str, bold: bool = False, leads: bool = False
    ) -> Iterator[Line]:
        for words in wrap(text, self.width, size, self.measure, bold):
            shape = Text(0, LEADING * size / 2, words, size, colour, bold=bold)
            yield Line(LEADING * size, (shape,), leads=leads)

    def _equation(self, words: tuple[MathWord, ...]) -> Iterator[Line]:
        # What cannot be broken is set smaller, and never cut off.
        size = min(
            self.size * _MATH_SCALE, self.width / (max(w.box.width for w in words) + _INDENT + _HANGING)
        )
        start, indent = 0, _INDENT
        while start < len(words):
            ends = indent + np.cumsum([word.box.width for word in words[start:]])
            count = max(int((ends <= self.width / size + 1e-6).sum()), 1)
            if count < len(ends):
                # A break before an equals sign reads best, unless it leaves the line nearly empty.
                late = [n for n in range(1, count + 1) if ends[n - 1] >= 0.25 * ends[count - 1]]
                count = min(reversed(late), key=lambda n: words[start + n].reluctance)
            boxes = [word.box for word in words[start : start + count]]
            baseline = (max(box.ascent for box in boxes) + 0.25) * size
            placed = tuple(
                (box, (end - box.width) * size, baseline, size) for box, end in zip(boxes, ends, strict=False)
            )
            yield Line(baseline + (max(box.descent for box in boxes) + 0.25) * size, boxes=placed)
            start, indent = start + count, _INDENT + _HANGING

    def _table(self, table: ReportTable) -> Iterator[Line]:
        size, gap = self.size, 1.4 * self.size
        rows = [
            [elide(text, _MAX_CELL_EMS * size, size, self.measure, True) for text in row]
            for row in (table.header, *table.rows)
        ]
        widths = [
            max(self.measure(text, size, True) for text in column) + gap for column in zip(*rows, strict=True)
        ]
        room, names = self.width - size, list(range(table.text_columns))
        groups = [names.copy()]
        for column in range(table.text_columns, len(widths)):
            if groups[-1] != names and sum(widths[each] for each in (*groups[-1], column)) - gap > room:
                groups.append(names.copy())
            groups[-1].append(column)
        for group in groups:
            lefts = size + np.cumsum([0, *(widths[column] for column in group)])
            yield Line(0.4 * size, leads=True)
            for index, row in enumerate(rows):
                height = LEADING * size + 0.3 * size * (not index)
                shapes: list[Text | Polyline] = []
                for column, left in zip(group, lefts, strict=False):
                    right = column >= table.text_columns
                    x = left + (widths[column] - gap) * right
                    shapes.append(Text(x, LEADING * size / 2, row[column], size, self.ink, right, not index))
                if not index:
                    y = height - 0.2 * size
                    shapes.append(
                        Polyline(np.array([[size, y], [lefts[-1] - gap, y]]), self.ink, RULE_WIDTH * size)
                    )
                line = Line(height, tuple(shapes))
                yield replace(line, leads=not index or (len(rows) <= _SHORT_TABLE and index < len(rows) - 1))
            yield Line(0.4 * size)
