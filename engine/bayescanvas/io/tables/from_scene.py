"""The table that a scene holds, so that its columns can be chosen again without the file."""

import numpy as np

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import cancellable
from bayescanvas.io.tables.columns import typed_columns
from bayescanvas.io.tables.layout import RowFormat, RowSource
from bayescanvas.io.tables.numerals import CELL_SEPARATOR, Blocks
from bayescanvas.io.tables.table import Table
from bayescanvas.io.tables.workbook import exact_text
from bayescanvas.scene.edits.columns import column_cells, condition_columns
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.scene.source import Cells, is_text

_BLOCK_ROWS = 2000


def table_name(scene: Scene) -> str:
    return scene.points.source.name if scene.points.source else tr("Points")


def table_of(scene: Scene, decimal: str | None = None, missing: tuple[str, ...] = ()) -> Table:
    """The class, the features and the kept columns of the points, which keep their numbers in the file."""
    points, fields = scene.points, fields_of(scene)
    if not len(points):
        raise Problem("The table is empty.")
    names = list(dict.fromkeys([*(field.name for field in fields), *condition_columns(scene)]))
    class_column = scene.class_column
    while class_column in names:
        class_column += "_"
    columns = [np.array(scene.class_names, object)[points.labels]]
    columns += [column_cells(scene, name) for name in cancellable(names)]
    source = RowSource(iter(()), RowFormat.GRID, likely_mark=".", names=[class_column, *names])
    source.missing = missing
    source.text_columns = {1 + index for index, field in enumerate(fields) if field.levels}
    source.levels = {index: list(set(cells)) for index, cells in enumerate(columns) if is_text(cells)}
    typed = tuple(typed_columns(list(map(_blocks, columns)), points.numbers, source, decimal))
    dropped = points.source.dropped if points.source else ()
    if dropped:
        message = msg(
            "Rows dropped earlier stay out: {count}. Import the file again to use them.", count=len(dropped)
        )
        source.notes.append(Note(message))
    notes = tuple(source.notes)
    return Table(
        table_name(scene), typed, points.numbers, True, class_column, notes, missing, (), None, dropped
    )


def _blocks(cells: Cells) -> Blocks:
    def text(cell: float | str) -> str:
        if isinstance(cell, str):
            return cell.replace(CELL_SEPARATOR, " ")
        return "" if cell != cell else exact_text(cell)

    starts = cancellable(range(0, len(cells), _BLOCK_ROWS))
    return [CELL_SEPARATOR.join(map(text, cells[start : start + _BLOCK_ROWS].tolist())) for start in starts]
