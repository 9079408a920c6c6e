"""The levels (distinct values) of a class column, or of a text column that becomes indicators."""

from collections import defaultdict

import numpy as np

from bayescanvas.core.arrays import Bools, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note
from bayescanvas.io.tables.errors import NoteWithRemedy, truncated_names
from bayescanvas.io.tables.names import label_key, natural_key


def merge_case_variants(
    codes: Ints, labels: list[str], keep_case: bool
) -> tuple[Ints, list[str], list[Note]]:
    """Gives labels that differ only in letter case the spelling that most rows have."""
    if keep_case:
        return codes, labels, []
    counts = np.bincount(codes[codes >= 0], minlength=len(labels))
    spellings = defaultdict(list)
    for code, label in enumerate(labels):
        spellings[label_key(label)].append(code)
    target = np.full(len(labels) + 1, -1)
    notes: list[Note] = []
    for group in spellings.values():
        target[group] = min(group, key=lambda code: (-counts[code], labels[code]))
        if len(group) > 1:
            cause = msg(
                "These labels are all read as “{label}”: {labels}.",
                label=labels[target[group[0]]],
                labels=truncated_names(sorted(labels[code] for code in group)),
            )
            notes.append(NoteWithRemedy(cause, remedy=msg("keep them apart with --keep-case.")))
    return target[codes], labels, notes


def sort_levels(codes: Ints, labels: list[str], kept: Bools) -> tuple[Ints, tuple[str, ...]]:
    """The kept rows' indices into the labels that they use, and those labels in natural order."""
    used = sorted(np.unique(codes[kept]), key=lambda code: natural_key(labels[code]))
    rank = np.zeros(len(labels), np.intp)
    rank[used] = np.arange(len(used))
    return rank[codes[kept]], tuple(labels[code] for code in used)


def match_levels(codes: Ints, labels: list[str], known: tuple[str, ...], keep_case: bool = False) -> Ints:
    """Each row's index into `known`, or -1 where its label is missing or another."""
    alike = defaultdict(list)
    for index, label in enumerate(() if keep_case else known):
        alike[label_key(label)].append(index)
    exact = {label: index for index, label in enumerate(known)}

    def index_of(label: str) -> int:
        close = alike.get(label_key(label), [])
        return exact.get(label, close[0] if len(close) == 1 else -1)

    indices: Ints = np.array([*map(index_of, labels), -1])[codes]
    return indices
