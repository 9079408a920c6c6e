"""The k-nearest-neighbours classifier. Every point that ties with the k-th votes too."""

from typing import Any

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import msg
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import EQUAL_DISTANCE, NeighbourModel, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.distances import PointTable, Scaling
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.failures import constant_notes
from bayescanvas.methods.sampling import assessment_rows
from bayescanvas.theory.decision import Evidence

# A neighbour from a tree in the plane costs about this many plain distances. Each further feature doubles it.
_TREE_COST = 16


class NeighbourIndex:
    """The training points in a k-d tree, with a table of all distances for where a tree is slow.

    Queries may come with `skip`, which gives for each the training row that it is and that has no vote.
    """

    def __init__(self, points: Floats, labels: Ints, class_count: int) -> None:
        self._points, self._labels, self._class_count = points, labels, class_count
        self._sites, self._site_labels, self._weights = _merge_duplicates(points, labels)
        self._class_trees: dict[int, Any] = {}

    @cached_property
    def _tree(self) -> Any:
        return _tree_of(self._sites)

    @cached_property
    def _table(self) -> PointTable:
        return PointTable(self._points, self._labels)

    def comparisons(self, k: int) -> int:
        """Roughly how many plain distances one query costs."""
        return min(self._tree_cost(k + 1), len(self._points))

    def count_votes(
        self, queries: Floats, k: int, skip: Ints | None, search_size: int
    ) -> tuple[Floats, Floats]:
        """K×m votes, and K×m distances to each class's nearest point, which may be inf with no vote."""
        votes = np.zeros((self._class_count, len(queries)))
        nearest = np.full(votes.shape, np.inf)
        if self._tree_cost(search_size) >= len(self._points):
            for rows, squares in self._table.squared_distances(queries, skip):
                self._count_all(squares, k, votes[:, rows], nearest[:, rows])
            return votes, nearest
        for rows in chunks(len(queries), self._tree_cost(search_size) // _TREE_COST):
            own = None if skip is None else skip[rows]
            votes[:, rows], nearest[:, rows] = self._count_votes_in_tree(queries[rows], k, own, search_size)
        return votes, nearest

    def fill_nearest(self, nearest: Floats, queries: Floats, skip: Ints | None = None) -> None:
        """Fills in the distances that `count_votes` left infinite."""
        for index in np.bincount(self._site_labels).nonzero()[0].tolist():
            missing = np.isinf(nearest[index]).nonzero()[0]
            if len(missing) and index not in self._class_trees:
                self._class_trees[index] = _tree_of(self._sites[self._site_labels == index])
            for part in chunks(len(missing), self._tree_cost(1)):
                rows, tree = missing[part], self._class_trees[index]
                if skip is None:
                    nearest[index, rows] = tree.query(queries.take(rows, axis=0))[0]
                else:
                    first, second = tree.query(queries.take(rows, axis=0), 2)[0].T
                    nearest[index, rows] = np.where(self._labels[skip[rows]] == index, second, first)

    def _tree_cost(self, search_size: int) -> int:
        sites, width = self._sites.shape
        return int(_TREE_COST * min(search_size * 2 ** max(width - 2, 0), sites))

    def _count_all(self, squares: Floats, k: int, votes: Floats, nearest: Floats) -> None:
        limit = np.partition(squares, k - 1, axis=1)[:, k - 1 : k] * EQUAL_DISTANCE**2
        for index, columns in self._table.columns_of_class.items():
            votes[index] = np.count_nonzero(squares[:, columns] <= limit, axis=1)
            nearest[index] = np.sqrt(squares[:, columns].min(axis=1))

    def _count_votes_in_tree(
        self, queries: Floats, k: int, skip: Ints | None, search_size: int
    ) -> tuple[Floats, Floats]:
        """Looks at the `search_size` nearest sites, and further where the last of them still ties."""
        count, search_size = len(queries), min(search_size, len(self._sites))
        distances, sites = (
            found.reshape(count, search_size) for found in self._tree.query(queries, search_size)
        )
        labels, weights = self._site_labels.take(sites), self._weights.take(sites)
        each = np.arange(count)
        if skip is not None:
            itself = (distances == 0) & (labels == self._labels[skip][:, None])
            weights[each, itself.argmax(axis=1)] -= 1
        if skip is None and len(self._sites) == len(self._points):
            limit = distances[:, k - 1] * EQUAL_DISTANCE
        else:
            limit = distances[each, (weights.cumsum(axis=1) >= k).argmax(axis=1)] * EQUAL_DISTANCE
        cells = (labels * count + each[:, None]).ravel()
        size = self._class_count * count
        cast = weights * (distances <= limit[:, None])
        votes = np.asarray(np.bincount(cells, cast.ravel(), size), float).reshape(-1, count)
        nearest = np.full(votes.shape, np.inf)
        others = distances if skip is None else np.where(weights > 0, distances, np.inf)
        np.minimum.at(nearest.reshape(-1), cells, others.ravel())
        if search_size < len(self._sites):
            open_rows = (distances[:, -1] <= limit).nonzero()[0]
            if len(open_rows):
                own = None if skip is None else skip[open_rows]
                further = self.count_votes(queries[open_rows], k, own, 2 * search_size + 4)
                votes[:, open_rows], nearest[:, open_rows] = further
        return votes, nearest


def _tree_of(points: Floats) -> Any:
    import_locked("scipy.spatial")
    from scipy.spatial import cKDTree

    return cKDTree(points, balanced_tree=False)


def _merge_duplicates(points: Floats, labels: Ints) -> tuple[Floats, Ints, Floats]:
    """Sites, their classes and their weights: repeated rows become one site, as a tree cannot part them."""
    labels = labels.astype(np.intp)
    if np.diff(np.sort(points[:, 0])).all():
        return points, labels, np.ones(len(points))
    order = np.lexsort((labels, *points.T))
    points, labels = points.take(order, axis=0), labels[order]
    changes = (points[1:] != points[:-1]).any(axis=1) | (labels[1:] != labels[:-1])
    starts = np.flatnonzero(np.append(True, changes))
    return points[starts], labels[starts], np.diff(starts, append=len(points)).astype(float)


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
        votes, nearest = self._index.count_votes(queries, k, skip, k + 1 + (skip is not None))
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
