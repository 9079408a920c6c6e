"""Normal classes that each have a covariance of their own: QDA, RDA and Mahalanobis."""

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.progress import steps
from bayescanvas.methods.base import GaussianParameters, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.chunks import chunks
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.failures import class_fit_error, no_class_fits, singular_pooled
from bayescanvas.methods.normal import (
    LOG_TWO_PI,
    PRODUCT_ROWS,
    MomentClassifier,
    clip_remainder,
    squared_lengths,
)
from bayescanvas.theory.covariance import Moments, Whitening, whitening
from bayescanvas.theory.decision import Evidence


class QuadraticDiscriminant(MomentClassifier):
    """log f_i = −½d²_i − ½log|S_i| − ½p·log 2π."""

    _with_determinant = True

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        moments = self._moments
        covariances = self._covariances(moments)
        self._factors: dict[int, Whitening] = {}
        self._constants = np.zeros(len(covariances))
        for index in steps(moments.present.tolist()):
            needed = self._rows_needed(index)
            enough = moments.counts[index] >= needed
            if enough and (factor := whitening(covariances[index], moments.means[index])):
                self._factors[index] = factor
                self._constants[index] = self._constant(factor.log_determinant)
            else:
                self.failed_classes += (
                    (index, class_fit_error(training, moments, self._kept, index, needed)),
                )
        if not self._factors:
            raise no_class_fits(training, moments, self._kept, needed)

    def _covariances(self, moments: Moments) -> Floats:
        return moments.covariances

    def _rows_needed(self, index: int) -> int:
        return len(self._kept) + 1

    def _constant(self, log_determinant: Floats | float) -> Floats | float:
        return -0.5 * (log_determinant + len(self._kept) * LOG_TWO_PI) if self._with_determinant else 0.0

    def evidence(self, x: Floats) -> Evidence:
        return Evidence(self._half_distances(x, self._factors, self._constants).T)

    def log_densities(self, x: Floats) -> Floats | None:
        return self.evidence(x).log if self._with_determinant else None

    def normals(self) -> GaussianParameters:
        fitted = np.array([index in self._factors for index in range(len(self._constants))])
        means = np.where(fitted[:, None], self._all_moments.means, np.nan)
        covariances = np.where(fitted[:, None, None], self._covariances(self._all_moments), np.nan)
        return GaussianParameters(means, covariances, tuple(self._kept.tolist()))

    def left_out(self) -> RowEvidence:
        training = self.training
        log = np.full((len(self._constants), len(training.x)), -np.inf)
        needs_refit = training.counts[training.labels] <= 2
        for index in steps(list(self._factors)):
            members = training.labels == index
            nonmembers = (~members & ~needs_refit).nonzero()[0]
            if len(nonmembers):
                log[index, nonmembers], unstable = self._loo_nonmembers(index, nonmembers)
                needs_refit[nonmembers[unstable]] = True
            # With no spare row the class cannot be refitted; another fitted class keeps the same features.
            lost = training.counts[index] == self._rows_needed(index) and len(self._factors) > 1
            if training.counts[index] > 2 and not lost:
                rows = members.nonzero()[0]
                log[index, rows], unstable = self._loo_members(index, rows)
                needs_refit[rows[unstable]] = True
        return self._with_refits(log, np.argwhere(needs_refit))

    def _loo_nonmembers(self, index: int, rows: Ints) -> tuple[Floats, Bools]:
        """A class's evidence at rows of other classes, each left out; and which rows need a refit."""
        factors = {index: self._factors[index]}
        log = self._half_distances(self.training.x.take(rows, axis=0), factors, self._constants)
        return log[index], np.zeros(len(rows), bool)

    def _loo_members(self, index: int, rows: Ints) -> tuple[Floats, Bools]:
        """A class's evidence at its own rows, each left out; and which rows need a refit."""
        weight = 1 / (len(rows) - 2)
        return self._downdated(index, rows, weight * self._moments.scatters[index], weight)

    def _downdated(self, index: int, rows: Ints, base: Floats, weight: float) -> tuple[Floats, Bools]:
        """The evidence under the covariance base − weight·uuᵀ·n_i/(n_i−1), by Sherman and Morrison.

        u runs from the mean of the row's own class, of n_i rows, to the row.
        """
        factor, moments = Whitening.of(base), self._moments
        log, unstable = np.empty(len(rows)), np.empty(len(rows), bool)
        for part in chunks(len(rows), len(base), PRODUCT_ROWS):
            x, own = self.training.x.take(rows[part], axis=0), self.training.labels[rows[part]]
            stretch = moments.counts[own] / (moments.counts[own] - 1)
            u = factor.matrix @ self._deviations(x, moments.means.take(own, axis=0))
            # v runs from this class's mean to the row, and a member's leaving moves that mean away.
            v = factor.matrix @ self._deviations(x, moments.means[index]) * np.where(own == index, stretch, 1)
            remainder, unstable[part] = clip_remainder(1 - weight * stretch * squared_lengths(u))
            distance = squared_lengths(v) + weight * stretch / remainder * (u * v).sum(axis=0) ** 2
            log[part] = self._constant(factor.log_determinant + np.log(remainder)) - 0.5 * distance
        return log, unstable


class Mahalanobis(QuadraticDiscriminant):
    """−½d²_i under S_i, with no determinant."""

    _with_determinant = False


class RegularisedDiscriminant(QuadraticDiscriminant):
    """Normal classes with covariance α·S_i + (1−α)·S. A class of one row uses S."""

    def _own_share(self, index: int) -> float:
        return self.settings.alpha if self._moments.counts[index] > 1 else 0.0

    def _covariances(self, moments: Moments) -> Floats:
        if self._moments.pooled_whitening is None:
            raise singular_pooled(self.training, self._moments, self._kept)
        alpha = self.settings.alpha
        blended = alpha * moments.covariances + (1 - alpha) * moments.pooled
        return np.where(moments.counts[:, None, None] > 1, blended, moments.pooled)

    def _rows_needed(self, index: int) -> int:
        return super()._rows_needed(index) if self._own_share(index) == 1 else 1

    def _loo_nonmembers(self, index: int, rows: Ints) -> tuple[Floats, Bools]:
        return self._blended(index, rows, member=False)

    def _loo_members(self, index: int, rows: Ints) -> tuple[Floats, Bools]:
        return self._blended(index, rows, member=True)

    def _blended(self, index: int, rows: Ints, member: bool) -> tuple[Floats, Bools]:
        moments, share = self._moments, self._own_share(index)
        own_weight = share / max(moments.counts[index] - 1 - member, 1)
        pooled_weight = (1 - share) / (moments.dof - 1)
        base = own_weight * moments.scatters[index] + pooled_weight * moments.dof * moments.pooled
        return self._downdated(index, rows, base, pooled_weight + member * own_weight)


MAHALANOBIS = Method(
    "mahalanobis",
    msg("Least Mahalanobis distance"),
    msg("Mahalanobis"),
    msg("Picks the closest mean as measured by each class's own spread, and ignores priors and costs."),
    Mahalanobis,
    naive=True,
    covariance="own",
)
QDA = Method(
    "qda",
    msg("Quadratic discriminant analysis"),
    msg("QDA"),
    msg("Assumes normal classes, each with its own covariance."),
    QuadraticDiscriminant,
    has_densities=True,
    covariance="own",
)
_ALPHA = Parameter(
    "alpha", msg("α"), 0, 1, least=0, most=1, symbol="α", axis_label=msg("α, from LDA (0) to QDA (1)")
)
RDA = Method(
    "rda",
    msg("Regularised discriminant analysis"),
    msg("RDA"),
    msg("Assumes normal classes with covariances between the pooled one (α = 0) and their own (α = 1)."),
    RegularisedDiscriminant,
    (_ALPHA,),
    has_densities=True,
    covariance="blended",
)
