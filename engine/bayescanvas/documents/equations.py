"""Equations with numbers and matrices in them, as pieces that can be typeset or written as LaTeX."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from bayescanvas.core.language import decimal_mark

_LOWERED = str.maketrans("0123456789ijkr", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖᵣ")
_RAISED = str.maketrans("0123456789-*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻*")
_COMMANDS = {"mu": "μ", "Sigma": "Σ", "Delta": "Δ", "Phi": "Φ", "pi": "π", "alpha": "α", "times": "×"} | {
    "sum": "∑",
    "prod": "∏",
    "geq": "≥",
    "qquad": "  ",
    "cdots": "⋯",
    "sqrt": "√",
    "left": "",
    "right": "",
}


@dataclass(frozen=True)
class Numeral:
    """`text` is as Python writes a float, or a fraction such as 8/7."""

    text: str

    @property
    def parts(self) -> tuple[str, str]:
        """The digits with the user's decimal mark, and the power of ten, which may be empty."""
        digits, _, power = self.text.partition("e")
        return digits.replace(".", decimal_mark()), power and str(int(power))


@dataclass(frozen=True)
class Operator:
    """It has space on both sides, and a line may break at it. An empty one stands between factors."""

    latex: str = ""


@dataclass(frozen=True)
class Quotient:
    above: "Row"
    below: "Row"


@dataclass(frozen=True)
class Matrix:
    """With `bars` it is a determinant."""

    rows: tuple[tuple[Numeral, ...], ...]
    bars: bool = False


@dataclass(frozen=True)
class Parentheses:
    inner: "Row"


@dataclass(frozen=True)
class Root:
    inner: "Row"


@dataclass(frozen=True)
class Power:
    base: "Row"
    exponent: "Row"


# A string is LaTeX that mathtext reads too. A row within a row is never broken across lines.
Piece: TypeAlias = "str | Numeral | Operator | Quotient | Matrix | Parentheses | Root | Power | Row"
Row: TypeAlias = tuple[Piece, ...]

EQUALS, GAP = Operator("="), Operator(r"\qquad")


def latex_of(piece: Piece) -> str:
    match piece:
        case str():
            return piece
        case Numeral():
            digits, power = piece.parts
            return digits.replace(",", "{,}") + (rf"\times10^{{{power}}}" if power else "")
        case Operator(latex):
            return rf"{latex}\allowbreak" if piece in (GAP, Operator()) else latex
        case Quotient(above, below):
            return rf"\frac{latex_of(above)}{latex_of(below)}"
        case Matrix(rows, bars):
            kind = "vmatrix" if bars else "bmatrix"
            cells = r" \\ ".join(" & ".join(map(latex_of, row)) for row in rows)
            return rf"\begin{{{kind}}} {cells} \end{{{kind}}}"
        case Parentheses(inner):
            return rf"\left( {row_latex(inner)} \right)"
        case Root(inner):
            return rf"\sqrt{latex_of(inner)}"
        case Power(base, exponent):
            return f"{latex_of(base)}^{latex_of(exponent)}"
    return f"{{{row_latex(piece)}}}"


def row_latex(row: Row) -> str:
    return " ".join(map(latex_of, row))


def plain_text(piece: Piece) -> str:
    """On one line, in Unicode."""
    match piece:
        case str():
            return _plain_symbols(piece)
        case Numeral():
            digits, power = piece.parts
            return digits.replace("-", "−") + (f"×10{power.translate(_RAISED)}" if power else "")
        case Operator(latex):
            return f" {_plain_symbols(latex)} " if latex else " "
        case Quotient(above, below):
            return f"({_grouped(plain_text(above))}/{_grouped(plain_text(below))})"
        case Matrix(rows, bars):
            cells = "; ".join(" ".join(map(plain_text, row)) for row in rows)
            return f"{'det' * bars}[{cells}]"
        case Parentheses(inner):
            bare = len(inner) == 1 and isinstance(inner[0], Quotient)
            return plain_text(inner) if bare else f"({plain_text(inner)})"
        case Root(inner):
            return f"√{_grouped(plain_text(inner))}"
        case Power(base, exponent):
            return plain_text(base) + _script("^", plain_text(exponent).replace("−", "-"))
    return "".join(map(plain_text, piece))


def _grouped(text: str) -> str:
    return f"({text})" if re.search("[ /×]|.[-−]", text) else text


def _script(sign: str, text: str) -> str:
    table = _RAISED if sign == "^" else _LOWERED
    if all(ord(letter) in table for letter in text):
        return text.translate(table)
    return sign + _grouped(text)


def _plain_symbols(latex: str) -> str:
    text = re.sub(r"\\(?:mathbf|mathrm|boldsymbol)\{([^{}]*)\}", r"\1", latex.replace(r"\,", " "))
    text = re.sub(r"\\(?!frac|bar|hat)([a-zA-Z]+)", lambda name: _COMMANDS.get(name[1], name[1]), text)
    text = re.sub(r"\\bar\{(.)\}", "\\1\N{COMBINING MACRON}", text)
    text = re.sub(r"\\hat\{(.)\}", "\\1\N{COMBINING CIRCUMFLEX ACCENT}", text)
    text = re.sub(r"([_^])(?:\{([^{}]*)\}|(.))", lambda each: _script(each[1], each[2] or each[3]), text)
    text = text.replace(r"\frac{1}{2}", "½")
    text = re.sub(r"\\frac\{(.*?)\}\{(.*?)\}", lambda each: f"{_grouped(each[1])}/{_grouped(each[2])}", text)
    return text.translate(str.maketrans("-'", "−′", "{}"))
