"""The `Classifier` base class, and the types that every method takes and returns."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.progress import steps
from bayescanvas.theory.decision import Evidence

# Neighbours whose distances differ by less than this factor tie.
EQUAL_DISTANCE = 1 + 1e-9


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A method's name, and the settings of all methods, so that switching method forgets none."""

    name: str = "lda"
    alpha: float = 0.5
    k: int = 5
    bandwidth: float | None = None  # None is automatic
    standardize: bool = True
    penalty: float = 1.0
    depth: int = 4
    trees: int = 50
    hidden: int = 16
    kernel: str = "rbf"
    C: float = 1.0
    gamma: float | None = None  # None is automatic


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """n×p finite values, and n indices into `class_names`. A class may have no rows.

    `indicators` lists, for each text feature, the 0/1 columns that code its levels.
    """

    x: Floats
    labels: Ints
    class_names: tuple[str, ...]
    feature_names: tuple[str, ...]
    indicators: tuple[tuple[int, ...], ...] = ()

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.labels, minlength=len(self.class_names))

    @property
    def numeric_features(self) -> Ints:
        """The columns that are not indicators."""
        coded = [column for columns in self.indicators for column in columns]
        return np.delete(np.arange(self.x.shape[1]), coded)

    def take(self, rows: Ints) -> "TrainingSet":
        return replace(self, x=self.x[rows], labels=self.labels[rows])


@dataclass(frozen=True, eq=False)
class GaussianParameters:
    """K×p means and K×p×p covariances in the data's own units; NaN for a class that was not fitted.

    `kept` lists the features that the evidence uses.
    """

    means: Floats
    covariances: Floats
    kept: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class RowEvidence:
    """Evidence at the training rows: apparent, or from fits that left each row out.

    `rows` is None when all rows were evaluated, and otherwise lists the subsample that was.
    """

    evidence: Evidence
    rows: Ints | None = None


class Classifier(ABC):
    """A fitted method. It never changes, and any thread may call it."""

    notes: tuple[Note, ...] = ()
    # Classes that have rows but cannot be fitted, by index. Their evidence is −inf.
    failed_classes: tuple[tuple[int, Note], ...] = ()

    def __init__(self, training: TrainingSet, settings: Settings, seed: int = 0) -> None:
        self.training, self.settings, self._seed = training, settings, seed

    @abstractmethod
    def evidence(self, x: Floats) -> Evidence:
        """Evidence at the m×p points `x`, which are in the data's own units."""

    @abstractmethod
    def left_out(self) -> RowEvidence:
        """Exact leave-one-out, or 10-fold cross-validation where the method's entry says so."""

    def apparent(self) -> RowEvidence:
        """Evidence at the training rows themselves."""
        return RowEvidence(self.evidence(self.training.x))

    def _refit(self, training: TrainingSet) -> "Classifier":
        """The same method on some of the rows."""
        return type(self)(training, self.settings, self._seed)

    def _with_refits(self, log: Floats, folds: Iterable[Ints]) -> RowEvidence:
        """The K×n evidence `log`, with the rows of each fold answered by a fit without them."""
        for rows in steps(list(folds)):
            try:
                refitted = self._refit(self.training.take(np.delete(np.arange(log.shape[1]), rows)))
            except Problem:
                log[:, rows] = -np.inf
            else:
                log[:, rows] = refitted.evidence(self.training.x[rows]).log.T
        return RowEvidence(Evidence(log.T))

    def log_densities(self, x: Floats) -> Floats | None:
        """m×K values of log f_i(x) with no constant dropped, for methods that estimate densities."""
        return None

    def normals(self) -> GaussianParameters | None:
        """The normal classes that the evidence comes from, for methods that have them.

        They give the boundary an equation, and the regions exact curves.
        """
        return None


class PathModel(Classifier):
    """It gives the evidence at many values of its main setting for about the cost of one, as tuning needs.

    `values` ascend, and none is above the one at which it was fitted.
    """

    @abstractmethod
    def evidence_path(self, x: Floats, values: Sequence[float]) -> list[Evidence]:
        """What `evidence` would give at each value."""

    @abstractmethod
    def assessment_path(self, values: Sequence[float]) -> list[tuple[RowEvidence, RowEvidence]]:
        """What `apparent` and `left_out` would give at each value."""


class KernelModel(Classifier):
    """Its densities are means of normal kernels on the rows, of width `bandwidth` in features over `scale`.

    The probe draws the kernel, the line view can show each one, and regions sum only the near ones.
    """

    bandwidth: float
    scale: Floats


class NeighbourModel(Classifier):
    """The `k` nearest rows vote, and the nearest row settles a tie.

    The probe draws the voters, a layer shades the ties, and regions share searches between pixels.
    """

    k: int

    @abstractmethod
    def neighbours(self, point: Floats) -> tuple[Ints, Floats]:
        """The rows that vote at one point, nearest first, and their distances in the scaled features."""


class SupportVectorModel(Classifier):
    """Its boundary rests on the training rows `support_rows`, which a layer rings."""

    support_rows: Ints


class LogOddsModel(Classifier):
    """Its log odds are linear, and with no penalty are of maximum likelihood, so the report tests them.

    With no penalty, `separated` says that the likelihood has no maximum.
    """

    separated = False


class RegressionModel(Classifier):
    """It fits a value for each class, which the line view can show."""

    @abstractmethod
    def fitted(self, x: Floats) -> Floats:
        """m×K fitted values, which may lie outside 0 to 1. Each row sums to 1."""
