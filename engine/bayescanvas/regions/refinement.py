"""Adaptive label raster: subdivides cells whose corners disagree, then corrects wrong guesses.

At the end, the rule has been evaluated at every pixel that touches another label.
"""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from bayescanvas.core import progress
from bayescanvas.core.arrays import Bools, Bytes, Ints
from bayescanvas.regions.plane import Grid
from bayescanvas.regions.seeds import Seeds

# The labels at arrays of columns and rows.
DecidePixels: TypeAlias = Callable[[Ints, Ints], Ints]

_MAX_RADIUS = 24


def coarse_step(grid: Grid) -> int:
    """A power of two: 8 on a full canvas, 4 on a thumbnail."""
    return 1 << max(round(math.log2(max(grid.width, grid.height)) / 2) - 2, 1)


def lattice(grid: Grid, step: int) -> tuple[Ints, Ints]:
    """The columns and the rows of every `step`-th pixel."""
    rows, columns = np.indices((_node_count(grid.height, step), _node_count(grid.width, step))) * step
    return columns, rows


def refine(decide: DecidePixels, coarse: Bytes, step: int, grid: Grid, seeds: Seeds | None) -> Bytes:
    """height×width labels, given those of every `step`-th pixel, which is a power of two.

    `seeds` are pixels; each is evaluated unless it already has its class's label.
    With None, as in a draft, a cell whose corners agree is never checked.
    """
    height, width = grid.height, grid.width
    labels, known = coarse, np.ones(coarse.shape, bool)
    for level in progress.steps(range(step.bit_length() - 1)):
        spacing = step >> level
        picture = np.s_[: _node_count(height, spacing), : _node_count(width, spacing)]
        labels, known, asked = _halve(labels[picture], known[picture])
        rows, columns = np.divmod(asked, labels.shape[1])
        if len(asked):
            labels.ravel()[asked] = decide(columns * (spacing // 2), rows * (spacing // 2))
    if seeds is None:
        return np.ascontiguousarray(labels[:height, :width])
    known[height:] = known[:, width:] = True
    seeded = seeds.at[:, 1] * labels.shape[1] + seeds.at[:, 0]

    def doubted() -> Ints:
        return np.asarray(seeded[(labels.take(seeded) != seeds.classes) > known.take(seeded)])

    _correct_guesses(decide, labels, known, np.append(_unchecked_border_pixels(labels, known), doubted()))
    while len(pending := doubted()):
        _correct_guesses(decide, labels, known, pending)
    return np.ascontiguousarray(labels[:height, :width])


def _node_count(pixels: int, spacing: int) -> int:
    """How many nodes, `spacing` apart, reach from the first pixel to the last or just past it."""
    return (pixels + spacing - 2) // spacing + 1


def _halve(labels: Bytes, known: Bools) -> tuple[Bytes, Bools, Ints]:
    """Labels guessed at half the spacing, and the nodes of mixed cells to ask, already marked as known."""
    corner = labels[:-1, :-1]
    mixed = (corner != labels[1:, :-1]) | (corner != labels[:-1, 1:]) | (corner != labels[1:, 1:])
    rows, columns = np.divmod(np.flatnonzero(mixed), mixed.shape[1])
    # Widening a byte to two doubles the columns far faster than a strided copy does.
    finer = np.repeat((labels.astype("<u2") * 0x0101).view(np.uint8), 2, axis=0)
    finer_known = np.zeros(finer.shape, bool)
    finer_known[::2] = known.astype("<u2").view(bool)
    width = finer.shape[1]
    block = (np.arange(3)[:, None] * width + np.arange(3)).reshape(-1, 1)
    before = finer_known.copy()
    finer_known.ravel()[block + 2 * (rows * width + columns)] = True
    return finer, finer_known, np.flatnonzero(finer_known != before)


def _unchecked_border_pixels(labels: Bytes, known: Bools) -> Ints:
    """Pixels with a guessed label that touch another label."""
    flat, width = labels.ravel(), labels.shape[1]
    touching = np.zeros(flat.shape, bool)
    for shift in (1, width - 1, width, width + 1):
        differs = flat[shift:] != flat[:-shift]
        touching[shift:] |= differs
        touching[:-shift] |= differs
    return np.flatnonzero(touching > known.ravel())


def _correct_guesses(decide: DecidePixels, labels: Bytes, known: Bools, pending: Ints) -> None:
    """Evaluate at `pending`, and then around each pixel that was guessed wrong, until none is."""
    flat, done, width = labels.ravel(), known.ravel(), labels.shape[1]
    for rounds in progress.steps(range(1, labels.size + 1)):
        pending = _distinct(pending[~done[pending]])
        if not len(pending):
            break
        rows, columns = np.divmod(pending, width)
        answers = decide(columns, rows)
        wrong = pending[answers != flat[pending]]
        flat[pending], done[pending] = answers, True
        if not len(wrong):
            break
        # Repeated wrong guesses mean a long thin region: widen the search each round, to need few rounds.
        far = min(_MAX_RADIUS, 1 << (rounds // 2))
        for stride in (1, width):
            wrong = _distinct((wrong[:, None] + np.arange(-far, far + 1) * stride).ravel())
        pending = wrong[(wrong >= 0) & (wrong < len(flat))]


def _distinct(values: Ints) -> Ints:
    ordered = np.sort(values)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])
