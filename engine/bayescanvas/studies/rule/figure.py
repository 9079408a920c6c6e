"""The Rule tab as a figure for export."""

from collections.abc import Iterator
from dataclasses import replace

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Figure, TextTable
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.rule.content import BoundaryEquation, RuleReport, rule_report
from bayescanvas.studies.rule.derivations import Derivation

# More would make the whole page too small to read.
_MAX_CLASSES = 6
_LETTERS_PER_LINE = 46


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
