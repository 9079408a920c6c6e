"""What the statistics share: the classes' moments, tail probabilities, and the formats of their cells."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from bayescanvas.analysis.stages import moments_of
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import fixed, number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import TrainingSet
from bayescanvas.theory.covariance import Moments, Whitening, independent_features, whitening

# The sentences judge every test at this level, and say so.
LEVEL = 0.05
_MAX_LISTED = 8


def special() -> Any:
    """scipy.special, for its distribution functions."""
    import_locked("scipy.special")
    import scipy.special

    return scipy.special


def two_sided_p(z: Floats | float) -> Any:
    return 2 * special().ndtr(-np.abs(z))


def class_moments(training: TrainingSet) -> Moments:
    """Raises a Problem unless there are classes to compare, and variation within them to judge by."""
    if np.count_nonzero(training.counts) < 2:
        raise Problem("A rule needs points in at least two classes.")
    if moments_of(training).dof < 1:
        raise Problem("A covariance needs a class with at least two points.")
    return moments_of(training)


@dataclass(frozen=True, eq=False)
class FullRank:
    """The moments of the features `kept`, which are neither constant nor a combination of earlier ones."""

    training: TrainingSet
    kept: Ints
    moments: Moments

    def pooled_whitening(self) -> Whitening:
        if self.moments.dof < len(self.kept):
            raise Problem(
                "There are too few rows: {features} features in {classes} classes need at least {rows}.",
                features=self.training.x.shape[1],
                classes=len(self.moments.present),
                rows=self.training.x.shape[1] + len(self.moments.present),
            )
        if self.moments.pooled_whitening is None:
            raise Problem("A feature, or a combination of features, does not vary within any class.")
        return self.moments.pooled_whitening

    def class_whitening(self, index: int) -> Whitening:
        name, count = self.training.class_names[index], int(self.moments.counts[index])
        if count <= len(self.kept):
            raise self.too_few_rows(index)
        found = whitening(self.moments.covariances[index], np.abs(self.moments.means[index]))
        if found is None:
            raise Problem(
                "The covariance of {name} is singular: in that class a feature is constant, or a combination "
                "of others.",
                name=name,
            )
        return found

    def too_few_rows(self, index: int) -> Problem:
        name, count = self.training.class_names[index], int(self.moments.counts[index])
        return Problem("{name} has too few rows ({count}) for so many features.", name=name, count=count)

    def remark(self) -> str:
        names = [name for index, name in enumerate(self.training.feature_names) if index not in self.kept]
        text = tr("Left out, as constant or a combination of other features: {names}.", names=listed(names))
        return text if names else ""


@memoize(2)
def full_rank(training: TrainingSet) -> FullRank:
    moments = class_moments(training)
    kept = independent_features(moments.total, moments.magnitude)
    if not len(kept):
        raise Problem("A feature, or a combination of features, does not vary within any class.")
    return FullRank(training, kept, moments.select(kept))


def p_cell(p: float) -> str:
    return f"< {fixed(0.001)}" if p < 0.001 else fixed(p)


def p_phrase(p: float) -> str:
    return f"p {p_cell(p)}" if p < 0.001 else f"p = {p_cell(p)}"


def percent(share: float) -> str:
    return f"{fixed(100 * share, 1)}%"


def small_cell(value: float) -> str:
    """With three decimals, unless they would leave it under two digits."""
    return number(value) if 0 < abs(value) < 0.01 else fixed(value)


def coefficient_cell(value: float) -> str:
    """With four digits at least, since it may multiply a feature in any unit."""
    places = max(3 - math.floor(math.log10(abs(value))), 3) if 0 < abs(value) < math.inf else 3
    return fixed(value, places) if places <= 8 else number(value, 4)


def cells_of_scale(values: Iterable[float], scale: float) -> list[str]:
    """With the decimals that give `scale` three digits, and at least two."""
    places = max(2 - math.floor(math.log10(scale)), 2) if 0 < scale < math.inf else 2
    return [fixed(value, places) if places <= 8 else number(value, 5) for value in values]


def listed(names: Iterable[str], most: int = _MAX_LISTED) -> str:
    every = list(names)
    return ", ".join(every[:most] + ["…"] * (len(every) > most))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
