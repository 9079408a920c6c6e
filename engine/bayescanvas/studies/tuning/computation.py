"""The tuning curve: the ECM against a method's main setting."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

import msgspec
import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.automatic import automatic_range
from bayescanvas.analysis.extra_fits import (
    LazyFit,
    SampleEvidence,
    curve_nodes,
    required_loss,
    settings_for_method,
)
from bayescanvas.analysis.scores import bayes_estimate, headline_key
from bayescanvas.analysis.stages import Sample
from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.arrays import Floats
from bayescanvas.core.cache import SeriesCache, memoize
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import cancellable, steps
from bayescanvas.core.worker import in_worker
from bayescanvas.methods.base import PathModel, Settings
from bayescanvas.methods.entry import Parameter
from bayescanvas.methods.registry import METHODS
from bayescanvas.theory.decision import TIE_TOLERANCE, Evidence

_CACHE_BYTES = 2**27
# The numbers of evidence that one batch of values may give.
_BATCH_CELLS = 2**23
_SECONDS_BETWEEN_DRAFTS = 0.4
_SMALL_K = range(1, 26)

# What one value of the setting gave, or why it gave nothing.
_Cached: TypeAlias = SampleEvidence | Evidence | Note
_Estimates: TypeAlias = dict[str, Estimate] | Note


@dataclass(frozen=True, eq=False)
class TuningCurve:
    """`estimates` has those of "apparent", "left_out", "test" and "true" that apply, along `values`.

    None is a gap, or in a draft a value still to come. `headline` says how rows were left out, as a key of
    `scores.TITLES`. `best` is None until the left-out curve is whole. `present` is the value in use.
    """

    parameter: Parameter
    values: tuple[float, ...]
    headline: str
    present: float | None
    estimates: dict[str, tuple[Estimate | None, ...]] = field(default_factory=dict)
    best: float | None = None
    bayes: float | None = None
    gap: Note | None = None

    def ecm(self, key: str) -> list[float | None]:
        return [each.ecm if each else None for each in self.estimates[key]]

    def nearest(self, place: float) -> float:
        """The value of the curve that is drawn closest to `place`."""
        values = np.array(self.values)
        place = min(max(place, values[0]), values[-1])
        return self.values[
            int(np.abs(np.log(values / place) if self.parameter.log else values - place).argmin())
        ]


def tuning_curve(analysis: Analysis) -> TuningCurve:
    """Raises a Problem if the method has no setting, or can be fitted at none of its values."""
    *_, finished = iter_tuning_curve(analysis)
    return finished


def iter_tuning_curve(analysis: Analysis) -> Iterator[TuningCurve]:
    """Yields partial curves while fitting, and the complete one last. The slow true curve comes second."""
    curve, loss, scene = _blank_curve(analysis), analysis.loss, analysis.scene
    name, nodes = curve.parameter.name, curve_nodes(analysis)
    base = msgspec.structs.replace(
        settings_for_method(scene.method, scene.method.name), **{name: curve.values[0]}
    )
    cache_key = analysis.sample, base, scene.seed

    def assess(cached: _Cached) -> _Estimates:
        if isinstance(cached, Evidence):
            assert nodes is not None
            return {"true": nodes.cost_of(loss.decide(cached), analysis.bayes_rule)}
        return cached if isinstance(cached, Note) else cached.estimates(analysis, loss)

    floor = bayes_estimate(analysis, truth.CURVE_NODES)
    curve = replace(curve, bayes=floor.ecm if floor else None)
    rounds: list[tuple[_CurveCache, truth.IntegrationNodes | None]] = [(_sample_cache(*cache_key), None)]
    if nodes:
        rounds.append((_truth_cache(*cache_key, analysis.populations), nodes))
    due = time.monotonic() + _SECONDS_BETWEEN_DRAFTS
    for cache, where in steps(rounds):
        found: list[_Estimates] = []
        estimates_by_value = cache.estimates_for((loss, analysis.bayes_rule))
        for batch in steps(_batches(analysis, curve.values, where)):
            fitted = {}
            if missing := [each for each in batch if each not in {*estimates_by_value, *cache.items}]:
                if time.monotonic() >= due:
                    yield _extended(curve, found)
                    due = time.monotonic() + _SECONDS_BETWEEN_DRAFTS
                fitted = in_worker(
                    _fit_values, *cache_key, curve.parameter, missing, where.x if where else None
                )
            for value in cancellable(batch):
                if value not in estimates_by_value:
                    estimates_by_value[value] = assess(cache.get(value, partial(fitted.__getitem__, value)))
                found.append(estimates_by_value[value])
        curve = _extended(curve, found)
        if "left_out" not in curve.estimates and curve.gap:
            raise Problem(curve.gap.message, curve.gap.try_method)
        curve = replace(curve, best=_best(curve))
    yield curve


def _batches(
    analysis: Analysis, values: Sequence[float], nodes: truth.IntegrationNodes | None
) -> list[Sequence[float]]:
    """The values in runs that are fitted together."""
    size, sample = 1, analysis.sample
    if analysis.method.provides(PathModel):
        rows = len(nodes.x) if nodes else 2 * len(sample.training.x) + len(sample.test.x)
        size = max(_BATCH_CELLS // (rows * len(sample.training.class_names)), 1)
    return [values[start : start + size] for start in range(0, len(values), size)]


def _fit_values(
    sample: Sample, base: Settings, seed: int, parameter: Parameter, values: list[float], nodes: Floats | None
) -> dict[float, _Cached]:
    """For one batch, each value's evidence at `nodes` or, with none, at the sample's rows."""
    lazy_fit = LazyFit(sample, msgspec.structs.replace(base, **{parameter.name: values[-1]}), seed)
    found: Sequence[_Cached]
    try:
        model = lazy_fit.model()
        if not isinstance(model, PathModel):
            found = [lazy_fit.evidence() if nodes is None else truth.evidence_at(model, nodes)]
        elif nodes is not None:
            found = model.evidence_path(nodes, values)
        else:
            path, x = model.assessment_path(values), sample.test.x
            tests = model.evidence_path(x, values) if len(x) else [None] * len(values)
            found = [SampleEvidence(*pair, test) for pair, test in zip(path, tests, strict=True)]
    except Problem as problem:
        found = [problem.note] * len(values)
    return {
        value: _to_float32(each, parameter) if isinstance(each, Evidence) else each
        for value, each in zip(values, found, strict=True)
    }


def _blank_curve(analysis: Analysis) -> TuningCurve:
    method = analysis.method
    if not method.parameters:
        tunable = tuple(other.short_title for other in METHODS.values() if other.parameters)
        raise Problem(
            "{method} has no setting to tune. These have one: {names}.",
            method=method.short_title,
            names=tunable,
        )
    required_loss(analysis)
    parameter = method.parameters[0]
    low, high, present = parameter.low, parameter.high, getattr(analysis.scene.method, parameter.name)
    if guide := automatic_range(analysis.scene, parameter):
        low, high = max(guide.low, parameter.least), min(guide.high, parameter.most)
        present = present or guide.automatic
    values = _values(parameter, low, high)
    if parameter.counts_rows:
        # Nearer to n, a left-out row's class is always a vote short, and the curve shows only that.
        values = tuple(k for k in sorted({*_SMALL_K, *values}) if k <= len(analysis.training.x) // 2)
    return TuningCurve(parameter, values, headline_key(analysis), present)


def _values(parameter: Parameter, low: float, high: float) -> tuple[float, ...]:
    """Rounded to what a person would type."""
    if parameter.log:
        count = math.ceil(math.log10(high / low) * parameter.steps_per_decade - 1e-9) + 1
        spaced = np.geomspace(low, high, count).tolist()
        return tuple(sorted({round(each) if parameter.integer else float(f"{each:.2g}") for each in spaced}))
    if parameter.integer:
        return tuple(range(int(low), int(high) + 1))
    return tuple(step / 100 for step in range(round(100 * low), round(100 * high) + 1))


def _extended(curve: TuningCurve, found: list[_Estimates]) -> TuningCurve:
    rows = [{} if isinstance(each, Note) else each for each in found]
    rows += [{}] * (len(curve.values) - len(rows))
    keys = dict.fromkeys(key for row in rows for key in row)
    return replace(
        curve,
        estimates=curve.estimates | {key: tuple(row.get(key) for row in rows) for key in keys},
        gap=curve.gap or next((each for each in found if isinstance(each, Note)), None),
    )


def _best(curve: TuningCurve) -> float:
    """The least left-out ECM, and among equals the simplest model."""
    costs = np.array(curve.ecm("left_out"), float)
    tied = np.flatnonzero(costs <= np.nanmin(costs) * (1 + TIE_TOLERANCE))
    return curve.values[int(tied[-1 if curve.parameter.simpler_when_greater else 0])]


def _to_float32(evidence: Evidence, parameter: Parameter) -> Evidence:
    """Evidence in float32, which is enough for an integral. k-NN and trees must keep their exact ties."""
    if parameter.integer:
        return evidence
    top = evidence.log.max(axis=1, keepdims=True)
    with np.errstate(over="ignore"):
        return Evidence((evidence.log - np.where(np.isfinite(top), top, 0)).astype(np.float32))


class _CurveCache(SeriesCache[_Cached]):
    """One curve's evidence by setting value, up to _CACHE_BYTES, and its estimates under the last loss."""

    def __init__(self) -> None:
        super().__init__(_CACHE_BYTES)
        self._last: tuple[object, dict[float, _Estimates]] = None, {}

    def estimates_for(self, loss: object) -> dict[float, _Estimates]:
        last = self._last
        if last[0] != loss:
            last = self._last = loss, {}
        return last[1]


# One of each, for the sample, the other settings and the seed; the true curve's key adds the populations.
_sample_cache, _truth_cache = (memoize(1)(lambda *key: _CurveCache()) for _ in range(2))
