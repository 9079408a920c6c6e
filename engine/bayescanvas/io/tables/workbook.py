"""Reads rows from Excel and OpenDocument workbooks."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import Cancelled, steps
from bayescanvas.io.tables.errors import ResolvableProblem, truncated_names
from bayescanvas.io.tables.extent import check_archive
from bayescanvas.io.tables.layout import Merge, Row, RowFormat, RowSource
from bayescanvas.io.tables.numerals import CELL_SEPARATOR, EXACT_SUFFIX, is_number

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_CELLS_PER_STEP = 5_000


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


def workbook_source(content: bytes, wanted: str | None) -> tuple[RowSource, str, tuple[str, ...]]:
    """The rows of the wanted sheet or else the first with numbers, its name, and all sheets with data."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _reader_errors():
        merged = check_archive(content) if content.startswith(_ZIP) else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        ranks: dict[str, tuple[bool, ...]] = {}
        chosen = None
        for metadata in book.sheets_metadata:
            if (
                metadata.typ != SheetTypeEnum.WorkSheet
                or (sheet := book.get_sheet_by_name(metadata.name)).start is None
            ):
                continue
            is_wanted = wanted is not None and metadata.name.strip().casefold() == wanted.strip().casefold()
            rank = is_wanted, metadata.visible == SheetVisibleEnum.Visible, _has_numbers(sheet)
            if all(rank > other for other in ranks.values()):
                chosen = sheet
            ranks[metadata.name] = rank
    if chosen is None:
        raise Problem(msg("The workbook is empty."))
    if wanted is not None and not ranks[chosen.name][0]:
        names = truncated_names(list(ranks))
        cause = msg("There is no sheet “{sheet}” with data, only: {names}.", sheet=wanted, names=names)
        raise ResolvableProblem(cause, msg("choose a sheet with --sheet."))
    source = RowSource(chain.from_iterable(_chunks(chosen)), RowFormat.GRID, merged=_merges(chosen, merged))
    return source, chosen.name, tuple(ranks)


def _merges(sheet: "CalamineSheet", open_document: dict[str, list[Merge]]) -> list[Merge]:
    """With columns counted from the first one in use, where the sheet's rows start."""
    merges = open_document.get(sheet.name) or [
        Merge(top + 1, bottom + 1, column) for (top, column), (bottom, _) in sheet.merged_cell_ranges or ()
    ]
    _, left = sheet.start or (0, 0)
    return [Merge(top, bottom, column - left) for top, bottom, column in merges if bottom > top]


@contextmanager
def _reader_errors() -> Iterator[None]:
    try:
        yield
    except (Problem, Cancelled, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # The reader's panics are no `Exception`.
        raise Problem(msg("The file is damaged, locked by a password, or not a workbook.")) from error


def _has_numbers(sheet: "CalamineSheet") -> bool:
    rows = islice(sheet.iter_rows(), 60)
    return sheet.width > 1 and sum(any(is_number(_text(cell)) for cell in row[:50]) for row in rows) > 2


def _chunks(sheet: "CalamineSheet") -> Iterator[list[Row]]:
    rows, size = sheet.iter_rows(), 1 + _CELLS_PER_STEP // sheet.width
    for _ in steps(range(0, sheet.total_height + 1, size)):
        with _reader_errors():
            chunk = [list(map(_text, row)) if row.count("") < len(row) else [] for row in islice(rows, size)]
        yield chunk


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e16 else repr(cell) + EXACT_SUFFIX
    return str(cell).upper() if isinstance(cell, bool) else str(cell).replace(CELL_SEPARATOR, "")
