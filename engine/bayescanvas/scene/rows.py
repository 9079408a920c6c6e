"""Immutable labelled rows, shared between scenes."""

from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.lazy import cached_property
from bayescanvas.scene.source import SourceRows, joined_sources

_serials = count()


class Rows:
    """n×p values, NaN where a row lacks a feature, and n indices into the scene's classes.

    Rows are equal when their contents are, so they can key a cache. Unlabelled rows carry zeros.
    `source` has the numbers and other columns of rows that were read from a table.
    """

    def __init__(
        self, values: ArrayLike = (), labels: ArrayLike | None = None, source: SourceRows | None = None
    ) -> None:
        array = np.asarray(values, float)
        self.values: Floats = array if array.size else np.empty((0, 0))
        self.labels: Ints = (
            np.zeros(len(self.values), np.int32) if labels is None else np.asarray(labels, np.int32)
        )
        self.source = source if array.size else None
        self.values.flags.writeable = self.labels.flags.writeable = False
        self._serial = next(_serials)

    def __len__(self) -> int:
        return len(self.values)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rows):
            return False
        if self._serial != other._serial:
            if hash(self) != hash(other) or not (
                np.array_equal(self.labels, other.labels)
                and np.array_equal(self.values, other.values, equal_nan=True)
                and self.source == other.source
            ):
                return False
            # A cache may hold an equal table from an earlier opening, and compares it at every lookup.
            self._serial = other._serial = min(self._serial, other._serial)
        return True

    def __hash__(self) -> int:
        return self._fingerprint

    def __reduce__(self) -> tuple[object, ...]:
        # The serial and the hash mean nothing in another process.
        return Rows, (self.values, self.labels, self.source)

    def __repr__(self) -> str:
        return f"Rows({self.values!r}, {self.labels!r})"

    @cached_property
    def _fingerprint(self) -> int:
        # Equal tables must give equal bytes, whatever their NaNs' bits and their zeros' signs.
        some = np.fmax(self.values[:: len(self) // 64 + 1], -np.inf) + 0.0
        return hash((self.values.shape, some.tobytes()))

    def columns(self, features: tuple[int, ...]) -> Floats:
        """n×len(features), also when there are no rows."""
        if not len(self):
            return np.empty((0, len(features)))
        return self.values if features == tuple(range(self.values.shape[1])) else self.values[:, features]

    def counts(self, class_count: int) -> Ints:
        counts = np.zeros(max(class_count, len(self._counts)), np.intp)
        counts[: len(self._counts)] = self._counts
        return counts

    @cached_property
    def _counts(self) -> Ints:
        return np.bincount(self.labels)

    @cached_property
    def numbers(self) -> Ints:
        """Each row's number in its file, with 0 for one added by hand. With no file, they count from 1."""
        return self.source.numbers if self.source else np.arange(1, len(self) + 1)

    def cell(self, column: str, row: int) -> float | str:
        """In one of the source's columns. It is "" where the row has no such column."""
        source = self.source
        if not source or column not in source.columns or source.indices[row] < 0:
            return ""
        cell: float | str = source.columns[column].item(source.indices[row])
        return cell

    def with_values(self, values: Floats, labels: Ints | None = None) -> "Rows":
        """The same rows, with other values or classes."""
        return Rows(values, self.labels if labels is None else labels, self.source)

    def take(self, rows: Ints | Bools) -> "Rows":
        return Rows(self.values[rows], self.labels[rows], self.source and self.source.take(rows))

    def joined(self, other: "Rows") -> "Rows":
        if not (len(self) and len(other)):
            return self if len(self) else other
        source = joined_sources(self.source, other.source, (len(self), len(other)))
        return Rows(
            np.vstack([self.values, other.values]), np.concatenate([self.labels, other.labels]), source
        )
