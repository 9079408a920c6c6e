"""Caches evidence that is slow to compute, so that dragging a cost or a prior only redoes the decision."""

import math
import threading

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.regions.evaluator import GridEvaluator, PixelPositions
from bayescanvas.regions.outlines import MAX_HALVINGS
from bayescanvas.theory.decision import Evidence

_MAX_NUMBERS = 1 << 22
# Ascending keys, closed by one that no place has; each key's slot; and the `_stacked` evidence by slot.
_EMPTY: tuple[Ints, Ints, Floats] = np.array([np.iinfo(np.int64).max]), np.zeros(1, np.int32), np.empty(0)


class CachingEvaluator(GridEvaluator):
    """Caches by position, on the lattice of the outlines' finest bisection. Thread-safe."""

    def __init__(self, evaluator: GridEvaluator) -> None:
        super().__init__(evaluator.source, evaluator.plane, evaluator.grid)
        self._evaluator, self._lock, self._stored = evaluator, threading.Lock(), _EMPTY

    def evidence(self, columns: PixelPositions, rows: PixelPositions) -> Evidence:
        fineness = 1 << MAX_HALVINGS
        keys = ((rows * fineness).astype(np.int64) << 32) + (columns * fineness).astype(np.int64)
        known, slots, store = self._stored
        found = np.searchsorted(known, keys)
        missing = np.flatnonzero(known[found] != keys)
        if len(missing) == len(keys):
            fresh = self._evaluator.evidence(columns, rows)
            self._add(keys, _stacked(fresh))
            return fresh
        values = store.take(slots[found], axis=2)
        if len(missing):
            added = _stacked(self._evaluator.evidence(columns[missing], rows[missing]))
            values[..., missing] = added
            self._add(keys[missing], added)
        return Evidence(*values.transpose(0, 2, 1))

    def _add(self, keys: Ints, values: Floats) -> None:
        """A full cache starts again. Readers need no lock, because a slot is written only once."""
        with self._lock:
            full = (len(self._stored[0]) + len(keys)) * math.prod(values.shape[:2]) > _MAX_NUMBERS
            known, slots, old = _EMPTY if full else self._stored
            used, store = len(known) - 1, old
            if used + len(keys) > old.shape[-1] or not used:
                store = np.empty((*values.shape[:2], 2 * (used + len(keys))))
                store[..., :used] = old[..., :used]
            store[..., used : used + len(keys)] = values
            merged = np.concatenate([known, keys])
            # Both parts are in order, or nearly, which a stable sort merges in one pass.
            order = np.argsort(merged, kind="stable")
            slots = np.concatenate([slots, np.arange(used, used + len(keys), dtype=np.int32)])
            self._stored = merged[order], slots[order], store


def _stacked(evidence: Evidence) -> Floats:
    """1×K×m evidence, or 2×K×m with its tie keys."""
    return np.array([part.T for part in (evidence.log, evidence.tie_key) if part is not None])
