"""scikit-learn's models, each as a function from standardised rows to a scorer.

Labels are 0 to K−1, with K at least 2 and none missing.
"""

import math
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import Settings

# From m×p standardised points to K×m log probabilities, up to a constant for each point.
# A scorer is never a lambda or a closure, because fitted models must pickle.
Scorer: TypeAlias = Callable[[Floats], Floats]
Learner: TypeAlias = Callable[[Floats, Ints, Settings, np.random.Generator], Scorer]

_MAX_ROWS_PER_TREE = 50_000
_MAX_ROWS_FOR_LBFGS = 2000
_WEIGHT_DECAY = 0.05
_ROWS_PER_ROUND = 10_000
_MIN_ROUNDS = 40


def silence_warnings() -> None:
    """A standing filter, because `catch_warnings` is not safe while another thread fits."""
    import_locked("sklearn.exceptions")
    from sklearn.exceptions import ConvergenceWarning

    warnings.filterwarnings("ignore", category=ConvergenceWarning)
    warnings.filterwarnings("ignore", message="The number of unique classes", module="sklearn")


def _seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**31))


def logits(weights: Floats, intercepts: Floats, inputs: Floats) -> Floats:
    """Unlike probabilities, these do not underflow far from the data. Two classes share one output."""
    outputs: Floats = weights @ inputs.T + intercepts[:, None]
    return outputs if len(outputs) > 1 else np.concatenate([np.zeros_like(outputs), outputs])


def neural_net(z: Floats, labels: Ints, settings: Settings, generator: np.random.Generator) -> Scorer:
    import_locked("sklearn.neural_network")
    from sklearn.neural_network import MLPClassifier

    silence_warnings()
    model = MLPClassifier((int(settings.hidden),), "tanh", alpha=_WEIGHT_DECAY, random_state=_seed(generator))
    if len(z) <= _MAX_ROWS_FOR_LBFGS:
        model.set_params(solver="lbfgs", max_iter=200).fit(z, labels)
    else:
        # scikit-learn divides the decay by the batch's size, where L-BFGS has the whole sample's.
        model.set_params(batch_size=200, alpha=_WEIGHT_DECAY * 200 / len(z), learning_rate_init=0.01)
        classes = np.unique(labels)
        for _ in steps(range(max(_MIN_ROUNDS, math.ceil(len(z) / _ROWS_PER_ROUND)))):
            rows = generator.integers(len(z), size=_ROWS_PER_ROUND)
            model.partial_fit(z[rows], labels[rows], classes=classes)
    return partial(_network_logits, model.coefs_, model.intercepts_)


def _network_logits(weights: list[Floats], biases: list[Floats], z: Floats) -> Floats:
    return logits(weights[1].T, biases[1], np.tanh(z @ weights[0] + biases[0]))


def tree(z: Floats, labels: Ints, settings: Settings, generator: np.random.Generator) -> Scorer:
    import_locked("sklearn.tree")
    from sklearn.tree import DecisionTreeClassifier

    silence_warnings()
    model = DecisionTreeClassifier(max_depth=int(settings.depth), random_state=_seed(generator))
    return partial(_mean_of_leaves, [model.fit(_float32(z), labels).tree_])


def forest(z: Floats, labels: Ints, settings: Settings, generator: np.random.Generator) -> Scorer:
    """Grown here one tree at a time, since scikit-learn's own forest cannot be stopped part-way.

    The squared error of class indicators is the Gini impurity, so regression trees make the same splits.
    They skip checks of the labels that take longer than growing a small tree does.
    """
    import_locked("sklearn.tree")
    from sklearn import config_context
    from sklearn.tree import DecisionTreeRegressor

    points, count = _float32(z), len(z)
    indicators = np.eye(labels.max() + 1)[labels]
    state = np.random.RandomState(_seed(generator))
    trees = []
    with config_context(skip_parameter_validation=True, assume_finite=True):
        for _ in steps(range(int(settings.trees))):
            draws = generator.integers(count, size=min(count, _MAX_ROWS_PER_TREE))
            model = DecisionTreeRegressor(max_features="sqrt", random_state=state)
            weights = np.bincount(draws, minlength=count).astype(float)
            trees.append(model.fit(points, indicators, sample_weight=weights, check_input=False).tree_)
    return partial(_mean_of_leaves, trees)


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
