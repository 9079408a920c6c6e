"""Measures a line of text that holds formulas, and splits it into words and outlines."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import wraps

import numpy as np

from bayescanvas.core.problems import Problem
from bayescanvas.plot.formulas import FormulaOutline, has_formula, runs, typeset
from bayescanvas.plot.layout.shapes import Shape, Text
from bayescanvas.plot.layout.text import TextMeasure, one_line

# The formulas' font has smaller letters than the words'.
_ENLARGEMENT = 1.2
# In ems. A taller formula is set smaller, to stay within an ordinary line.
_LINE_HEIGHT = 1.5
_BETWEEN_LINES = 0.32


def measures_formulas(measure: TextMeasure) -> TextMeasure:
    """Decorates a renderer's measure of plain text."""

    @wraps(measure)
    def measured(text: str, size: float, bold: bool) -> float:
        if not has_formula(text):
            return measure(text, size, bold)
        return line_width(text, size, bold, measure)

    return measured


def line_width(text: str, size: float, bold: bool, measure: TextMeasure, tall: bool = False) -> float:
    """In a `tall` line, formulas keep their full size."""
    return sum(_width(part, size, bold, measure, tall) for part in _parts(text))


@dataclass(frozen=True)
class FormulaBlock:
    """Lines of words and formulas at their full height."""

    lines: tuple[str, ...]
    size: float
    width: float
    height: float

    def shapes(
        self, x: float, top: float, colour: str, measure: TextMeasure, align: float = 0.5
    ) -> list[Shape]:
        shapes: list[Shape] = []
        for line in self.lines:
            ascent, descent = _extent(line)
            text = Text(x, 0, line, self.size, colour, align)
            shapes += split_formulas(
                replace(text, y=top + ascent * self.size - text.drop), measure, tall=True
            )
            top += (ascent + descent + _BETWEEN_LINES) * self.size
        return shapes


def fit_block(
    text: str, size: float, width: float, height: float, measure: TextMeasure, longest: float = math.inf
) -> FormulaBlock:
    """Wrapped at `longest` ems at most, in type as much smaller as it takes to fit. Nothing is cut."""
    while True:
        lines: list[str] = []
        for paragraph in text.strip().splitlines():
            # An equals sign or a bar starts a line, and never ends one.
            first, *rest = re.split(r"(?<! [=|]) ", one_line(paragraph))
            lines.append(first)
            # Lines of similar lengths read better than a full one and a stub.
            room, whole = (
                min(longest * size, max(width, 1)),
                line_width(paragraph, size, False, measure, True),
            )
            room = min(room, whole / max(1, math.ceil(whole / room)) + 3 * size)
            for word in rest:
                longer = f"{lines[-1]} {word}"
                fits = line_width(longer, size, False, measure, True) <= room
                lines[-1:] = [longer] if fits else [lines[-1], word]
        wide = max((line_width(line, size, False, measure, True) for line in lines), default=0)
        high = size * max(0, sum(sum(_extent(line)) + _BETWEEN_LINES for line in lines) - _BETWEEN_LINES)
        excess = max(wide / max(width, 1), high / max(height, 1))
        if excess <= 1 or size < 2:
            return FormulaBlock(tuple(lines), size, wide, high)
        size /= max(1.05, math.sqrt(excess))


def split_formulas(text: Text, measure: TextMeasure, tall: bool = False) -> list[Shape]:
    """Plain Text shapes for the words, and a Fill for each formula."""
    shapes: list[Shape] = []
    along = -text.align * line_width(text.text, text.size, text.bold, measure, tall)
    for part in _parts(text.text):
        if isinstance(part, FormulaOutline):
            size = text.size * _scale(part, tall)
            lowest = math.inf if tall else _LINE_HEIGHT / 2 * text.size - part.descent * size
            fill = part.fill(along, min(text.drop, lowest), size, text.colour)
            turned = (ring[:, ::-1] * (1, -1) if text.upright else ring for ring in fill.rings)
            if rings := tuple(np.add(ring, (text.x, text.y)) for ring in turned):
                shapes.append(replace(fill, rings=rings))
        elif part.strip():
            start = along + _width(part[: -len(part.lstrip())], text.size, text.bold, measure, tall)
            x, y = (text.x, text.y - start) if text.upright else (text.x + start, text.y)
            shapes.append(replace(text, x=x, y=y, text=part.strip(), align=0.0))
        along += _width(part, text.size, text.bold, measure, tall)
    return shapes


def _extent(text: str) -> tuple[float, float]:
    """How many ems a tall line reaches above and below its baseline."""
    outlines = [part for part in _parts(text) if isinstance(part, FormulaOutline)]
    ascent = max([0.85, *(_ENLARGEMENT * each.ascent for each in outlines)])
    return ascent, max([0.25, *(_ENLARGEMENT * each.descent for each in outlines)])


def _parts(text: str) -> Iterator[str | FormulaOutline]:
    """A faulty formula is shown as it was typed."""
    for at, run in enumerate(runs(text)):
        try:
            yield typeset(run) if at % 2 else run
        except Problem:
            yield run


def _width(part: str | FormulaOutline, size: float, bold: bool, measure: TextMeasure, tall: bool) -> float:
    if isinstance(part, FormulaOutline):
        return part.width * size * _scale(part, tall)
    # matplotlib does not count spaces at the ends.
    words = part.strip()
    return (measure(words, size, bold) if words else 0) + 0.3 * size * (len(part) - len(words))


def _scale(outline: FormulaOutline, tall: bool) -> float:
    height = outline.ascent + outline.descent
    return _ENLARGEMENT if tall or _ENLARGEMENT * height <= _LINE_HEIGHT else _LINE_HEIGHT / height
