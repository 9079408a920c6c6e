"""Reads a file or pasted text into a `Table`. Thread-safe; reports progress and can be cancelled."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bayescanvas.core import limits
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.io.atomic import reason_for
from bayescanvas.io.tables.arff import arff_source, is_arff
from bayescanvas.io.tables.body import read_columns
from bayescanvas.io.tables.columns import typed_columns
from bayescanvas.io.tables.errors import NoteWithRemedy, TooLarge, truncated_names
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
    content = _content(path)
    if not is_workbook(content):
        text = decoded(content)
        del content
        return _table(path.stem, lambda: _text_source(text), decimal, missing)
    source, chosen, sheets = workbook_source(content, sheet)
    table = replace(_table(path.stem, lambda: source, decimal, missing), sheet=chosen, sheets=sheets)
    if sheet is not None or len(sheets) == 1:
        return table
    cause = msg("Sheet “{sheet}” is read, out of: {names}.", sheet=chosen, names=truncated_names(sheets))
    return replace(
        table, notes=(NoteWithRemedy(cause, remedy=msg("choose a sheet with --sheet.")), *table.notes)
    )


def parse_pasted(text: str, decimal: str | None = None, missing: tuple[str, ...] = ()) -> Table:
    text = text.encode("utf-8", "replace").decode("utf-8-sig")
    return _table(tr("Pasted cells"), lambda: _text_source(text), decimal, missing)


def _content(path: Path) -> bytes:
    try:
        if path.stat().st_size <= limits.MAX_FILE_BYTES:
            with path.open("rb") as file:
                # A pipe has no size to ask for.
                content = file.read() if path.is_file() else file.read(limits.MAX_FILE_BYTES + 1)
            if len(content) <= limits.MAX_FILE_BYTES:
                return content
    except OSError as error:
        raise Problem(msg("Cannot read {path}: {reason}.", path=path, reason=reason_for(error))) from error
    raise TooLarge(msg("The file is past the limit of {limit} MB.", limit=limits.MAX_FILE_BYTES // 10**6))


def _text_source(text: str) -> RowSource:
    return arff_source(text) if is_arff(text) else text_source(text)


def _table(
    name: str, open_source: Callable[[], RowSource], decimal: str | None, missing: tuple[str, ...]
) -> Table:
    if decimal not in (None, ".", ","):
        raise Problem(msg("The decimal mark must be a point or a comma, not “{mark}”.", mark=decimal))
    for stage in steps(("rows", "columns")):
        if stage == "rows":
            source = open_source()
            source.missing += missing
            body = read_columns(source)
            settle_literal_labels(body, source)
        else:
            columns = typed_columns(body, source, decimal)
    declared = None if source.class_column is None else column_names(body.header or [])[source.class_column]
    has_header = body.header is not None
    return Table(
        name,
        tuple(columns),
        body.row_numbers,
        has_header,
        declared,
        notes=tuple(body.notes),
        missing_codes=missing,
    )
