"""The numbers of a discriminant analysis: moments, LDA's score functions and Fisher's directions."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.planes import fisher_plane
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.methods.base import TrainingSet
from bayescanvas.theory.covariance import Moments, Whitening


@dataclass(frozen=True, eq=False)
class LinearFunctions:
    """d linear functions of the p features: p×d slopes and d constants."""

    slopes: Floats
    constants: Floats


@memoize(2)
def moments_of(training: TrainingSet) -> Moments:
    return Moments.of(training.x, training.labels, len(training.class_names))


def lda_scores(analysis: Analysis) -> LinearFunctions:
    """xᵀS⁻¹μ_i − ½μ_iᵀS⁻¹μ_i + log p_i for each class that has rows, whatever the scene's method.

    A feature that LDA leaves out has the slope 0.
    """
    kept, moments = _lda_features(analysis), moments_of(analysis.training)
    whiten = Whitening.of(moments.pooled[kept][:, kept]).matrix
    means = whiten @ moments.means[moments.present][:, kept].T
    slopes = np.zeros((len(analysis.features), len(moments.present)))
    slopes[kept] = whiten.T @ means
    with np.errstate(divide="ignore"):
        log_priors = np.log(np.array(analysis.loss.priors)[moments.present])
    return LinearFunctions(slopes, log_priors - 0.5 * (means**2).sum(axis=0))


def fisher_directions(analysis: Analysis) -> tuple[LinearFunctions, Floats]:
    """The axes of Fisher's view and those after them, and their shares of the variance between classes."""
    moments = moments_of(analysis.training)
    plane = fisher_plane(analysis.training, min(len(_lda_features(analysis)), len(moments.present) - 1))
    between = moments.counts[moments.present] @ plane.project(moments.means[moments.present]) ** 2
    return LinearFunctions(plane.weights, -plane.origin @ plane.weights), between / (between.sum() or np.nan)


def _lda_features(analysis: Analysis) -> Ints:
    normals = analysis.with_method(name="lda").required_model().normals()
    assert normals is not None
    return np.array(normals.kept)
