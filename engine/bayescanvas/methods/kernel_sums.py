"""Sums of Gaussian kernels over a table of distances, for one bandwidth or for many at once."""

import math

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.lazy import cached_property

# Beside the nearest kernel, which counts 1, a term past this exponent adds nothing, and exp is slow on it.
_MAX_EXPONENT = 60.0
# With 2⁵ bins to an octave and seven terms, a sum is right to about 12 digits.
_BIN_BITS, _TERMS = 5, 7
_SHIFT = 52 - _BIN_BITS
_FIRST_BIN = int(np.float64(1).view(np.int64)) >> _SHIFT
# The series pays when it replaces at least this many exponentials for each distance, and for each row.
_MIN_RATES, _MIN_EXPONENTIALS = 5, 4000


class KernelSums:
    """Σ exp(−r·d²) along each row of a table of d², for each of the rates r.

    For many rates the distances are binned once. Each rate then needs only a Taylor series about each
    bin's centre, in the bins' sums of powers.
    """

    def __init__(self, rates: Floats) -> None:
        self._rates = rates

    def log(self, squares: Floats) -> Floats:
        """The sums' logarithms, with a row for each rate."""
        nearest, count = squares.min(axis=1), len(self._rates)
        excess = squares - np.where(nearest < np.inf, nearest, 0)[:, None]
        many = count >= _MIN_RATES and count * squares.shape[1] >= _MIN_EXPONENTIALS
        with np.errstate(over="ignore"):
            sums = self._by_series(excess) if many else [_directly(excess, rate) for rate in self._rates]
            return np.asarray(np.log(sums) - np.outer(self._rates, nearest))

    def _by_series(self, excess: Floats) -> Floats:
        # A float's leading bits number bins that widen as the terms in them shrink.
        excess *= self._rates.max()
        places = np.minimum(excess, self._reach, out=excess)
        places += 1
        bins = places.view(np.int64) >> _SHIFT
        offsets = np.subtract(places, (bins << _SHIFT | 1 << _SHIFT - 1).view(float), out=places).ravel()
        rows, width = len(bins), bins.max() + 1 - _FIRST_BIN
        bins += np.arange(rows)[:, None] * width - _FIRST_BIN
        sums, powers = np.zeros((rows, len(self._rates))), np.ones(len(offsets))
        for coefficients in self._series:
            sums += np.bincount(bins.ravel(), powers, rows * width).reshape(rows, -1) @ coefficients[:width]
            powers *= offsets
        return sums.T

    @property
    def _reach(self) -> float:
        return float(_MAX_EXPONENT * self._rates.max() / self._rates.min())

    @cached_property
    def _series(self) -> list[Floats]:
        """For each power, its coefficient in each bin at each rate."""
        bins = np.arange(_FIRST_BIN, (np.float64(self._reach + 1).view(np.int64) >> _SHIFT) + 1)
        centres = (bins << _SHIFT | 1 << _SHIFT - 1).view(float)
        rates = self._rates / self._rates.max()
        exponents = np.outer(centres - 1, rates)
        heights = np.exp(-np.minimum(exponents, _MAX_EXPONENT)) * (exponents < _MAX_EXPONENT)
        return [heights * (-rates) ** power / math.factorial(power) for power in range(_TERMS)]


def _directly(excess: Floats, rate: float) -> Floats:
    terms = excess * -rate
    return np.asarray(np.exp(np.maximum(terms, -_MAX_EXPONENT, out=terms), out=terms).sum(axis=1))
