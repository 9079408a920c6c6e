"""Base class and helpers for the methods that assume normal classes."""

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.methods.base import Classifier, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.failures import dropped_notes, singular_pooled
from bayescanvas.theory.covariance import Moments, Whitening, independent_features

LOG_TWO_PI = float(np.log(2 * np.pi))
# Fewer rows than this at a time would make the product with a large matrix slow.
PRODUCT_ROWS = 256
_MIN_REMAINDER = 1e-4


def squared_lengths(vectors: Floats) -> Floats:
    """The squared lengths of the columns of a p×m array."""
    return np.asarray(np.einsum("pm,pm->m", vectors, vectors))


def clip_remainder(remainder: Floats) -> tuple[Floats, Bools]:
    """`remainder`, which is 1 − leverage, made safe to divide by; and the rows that need a refit instead.

    A row with leverage near 1 alone spans a direction: without it a feature may be dropped or a class
    fail to fit. Leverages sum to the number of features, so there are never many such rows.
    """
    return np.maximum(remainder, _MIN_REMAINDER), remainder < _MIN_REMAINDER


class MomentClassifier(Classifier):
    """A method that needs only the classes' means and covariances, in the features that it keeps."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        self._all_moments = Moments.of(training.x, training.labels, len(training.class_names))
        self._kept = self._features_to_keep(self._all_moments)
        self.notes = dropped_notes(training, self._all_moments, self._kept)
        self._moments = self._all_moments.select(self._kept)

    def _features_to_keep(self, moments: Moments) -> Ints:
        """Those that, over all rows, are neither constant nor a combination of earlier ones."""
        # Classes that lie far apart make all rows look like one line. The pooled covariance is not misled.
        if moments.pooled_whitening is not None:
            return np.arange(moments.means.shape[1])
        return independent_features(moments.total, moments.magnitude)

    def _pooled_whitening(self) -> Whitening:
        if self._moments.pooled_whitening is None:
            raise singular_pooled(self.training, self._moments, self._kept)
        return self._moments.pooled_whitening

    def _deviations(self, x: Floats, origin: Floats) -> Floats:
        """The kept features of the m rows `x`, less one origin or one for each row, as columns."""
        columns = x.T if len(self._kept) == x.shape[1] else x.T[self._kept]
        return np.asarray(np.subtract(columns, np.atleast_2d(origin).T, order="C"))

    def _half_distances(self, x: Floats, factors: dict[int, Whitening], constants: Floats) -> Floats:
        """K×m values of constant − ½d², and −inf for the classes outside `factors`."""
        log = np.empty((len(constants), len(x)))
        log[[index not in factors for index in range(len(log))]] = -np.inf
        for rows in chunks(len(x), 3 * x.shape[1], PRODUCT_ROWS):
            columns = self._deviations(x[rows], np.zeros(len(self._kept)))
            for index, factor in factors.items():
                whitened = factor.matrix @ (columns - self._moments.means[index][:, None])
                part = np.einsum("pm,pm->m", whitened, whitened, out=log[index, rows])
                part *= -0.5
                part += constants[index]
        return log
