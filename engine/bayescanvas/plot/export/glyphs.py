"""The fonts of exported figures, and a note on the characters that none of them has."""

import re
from collections.abc import Callable
from contextlib import suppress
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
    """What `export` gives, and a note if it drew characters that no font has."""
    missing: dict[str, None] = {}
    token = _missing.set(missing)
    try:
        result = export()
    finally:
        _missing.reset(token)
    listed = tuple(char if char.isprintable() else f"U+{ord(char):04X}" for char in missing)
    message = msg(
        "No font on this computer has these characters, which appear as boxes: {characters}.",
        characters=listed[:_MAX_LISTED] + ("…",) * (len(listed) > _MAX_LISTED),
    )
    return result, (Note(message),) if missing else ()


def in_font(text: str, bold: bool, drawn: bool = False) -> str:
    """With a box for each character that no font has, of which matplotlib would warn."""
    lacking = [char for char in text if _family_with(char, bold) is None]
    if drawn:
        _missing.get({}).update(dict.fromkeys(char for char in lacking if not char.isspace()))
    return text.translate({ord(char): " " if char.isspace() else _BOX for char in lacking})


def families(text: str, bold: bool) -> list[str]:
    """The fonts that `text` needs."""
    needed = filter(None, (_family_with(char, bold) for char in text))
    return list(dict.fromkeys([FAMILY, *needed]))


@cache
def _family_with(char: str, bold: bool) -> str | None:
    if _has(FAMILY, char, bold):
        return FAMILY
    # Fonts put what they please at control and private codes.
    return (
        next((name for name in _fallbacks() if _has(name, char, bold)), None) if char.isprintable() else None
    )


def _has(family: str, char: str, bold: bool) -> bool:
    from matplotlib.font_manager import FontProperties, findfont, get_font

    with suppress(OSError, RuntimeError):
        path = findfont(FontProperties(family=[family], weight="bold" if bold else "normal"))
        return bool(get_font(path).get_char_index(ord(char)))
    return False


@cache
def _fallbacks() -> list[str]:
    """The computer's families, those without serifs first."""
    from matplotlib.font_manager import findSystemFonts, fontManager

    # matplotlib's own list is as old as its first run.
    for path in sorted(set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):
            fontManager.addfont(path)
    # These two kinds have a placeholder for every character, or TeX's own encoding.
    names = {font.name for font in fontManager.ttflist if not re.match(r"\.?Last ?Resort|cm", font.name)}
    return sorted(names, key=lambda name: ("Sans" not in name, name))
