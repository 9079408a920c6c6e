"""Reads rows from Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from itertools import islice
from typing import TYPE_CHECKING
from xml.parsers import expat

from bayescanvas.core import limits
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import Cancelled, cancellable, steps
from bayescanvas.io.tables.errors import NoteWithRemedy, ResolvableProblem, truncated_names, with_thousands
from bayescanvas.io.tables.layout import Merge, Row, RowFormat, RowSource
from bayescanvas.io.tables.numerals import CELL_SEPARATOR, EXACT_SUFFIX, is_number

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_CELLS_PER_STEP = 5_000
_PIECE = 200_000
_TITLE_ROWS = 100
# A cell that closes itself is only formatted, and takes no room.
_FILLED_CELL = re.compile(rb"""[<:]c\s(?:[^<>]*?\s)?r=["']([A-Za-z]+)(\d+)[^<>]*(?<!/)>(?!</)""")


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


def workbook_source(content: bytes, wanted: str | None) -> RowSource:
    """The rows of the wanted sheet or else the first with numbers."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _reader_errors():
        merged = _check_archive(content) if content.startswith(_ZIP) else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        ranks: dict[str, tuple[bool, ...]] = {}
        chosen = None
        for metadata in book.sheets_metadata:
            is_grid = metadata.typ == SheetTypeEnum.WorkSheet
            if not is_grid or (sheet := book.get_sheet_by_name(metadata.name)).start is None:
                continue
            is_wanted = wanted is not None and metadata.name.strip().casefold() == wanted.strip().casefold()
            rank = is_wanted, metadata.visible == SheetVisibleEnum.Visible, _has_numbers(sheet)
            if all(rank > other for other in ranks.values()):
                chosen = sheet
            ranks[metadata.name] = rank
    if chosen is None:
        raise Problem("The workbook is empty.")
    names, remedy = truncated_names(list(ranks)), msg("choose a sheet with --sheet.")
    if wanted is not None and not ranks[chosen.name][0]:
        cause = msg("There is no sheet “{sheet}” with data, only: {names}.", sheet=wanted, names=names)
        raise ResolvableProblem(cause, remedy)
    source = RowSource(_rows(chosen), RowFormat.GRID, sheets=tuple(ranks), sheet=chosen.name)
    source.merged = _merges(chosen, merged)
    if wanted is None and len(ranks) > 1:
        cause = msg("Sheet “{sheet}” is read, out of: {names}.", sheet=chosen.name, names=names)
        source.notes.append(NoteWithRemedy(cause, remedy=remedy))
    return source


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
        raise Problem("The file is damaged, locked by a password, or not a workbook.") from error


def _has_numbers(sheet: "CalamineSheet") -> bool:
    rows = islice(sheet.iter_rows(), 60)
    return sheet.width > 1 and sum(any(is_number(exact_text(cell)) for cell in row[:50]) for row in rows) > 2


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    rows, size = sheet.iter_rows(), 1 + _CELLS_PER_STEP // sheet.width
    for _ in steps(range(0, sheet.total_height + 1, size)):
        with _reader_errors():
            chunk = [
                list(map(exact_text, row)) if row.count("") < len(row) else [] for row in islice(rows, size)
            ]
        yield from chunk


def exact_text(cell: object) -> str:
    """A typed cell as text that reads the same under either decimal mark."""
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e16 else repr(cell) + EXACT_SUFFIX
    return str(cell).upper() if isinstance(cell, bool) else str(cell).replace(CELL_SEPARATOR, "")


def _check_archive(content: bytes) -> dict[str, list[Merge]]:
    """The reader fills a sheet up to its last cell, so one far-away cell could use up the memory.

    Returns the merged cells of each OpenDocument sheet, which the reader does not report.
    """
    merged = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.MAX_FILE_BYTES:
            limit = limits.MAX_FILE_BYTES // 10**6
            raise Problem("Unpacked, the workbook is past the limit of {limit} MB.", limit=limit)
        if "xl/workbook.bin" in archive.namelist():
            raise Problem("A binary workbook (.xlsb) cannot be read until it is saved as .xlsx.")
        for member in members:
            if member.filename == "content.xml":
                merged = _check_open_document(_pieces(archive, member))
            elif member.filename.lower().endswith(".xml"):
                _check_excel(_pieces(archive, member))
    return merged


def _pieces(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    with archive.open(member) as file:
        yield from cancellable(iter(lambda: file.read(_PIECE), b""))


def _check_extent(rows: int, columns: int) -> None:
    if rows > limits.MAX_ROWS + _TITLE_ROWS or (rows - _TITLE_ROWS) * columns > limits.MAX_CELLS:
        raise Problem(
            "A sheet reaches row {row} and column {column}, past the limit of {rows} rows or {cells} cells.",
            row=rows,
            column=columns,
            rows=with_thousands(limits.MAX_ROWS),
            cells=with_thousands(limits.MAX_CELLS),
        )


def _check_excel(pieces: Iterator[bytes]) -> None:
    rows = columns = 0
    overlap = b""
    for piece in pieces:
        if cells := _FILLED_CELL.findall(overlap + piece):
            letters, digits = map(set, zip(*cells, strict=True))
            rows, columns = max(rows, *map(int, digits)), max(columns, *map(_column_number, letters))
            _check_extent(rows, columns)
        overlap = piece[-500:]


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, letters.upper(), 0)


def _check_open_document(pieces: Iterator[bytes]) -> dict[str, list[Merge]]:
    """Follows the counts by which OpenDocument repeats rows and cells."""
    merged = defaultdict(list)
    sheet, row, column, columns = "", 0, 0, 0

    def enter(tag: str, attributes: dict[str, str]) -> None:
        nonlocal sheet, row, column, columns
        if tag == "table:table":
            sheet, row, columns = attributes.get("table:name", ""), 0, 0
        elif tag == "table:table-row":
            row, column = row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            if (span := int(attributes.get("table:number-rows-spanned", 1))) > 1:
                merged[sheet].append(Merge(row, row + span - 1, column))
            column += int(attributes.get("table:number-columns-repeated", 1))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                columns = max(columns, column)
                _check_extent(row, columns)

    parser = expat.ParserCreate()
    parser.StartElementHandler = enter
    for piece in pieces:
        parser.Parse(piece)
    return merged
