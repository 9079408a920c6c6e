"""Least squares on class indicators."""

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.methods.base import RowEvidence, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.normal import PRODUCT_ROWS, MomentClassifier, squared_lengths
from bayescanvas.methods.refits import clip_remainder, with_refits
from bayescanvas.theory.covariance import Moments, Whitening, independent_features
from bayescanvas.theory.decision import Evidence

# A fitted value this small is a 0 that was rounded.
_MIN_FITTED = 1e-11


class IndicatorRegression(MomentClassifier):
    """The fitted value, cut at 0, over n_i/n. A refit is handed the full sample's n_i/n as `weights`."""

    def __init__(self, training: TrainingSet, settings: Settings, weights: Floats | None = None) -> None:
        super().__init__(training, settings)
        moments, count = self._moments, len(training.x)
        self._shares = moments.counts / count
        self._weights = self._shares if weights is None else weights
        self._whitener = Whitening.of(moments.total * (count - 1)).matrix
        sums = np.nan_to_num(moments.means - moments.centre) * moments.counts[:, None]
        self._slopes = sums @ self._whitener.T @ self._whitener

    def _features_to_keep(self, moments: Moments) -> Ints:
        return independent_features(moments.total, moments.magnitude)

    def fitted(self, x: Floats) -> Floats:
        """m×K fitted values, not cut. Each row sums to 1."""
        values = np.empty((len(self._shares), len(x)))
        for rows in chunks(len(x), x.shape[1] + len(values), PRODUCT_ROWS):
            change = self._slopes @ self._deviations(x[rows], self._moments.centre)
            np.add(change, self._shares[:, None], out=values[:, rows])
        return values.T

    def evidence(self, x: Floats) -> Evidence:
        return Evidence(self._log(self.fitted(x).T).T)

    def left_out(self) -> RowEvidence:
        """With leverage h, the fit without a row is (fitted − h·y)/(1 − h)."""
        training, count = self.training, len(self.training.x)
        leverage = np.empty(count)
        for rows in chunks(count, training.x.shape[1], PRODUCT_ROWS):
            whitened = self._whitener @ self._deviations(training.x[rows], self._moments.centre)
            leverage[rows] = 1 / count + squared_lengths(whitened)
        remainder, needs_refit = clip_remainder(1 - leverage)
        values = self.fitted(training.x).T
        values[training.labels, np.arange(count)] -= leverage
        needs_refit |= training.counts[training.labels] == 1
        log = self._log(values / remainder)
        return with_refits(
            log, needs_refit, training, lambda rest: IndicatorRegression(rest, self.settings, self._weights)
        )

    def _log(self, values: Floats) -> Floats:
        """Turns K×m fitted values into evidence, in place."""
        cut = values < _MIN_FITTED
        np.maximum(values, _MIN_FITTED, out=values)
        values /= np.where(self._weights > 0, self._weights, 1)[:, None]
        np.log(values, out=values)
        np.putmask(values, cut, -np.inf)
        return values
