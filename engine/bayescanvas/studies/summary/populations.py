"""The summary's numbers for a scene that has known populations and no points."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats
from bayescanvas.studies.solution.exercise import stated_covariances
from bayescanvas.theory.covariance import Whitening
from bayescanvas.theory.metrics import mixture_moments


@dataclass(frozen=True, eq=False)
class PopulationMoments:
    """K priors, K×p means and K×p×p covariances. `sizes` are those of a book's samples, or are empty."""

    priors: Floats
    means: Floats
    covariances: Floats
    sizes: tuple[int, ...]

    @classmethod
    def of(cls, analysis: Analysis) -> "PopulationMoments":
        scene, features = analysis.scene, list(analysis.features)
        means, covariances = map(np.array, zip(*map(mixture_moments, scene.mixtures), strict=True))
        if (stated := stated_covariances(scene)) is not None:
            covariances = stated
        sizes = tuple(entry.sample_size for entry in scene.classes)
        priors, covariances = np.array(analysis.bayes_rule.priors), covariances[:, features][:, :, features]
        return cls(priors, means[:, features], covariances, sizes if all(sizes) else ())

    @property
    def pooled(self) -> Floats:
        weights = np.array(self.sizes) - 1 if self.sizes else self.priors
        return np.asarray(np.average(self.covariances, axis=0, weights=weights))

    def lda_scores(self) -> Floats:
        """A column for each class: its constant, and then its slopes."""
        whiten = Whitening.of(self.pooled).matrix
        means = whiten @ self.means.T
        with np.errstate(divide="ignore"):
            return np.vstack([np.log(self.priors) - 0.5 * (means**2).sum(axis=0), whiten.T @ means])

    def fisher_directions(self) -> Floats:
        """A column for each axis: its share of the variance between classes, its constant, and its slopes."""
        whiten, centre = Whitening.of(self.pooled).matrix, self.priors @ self.means
        spread = np.sqrt(self.priors)[:, None] * (self.means - centre) @ whiten.T
        _, lengths, axes = np.linalg.svd(spread, full_matrices=False)
        between, slopes = lengths[: len(self.means) - 1] ** 2, whiten.T @ axes[: len(self.means) - 1].T
        slopes *= np.sign(slopes[np.abs(slopes).argmax(axis=0), np.arange(slopes.shape[1])])
        return np.vstack([between / (between.sum() or np.nan), -centre @ slopes, slopes])
