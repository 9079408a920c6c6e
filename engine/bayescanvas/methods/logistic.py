"""Logistic regression, with an L2 penalty or by plain maximum likelihood."""

from functools import partial

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import LogOddsModel
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.learned import Scorer, SklearnClassifier, logits
from bayescanvas.theory.covariance import RANK_TOLERANCE

_MARGIN_TOLERANCE = 1e-6
_CONSTRAINTS_PER_ROUND = 200
_MAX_ROUNDS = 100


class LogisticClassifier(SklearnClassifier, LogOddsModel):
    def _fit(self, z: Floats, labels: Ints, generator: np.random.Generator) -> Scorer:
        import_locked("sklearn.linear_model")
        from sklearn.linear_model import LogisticRegression

        if self.settings.penalty:
            model = LogisticRegression(C=1 / self.settings.penalty, tol=1e-6, max_iter=500).fit(z, labels)
            return partial(logits, model.coef_, model.intercept_)
        if not self._is_fold and _separated(z, labels):
            message = msg(
                "Perfect separation: a straight boundary has no point on its wrong side, so the slopes grow "
                "without limit and the posteriors are too sure. Set a penalty above 0."
            )
            self.notes += (Note(message),)
            self.separated = True
        # Without a penalty any basis gives the same fit, and L-BFGS is precise only in an uncorrelated one.
        basis = _uncorrelated_basis(z)
        model = LogisticRegression(C=np.inf, tol=1e-10, max_iter=1000).fit(z @ basis, labels)
        return partial(logits, model.coef_ @ basis.T, model.intercept_)


def _uncorrelated_basis(z: Floats) -> Floats:
    """The p×rank matrix that gives the centred rows `z` unit covariance."""
    variances, directions = np.linalg.eigh(z.T @ z / len(z))
    kept = variances > RANK_TOLERANCE
    return np.asarray(directions[:, kept] / np.sqrt(variances[kept]))


def _separated(z: Floats, labels: Ints) -> bool:
    """Whether the likelihood has no maximum: complete or quasi-complete separation (Albert and Anderson).

    A margin is a row's linear score for its own class less that for another. The classes are separated if
    some scores make no margin negative and their sum positive. That is a linear program, and it is given
    only the constraints that its earlier solutions broke, so that its size does not grow with the rows.
    """
    import_locked("scipy.optimize")
    from scipy.optimize import linprog

    design = np.column_stack([np.ones(len(z)), z @ _uncorrelated_basis(z)])
    classes, own = np.unique(labels, return_inverse=True)
    unit = np.eye(len(classes))
    total = ((len(classes) * unit[own] - 1).T @ design).ravel()
    constraints = np.empty((0, len(total)))
    for _ in steps(range(_MAX_ROUNDS)):
        solution = linprog(-total, constraints, np.zeros(len(constraints)), bounds=(-1, 1))
        if not solution.success:
            return False
        scores = design @ solution.x.reshape(len(classes), -1).T
        margins = np.take_along_axis(scores, own[:, None], axis=1) - scores
        least = margins.min(axis=1)
        rows = np.argsort(least)[:_CONSTRAINTS_PER_ROUND]
        rows = rows[least[rows] < -_MARGIN_TOLERANCE]
        if not len(rows):
            return bool(margins.max() > 1000 * _MARGIN_TOLERANCE)
        signs = unit[margins[rows].argmin(axis=1)] - unit[own[rows]]
        broken = signs[:, :, None] * design[rows][:, None, :]
        constraints = np.vstack([constraints, broken.reshape(len(rows), -1)])
    return False


_PENALTY = Parameter(
    "penalty",
    msg("Penalty"),
    0.001,
    1000,
    least=0,
    most=1e9,
    log=True,
    zero_label=msg("No penalty"),
    simpler_when_greater=True,
)
LOGISTIC = Method(
    "logistic",
    msg("Logistic regression"),
    msg("Logistic"),
    msg("Assumes that the log odds between classes are linear in the features."),
    LogisticClassifier,
    (_PENALTY,),
    cross_validated=True,
)
