"""Sets an equation's pieces in boxes. Symbols come from mathtext, which lacks matrices and line breaks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bayescanvas.documents.equations import (
    GAP,
    Matrix,
    Numeral,
    Operator,
    Parentheses,
    Piece,
    Power,
    Quotient,
    Root,
    Row,
)
from bayescanvas.plot.formulas import FormulaOutline, typeset

# All in ems. Fraction bars and matrices are centred on the axis, which lies this far above the baseline.
_AXIS, _ROW_HEIGHT, _COLUMN_GAP, _SCRIPT = 0.25, 1.25, 0.9, 0.7
_ASCENT, _DESCENT = 0.7, 0.2
RULE_WIDTH = 0.05

Point = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Glyphs:
    """An outline at the start of its baseline, scaled across and down."""

    outline: FormulaOutline
    x: float
    y: float
    scale: Point


@dataclass(frozen=True, eq=False)
class MathBox:
    """In ems, with y downwards from the baseline. `rules` are lines, such as bars and brackets."""

    width: float
    ascent: float = _ASCENT
    descent: float = _DESCENT
    glyphs: tuple[Glyphs, ...] = ()
    rules: tuple[tuple[Point, ...], ...] = ()

    def moved(self, x: float, y: float = 0, across: float = 1, down: float = 1) -> "MathBox":
        """Scaled, and then shifted. Its width still counts from 0."""
        return MathBox(
            x + self.width * across,
            self.ascent * down - y,
            self.descent * down + y,
            tuple(
                Glyphs(g.outline, x + g.x * across, y + g.y * down, (g.scale[0] * across, g.scale[1] * down))
                for g in self.glyphs
            ),
            tuple(tuple((x + px * across, y + py * down) for px, py in rule) for rule in self.rules),
        )


@dataclass(frozen=True, eq=False)
class MathWord:
    """What stays on one line, and how willingly the line breaks before it: 0 is the most willing."""

    box: MathBox
    reluctance: int


def words_of(row: Row) -> tuple[MathWord, ...]:
    """The first use of a symbol is slow, so call this on a worker."""
    groups: list[list[Piece]] = [[]]
    for piece in row:
        if isinstance(piece, Operator) and piece != GAP:
            groups.append([])
        groups[-1].append(piece)
        if piece == GAP:
            groups.append([])
    ranks = {Operator("+"): 1, Operator("-"): 1, Operator(): 2, Operator(r"\times"): 2}
    return tuple(
        MathWord(_box(tuple(group)), ranks.get(group[0], 0) if isinstance(group[0], Operator) else 0)
        for group in groups
        if group
    )


def _overlaid(boxes: Iterable[MathBox], *rules: tuple[Point, ...]) -> MathBox:
    parts = [*boxes]
    points = [point for rule in rules for point in rule]
    return MathBox(
        max([box.width for box in parts] + [x for x, _ in points]),
        max([box.ascent for box in parts] + [-y for _, y in points]),
        max([box.descent for box in parts] + [y for _, y in points]),
        tuple(each for box in parts for each in box.glyphs),
        (*(rule for box in parts for rule in box.rules), *rules),
    )


def _joined(*boxes: MathBox) -> MathBox:
    def placed() -> Iterator[MathBox]:
        x = 0.0
        for box in boxes:
            yield box.moved(x) if x else box
            x += box.width

    return boxes[0] if len(boxes) == 1 else _overlaid(placed())


def _symbol(latex: str) -> MathBox:
    # mathtext raises an apostrophe twice, and sets every fraction small.
    latex = latex.replace("'", "′")
    outline = typeset(latex.replace(r"\frac", r"\dfrac").replace(r"\dfrac{1}{2}", r"\frac{1}{2}"))
    glyphs = (Glyphs(outline, 0, 0, (1, 1)),)
    return MathBox(outline.width, max(outline.ascent, _ASCENT), max(outline.descent, _DESCENT), glyphs)


def _sign(latex: str, width: float) -> MathBox:
    """Centred in `width`, without the space that mathtext puts round it."""
    outline = typeset(latex)
    ink = [float(x) for ring in outline.rings for x in (ring[:, 0].min(), ring[:, 0].max())]
    return MathBox(width, glyphs=(Glyphs(outline, (width - min(ink) - max(ink)) / 2, 0, (1, 1)),))


_SIGN_WIDTHS = {".": 0.25, ",": 0.25, "/": 0.36, "-": 0.68, "(": 0.36, ")": 0.36}


def _characters(text: str) -> MathBox:
    """Digits come one by one, since mathtext is too slow for numbers that change during a drag."""
    glyphs: list[Glyphs] = []
    x = 0.0
    for letter in text:
        if letter in _SIGN_WIDTHS:
            glyphs += _sign(letter, _SIGN_WIDTHS[letter]).moved(x).glyphs
        else:
            glyphs.append(Glyphs(typeset(letter), x, 0, (1, 1)))
        x += _SIGN_WIDTHS.get(letter, 0.5)
    return MathBox(x, glyphs=tuple(glyphs))


def _box(piece: Piece) -> MathBox:
    match piece:
        case "-":
            return _characters("-")
        case str():
            return _symbol(piece)
        case Numeral():
            digits, power = piece.parts
            tens = (_sign(r"\times", 0.8), _raised(_characters("10"), _characters(power))) if power else ()
            return _joined(_characters(digits), *tens)
        case Operator(latex):
            if piece in (GAP, Operator()):
                return MathBox(2.0 if latex else 0.15)
            return _sign(latex, 1.25 if latex in "=<>" else 1.05)
        case Quotient():
            above, below = _box(piece.above), _box(piece.below)
            width = max(above.width, below.width) + 0.4
            above = above.moved((width - above.width) / 2, -_AXIS - 0.12 - above.descent)
            below = below.moved((width - below.width) / 2, -_AXIS + 0.2 + below.ascent)
            return _overlaid([above, below, MathBox(width)], ((0.1, -_AXIS), (width - 0.1, -_AXIS)))
        case Matrix():
            return _matrix(piece)
        case Parentheses():
            inner = _box(piece.inner)
            stretch = (inner.ascent + inner.descent) / (_ASCENT + _DESCENT)
            shift = inner.descent - _DESCENT * stretch
            left, right = (_characters(each).moved(0, shift, stretch**0.4, stretch) for each in "()")
            return _joined(left, inner, right)
        case Root():
            inner = _box(piece.inner).moved(0.65)
            top, bottom = -inner.ascent - 0.15, inner.descent - 0.05
            hook = ((0.05, bottom - 0.42), (0.16, bottom - 0.48), (0.34, bottom), (0.6, top))
            return _overlaid([inner], (*hook, (inner.width + 0.08, top)))
        case Power():
            return _raised(_box(piece.base), _box(piece.exponent))
    return _joined(*map(_box, piece))


def _raised(base: MathBox, exponent: MathBox) -> MathBox:
    return _overlaid([base, exponent.moved(base.width + 0.03, 0.32 - base.ascent, _SCRIPT, _SCRIPT)])


def _matrix(matrix: Matrix) -> MathBox:
    half, x, cells = len(matrix.rows) * _ROW_HEIGHT / 2, 0.42, []
    for column in zip(*matrix.rows, strict=True):
        boxes = list(map(_box, column))
        width = max(box.width for box in boxes)
        cells += [
            box.moved(x + width - box.width, (i + 0.5) * _ROW_HEIGHT - half + 0.08)
            for i, box in enumerate(boxes)
        ]
        x += width + _COLUMN_GAP
    left, right, top, bottom = 0.15, x - _COLUMN_GAP + 0.27, -half - _AXIS, half - _AXIS
    brackets = [
        ((side + serif, top), (side, top), (side, bottom), (side + serif, bottom))
        for side, serif in ((left, 0.22 * (not matrix.bars)), (right, -0.22 * (not matrix.bars)))
    ]
    return _overlaid([*cells, MathBox(right + 0.15)], *brackets)
