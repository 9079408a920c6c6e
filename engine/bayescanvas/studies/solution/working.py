"""A solution's steps and named values, and the class that collects them while it is worked out."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from bayescanvas.documents.blocks import Block, Equation, Paragraph
from bayescanvas.documents.equations import EQUALS, GAP, Numeral, Operator, Row, plain_text
from bayescanvas.studies.solution.expressions import ALL_DIGITS, DIGITS, Expression, number, numeral, read

# A value's name, and then its class's index if it has one.
Key = str | tuple[str, int]


@dataclass(frozen=True)
class SolutionStep:
    """A sheet of questions asks for the steps that are `by_hand`."""

    name: str
    title: str
    by_hand: bool = True
    blocks: list[Block] = field(default_factory=list)


@dataclass(frozen=True)
class Value:
    """An unrounded result, and the name of the step that gives it."""

    label: str
    number: float
    step: str


class Working:
    """Symbols are LaTeX, in which " = " parts a name from its formula and lets the line break."""

    def __init__(self) -> None:
        self.steps: list[SolutionStep] = []
        self.values: dict[str, Value] = {}
        self.abridged = False
        self._stated: Row = ()

    def step(self, name: str, title: str, by_hand: bool = True) -> None:
        self.steps.append(SolutionStep(name, title, by_hand))
        self._stated = ()

    def add(self, block: Block) -> None:
        self.steps[-1].blocks.append(block)
        self._stated = ()

    def say(self, text: str) -> None:
        self.add(Paragraph(text))

    def state(self, symbol: str, value: ArrayLike, key: Key | None = None) -> Expression:
        """A value that is not worked out here. Those that follow one another share a line."""
        stated = number(value)
        self.record(key, symbol, value)
        self.abridged |= not stated.fits
        if stated.fits:
            row: Row = ((symbol, EQUALS, *stated.printed(DIGITS).row),)
            if self._stated:
                self.steps[-1].blocks.pop()
                row = (*self._stated, GAP, *row)
            self.add(Equation.of(row))
            self._stated = row
        return stated

    def derive(
        self, symbols: str, *stages: Expression, key: Key | None = None, shape: tuple[int, ...] | None = None
    ) -> Expression:
        """Prints the formula, each of the equal `stages`, and the result, which it returns.

        `shape` is the value's own, for a vector or matrix that may have a single entry.
        """
        result = number(stages[0].value)
        name, *formulas = symbols.split(" = ")
        self.record(key, name, result.value if shape is None else result.value.reshape(shape))
        rows: list[Row] = [_breakable(formula) for formula in formulas]
        rows += [stage.as_redone(result.value) for stage in stages if stage.fits and result.fits]
        self.abridged |= len(rows) < len(formulas) + len(stages)
        if result.fits:
            rows.append(result.printed(DIGITS).row)
            if isinstance(last := rows[-1][0], Numeral) and "/" in last.text:
                rows.append((numeral(float(result), fractions=False),))
        unlike = {plain_text(row).strip("()"): row for row in rows}.values()
        if rows:
            self.add(Equation.of((name, *(piece for row in unlike for piece in (EQUALS, *row)))))
        return result

    def compare(self, left: tuple[str, Expression], right: tuple[str, Expression], tied: bool) -> None:
        """With digits enough to show which is the greater."""
        a, b = float(left[1]), float(right[1])
        differing = (
            n for n in range(DIGITS, ALL_DIGITS) if read(numeral(a, n, False)) != read(numeral(b, n, False))
        )
        digits = DIGITS if tied else next(differing, ALL_DIGITS)
        sign = Operator("=" if tied or a == b else ">" if a > b else "<")
        self.add(
            Equation.of(
                (
                    left[0],
                    EQUALS,
                    numeral(a, digits, False),
                    sign,
                    numeral(b, digits, False),
                    EQUALS,
                    right[0],
                )
            )
        )

    def record(self, key: Key | None, symbol: str, value: ArrayLike) -> None:
        """Each entry gets a name, with its indices from 1. A matrix too large to print gets none."""
        array = np.asarray(value, float)
        if key is None or (array.ndim == 2 and not number(array).fits):
            return
        name, step = key if isinstance(key, str) else f"{key[0]}.{key[1] + 1}", self.steps[-1]
        for index, entry in np.ndenumerate(array):
            places = [str(each + 1) for each in index]
            label = f"{step.title}: {plain_text(symbol)}" + f" [{', '.join(places)}]" * (array.size > 1)
            self.values[".".join([name, *places])] = Value(label, float(entry) + 0.0, step.name)


def _breakable(formula: str) -> Row:
    """A long sum in symbols may break at its plus signs, which have spaces round them."""
    first, *others = formula.split(" + ")
    return (first, *(piece for term in others for piece in (Operator("+"), term)))


def cell(value: float) -> str:
    """For a table or a sentence."""
    return plain_text(numeral(value, fractions=False))


def sub(index: int) -> str:
    """The subscript of the class or row with this index."""
    return f"_{{{index + 1}}}"
