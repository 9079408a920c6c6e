"""What every method takes and gives."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from bayescanvas.arrays import Floats, Ints
from bayescanvas.lazy import cached_property
from bayescanvas.problems import Note
from bayescanvas.theory.decision import Evidence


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


@dataclass(frozen=True, eq=False)
class Training:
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

    def take(self, rows: Ints) -> "Training":
        return replace(self, x=self.x[rows], labels=self.labels[rows])


@dataclass(frozen=True, eq=False)
class Normals:
    """K×p means and K×p×p covariances in the data's own units; NaN for a class that was not fitted.

    `kept` lists the features that the evidence uses.
    """

    means: Floats
    covariances: Floats
    kept: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Evidence for training rows from fits that did not see them.

    `rows` is None when every row has its answer, and otherwise lists the subsample that has.
    """

    evidence: Evidence
    rows: Ints | None = None


class Classifier(ABC):
    """A fitted method. It never changes, and any thread may call it."""

    training: Training
    settings: Settings
    notes: tuple[Note, ...] = ()
    # Classes that have rows but cannot be fitted, by index. Their evidence is −inf.
    unfit: tuple[tuple[int, Note], ...] = ()

    @abstractmethod
    def evidence(self, x: Floats) -> Evidence:
        """Evidence at the m×p points `x`, which are in the data's own units."""

    @abstractmethod
    def left_out(self) -> HeldOut:
        """Exact leave-one-out, or 10-fold cross-validation where the catalogue says so."""

    def apparent(self) -> HeldOut:
        """Evidence at the training rows themselves."""
        return HeldOut(self.evidence(self.training.x))

    def log_densities(self, x: Floats) -> Floats | None:
        """m×K values of log f_i(x) with no constant dropped, for methods that estimate densities."""
        return None

    def normals(self) -> Normals | None:
        """The normal classes that the evidence comes from, for methods that have them."""
        return None
