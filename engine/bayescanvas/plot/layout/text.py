"""Wrapping and eliding of plain text, with the renderer's own font metrics."""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from typing import TypeAlias

from bayescanvas.core.shortening import NUMBER, outside_numbers
from bayescanvas.plot.formulas import has_formula
from bayescanvas.plot.layout.shapes import Shape, Text

# Gives the width of a text from the text, its font size and whether it is bold.
TextMeasure: TypeAlias = Callable[[str, float, bool], float]

SMALL = 12.0
BODY = 13.0
HEADING = 16.0
LEADING = 1.35


def one_line(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in text)
    return unicodedata.normalize("NFC", spaced).strip()


def elide(
    text: str, width: float, size: float, measure: TextMeasure, bold: bool = False, tail: int = 0
) -> str:
    """`text`, shortened to `width` if need be. Its last `tail` letters stay. A number stays or goes whole."""
    text = one_line(text)
    if has_formula(text) or measure(text, size, bold) <= width + 1e-6:
        return text
    ending = "…" + text[outside_numbers(text, max(0, len(text) - tail)) :].lstrip()
    if measure(ending, size, bold) > width:
        ending = "…"
    end = outside_numbers(text, _chars_that_fit(text, ending, width, size, measure, bold))
    return text[:end].rstrip() + ending


def fitted_size(text: str, width: float, size: float, measure: TextMeasure, bold: bool = False) -> float:
    """`size`, or as much less as it takes for a line that cannot be broken to fit."""
    return size * min(1, width / max(measure(text, size, bold), 1e-9))


def wrap(
    text: str, width: float, size: float, measure: TextMeasure, bold: bool = False, most: int | None = None
) -> list[str]:
    """Lines no wider than `width`, but for a whole number or formula. Those past `most` are elided."""
    lines = []
    for paragraph in text.splitlines():
        rest = one_line(paragraph)
        while rest:
            end = len(rest)
            if has_formula(rest):
                ends = [at for at, letter in enumerate(f"{rest} ") if letter == " "]
                end = max((at for at in ends if measure(rest[:at], size, bold) <= width), default=ends[0])
            elif measure(rest, size, bold) > width:
                end = max(1, _chars_that_fit(rest, "", width, size, measure, bold))
                end = _line_break(rest, end)
            lines.append(rest[:end].rstrip())
            rest = rest[end:].lstrip()
    if most is None or len(lines) <= most:
        return lines
    return [*lines[: most - 1], elide(" ".join(lines[most - 1 :]), width, size, measure, bold)][:most]


def text_block(
    lines: list[str], x: float, top: float, size: float, colour: str, bold: bool = False, align: float = 0.5
) -> list[Shape]:
    ys = (top + (row + 0.5) * LEADING * size for row in range(len(lines)))
    return [Text(x, y, line, size, colour, align, bold) for y, line in zip(ys, lines, strict=True)]


def _line_break(text: str, end: int) -> int:
    """The last good place for it, up to `end`."""
    space = text.rfind(" ", 0, end + 1)
    # A value is not left alone on the last line.
    if (
        space > 0
        and NUMBER.fullmatch(text, space + 1)
        and (before := text[:space].rstrip(" =").rfind(" ")) > 0
    ):
        return before
    first = NUMBER.match(text)
    return outside_numbers(text, space if space > 0 else end) or (first.end() if first else end)


def _chars_that_fit(
    text: str, ending: str, width: float, size: float, measure: TextMeasure, bold: bool
) -> int:
    """How many letters fit before `ending`."""
    return bisect_right(range(1, len(text)), width, key=lambda end: measure(text[:end] + ending, size, bold))
