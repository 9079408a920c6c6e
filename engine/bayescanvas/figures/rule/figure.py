"""The Rule tab as a figure for a page."""

from dataclasses import replace

from bayescanvas.figures.description import Figure, Table
from bayescanvas.figures.rule.sheet import Boundary, Sheet, rule_sheet
from bayescanvas.figures.rule.working import Working
from bayescanvas.language import tr
from bayescanvas.scene.model import Scene

# More would make the whole page too small to read.
_MOST_CLASSES = 6
_LETTERS_A_LINE = 46


def rule_figure(scene: Scene) -> Figure:
    """Raises a Problem where there is no rule to explain."""
    return figure_of(rule_sheet(scene))


def figure_of(sheet: Sheet) -> Figure:
    tables, remarks = [], list(sheet.remarks)
    if sheet.classes:
        rows = tuple(sheet.classes.rows[index] for index in sorted(sheet.ranking[:_MOST_CLASSES]))
        tables.append(replace(sheet.classes, rows=rows))
        if hidden := len(sheet.classes.rows) - len(rows):
            remarks.append(tr("Less likely classes not shown: {count}.", count=hidden))
    tables += [_working_table(working) for working in sheet.workings]
    if sheet.boundary:
        tables.append(_boundary_table(sheet.boundary))
    return Figure(tuple(tables), title=sheet.title, caption=" ".join(remarks))


def _working_table(working: Working) -> Table:
    columns = [(part.name, part.formula, f"{part.operator}  {part.value}".strip()) for part in working.parts]
    header, formulas, values = zip(*columns, (working.outcome_name, "", f"⇒ {working.outcome}"), strict=True)
    rows = (formulas, values) if any(formulas) else (values,)
    # A table's first column is flush left, which would part the first number from the others.
    return Table(("", *header), tuple(("", *row) for row in rows))


def _boundary_table(boundary: Boundary) -> Table:
    lines = [boundary.pieces[0]]
    for piece in boundary.pieces[1:]:
        if len(lines[-1]) + len(piece) > _LETTERS_A_LINE:
            lines.append(piece)
        else:
            lines[-1] += f" {piece}"
    rows = [(boundary.lead, lines[0]), *(("", line) for line in lines[1:])]
    return Table((), tuple(rows), boundary.name)
