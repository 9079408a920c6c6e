"""Refuses a scene that makes no sense."""

from collections.abc import Iterable, Sequence

import numpy as np

from bayescanvas import limits
from bayescanvas.language import Message, msg
from bayescanvas.methods.catalogue import METHODS, check_settings
from bayescanvas.problems import Problem
from bayescanvas.scene.model import Scene, View
from bayescanvas.scene.rows import Rows
from bayescanvas.theory import components

MAX_RESAMPLES = 200
MAX_COMPONENTS = 100
MAX_HOLDOUT = 0.9


def check(scene: Scene) -> None:
    _check_names(
        scene.class_names, msg("Two classes are both named “{name}”.", name=_repeated(scene.class_names))
    )
    _check_names(scene.features, msg("Two features are both named “{name}”.", name=_repeated(scene.features)))
    check_costs(scene)
    check_priors(scene)
    check_populations(scene)
    check_settings(scene.method)
    for rows in (scene.points, scene.test, scene.new_items):
        check_rows(rows, scene)
    _check_view(scene.view, len(scene.features))
    _check_choices(scene)


def check_costs(scene: Scene) -> None:
    size = len(scene.classes)
    require(
        {len(scene.costs), *map(len, scene.costs)} == {size},
        msg("The costs must have one row and one column for each class: {count} by {count}.", count=size),
    )
    for true, row in zip(scene.class_names, scene.costs, strict=True):
        for assigned, cost in zip(scene.class_names, row, strict=True):
            if true == assigned and cost != 0:
                raise Problem(
                    msg("Assigning “{name}” to itself is no mistake, so its cost must be 0.", name=true)
                )
            if not 0 <= cost <= limits.MAX_MAGNITUDE:
                raise Problem(
                    msg(
                        "The cost of assigning “{true}” to “{assigned}” is {cost}, "
                        "but a cost must be finite and not negative.",
                        true=true,
                        assigned=assigned,
                        cost=float(cost),
                    )
                )


def check_priors(scene: Scene) -> None:
    if scene.priors != "typed" and all(entry.prior is None for entry in scene.classes):
        return
    for entry in scene.classes:
        if entry.prior is None:
            raise Problem(
                msg("Class “{name}” has no prior: give one for each class, or for none.", name=entry.name)
            )
        require(
            0 <= entry.prior <= limits.MAX_MAGNITUDE,
            msg(
                "The prior of “{name}” is {prior}, but a prior must be finite and not negative.",
                name=entry.name,
                prior=float(entry.prior),
            ),
        )
    require(any(entry.prior for entry in scene.classes), msg("The priors are all zero: one must be above 0."))


def check_populations(scene: Scene) -> None:
    parts = [(entry.name, part) for entry in scene.classes for part in entry.population]
    require(
        len({part.kind == "coin" for _, part in parts}) <= 1,
        msg("Coins cannot be mixed with continuous populations."),
    )
    require(
        all(len(entry.population) <= MAX_COMPONENTS for entry in scene.classes),
        msg("A population has more components than the limit of {limit}.", limit=MAX_COMPONENTS),
    )
    for name, part in parts:
        try:
            components.check(part, len(scene.features))
        except Problem as problem:
            raise Problem(
                msg("Class “{name}”: {reason}", name=name, reason=problem.note.message)
            ) from problem


def check_rows(rows: Rows, scene: Scene) -> None:
    if not len(rows) and not len(rows.labels):
        return
    require(
        rows.values.ndim == 2 and rows.values.shape[1] == len(scene.features),
        msg("Every point must have one value for each feature: {count}.", count=len(scene.features)),
    )
    require(
        len(rows) <= limits.MAX_ROWS,
        msg("There are more rows than the limit of {limit}.", limit=limits.MAX_ROWS),
    )
    require(
        rows.values.size <= limits.MAX_CELLS,
        msg("There are more cells than the limit of {limit}.", limit=limits.MAX_CELLS),
    )
    require(
        rows.labels.shape == (len(rows),)
        and 0 <= rows.labels.min() <= rows.labels.max() < len(scene.classes),
        msg("Every point must belong to one of the classes."),
    )
    require(
        not (np.abs(rows.values) > limits.MAX_MAGNITUDE).any(),
        msg("Values must be finite, and no larger than {limit}.", limit=limits.MAX_MAGNITUDE),
    )


def _check_view(view: View, dimension: int) -> None:
    require(
        _within(view.axes, dimension) and (view.on_a_line or view.axes[0] != view.axes[1]),
        msg("The view's axes must be two different features."),
    )
    require(
        len(view.held) in (0, dimension) and _finite(view.held),
        msg("A slice must hold every feature at a finite value."),
    )
    for span in (view.x, view.y):
        require(
            span is None or (_finite(span) and span[0] < span[1]),
            msg("A range of the view must run from a lower number to a higher one."),
        )


def _check_choices(scene: Scene) -> None:
    size, studies = len(scene.classes), scene.studies
    strokes = scene.drawing.strokes if scene.drawing else ()
    cuts = scene.cuts
    sound = {
        "seed": 0 <= scene.seed < 2**32,
        "sample_size": 1 <= scene.sample_size <= limits.MAX_ROWS,
        "holdout": 0 <= scene.holdout <= MAX_HOLDOUT,
        "probe": _finite(scene.probe or ()),
        "drawing": all(
            _within([stroke.label], size)
            and min(stroke.radii) > 1 / limits.MAX_MAGNITUDE
            and _finite([stroke.radii, *stroke.path])
            for stroke in strokes
        ),
        "cuts": cuts is None
        or (
            len(cuts.labels) == len(cuts.at) + 1
            and _within(cuts.labels, size)
            and _finite(cuts.at)
            and list(cuts.at) == sorted(cuts.at)
        ),
        "explanation": _within(scene.explanation.pair, max(size, 2))
        and len(set(scene.explanation.pair)) == 2,
        "studies": _within([studies.positive], size)
        and 2 <= studies.resamples <= MAX_RESAMPLES
        and set(studies.compared) <= set(METHODS)
        and set(studies.learners) <= {*METHODS, "knn-growing"},
    }
    for field, is_sound in sound.items():
        require(is_sound, msg("“{field}” holds a value that is out of range.", field=field))


def _check_names(names: Sequence[str], complaint: Message) -> None:
    require(all(name.strip() for name in names), msg("A name cannot be blank."))
    require(len(set(names)) == len(names), complaint)


def _repeated(names: Sequence[str]) -> str:
    return max(names, key=names.count)


def _within(indices: Iterable[int], size: int) -> bool:
    return all(0 <= index < size for index in indices)


def _finite(values: Sequence[float] | Sequence[Sequence[float]]) -> bool:
    return bool((np.abs(np.array(values)) <= 1e3 * limits.MAX_MAGNITUDE).all())


def require(condition: bool | np.bool_, complaint: Message) -> None:
    if not condition:
        raise Problem(complaint)
