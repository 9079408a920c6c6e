"""Linear discriminant analysis, on the features or on them with their squares and products."""

import numpy as np

from bayescanvas.core.arrays import Bools, Floats
from bayescanvas.core.language import msg
from bayescanvas.core.limits import MAX_CELLS
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import GaussianParameters, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.entry import Method
from bayescanvas.methods.normal import (
    LOG_TWO_PI,
    PRODUCT_ROWS,
    MomentClassifier,
    clip_remainder,
    squared_lengths,
)
from bayescanvas.theory.decision import Evidence

_MAX_TERMS = 1000
_MAX_TERM_CELLS = 3 * MAX_CELLS


class LinearDiscriminant(MomentClassifier):
    """Normal classes with the pooled covariance S.

    The evidence is xᵀS⁻¹μ_i − ½μ_iᵀS⁻¹μ_i about the mean of all rows. The term in x² is the same for
    every class and is never formed, as far from the data its rounding would swamp the rest.
    """

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        moments = self._moments
        self._factor = self._pooled_whitening()
        present = moments.counts > 0
        offsets = np.where(present[:, None], moments.means - moments.centre, 0)
        self._whitened_means = offsets @ self._factor.matrix.T
        self._slopes = self._whitened_means @ self._factor.matrix
        self._intercepts = np.where(present, -0.5 * squared_lengths(self._whitened_means.T), -np.inf)

    def evidence(self, x: Floats) -> Evidence:
        log = np.empty((len(self._slopes), len(x)))
        for rows in chunks(len(x), x.shape[1] + len(log), PRODUCT_ROWS):
            scores = self._slopes @ self._deviations(x[rows], self._moments.centre)
            np.add(scores, self._intercepts[:, None], out=log[:, rows])
        return Evidence(log.T)

    def log_densities(self, x: Floats) -> Floats:
        constant = -0.5 * (self._factor.log_determinant + len(self._kept) * LOG_TWO_PI)
        factors = dict.fromkeys(self._moments.present.tolist(), self._factor)
        return self._half_distances(x, factors, np.full(len(self._slopes), constant)).T

    def normals(self) -> GaussianParameters:
        moments = self._all_moments
        covariances = np.where(moments.counts[:, None, None] > 0, moments.pooled, np.nan)
        return GaussianParameters(moments.means, covariances, tuple(self._kept.tolist()))

    def left_out(self) -> RowEvidence:
        log, needs_refit = self.loo_by_downdate()
        return self._with_refits(log, np.argwhere(needs_refit))

    def loo_by_downdate(self) -> tuple[Floats, Bools]:
        """K×n left-out evidence, and which rows need a refit instead.

        Without a row u away from its class's mean, the pooled scatter loses uuᵀ·n_i/(n_i−1).
        """
        training, moments, means = self.training, self._moments, self._whitened_means
        dof = moments.dof
        between = ((means[:, None] - means) ** 2).sum(axis=2)
        stretches = moments.counts / np.maximum(moments.counts - 1, 1)
        log = np.empty((len(means), len(training.x)))
        needs_refit = np.empty(len(training.x), bool)
        for rows in chunks(len(training.x), training.x.shape[1] + len(means), PRODUCT_ROWS):
            own = training.labels[rows]
            at_own = own, np.arange(len(own))
            stretch = stretches[own]
            u = self._factor.matrix @ self._deviations(training.x[rows], moments.means[own])
            length = squared_lengths(u)
            # With v from each class's mean to the row: `along` is u·v, and `distance` is v·v.
            projections = means @ u
            shift = projections[at_own] - projections
            along, distance = length + shift, length + 2 * shift + between[:, own]
            along[at_own], distance[at_own] = stretch * length, stretch**2 * length
            remainder, needs_refit[rows] = clip_remainder(1 - stretch / dof * length)
            distance += stretch / dof / remainder * along**2
            log[:, rows] = -0.5 * (dof - 1) / dof * distance
        log[moments.counts == 0] = -np.inf
        return log, needs_refit | (moments.counts[training.labels] == 1)


class ExpandedDiscriminant(MomentClassifier):
    """LDA on the features, their squares and their products."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        self._whitener = self._pooled_whitening().matrix
        self._second, self._first = np.tril_indices(len(self._kept))
        count = len(self._kept) + len(self._first)
        if count > _MAX_TERMS or count * len(training.x) > _MAX_TERM_CELLS:
            raise Problem(
                "Squares and products would make {count} features, too many for this table; "
                "choose fewer features, or try RDA.",
                "rda",
                count=count,
            )
        names = [training.feature_names[feature] for feature in self._kept]
        names += [
            f"{names[first]}²" if first == second else f"{names[first]} × {names[second]}"
            for first, second in zip(self._first, self._second, strict=True)
        ]
        expanded = TrainingSet(self._terms(training.x), training.labels, training.class_names, tuple(names))
        self._linear = LinearDiscriminant(expanded, settings)
        self.notes += self._linear.notes

    def _terms(self, x: Floats) -> Floats:
        # Whitened features give terms that span the same functions and are far less alike. The whitening
        # is triangular, so a term adds just what its name says to the earlier ones. The 1 keeps a product
        # from being 0 on every row, where only its rounding would be left to pass for a feature.
        z = self._whitener @ self._deviations(x, self._moments.centre) + 1
        return np.concatenate([z, z[self._first] * z[self._second]]).T

    def evidence(self, x: Floats) -> Evidence:
        log = np.empty((len(self.training.class_names), len(x)))
        for rows in chunks(len(x), len(self._linear.training.feature_names), PRODUCT_ROWS):
            log[:, rows] = self._linear.evidence(self._terms(x[rows])).log.T
        return Evidence(log.T)

    def left_out(self) -> RowEvidence:
        log, needs_refit = self._linear.loo_by_downdate()
        return self._with_refits(log, np.argwhere(needs_refit))


LDA = Method(
    "lda",
    msg("Linear discriminant analysis"),
    msg("LDA"),
    msg("Assumes normal classes that share one covariance."),
    LinearDiscriminant,
    has_densities=True,
    covariance="pooled",
    uses_fisher_score=True,
)
LDA_QUADRATIC = Method(
    "lda-quadratic",
    msg("LDA with squares and products"),
    msg("LDA + squares"),
    msg("Treats the features, their squares and their products as normal with one shared covariance."),
    ExpandedDiscriminant,
)
