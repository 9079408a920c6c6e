"""Least squares on class indicators."""

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.methods.base import RegressionModel, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.entry import Method
from bayescanvas.methods.normal import PRODUCT_ROWS, MomentClassifier, clip_remainder, squared_lengths
from bayescanvas.theory.covariance import Moments, Whitening, independent_features
from bayescanvas.theory.decision import Evidence

# A fitted value this small is a 0 that was rounded.
_MIN_FITTED = 1e-11


class IndicatorRegression(MomentClassifier, RegressionModel):
    """The fitted value, cut at 0, over n_i/n."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        moments, count = self._moments, len(training.x)
        self._shares = self._weights = moments.counts / count
        self._whitener = Whitening.of(moments.total * (count - 1)).matrix
        sums = np.nan_to_num(moments.means - moments.centre) * moments.counts[:, None]
        self._slopes = sums @ self._whitener.T @ self._whitener

    def _features_to_keep(self, moments: Moments) -> Ints:
        return independent_features(moments.total, moments.magnitude)

    def fitted(self, x: Floats) -> Floats:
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
        return self._with_refits(log, np.argwhere(needs_refit))

    def _refit(self, training: TrainingSet) -> "IndicatorRegression":
        """It still divides by the full sample's n_i/n."""
        refitted = IndicatorRegression(training, self.settings)
        refitted._weights = self._weights
        return refitted

    def _log(self, values: Floats) -> Floats:
        """Turns K×m fitted values into evidence, in place."""
        cut = values < _MIN_FITTED
        np.maximum(values, _MIN_FITTED, out=values)
        values /= np.where(self._weights > 0, self._weights, 1)[:, None]
        np.log(values, out=values)
        np.putmask(values, cut, -np.inf)
        return values


LINEAR_REGRESSION = Method(
    "linear-regression",
    msg("Linear regression on indicators"),
    msg("Regression"),
    msg("Assumes that each class's probability is linear in the features, which can mask a class."),
    IndicatorRegression,
    evidence_definition=msg("The evidence e is the fitted value, cut at 0, over the class's share of rows."),
)
