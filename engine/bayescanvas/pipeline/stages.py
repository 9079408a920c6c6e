"""The cached stages: sample → fit → evidence. No cost, prior or range is among their arguments.

Any thread may call them.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, update_wrapper
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.assessment import truth
from bayescanvas.assessment.splits import hold_out
from bayescanvas.methods import catalogue
from bayescanvas.methods.contract import Classifier, HeldOut, Settings, Training
from bayescanvas.progress import steps
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.sketch import Sketch
from bayescanvas.regions.surface import Surface
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.decision import Evidence, EvidenceSource
from bayescanvas.theory.populations import Populations

F = TypeVar("F", bound=Callable[..., Any])

_SECONDS_BETWEEN_CHECKS = 0.02

_clearers: list[Callable[[], None]] = []
_turns: "WeakValueDictionary[int, threading.RLock]" = WeakValueDictionary()
_turns_lock = threading.Lock()


def stage(size: int) -> Callable[[F], F]:
    """Keep the last `size` results of a pure function of hashable arguments.

    A thread that asks for what another is working out waits for that result. Otherwise the canvas and the
    ECM panel would each fit a model of their own after every edit.
    """

    def cached(function: F) -> F:
        remembered = lru_cache(size)(function)
        _clearers.append(remembered.cache_clear)

        def in_turn(*arguments: Any, **named: Any) -> Any:
            with _turn(hash((function, arguments))):
                return remembered(*arguments, **named)

        return cast(F, update_wrapper(in_turn, remembered, ("__name__", "cache_info", "cache_clear")))

    return cached


@contextmanager
def _turn(key: int) -> Iterator[None]:
    with _turns_lock:
        lock = _turns.setdefault(key, threading.RLock())
    while not lock.acquire(timeout=_SECONDS_BETWEEN_CHECKS):
        # An empty step, at which a waiting job can be cancelled.
        list(steps([key]))
    try:
        yield
    finally:
        lock.release()


def forget() -> None:
    """Empty every cache, so that a closed table's memory is given back."""
    for clear in _clearers:
        clear()


@dataclass(frozen=True, eq=False)
class Sample:
    """The rows that a model can use. `rows` gives each training row's index in the scene's points."""

    training: Training
    rows: Ints
    test: Training
    incomplete: int


@stage(4)
def sample(
    points: Rows,
    test: Rows,
    features: tuple[int, ...],
    names: tuple[tuple[str, ...], tuple[str, ...]],
    indicators: tuple[tuple[int, ...], ...],
    holdout: float,
    seed: int,
) -> Sample:
    """`names` are those of the classes and of all the scene's features. `indicators` index `features`."""
    class_names, feature_names = names[0], tuple(names[1][feature] for feature in features)

    def complete(rows: Rows) -> tuple[Training, Ints]:
        whole = Training(rows.columns(features), rows.labels, class_names, feature_names, indicators)
        missing = np.isnan(whole.x)
        if not missing.any():
            return whole, np.arange(len(rows))
        kept = np.flatnonzero(~missing.any(axis=1))
        return whole.take(kept), kept

    training, rows = complete(points)
    incomplete = len(points) - len(rows)
    if len(test) or not holdout:
        return Sample(training, rows, complete(test)[0], incomplete)
    held = hold_out(points.labels, holdout, seed)[rows]
    return Sample(
        training.take(np.flatnonzero(~held)), rows[~held], training.take(np.flatnonzero(held)), incomplete
    )


@stage(16)
def fitted(training: Training, settings: Settings, seed: int) -> Classifier:
    return catalogue.fit(training, settings, seed)


@stage(16)
def apparent(model: Classifier) -> HeldOut:
    return model.apparent()


@stage(16)
def left_out(model: Classifier) -> HeldOut:
    return model.left_out()


@stage(16)
def tested(model: Classifier, test: Training) -> Evidence:
    return truth.evidence_at(model, test.x)


@stage(4)
def at_nodes(source: EvidenceSource, where: truth.Nodes) -> Evidence:
    return truth.evidence_at(source, where.x)


@stage(6)
def surface(source: EvidenceSource, plane: Plane, grid: Grid, draft: bool) -> Surface:
    seeds: Floats | None = plane.project(source.centres) if isinstance(source, Populations) else None
    return Sketch(source, plane, grid) if draft else Surface(source, plane, grid, seeds)
