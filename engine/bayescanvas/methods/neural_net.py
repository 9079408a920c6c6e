"""A neural network with one hidden layer."""

import math
from functools import partial

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import msg
from bayescanvas.core.progress import steps
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.learned import Scorer, SklearnClassifier, logits, random_state

_MAX_ROWS_FOR_LBFGS = 2000
_WEIGHT_DECAY = 0.05
_ROWS_PER_ROUND = 10_000
_MIN_ROUNDS = 40


class NeuralNet(SklearnClassifier):
    def _fit(self, z: Floats, labels: Ints, generator: np.random.Generator) -> Scorer:
        import_locked("sklearn.neural_network")
        from sklearn.neural_network import MLPClassifier

        model = MLPClassifier(
            (int(self.settings.hidden),), "tanh", alpha=_WEIGHT_DECAY, random_state=random_state(generator)
        )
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


_HIDDEN = Parameter(
    "hidden", msg("Hidden units"), 1, 64, least=1, most=512, log=True, integer=True, steps_per_decade=6
)
NEURAL_NET = Method(
    "neural-net",
    msg("Neural network"),
    msg("Neural net"),
    msg("Assumes smooth log odds, and builds them from one layer of S-shaped hidden units."),
    NeuralNet,
    (_HIDDEN,),
    cross_validated=True,
)
