"""The votes of the k nearest neighbours over a grid, with one search for each tile of pixels.

A tile keeps a shortlist of the points nearest to its centre. A place in it ranks only those, and
checks by the triangle inequality that no other point could vote. A place that fails gets a search of its own.
"""

import threading
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.methods.base import EQUAL_DISTANCE, NeighbourModel
from bayescanvas.methods.chunks import chunks
from bayescanvas.regions.evaluator import GridEvaluator, PixelPositions, ProjectedPoints, ProjectedTree
from bayescanvas.theory.decision import Evidence

# Votes and ranks are counted in bytes.
MAX_NEIGHBOURS = 254
_TILES_ACROSS = 20
# Where points are dense, tiles are quartered up to this many times.
_MAX_SPLITS = 3
# A shortlist costs about as much as this many searches.
_MIN_SHORTLIST_QUERIES = 2
# A tile is small enough when its side is this many times the gap from the k-th point to the last listed.
_SIDE_OVER_GAP = 1.8
_NONE = -1


class KnnEvaluator(GridEvaluator):
    def __init__(self, evaluator: GridEvaluator, source: NeighbourModel, projected: ProjectedPoints) -> None:
        super().__init__(source, evaluator.plane, evaluator.grid)
        training = source.training
        self._projected, self._tree = projected, ProjectedTree(projected.points, projected.heights)
        self._labels, self._k = training.labels.astype(np.uint8), source.k
        with np.errstate(divide="ignore"):
            self._log_votes = np.log(np.arange(source.k + 1))
        self._log_counts = np.log(np.maximum(training.counts, 1))[:, None]
        self._label_mask = (1 << (len(training.counts) - 1).bit_length()) - 1
        self._length = min(16 * ((3 * source.k // 2 + 40) // 16), self._tree.size)

        self._side = float((projected.high - projected.low).max()) / _TILES_ACROSS
        self._shape = ((projected.high - projected.low) / self._side).astype(int) + 1
        tile_count = int(self._shape.prod())
        self._first_of_level = np.append(0, np.cumsum(tile_count * 4 ** np.arange(_MAX_SPLITS + 1)))
        self._shortlist_of_tile = np.full(self._first_of_level[-1], _NONE, np.int32)
        self._terms: NDArray[Any] = np.empty((0, 3, self._length), np.float32)
        self._candidates: NDArray[Any] = np.empty((0, self._length), np.int32)
        self._reach: NDArray[Any] = np.empty(0)
        self._used, self._lock = 0, threading.Lock()

        tiles = np.arange(tile_count)
        centres = projected.low[:, None] + (np.array(np.divmod(tiles, self._shape[1])) + 0.5) * self._side
        distances = self._make_shortlists(tiles, centres)
        gap = distances[:, -1] - distances[:, source.k - 1] + (self._length == self._tree.size) * self._side
        fits = self._side / 2 ** np.arange(_MAX_SPLITS)[:, None] <= _SIDE_OVER_GAP * gap
        self._splits = (~fits).sum(axis=0)

    def evidence(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        at = self._projected.at(columns, rows)
        log, key = np.empty((2, len(self._log_counts), len(rows)))
        settled = np.zeros(len(rows), bool)
        shortlists, offsets = self._shortlists_at(at)
        listed = np.flatnonzero(shortlists != _NONE)
        for part in chunks(len(listed), self._length // 2):
            which = listed[part]
            squares, labels, settled[which] = self._rank(shortlists[which], offsets.take(which, axis=1))
            log[:, which], key[:, which] = self._tally(squares, labels)
        left = np.flatnonzero(~settled)
        for part in chunks(len(left), self._k + 1):
            which = left[part]
            distances, nearest = self._tree.nearest(at.take(which, axis=1), self._k + 1)
            settled[which] = distances[:, -1] > distances[:, -2] * EQUAL_DISTANCE**2
            labels = self._labels.take(nearest.T[:-1])
            log[:, which], key[:, which] = self._tally(distances.T[:-1], labels)
        if len(tied := left[~settled[left]]):
            exact = self.exact(columns[tied], rows[tied])
            assert exact.tie_key is not None
            log[:, tied], key[:, tied] = exact.log.T, exact.tie_key.T
        return Evidence(log.T, key.T)

    def _shortlists_at(self, at: Floats) -> tuple[Ints, Floats]:
        """The shortlist of each of the 2×m places, or _NONE, and its offset from the centre of its tile."""
        scaled = (at - self._projected.low[:, None]) / self._side
        across, up = scaled.astype(int)
        splits = self._splits[across * self._shape[1] + up]
        parts = 1 << splits
        cells = (scaled * parts).astype(int)
        tiles = self._first_of_level[splits] + cells[0] * (self._shape[1] * parts) + cells[1]
        offsets = (scaled - (cells + 0.5) / parts) * self._side
        with self._lock:
            lacking = np.flatnonzero(self._shortlist_of_tile[tiles] == _NONE)
            if len(lacking) >= _MIN_SHORTLIST_QUERIES:
                _, first, counts = np.unique(tiles[lacking], return_index=True, return_counts=True)
                wanted = lacking[first[counts >= _MIN_SHORTLIST_QUERIES]]
                for part in chunks(len(wanted), self._length):
                    self._make_shortlists(tiles[wanted[part]], at[:, wanted[part]] - offsets[:, wanted[part]])
            return self._shortlist_of_tile[tiles], offsets

    def _make_shortlists(self, tiles: Ints, centres: Floats) -> Floats:
        """Lengths are kept as shares of the shortlist's reach, which single precision holds in any units."""
        distances, nearest = self._tree.nearest(centres, self._length)
        new = slice(self._used, self._used + len(tiles))
        if new.stop > len(self._reach):
            self._terms, self._candidates, self._reach = (
                np.concatenate([kept, np.empty((2 * new.stop - len(kept), *kept.shape[1:]), kept.dtype)])
                for kept in (self._terms, self._candidates, self._reach)
            )
        reach = distances[:, -1:]
        if self._length == self._tree.size:
            # Every point is listed, so any reach is valid; this one passes the check from every corner.
            reach = reach + 2 * self._side
        reach = np.maximum(reach, 1e-6 * self._side)
        self._terms[new, 0] = (distances / reach) ** 2
        for axis in range(2):
            self._terms[new, axis + 1] = (
                centres[axis, :, None] - self._projected.points[axis].take(nearest)
            ) * (2 / reach)
        self._candidates[new], self._reach[new] = self._labels.take(nearest), reach[:, 0]
        self._shortlist_of_tile[tiles], self._used = np.arange(new.start, new.stop), new.stop
        return distances

    def _rank(self, shortlists: Ints, offsets: Floats) -> tuple[Floats, Ints, Bools]:
        """k×m ascending squared distances and their labels, and the places where these are certain."""
        factors = np.ones((3, len(shortlists)), np.float32)
        factors[1:] = offsets / self._reach[shortlists]
        squares = np.einsum("tm,mtc->mc", factors, self._terms.take(shortlists, axis=0))
        # Each label is stored in the last bits of its distance, since sorting is far quicker than argsort.
        bits = squares.view(np.int32)
        bits &= ~self._label_mask
        bits |= self._candidates.take(shortlists, axis=0)
        squares.sort(axis=1)
        bits = np.ascontiguousarray(bits[:, : self._k + 1].T)
        labels = bits[:-1].astype(np.uint8) & self._label_mask
        bits &= ~self._label_mask
        shift = factors[1] ** 2 + factors[2] ** 2
        squares = np.abs(bits.view(np.float32) + shift)
        beyond = squares[-2] + (self._label_mask + 4) * 2.0**-21
        return squares[:-1], labels, (squares[-1] > beyond) & (np.sqrt(beyond) + np.sqrt(shift) < 1)

    def _tally(self, distances: Floats, labels: Ints) -> tuple[Floats, Floats]:
        """K×m evidence and tie keys, from the k×m ascending distances of the voters and their labels."""
        votes = labels == np.arange(len(self._log_counts), dtype=np.uint8)[:, None, None]
        counted = votes.view(np.uint8)
        log = self._log_votes.take(counted.sum(axis=1, dtype=np.uint8)) - self._log_counts
        first = self._k - (counted * np.arange(self._k, 0, -1, dtype=np.uint8)[:, None]).max(axis=1)
        count = labels.shape[1]
        padded = np.concatenate([distances, np.full((1, count), np.inf, distances.dtype)])
        return log, padded.take(first.astype(np.intp) * count + np.arange(count))
