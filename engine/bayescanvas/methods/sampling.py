"""Seeded, stratified choices of rows that depend on neither the rows' order nor the classes' names."""

import numpy as np

from bayescanvas.core.arrays import Ints
from bayescanvas.methods.base import TrainingSet

_EXACT_ROWS = 20_000
_MIN_SUBSAMPLE = 1000
_MIN_PER_CLASS = 50


def canonical_order(training: TrainingSet) -> Ints:
    """The rows sorted by their values, and only then by class."""
    order = np.argsort(training.x[:, 0])
    if np.diff(training.x[order, 0]).all():
        return order
    return np.lexsort((training.labels, *training.x.T[::-1]))


def classes_by_first_row(labels: Ints) -> Ints:
    """The classes in `labels`, in the order of their first rows."""
    classes, first = np.unique(labels, return_index=True)
    return classes[np.argsort(first)]


def _shuffled_classes(training: TrainingSet, seed: int) -> list[Ints]:
    rows = np.random.default_rng(seed).permutation(canonical_order(training))
    labels = training.labels[rows]
    return [rows[labels == index] for index in classes_by_first_row(labels)]


def stratified_folds(training: TrainingSet, count: int, seed: int) -> list[Ints]:
    """The rows of each fold, assigned round-robin one class after another. No fold is empty."""
    rows = np.concatenate(_shuffled_classes(training, seed))
    return [rows[fold::count] for fold in range(min(count, len(rows)))]


def assessment_rows(training: TrainingSet, comparisons: int, seed: int) -> Ints | None:
    """The rows to assess when each is compared with `comparisons` others. None means all."""
    count = len(training.x)
    size = max(_EXACT_ROWS**2 // comparisons, _MIN_SUBSAMPLE)
    if count <= max(size, _EXACT_ROWS):
        return None
    classes = _shuffled_classes(training, seed)
    chosen = [rows[: max(size * len(rows) // count, _MIN_PER_CLASS)] for rows in classes]
    return np.sort(np.concatenate(chosen))
