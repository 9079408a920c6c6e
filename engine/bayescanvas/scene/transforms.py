"""The logarithm or square root of a feature. A scene holds the results, under a name that says so."""

from typing import Literal, TypeAlias

import msgspec
import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import exact
from bayescanvas.core.problems import Problem

TransformKind: TypeAlias = Literal["log", "sqrt"]


class Transform(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The scene's `feature` is this function of the tables' `column`."""

    kind: TransformKind
    column: str
    feature: str

    @classmethod
    def of(cls, kind: TransformKind, column: str) -> "Transform":
        return cls(kind, column, f"ln({column})" if kind == "log" else f"sqrt({column})")

    def apply(self, values: Floats, row_numbers: Ints | None = None, table: str = "") -> Floats:
        """A value outside the domain is refused, by its row of `table` if there are `row_numbers`."""
        if (outside := values <= 0 if self.kind == "log" else values < 0).any():
            row = int(outside.argmax())
            words = {"column": self.column, "value": exact(float(values[row]))}
            problem = (
                Problem("“{column}” is {value}, and a logarithm needs a value above 0.", None, **words)
                if self.kind == "log"
                else Problem("“{column}” is {value}, and a square root needs 0 or more.", None, **words)
            )
            if row_numbers is None or not row_numbers[row]:
                raise problem
            number, reason = int(row_numbers[row]), problem.note.message
            raise Problem("{table}, row {row}: {reason}", table=table, row=number, reason=reason)
        return self._forward(values)

    def undo(self, values: Floats) -> Floats:
        """The column's values. A number of up to 13 digits comes back as it was, with no rounding error."""
        with np.errstate(over="ignore"):
            raw = np.exp(values) if self.kind == "log" else values * np.abs(values)
        rounded = np.array([float(f"{value:.13g}") for value in raw.tolist()])
        with np.errstate(divide="ignore", invalid="ignore"):
            return np.where(self._forward(rounded) == values, rounded, raw)

    def _forward(self, values: Floats) -> Floats:
        return np.log(values) if self.kind == "log" else np.sqrt(values)
