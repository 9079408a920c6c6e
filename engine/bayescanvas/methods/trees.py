"""A decision tree and a random forest."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import Any, Self

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import msg
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import PathModel, RowEvidence
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.learned import Scorer, SklearnClassifier, random_state
from bayescanvas.theory.decision import Evidence

_MAX_ROWS_PER_TREE = 50_000


class DecisionTree(SklearnClassifier):
    _releases_lock = True

    def _fit(self, z: Floats, labels: Ints, generator: np.random.Generator) -> Scorer:
        import_locked("sklearn.tree")
        from sklearn.tree import DecisionTreeClassifier

        model = DecisionTreeClassifier(
            max_depth=int(self.settings.depth), random_state=random_state(generator)
        )
        return partial(_mean_of_leaves, [model.fit(_float32(z), labels).tree_])


class RandomForest(SklearnClassifier, PathModel):
    """Grown here one tree at a time, since scikit-learn's own forest cannot be stopped part-way.

    The squared error of class indicators is the Gini impurity, so regression trees make the same splits.
    They skip checks of the labels that take longer than growing a small tree does.
    """

    _releases_lock = True

    def _fit(self, z: Floats, labels: Ints, generator: np.random.Generator) -> Scorer:
        import_locked("sklearn.tree")
        from sklearn import config_context
        from sklearn.tree import DecisionTreeRegressor

        points, count = _float32(z), len(z)
        indicators = np.eye(labels.max() + 1)[labels]
        state = np.random.RandomState(random_state(generator))
        trees = []
        with config_context(skip_parameter_validation=True, assume_finite=True):
            for _ in steps(range(int(self.settings.trees))):
                draws = generator.integers(count, size=min(count, _MAX_ROWS_PER_TREE))
                model = DecisionTreeRegressor(max_features="sqrt", random_state=state)
                weights = np.bincount(draws, minlength=count).astype(float)
                trees.append(model.fit(points, indicators, sample_weight=weights, check_input=False).tree_)
        return partial(_mean_of_leaves, trees)

    def evidence_path(self, x: Floats, values: Sequence[float]) -> list[Evidence]:
        """A smaller forest is the first trees of this one."""
        path = []
        for count in steps(values):
            smaller = copy(self)
            if isinstance(self._score, partial):
                smaller._score = partial(_mean_of_leaves, self._score.args[0][: int(count)])
            path.append(smaller.evidence(x))
        return path

    def assessment_path(self, values: Sequence[float]) -> list[tuple[RowEvidence, RowEvidence]]:
        def answer(refitted: Self, x: Floats) -> list[Evidence]:
            return refitted.evidence_path(x, values)

        left_out = self._cross_validated(answer, len(values))
        return list(zip(map(RowEvidence, answer(self, self.training.x)), left_out, strict=True))


def _float32(z: Floats) -> Floats:
    """Trees take single precision. Beyond the data, a point's leaf no longer changes."""
    return np.ascontiguousarray(np.clip(z, -1e30, 1e30), np.float32)


def _mean_of_leaves(trees: list[Any], z: Floats) -> Floats:
    points = _float32(z)
    total = np.zeros((len(z), trees[0].value[0].size))
    for grown in steps(trees):
        total += grown.value.reshape(grown.node_count, -1).take(grown.apply(points), axis=0)
    with np.errstate(divide="ignore"):
        return np.log(total.T / len(trees))


TREE = Method(
    "tree",
    msg("Decision tree"),
    msg("Tree"),
    msg("Assumes that the classes' probabilities are constant in boxes, cut one feature at a time."),
    DecisionTree,
    (Parameter("depth", msg("Depth"), 1, 20, least=1, most=1000, integer=True),),
    cross_validated=True,
    piecewise_constant=True,
)
FOREST = Method(
    "forest",
    msg("Random forest"),
    msg("Forest"),
    msg("Assumes no shape, and averages deep trees that are each grown on a resample of the rows."),
    RandomForest,
    (Parameter("trees", msg("Trees"), 1, 200, least=1, most=1000, log=True, integer=True),),
    cross_validated=True,
    piecewise_constant=True,
)
