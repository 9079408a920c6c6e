"""The k-nearest-neighbours classifier."""

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.lazy import cached_property
from bayescanvas.methods.base import Classifier, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.failures import constant_notes
from bayescanvas.methods.sampling import assessment_rows
from bayescanvas.methods.scaling import Scaling
from bayescanvas.methods.voting import EQUAL_DISTANCE, NeighbourIndex
from bayescanvas.theory.decision import Evidence


class NearestNeighbours(Classifier):
    """The evidence is votes_i / n_i, in features over `scale`. The tie key is each class's distance."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        self.training, self.settings, self._seed = training, settings, seed
        self._scaling = Scaling.of(training.x, settings.standardize)
        self.notes = constant_notes(training, self._scaling.dropped)
        self.scale = self._scaling.scale
        self.k = min(int(settings.k), len(training.x))

    @cached_property
    def _points(self) -> Floats:
        return self._scaling.apply(self.training.x)

    @cached_property
    def _index(self) -> NeighbourIndex:
        return NeighbourIndex(self._points, self.training.labels, len(self.training.class_names))

    @cached_property
    def _assessed(self) -> Ints | None:
        return assessment_rows(self.training, self._index.comparisons(self.k), self._seed)

    def neighbours(self, point: Floats) -> tuple[Ints, Floats]:
        """The rows that vote at one point, nearest first, and their distances in the scaled features."""
        offsets = self._points - self._scaling.apply(np.reshape(point, (1, -1)))
        distances = np.sqrt(np.einsum("np,np->n", offsets, offsets))
        limit = np.partition(distances, self.k - 1)[self.k - 1] * EQUAL_DISTANCE
        rows = (distances <= limit).nonzero()[0]
        rows = rows[np.argsort(distances[rows], kind="stable")]
        return rows, distances[rows]

    def evidence(self, x: Floats) -> Evidence:
        return self._evidence(self._scaling.apply(x), self.k, None)

    def apparent(self) -> RowEvidence:
        rows = self._assessed
        return RowEvidence(
            self._evidence(self._points if rows is None else self._points[rows], self.k, None), rows
        )

    def left_out(self) -> RowEvidence:
        count = len(self._points)
        rows = np.arange(count) if self._assessed is None else self._assessed
        return RowEvidence(self._evidence(self._points[rows], min(self.k, count - 1), rows), self._assessed)

    def _evidence(self, queries: Floats, k: int, skip: Ints | None) -> Evidence:
        votes, nearest = self._index.count_votes(queries, k, skip)
        self._index.fill_nearest(nearest, queries, skip)
        with np.errstate(divide="ignore"):
            log = np.log(votes / np.maximum(self.training.counts, 1)[:, None])
        return Evidence(log.T, nearest.T)
