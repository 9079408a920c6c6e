"""Wraps a scikit-learn model as a `Classifier`, and cross-validates it."""

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import Classifier, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.failures import all_constant, constant_notes
from bayescanvas.methods.learners import Learner, Scorer
from bayescanvas.methods.sampling import canonical_order, classes_by_first_row, stratified_folds
from bayescanvas.methods.scaling import Scaling
from bayescanvas.theory.decision import Evidence

_FOLDS = 10
_ROWS_PER_CALL = 8192


def _only_class(z: Floats) -> Floats:
    return np.zeros((1, len(z)))


class SklearnClassifier(Classifier):
    """The evidence is the model's probability divided by n_i/n.

    The model sees sorted rows, and classes numbered as they are met, so that neither the order of the
    rows nor the names of the classes reach its random choices. It sees standardised features, which
    penalties need, and trees too, as they split in single precision.
    """

    def __init__(self, training: TrainingSet, settings: Settings, seed: int, learner: Learner) -> None:
        self.training, self.settings, self._seed, self._learner = training, settings, seed, learner
        ordered = training.take(canonical_order(training))
        self._scaling = Scaling.of(ordered.x, standardize=True)
        if self._scaling.dropped.all():
            raise all_constant()
        self.notes = constant_notes(training, self._scaling.dropped)
        self._classes = classes_by_first_row(ordered.labels)
        self._log_shares = np.log(training.counts[self._classes] / len(training.x))[:, None]
        numbers = np.zeros(len(training.class_names), np.intp)
        numbers[self._classes] = np.arange(len(self._classes))
        self._score: Scorer = _only_class
        # A fold may hold the only rows of all classes but one.
        if len(self._classes) > 1:
            generator = np.random.default_rng(seed)
            self._score = learner(self._inputs(ordered.x), numbers[ordered.labels], settings, generator)

    def _inputs(self, x: Floats) -> Floats:
        return self._scaling.apply(x).compress(~self._scaling.dropped, axis=1)

    def evidence(self, x: Floats) -> Evidence:
        log = np.full((len(self.training.class_names), len(x)), -np.inf)
        for rows in chunks(len(x), _ROWS_PER_CALL, _ROWS_PER_CALL):
            log[self._classes, rows] = self._score(self._inputs(x[rows])) - self._log_shares
        return Evidence(log.T)

    def left_out(self) -> RowEvidence:
        training = self.training
        log = np.full((len(training.class_names), len(training.x)), -np.inf)
        for rows in steps(stratified_folds(training, _FOLDS, self._seed)):
            rest = training.take(np.delete(np.arange(len(training.x)), rows))
            try:
                refitted = SklearnClassifier(rest, self.settings, self._seed, self._learner)
            except Problem:
                continue
            log[:, rows] = refitted.evidence(training.x[rows]).log.T
        return RowEvidence(Evidence(log.T))
