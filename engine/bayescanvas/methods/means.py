"""The nearest-mean classifier."""

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg
from bayescanvas.methods.base import Classifier, GaussianParameters, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.entry import Method
from bayescanvas.methods.normal import squared_lengths
from bayescanvas.theory.covariance import Moments
from bayescanvas.theory.decision import Evidence

_ROUNDING = 1e-13


class NearestMean(Classifier):
    """The log evidence is −½|x − μ_i|²."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        self._means = Moments.of(training.x, training.labels, len(training.class_names)).means

    def evidence(self, x: Floats) -> Evidence:
        return _evidence(self._squared_distances(x))

    def left_out(self) -> RowEvidence:
        """Without a row, its class's mean lies n_i/(n_i−1) times as far from it."""
        labels = self.training.labels
        squares = self._squared_distances(self.training.x)
        at_own = labels, np.arange(len(labels))
        counts = self.training.counts[labels]
        stretch = counts / np.maximum(counts - 1, 1)
        squares[at_own] = np.where(counts > 1, stretch**2 * squares[at_own], np.inf)
        return RowEvidence(_evidence(squares))

    def normals(self) -> GaussianParameters:
        width = self._means.shape[1]
        covariances = np.where(self.training.counts[:, None, None] > 0, np.eye(width), np.nan)
        return GaussianParameters(self._means, covariances, tuple(range(width)))

    def _squared_distances(self, x: Floats) -> Floats:
        squares = np.full((len(self._means), len(x)), np.inf)
        for rows in chunks(len(x), 2 * x.shape[1]):
            columns = np.ascontiguousarray(x[rows].T)
            for index in self.training.counts.nonzero()[0]:
                squares[index, rows] = squared_lengths(columns - self._means[index][:, None])
        return squares


def _evidence(squares: Floats) -> Evidence:
    # This evidence has units. In large ones rounding would settle a true tie, so near-equals are made
    # equal. In small ones every class would tie, so the distance is also the key.
    least = squares.min(axis=0)
    nearest = squares <= least * (1 + _ROUNDING)
    if np.count_nonzero(nearest) > len(least):
        np.copyto(squares, least, where=nearest)
    return Evidence(-0.5 * squares.T, squares.T)


NEAREST_MEAN = Method(
    "nearest-mean",
    msg("Nearest mean"),
    msg("Nearest mean"),
    msg("Picks the closest mean in a straight line, and ignores spread, priors and costs."),
    NearestMean,
    naive=True,
    euclidean=True,
)
