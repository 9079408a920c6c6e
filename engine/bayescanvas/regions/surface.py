"""The evidence of one source over one grid, and the regions that any rule makes of it."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import numpy as np

from bayescanvas.arrays import Bytes, Floats
from bayescanvas.methods.contract import Classifier
from bayescanvas.methods.kernel import KernelDensity
from bayescanvas.methods.neighbours import NearestNeighbours
from bayescanvas.regions.conics import MOST_CLASSES, conic_labels
from bayescanvas.regions.fields import Field, Flat
from bayescanvas.regions.kernel_field import KernelField
from bayescanvas.regions.memory import RememberingField
from bayescanvas.regions.neighbour_field import MOST_NEIGHBOURS, NeighbourField
from bayescanvas.regions.outlines import Outlines, outline
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.refinement import refine
from bayescanvas.regions.survey import Survey, survey_step
from bayescanvas.theory.decision import EvidenceSource, Rule

T = TypeVar("T")

# Decisions spent on placing outlines, for each pixel of the longer side.
_PROBES_ON_CURVES, _PROBES_ON_STEPS = 30, 20
_POSTERIOR_STEP = 4


class Surface:
    """Any thread may call it. It does no work until it is asked.

    Small regions may hide near the m×2 coordinates `seeds`; a classifier supplies its own.
    """

    def __init__(self, source: EvidenceSource, plane: Plane, grid: Grid, seeds: Floats | None = None) -> None:
        self.grid, self._plain, self._seeds = grid, Field(source, plane, grid), seeds
        self._is_normal = isinstance(source, Classifier) and source.normals() is not None
        # The evidence of these is constant in patches, so it has no crests.
        self._is_stepped = isinstance(source, Classifier) and source.settings.name in (
            "knn",
            "tree",
            "forest",
        )
        self._lock = threading.RLock()
        self._made: dict[object, Any] = {}

    def labels(self, rule: Rule) -> Bytes:
        """height×width: the class at each pixel's centre. Row 0 is at the lowest y."""
        if (stakes := self._conic_stakes(rule)) is not None:
            return conic_labels(self._plain, rule, stakes)
        survey = self._once("survey", lambda: Survey.of(self._field(), self._seeds, not self._is_stepped))
        field = self._searched_field()
        coarse = field.decide(rule, survey.columns.ravel(), survey.rows.ravel(), survey.evidence)
        size = self.grid.height, self.grid.width
        coarse = coarse.astype(np.uint8).reshape(survey.rows.shape)
        return refine(partial(field.decide, rule), coarse, survey.step, size, survey.seeds)

    def outlines(self, rule: Rule, labels: Bytes) -> Outlines:
        """The curves between the `labels` that this rule gave."""
        probes = max(labels.shape) * (_PROBES_ON_STEPS if self._is_stepped else _PROBES_ON_CURVES)
        decide = partial(self._searched_field().decide, rule)
        return outline(labels, self.grid, decide, len(rule.priors), probes)

    def posteriors(self, rule: Rule) -> Floats:
        """h×w×K on a grid over the same rectangle."""
        coarser = self.grid.coarser(_POSTERIOR_STEP)
        evidence = self._once(coarser, lambda: self._field().evidence(*self.grid.places(coarser.centres()).T))
        return rule.posteriors(evidence).reshape(coarser.height, coarser.width, -1)

    def _conic_stakes(self, rule: Rule) -> Floats | None:
        """The rule's log stakes, if its boundaries are a few conics."""
        stakes = rule.log_stakes if self._is_normal and len(rule.priors) <= MOST_CLASSES else None
        # Where nothing is at stake, ties decide, and their borders are not those of the conics.
        return stakes if stakes is not None and np.isfinite(stakes[list(rule.eligible)]).all() else None

    def _once(self, name: object, make: Callable[[], T]) -> T:
        """A thread that asks for what another is making waits for it."""
        with self._lock:
            if name not in self._made:
                self._made[name] = make()
            made: T = self._made[name]
            return made

    def _field(self) -> Field:
        return self._once("field", lambda: _quickest(self._plain))

    def _searched_field(self) -> Field:
        """Steps stay where they are when the rule changes, so the same places are asked again."""
        return (
            self._once("memory", lambda: RememberingField(self._field()))
            if self._is_stepped
            else self._field()
        )


def _quickest(plain: Field) -> Field:
    source = plain.source
    if not isinstance(source, KernelDensity | NearestNeighbours):
        return plain
    unit = source.bandwidth if isinstance(source, KernelDensity) else 1.0
    flat = Flat.of(source, unit, plain.plane, plain.grid, survey_step(plain.grid))
    if not (flat.high > flat.low).all():
        return plain
    if isinstance(source, KernelDensity):
        return KernelField(plain, source, flat)
    # Repeated rows tie at every place, which only the method itself can settle.
    if source.k > min(MOST_NEIGHBOURS, len(flat.heights) - 1) or flat.has_many_repeats():
        return plain
    return NeighbourField(plain, source, flat)
