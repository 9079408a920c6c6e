"""The font of exported figures, and a note on the characters that it lacks."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import TypeVar

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note

T = TypeVar("T")

# It comes with matplotlib, so a figure is the same on every machine.
FAMILY = "DejaVu Sans"
_BOX = "□"
_MAX_LISTED = 10

_missing: ContextVar[dict[str, None]] = ContextVar("missing")


def with_glyph_notes(export: Callable[[], T]) -> tuple[T, tuple[Note, ...]]:
    """What `export` gives, and a note if it drew characters that the font lacks."""
    missing: dict[str, None] = {}
    token = _missing.set(missing)
    try:
        result = export()
    finally:
        _missing.reset(token)
    listed = tuple(char if char.isprintable() else f"U+{ord(char):04X}" for char in missing)
    message = msg(
        "The font of exported figures lacks these characters, which appear as boxes: {characters}.",
        characters=listed[:_MAX_LISTED] + ("…",) * (len(listed) > _MAX_LISTED),
    )
    return result, (Note(message),) if missing else ()


def in_font(text: str, bold: bool, drawn: bool = False) -> str:
    """With a box for each character that the font lacks, of which matplotlib would warn."""
    lacking = [char for char in text if ord(char) not in _code_points(bold)]
    if drawn:
        _missing.get({}).update(dict.fromkeys(char for char in lacking if not char.isspace()))
    return text.translate({ord(char): " " if char.isspace() else _BOX for char in lacking})


@cache
def _code_points(bold: bool) -> frozenset[int]:
    from matplotlib.font_manager import FontProperties, findfont, get_font

    font = get_font(findfont(FontProperties(family=[FAMILY], weight="bold" if bold else "normal")))
    return frozenset(font.get_charmap())
