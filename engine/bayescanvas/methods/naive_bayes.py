"""Naive Bayes: a normal density for each numeric feature, and level frequencies for each text feature."""

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note
from bayescanvas.methods.base import Classifier, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.entry import Method
from bayescanvas.methods.failures import all_constant, constant_notes, varying
from bayescanvas.methods.normal import clip_remainder
from bayescanvas.methods.quadratic import QuadraticDiscriminant
from bayescanvas.theory.covariance import Moments
from bayescanvas.theory.decision import Evidence

# The default `threshold` of R's e1071. A share of 0 would overrule all the other features.
_UNSEEN_SHARE = 0.001


def naive_bayes(training: TrainingSet, settings: Settings, seed: int) -> Classifier:
    return (MixedNaiveBayes if training.indicators else NormalNaiveBayes)(training, settings, seed)


class NormalNaiveBayes(QuadraticDiscriminant):
    """Normal classes with the diagonal of S_i."""

    def _features_to_keep(self, moments: Moments) -> Ints:
        return varying(moments).nonzero()[0]

    def _covariances(self, moments: Moments) -> Floats:
        return moments.covariances * np.eye(moments.means.shape[1])

    def _rows_needed(self, index: int) -> int:
        return 2

    def _loo_members(self, index: int, rows: Ints) -> tuple[Floats, Bools]:
        count = len(rows)
        stretch = count / (count - 1)
        scatter = self._moments.scatters[index].diagonal()[:, None]
        squares = self._deviations(self.training.x.take(rows, axis=0), self._moments.means[index]) ** 2
        remainder, unstable = clip_remainder(1 - stretch * squares / scatter)
        variances = remainder * scatter / (count - 2)
        distance = stretch**2 * (squares / variances).sum(axis=0)
        return self._constant(np.log(variances).sum(axis=0)) - 0.5 * distance, np.any(unstable, axis=0)


class MixedNaiveBayes(Classifier):
    """f_i = the normal density of the numeric features × each text level's share of the rows of class i."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        self._numeric, size = training.numeric_features, len(training.class_names)
        varies = varying(Moments.of(training.x, training.labels, size))
        if not varies.any():
            raise all_constant()
        self._normal: Classifier | None = None
        if varies[self._numeric].any():
            names = tuple(training.feature_names[feature] for feature in self._numeric)
            numbers = TrainingSet(training.x[:, self._numeric], training.labels, training.class_names, names)
            self._normal = NormalNaiveBayes(numbers, settings)
            self.notes, self.failed_classes = self._normal.notes, self._normal.failed_classes
        else:
            self.notes = constant_notes(training, np.isin(np.arange(len(varies)), self._numeric))
        # For each text feature, the rows by class and level.
        self._tables = [np.zeros((size, len(columns) + 1), int) for columns in training.indicators]
        for table, columns in zip(self._tables, training.indicators, strict=True):
            np.add.at(table, (training.labels, _levels(training.x, columns)), 1)
        if any((table[training.counts > 0][:, table.any(axis=0)] == 0).any() for table in self._tables):
            message = msg(
                "A class has no rows at some level of a text feature. That level's share is taken as "
                "{share}, not 0.",
                share=_UNSEEN_SHARE,
            )
            self.notes += (Note(message),)

    def evidence(self, x: Floats) -> Evidence:
        return Evidence(self.log_densities(x))

    def log_densities(self, x: Floats) -> Floats:
        log = self._log_shares(x, np.zeros((len(self.training.counts), 1), bool))
        return log + self._normal.evidence(x[:, self._numeric]).log if self._normal else log

    def left_out(self) -> RowEvidence:
        training = self.training
        log = self._log_shares(training.x, training.labels == np.arange(len(training.counts))[:, None])
        return RowEvidence(Evidence(log + self._normal.left_out().evidence.log if self._normal else log))

    def _log_shares(self, x: Floats, removed: Bools) -> Floats:
        """m×K sums over the text features. `removed` is K×m, and marks the class that each row has left."""
        sizes = self.training.counts[:, None] - removed
        log = np.zeros((len(sizes), len(x)))
        for table, columns in zip(self._tables, self.training.indicators, strict=True):
            counts = table[:, _levels(x, columns)] - removed
            log += np.log(np.where(counts > 0, counts / np.maximum(sizes, 1), _UNSEEN_SHARE))
        return np.where(sizes > 0, log, -np.inf).T


def _levels(x: Floats, columns: tuple[int, ...]) -> Ints:
    """Each row's nearest level, since a place on the canvas may lie between them. Level 0 has no column."""
    indicators = x[:, columns]
    return np.where(indicators.max(axis=1) > 0.5, indicators.argmax(axis=1) + 1, 0)


NAIVE_BAYES = Method(
    "naive-bayes",
    msg("Naive Bayes"),
    msg("Naive Bayes"),
    msg("Assumes that within each class the features are independent, and the numeric ones normal."),
    naive_bayes,
    has_densities=True,
)
