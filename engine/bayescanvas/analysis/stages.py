"""The cached stages: sample → fit → evidence. No cost, prior or range is among their arguments.

Any thread may call them.
"""

from dataclasses import dataclass

import numpy as np

from bayescanvas.assessment import truth
from bayescanvas.assessment.estimate import hold_out
from bayescanvas.core.arrays import Ints
from bayescanvas.core.cache import memoize
from bayescanvas.methods import registry
from bayescanvas.methods.base import Classifier, RowEvidence, Settings, TrainingSet
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.solver import PreviewRegions, RegionSolver
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.covariance import Moments
from bayescanvas.theory.decision import Evidence, EvidenceSource


@dataclass(frozen=True, eq=False)
class Sample:
    """The rows that a model can use. `rows` gives each training row's index in the scene's points.

    `test_rows` index the scene's test rows if it has any, and otherwise its points.
    """

    training: TrainingSet
    rows: Ints
    test: TrainingSet
    incomplete: int
    test_rows: Ints


@memoize(4)
def sample(
    points: Rows,
    test: Rows,
    features: tuple[int, ...],
    names: tuple[tuple[str, ...], tuple[str, ...]],
    indicators: tuple[tuple[int, ...], ...],
    holdout: float,
    seed: int,
) -> Sample:
    """`names` are those of the classes and of all the scene's features. `indicators` index `features`."""
    class_names, feature_names = names[0], tuple(names[1][feature] for feature in features)

    def complete(rows: Rows) -> tuple[TrainingSet, Ints]:
        whole = TrainingSet(rows.columns(features), rows.labels, class_names, feature_names, indicators)
        missing = np.isnan(whole.x)
        if not missing.any():
            return whole, np.arange(len(rows))
        kept = np.flatnonzero(~missing.any(axis=1))
        return whole.take(kept), kept

    training, rows = complete(points)
    incomplete = len(points) - len(rows)
    if len(test) or not holdout:
        tested, test_rows = complete(test)
        return Sample(training, rows, tested, incomplete, test_rows)
    is_test = hold_out(points.labels, holdout, seed)[rows]
    kept, held_out = np.flatnonzero(~is_test), np.flatnonzero(is_test)
    return Sample(training.take(kept), rows[kept], training.take(held_out), incomplete, rows[held_out])


@memoize(2)
def moments_of(training: TrainingSet) -> Moments:
    return Moments.of(training.x, training.labels, len(training.class_names))


@memoize(16)
def fitted(training: TrainingSet, settings: Settings, seed: int) -> Classifier:
    return registry.fit(training, settings, seed)


@memoize(16)
def apparent(model: Classifier) -> RowEvidence:
    return model.apparent()


@memoize(16)
def left_out(model: Classifier) -> RowEvidence:
    return model.left_out()


@memoize(16)
def evidence_on(model: Classifier, test: TrainingSet) -> Evidence:
    return truth.evidence_at(model, test.x)


@memoize(4)
def at_nodes(source: EvidenceSource, where: truth.IntegrationNodes) -> Evidence:
    return truth.evidence_at(source, where.x)


@memoize(6)
def region_solver(source: EvidenceSource, plane: Plane, grid: Grid, draft: bool) -> RegionSolver:
    return (PreviewRegions if draft else RegionSolver)(source, plane, grid)
