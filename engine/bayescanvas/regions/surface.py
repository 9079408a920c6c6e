"""The evidence of one source over one grid, and the regions that any rule makes of it."""

from functools import cached_property

import numpy as np

from bayescanvas.arrays import Bytes, Floats, Ints
from bayescanvas.regions.outlines import Outlines, outline
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.refinement import refine
from bayescanvas.regions.seeds import Seeds, crests, seeds_of
from bayescanvas.theory.decision import Evidence, EvidenceSource, Rule


class Surface:
    """Any thread may call it."""

    def __init__(self, source: EvidenceSource, plane: Plane, grid: Grid, seeds: Floats | None) -> None:
        self.grid, self._source, self._plane, self._given = grid, source, plane, seeds
        self._step = 8

    def _at(self, columns: Floats | Ints, rows: Floats | Ints) -> Evidence:
        return self._source.evidence(self._plane.embed(self.grid.coordinates(columns, rows)))

    def labels(self, rule: Rule) -> Bytes:
        """height×width: the class at each pixel's centre. Row 0 is at the lowest y."""
        evidence, shape, seeds = self._survey
        coarse = rule.decide(evidence).astype(np.uint8).reshape(shape)
        size = self.grid.height, self.grid.width
        return refine(lambda c, r: rule.decide(self._at(c, r)), coarse, self._step, size, seeds)

    def outlines(self, rule: Rule, labels: Bytes) -> Outlines:
        return outline(labels, self.grid, lambda c, r: rule.decide(self._at(c, r)), len(rule.priors), 30_000)

    def posteriors(self, rule: Rule, step: int = 4) -> Floats:
        """h×w×K on `grid.coarser(step)`."""
        grid = self.grid.coarser(step)
        evidence = self._source.evidence(self._plane.embed(grid.centres()))
        return rule.posteriors(evidence).reshape(grid.height, grid.width, -1)

    @cached_property
    def _survey(self) -> tuple[Evidence, tuple[int, int], Seeds]:
        step = self._step
        rows, columns = np.mgrid[: self.grid.height + step : step, : self.grid.width + step : step]
        evidence = self._at(columns.ravel(), rows.ravel())
        seeds = seeds_of(self._source, self._plane, self._given)
        seeds = Seeds(self.grid.places(seeds.at), seeds.classes)
        log = evidence.log.T.reshape(-1, *rows.shape)
        classes, row, column = crests(log)
        seeds += Seeds(np.column_stack([column, row]) * step, classes)
        classes, column, row = crests(log.transpose(0, 2, 1))
        seeds += Seeds(np.column_stack([column, row]) * step, classes)
        return evidence, rows.shape, seeds


def surface_of(source: EvidenceSource, plane: Plane, grid: Grid, seeds: Floats | None = None) -> Surface:
    """Small regions may hide near the m×2 coordinates `seeds`; a classifier supplies its own."""
    return Surface(source, plane, grid, seeds)
