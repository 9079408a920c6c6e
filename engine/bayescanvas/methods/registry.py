"""The list of methods, the check of their settings, and the one way to fit them."""

import numpy as np

from bayescanvas.core.language import exact
from bayescanvas.core.problems import Problem
from bayescanvas.core.worker import in_worker
from bayescanvas.methods import (
    kernel,
    linear,
    logistic,
    means,
    naive_bayes,
    neighbours,
    neural_net,
    quadratic,
    regression,
    svm,
    trees,
)
from bayescanvas.methods.base import Classifier, Settings, TrainingSet
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.learned import SklearnClassifier

# In the order of the picker.
_METHOD_LIST = (
    means.NEAREST_MEAN,
    quadratic.MAHALANOBIS,
    linear.LDA,
    quadratic.QDA,
    quadratic.RDA,
    linear.LDA_QUADRATIC,
    naive_bayes.NAIVE_BAYES,
    regression.LINEAR_REGRESSION,
    neighbours.KNN,
    kernel.KDE,
    logistic.LOGISTIC,
    svm.SVM,
    trees.TREE,
    trees.FOREST,
    neural_net.NEURAL_NET,
)
METHODS: dict[str, Method] = {method.name: method for method in _METHOD_LIST}
_DEFAULTS = Settings()


def check_settings(settings: Settings) -> None:
    """Raises a Problem for an unknown method or a bad value, even one that this method does not use."""
    if settings.name not in METHODS:
        raise Problem(
            "There is no method “{name}”; choose from {names}.", name=settings.name, names=tuple(METHODS)
        )
    for method in _METHOD_LIST:
        for parameter in method.parameters:
            if (value := getattr(settings, parameter.name)) is not getattr(_DEFAULTS, parameter.name):
                _check_value(parameter, value)
        for choice in method.choices:
            value, options = getattr(settings, choice.name), tuple(dict(choice.options))
            if value not in options:
                raise Problem(
                    "The setting “{name}” must be one of {options}, not “{value}”.",
                    name=choice.name,
                    options=options,
                    value=str(value),
                )


def _check_value(parameter: Parameter, value: float | None) -> None:
    if value is None and parameter.automatic:
        return
    name, least, most = parameter.name, parameter.least, parameter.most
    within = isinstance(value, int | float | np.integer | np.floating) and least <= value <= most
    if parameter.integer and not (within and value is not None and value % 1 == 0):
        raise Problem(
            "The setting “{name}” must be a whole number from {least} to {most}, not {value}.",
            name=name,
            least=int(least),
            most=int(most),
            value=exact(value),
        )
    if not within:
        raise Problem(
            "The setting “{name}” must be a number from {least} to {most}, not {value}.",
            name=name,
            least=least,
            most=most,
            value=exact(value),
        )


def fit(training: TrainingSet, settings: Settings, seed: int = 0) -> Classifier:
    """Raises a Problem when nothing can be fitted. A class that cannot be is listed in `failed_classes`."""
    check_settings(settings)
    if np.count_nonzero(training.counts) < 2:
        raise Problem("A classifier needs rows from at least two classes.")
    if not training.x.shape[1]:
        raise Problem("A classifier needs at least one feature.")
    method = METHODS[settings.name]
    if not method.provides(SklearnClassifier):
        return method.build(training, settings, seed)
    model = in_worker(method.build, training, settings, seed)
    # The worker's model has a copy of the rows.
    model.training = training
    return model
