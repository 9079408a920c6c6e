"""The k-nearest-neighbours classifier."""

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import NeighbourModel, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.failures import constant_notes
from bayescanvas.methods.sampling import assessment_rows
from bayescanvas.methods.scaling import Scaling
from bayescanvas.methods.voting import EQUAL_DISTANCE, NeighbourIndex
from bayescanvas.theory.decision import Evidence


class NearestNeighbours(NeighbourModel):
    """The evidence is votes_i / n_i, in features over `scale`. The tie key is each class's distance."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        self._scaling = Scaling.of(training.x, settings.standardize)
        self.notes = constant_notes(training, self._scaling.dropped)
        self.scale = self._scaling.scale
        self.k = min(int(settings.k), len(training.x))
        if self.k >= len(training.x) - 1:
            message = msg(
                "k takes in all {count} points, so the votes are the same everywhere: priors, costs and the "
                "nearest point decide, and leave-one-out misleads. Lower k.",
                count=len(training.x),
            )
            self.notes += (Note(message),)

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


_K = Parameter(
    "k",
    msg("Neighbours k"),
    1,
    200,
    least=1,
    most=1e9,
    log=True,
    integer=True,
    symbol="k",
    counts_rows=True,
    steps_per_decade=24,
    simpler_when_greater=True,
)
KNN = Method(
    "knn",
    msg("k nearest neighbours"),
    msg("k-NN"),
    msg("Assumes only that each class's density changes little among the k nearest points."),
    NearestNeighbours,
    (_K,),
    standardizes=True,
    piecewise_constant=True,
    evidence_definition=msg("The evidence e is a class's votes over its number of points."),
)
