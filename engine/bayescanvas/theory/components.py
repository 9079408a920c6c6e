"""The building blocks of a known population: each is x = mean + A·z, with A·Aᵀ the covariance.

z has mean 0 and covariance I whatever its kind, so an ellipse means the same for all of them.
A is the Cholesky factor, which a change of units only rescales.
"""

import math
from typing import Literal, TypeAlias

import msgspec
import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import number
from bayescanvas.core.limits import MAX_MAGNITUDE, MAX_VARIANCE, MIN_VARIANCE
from bayescanvas.core.problems import Problem

ComponentKind: TypeAlias = Literal["normal", "t", "uniform", "lognormal", "coin"]

MAX_TOSSES = 1000
MAX_DF = 1_000_000
MAX_SKEW = 2.0
MIN_SKEW = 0.01
_GOLDEN_TURN = (math.sqrt(5) - 1) / 2


class Component(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`df` belongs to "t". `skew` is the σ of "lognormal" along the first feature, signed by the tail's side.

    "uniform" fills an interval or an ellipse. "coin" counts heads in `tosses`; its moments follow.
    """

    kind: ComponentKind = "normal"
    weight: float = 1.0
    mean: tuple[float, ...] = ()
    covariance: tuple[tuple[float, ...], ...] = ()
    df: float = 4.0
    skew: float = 0.6
    heads: float = 0.5
    tosses: int = 1


def coin(heads: float, tosses: int, weight: float = 1.0) -> Component:
    """A coin, with the mean and variance that its count of heads has."""
    variance = max(tosses * heads * (1 - heads), 1e-12)
    return Component("coin", weight, (tosses * heads,), ((variance,),), heads=heads, tosses=tosses)


def as_matrix(covariance: Floats) -> tuple[tuple[float, ...], ...]:
    """In the form that a Component holds, and symmetric to the last digit."""
    return tuple(map(tuple, ((covariance + covariance.T) / 2).tolist()))


def check(component: Component, dimension: int) -> None:
    """Raise a Problem unless the component is a density in `dimension` dimensions."""
    if not 0 < component.weight <= MAX_MAGNITUDE:
        raise Problem("A component's weight must be above 0 and at most {limit}.", limit=MAX_MAGNITUDE)
    if component.kind == "coin" and not (0 <= component.heads <= 1 and 1 <= component.tosses <= MAX_TOSSES):
        raise Problem("A coin needs a chance of heads from 0 to 1, and 1 to {most} tosses.", most=MAX_TOSSES)
    if {len(component.mean), len(component.covariance), *map(len, component.covariance)} != {dimension}:
        raise Problem(
            "A mean and each side of its covariance must have one entry for each feature: {count}.",
            count=dimension,
        )
    covariance = np.array(component.covariance)
    if not (np.abs(component.mean) <= MAX_MAGNITUDE).all() or not (np.abs(covariance) <= MAX_VARIANCE).all():
        raise Problem(
            "Means must be within ±{mean}, and covariances within ±{covariance}.",
            mean=MAX_MAGNITUDE,
            covariance=MAX_VARIANCE,
        )
    if component.df > MAX_DF:
        raise Problem("Student's t takes at most {limit} degrees of freedom.", limit=MAX_DF)
    if not component.df > 2:
        raise Problem("Student's t needs more than 2 degrees of freedom to have a covariance.")
    if not MIN_SKEW <= abs(component.skew) <= MAX_SKEW:
        raise Problem("The size of the skew must be from {low} to {high}.", low=MIN_SKEW, high=MAX_SKEW)
    _check_positive_definite(covariance)


def _check_positive_definite(covariance: Floats) -> None:
    if (np.diag(covariance) <= 0).any():
        raise Problem("The covariance is not positive definite: every variance must be above 0.")
    if (np.diag(covariance) < MIN_VARIANCE).any():
        raise Problem("Every variance must be at least {limit}.", limit=MIN_VARIANCE)
    deviations = np.sqrt(np.diag(covariance))
    correlation = covariance / deviations / deviations[:, None]
    if not np.allclose(correlation, correlation.T, rtol=0, atol=1e-9):
        raise Problem("The covariance is not symmetric.")
    if np.linalg.eigvalsh(correlation)[0] > 1e-12:
        return
    strongest = max(correlation[np.triu_indices(len(correlation), 1)], key=abs)
    if 1 - 1e-9 < abs(strongest) < 1 - 1e-15:
        raise Problem(
            "The covariance is too close to singular: it implies a correlation of {value}.",
            value=number(strongest, 15),
        )
    if abs(strongest) > 1 - 1e-9:
        raise Problem(
            "The covariance is not positive definite: it implies a correlation of {value}, "
            "which must lie strictly between −1 and 1.",
            value=number(strongest, 3 if abs(strongest) > 1.01 else 12),
        )
    raise Problem(
        "The covariance is not positive definite: a combination of the features has no positive variance."
    )


def log_density(component: Component, x: Floats) -> Floats:
    """log f at the m×p points `x`. A coin's probabilities are bars of width 1 around each count."""
    if component.kind == "coin":
        return _log_binomial(component, np.floor(x[:, 0] + 0.5))
    factor = np.linalg.cholesky(component.covariance)
    scale = np.diag(factor)
    z = np.linalg.inv(factor / scale[:, None]) @ ((x - component.mean) / scale).T
    return np.asarray(_log_standard(component, z) - np.log(scale).sum())


def _log_standard(component: Component, z: Floats) -> Floats:
    """The density of the p×m standard points `z`."""
    p, df = len(z), component.df
    log_jacobian: Floats | float = 0.0
    if component.kind == "lognormal":
        sigma, centre, spread = _lognormal_shape(component)
        raw = centre + spread * z[0]
        log_raw = np.log(np.where(raw > 0, raw, 1.0))
        log_jacobian = np.where(raw > 0, math.log(abs(spread) / sigma) - log_raw, -np.inf)
        z = np.vstack([log_raw / sigma, z[1:]])
    square: Floats = np.einsum("ij,ij->j", z, z)
    if component.kind == "t":
        constant = math.lgamma((df + p) / 2) - math.lgamma(df / 2) - p / 2 * math.log(math.pi * (df - 2))
        return np.asarray(constant - (df + p) / 2 * np.log1p(square / (df - 2)))
    if component.kind == "uniform":
        log_volume = p / 2 * math.log(math.pi * (p + 2)) - math.lgamma(p / 2 + 1)
        return np.where(square <= p + 2, -log_volume, -np.inf)
    return log_jacobian - square / 2 - p / 2 * math.log(2 * math.pi)


def _log_binomial(component: Component, count: Floats) -> Floats:
    import_locked("scipy.special")
    from scipy.special import gammaln, xlog1py, xlogy

    m = component.tosses
    k = np.clip(count, 0, m)
    log = gammaln(m + 1) - gammaln(k + 1) - gammaln(m - k + 1)
    return np.where(k == count, log + xlogy(k, component.heads) + xlog1py(m - k, -component.heads), -np.inf)


def _lognormal_shape(component: Component) -> tuple[float, float, float]:
    """σ, and the mean and signed standard deviation of exp(σ·N(0,1))."""
    sigma = abs(component.skew)
    centre = math.exp(sigma**2 / 2)
    return sigma, centre, math.copysign(centre * math.sqrt(math.expm1(sigma**2)), component.skew)


def sample(component: Component, count: int, generator: np.random.Generator) -> Floats:
    """count×p random points."""
    if component.kind == "coin":
        return generator.binomial(component.tosses, component.heads, (count, 1)).astype(float)
    p = len(component.mean)
    z: Floats = generator.standard_normal((count, p))
    if component.kind == "t":
        z *= np.sqrt((component.df - 2) / generator.chisquare(component.df, (count, 1)))
    elif component.kind == "uniform":
        radius = math.sqrt(p + 2) * generator.random((count, 1)) ** (1 / p)
        z *= radius / np.linalg.norm(z, axis=1, keepdims=True)
    return _from_standard(component, z)


def cdf(component: Component, x: Floats) -> Floats:
    """P(X ≤ x), on a line."""
    import_locked("scipy.special")
    from scipy.special import ndtr, stdtr

    if component.kind == "coin":
        counts = np.arange(component.tosses + 1.0)
        chances = np.exp(_log_binomial(component, counts))
        return np.asarray(np.concatenate([[0], chances.cumsum()])[np.searchsorted(counts, x, "right")])
    z = (x - component.mean[0]) / math.sqrt(component.covariance[0][0])
    if component.kind == "t":
        return np.asarray(stdtr(component.df, z * math.sqrt(component.df / (component.df - 2))))
    if component.kind == "uniform":
        return np.asarray(np.clip(0.5 + z / math.sqrt(12), 0, 1))
    if component.kind == "lognormal":
        _, centre, spread = _lognormal_shape(component)
        return np.asarray(ndtr(np.log(np.maximum(centre + spread * z, 1e-300)) / component.skew))
    return np.asarray(ndtr(z))


def quantiles(component: Component, u: Floats) -> Floats:
    """The points on a line that cut off the probabilities `u`: from above, if the skew is negative."""
    import_locked("scipy.special")
    from scipy.special import ndtri, stdtrit

    if component.kind == "t":
        z = stdtrit(component.df, u) * math.sqrt((component.df - 2) / component.df)
    else:
        z = math.sqrt(3) * (2 * u - 1) if component.kind == "uniform" else ndtri(u)
    return _from_standard(component, z[:, None])[:, 0]


def lattice(component: Component, count: int, turn: float) -> Floats:
    """count×p points of equal probability, on a line or on a sunflower spiral rotated by `turn`."""
    u, df = (np.arange(count) + 0.5) / count, component.df
    if len(component.mean) == 1:
        return quantiles(component, u)[:, None]
    if component.kind == "t":
        square = (df - 2) * np.expm1(-2 / df * np.log1p(-u))
    else:
        square = 4 * u if component.kind == "uniform" else -2 * np.log1p(-u)
    angle = 2 * math.pi * ((np.arange(count) * _GOLDEN_TURN + turn) % 1)
    return _from_standard(
        component, np.sqrt(square)[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    )


def _from_standard(component: Component, z: Floats) -> Floats:
    if component.kind == "lognormal":
        sigma, centre, spread = _lognormal_shape(component)
        z[:, 0] = (np.exp(sigma * z[:, 0]) - centre) / spread
    return np.asarray(z @ np.linalg.cholesky(component.covariance).T + component.mean)
