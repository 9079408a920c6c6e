"""The k-nearest-neighbours classifier. Every point that ties with the k-th votes too."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import msg
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.parallel import blocks, for_each
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import (
    EQUAL_DISTANCE,
    NeighbourModel,
    PathModel,
    RowEvidence,
    Settings,
    TrainingSet,
)
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.distances import PointTable, Scaling, uses_product
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.failures import constant_notes
from bayescanvas.methods.sampling import assessment_rows
from bayescanvas.theory.decision import Evidence

# A neighbour from a tree in the plane costs about this many plain distances. Each further feature doubles it.
_TREE_COST = 16
# A distance that comes from a matrix product costs this share of a plain one.
_PRODUCT_COST = 1 / 8
_MIN_GROUPS = 256


class NeighbourIndex:
    """The training points in a k-d tree, with a table of all distances for where a tree is slow.

    Queries may come with `own`, which gives for each the training row that it is. That row votes, but is
    not its class's nearest point.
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

    def count_votes(self, queries: Floats, ks: Ints, own: Ints | None) -> tuple[Ints, Floats]:
        """K×m votes for each of the ascending `ks`, and K×m distances to each class's nearest point."""
        votes, nearest = self._count_votes(queries, ks, own, ks[-1] + 1)
        self._fill_nearest(nearest, queries, own)
        return votes, nearest

    def _count_votes(
        self, queries: Floats, ks: Ints, own: Ints | None, search_size: int
    ) -> tuple[Ints, Floats]:
        """The distance of a class with no vote may be left infinite."""
        votes = np.zeros((len(ks), self._class_count, len(queries)), np.int32)
        nearest = np.full(votes.shape[1:], np.inf)
        table_cost = len(self._points) * (_PRODUCT_COST if uses_product(self._points) else 1)
        if self._tree_cost(search_size) >= table_cost:
            for rows, squares in self._table.squared_distances(queries, own):
                for index, columns in self._table.columns_of_class.items():
                    nearest[index, rows] = np.sqrt(squares[:, columns].min(axis=1))
                if own is not None:
                    squares[np.arange(len(squares)), self._table.column_of_row[own[rows]]] = 0
                votes[..., rows] = self._count_in_table(squares, ks)
            return votes, nearest
        for rows in chunks(len(queries), self._tree_cost(search_size) // _TREE_COST):
            part = None if own is None else own[rows]
            votes[..., rows], nearest[:, rows] = self._count_in_tree(queries[rows], ks, part, search_size)
        return votes, nearest

    def _fill_nearest(self, nearest: Floats, queries: Floats, own: Ints | None) -> None:
        for index in np.bincount(self._site_labels).nonzero()[0].tolist():
            missing = np.isinf(nearest[index]).nonzero()[0]
            if len(missing) and index not in self._class_trees:
                self._class_trees[index] = _tree_of(self._sites[self._site_labels == index])
            for part in chunks(len(missing), self._tree_cost(1)):
                rows, tree = missing[part], self._class_trees[index]
                if own is None:
                    nearest[index, rows] = tree.query(queries.take(rows, axis=0))[0]
                else:
                    first, second = tree.query(queries.take(rows, axis=0), 2)[0].T
                    nearest[index, rows] = np.where(self._labels[own[rows]] == index, second, first)

    def _tree_cost(self, search_size: int) -> int:
        sites, width = self._sites.shape
        # In Python's integers, since NumPy's overflow at about 60 features.
        return int(_TREE_COST * min(int(search_size) * 2 ** max(width - 2, 0), sites))

    def _count_in_table(self, squares: Floats, ks: Ints) -> Ints:
        # The k-th least of some groups' minima bounds the k-th distance, and is much quicker to find.
        count, size = squares.shape
        groups = min(max(4 * ks[-1], _MIN_GROUPS), size)
        minima = squares[:, : size - size % groups].reshape(count, -1, groups).min(axis=1)
        bound = np.partition(minima, ks[-1] - 1, axis=1)[:, ks[-1] - 1, None] * EQUAL_DISTANCE**2
        query, column = np.divmod(np.flatnonzero(squares <= bound), size)
        place = np.arange(len(query)) - query.searchsorted(np.arange(count))[query]
        near = np.full((count, place.max() + 1), np.inf)
        labels = np.zeros(near.shape, np.intp)
        near[query, place], labels[query, place] = squares[query, column], self._table.labels[column]
        return self._tally(near, np.sort(near, axis=1)[:, ks - 1] * EQUAL_DISTANCE**2, labels, None)

    def _count_in_tree(
        self, queries: Floats, ks: Ints, own: Ints | None, search_size: int
    ) -> tuple[Ints, Floats]:
        """Looks at the `search_size` nearest sites, and further where the last of them still ties."""
        count, search_size = len(queries), min(search_size, len(self._sites))
        distances, sites = (
            found.reshape(count, search_size) for found in self._tree.query(queries, search_size)
        )
        labels, weights = self._site_labels.take(sites), self._weights.take(sites)
        each = np.arange(count)
        if len(self._sites) == len(self._points):
            limits = distances[:, ks - 1] * EQUAL_DISTANCE
        else:
            places = (weights.cumsum(axis=1) >= ks[:, None, None]).argmax(axis=2).T
            limits = distances[each[:, None], places] * EQUAL_DISTANCE
        votes = self._tally(distances, limits, labels, weights.ravel())
        others = distances
        if own is not None:
            itself = (distances == 0) & (labels == self._labels[own][:, None])
            weights[each, itself.argmax(axis=1)] -= 1
            others = np.where(weights > 0, distances, np.inf)
        nearest = np.full(votes.shape[1:], np.inf)
        np.minimum.at(nearest.reshape(-1), (labels * count + each[:, None]).ravel(), others.ravel())
        if search_size < len(self._sites):
            open_rows = (distances[:, -1] <= limits[:, -1]).nonzero()[0]
            if len(open_rows):
                part = None if own is None else own[open_rows]
                further = self._count_votes(queries[open_rows], ks, part, 2 * search_size + 4)
                votes[..., open_rows], nearest[:, open_rows] = further
        return votes, nearest

    def _tally(self, distances: Floats, limits: Floats, labels: Ints, weights: Floats | None) -> Ints:
        """For each column of `limits`, which ascend, the K×m votes of the neighbours that are within it."""
        count, levels = limits.shape
        beyond = (distances > limits.T[:, :, None]).sum(axis=0, dtype=np.uint16).astype(np.intp)
        cells = (beyond * self._class_count + labels) * count + np.arange(count)[:, None]
        joining = np.bincount(cells.ravel(), weights, (levels + 1) * self._class_count * count)
        return joining.reshape(levels + 1, -1, count)[:-1].cumsum(axis=0).astype(np.int32)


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


class NearestNeighbours(NeighbourModel, PathModel):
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
    def _estimates(self) -> tuple[RowEvidence, RowEvidence]:
        return self.assessment_path([self.k])[0]

    def neighbours(self, point: Floats) -> tuple[Ints, Floats]:
        offsets = self._points - self._scaling.apply(np.reshape(point, (1, -1)))
        distances = np.sqrt(np.einsum("np,np->n", offsets, offsets))
        limit = np.partition(distances, self.k - 1)[self.k - 1] * EQUAL_DISTANCE
        rows = (distances <= limit).nonzero()[0]
        rows = rows[np.argsort(distances[rows], kind="stable")]
        return rows, distances[rows]

    def evidence(self, x: Floats) -> Evidence:
        return self.evidence_path(x, [self.k])[0]

    def apparent(self) -> RowEvidence:
        return self._estimates[0]

    def left_out(self) -> RowEvidence:
        return self._estimates[1]

    def evidence_path(self, x: Floats, values: Sequence[float]) -> list[Evidence]:
        ks = np.minimum(values, self.k).astype(np.intp)
        votes, nearest = self._index.count_votes(self._scaling.apply(x), ks, None)
        return [self._evidence(each, nearest) for each in votes]

    def assessment_path(self, values: Sequence[float]) -> list[tuple[RowEvidence, RowEvidence]]:
        """One search serves both: a row's k voters without it are its k + 1 voters, less itself."""
        count, classes = len(self._points), np.arange(len(self.training.class_names))[:, None]
        ks = np.minimum(values, self.k).astype(np.intp)
        wider = np.minimum(ks + 1, count)
        counted = np.union1d(ks, wider)
        assessed = [assessment_rows(self.training, self._index.comparisons(k), self._seed) for k in ks]
        # A greater k may assess only some of the rows, and the others need no search so wide.
        widest = np.zeros(count, np.intp)
        for k, rows in zip(wider, assessed, strict=True):
            widest[slice(None) if rows is None else rows] = k
        votes = np.zeros((len(counted), len(classes), count), np.int32)
        nearest = np.zeros(votes.shape[1:])

        def search(rows: Ints) -> None:
            needed = counted[counted <= widest[rows[0]]]
            found = self._index.count_votes(self._points[rows], needed, rows)
            votes[: len(needed), :, rows], nearest[:, rows] = found

        groups = (np.flatnonzero(widest == k) for k in np.unique(widest[widest > 0]))
        for_each(search, [group[part] for group in groups for part in blocks(len(group))])
        own = self.training.labels == classes
        with_itself, path = np.where(own, 0, nearest), []
        for narrow, wide, rows in zip(*counted.searchsorted([ks, wider]), assessed, strict=True):
            at = slice(None) if rows is None else rows
            apparent = self._evidence(votes[narrow][:, at], with_itself[:, at])
            left_out = self._evidence(votes[wide][:, at] - own[:, at], nearest[:, at])
            path.append((RowEvidence(apparent, rows), RowEvidence(left_out, rows)))
        return path

    def _evidence(self, votes: Ints, nearest: Floats) -> Evidence:
        with np.errstate(divide="ignore"):
            return Evidence(np.log(votes / np.maximum(self.training.counts, 1)[:, None]).T, nearest.T)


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
