"""A raster of labels from few evaluations: halve the cells whose corners disagree, then follow the strays.

At the end, the rule has been asked at every pixel that touches another label.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from bayescanvas import progress
from bayescanvas.arrays import Bools, Bytes, Ints
from bayescanvas.regions.seeds import ANY_CLASS, Seeds

# The labels at arrays of columns and rows.
Decide: TypeAlias = Callable[[Ints, Ints], Ints]

_FEW_SEEDS = 3000
_WIDEST_REACH = 24


def refine(decide: Decide, coarse: Bytes, step: int, size: tuple[int, int], seeds: Seeds) -> Bytes:
    """height×width labels, given those of every `step`-th pixel, which is a power of two.

    `coarse` reaches at least to the last pixel. `seeds` are in pixels.
    """
    labels, known = coarse, np.ones(coarse.shape, bool)
    asked: Ints = np.empty(0, int)
    for level in progress.steps(range(step.bit_length() - 1)):
        spacing = step >> (level + 1)
        labels, known, asked = _halve(labels, known)
        rows, columns = np.divmod(asked, labels.shape[1])
        if len(asked):
            labels.ravel()[asked] = decide(columns * spacing, rows * spacing)
    height, width = size
    known[height:] = known[:, width:] = True
    _follow(decide, labels, known, np.concatenate([_strays(labels, known), _doubts(seeds, labels, size)]))
    return np.ascontiguousarray(labels[:height, :width])


def _halve(labels: Bytes, known: Bools) -> tuple[Bytes, Bools, Ints]:
    """Labels guessed at half the spacing, and the nodes of mixed cells to ask, already marked as known."""
    corner = labels[:-1, :-1]
    mixed = (corner != labels[1:, :-1]) | (corner != labels[:-1, 1:]) | (corner != labels[1:, 1:])
    rows, columns = np.divmod(np.flatnonzero(mixed), mixed.shape[1])
    # Widening a byte to two doubles the columns far faster than a strided copy does.
    finer = np.repeat((labels.astype("<u2") * 0x0101).view(np.uint8), 2, axis=0)
    finer_known = np.zeros(finer.shape, bool)
    finer_known[::2] = known.astype("<u2").view(bool)
    # The copies beyond the last row and column are no part of the picture.
    finer_known[-1] = finer_known[:, -1] = True
    width = finer.shape[1]
    block = (np.arange(3)[:, None] * width + np.arange(3)).reshape(-1, 1)
    before = finer_known.copy()
    finer_known.ravel()[block + 2 * (rows * width + columns)] = True
    return finer, finer_known, np.flatnonzero(finer_known != before)


def _strays(labels: Bytes, known: Bools) -> Ints:
    """Pixels with a guessed label that touch another label."""
    flat, width = labels.ravel(), labels.shape[1]
    touching = np.zeros(flat.shape, bool)
    for shift in (1, width - 1, width, width + 1):
        differs = flat[shift:] != flat[:-shift]
        touching[shift:] |= differs
        touching[:-shift] |= differs
    touching = touching.reshape(labels.shape)
    return np.flatnonzero(touching > known)


def _doubts(seeds: Seeds, labels: Bytes, size: tuple[int, int]) -> Ints:
    """The pixels at seeds whose class has not won there."""
    column, row = seeds.at.T
    inside = (column > -1) & (column < size[1]) & (row > -1) & (row < size[0])
    column, row, classes = column[inside], row[inside], seeds.classes[inside]
    found = []
    # Round a seed, all four pixels are tried, as a close neighbour may own the nearest.
    for right, up in ((0, 0), (0, 1), (1, 0), (1, 1)) if len(row) <= _FEW_SEEDS else ((0.5, 0.5),):
        pixels = (row + up).astype(int) * labels.shape[1] + (column + right).astype(int)
        found.append(pixels[(labels.ravel()[pixels] != classes) | (classes == ANY_CLASS)])
    return np.concatenate(found)


def _follow(decide: Decide, labels: Bytes, known: Bools, pending: Ints) -> None:
    """Ask at `pending`, and then round each pixel that was guessed wrong, until none is."""
    flat, done, width = labels.ravel(), known.ravel(), labels.shape[1]
    rounds = 0
    while len(pending := _distinct(pending[~done[pending]])):
        for _ in progress.steps([pending]):
            rows, columns = np.divmod(pending, width)
            answers = decide(columns, rows)
        wrong = pending[answers != flat[pending]]
        flat[pending], done[pending] = answers, True
        # A trail that goes on is a long sliver: look further ahead each round, to need few rounds.
        rounds += 1
        reach = np.arange(-(far := min(_WIDEST_REACH, 1 << (rounds // 2))), far + 1)
        pending = _distinct((wrong[:, None] + reach).ravel())
        pending = (pending[:, None] + reach * width).ravel()
        pending = pending[(pending >= 0) & (pending < len(flat))]


def _distinct(values: Ints) -> Ints:
    ordered = np.sort(values)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])
