"""The first look at a field: a coarse lattice of evidence, and the pixels where it may miss something."""

import math
from dataclasses import dataclass

import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.methods.neighbours import NearestNeighbours
from bayescanvas.regions.fields import Field, Flat
from bayescanvas.regions.plane import Grid
from bayescanvas.regions.refinement import nodes
from bayescanvas.regions.seeds import ANY_CLASS, Seeds, crests, seeds_of
from bayescanvas.regions.voronoi import border_places
from bayescanvas.theory.decision import Evidence

_FEW_SEEDS = 3000
# With fewer pixels than this to a point, the blocks round the points cover the regions of 1-NN.
_PIXELS_TO_A_POINT = 40


def survey_step(grid: Grid) -> int:
    """A power of two: 8 on a full canvas, 4 on a thumbnail."""
    return 1 << max(round(math.log2(max(grid.width, grid.height)) / 2) - 2, 1)


def lattice(grid: Grid, step: int) -> tuple[Ints, Ints]:
    """The columns and the rows of every `step`-th pixel."""
    rows, columns = np.indices((nodes(grid.height, step), nodes(grid.width, step))) * step
    return columns, rows


@dataclass(frozen=True, eq=False)
class Survey:
    """`evidence` at `columns` and `rows`, which are `step` pixels apart. No rule enters it."""

    step: int
    columns: Ints
    rows: Ints
    evidence: Evidence
    seeds: Seeds

    @classmethod
    def of(cls, field: Field, given: Floats | None, smooth: bool) -> "Survey":
        grid, source, step = field.grid, field.source, survey_step(field.grid)
        columns, rows = lattice(grid, step)
        evidence = field.evidence(columns.ravel(), rows.ravel())
        seeds = seeds_of(source, field.plane, given)
        seeds = Seeds(grid.places(seeds.at), seeds.classes)
        if smooth:
            log = evidence.log.T.reshape(-1, *rows.shape)
            classes, line, along = crests(log)
            seeds += Seeds(np.column_stack([along, line]) * step, classes)
            classes, line, along = crests(log.transpose(0, 2, 1))
            seeds += Seeds(np.column_stack([line, along]) * step, classes)
        if isinstance(source, NearestNeighbours) and source.k == 1:
            # Every point has a region, which a close neighbour may push off the nearest pixels.
            seeds = seeds.on_pixels(grid, 4) + _borders(field, source).on_pixels(grid, 2)
        else:
            seeds = seeds.on_pixels(grid, 2 if len(seeds.at) <= _FEW_SEEDS else 1)
        return cls(step, columns, rows, evidence, seeds + _rim(grid))


def _rim(grid: Grid) -> Seeds:
    """The outermost pixels, through which any stripe from beyond the view must enter."""
    columns, rows = np.arange(grid.width, dtype=np.int32), np.arange(grid.height, dtype=np.int32)
    sides = [(columns, rows[0]), (columns, rows[-1]), (columns[0], rows), (columns[-1], rows)]
    pixels = np.hstack([np.broadcast_arrays(*side) for side in sides])
    return Seeds(pixels.T, np.full(pixels.shape[1], ANY_CLASS, np.int8))


def _borders(field: Field, source: NearestNeighbours) -> Seeds:
    grid, (count, width) = field.grid, source.training.x.shape
    places: Floats = np.empty((0, 2))
    if width == 2 and count * _PIXELS_TO_A_POINT <= grid.width * grid.height:
        places = border_places(Flat.of(source, 1.0, field.plane, grid, 0), source.training.labels, grid)
    return Seeds(places, np.full(len(places), ANY_CLASS))
