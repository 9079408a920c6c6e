"""Measures a zipped workbook before it is opened.

The reader fills the whole rectangle up to a sheet's last cell, and ends the process if memory runs out.
One far-away cell in a small file would do that.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from xml.parsers import expat

from bayescanvas.core import limits
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import cancellable
from bayescanvas.io.tables.errors import with_thousands
from bayescanvas.io.tables.layout import Merge

_PIECE = 200_000
_TITLE_ROWS = 100
# A cell that closes itself is only formatted, and takes no room.
_FILLED_CELL = re.compile(rb"""[<:]c\s(?:[^<>]*?\s)?r=["']([A-Za-z]+)(\d+)[^<>]*(?<!/)>(?!</)""")


def check_archive(content: bytes) -> dict[str, list[Merge]]:
    """Returns the merged cells of each OpenDocument sheet, which the reader does not report."""
    open_document = _OpenDocumentExtent()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.MAX_FILE_BYTES:
            limit = limits.MAX_FILE_BYTES // 10**6
            raise Problem(msg("Unpacked, the workbook is past the limit of {limit} MB.", limit=limit))
        if "xl/workbook.bin" in archive.namelist():
            raise Problem(msg("A binary workbook (.xlsb) cannot be read until it is saved as .xlsx."))
        for member in members:
            if member.filename == "content.xml":
                open_document.check(_pieces(archive, member))
            elif member.filename.lower().endswith(".xml"):
                _check_excel(_pieces(archive, member))
    return open_document.merged


def _pieces(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    with archive.open(member) as file:
        yield from cancellable(iter(lambda: file.read(_PIECE), b""))


def _check(rows: int, columns: int) -> None:
    if rows > limits.MAX_ROWS + _TITLE_ROWS or (rows - _TITLE_ROWS) * columns > limits.MAX_CELLS:
        raise Problem(
            msg(
                "A sheet reaches row {row} and column {column}, "
                "past the limit of {rows} rows or {cells} cells.",
                row=rows,
                column=columns,
                rows=with_thousands(limits.MAX_ROWS),
                cells=with_thousands(limits.MAX_CELLS),
            )
        )


def _check_excel(pieces: Iterator[bytes]) -> None:
    rows = columns = 0
    overlap = b""
    for piece in pieces:
        if cells := _FILLED_CELL.findall(overlap + piece):
            letters, digits = map(set, zip(*cells, strict=True))
            rows, columns = max(rows, *map(int, digits)), max(columns, *map(_column_number, letters))
            _check(rows, columns)
        overlap = piece[-500:]


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + letter - ord("A") + 1
    return number


class _OpenDocumentExtent:
    """Follows the counts by which OpenDocument repeats rows and cells."""

    def __init__(self) -> None:
        self.row = self.column = self.columns = 0
        self.merged: dict[str, list[Merge]] = {}
        self._merges: list[Merge] = []

    def check(self, pieces: Iterator[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._enter
        for piece in pieces:
            parser.Parse(piece)

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self.row = self.columns = 0
            self._merges = self.merged.setdefault(attributes.get("table:name", ""), [])
        elif tag == "table:table-row":
            self.row += int(attributes.get("table:number-rows-repeated", 1))
            self.column = 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            if (span := int(attributes.get("table:number-rows-spanned", 1))) > 1:
                self._merges.append(Merge(self.row, self.row + span - 1, self.column))
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self.columns = max(self.columns, self.column)
                _check(self.row, self.columns)
