"""The first pass of region finding: evidence on a coarse grid, and seed pixels for what it may miss."""

import math
from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.methods.base import NeighbourModel
from bayescanvas.regions.fields import GridEvaluator, ProjectedPoints
from bayescanvas.regions.plane import Grid
from bayescanvas.regions.refinement import node_count
from bayescanvas.regions.seeds import ANY_CLASS, Seeds, margin_peaks, seeds_of
from bayescanvas.regions.voronoi import border_places
from bayescanvas.theory.decision import Evidence

_FEW_SEEDS = 3000
# With fewer pixels than this to a point, the blocks round the points cover the regions of 1-NN.
_PIXELS_PER_POINT = 40


def coarse_step(grid: Grid) -> int:
    """A power of two: 8 on a full canvas, 4 on a thumbnail."""
    return 1 << max(round(math.log2(max(grid.width, grid.height)) / 2) - 2, 1)


def lattice(grid: Grid, step: int) -> tuple[Ints, Ints]:
    """The columns and the rows of every `step`-th pixel."""
    rows, columns = np.indices((node_count(grid.height, step), node_count(grid.width, step))) * step
    return columns, rows


@dataclass(frozen=True, eq=False)
class CoarseGrid:
    """`evidence` at `columns` and `rows`, which are `step` pixels apart. No rule enters it."""

    step: int
    columns: Ints
    rows: Ints
    evidence: Evidence
    seeds: Seeds

    @classmethod
    def of(cls, evaluator: GridEvaluator, given: Floats | None, smooth: bool) -> "CoarseGrid":
        grid, source, step = evaluator.grid, evaluator.source, coarse_step(evaluator.grid)
        columns, rows = lattice(grid, step)
        evidence = evaluator.evidence(columns.ravel(), rows.ravel())
        seeds = seeds_of(source, evaluator.plane, given)
        seeds = Seeds(grid.places(seeds.at), seeds.classes)
        if smooth:
            log = evidence.log.T.reshape(-1, *rows.shape)
            classes, line, along = margin_peaks(log)
            seeds += Seeds(np.column_stack([along, line]) * step, classes)
            classes, line, along = margin_peaks(log.transpose(0, 2, 1))
            seeds += Seeds(np.column_stack([line, along]) * step, classes)
        if isinstance(source, NeighbourModel) and source.k == 1:
            # Every point has a region, which a close neighbour may push off the nearest pixels.
            seeds = seeds.on_pixels(grid, 4) + _borders(evaluator, source).on_pixels(grid, 2)
        else:
            seeds = seeds.on_pixels(grid, 2 if len(seeds.at) <= _FEW_SEEDS else 1)
        return cls(step, columns, rows, evidence, seeds + _edge_seeds(grid))


def _edge_seeds(grid: Grid) -> Seeds:
    """The outermost pixels, through which any stripe from beyond the view must enter."""
    columns, rows = np.arange(grid.width, dtype=np.int32), np.arange(grid.height, dtype=np.int32)
    sides = [(columns, rows[0]), (columns, rows[-1]), (columns[0], rows), (columns[-1], rows)]
    pixels = np.hstack([np.broadcast_arrays(*side) for side in sides])
    return Seeds(pixels.T, np.full(pixels.shape[1], ANY_CLASS, np.int8))


def _borders(evaluator: GridEvaluator, source: NeighbourModel) -> Seeds:
    grid, (count, width) = evaluator.grid, source.training.x.shape
    places: Floats = np.empty((0, 2))
    if width == 2 and count * _PIXELS_PER_POINT <= grid.width * grid.height:
        places = border_places(
            ProjectedPoints.of(source, 1.0, evaluator.plane, grid, 0), source.training.labels, grid
        )
    return Seeds(places, np.full(len(places), ANY_CLASS))
