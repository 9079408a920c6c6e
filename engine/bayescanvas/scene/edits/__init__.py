"""Edits of classes, priors, costs, method, view and wording. Each gives a new Scene or raises a Problem."""

from itertools import count
from typing import Any

import numpy as np
from msgspec.structs import replace

from bayescanvas.core.arrays import Range
from bayescanvas.core.limits import MAX_MAGNITUDE, MIN_MAGNITUDE
from bayescanvas.core.problems import Problem
from bayescanvas.methods.registry import check_settings
from bayescanvas.scene import checks, defaults
from bayescanvas.scene.edits.carry_over import carry_over, unchanged, with_mixtures
from bayescanvas.scene.layers import LAYERS
from bayescanvas.scene.model import LayerName, PriorMode, Scene, View, ViewKind, WordingField
from bayescanvas.scene.priors import chosen_priors, stated_priors, training_counts


def blank_scene(dimension: int = 2) -> Scene:
    features = tuple(f"x{index + 1}" for index in range(dimension))
    return defaults.with_defaults(Scene(features=features, view=View(x=(-5.0, 5.0), y=(-4.0, 4.0))))


def add_class(scene: Scene) -> Scene:
    """A new last class. Where populations are known, it starts as a shifted copy of the last one's."""
    name = next(name for name in map(defaults.default_class_name, count()) if name not in scene.class_names)
    population = scene.classes[-1].population[:1] if scene.has_populations else ()
    shifted = tuple(
        replace(part, mean=tuple((part.mean + 1.5 * np.sqrt(np.diag(part.covariance))).tolist()))
        for part in population
    )
    grown = carry_over(scene, classes=[*unchanged(scene.class_names), (name, None)])
    return defaults.with_defaults(with_mixtures(grown, (*scene.mixtures, shifted)))


def change_class(scene: Scene, /, index: int, **fields: Any) -> Scene:
    """Set fields of one Class, such as its name or colour."""
    origins = unchanged(scene.class_names)
    origins[index] = fields.pop("name", scene.class_names[index]), index
    classes = list(scene.classes)
    classes[index] = replace(classes[index], **fields)
    return carry_over(replace(scene, classes=tuple(classes)), classes=origins)


def remove_class(scene: Scene, index: int) -> Scene:
    """The class goes with its points, its costs and the patches painted for it."""
    if len(scene.classes) <= 2:
        raise Problem("A scene needs at least two classes.")
    return carry_over(scene, classes=[each for each in unchanged(scene.class_names) if each[1] != index])


def shown_priors(scene: Scene) -> list[float]:
    """What the prior controls show."""
    return list(chosen_priors(scene, training_counts(scene)).tolist())


def set_prior_mode(scene: Scene, mode: PriorMode) -> Scene:
    """Typed priors start from those in force. Estimating them leaves known populations their own."""
    if mode == "typed":
        stated = scene.has_populations and scene.priors == "data"
        return set_priors(scene, stated_priors(scene).tolist() if stated else shown_priors(scene))
    if mode == "data" and scene.has_populations:
        return replace(scene, priors=mode)
    return replace(scene, priors=mode, classes=tuple(replace(entry, prior=None) for entry in scene.classes))


def set_priors(scene: Scene, priors: list[float] | list[float | None]) -> Scene:
    classes = tuple(replace(entry, prior=prior) for entry, prior in zip(scene.classes, priors, strict=True))
    changed = replace(scene, priors="typed", classes=classes)
    checks.check_priors(changed)
    return changed


def set_prior(scene: Scene, index: int, prior: float) -> Scene:
    """Set one prior; the others share the rest in their present proportions."""
    if not 0 <= prior <= 1:
        raise Problem("A prior must be from 0 to 1.")
    others = np.array(shown_priors(scene))
    others[index] = 0
    if not others.any():
        others = 1.0 * (np.arange(len(others)) != index)
    priors = others / max(others.sum(), 1e-300) * (1 - prior)
    priors[index] = prior
    return set_priors(scene, priors.tolist())


def type_prior(scene: Scene, index: int, prior: float) -> Scene:
    """As `set_prior`, but earlier classes keep theirs if they can, so a list can be typed in order."""
    priors = shown_priors(scene)
    later, rest = np.array(priors[index + 1 :]), round(1 - sum(priors[:index]) - prior, 12)
    if not (len(later) and prior >= 0 and rest >= 0):
        return set_prior(scene, index, prior)
    shares = later / later.sum() if later.any() else np.full(len(later), 1 / len(later))
    return set_priors(scene, [*priors[:index], prior, *(rest * shares).tolist()])


def set_cost(scene: Scene, true: int, assigned: int, cost: float) -> Scene:
    costs = [list(row) for row in scene.costs]
    costs[true][assigned] = float(cost)
    changed = replace(scene, costs=tuple(map(tuple, costs)))
    checks.check_costs(changed)
    return changed


def set_cost_ratio(scene: Scene, ratio: float) -> Scene:
    """For two classes: missing the first costs `ratio` times missing the second, and the cheaper costs 1."""
    if not MIN_MAGNITUDE <= ratio <= MAX_MAGNITUDE:
        raise Problem("A cost ratio must be from {least} to {most}.", least=MIN_MAGNITUDE, most=MAX_MAGNITUDE)
    return set_cost(set_cost(scene, 0, 1, max(ratio, 1.0)), 1, 0, max(1 / ratio, 1.0))


def set_method(scene: Scene, /, **fields: Any) -> Scene:
    """Set fields of the method's Settings, such as its name or k."""
    settings = replace(scene.method, **fields)
    check_settings(settings)
    changed = replace(scene, method=settings)
    added = {
        each.name for each in LAYERS if each.with_method and each.applies(changed) and not each.applies(scene)
    }
    return replace(changed, layers=scene.layers | added) if added else changed


def set_layer(scene: Scene, layer: LayerName, shown: bool) -> Scene:
    return replace(scene, layers=scene.layers | {layer} if shown else scene.layers - {layer})


def set_range(scene: Scene, x: Range | None, y: Range | None) -> Scene:
    return replace(scene, view=replace(scene.view, x=x, y=y))


def set_view(scene: Scene, /, **fields: Any) -> Scene:
    """Set fields of the View. New axes drop what was placed in the old ones' coordinates."""
    view = replace(scene.view, **({"selected": ()} if "kind" in fields else {}) | fields)
    if not view.on_a_line and view.axes[0] == view.axes[1]:
        view = replace(view, axes=(view.axes[0], (view.axes[0] + 1) % len(scene.features)))
    return carry_over(scene, view=view)


def select_features(scene: Scene, features: tuple[int, ...]) -> Scene:
    """Fisher's view of the model on these features. The others stay, as an honest estimate needs them."""
    selected = features if len(features) < len(scene.features) else ()
    return set_view(scene, kind="fisher" if len(features) > 1 else "fisher-line", selected=selected)


def keep_features(scene: Scene, features: tuple[int, ...]) -> Scene:
    """The model on these features, in this order. Populations that have no such marginal are dropped."""
    kinds: tuple[ViewKind, ...] = ("line", "features", "slice")
    axes = (0, min(len(features) - 1, 1))
    view = View(kinds[min(len(features), 3) - 1], axes, same_scale=scene.view.same_scale)
    return carry_over(scene, features=[(scene.features[index], index) for index in features], view=view)


def set_wording(scene: Scene, /, **fields: Any) -> Scene:
    return replace(scene, wording=replace(scene.wording, **fields))


def set_formula(scene: Scene, field: WordingField, on: bool) -> Scene:
    fields = scene.wording.formulas
    return set_wording(scene, formulas=fields | {field} if on else fields - {field})


def set_legend_formula(scene: Scene, entry: str, on: bool) -> Scene:
    entries = scene.wording.legend_formulas
    return set_wording(scene, legend_formulas=entries | {entry} if on else entries - {entry})


def set_legend_name(scene: Scene, entry: str, words: str) -> Scene:
    """`entry` is a class's name, or another entry's automatic words. Empty `words` bring those back."""
    names = {**dict(scene.wording.legend_names), entry: words}
    return set_wording(scene, legend_names=tuple(pair for pair in names.items() if pair[1]))
