"""A support vector machine for each pair of classes, calibrated by Platt's method."""

from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import SupportVectorModel, TrainingSet
from bayescanvas.methods.distances import Scaling
from bayescanvas.methods.entry import ChoiceParameter, Method, Parameter
from bayescanvas.methods.failures import all_constant
from bayescanvas.methods.learned import Scorer, SklearnClassifier

# A fit cannot be cancelled, and its time grows with the square of the rows.
_MAX_ROWS = 5000
_MAX_ITERATIONS = 1_000_000
_MIN_PER_CLASS = 50
_CALIBRATION_FOLDS = 5


class SupportVectorMachine(SklearnClassifier, SupportVectorModel):
    _releases_lock = True

    def _fit(self, z: Floats, labels: Ints, generator: np.random.Generator) -> Scorer:
        rows = _subsample(labels)
        if len(rows) < len(z):
            message = msg("The SVM is fitted to {used} of the {count} rows.", used=len(rows), count=len(z))
            self.notes += (Note(message),)
        # A small class is over-represented in a subsample, and so in the calibrated odds.
        offsets = np.log(np.bincount(labels) / np.bincount(labels[rows]))
        z, labels = z[rows], labels[rows]
        machine = self._machine(z, labels)
        if machine.fit_status_:
            self.notes += (Note(msg("The SVM stopped before it converged. Lower C.")),)
        self.support_rows = self._order[rows[machine.support_]]

        scores = _pair_scores(machine, z)
        folds = _calibration_folds(labels)
        for fold in steps(np.unique(folds[folds >= 0]).tolist()):
            held = folds == fold
            scores[:, held] = _pair_scores(self._machine(z[~held], labels[~held]), z[held])
        sigmoids = [
            _platt(score[labels == first], score[labels == second])
            for score, (first, second) in zip(scores, combinations(range(len(offsets)), 2), strict=True)
        ]
        return partial(_log_probabilities, machine, np.array(sigmoids), offsets)

    def _machine(self, z: Floats, labels: Ints) -> Any:
        import_locked("sklearn.svm")
        from sklearn.svm import SVC

        return SVC(
            C=self.settings.C,
            kernel=self.settings.kernel,
            gamma=self.settings.gamma or 1 / z.shape[1],
            max_iter=_MAX_ITERATIONS,
            decision_function_shape="ovo",
            random_state=0,
        ).fit(z, labels)


def _automatic_gamma(training: TrainingSet, _standardize: bool) -> float:
    if width := np.count_nonzero(~Scaling.of(training.x, standardize=True).dropped):
        return 1 / int(width)
    raise all_constant()


def _subsample(labels: Ints) -> Ints:
    """All rows or, of too many, evenly spaced ones from each class."""
    chosen = []
    for label, count in enumerate(np.bincount(labels)):
        size = min(count, max(count * _MAX_ROWS // len(labels), _MIN_PER_CLASS))
        chosen.append(np.flatnonzero(labels == label)[(2 * np.arange(size) + 1) * count // (2 * size)])
    return np.sort(np.concatenate(chosen))


def _calibration_folds(labels: Ints) -> Ints:
    """Each row's fold, taken in turn within its class; −1 for a class that is too small to hold rows out."""
    folds = np.full(len(labels), -1)
    for label, count in enumerate(np.bincount(labels)):
        if count >= _CALIBRATION_FOLDS:
            folds[labels == label] = np.arange(count) % _CALIBRATION_FOLDS
    return folds


def _pair_scores(machine: Any, z: Floats) -> Floats:
    """A row of decision values for each pair of classes, positive on the side of the pair's first."""
    if machine.kernel == "linear":
        scores = machine.coef_ @ z.T + machine.intercept_[:, None]
    else:
        scores = machine.decision_function(z).reshape(len(z), -1).T
    # scikit-learn reverses the sign when there are only two classes.
    return np.asarray(scores if len(scores) > 1 else -scores)


def _platt(first: Floats, second: Floats) -> Floats:
    """The slope and intercept that turn two classes' scores into the log odds of the first.

    Platt's targets, just inside 0 and 1, keep the slope finite. It is not allowed below 0, which
    would swap the machine's two sides.
    """
    import_locked("scipy.optimize")
    from scipy.optimize import minimize

    counts, scores = (len(first), len(second)), np.concatenate([first, second])
    targets = np.repeat([1 - 1 / (counts[0] + 2), 1 / (counts[1] + 2)], counts)
    # Decision values are near ±1 at the margin, so a spread this small is only rounding.
    centre, spread = scores.mean(), max(scores.std(), 1e-6)
    design = np.column_stack([(scores - centre) / spread, np.ones(len(scores))])

    def loss(line: Floats) -> tuple[float, Floats]:
        odds = design @ line
        softplus = np.logaddexp(0, odds)
        return (softplus - targets * odds).sum(), (np.exp(odds - softplus) - targets) @ design

    slope, intercept = minimize(loss, np.zeros(2), jac=True, bounds=[(0, None), (None, None)], tol=1e-12).x
    return np.array([slope / spread, intercept - slope * centre / spread])


def _log_probabilities(machine: Any, sigmoids: Floats, offsets: Floats, z: Floats) -> Floats:
    """1/q_i = 1 + Σ_j q_j/q_i, with each ratio taken from its pair's machine."""
    log_odds = sigmoids[:, :1] * _pair_scores(machine, z) + sigmoids[:, 1:]
    log_inverse = np.zeros((len(offsets), len(z)))
    for odds, (first, second) in zip(log_odds, combinations(range(len(offsets)), 2), strict=True):
        log_inverse[first] = np.logaddexp(log_inverse[first], -odds)
        log_inverse[second] = np.logaddexp(log_inverse[second], odds)
    return offsets[:, None] - log_inverse


_KERNEL = ChoiceParameter("kernel", msg("Kernel"), (("linear", msg("Linear")), ("rbf", msg("Radial (RBF)"))))
_C = Parameter("C", msg("Penalty C"), 0.01, 100, least=1e-6, most=1e6, log=True, symbol="C")
_GAMMA = Parameter(
    "gamma",
    msg("γ"),
    0.01,
    10,
    least=1e-6,
    most=1e6,
    log=True,
    symbol="γ",
    automatic=_automatic_gamma,
    only_with=("kernel", "rbf"),
)
SVM = Method(
    "svm",
    msg("Support vector machine"),
    msg("SVM"),
    msg("Seeks the widest margin between the classes, and calibrates its scores into probabilities."),
    SupportVectorMachine,
    (_C, _GAMMA),
    (_KERNEL,),
    cross_validated=True,
)
