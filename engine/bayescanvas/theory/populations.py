"""Known class densities, which are a source of evidence like a fitted method."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.progress import steps
from bayescanvas.theory import components
from bayescanvas.theory.components import Component
from bayescanvas.theory.decision import Evidence

NO_MARGINAL = msg(
    "The Bayes rule is not known for these features alone, because a population is uniform or skewed. "
    "A slice shows it."
)


@dataclass(frozen=True)
class Populations:
    """A mixture for each class; none is empty."""

    mixtures: tuple[tuple[Component, ...], ...]

    @property
    def dimension(self) -> int:
        return len(self.mixtures[0][0].mean)

    @property
    def discrete(self) -> bool:
        return self.mixtures[0][0].kind == "coin"

    @property
    def centres(self) -> Floats:
        """The means of all components, near which a small region may hide."""
        return np.array([component.mean for mixture in self.mixtures for component in mixture])

    def evidence(self, x: Floats) -> Evidence:
        return Evidence(self.log_densities(x))

    def log_densities(self, x: Floats) -> Floats:
        """m×K values of log f_i(x)."""
        log = np.empty((len(self.mixtures), len(x)))
        for row, mixture in zip(log, steps(self.mixtures), strict=True):
            terms = np.array([components.log_density(component, x) for component in mixture])
            terms += np.log(mixture_weights(mixture))[:, None]
            row[:] = np.logaddexp.reduce(terms)
        return log.T

    def sample(self, count: int, priors: Floats, generator: np.random.Generator) -> tuple[Floats, Ints]:
        """count×p values and their classes, each row drawn from a class chosen by the priors."""
        labels = generator.choice(len(priors), count, p=priors)
        x = np.empty((count, self.dimension))
        for label, mixture in enumerate(self.mixtures):
            rows = np.flatnonzero(labels == label)
            sources = generator.choice(len(mixture), len(rows), p=mixture_weights(mixture))
            for source, component in enumerate(mixture):
                chosen = rows[sources == source]
                x[chosen] = components.sample(component, len(chosen), generator)
        return x, labels

    def marginal(self, features: tuple[int, ...]) -> "Populations | None":
        """The populations of those features alone, or None where that is not of a kind that we have."""
        if features == tuple(range(self.dimension)):
            return self
        if not all(_has_marginal(part, features) for mixture in self.mixtures for part in mixture):
            return None
        return Populations(
            tuple(tuple(_marginal(part, features) for part in mixture) for mixture in self.mixtures)
        )


def mixture_weights(mixture: tuple[Component, ...]) -> Floats:
    weights = np.array([component.weight for component in mixture])
    return np.asarray(weights / weights.sum())


def _has_marginal(component: Component, features: tuple[int, ...]) -> bool:
    if component.kind == "uniform":
        return len(features) == len(component.mean)
    return component.kind != "lognormal" or features[0] == 0


def _marginal(component: Component, features: tuple[int, ...]) -> Component:
    mean = tuple(component.mean[i] for i in features)
    covariance = tuple(tuple(component.covariance[i][j] for j in features) for i in features)
    return replace(component, mean=mean, covariance=covariance)
