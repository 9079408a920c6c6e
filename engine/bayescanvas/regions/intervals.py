"""Decision intervals and their cuts on a line."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.core import progress
from bayescanvas.core.arrays import Floats, Ints, Range
from bayescanvas.regions.plane import Plane
from bayescanvas.regions.seeds import margin_peaks, seeds_of
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule

_SAMPLES = 2049
_MAX_SEEDS = 4000
# Probes in a round, shared among the brackets; each gets at least one.
_PROBES = 128
_MAX_ROUNDS = 64
# A tie makes a region of its own, about as wide as the tolerance for ties. It is a point, and is left out.
_MIN_WIDTH = 1e-9


@dataclass(frozen=True, eq=False)
class Intervals:
    """`cuts` ascend, and `labels` holds the class before each cut and the one after the last."""

    cuts: Floats
    labels: Ints


def intervals(
    source: EvidenceSource, plane: Plane, rule: Rule, span: Range, seeds: Floats | None = None
) -> Intervals:
    """The classes along `span` of a one-dimensional `plane`. Small regions may hide near `seeds`."""

    def evidence(at: Floats) -> Evidence:
        return source.evidence(plane.embed(at.reshape(-1, 1)))

    length = span[1] - span[0]
    even = np.linspace(*span, _SAMPLES)
    coarse = evidence(even)
    peaks = span[0] + margin_peaks(coarse.log.T[:, None])[2] * (length / (_SAMPLES - 1))
    extra = np.concatenate([peaks, seeds_of(source, plane, seeds).at[:, 0]])
    extra = np.unique(extra[(span[0] < extra) & (extra < span[1])])
    extra = extra[:: len(extra) // _MAX_SEEDS + 1]
    at: Floats = even
    labels = rule.decide(coarse)
    if len(extra):
        at, first = np.unique(np.concatenate([even, extra]), return_index=True)
        labels = np.concatenate([labels, rule.decide(evidence(extra))])[first]

    start = labels[:1]
    change = np.flatnonzero(labels[1:] != labels[:-1])
    low: Floats = at[change]
    high: Floats = at[change + 1]
    before, after = labels[change], labels[change + 1]
    precision = 4 * np.finfo(float).eps * max(abs(span[0]), abs(span[1]))
    for _ in progress.steps(range(_MAX_ROUNDS)):
        if not len(low) or (high - low).max() <= precision:
            break
        # Every change among the probes is kept, so a third class between two others gets both its cuts.
        at = np.linspace(low, high, max(1, _PROBES // len(low)) + 2, axis=1)
        inner = rule.decide(evidence(at[:, 1:-1])).reshape(len(low), -1)
        labels = np.column_stack([before, inner, after])
        changes = labels[:, 1:] != labels[:, :-1]
        found = at[:, :-1][changes], at[:, 1:][changes], labels[:, :-1][changes], labels[:, 1:][changes]
        low, high, before, after = _merge_brackets(*found, _MIN_WIDTH * length / _SAMPLES)
    low, high, _, after = _merge_brackets(low, high, before, after, _MIN_WIDTH * length)
    return Intervals((low + high) / 2, np.concatenate([start, after]))


def _merge_brackets(
    low: Floats, high: Floats, before: Ints, after: Ints, width: float
) -> tuple[Floats, Floats, Ints, Ints]:
    """Merge brackets that lie within `width` of each other, and drop those that then change nothing."""
    if len(low) < 2:
        return low, high, before, after
    apart = high[1:] - low[:-1] > width
    first, last = np.flatnonzero(np.r_[True, apart]), np.flatnonzero(np.r_[apart, True])
    real = before[first] != after[last]
    first, last = first[real], last[real]
    return low[first], high[last], before[first], after[last]
