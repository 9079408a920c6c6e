"""Edits of the known populations. Each gives a new Scene or raises a Problem.

`fit_populations`, `draw_sample` and `draw_again` can be slow, and must not run on the GUI thread.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from bayescanvas.core import limits
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.scene import checks, defaults, edits
from bayescanvas.scene.edits.carry_over import carry_over, with_mixtures, without_populations
from bayescanvas.scene.edits.cells import next_seed
from bayescanvas.scene.edits.initial_populations import ComponentMixture, fitted_mixtures, starting_mixtures
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.priors import stated_priors
from bayescanvas.scene.rows import Rows
from bayescanvas.theory import components
from bayescanvas.theory.components import Component, as_matrix
from bayescanvas.theory.populations import Populations, mixture_weights

# Each new component lies this much further round, so that they stay near and none hides another.
_TURN = 2.0


def start_populations(scene: Scene) -> Scene:
    """An overlapping normal population for each class, within the view."""
    return _with_populations(scene, starting_mixtures(scene))


def fit_populations(scene: Scene) -> Scene:
    """A population fitted to each class's points."""
    return _with_populations(scene, fitted_mixtures(scene))


def _with_populations(scene: Scene, mixtures: Sequence[ComponentMixture]) -> Scene:
    """Typed priors become the populations' own; any others become equal."""
    if scene.priors == "data" and not scene.has_populations:
        scene = edits.set_prior_mode(scene, "equal")
    scene = replace(scene, tied_covariances=False, layers=scene.layers | {"populations", "bayes"})
    changed = with_mixtures(scene, mixtures)
    checks.check_populations(changed)
    return changed


def remove_populations(scene: Scene) -> Scene:
    """The points stay."""
    return without_populations(scene)


def coin_scene(heads: float = 0.7, tosses: int = 5) -> Scene:
    """A coin that shows heads with chance 1 − `heads` or `heads`. The one feature is the count of heads."""
    classes = (
        Class(tr("Tails coin"), population=(components.coin(_complement(heads), tosses),)),
        Class(tr("Heads coin"), population=(components.coin(heads, tosses),)),
    )
    return defaults.with_defaults(
        Scene(features=(tr("Number of heads"),), classes=classes, tied_covariances=True)
    )


def is_coin(scene: Scene) -> bool:
    return scene.has_populations and scene.mixtures[0][0].kind == "coin"


def is_one_coin(scene: Scene) -> bool:
    """Whether there are just two coins, which a tie makes mirror images: one coin, loaded either way."""
    return is_coin(scene) and [len(entry.population) for entry in scene.classes] == [1, 1]


def add_component(scene: Scene, label: int) -> Scene:
    """A copy of the class's last component, set beside it."""
    mixture = scene.mixtures[label]
    part = mixture[-1]
    if part.kind != "coin":
        shift = np.zeros(len(part.mean))
        shift[list(scene.view.axes)] = np.cos(len(mixture) * _TURN), np.sin(len(mixture) * _TURN)
        part = replace(
            part, mean=tuple((part.mean + 2.5 * shift * np.sqrt(np.diag(part.covariance))).tolist())
        )
    changed = _with_mixture(scene, label, (*mixture, part))
    checks.check_populations(changed)
    return changed


def remove_component(scene: Scene, label: int, index: int) -> Scene:
    mixture = scene.mixtures[label]
    if len(mixture) == 1:
        raise Problem("A population needs at least one component.")
    return _with_mixture(scene, label, mixture[:index] + mixture[index + 1 :])


def change_component(scene: Scene, /, label: int, index: int, **fields: Any) -> Scene:
    """Set fields of one Component. Where covariances are tied, the other components follow."""
    mixture = list(scene.mixtures[label])
    part = replace(mixture[index], **fields)
    components.check(part, len(scene.features))
    mixture[index] = components.coin(part.heads, part.tosses, part.weight) if part.kind == "coin" else part
    changed = _with_mixture(scene, label, tuple(mixture))
    if scene.tied_covariances and is_one_coin(scene):
        return _mirrored(changed, label)
    if scene.tied_covariances and "covariance" in fields:
        return _with_each(changed, lambda other: replace(other, covariance=part.covariance))
    return changed


def set_mean(scene: Scene, label: int, index: int, features: Sequence[int], values: Sequence[float]) -> Scene:
    mean = np.array(scene.mixtures[label][index].mean, float)
    mean[list(features)] = values
    return change_component(scene, label, index, mean=tuple(mean.tolist()))


def set_covariance(scene: Scene, label: int, index: int, row: int, column: int, value: float) -> Scene:
    """Set one entry and its mirror image."""
    covariance = np.array(scene.mixtures[label][index].covariance, float)
    covariance[row, column] = covariance[column, row] = value
    return change_component(scene, label, index, covariance=as_matrix(covariance))


def reshape_component(scene: Scene, label: int, index: int, original: Component, stretch: Floats) -> Scene:
    """The covariance of `original` once the view's d features are multiplied by the d×d `stretch`.

    Unlike new numbers in their block of the matrix, this keeps all of it positive definite.
    """
    features = list(scene.model_features)
    covariance = np.array(original.covariance, float)
    covariance[features] = stretch @ covariance[features]
    covariance[:, features] = covariance[:, features] @ stretch.T
    return change_component(scene, label, index, covariance=as_matrix(covariance))


def set_tosses(scene: Scene, tosses: int) -> Scene:
    """For every coin. The points, the user's own rule and the view's range belonged to the old count."""
    if all(part.tosses == tosses for entry in scene.classes for part in entry.population):
        return scene
    components.check(replace(scene.mixtures[0][0], tosses=tosses), 1)
    changed = _with_each(scene, lambda part: components.coin(part.heads, tosses, part.weight))
    return edits.set_range(
        carry_over(changed, points=Rows(), test=Rows(), test_where=None, drawing=None, cuts=None), None, None
    )


def tie_covariances(scene: Scene, tied: bool) -> Scene:
    """Tying gives every component the average covariance; of two coins, the first mirrors the second."""
    scene = replace(scene, tied_covariances=tied)
    if not tied or is_coin(scene):
        return _mirrored(scene, 1) if tied and is_one_coin(scene) else scene
    by_class = [
        np.average([part.covariance for part in mixture], axis=0, weights=mixture_weights(mixture))
        for mixture in scene.mixtures
    ]
    common = as_matrix(np.mean(by_class, axis=0))
    return _with_each(scene, lambda part: replace(part, covariance=common))


def set_sample_size(scene: Scene, size: int) -> Scene:
    most = min(limits.MAX_ROWS, limits.MAX_CELLS // len(scene.features))
    if not 1 <= size <= most:
        raise Problem("The size of a sample must be from 1 to {most}.", most=most)
    return replace(scene, sample_size=size)


def draw_sample(scene: Scene) -> Scene:
    """`sample_size` rows in place of the points, each from a class chosen by the populations' priors."""
    if not scene.has_populations:
        raise Problem("There are no known populations to draw from.")
    size = set_sample_size(scene, scene.sample_size).sample_size
    drawn = Populations(scene.mixtures).sample(size, stated_priors(scene), np.random.default_rng(scene.seed))
    # Test rows that a condition chose were part of the table that the sample replaces.
    test = Rows() if scene.test_where else scene.test
    return carry_over(scene, points=Rows(*drawn), test=test, test_where=None, imported=False)


def draw_again(scene: Scene) -> Scene:
    """Another sample, from the next seed."""
    return draw_sample(next_seed(scene))


def _complement(chance: float) -> float:
    """Rounded, so that 0.7 gives the 0.3 that a person would type."""
    return round(1 - chance, 15)


def _mirrored(scene: Scene, label: int) -> Scene:
    (part,) = scene.mixtures[label]
    return _with_mixture(scene, 1 - label, (components.coin(_complement(part.heads), part.tosses),))


def _with_each(scene: Scene, change: Callable[[Component], Component]) -> Scene:
    return with_mixtures(scene, [tuple(map(change, mixture)) for mixture in scene.mixtures])


def _with_mixture(scene: Scene, label: int, mixture: ComponentMixture) -> Scene:
    mixtures = list(scene.mixtures)
    mixtures[label] = mixture
    return with_mixtures(scene, mixtures)
