"""The k nearest neighbours."""

import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.lazy import cached_property
from bayescanvas.methods.causes import constant_notes
from bayescanvas.methods.contract import Classifier, HeldOut, Settings, Training
from bayescanvas.methods.sampling import affordable_rows
from bayescanvas.methods.scaling import Scaling
from bayescanvas.methods.voting import EQUAL_DISTANCE, Electorate
from bayescanvas.theory.decision import Evidence


class NearestNeighbours(Classifier):
    """votes_i / n_i, in features divided by `scale`. The tie key is the distance to each class."""

    def __init__(self, training: Training, settings: Settings, seed: int = 0) -> None:
        self.training, self.settings, self._seed = training, settings, seed
        self._scaling = Scaling.of(training.x, settings.standardize)
        self.notes = constant_notes(training, self._scaling.dropped)
        self.scale = self._scaling.scale
        self.k = min(int(settings.k), len(training.x))

    @cached_property
    def _points(self) -> Floats:
        return self._scaling.apply(self.training.x)

    @cached_property
    def _electorate(self) -> Electorate:
        return Electorate(self._points, self.training.labels, len(self.training.class_names))

    @cached_property
    def _assessed(self) -> Ints | None:
        return affordable_rows(self.training, self._electorate.comparisons(self.k), self._seed)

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

    def apparent(self) -> HeldOut:
        rows = self._assessed
        return HeldOut(
            self._evidence(self._points if rows is None else self._points[rows], self.k, None), rows
        )

    def left_out(self) -> HeldOut:
        count = len(self._points)
        rows = np.arange(count) if self._assessed is None else self._assessed
        return HeldOut(self._evidence(self._points[rows], min(self.k, count - 1), rows), self._assessed)

    def _evidence(self, queries: Floats, k: int, skip: Ints | None) -> Evidence:
        votes, nearest = self._electorate.poll(queries, k, skip)
        self._electorate.complete(nearest, queries, skip)
        with np.errstate(divide="ignore"):
            log = np.log(votes / np.maximum(self.training.counts, 1)[:, None])
        return Evidence(log.T, nearest.T)
