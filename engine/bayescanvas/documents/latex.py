"""Writes a report as LaTeX that pdflatex compiles with standard packages."""

import re
import unicodedata
from pathlib import Path

from bayescanvas.core.language import tr
from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import (
    Block,
    Equation,
    Formula,
    Heading,
    PageBreak,
    Paragraph,
    Picture,
    Report,
    ReportTable,
)
from bayescanvas.plot.layout.text import one_line

_GREEK = r"""
    α \alpha β \beta γ \gamma δ \delta ε \varepsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda
    μ \mu µ \mu ν \nu ξ \xi ο o π \pi ρ \rho σ \sigma ς \varsigma τ \tau υ \upsilon φ \varphi χ \chi ψ \psi
    ω \omega Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi Ω \Omega
"""
_SIGNS = r"""
    − - × \times ≥ \ge ≤ \le ≠ \ne ≈ \approx ± \pm ∞ \infty √ \surd · \cdot → \rightarrow ← \leftarrow
    ◄ \leftarrow ⇒ \Rightarrow ′ {}' ∑ \sum ∈ \in
"""
# Characters that pdflatex can set only as mathematics.
MATH_SYMBOLS: dict[str, str] = dict(re.findall(r"(\S+) (\S+)", _GREEK + _SIGNS))
_IN_TEXT = (
    {sign: f"${command}$" for sign, command in MATH_SYMBOLS.items()}
    | dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True))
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
# What LaTeX's UTF-8 input knows with the T1 encoding.
_KNOWN = re.compile(r"[ -~¡-ž—‘’“”„…‰€†•ȘșȚț](?<![ĦħĸĿŀŉŦŧ])")
_PREAMBLE = r"""\documentclass[a4paper,11pt]{article}
\usepackage[T1]{fontenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\usepackage[margin=2.5cm]{geometry}
\usepackage{amsmath,array,booktabs,float,graphicx,longtable}
\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}\setlength{\LTcapwidth}{\textwidth}
\setlength{\tabcolsep}{3pt}\sloppy\hyphenpenalty=10000"""


def escape(text: str) -> str:
    """Any text, on one line. A character that pdflatex has no letter for is shown by its code point."""
    return "".join(map(_character, unicodedata.normalize("NFC", one_line(text))))


def _character(character: str) -> str:
    if character in _IN_TEXT:
        return _IN_TEXT[character]
    kind, plain = unicodedata.decomposition(character).split(" ")[0], unicodedata.normalize("NFKC", character)
    if kind in ("<sub>", "<super>"):
        return rf"\text{kind[1:-1]}script{{{escape(plain)}}}"
    if _KNOWN.match(character):
        return character
    return " " if character.isspace() else f"{{[U+{ord(character):04X}]}}"


def latex_files(report: Report, path: Path) -> dict[Path, bytes]:
    """The .tex file, and a PDF beside it for each picture."""
    files = {}
    lines = [
        _PREAMBLE,
        rf"\renewcommand{{\tablename}}{{{tr('Table')}}}\renewcommand{{\figurename}}{{{tr('Figure')}}}",
        r"\begin{document}",
        "" if report.blocks and isinstance(report.blocks[0], PageBreak) else _title(report.title),
    ]
    for number, block in steps(report.numbered()):
        # LaTeX would misread a % or a # in a file's name.
        image_name = re.sub(r"\W", "-", path.stem) + f"-figure-{number}.pdf"
        if isinstance(block, Picture):
            files[path.with_name(image_name)] = block.image("pdf")
        lines.append(_block(block, image_name))
    return {path: "\n\n".join([*lines, "\\end{document}\n"]).encode(), **files}


def _title(text: str) -> str:
    return rf"{{\LARGE\bfseries {escape(text)}\par}}"


def _block(block: Block, image_name: str) -> str:
    match block:
        case PageBreak(text):
            return rf"\clearpage{_title(text)}"
        case Heading(text):
            return rf"\section*{{{escape(text)}}}"
        case Paragraph(text):
            return escape(text)
        case Equation(latex):
            # Unlike a display, this breaks at its signs.
            layout = r"\raggedright\leftskip3em\lineskip1ex\lineskiplimit1ex\hspace*{-2em}"
            return rf"{{{layout}$\displaystyle {latex}$\par}}"
        case Formula(latex):
            return rf"\[ {latex} \]"
        case ReportTable():
            lines = [_longtable(part, index > 0) for index, part in enumerate(block.page_wide_parts())]
        case Picture(title):
            lines = [
                r"\begin{figure}[H]",
                rf"\includegraphics[width=\textwidth]{{{image_name}}}",
                rf"\caption{{{escape(title)}}}",
                r"\end{figure}",
            ]
    return "\n".join([*lines, "", escape(block.sentence)])


def _longtable(table: ReportTable, continued: bool) -> str:
    def row(cells: tuple[str, ...]) -> str:
        # A long name may wrap at its underscores.
        return " & ".join(escape(cell).replace(r"\_", r"\_\allowbreak{}") for cell in cells)

    columns = "".join(
        rf">{{\ragged{'right' if column < table.text_columns else 'left'}\arraybackslash}}"
        rf"b{{\dimexpr {share - 0.0001:.4f}\textwidth-2\tabcolsep}}"
        for column, share in enumerate(table.column_shares())
    )
    head = rf"\toprule {row(table.header)} \\ \midrule"
    # A short table stays on one page.
    end = r" \\*" if len(table.rows) < 15 else r" \\"
    lines = [
        # Every longtable takes a number, with a caption or without.
        r"{\small" + r"\addtocounter{table}{-1}" * continued,
        rf"\begin{{longtable}}{{{columns}}}",
        *([] if continued or not table.title else [rf"\caption{{{escape(table.title)}}} \\"]),
        rf"{head} \endfirsthead",
        rf"{head} \endhead",
        *(row(cells) + end for cells in table.rows),
        r"\bottomrule\end{longtable}}",
    ]
    return "\n".join(lines)
