"""The numbers of a scene that can be swept: the method's settings, costs, priors and n."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import permutations

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.automatic import automatic_range
from bayescanvas.core import limits
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import Message, msg
from bayescanvas.core.problems import Problem
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.scene.priors import stated_priors
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.populations import Populations

_FIRST_POINTS_PER_CLASS = 5
SIZE_TITLES = {"sample": msg("Sample size n"), "subset": msg("Points used n")}


@dataclass(frozen=True)
class SweepQuantity:
    """`low`, `high` and `log` suggest a sweep. `apply` takes the scene, a value, and the sweep's greatest.

    `key` is a setting's name, "ratio", "cost-I-J" or "prior-I" with class indices, "sample" or "subset".
    """

    key: str
    title: Message
    apply: Callable[[Scene, float, float], Scene]
    low: float
    high: float
    log: bool = True
    integer: bool = False


def quantities(scene: Scene) -> dict[str, SweepQuantity]:
    analysis = Analysis(scene)
    if not (len(analysis.training.x) or analysis.populations) or len(scene.classes) < 2:
        return {}
    return {each.key: each for each in (*_settings(analysis), *_costs_and_priors(scene), *_sizes(analysis))}


def _settings(analysis: Analysis) -> Iterator[SweepQuantity]:
    def apply(name: str, scene: Scene, value: float, _: float) -> Scene:
        return edits.set_method(scene, **{name: value})

    count = len(analysis.training.x)
    for parameter in analysis.method.active_parameters(analysis.scene.method) if count else ():
        name, low, high = parameter.name, parameter.low, parameter.high
        if parameter.counts_rows:
            high = min(high, max(count // 2, 2))
        elif guide := automatic_range(analysis.scene, parameter):
            low, high = (float(f"{guide.automatic * factor:.1g}") for factor in (0.15, 5))
        yield SweepQuantity(
            name, parameter.label, partial(apply, name), low, high, parameter.log, parameter.integer
        )


def _ignoring_greatest(edit: Callable[..., Scene], *indices: int) -> Callable[[Scene, float, float], Scene]:
    return lambda scene, value, _: edit(scene, *indices, value)


def loss_quantities(scene: Scene) -> dict[str, SweepQuantity]:
    """The costs and priors. These need no analysis, so the window may ask for them."""
    return {each.key: each for each in _costs_and_priors(scene)}


def _costs_and_priors(scene: Scene) -> Iterator[SweepQuantity]:
    names = scene.class_names
    if len(names) == 2:
        title = msg("Cost ratio {first} : {second}", first=names[0], second=names[1])
        yield SweepQuantity("ratio", title, _ignoring_greatest(edits.set_cost_ratio), 0.05, 20)
    for index, name in enumerate(names):
        title, apply = msg("Prior of {name}", name=name), _ignoring_greatest(edits.set_prior, index)
        yield SweepQuantity(f"prior-{index}", title, apply, 0.05, 0.95, log=False)
    for true, assigned in permutations(range(len(names)), 2):
        title = msg("Cost of assigning {true} to {assigned}", true=names[true], assigned=names[assigned])
        apply = _ignoring_greatest(edits.set_cost, true, assigned)
        yield SweepQuantity(f"cost-{true}-{assigned}", title, apply, 0.05, 20)


def _sizes(analysis: Analysis) -> Iterator[SweepQuantity]:
    scene, count = analysis.scene, len(analysis.training.x)
    # The other views work their axes out from the points, so those could not stay fixed.
    if not (scene.view.paintable or scene.view.kind == "slice"):
        return
    few = _FIRST_POINTS_PER_CLASS * len(scene.classes)
    if scene.has_populations:
        yield SweepQuantity("sample", SIZE_TITLES["sample"], _sampled, few, 1000, integer=True)
    if count > 2:
        yield SweepQuantity(
            "subset", SIZE_TITLES["subset"], _subset, min(few, count // 2), count, integer=True
        )


def _sampled(scene: Scene, count: float, greatest: float) -> Scene:
    """The first `count` rows of one seeded sample, so that each sample holds the smaller ones."""
    for each in (count, greatest):
        _check_count(each, min(limits.MAX_ROWS, limits.MAX_CELLS // len(scene.features)))
    priors = tuple(stated_priors(scene).tolist())
    rows = _sample(Populations(scene.mixtures), priors, int(greatest), scene.seed)
    return replace(scene, points=rows.take(np.arange(int(count))), holdout=0.0)


@memoize(1)
def _sample(populations: Populations, priors: tuple[float, ...], count: int, seed: int) -> Rows:
    return Rows(*populations.sample(count, np.array(priors), np.random.default_rng(seed)))


def _subset(scene: Scene, count: float, _: float) -> Scene:
    """The first `count` training rows in a seeded order that keeps the classes' shares. Test rows stay."""
    sample = Analysis(scene).sample
    _check_count(count, len(sample.rows))
    generator, turns = np.random.default_rng(scene.seed), np.empty(len(sample.rows))
    for label, size in enumerate(sample.training.counts):
        turns[sample.training.labels == label] = generator.permutation(size) / max(size, 1)
    chosen = np.sort(sample.rows[np.argsort(turns, kind="stable")[: int(count)]])
    test = scene.test
    if scene.holdout and not len(test):
        test = scene.points.take(np.setdiff1d(np.arange(len(scene.points)), sample.rows))
    return replace(scene, points=scene.points.take(chosen), test=test, holdout=0.0)


def _check_count(count: float, most: int) -> None:
    if not 1 <= count <= most:
        raise Problem("Here n must be from 1 to {most}.", most=most)
