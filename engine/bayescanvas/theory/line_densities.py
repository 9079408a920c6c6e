"""The classes' distributions on a line, with cumulative distribution functions for exact areas."""

import math
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.progress import steps
from bayescanvas.theory import components
from bayescanvas.theory.components import Component
from bayescanvas.theory.decision import Evidence
from bayescanvas.theory.populations import Populations, mixture_weights

EXACT_KERNELS = 2000
_BINS_PER_WIDTH = 16
_KERNEL_REACH = 8.0
_CHUNK = 64
_KNOTS = 128
_TAILS = np.array([1e-9, 1e-7, 1e-5, 1e-4, 1e-3])
_KNOT_PROBABILITIES = np.concatenate([_TAILS, np.arange(1, _KNOTS) / _KNOTS, 1 - _TAILS[::-1]])


@dataclass(frozen=True)
class LineMixture:
    """A mixture of one-dimensional components. With none, the class has no density."""

    parts: tuple[Component, ...] = ()

    def log_density(self, x: Floats) -> Floats:
        if not self.parts:
            return np.full(len(x), -np.inf)
        return Populations((self.parts,)).log_densities(x[:, None])[:, 0]

    def cdf(self, x: Floats) -> Floats:
        if not self.parts:
            return np.zeros(len(x))
        return np.asarray(
            mixture_weights(self.parts) @ np.array([components.cdf(part, x) for part in self.parts])
        )

    @cached_property
    def knots(self) -> Floats:
        return np.concatenate([np.empty(0), *map(_knots, self.parts)])


@dataclass(frozen=True, eq=False)
class KernelMixture:
    """Normal kernels of standard deviation `width` on ascending `centres`, with `weights` that sum to 1."""

    centres: Floats
    weights: Floats
    width: float

    @classmethod
    def on(cls, points: Floats, width: float) -> "KernelMixture":
        """Many points are shared between the two ends of narrow bins, which keeps each point's mean."""
        bin_width, start = width / _BINS_PER_WIDTH, points.min()
        if len(points) <= EXACT_KERNELS or np.ptp(points) > 1e9 * bin_width:
            return cls(np.sort(points), np.full(len(points), 1 / len(points)), width)
        left, share = np.divmod((points - start) / bin_width, 1)
        ends, index = np.unique(np.concatenate([left, left + 1]), return_inverse=True)
        weights = np.bincount(index, np.concatenate([1 - share, share])) / len(points)
        # Sharing adds a variance, which the kernel gives back.
        narrowed = math.sqrt(width**2 - bin_width**2 * float((share * (1 - share)).mean()))
        return cls(start + bin_width * ends[weights > 0], weights[weights > 0], narrowed)

    def log_density(self, x: Floats) -> Floats:
        log = np.empty(len(x))
        for rows in steps(_sorted_chunks(x)):
            near = self._near(x[rows])
            terms = np.log(self.weights[near]) - ((x[rows, None] - self.centres[near]) / self.width) ** 2 / 2
            top = terms.max(axis=1)
            log[rows] = top + np.log(np.exp(np.maximum(terms - top[:, None], -60)).sum(axis=1))
        return log - math.log(self.width * math.sqrt(2 * math.pi))

    def cdf(self, x: Floats) -> Floats:
        import_locked("scipy.special")
        from scipy.special import ndtr

        chances = np.empty(len(x))
        for rows in steps(_sorted_chunks(x)):
            near = self._near(x[rows])
            partly = ndtr((x[rows, None] - self.centres[near]) / self.width) @ self.weights[near]
            chances[rows] = self.weights[: near.start].sum() + partly
        return chances

    @cached_property
    def knots(self) -> Floats:
        ends = self.centres[[0, -1]] + 6 * self.width * np.array([-1, 1])
        return np.concatenate([ends, self.centres[:: len(self.centres) // (4 * _KNOTS) + 1]])

    def _near(self, x: Floats) -> slice:
        """The kernels that count at ascending `x`: those within reach of the nearest on each side."""
        first, last = np.searchsorted(self.centres, x[[0, -1]])
        low, high = self.centres[max(first - 1, 0)], self.centres[min(last, len(self.centres) - 1)]
        reach = _KERNEL_REACH * self.width
        return slice(
            int(np.searchsorted(self.centres, low - reach)),
            int(np.searchsorted(self.centres, high + reach, "right")),
        )


@dataclass(frozen=True)
class LineDensities:
    """One distribution for each class. It is a source of evidence in the line's own coordinate.

    A distribution's `knots` resolve every peak, however narrow, and cover all but 1e-9 of each tail.
    """

    classes: tuple[LineMixture | KernelMixture, ...]
    discrete: bool = False

    def evidence(self, x: Floats) -> Evidence:
        return Evidence(np.array([each.log_density(x[:, 0]) for each in self.classes]).T)

    def heights(self, x: Floats) -> Floats:
        """K×m densities, or for coins the chance of the nearest count."""
        return np.exp(self.evidence(x[:, None]).log.T)

    def cdf(self, x: Floats) -> Floats:
        """K×m chances of a value no greater than x."""
        return np.array([each.cdf(x) for each in self.classes])

    @cached_property
    def knots(self) -> Floats:
        return np.unique(np.concatenate([each.knots for each in self.classes]))

    @cached_property
    def peaks(self) -> Floats:
        return np.array([np.exp(each.log_density(each.knots).max(initial=-np.inf)) for each in self.classes])

    @cached_property
    def present(self) -> Floats:
        """1 for a class that has a distribution, and 0 for one that has none."""
        return np.array([float(len(each.knots) > 0) for each in self.classes])


def confusion_of(cdf: Floats, totals: Floats, labels: Ints) -> Floats:
    """K×K P(assigned | true), from the K×c chances below each cut and the c+1 intervals' classes."""
    masses = np.diff(np.column_stack([np.zeros(len(cdf)), cdf, totals]), axis=1)
    return np.asarray(np.maximum(masses, 0) @ np.eye(len(cdf))[labels])


def projected(part: Component, origin: Floats, weights: Floats) -> Component:
    """The distribution of (x − origin)·weights, for a normal or t component."""
    mean, variance = (np.array(part.mean) - origin) @ weights, weights @ np.array(part.covariance) @ weights
    return replace(part, mean=(float(mean),), covariance=((float(variance),),))


def _sorted_chunks(x: Floats) -> list[Ints]:
    order = np.argsort(x)
    return [order[start : start + _CHUNK] for start in range(0, len(x), _CHUNK)]


def _knots(part: Component) -> Floats:
    if part.kind == "coin":
        return np.arange(part.tosses + 1.0)
    # A place just outside each end makes a uniform's sides upright.
    outside = [-1e-9, 1 + 1e-9] if part.kind == "uniform" else []
    return components.quantiles(part, np.concatenate([_KNOT_PROBABILITIES, outside]))
