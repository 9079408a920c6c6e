"""The means and covariances of a solution: worked out from the rows, or stated."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.studies.solution.exercise import stated_covariances
from bayescanvas.studies.solution.expressions import MAX_SIDE, ONE, Expression, number, total
from bayescanvas.studies.solution.subject import Subject
from bayescanvas.studies.solution.working import Working, sub

POOLED = r"\mathbf{S}_{\mathrm{pooled}}"


@dataclass(frozen=True, eq=False)
class Normals:
    """Each class's mean, and its covariance with that matrix's symbol. `kept` lists the features in use.

    They are `estimated` from a sample, and then have the sample's notation.
    """

    means: dict[int, Expression]
    covariances: dict[int, tuple[str, Expression]]
    kept: list[int]
    estimated: bool

    @property
    def shared(self) -> bool:
        return len({symbol for symbol, _ in self.covariances.values()}) == 1

    def mean(self, index: int) -> str:
        return mean_symbol(index, self.estimated)

    def hat(self, symbol: str) -> str:
        return rf"\hat{{{symbol}}}" if self.estimated else symbol


def mean_symbol(index: int, estimated: bool) -> str:
    return (r"\bar{\mathbf{x}}" if estimated else r"\boldsymbol{\mu}") + sub(index)


def state_populations(working: Working, subject: Subject) -> Normals:
    """Of normal populations. Where the book's covariances were pooled, `pool_stated` does that later."""
    populations, entries = subject.analysis.populations, subject.scene.classes
    assert populations is not None
    parts, estimated = [mixture[0] for mixture in populations.mixtures], all(e.sample_size for e in entries)
    if estimated:
        working.say(tr("Samples from normal populations gave these sizes, means and covariances:"))
        for index, entry in enumerate(entries):
            working.state(f"n{sub(index)}", entry.sample_size)
    else:
        working.say(tr("The populations are normal, with these means and covariances:"))
    means = {
        i: working.state(mean_symbol(i, estimated), part.mean, ("means", i)) for i, part in enumerate(parts)
    }
    letter, features = r"\mathbf{S}" if estimated else r"\boldsymbol{\Sigma}", subject.analysis.features
    unpooled = stated_covariances(subject.scene)
    if unpooled is None and len({part.covariance for part in parts}) == 1:
        symbol = POOLED if estimated else letter
        covariances = dict.fromkeys(means, (symbol, working.state(symbol, parts[0].covariance, "pooled")))
    else:
        own = (
            [part.covariance for part in parts] if unpooled is None else unpooled[:, features][:, :, features]
        )
        covariances = {
            index: (
                letter + sub(index),
                working.state(letter + sub(index), own[index], ("covariances", index)),
            )
            for index in means
        }
    return Normals(means, covariances, list(range(len(features))), estimated)


def pool_stated(working: Working, subject: Subject, normals: Normals, divisor_n: bool) -> Normals:
    if stated_covariances(subject.scene) is None:
        return normals
    own = {index: matrix for index, (_, matrix) in normals.covariances.items()}
    counts = [entry.sample_size for entry in subject.scene.classes]
    pooled = _pooled_step(working, own, {index: counts[index] - (not divisor_n) for index in own})
    return Normals(normals.means, dict.fromkeys(own, (POOLED, pooled)), normals.kept, True)


def sample_steps(working: Working, subject: Subject, divisor_n: bool) -> Normals:
    """From the training rows, for a method that declares its `covariance` or uses none."""
    assert subject.model is not None
    training, kind, fitted = (
        subject.analysis.training,
        subject.analysis.method.covariance,
        subject.model.normals(),
    )
    assert fitted is not None
    kept = list(fitted.kept)
    present = np.flatnonzero(training.counts).tolist()
    rows = {index: training.x[training.labels == index][:, kept] for index in present}
    working.step("means", tr("The sample means"))
    means = {index: _mean(working, index, x) for index, x in rows.items()}
    if kind is None:
        return Normals(means, {}, kept, True)
    needed = {i: x for i, x in rows.items() if len(x) > 1 and (kind != "own" or i in subject.classes)}
    working.step("covariances", tr("The sample covariance matrices"))
    divisors = {index: len(x) - (not divisor_n) for index, x in needed.items()}
    own = {i: _covariance(working, i, x - means[i].value.ravel(), divisors[i]) for i, x in needed.items()}
    covariances = {index: (rf"\mathbf{{S}}{sub(index)}", matrix) for index, matrix in own.items()}
    if kind != "own":
        pooled = _pooled_step(working, own, divisors)
        covariances = dict.fromkeys(subject.classes, (POOLED, pooled))
    if kind == "blended":
        working.step("blended", tr("The regularised covariance matrices"))
        if len(own) < len(rows):
            working.say(tr("A class of one row uses the pooled matrix."))
        alpha = number(subject.scene.method.alpha)
        for index in (index for index in subject.classes if index in own):
            symbol = rf"\hat{{\boldsymbol{{\Sigma}}}}{sub(index)}"
            symbols = rf"{symbol} = \alpha\,\mathbf{{S}}{sub(index)} + (1-\alpha)\,{POOLED}"
            blend = alpha * own[index] + (ONE - alpha) * pooled
            covariances[index] = (
                symbol,
                working.derive(symbols, blend, key=("blended", index), shape=_square(blend)),
            )
    return Normals(means, covariances, kept, True)


def _square(matrix: Expression) -> tuple[int, ...]:
    return np.atleast_2d(matrix.value).shape


def _mean(working: Working, index: int, x: Floats) -> Expression:
    summed = total(map(number, x)) if len(x) <= MAX_SIDE else number(np.ascontiguousarray(x.T).sum(axis=1))
    symbols = rf"{mean_symbol(index, True)} = \frac{{1}}{{n{sub(index)}}}\sum\mathbf{{x}}{sub(index)[:-1]}j}}"
    return working.derive(symbols, ONE / number(len(x)) * summed, key=("means", index), shape=x.shape[1:])


def _covariance(working: Working, index: int, deviations: Floats, divisor: int) -> Expression:
    offset = rf"(\mathbf{{x}}_{{{index + 1}j}}-{mean_symbol(index, True)})"
    symbols = rf"\mathbf{{S}}{sub(index)} = \frac{{1}}{{n{sub(index)}-1}}\sum{offset}{offset}'"
    weight, scatter = ONE / number(divisor), number(deviations.T) * number(deviations)
    stages = [weight * scatter] * (len(deviations) <= MAX_SIDE) + [weight * number(scatter.value)]
    return working.derive(symbols, *stages, key=("covariances", index), shape=_square(scatter))


def _pooled_step(working: Working, own: dict[int, Expression], divisors: dict[int, int]) -> Expression:
    working.step("pooled", tr("The pooled covariance matrix"))
    whole = number(sum(divisors.values()))
    pooled = total(number(divisors[index]) / whole * matrix for index, matrix in own.items())
    symbols = rf"{POOLED} = \sum\frac{{n_i-1}}{{n-g}}\,\mathbf{{S}}_i"
    result = working.derive(symbols, pooled, key="pooled", shape=_square(pooled))
    working.say(tr("Here n is the number of all rows, and g that of the classes."))
    return result
