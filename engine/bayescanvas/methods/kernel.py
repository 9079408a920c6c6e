"""Kernel density estimates with round Gaussian kernels."""

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import msg
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import KernelModel, RowEvidence, Settings, TrainingSet
from bayescanvas.methods.distances import PointTable, Scaling
from bayescanvas.methods.entry import Method, Parameter
from bayescanvas.methods.failures import all_constant, constant_notes
from bayescanvas.methods.normal import LOG_TWO_PI
from bayescanvas.methods.sampling import assessment_rows
from bayescanvas.theory.covariance import Moments, rounding_variance
from bayescanvas.theory.decision import Evidence

# Beside the nearest kernel, which counts 1, smaller terms add nothing, and exp is slow on them.
_MIN_EXPONENT = -60.0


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


class KernelDensity(KernelModel):
    """f_i is the mean of kernels of standard deviation `bandwidth`, in features divided by `scale`."""

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        super().__init__(training, settings, seed)
        self._scaling = Scaling.of(training.x, settings.standardize)
        if self._scaling.dropped.all():
            raise all_constant()
        self.notes = constant_notes(training, self._scaling.dropped)
        self.scale = self._scaling.scale
        self.bandwidth = settings.bandwidth or automatic_bandwidth(training, settings.standardize)
        widths = self.bandwidth * self.scale[~self._scaling.dropped]
        self._log_peak = -float((np.log(widths) + 0.5 * LOG_TWO_PI).sum())

    @cached_property
    def _table(self) -> PointTable:
        return PointTable(self._scaling.apply(self.training.x), self.training.labels)

    def evidence(self, x: Floats) -> Evidence:
        return Evidence(self.log_densities(x))

    def log_densities(self, x: Floats) -> Floats:
        return self._log_means(self._log_sums(x, None), self.training.counts[:, None])

    def apparent(self) -> RowEvidence:
        return self._estimates[0]

    def left_out(self) -> RowEvidence:
        return self._estimates[1]

    @cached_property
    def _estimates(self) -> tuple[RowEvidence, RowEvidence]:
        """Apparent and left-out evidence from one pass, since they differ only by the row's own kernel."""
        training = self.training
        assessed = assessment_rows(training, len(training.x), self._seed)
        rows = np.arange(len(training.x)) if assessed is None else assessed
        counts = training.counts[:, None]
        own = training.labels[rows] == np.arange(len(counts))[:, None]
        sums = self._log_sums(training.x[rows], rows)
        apparent = self._log_means(np.where(own, np.logaddexp(sums, 0), sums), counts)
        left_out = self._log_means(sums, counts - own)
        return RowEvidence(Evidence(apparent), assessed), RowEvidence(Evidence(left_out), assessed)

    def _log_means(self, log_sums: Floats, counts: Ints) -> Floats:
        return np.asarray(log_sums + (self._log_peak - np.log(np.maximum(counts, 1)))).T

    def _log_sums(self, x: Floats, skip: Ints | None) -> Floats:
        """K×m values of log Σ exp(−d²/2h²) over each class, without the rows in `skip`."""
        log = np.full((len(self.training.class_names), len(x)), -np.inf)
        rate = -0.5 / self.bandwidth**2
        for rows, squares in self._table.squared_distances(self._scaling.apply(x), skip):
            for index, columns in self._table.columns_of_class.items():
                nearest = squares[:, columns].min(axis=1)
                terms = squares[:, columns] - np.where(nearest < np.inf, nearest, 0)[:, None]
                with np.errstate(over="ignore"):
                    terms *= rate
                    nearest *= rate
                np.exp(np.maximum(terms, _MIN_EXPONENT, out=terms), out=terms)
                log[index, rows] = nearest + np.log(terms.sum(axis=1))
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
