"""The steps of the rules that look at the rows near the item: nearest neighbours and kernels."""

from functools import reduce
from operator import mul

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.documents.blocks import ReportTable
from bayescanvas.methods.base import KernelModel, NeighbourModel
from bayescanvas.methods.distances import Scaling
from bayescanvas.studies.solution import decision
from bayescanvas.studies.solution.decision import Likelihoods
from bayescanvas.studies.solution.exercise import class_symbol
from bayescanvas.studies.solution.expressions import (
    MAX_SIDE,
    ONE,
    TWO,
    TWO_PI,
    Expression,
    exp,
    number,
    root,
    total,
)
from bayescanvas.studies.solution.subject import MAX_LISTED_ROWS, Subject, X
from bayescanvas.studies.solution.working import Working, cell, sub


class LocalSteps:
    """It starts with the standard deviations, if the method divides by them."""

    def __init__(self, working: Working, subject: Subject) -> None:
        self._working, self._subject, self._training = working, subject, subject.analysis.training
        self._standardized, x = subject.scene.method.standardize, self._training.x
        scaling = Scaling.of(x, self._standardized)
        self._kept, self._scales = np.flatnonzero(~scaling.dropped).tolist(), scaling.scale
        self._listed = len(x) <= MAX_LISTED_ROWS
        if not (self._standardized and self._kept):
            return
        working.step("scales", tr("The standard deviations of the features"))
        working.say(tr("Each feature is divided by its standard deviation over all rows."))
        working.abridged |= len(self._kept) > MAX_SIDE
        for j in self._kept[:MAX_SIDE]:
            symbols = rf"s{sub(j)} = \sqrt{{\sum(x_{{r{j + 1}}}-\bar{{x}}{sub(j)})^2/(n-1)}}"
            squares = number(self._scales[j] ** 2 * (len(x) - 1))
            working.derive(symbols, root(squares / (number(len(x)) - ONE)), key=("scales", j))

    def votes(self, model: NeighbourModel) -> Likelihoods | None:
        working, subject, labels = self._working, self._subject, self._training.labels
        if not (subject.probe and (neighbours := subject.probe.neighbours)):
            return None
        voters = neighbours.rows.tolist()
        squares = self._distances(subject.probe.item, voters[:MAX_LISTED_ROWS])
        working.step("votes", tr("The nearest neighbours and their votes"))
        order = voters[:MAX_LISTED_ROWS] + sorted(set(squares) - set(voters), key=lambda r: float(squares[r]))
        rows = tuple(
            (
                str(self._number(row) + 1),
                class_symbol(labels[row]),
                cell(float(squares[row])),
                "1" if row in voters else "0",
            )
            for row in order
        )
        working.add(ReportTable("", (tr("Row"), tr("Class"), "d²", tr("Votes")), rows, text_columns=2))
        if len(voters) > MAX_LISTED_ROWS:
            working.say(tr("Neighbours shown: {shown} of {count}.", shown=len(rows), count=len(voters)))
        if len(voters) > model.k:
            working.say(tr("All rows that tie with neighbour number {k} have a vote.", k=model.k))
        votes = {i: working.state(f"k{sub(i)}", neighbours.votes[i], ("votes", i)) for i in subject.classes}
        working.say(tr("The evidence e is a class's votes over its number of points."))
        values = {
            index: working.derive(
                rf"e{sub(index)}({X}) = \frac{{k{sub(index)}}}{{n{sub(index)}}}",
                count / number(neighbours.sizes[index]),
                key=("evidence", index),
            )
            for index, count in votes.items()
        }
        return Likelihoods(values, "e")

    def kernels(self, model: KernelModel) -> Likelihoods | None:
        working, subject, training, size = self._working, self._subject, self._training, len(self._kept)
        if subject.probe is None:
            return None
        item, width = subject.probe.item, number(model.bandwidth)
        squares = self._distances(item, [])
        working.step("densities", tr("The kernels and the densities at the item"))
        exponents = (
            -0.5 * (((training.x - item) / self._scales)[:, self._kept] ** 2).sum(axis=1) / float(width) ** 2
        )
        sums = np.array([np.logaddexp.reduce(exponents[training.labels == i]) for i in subject.classes])
        scales = [number(self._scales[j]) for j in self._kept if self._standardized]
        volume = reduce(mul, scales, (TWO_PI if size == 2 else TWO_PI ** (size / 2)) * width**size)
        logs = subject.probe.log_evidence
        if not decision.in_range(np.concatenate([sums, logs[subject.classes]])):
            return decision.stated_likelihoods(working, subject, logs)
        working.say(
            tr("Each row r has a normal kernel u. A class's density is the mean of its kernels over V.")
        )
        volume = working.derive(r"V = (2\pi)^{p/2}\,h^p" + r"\prod s_j" * self._standardized, volume)
        kernels = {}
        for row, square in squares.items():
            r = sub(self._number(row))
            kernels[row] = working.derive(rf"u{r} = \exp(-d{r}^2/(2h^2))", exp(-(square / (TWO * width**2))))
        values = {}
        for index, log_sum in zip(subject.classes, sums, strict=True):
            symbols = rf"U{sub(index)} = \sum\exp(-d_r^2/(2h^2))"
            own = [kernel for row, kernel in kernels.items() if training.labels[row] == index]
            summed = working.derive(symbols, total(own or [number(np.exp(log_sum))]))
            values[index] = working.derive(
                rf"f{sub(index)}({X}) = \frac{{U{sub(index)}}}{{n{sub(index)}V}}",
                summed / (number(training.counts[index]) * volume),
                key=("densities", index),
            )
        return Likelihoods(values)

    def _number(self, row: int) -> int:
        """A training row's index among the scene's points."""
        return int(self._subject.analysis.sample.rows[row])

    def _distances(self, item: Floats, wanted: list[int]) -> dict[int, Expression]:
        """Squared, to the `wanted` rows, or to all if they are few."""
        rows = range(len(self._training.x)) if self._listed else wanted
        if rows:
            self._working.step("distances", tr("The squared distances from the item to the rows"))
        squares = {}
        for row in rows:
            offsets = [number(item[j]) - number(self._training.x[row, j]) for j in self._kept]
            if self._standardized:
                offsets = [
                    each / number(self._scales[j]) for each, j in zip(offsets, self._kept, strict=True)
                ]
            square, symbol = (
                total([each**2 for each in offsets] or [number(0)]),
                f"d{sub(self._number(row))}^2",
            )
            key = ("row_distances", self._number(row))
            if len(offsets) <= MAX_SIDE:
                squares[row] = self._working.derive(symbol, square, key=key)
            else:
                squares[row] = self._working.state(symbol, square.value, key)
        return squares
