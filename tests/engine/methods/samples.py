"""Small training sets, ordinary and awkward, and short ways to fit and decide."""

import numpy as np

from bayescanvas.methods.base import Settings, TrainingSet
from bayescanvas.methods.registry import METHODS, fit
from bayescanvas.theory.decision import Rule, unit_costs

OURS = [name for name, method in METHODS.items() if not method.cross_validated]
LEARNED = [name for name, method in METHODS.items() if method.cross_validated]


def table(x, labels, class_count=None):
    labels = np.asarray(labels)
    x = np.asarray(x, float).reshape(len(labels), -1)
    classes = tuple(chr(ord("A") + index) for index in range(class_count or labels.max() + 1))
    return TrainingSet(x, labels, classes, tuple(f"x{index + 1}" for index in range(x.shape[1])))


def classes(*groups):
    """One group of rows for each class; a group may be empty."""
    labels = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    return table([row for group in groups for row in group], labels, len(groups))


def cloud(count, centre=0.0, width=2, seed=0):
    generator = np.random.default_rng([seed, count])
    mixing = np.eye(width) + 0.4 * generator.normal(size=(width, width)) / np.sqrt(width)
    return generator.normal(size=(count, width)) @ mixing + centre


def blobs(counts=(14, 19, 11), width=2, seed=0):
    return classes(*(cloud(count, 1.2 * index, width, seed + index) for index, count in enumerate(counts)))


def lattice(count=60, side=4, width=2, seed=0):
    generator = np.random.default_rng(seed)
    return table(generator.integers(side, size=(count, width)), generator.integers(3, size=count), 3)


def with_x(training, x):
    return table(x, training.labels, len(training.class_names))


def with_column(training, column):
    return with_x(training, np.column_stack([training.x, column]))


def fitted(training, name, seed=0, **settings):
    return fit(training, Settings(name, **{"trees": 5, "hidden": 3, **settings}), seed)


def rule_for(training, priors=None):
    priors = training.counts if priors is None else np.array(priors)
    return Rule.of(priors / 1, unit_costs(len(priors)), tuple(training.counts > 0))


def decide(classifier, x, priors=None):
    x = np.asarray(x, float).reshape(-1, classifier.training.x.shape[1])
    return rule_for(classifier.training, priors).decide(classifier.evidence(x)).tolist()


def assert_same_evidence(actual, expected, tolerance=1e-7):
    """Up to a constant for each row."""

    def levelled(log):
        top = log.max(axis=1, keepdims=True)
        return log - np.where(np.isfinite(top), top, 0)

    np.testing.assert_allclose(levelled(actual), levelled(expected), tolerance, tolerance, equal_nan=False)
