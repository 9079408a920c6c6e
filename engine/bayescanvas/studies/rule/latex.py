"""The Rule tab as LaTeX that needs only amsmath."""

import re

from bayescanvas.plot.description import TextTable
from bayescanvas.plot.layout.text import one_line
from bayescanvas.studies.rule.content import BoundaryEquation, RuleReport
from bayescanvas.studies.rule.derivations import Derivation, DerivationPart

_SIGNS = {
    "−": "-",
    "×": r"\times ",
    "≥": r"\ge ",
    "≤": r"\le ",
    "∞": r"\infty ",
    "Σ": r"\Sigma ",
    "²": "^{2}",
    "◄": r"\leftarrow ",
}
_IN_TEXT = str.maketrans(
    {sign: f"${command.strip()}$" for sign, command in _SIGNS.items()}
    | {letter: "\\" + letter for letter in "$%&#_{}"}
    | {letter: f"{{{letter}}}" for letter in "[]*-`'"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        # babel makes the bare sign a shorthand in Portuguese and Spanish.
        '"': r"\texttt{\char34}",
        "–": "--",
    }
)
_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_LETTERS_PER_LINE = 80


def latex_of(report: RuleReport) -> str:
    blocks = [rf"\noindent\textbf{{{_text(report.title)}}}"]
    blocks += [_tabular(report.classes)] if report.classes else []
    blocks += [_derivation(derivation) for derivation in report.derivations]
    blocks += [_boundary(report.boundary)] if report.boundary else []
    blocks += [_text(" ".join(report.remarks))] if report.remarks else []
    return "\n\n".join(blocks) + "\n"


def _text(words: str) -> str:
    return one_line(words).translate(_IN_TEXT)


def _maths(formula: str) -> str:
    """For the program's own formulas and numbers, never a user's text."""
    formula = re.sub(r"(?<=\d)e\+?(−?)0*(\d+)", r"×10^{\1\2}", formula)
    formula = re.sub("[₀-₉]+", lambda index: f"_{{{index[0].translate(_DIGITS)}}}", formula)
    formula = re.sub(r"(log|exp)", r"\\\1", formula)
    formula = re.sub(r"(?<=[\d}]) (?=[xy(])", r"\\,", formula.replace(",", "{,}"))
    return formula.translate(str.maketrans(_SIGNS))


def _tabular(table: TextTable) -> str:
    header = " & ".join(map(_text, table.header))
    rows = [
        " & ".join([_text(name), *("--" if cell == "–" else f"${_maths(cell)}$" for cell in cells)])
        for name, *cells in table.rows
    ]
    lines = [
        r"\begin{center}\small\setlength{\tabcolsep}{3.5pt}",
        rf"\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}",
        rf"\hline {header} \\ \hline",
        *(rf"{row} \\" for row in rows),
        r"\hline\end{tabular}\end{center}",
    ]
    return "\n".join(lines)


def _derivation(derivation: Derivation) -> str:
    parts = (f"{_maths(part.operator)} {_braced(part)}".strip() for part in derivation.parts)
    winner, name = _text(derivation.outcome), _text(derivation.outcome_name)
    outcome = rf"\quad\Rightarrow \underbrace{{\text{{{winner}}}}}_{{\text{{{name}}}}}"
    return "\n".join([r"\[", *parts, outcome, r"\]"])


def _braced(part: DerivationPart) -> str:
    lines = [rf"\text{{{_text(part.name)}}}", *([_maths(part.formula)] if part.formula else [])]
    label = r" \\ ".join(lines)
    return rf"\underbrace{{{_maths(part.value)}}}_{{\substack{{{label}}}}}"


def _boundary(boundary: BoundaryEquation) -> str:
    step = max(1, _LETTERS_PER_LINE // max(map(len, boundary.pieces)))
    pieces = [_maths(piece) for piece in boundary.pieces]
    equation = " \\\\\n{}".join(" ".join(pieces[at : at + step]) for at in range(0, len(pieces), step))
    words = _text(f"{boundary.name}. {boundary.lead}")
    return "\n".join([rf"\noindent {words}", r"\begin{gather*}", equation, r"\end{gather*}"])
