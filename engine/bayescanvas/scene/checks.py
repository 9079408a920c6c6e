"""Validation of scenes."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from bayescanvas.core import limits
from bayescanvas.core.language import Message, exact, msg
from bayescanvas.core.problems import Problem
from bayescanvas.methods.registry import METHODS, check_settings
from bayescanvas.scene.model import Scene, View
from bayescanvas.scene.rows import Rows
from bayescanvas.theory import components

MAX_RESAMPLES = 200
MAX_COMPONENTS = 100
MAX_HOLDOUT = 0.9
MAX_SEED = 2**32 - 1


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
    _check_own_rule(scene)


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
                        "but a cost must be at most {limit}, and not negative.",
                        true=true,
                        assigned=assigned,
                        cost=exact(float(cost)),
                        limit=limits.MAX_MAGNITUDE,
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
                "The prior of “{name}” is {prior}, but a prior must be at most {limit}, and not negative.",
                name=entry.name,
                prior=exact(float(entry.prior)),
                limit=limits.MAX_MAGNITUDE,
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
        msg("Values must be within ±{limit}.", limit=limits.MAX_MAGNITUDE),
    )


def _check_view(view: View, dimension: int) -> None:
    require(
        _within(view.axes, dimension) and (view.on_a_line or view.axes[0] != view.axes[1]),
        msg("The view's axes must be two different features."),
    )
    require(
        len(view.held) in (0, dimension) and all(abs(value) <= limits.MAX_COORDINATE for value in view.held),
        msg("A slice must hold every feature at a value within ±{limit}.", limit=limits.MAX_COORDINATE),
    )
    for span in (view.x, view.y):
        _check_coordinates("view", span or ())
        require(
            span is None or span[0] < span[1],
            msg("A range of the view must run from a lower number to a higher one."),
        )


def check_seed(seed: object) -> None:
    require(
        isinstance(seed, int | np.integer) and bool(0 <= seed <= MAX_SEED),
        msg("The seed must be a whole number from 0 to {limit}.", limit=MAX_SEED),
    )


def check_holdout(share: float) -> None:
    require(0 <= share <= MAX_HOLDOUT, msg("The test share must be from 0 to {limit}.", limit=MAX_HOLDOUT))


def _check_choices(scene: Scene) -> None:
    size, studies, pair = len(scene.classes), scene.studies, scene.explanation.pair
    check_seed(scene.seed)
    check_holdout(scene.holdout)
    _check_range("sample_size", [scene.sample_size], 1, limits.MAX_ROWS)
    _check_coordinates("probe", scene.probe or ())
    _check_range("explanation.pair", pair, 0, max(size, 2) - 1)
    require(pair[0] != pair[1], msg("“{field}” must name two different classes.", field="explanation.pair"))
    _check_range("studies.positive", [studies.positive], 0, size - 1)
    _check_range("studies.resamples", [studies.resamples], 2, MAX_RESAMPLES)
    for names, known in ((studies.compared, (*METHODS,)), (studies.learners, (*METHODS, "knn-growing"))):
        for name in names:
            require(
                name in known,
                msg("There is no method “{name}”; choose from {names}.", name=name, names=known),
            )


def _check_own_rule(scene: Scene) -> None:
    last = len(scene.classes) - 1
    for stroke in scene.drawing.strokes if scene.drawing else ():
        _check_range("drawing.strokes.label", [stroke.label], 0, last)
        _check_range("drawing.strokes.radii", stroke.radii, limits.MIN_MAGNITUDE, limits.MAX_COORDINATE)
        _check_coordinates("drawing.strokes.path", chain.from_iterable(stroke.path))
    if cuts := scene.cuts:
        _check_range("cuts.labels", cuts.labels, 0, last)
        _check_coordinates("cuts.at", cuts.at)
        require(
            len(cuts.labels) == len(cuts.at) + 1 and list(cuts.at) == sorted(cuts.at),
            msg("The cuts must ascend, and have one more label than there are cuts."),
        )


def _check_coordinates(field: str, values: Iterable[float]) -> None:
    _check_range(field, values, -limits.MAX_COORDINATE, limits.MAX_COORDINATE)


def _check_range(field: str, values: Iterable[float], least: float, most: float) -> None:
    for value in values:
        if not least <= value <= most:
            raise Problem(
                msg(
                    "“{field}” must be from {least} to {most}, not {value}.",
                    field=field,
                    least=least,
                    most=most,
                    value=exact(value),
                )
            )


def _check_names(names: Sequence[str], complaint: Message) -> None:
    require(all(name.strip() for name in names), msg("A name cannot be blank."))
    require(len(set(names)) == len(names), complaint)


def _repeated(names: Sequence[str]) -> str:
    return max(names, key=names.count)


def _within(indices: Iterable[int], size: int) -> bool:
    return all(0 <= index < size for index in indices)


def require(condition: bool | np.bool_, complaint: Message) -> None:
    if not condition:
        raise Problem(complaint)
