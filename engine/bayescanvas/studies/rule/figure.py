"""The Rule tab for export: as a figure, or as LaTeX that needs only amsmath."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bayescanvas.core.language import tr
from bayescanvas.documents.latex import MATH_SYMBOLS, escape
from bayescanvas.plot.description import Figure, TextTable
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.rule.content import BoundaryEquation, RuleReport, rule_report
from bayescanvas.studies.rule.equations import Derivation, DerivationPart

# More would make the whole page too small to read.
_MAX_CLASSES = 6
_LETTERS_PER_LINE = 46
_SIGNS = {sign: f"{command} " for sign, command in MATH_SYMBOLS.items()} | {"−": "-", "²": "^{2}"}
_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_LATEX_LETTERS_PER_LINE = 80


def iter_results(scene: Scene) -> Iterator[StudyResult[RuleReport]]:
    report = rule_report(scene)
    tables, remarks = [], list(report.remarks)
    if report.classes:
        rows = tuple(report.classes.rows[index] for index in sorted(report.ranking[:_MAX_CLASSES]))
        tables.append(replace(report.classes, rows=rows))
        if hidden := len(report.classes.rows) - len(rows):
            remarks.append(tr("Less likely classes not shown: {count}.", count=hidden))
    tables += [_derivation_table(derivation) for derivation in report.derivations]
    if report.boundary:
        tables.append(_boundary_table(report.boundary))
    yield StudyResult(scene, Figure(tuple(tables), title=report.title, caption=" ".join(remarks)), report)


def _derivation_table(derivation: Derivation) -> TextTable:
    columns = [
        (part.name, part.formula, f"{part.operator}  {part.value}".strip()) for part in derivation.parts
    ]
    header, formulas, values = zip(
        *columns, (derivation.outcome_name, "", f"⇒ {derivation.outcome}"), strict=True
    )
    rows = (formulas, values) if any(formulas) else (values,)
    # A table's first column is flush left, which would part the first number from the others.
    return TextTable(("", *header), tuple(("", *row) for row in rows))


def _boundary_table(boundary: BoundaryEquation) -> TextTable:
    lines = [boundary.pieces[0]]
    for piece in boundary.pieces[1:]:
        if len(lines[-1]) + len(piece) > _LETTERS_PER_LINE:
            lines.append(piece)
        else:
            lines[-1] += f" {piece}"
    rows = [(boundary.lead, lines[0]), *(("", line) for line in lines[1:])]
    return TextTable((), tuple(rows), boundary.name)


def latex_of(report: RuleReport) -> str:
    blocks = [rf"\noindent\textbf{{{escape(report.title)}}}"]
    blocks += [_tabular(report.classes)] if report.classes else []
    blocks += [_derivation(derivation) for derivation in report.derivations]
    blocks += [_boundary(report.boundary)] if report.boundary else []
    blocks += [escape(" ".join(report.remarks))] if report.remarks else []
    return "\n\n".join(blocks) + "\n"


def maths(formula: str) -> str:
    """For the program's own formulas and numbers, never a user's text."""
    formula = re.sub(r"(?<=\d)e\+?(−?)0*(\d+)", r"×10^{\1\2}", formula)
    formula = re.sub("[₀-₉]+", lambda index: f"_{{{index[0].translate(_DIGITS)}}}", formula)
    formula = re.sub(r"(log|exp)", r"\\\1", formula)
    formula = re.sub(r"(?<=[\d}]) (?=[xy(])", r"\\,", formula.replace(",", "{,}"))
    return formula.translate(str.maketrans(_SIGNS))


def _tabular(table: TextTable) -> str:
    header = " & ".join(map(escape, table.header))
    rows = [
        " & ".join([escape(name), *("--" if cell == "–" else f"${maths(cell)}$" for cell in cells)])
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
    parts = (f"{maths(part.operator)} {_braced(part)}".strip() for part in derivation.parts)
    winner, name = escape(derivation.outcome), escape(derivation.outcome_name)
    outcome = rf"\quad\Rightarrow \underbrace{{\text{{{winner}}}}}_{{\text{{{name}}}}}"
    return "\n".join([r"\[", *parts, outcome, r"\]"])


def _braced(part: DerivationPart) -> str:
    lines = [rf"\text{{{escape(part.name)}}}", *([maths(part.formula)] if part.formula else [])]
    label = r" \\ ".join(lines)
    return rf"\underbrace{{{maths(part.value)}}}_{{\substack{{{label}}}}}"


def _boundary(boundary: BoundaryEquation) -> str:
    step = max(1, _LATEX_LETTERS_PER_LINE // max(map(len, boundary.pieces)))
    pieces = [maths(piece) for piece in boundary.pieces]
    equation = " \\\\\n{}".join(" ".join(pieces[at : at + step]) for at in range(0, len(pieces), step))
    words = escape(f"{boundary.name}. {boundary.lead}")
    return "\n".join([rf"\noindent {words}", r"\begin{gather*}", equation, r"\end{gather*}"])
