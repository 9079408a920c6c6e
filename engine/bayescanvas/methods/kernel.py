"""Kernel density estimates with round Gaussian kernels."""

from collections.abc import Sequence

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from bayescanvas.core.parallel import blocks, for_each
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import KernelModel, PathModel, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.distances import PointTable, Scaling
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.failures import all_constant, constant_notes
from bayescanvas.methods.kernel_sums import KernelSums
from bayescanvas.methods.normal import LOG_TWO_PI
from bayescanvas.methods.sampling import assessment_rows
from bayescanvas.theory.covariance import Moments, rounding_variance
from bayescanvas.theory.decision import Evidence


def automatic_bandwidth(training: TrainingSet, standardize: bool) -> float:
    """s·(4/((p+2)·n/K))^(1/(p+4)), with s² the mean pooled variance in the units that h uses.

    Raises a Problem when no class has any spread.
    """
    scaling = Scaling.of(training.x, standardize)
    moments = Moments.of(training.x, training.labels, len(training.class_names))
    variances = moments.pooled.diagonal()
    if not (variances > rounding_variance(moments.magnitude))[~scaling.dropped].any():
        raise Problem(
            "The automatic bandwidth needs a class with two different rows; "
            "add rows, choose a bandwidth, or try k-NN.",
            "knn",
        )
    scaled = (variances / scaling.scale**2)[~scaling.dropped]
    width, class_size = len(scaled), len(training.x) / len(moments.present)
    return float(np.sqrt(scaled.mean()) * (4 / ((width + 2) * class_size)) ** (1 / (width + 4)))


class KernelDensity(KernelModel, PathModel):
    """f_i is the mean of kernels of standard deviation `bandwidth`, in features divided by `scale`."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        self._scaling = Scaling.of(training.x, settings.standardize)
        if self._scaling.dropped.all():
            raise all_constant()
        self.notes = constant_notes(training, self._scaling.dropped)
        self.scale = self._scaling.scale
        self.bandwidth = settings.bandwidth or automatic_bandwidth(training, settings.standardize)

    @cached_property
    def _table(self) -> PointTable:
        return PointTable(self._scaling.apply(self.training.x), self.training.labels)

    def evidence(self, x: Floats) -> Evidence:
        return Evidence(self.log_densities(x))

    def log_densities(self, x: Floats) -> Floats:
        return self.evidence_path(x, [self.bandwidth])[0].log

    def apparent(self) -> RowEvidence:
        return self._estimates[0]

    def left_out(self) -> RowEvidence:
        return self._estimates[1]

    @cached_property
    def _estimates(self) -> tuple[RowEvidence, RowEvidence]:
        return self.assessment_path([self.bandwidth])[0]

    def evidence_path(self, x: Floats, values: Sequence[float]) -> list[Evidence]:
        counts, all_sums = self.training.counts[:, None], self._log_sums(x, values, None)
        return [self._log_means(sums, counts, h) for h, sums in zip(values, all_sums, strict=True)]

    def assessment_path(self, values: Sequence[float]) -> list[tuple[RowEvidence, RowEvidence]]:
        """One pass serves both, since they differ only by the row's own kernel."""
        training = self.training
        assessed = assessment_rows(training, len(training.x), self._seed)
        rows = np.arange(len(training.x)) if assessed is None else assessed
        counts = training.counts[:, None]
        own = training.labels[rows] == np.arange(len(counts))[:, None]
        return [
            (
                RowEvidence(self._log_means(np.where(own, np.logaddexp(sums, 0), sums), counts, h), assessed),
                RowEvidence(self._log_means(sums, counts - own, h), assessed),
            )
            for h, sums in zip(values, self._log_sums(training.x[rows], values, rows), strict=True)
        ]

    def _log_means(self, log_sums: Floats, counts: Ints, bandwidth: float) -> Evidence:
        log_peak = -(np.log(bandwidth * self.scale[~self._scaling.dropped]) + 0.5 * LOG_TWO_PI).sum()
        return Evidence((log_sums + (log_peak - np.log(np.maximum(counts, 1)))).T)

    def _log_sums(self, x: Floats, bandwidths: Sequence[float], skip: Ints | None) -> Floats:
        """For each h, K×m values of log Σ exp(−d²/2h²) over each class, without the rows in `skip`."""
        log = np.full((len(bandwidths), len(self.training.class_names), len(x)), -np.inf)
        sums = KernelSums(0.5 / np.square(bandwidths, dtype=float))
        table, queries = self._table, self._scaling.apply(x)

        def fill(block: slice) -> None:
            part = log[..., block]
            for rows, squares in table.squared_distances(
                queries[block], None if skip is None else skip[block]
            ):
                for index, columns in table.columns_of_class.items():
                    part[:, index, rows] = sums.log(squares[:, columns])

        for_each(fill, blocks(len(x)))
        return log


_BANDWIDTH = Parameter(
    "bandwidth",
    msg("Bandwidth h"),
    0.01,
    10,
    least=MIN_MAGNITUDE,
    most=MAX_MAGNITUDE,
    log=True,
    symbol="h",
    automatic=automatic_bandwidth,
    steps_per_decade=12,
    simpler_when_greater=True,
)
KDE = Method(
    "kde",
    msg("Kernel density estimate"),
    msg("KDE"),
    msg("Assumes only smooth densities, and builds each from a normal kernel on every point."),
    KernelDensity,
    (_BANDWIDTH,),
    standardizes=True,
    has_densities=True,
)
