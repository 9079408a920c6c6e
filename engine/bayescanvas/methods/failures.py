"""Messages on why a feature is left out, or why a class or a whole method cannot be fitted."""

import numpy as np

from bayescanvas.core.arrays import Bools, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.methods.base import TrainingSet
from bayescanvas.theory.covariance import Moments, rounding_variance

_MAX_NAMES = 12


def _listed(names: list[str]) -> tuple[str, ...]:
    return tuple(names) if len(names) <= _MAX_NAMES else (*names[:_MAX_NAMES], "…")


def _features(training: TrainingSet, features: Ints) -> tuple[str, ...]:
    return _listed([training.feature_names[feature] for feature in features])


def constant_notes(training: TrainingSet, constant: Bools) -> tuple[Note, ...]:
    if not constant.any():
        return ()
    names = _features(training, constant.nonzero()[0])
    return (Note(msg("Left out for being constant: {features}.", features=names)),)


def dropped_notes(training: TrainingSet, moments: Moments, kept: Ints) -> tuple[Note, ...]:
    """Notes on the features outside `kept`. Raises when none is left."""
    if len(kept) == len(training.feature_names):
        return ()
    if not len(kept):
        raise all_constant()
    dropped = np.ones(len(training.feature_names), bool)
    dropped[kept] = False
    constant = dropped & ~varying(moments)
    notes = constant_notes(training, constant)
    if names := _features(training, (dropped & ~constant).nonzero()[0]):
        message = msg("Left out for being a combination of other features: {features}.", features=names)
        notes += (Note(message),)
    return notes


def varying(moments: Moments) -> Bools:
    """Which features are not constant over all rows."""
    return moments.total.diagonal() > rounding_variance(moments.magnitude)


def all_constant() -> Problem:
    return Problem(
        "Every feature is constant, so this method has nothing to fit; add different rows, or try k-NN.",
        "knn",
    )


def singular_pooled(training: TrainingSet, moments: Moments, kept: Ints) -> Problem:
    """`moments` has only the `kept` features."""
    flat = moments.pooled.diagonal() <= rounding_variance(moments.magnitude)
    if moments.dof == 0:
        message = msg(
            "With one row in each class there is no covariance to estimate; "
            "add rows, or try the nearest mean or k-NN."
        )
    elif moments.dof < len(kept):
        message = msg(
            "The pooled covariance is singular because there are too few rows for so many features; "
            "add rows, or try the nearest mean or k-NN."
        )
    elif flat.any():
        message = msg(
            "The pooled covariance is singular because no class varies in {features}; "
            "try the nearest mean or k-NN.",
            features=_features(training, kept[flat]),
        )
    else:
        message = msg(
            "The pooled covariance is singular because a combination of features is constant within each "
            "class, as when the classes lie on parallel lines; try the nearest mean or k-NN."
        )
    return Problem(message, "nearest-mean")


def class_fit_error(training: TrainingSet, moments: Moments, kept: Ints, index: int, needed: int) -> Note:
    """Why a class, which needs `needed` rows, has a singular covariance in the `kept` features."""
    name, count = training.class_names[index], int(moments.counts[index])
    flat = moments.covariances[index].diagonal() <= rounding_variance(moments.means[index])
    if count < needed:
        message = msg(
            "Class “{name}” needs at least {needed} rows for a covariance of its own and has {count}; "
            "add rows, or try RDA with α below 1.",
            name=name,
            needed=needed,
            count=count,
        )
    elif flat.any():
        message = msg(
            "Class “{name}” has a singular covariance because it does not vary in {features}; "
            "try RDA with α below 1.",
            name=name,
            features=_features(training, kept[flat]),
        )
    else:
        message = msg(
            "Class “{name}” has a singular covariance because its rows lie on one line or plane; "
            "try RDA with α below 1.",
            name=name,
        )
    return Note(message, "rda")


def no_class_fits(training: TrainingSet, moments: Moments, kept: Ints, needed: int) -> Problem:
    if moments.pooled_whitening is None:
        return singular_pooled(training, moments, kept)
    names = _listed([training.class_names[index] for index in moments.present])
    if moments.counts.max() < needed:
        message = msg(
            "No class ({names}) has the {needed} rows that a covariance of its own needs; "
            "add rows, or try RDA with α below 1.",
            names=names,
            needed=needed,
        )
    else:
        message = msg(
            "Every class ({names}) has a singular covariance, from too few rows or from features that "
            "within the class are constant or a combination of others; try RDA with α below 1.",
            names=names,
        )
    return Problem(message, "rda")
