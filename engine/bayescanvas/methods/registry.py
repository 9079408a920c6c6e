"""The list of methods and their settings, from which pickers, options and tuning curves are built."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

import numpy as np

from bayescanvas.core.language import Message, exact, msg
from bayescanvas.core.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from bayescanvas.core.problems import Problem
from bayescanvas.methods import learners
from bayescanvas.methods.base import Classifier, Settings, TrainingSet
from bayescanvas.methods.kernel import KernelDensity
from bayescanvas.methods.learned import SklearnClassifier
from bayescanvas.methods.linear import ExpandedDiscriminant, LinearDiscriminant
from bayescanvas.methods.logistic import LogisticClassifier
from bayescanvas.methods.means import NearestMean
from bayescanvas.methods.naive_bayes import naive_bayes
from bayescanvas.methods.neighbours import NearestNeighbours
from bayescanvas.methods.quadratic import (
    Mahalanobis,
    QuadraticDiscriminant,
    RegularisedDiscriminant,
)
from bayescanvas.methods.regression import IndicatorRegression

_Builder: TypeAlias = Callable[[TrainingSet, Settings, int], Classifier]


@dataclass(frozen=True)
class Parameter:
    """A field of Settings. Its slider runs from `low` to `high`; a typed value, from `least` to `most`.

    `zero_label` names a switch that sets it to 0, which a logarithmic slider cannot reach.
    """

    name: str
    label: Message
    low: float
    high: float
    least: float
    most: float
    log: bool = False
    integer: bool = False
    zero_label: Message | None = None


@dataclass(frozen=True)
class Method:
    """The first parameter is the one to tune. A `naive` rule decides with equal priors and unit costs."""

    name: str
    title: Message
    short_title: Message
    assumes: Message
    build: _Builder = field(repr=False)
    parameters: tuple[Parameter, ...] = ()
    standardizes: bool = False
    naive: bool = False
    cross_validated: bool = False
    has_densities: bool = False


_ALPHA = Parameter("alpha", msg("α"), 0, 1, least=0, most=1)
_K = Parameter("k", msg("Neighbours k"), 1, 200, least=1, most=1e9, log=True, integer=True)
_BANDWIDTH = Parameter(
    "bandwidth", msg("Bandwidth h"), 0.01, 10, least=MIN_MAGNITUDE, most=MAX_MAGNITUDE, log=True
)
_PENALTY = Parameter(
    "penalty", msg("Penalty"), 0.001, 1000, least=0, most=1e9, log=True, zero_label=msg("No penalty")
)
_DEPTH = Parameter("depth", msg("Depth"), 1, 20, least=1, most=1000, integer=True)
_TREES = Parameter("trees", msg("Trees"), 1, 200, least=1, most=1000, log=True, integer=True)
_HIDDEN = Parameter("hidden", msg("Hidden units"), 1, 64, least=1, most=512, log=True, integer=True)


def _unseeded(build: Callable[[TrainingSet, Settings], Classifier]) -> _Builder:
    return lambda training, settings, _seed: build(training, settings)


_METHOD_LIST = (
    Method(
        "nearest-mean",
        msg("Nearest mean"),
        msg("Nearest mean"),
        msg("Picks the closest mean in a straight line, and ignores spread, priors and costs."),
        _unseeded(NearestMean),
        naive=True,
    ),
    Method(
        "mahalanobis",
        msg("Least Mahalanobis distance"),
        msg("Mahalanobis"),
        msg("Picks the closest mean as measured by each class's own spread, and ignores priors and costs."),
        _unseeded(Mahalanobis),
        naive=True,
    ),
    Method(
        "lda",
        msg("Linear discriminant analysis"),
        msg("LDA"),
        msg("Assumes normal classes that share one covariance."),
        _unseeded(LinearDiscriminant),
        has_densities=True,
    ),
    Method(
        "qda",
        msg("Quadratic discriminant analysis"),
        msg("QDA"),
        msg("Assumes normal classes, each with its own covariance."),
        _unseeded(QuadraticDiscriminant),
        has_densities=True,
    ),
    Method(
        "rda",
        msg("Regularised discriminant analysis"),
        msg("RDA"),
        msg("Assumes normal classes with covariances between the pooled one (α = 0) and their own (α = 1)."),
        _unseeded(RegularisedDiscriminant),
        (_ALPHA,),
        has_densities=True,
    ),
    Method(
        "lda-quadratic",
        msg("LDA with squares and products"),
        msg("LDA + squares"),
        msg("Treats the features, their squares and their products as normal with one shared covariance."),
        _unseeded(ExpandedDiscriminant),
    ),
    Method(
        "naive-bayes",
        msg("Naive Bayes"),
        msg("Naive Bayes"),
        msg("Assumes that within each class the features are independent, and the numeric ones normal."),
        _unseeded(naive_bayes),
        has_densities=True,
    ),
    Method(
        "linear-regression",
        msg("Linear regression on indicators"),
        msg("Regression"),
        msg("Assumes that each class's probability is linear in the features, which can mask a class."),
        _unseeded(IndicatorRegression),
    ),
    Method(
        "knn",
        msg("k nearest neighbours"),
        msg("k-NN"),
        msg("Assumes only that each class's density changes little among the k nearest points."),
        NearestNeighbours,
        (_K,),
        standardizes=True,
    ),
    Method(
        "kde",
        msg("Kernel density estimate"),
        msg("KDE"),
        msg("Assumes only smooth densities, and builds each from a normal bump on every point."),
        KernelDensity,
        (_BANDWIDTH,),
        standardizes=True,
        has_densities=True,
    ),
    Method(
        "logistic",
        msg("Logistic regression"),
        msg("Logistic"),
        msg("Assumes that the log odds between classes are linear in the features."),
        LogisticClassifier,
        (_PENALTY,),
        cross_validated=True,
    ),
    Method(
        "tree",
        msg("Decision tree"),
        msg("Tree"),
        msg("Assumes that the classes' probabilities are constant in boxes, cut one feature at a time."),
        partial(SklearnClassifier, learner=learners.tree),
        (_DEPTH,),
        cross_validated=True,
    ),
    Method(
        "forest",
        msg("Random forest"),
        msg("Forest"),
        msg("Assumes no shape, and averages deep trees that are each grown on a resample of the rows."),
        partial(SklearnClassifier, learner=learners.forest),
        (_TREES,),
        cross_validated=True,
    ),
    Method(
        "neural-net",
        msg("Neural network"),
        msg("Neural net"),
        msg("Assumes smooth log odds, and builds them from one layer of S-shaped hidden units."),
        partial(SklearnClassifier, learner=learners.neural_net),
        (_HIDDEN,),
        cross_validated=True,
    ),
)
METHODS: dict[str, Method] = {method.name: method for method in _METHOD_LIST}


def check_settings(settings: Settings) -> None:
    """Raises a Problem for an unknown method or a bad value, even one that this method does not use."""
    if settings.name not in METHODS:
        raise Problem(
            msg("There is no method “{name}”; choose from {names}.", name=settings.name, names=tuple(METHODS))
        )
    for method in _METHOD_LIST:
        for parameter in method.parameters:
            _check_value(parameter, getattr(settings, parameter.name))


def _check_value(parameter: Parameter, value: float | None) -> None:
    if value is None and parameter is _BANDWIDTH:
        return
    name, least, most = parameter.name, parameter.least, parameter.most
    within = isinstance(value, int | float | np.integer | np.floating) and least <= value <= most
    if parameter.integer and not (within and value is not None and value % 1 == 0):
        message = msg(
            "The setting “{name}” must be a whole number from {least} to {most}, not {value}.",
            name=name,
            least=int(least),
            most=int(most),
            value=exact(value),
        )
        raise Problem(message)
    if not within:
        message = msg(
            "The setting “{name}” must be a number from {least} to {most}, not {value}.",
            name=name,
            least=least,
            most=most,
            value=exact(value),
        )
        raise Problem(message)


def fit(training: TrainingSet, settings: Settings, seed: int = 0) -> Classifier:
    """Raises a Problem when nothing can be fitted. A class that cannot be is listed in `failed_classes`."""
    check_settings(settings)
    if np.count_nonzero(training.counts) < 2:
        raise Problem(msg("A classifier needs rows from at least two classes."))
    if not training.x.shape[1]:
        raise Problem(msg("A classifier needs at least one feature."))
    return METHODS[settings.name].build(training, settings, seed)
