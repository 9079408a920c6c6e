"""The numbers of a discriminant analysis: moments, LDA's score functions and Fisher's directions."""

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.planes import fisher_plane
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.methods.base import TrainingSet
from bayescanvas.theory.covariance import Moments, Whitening


@memoize(2)
def moments_of(training: TrainingSet) -> Moments:
    return Moments.of(training.x, training.labels, len(training.class_names))


def lda_scores(analysis: Analysis) -> Floats:
    """xᵀS⁻¹μ_i − ½μ_iᵀS⁻¹μ_i + log p_i for each class that has rows, whatever the scene's method.

    A column for each class: its constant, and then its slopes. A feature that LDA leaves out has the slope 0.
    """
    kept, moments = _lda_features(analysis), moments_of(analysis.training)
    whiten = Whitening.of(moments.pooled[kept][:, kept]).matrix
    means = whiten @ moments.means[moments.present][:, kept].T
    slopes = np.zeros((len(analysis.features), len(moments.present)))
    slopes[kept] = whiten.T @ means
    with np.errstate(divide="ignore"):
        log_priors = np.log(np.array(analysis.loss.priors)[moments.present])
    return np.vstack([log_priors - 0.5 * (means**2).sum(axis=0), slopes])


def fisher_directions(analysis: Analysis) -> Floats:
    """A column for each axis: its share of the variance between classes, its constant, and its slopes."""
    moments = moments_of(analysis.training)
    plane = fisher_plane(analysis.training, min(len(_lda_features(analysis)), len(moments.present) - 1))
    between = moments.counts[moments.present] @ plane.project(moments.means[moments.present]) ** 2
    return np.vstack([between / (between.sum() or np.nan), -plane.origin @ plane.weights, plane.weights])


def _lda_features(analysis: Analysis) -> Ints:
    normals = analysis.with_method(name="lda").required_model().normals()
    assert normals is not None
    return np.array(normals.kept)
