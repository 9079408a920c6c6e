"""Rasterises brush strokes: which points they cover, and with which class."""

import threading
from collections.abc import Sequence

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.progress import steps
from bayescanvas.scene.model import Stroke

UNPAINTED = -1
# Up to this many point-segment pairs, measuring all is faster than pruning by bounding box.
_MAX_DIRECT_PAIRS = 2**14


def painted_labels(strokes: Sequence[Stroke], places: Floats) -> Ints:
    """The class of the last stroke over each of the m×d places, or UNPAINTED. On a line only x counts."""
    axes = np.ascontiguousarray(places.T)
    labels = np.full(len(places), UNPAINTED, np.int8)
    # Newest stroke first, so that no point is tested against strokes that a later one covers.
    for stroke in steps([stroke for stroke in reversed(strokes) if stroke.path]):
        radii = np.array(stroke.radii)[: len(axes), None]
        path = np.array(stroke.path * (2 if len(stroke.path) == 1 else 1)).T[: len(axes)]
        near = np.flatnonzero(_in_box(axes, path, radii) & (labels == UNPAINTED))
        if len(near):
            origin = path[:, :1]
            covered = _covered((axes.take(near, axis=1) - origin) / radii, (path - origin) / radii)
            labels[near[covered]] = stroke.label
    return labels


class StrokeCache:
    """Caches `painted_labels` at fixed points, and paints only what a drawing has added. Thread-safe."""

    def __init__(self, places: Floats) -> None:
        self._places = np.asfortranarray(places)
        self._lock = threading.Lock()
        self._strokes: tuple[Stroke, ...] = ()
        self._labels = painted_labels((), self._places)

    def labels(self, strokes: tuple[Stroke, ...]) -> Ints:
        with self._lock:
            added = _added(self._strokes, strokes)
            fresh = painted_labels(strokes if added is None else added, self._places)
            self._labels = fresh if added is None else np.where(fresh == UNPAINTED, self._labels, fresh)
            self._strokes = strokes
            return self._labels


def _added(old: tuple[Stroke, ...], new: tuple[Stroke, ...]) -> tuple[Stroke, ...] | None:
    """What must be painted over `old` to give `new`, or None if `new` does not go on from it."""
    if new[: len(old)] == old:
        return new[len(old) :]
    last = len(old) - 1
    if len(new) <= last or new[:last] != old[:last]:
        return None
    was, now = old[last], new[last]
    if (now.label, now.radii, now.path[: len(was.path)]) != (was.label, was.radii, was.path):
        return None
    return Stroke(now.label, now.radii, now.path[max(len(was.path) - 1, 0) :]), *new[last + 1 :]


def _in_box(axes: Floats, path: Floats, margin: Floats | float) -> Bools:
    low, high = path.min(axis=1, keepdims=True) - margin, path.max(axis=1, keepdims=True) + margin
    return np.asarray(((axes >= low) & (axes <= high)).all(axis=0))


def _covered(axes: Floats, path: Floats) -> Bools:
    """Which of the d×m places lie within 1 of the d×v path. A long path is halved, and each half boxed."""
    segments = path.shape[1] - 1
    if segments == 1 or segments * axes.shape[1] <= _MAX_DIRECT_PAIRS:
        offsets, spans = axes[:, None] - path[:, :-1, None], np.diff(path)[:, :, None]
        along = (offsets * spans).sum(axis=0) / np.maximum((spans**2).sum(axis=0), 1e-100)
        offsets -= np.clip(along, 0, 1) * spans
        return np.asarray(((offsets**2).sum(axis=0) <= 1).any(axis=0))
    covered = np.zeros(axes.shape[1], bool)
    for half in (path[:, : segments // 2 + 1], path[:, segments // 2 :]):
        near = np.flatnonzero(_in_box(axes, half, 1.0) > covered)
        covered[near] = _covered(axes.take(near, axis=1), half)
    return covered
