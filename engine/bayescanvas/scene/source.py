"""What rows keep of the table that they were read from: their numbers in it, and its other columns."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bayescanvas.core.arrays import Bools, Ints

# Floats with NaN for a missing cell, or str objects with "" for one.
Cells: TypeAlias = NDArray[Any]


def is_text(cells: Cells) -> bool:
    return bool(cells.dtype == object)


def cell_text(cell: float | str) -> str:
    if isinstance(cell, str):
        return cell
    return "" if np.isnan(cell) else repr(float(cell)).removesuffix(".0")


def cells_at(cells: Cells, indices: Ints) -> Cells:
    """An index of -1 gives a missing cell."""
    found = np.full(len(indices), "" if is_text(cells) else np.nan, cells.dtype)
    found[indices >= 0] = cells[indices[indices >= 0]]
    return found


def stacked(first: Cells | None, second: Cells | None, sizes: tuple[int, int]) -> Cells:
    """One column over another. None is a column of missing cells, and numbers beside text become text."""
    text = any(is_text(part) for part in (first, second) if part is not None)

    def filled(part: Cells | None, size: int) -> Cells:
        if part is None:
            return np.full(size, "", object) if text else np.full(size, np.nan)
        return np.array(list(map(cell_text, part.tolist())), object) if text != is_text(part) else part

    return np.concatenate([filled(first, sizes[0]), filled(second, sizes[1])])


@dataclass(frozen=True, eq=False)
class SourceRows:
    """`indices` gives each row's place in `row_numbers` and in every column, or -1 if it was added by hand.

    An edit of the rows changes the indices alone, so all the scenes on the undo stack share the columns.
    `dropped` has the numbers of the table's rows that lacked a class or a feature.
    """

    name: str
    dropped: tuple[int, ...]
    row_numbers: Ints
    columns: Mapping[str, Cells]
    indices: Ints

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SourceRows):
            return False
        if self.columns is other.columns:
            return self.indices is other.indices or np.array_equal(self.indices, other.indices)
        return (
            (self.name, self.dropped, list(self.columns)) == (other.name, other.dropped, list(other.columns))
            and np.array_equal(self.numbers, other.numbers)
            and all(_same_cells(self.column(name), other.column(name)) for name in self.columns)
        )

    @property
    def numbers(self) -> Ints:
        """Each row's number in the file, or 0."""
        return np.asarray(np.append(self.row_numbers, 0)[self.indices])

    def column(self, name: str) -> Cells:
        return cells_at(self.columns[name], self.indices)

    def take(self, rows: Ints | Bools) -> "SourceRows":
        return replace(self, indices=self.indices[rows])


def joined_sources(
    first: SourceRows | None, second: SourceRows | None, sizes: tuple[int, int]
) -> SourceRows | None:
    """Of the rows of `first` and then those of `second`. `sizes` are their counts."""
    if first and second and first.columns is not second.columns:
        columns = {
            name: stacked(
                first.column(name) if name in first.columns else None,
                second.column(name) if name in second.columns else None,
                sizes,
            )
            for name in {**first.columns, **second.columns}
        }
        numbers = np.concatenate([first.numbers, second.numbers])
        return SourceRows(first.name, first.dropped, numbers, columns, np.arange(len(numbers)))
    pairs = zip((first, second), sizes, strict=True)
    parts = [part.indices if part else np.full(size, -1) for part, size in pairs]
    source = first or second
    return replace(source, indices=np.concatenate(parts)) if source else None


def _same_cells(one: Cells, other: Cells) -> bool:
    return one.dtype == other.dtype and np.array_equal(one, other, equal_nan=not is_text(one))
