"""The base class of the methods that scikit-learn fits. It standardises and cross-validates."""

import warnings
from abc import abstractmethod
from collections.abc import Callable
from copy import copy
from typing import Self, TypeAlias

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.parallel import for_each
from bayescanvas.core.problems import Problem
from bayescanvas.core.worker import in_worker
from bayescanvas.methods.base import Classifier, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.distances import Scaling
from bayescanvas.methods.failures import all_constant, constant_notes
from bayescanvas.methods.sampling import canonical_order, classes_by_first_row, stratified_folds
from bayescanvas.theory.decision import Evidence

# From m×p standardised points to K×m log probabilities, up to a constant for each point.
# A scorer is never a lambda or a closure, because fitted models must pickle.
Scorer: TypeAlias = Callable[[Floats], Floats]

_FOLDS = 10
_MIN_ROWS_FOR_THREADS = 1000
_ROWS_PER_CALL = 8192


def _silence_warnings() -> None:
    """A standing filter, because `catch_warnings` is not safe while another thread fits."""
    import_locked("sklearn.exceptions")
    from sklearn.exceptions import ConvergenceWarning

    warnings.filterwarnings("ignore", category=ConvergenceWarning)
    warnings.filterwarnings("ignore", message="The number of unique classes", module="sklearn")


def random_state(generator: np.random.Generator) -> int:
    return int(generator.integers(2**31))


def logits(weights: Floats, intercepts: Floats, inputs: Floats) -> Floats:
    """Unlike probabilities, these do not underflow far from the data. Two classes share one output."""
    outputs: Floats = weights @ inputs.T + intercepts[:, None]
    return outputs if len(outputs) > 1 else np.concatenate([np.zeros_like(outputs), outputs])


def _only_class(z: Floats) -> Floats:
    return np.zeros((1, len(z)))


class SklearnClassifier(Classifier):
    """The evidence is the model's probability divided by n_i/n.

    The model sees sorted rows, and classes numbered as they are met, so that neither the order of the
    rows nor the names of the classes reach its random choices. It sees standardised features, which
    penalties need, and trees too, as they split in single precision.
    """

    # Its fit runs without the interpreter's lock, so threads can share the folds.
    _releases_lock = False

    def __init__(self, training: TrainingSet, settings: Settings, seed: int, is_fold: bool = False) -> None:
        super().__init__(training, settings, seed)
        self._is_fold = is_fold
        self._order = canonical_order(training)
        ordered = training.take(self._order)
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
            _silence_warnings()
            generator = np.random.default_rng(seed)
            self._score = self._fit(self._inputs(ordered.x), numbers[ordered.labels], generator)

    @abstractmethod
    def _fit(self, z: Floats, labels: Ints, generator: np.random.Generator) -> Scorer:
        """`z` holds the rows `_order`, standardised. Labels are 0 to K−1, with K ≥ 2 and none missing."""

    def _inputs(self, x: Floats) -> Floats:
        return self._scaling.apply(x).compress(~self._scaling.dropped, axis=1)

    def evidence(self, x: Floats) -> Evidence:
        log = np.full((len(self.training.class_names), len(x)), -np.inf)
        for rows in chunks(len(x), _ROWS_PER_CALL, _ROWS_PER_CALL):
            log[self._classes, rows] = self._score(self._inputs(x[rows])) - self._log_shares
        return Evidence(log.T)

    def left_out(self) -> RowEvidence:
        # The folds do not need this fit, which may be large.
        unfitted = copy(self)
        unfitted._score = _only_class
        return in_worker(unfitted._left_out)

    def _left_out(self) -> RowEvidence:
        return self._cross_validated(lambda refitted, x: [refitted.evidence(x)], 1)[0]

    def _cross_validated(
        self, answer: Callable[[Self, Floats], list[Evidence]], count: int
    ) -> list[RowEvidence]:
        """`answer` gives `count` kinds of evidence at a fold's rows, from the fit without them."""
        training = self.training
        logs = [np.full((len(training.class_names), len(training.x)), -np.inf) for _ in range(count)]

        def fill(rows: Ints) -> None:
            rest = training.take(np.delete(np.arange(len(training.x)), rows))
            try:
                refitted = type(self)(rest, self.settings, self._seed, is_fold=True)
            except Problem:
                return
            for log, evidence in zip(logs, answer(refitted, training.x[rows]), strict=True):
                log[:, rows] = evidence.log.T

        in_threads = self._releases_lock and len(training.x) >= _MIN_ROWS_FOR_THREADS
        for_each(fill, stratified_folds(training, _FOLDS, self._seed), in_threads)
        return [RowEvidence(Evidence(log.T)) for log in logs]
