"""Typesets formulas with matplotlib's mathtext, as outlines that any renderer can fill.

A figure's text is plain, except for what `marked` has put between two Unicode noncharacters. So a formula
can stand inside a sentence, and a name with a dollar sign or a backslash never becomes one.
"""

import logging
import re
import threading
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import memoize_small
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import Message, msg
from bayescanvas.core.problems import Problem
from bayescanvas.plot.layout.shapes import Fill

MAX_FORMULA_LENGTH = 500

# A marked formula has no ordinary spaces, so that no line breaks inside it.
_START, _END, _SPACE = "\ufdd0", "\ufdd1", "\ufdd2"
_MARKED = re.compile(f"{_START}([^{_START}{_END}]*){_END}")
# Curves are flattened at this size, which is fine enough for print.
_POINTS = 400
_MISSING_GLYPH = "¤"
_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789" * 2 + "-")
# As characters, they would get no space around them.
_SIGNS = str.maketrans(
    {"≤": r"\leq ", "≥": r"\geq ", "≠": r"\neq ", "≈": r"\approx ", "×": r"\times ", "−": "-"}
)
# Everyday LaTeX that mathtext knows by another name.
_ALIASES = {
    "le": r"\leq",
    "ge": r"\geq",
    "tfrac": r"\frac",
    "bm": r"\boldsymbol",
    "textbf": r"\mathbf",
    "textit": r"\mathit",
    "textrm": r"\text",
    "mbox": r"\text",
    "lvert": "|",
    "rvert": "|",
    "iff": r"\Longleftrightarrow",
    "implies": r"\Longrightarrow",
    "displaystyle": "",
}

# mathtext has one parser for the whole process.
_lock = threading.Lock()


@dataclass(frozen=True, eq=False)
class FormulaOutline:
    """In ems, with y downwards and the origin at the start of the baseline."""

    rings: tuple[Floats, ...]
    width: float
    ascent: float
    descent: float

    def fill(self, x: float, baseline: float, size: float, colour: str) -> Fill:
        return Fill(tuple(ring * size + (x, baseline) for ring in self.rings), colour, 1.0)


def typeset(latex: str) -> FormulaOutline:
    """`latex` has no dollar signs. Raises a Problem. The first call imports matplotlib, so use a worker."""
    outline = _outline_or_cause(latex)
    if isinstance(outline, Message):
        raise Problem(outline)
    return outline


def marked(source: str) -> str:
    """What the user typed as a formula, as a figure's text. With dollar signs, the rest stays words."""
    parts = re.split(r"(?<!\\)\$\$?", source)
    if len(parts) % 2 == 0:
        # An unmatched dollar sign, which `typeset` reports.
        parts = [source]
    if len(parts) == 1:
        return "\n".join(map(_marked_line, source.splitlines()))
    return "".join(
        _marked_line(part) if at % 2 else part.replace(r"\$", "$") for at, part in enumerate(parts)
    )


def latex_number(shown: str) -> str:
    """A number as `core.language.number` writes it, with its power of ten written out."""
    return re.sub(r"e\+?(−?)0*(\d+)", r"\\times 10^{\1\2}", shown)


def unmarked(text: str) -> str:
    """With each formula as it was typed, for places that show only plain text."""
    return "".join(runs(text))


def has_formula(text: str) -> bool:
    return _START in text and bool(_MARKED.search(text))


def runs(text: str) -> list[str]:
    """Words and formulas in turn, starting and ending with words, which may be empty."""
    return [part.replace(_SPACE, " ") for part in _MARKED.split(text)]


def formula_problem(*texts: str) -> Problem | None:
    """Why the first faulty formula cannot be set. It typesets them all, so that painting them is quick."""
    outlines = [_outline_or_cause(latex) for text in texts for latex in runs(text)[1::2]]
    return next((Problem(each) for each in outlines if isinstance(each, Message)), None)


def _marked_line(latex: str) -> str:
    return _START + _SPACE.join(latex.split()) + _END if latex.strip() else ""


# A worked solution for the most classes has about 900 symbols.
@memoize_small(1024)
def _outline_or_cause(latex: str) -> FormulaOutline | Message:
    if len(latex) > MAX_FORMULA_LENGTH:
        return msg("A formula can have {limit} characters at most.", limit=MAX_FORMULA_LENGTH)
    import_locked("matplotlib.textpath")
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import TextPath, text_to_path

    # It would log each missing symbol, which is reported here.
    logging.getLogger("matplotlib.mathtext").setLevel(logging.ERROR)
    source = f"${_as_mathtext(latex)}$"
    font = FontProperties(family=["STIXGeneral"], size=text_to_path.FONT_SCALE, math_fontfamily="stix")
    with _lock:
        try:
            parsed = text_to_path.mathtext_parser.parse(source, text_to_path.DPI, font)
            path = TextPath((0, 0), source, _POINTS, font) if parsed.glyphs else None
        except (ValueError, RecursionError) as error:
            return _cause(latex, str(error))
    if any(glyph[2] == ord(_MISSING_GLYPH) for glyph in parsed.glyphs):
        return msg("The formulas' font lacks a character of “{formula}”.", formula=latex)
    rings = tuple(np.asarray(ring) / (_POINTS, -_POINTS) for ring in path.to_polygons()) if path else ()
    em = text_to_path.FONT_SCALE
    # An italic f reaches back over the space before it.
    overhang = max([0.0, *(-float(ring[:, 0].min()) for ring in rings)])
    rings = tuple(np.add(ring, (overhang, 0)) for ring in rings)
    return FormulaOutline(
        rings, parsed.width / em + overhang, (parsed.height - parsed.depth) / em, parsed.depth / em
    )


def _as_mathtext(latex: str) -> str:
    latex = re.sub(
        r"\\([a-zA-Z]+)", lambda command: _ALIASES.get(command[1], command[0]), latex.translate(_SIGNS)
    )
    latex = re.sub("[₀-₉]+", lambda index: f"_{{{index[0].translate(_DIGITS)}}}", latex)
    latex = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda power: f"^{{{power[0].translate(_DIGITS)}}}", latex)
    latex = re.sub(r"(\\d?frac) ?(\d)(\d)", r"\1{\2}{\3}", latex)
    # A decimal comma takes no space after it.
    latex = re.sub(r"(?<=\d),(?=\d)", "{,}", latex)
    return re.sub(r"(?<!\\)([%#])", r"\\\1", latex).strip() or "{}"


def _cause(latex: str, error: str) -> Message:
    """mathtext's own messages are a parser's, and in English alone."""
    bare = re.sub(r"\\[{}$]", "", latex)
    if unknown := re.search(r"Unknown symbol: (\\\w+)", error):
        return msg("Formulas do not know the command {command}.", command=unknown[1])
    if "$" in bare:
        return msg("A dollar sign lacks its partner in “{formula}”.", formula=latex)
    if bare.count("{") != bare.count("}"):
        return msg("A curly bracket lacks its partner in “{formula}”.", formula=latex)
    if usage := re.search(r"Expected (\\\w+\{[^,]*\}),", error):
        return msg("“{formula}” needs the form {form}.", formula=latex, form=usage[1])
    return msg("“{formula}” is incomplete, or is not a formula.", formula=latex)
