"""Initial populations for a scene: placed to suit its view, or fitted to its points."""

from typing import TypeAlias

import numpy as np

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.scene.model import Scene
from bayescanvas.theory.components import Component, as_matrix
from bayescanvas.theory.covariance import Moments, whitening

ComponentMixture: TypeAlias = tuple[Component, ...]

# Taken in turn by the classes. They differ, so that the first Bayes boundary is a curve.
_SHAPES = np.array([[[1.0, 0.4], [0.4, 0.8]], [[0.8, -0.3], [-0.3, 1.3]], [[1.2, 0.0], [0.0, 0.6]]])
_MAX_COMPONENTS = 6
_ROWS_PER_COMPONENT = 15
_MAX_ROWS_FITTED = 2000
# As a share of the class's variance. It keeps a component from closing in on a few repeated values.
_MIN_VARIANCE = 0.005


def starting_mixtures(scene: Scene) -> list[ComponentMixture]:
    """Neighbours overlap: in a row on a line, and round a ring in the plane."""
    size = len(scene.classes)
    axes = list(scene.view.axes[: 1 if scene.view.on_a_line else 2])
    centre, unit = _centre_and_unit(scene, axes)
    if len(axes) == 1:
        spread = min(1.0, 9 / (2 * size + 3))
        offsets = spread * (2 * np.arange(size) - (size - 1))[:, None]
    else:
        radius, angles = min(0.7 + size / 4, 2.8), np.pi * (1 - 2 * np.arange(size) / size)
        spread = min(1.0, float(radius * np.sin(np.pi / size) / 1.2))
        offsets = radius * np.column_stack([np.cos(angles), np.sin(angles)]).round(2)
    mixtures: list[ComponentMixture] = []
    for label, offset in enumerate(offsets):
        mean, shape = centre.copy(), np.eye(len(centre))
        mean[axes] += offset * unit[axes]
        shape[np.ix_(axes, axes)] = spread**2 * (_SHAPES[label % len(_SHAPES)] if len(axes) == 2 else 1)
        mixtures.append((_normal(mean, shape * np.outer(unit, unit)),))
    return mixtures


def _centre_and_unit(scene: Scene, axes: list[int]) -> tuple[Floats, Floats]:
    """For each feature, the middle and a deviation that suits: from the view, or else from the points."""
    view, x = scene.view, _complete_rows(scene)[0]
    centre, unit = np.zeros(len(scene.features)), np.ones(len(scene.features))
    if len(x):
        centre, unit = x.mean(axis=0), np.where(np.ptp(x, axis=0) > 0, 0.6 * x.std(axis=0), 1.0)
    spans = [span for span in (view.x, view.y)[: len(axes)] if span]
    if view.kind in ("features", "line", "slice") and len(spans) == len(axes):
        units = np.diff(spans)[:, 0] / (10, 8)[: len(axes)]
        centre[axes], unit[axes] = np.mean(spans, axis=1), units.min() if view.same_scale else units
    # Round numbers are easier to read and to type over.
    step = 10 ** np.floor(np.log10(unit) - 1)
    return np.round(centre / step) * step, np.round(unit / step) * step


def fitted_mixtures(scene: Scene) -> list[ComponentMixture]:
    """Each class's own mean and covariance, or in one or two dimensions a mixture where BIC prefers one.

    A class whose points give no covariance takes the pooled one.
    """
    x, labels = _complete_rows(scene)
    moments = Moments.of(x, labels, len(scene.classes))
    if empty := tuple(name for name, n in zip(scene.class_names, moments.counts, strict=True) if not n):
        raise Problem(
            "Every class needs points with all the features. These have none: {names}.", names=empty
        )
    mixtures: list[ComponentMixture] = []
    for label in steps(range(len(scene.classes))):
        mean, own = moments.means[label], moments.covariances[label]
        if moments.counts[label] > len(mean) and whitening(own, moments.magnitude):
            mixtures.append(_best_mixture(x[labels == label], mean, own, scene.seed) or (_normal(mean, own),))
        elif moments.pooled_whitening:
            mixtures.append((_normal(mean, moments.pooled),))
        else:
            raise Problem(
                "The points of “{name}” do not vary in every direction, so they give no covariance.",
                name=scene.class_names[label],
            )
    return mixtures


def _best_mixture(x: Floats, mean: Floats, covariance: Floats, seed: int) -> ComponentMixture | None:
    """The mixture with the least BIC, or None if that has a single component."""
    most = min(_MAX_COMPONENTS, len(x) // _ROWS_PER_COMPONENT)
    if len(mean) > 2 or most < 2:
        return None
    import_locked("sklearn.mixture")
    from sklearn.mixture import GaussianMixture

    scale = np.sqrt(np.diag(covariance))
    z = (np.random.default_rng(seed).permutation(x)[:_MAX_ROWS_FITTED] - mean) / scale
    fits = [
        GaussianMixture(count, reg_covar=_MIN_VARIANCE, max_iter=500, n_init=2, random_state=seed).fit(z)
        for count in steps(range(1, min(most, len(np.unique(z, axis=0)) // 3) + 1))
    ]
    best = min(fits, key=lambda fit: fit.bic(z), default=None)
    if best is None or best.n_components == 1:
        return None
    return tuple(
        _normal(mean + centre * scale, shape * np.outer(scale, scale), float(weight))
        for weight, centre, shape in zip(best.weights_, best.means_, best.covariances_, strict=True)
    )


def _complete_rows(scene: Scene) -> tuple[Floats, Ints]:
    x = scene.points.columns(tuple(range(len(scene.features))))
    complete = ~np.isnan(x).any(axis=1)
    return x[complete], scene.points.labels[complete]


def _normal(mean: Floats, covariance: Floats, weight: float = 1.0) -> Component:
    return Component("normal", weight, tuple(mean.tolist()), as_matrix(covariance))
