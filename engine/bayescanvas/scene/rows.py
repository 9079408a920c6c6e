"""Immutable labelled rows, shared between scenes."""

from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.lazy import cached_property

_serials = count()


class Rows:
    """n×p values, NaN where a row lacks a feature, and n indices into the scene's classes.

    Rows are equal when their contents are, so they can key a cache. Unlabelled rows carry zeros.
    """

    def __init__(self, values: ArrayLike = (), labels: ArrayLike | None = None) -> None:
        array = np.asarray(values, float)
        self.values: Floats = array if array.size else np.empty((0, 0))
        self.labels: Ints = (
            np.zeros(len(self.values), np.int32) if labels is None else np.asarray(labels, np.int32)
        )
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
            ):
                return False
            # A cache may hold an equal table from an earlier opening, and compares it at every lookup.
            self._serial = other._serial = min(self._serial, other._serial)
        return True

    def __hash__(self) -> int:
        return self._fingerprint

    def __reduce__(self) -> tuple[object, ...]:
        # The serial and the hash mean nothing in another process.
        return Rows, (self.values, self.labels)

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

    def take(self, rows: Ints | Bools) -> "Rows":
        return Rows(self.values[rows], self.labels[rows])

    def joined(self, other: "Rows") -> "Rows":
        if not (len(self) and len(other)):
            return self if len(self) else other
        return Rows(np.vstack([self.values, other.values]), np.concatenate([self.labels, other.labels]))
