"""Caches evidence that is slow to compute, so that dragging a cost or a prior only redoes the decision."""

import threading
from collections.abc import Callable

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.regions.fields import GridEvaluator, PixelPositions
from bayescanvas.regions.outlines import MAX_HALVINGS
from bayescanvas.theory.decision import Evidence

_MAX_NUMBERS = 1 << 22


class CachingEvaluator(GridEvaluator):
    """Caches by position, on the lattice of the outlines' finest bisection. Thread-safe."""

    def __init__(self, evaluator: GridEvaluator) -> None:
        super().__init__(evaluator.source, evaluator.plane, evaluator.grid)
        self._compute: Callable[[PixelPositions, PixelPositions], Evidence] = evaluator.evidence
        self._lock = threading.Lock()
        self._kept = _EvidenceStore.nothing()

    def evidence(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        fineness = 1 << MAX_HALVINGS
        keys = ((rows * fineness).astype(np.int64) << 32) + (columns * fineness).astype(np.int64)
        kept = self._kept
        found = np.searchsorted(kept.keys, keys)
        missing = np.flatnonzero(kept.keys[found] != keys)
        if len(missing) == len(keys):
            fresh = self._compute(columns, rows)
            self._keep(keys, _stacked(fresh), fresh.tie_key is not None)
            return fresh
        values = kept.values.take(kept.slots[found], axis=1)
        if len(missing):
            values[:, missing] = stacked = _stacked(self._compute(columns[missing], rows[missing]))
            self._keep(keys[missing], stacked, kept.has_tie_key)
        return Evidence(*(part.T for part in np.split(values, 1 + kept.has_tie_key)))

    def _keep(self, keys: Ints, values: Floats, has_tie_key: bool) -> None:
        with self._lock:
            self._kept = self._kept.plus(keys, values, has_tie_key)


class _EvidenceStore:
    """Ascending `keys`, closed by one that no place has, and each key's column in `values`.

    Later states share `values`, but write only to columns that this one does not use.
    """

    def __init__(self, keys: Ints, slots: Ints, values: Floats, has_tie_key: bool) -> None:
        self.keys, self.slots, self.values, self.has_tie_key = keys, slots, values, has_tie_key

    @classmethod
    def nothing(cls) -> "_EvidenceStore":
        return cls(np.array([np.iinfo(np.int64).max]), np.zeros(1, np.int32), np.empty((0, 0)), False)

    def plus(self, keys: Ints, values: Floats, has_tie_key: bool) -> "_EvidenceStore":
        """A store with these values added; or, once it is full, with these alone."""
        most = _MAX_NUMBERS // len(values)
        old = self if len(self.keys) + len(keys) <= most else self.nothing()
        used, store = len(old.keys) - 1, old.values
        if used + len(keys) > store.shape[1] or not used:
            store = np.empty((len(values), 2 * (used + len(keys))))
            store[:, :used] = old.values[:, :used] if used else 0
        store[:, used : used + len(keys)] = values
        merged = np.concatenate([old.keys, keys])
        # Both parts are in order, or nearly, which a stable sort merges in one pass.
        order = np.argsort(merged, kind="stable")
        slots = np.concatenate([old.slots, np.arange(used, used + len(keys), dtype=np.int32)])
        return _EvidenceStore(merged[order], slots[order], store, has_tie_key)


def _stacked(evidence: Evidence) -> Floats:
    return (
        evidence.log.T if evidence.tie_key is None else np.concatenate([evidence.log.T, evidence.tie_key.T])
    )
