"""Reads a file or pasted text into a `Table`. Thread-safe; reports progress and can be cancelled."""

from dataclasses import replace
from pathlib import Path

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.io.scene_file import read_document
from bayescanvas.io.tables.arff import arff_source, is_arff
from bayescanvas.io.tables.body import read_columns
from bayescanvas.io.tables.columns import typed_columns
from bayescanvas.io.tables.errors import NoteWithRemedy, truncated_names
from bayescanvas.io.tables.layout import RowSource, column_names
from bayescanvas.io.tables.missing import settle_literal_labels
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
    if not is_workbook(content):
        text = decoded(content)
        del content
        return _table(path.stem, text, decimal, missing)
    source, chosen, sheets = workbook_source(content, sheet)
    table = replace(_table(path.stem, source, decimal, missing), sheet=chosen, sheets=sheets)
    if sheet is not None or len(sheets) == 1:
        return table
    cause = msg("Sheet “{sheet}” is read, out of: {names}.", sheet=chosen, names=truncated_names(sheets))
    return replace(
        table, notes=(NoteWithRemedy(cause, remedy=msg("choose a sheet with --sheet.")), *table.notes)
    )


def parse_pasted(text: str, decimal: str | None = None, missing: tuple[str, ...] = ()) -> Table:
    text = text.encode("utf-8", "replace").decode("utf-8-sig")
    return _table(tr("Pasted cells"), text, decimal, missing)


def _text_source(text: str) -> RowSource:
    return arff_source(text) if is_arff(text) else text_source(text)


def _table(name: str, rows: RowSource | str, decimal: str | None, missing: tuple[str, ...]) -> Table:
    if decimal not in (None, ".", ","):
        raise Problem(msg("The decimal mark must be a point or a comma, not “{mark}”.", mark=decimal))
    for stage in steps(("rows", "columns")):
        if stage == "rows":
            source = _text_source(rows) if isinstance(rows, str) else rows
            source.missing += missing
            body = read_columns(source)
            settle_literal_labels(body, source)
        else:
            columns = tuple(typed_columns(body, source, decimal))
    declared = None if source.class_column is None else column_names(body.header or [])[source.class_column]
    has_header = body.header is not None
    return Table(name, columns, body.row_numbers, has_header, declared, tuple(body.notes), missing)
