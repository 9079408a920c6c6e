"""A report and its blocks. Text is already translated, and is plain text: the writers escape it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from bayescanvas.core.language import msg
from bayescanvas.core.lazy import cached_property
from bayescanvas.documents.equations import Row, plain_text, row_latex
from bayescanvas.documents.typesetting import MathWord, words_of
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.saving import FileFormat, render
from bayescanvas.plot.export.sizes import PageSize
from bayescanvas.plot.style import Style

PICTURE_SIZE = PageSize(msg("Figure"), (6.3, 4.2), 0.75, 1.25, 250, 3)
# What fits across an A4 page in small type, and the most that one cell takes before it wraps.
_LETTERS_PER_LINE, _LETTERS_PER_CELL = 102, 32
_PADDING = 3
# How much wider than it must be a narrow table is set.
_SPREAD = 1.25


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Formula:
    """A displayed formula: as LaTeX mathematics, which is not escaped, and as Unicode for the others."""

    latex: str
    plain: str


@dataclass(frozen=True)
class Equation(Formula):
    """A formula that may break across lines, and that can be typeset without TeX."""

    row: Row

    @classmethod
    def of(cls, row: Row) -> "Equation":
        return cls(row_latex(row), plain_text(row), row)

    @cached_property
    def words(self) -> tuple[MathWord, ...]:
        return words_of(self.row)


@dataclass(frozen=True)
class PageBreak(Heading):
    """On paper it starts a new page, whose title it is."""


@dataclass(frozen=True)
class ReportTable:
    """The first `text_columns` are set flush left, and the others flush right. `sentence` stands below."""

    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    sentence: str = ""
    text_columns: int = 1

    def _letters(self, wrap_headings: bool = True) -> list[int]:
        """Each column's width."""
        headings = (heading.split() if wrap_headings else [heading] for heading in self.header)
        columns = zip(headings, *self.rows, strict=True)
        longest = (max(map(len, [*words, *cells, ""])) for words, *cells in columns)
        return [min(letters, _LETTERS_PER_CELL) + _PADDING for letters in longest]

    def column_shares(self) -> list[float]:
        """Of the width of a page's text. Headings wrap only where the table would not fit otherwise."""
        widths = self._letters(wrap_headings=sum(self._letters(False)) > _LETTERS_PER_LINE)
        return [width / max(sum(widths), _LETTERS_PER_LINE / _SPREAD) for width in widths]

    def page_wide_parts(self) -> Iterator["ReportTable"]:
        """The table cut between columns to fit a page. Each part repeats the text columns."""
        widths, names = self._letters(), list(range(self.text_columns))
        groups = [names.copy()]
        for column in range(self.text_columns, len(widths)):
            if (
                groups[-1] != names
                and sum(widths[each] for each in (*groups[-1], column)) > _LETTERS_PER_LINE
            ):
                groups.append(names.copy())
            groups[-1].append(column)
        for group in groups:
            header, *rows = (tuple(row[column] for column in group) for row in (self.header, *self.rows))
            yield replace(self, header=header, rows=tuple(rows))


@dataclass(frozen=True)
class Picture:
    """The figure's own title and caption are left out of the image: the document's words replace them."""

    title: str
    figure: Figure
    sentence: str = ""

    def image(self, file_format: FileFormat) -> bytes:
        return render(replace(self.figure, title="", caption=""), file_format, PICTURE_SIZE, Style())


Block: TypeAlias = Heading | Paragraph | Formula | ReportTable | Picture


@dataclass(frozen=True)
class Report:
    title: str
    blocks: tuple[Block, ...]

    def numbered(self) -> list[tuple[int, Block]]:
        """Each block with its number among those of its kind, from 1."""
        kinds = [type(block) for block in self.blocks]
        return [(kinds[: index + 1].count(kinds[index]), block) for index, block in enumerate(self.blocks)]
