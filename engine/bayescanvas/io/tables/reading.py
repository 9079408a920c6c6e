"""Reads a file or pasted text into a `Table`. Thread-safe; reports progress and can be cancelled."""

from pathlib import Path

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.io.scene_file import read_document
from bayescanvas.io.tables.arff import arff_source, is_arff
from bayescanvas.io.tables.body import read_columns
from bayescanvas.io.tables.columns import typed_columns
from bayescanvas.io.tables.layout import RowSource
from bayescanvas.io.tables.names import column_names
from bayescanvas.io.tables.table import Table
from bayescanvas.io.tables.text import decoded, text_source
from bayescanvas.io.tables.workbook import is_workbook, workbook_source


def read_table(
    path: Path, sheet: str | None = None, decimal: str | None = None, missing: tuple[str, ...] = ()
) -> Table:
    """The format is detected from the content.

    `decimal` is "." or ",", and decides numbers like 1.234. A cell equal to a code in `missing` is empty.
    """
    content = read_document(path, bytes)
    source = workbook_source(content, sheet) if is_workbook(content) else decoded(content)
    del content
    return _table(path.stem, source, decimal, missing)


def parse_pasted(text: str, decimal: str | None = None, missing: tuple[str, ...] = ()) -> Table:
    text = text.encode("utf-8", "replace").decode("utf-8-sig")
    return _table(tr("Pasted cells"), text, decimal, missing)


def _table(name: str, rows: RowSource | str, decimal: str | None, missing: tuple[str, ...]) -> Table:
    if decimal not in (None, ".", ","):
        raise Problem(msg("The decimal mark must be a point or a comma, not “{mark}”.", mark=decimal))
    for stage in steps(("rows", "columns")):
        if stage == "rows":
            source = (arff_source if is_arff(rows) else text_source)(rows) if isinstance(rows, str) else rows
            source.missing += missing
            cells, row_numbers = read_columns(source)
        else:
            columns = tuple(typed_columns(cells, row_numbers, source, decimal))
    declared = None if source.class_column is None else column_names(source.names or [])[source.class_column]
    has_header, notes = source.names is not None, tuple(source.notes)
    return Table(
        name, columns, row_numbers, has_header, declared, notes, missing, source.sheets, source.sheet
    )
