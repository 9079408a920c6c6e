"""Validation of scenes."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from bayescanvas.core.language import exact, msg
from bayescanvas.core.limits import MAX_CELLS, MAX_COORDINATE, MAX_MAGNITUDE, MAX_ROWS, MIN_MAGNITUDE
from bayescanvas.core.problems import Problem
from bayescanvas.methods.registry import METHODS, check_settings
from bayescanvas.scene.annotations import AXIS_COUNTS, CLASS_COUNTS
from bayescanvas.scene.model import Scene, View
from bayescanvas.scene.panels import check_panels
from bayescanvas.scene.rows import Rows
from bayescanvas.theory import components

MAX_RESAMPLES = 200
MAX_COMPONENTS = 100
MAX_ANNOTATIONS, MAX_ANNOTATION_LENGTH = 500, 2000
MAX_HOLDOUT = 0.9
MAX_SEED = 2**32 - 1
BAD_SAMPLE_SIZE = msg("A sample size must be a whole number, and at least 2.")


def check(scene: Scene) -> None:
    if name := _repeated_name(scene.class_names):
        raise Problem("Two classes are both named “{name}”.", name=name)
    if name := _repeated_name(scene.features):
        raise Problem("Two features are both named “{name}”.", name=name)
    transformed = [each.feature for each in scene.transforms]
    if len(set(transformed) & set(scene.features)) < len(transformed):
        raise Problem("Each transform must name a feature of its own.")
    check_costs(scene)
    check_priors(scene)
    check_populations(scene)
    _check_exercise(scene)
    check_settings(scene.method)
    for rows in (scene.points, scene.test, scene.new_items):
        check_rows(rows, scene)
    _check_view(scene.view, len(scene.features))
    _check_choices(scene)
    _check_own_rule(scene)
    check_annotations(scene)
    check_panels(scene)


def check_costs(scene: Scene) -> None:
    size = len(scene.classes)
    if {len(scene.costs), *map(len, scene.costs)} != {size}:
        raise Problem(
            "The costs must have one row and one column for each class: {count} by {count}.", count=size
        )
    for true, row in zip(scene.class_names, scene.costs, strict=True):
        for assigned, cost in zip(scene.class_names, row, strict=True):
            if true == assigned and cost != 0:
                raise Problem("Assigning “{name}” to itself is no mistake, so its cost must be 0.", name=true)
            if not 0 <= cost <= MAX_MAGNITUDE:
                raise Problem(
                    "The cost of assigning “{true}” to “{assigned}” is {cost}, "
                    "but a cost must be at most {limit}, and not negative.",
                    true=true,
                    assigned=assigned,
                    cost=exact(float(cost)),
                    limit=MAX_MAGNITUDE,
                )


def check_priors(scene: Scene) -> None:
    if scene.priors != "typed" and all(entry.prior is None for entry in scene.classes):
        return
    for entry in scene.classes:
        if entry.prior is None:
            raise Problem(
                "Class “{name}” has no prior: give one for each class, or for none.", name=entry.name
            )
        if not 0 <= entry.prior <= MAX_MAGNITUDE:
            raise Problem(
                "The prior of “{name}” is {prior}, but a prior must be at most {limit}, and not negative.",
                name=entry.name,
                prior=exact(float(entry.prior)),
                limit=MAX_MAGNITUDE,
            )
    if not any(entry.prior for entry in scene.classes):
        raise Problem("The priors are all zero: one must be above 0.")


def check_populations(scene: Scene) -> None:
    parts = [(entry.name, part) for entry in scene.classes for part in entry.population]
    if len({part.kind == "coin" for _, part in parts}) > 1:
        raise Problem("Coins cannot be mixed with continuous populations.")
    if not all(len(entry.population) <= MAX_COMPONENTS for entry in scene.classes):
        raise Problem("A population has more components than the limit of {limit}.", limit=MAX_COMPONENTS)
    for name, part in parts:
        try:
            components.check(part, len(scene.features))
        except Problem as problem:
            raise Problem("Class “{name}”: {reason}", name=name, reason=problem.note.message) from problem


def _check_exercise(scene: Scene) -> None:
    for entry in scene.classes:
        if entry.sample_size and not 2 <= entry.sample_size <= MAX_MAGNITUDE:
            raise Problem(BAD_SAMPLE_SIZE)
        _check_range("density", [entry.density or 0.0], 0, MAX_MAGNITUDE)
        if entry.sample_covariance:
            size = len(scene.features)
            components.check(
                components.Component(mean=(0.0,) * size, covariance=entry.sample_covariance), size
            )
    if all(entry.density == 0 for entry in scene.classes):
        raise Problem("The densities are all zero: one must be above 0.")


def check_rows(rows: Rows, scene: Scene) -> None:
    if not len(rows) and not len(rows.labels):
        return
    size = len(scene.features)
    if rows.values.ndim != 2 or rows.values.shape[1] != size:
        raise Problem("Every point must have one value for each feature: {count}.", count=size)
    if len(rows) > MAX_ROWS:
        raise Problem("There are more rows than the limit of {limit}.", limit=MAX_ROWS)
    if rows.values.size > MAX_CELLS:
        raise Problem("There are more cells than the limit of {limit}.", limit=MAX_CELLS)
    labels = rows.labels
    if labels.shape != (len(rows),) or not 0 <= labels.min() <= labels.max() < len(scene.classes):
        raise Problem("Every point must belong to one of the classes.")
    if rows.source and len(rows.source.indices) != len(rows):
        raise Problem("The row numbers and other columns must have one entry for each point.")
    if (np.abs(rows.values) > MAX_MAGNITUDE).any():
        raise Problem("Values must be within ±{limit}.", limit=MAX_MAGNITUDE)


def _check_view(view: View, dimension: int) -> None:
    in_range = all(0 <= axis < dimension for axis in view.axes)
    if not in_range or (view.axes[0] == view.axes[1] and not view.on_a_line):
        raise Problem("The view's axes must be two different features.")
    if len(view.held) not in (0, dimension) or not all(abs(at) <= MAX_COORDINATE for at in view.held):
        raise Problem("A slice must hold every feature at a value within ±{limit}.", limit=MAX_COORDINATE)
    chosen = sorted(set(view.selected) & set(range(dimension)))
    if view.selected and (list(view.selected) != chosen or view.kind not in ("fisher", "fisher-line")):
        raise Problem(
            "“{field}” needs a Fisher view, and features in ascending order.", field="view.selected"
        )
    for span in (view.x, view.y):
        _check_coordinates("view", span or ())
        if span and span[0] >= span[1]:
            raise Problem("A range of the view must run from a lower number to a higher one.")


def check_seed(seed: object) -> None:
    if not (isinstance(seed, int | np.integer) and 0 <= seed <= MAX_SEED):
        raise Problem("The seed must be a whole number from 0 to {limit}.", limit=MAX_SEED)


def check_holdout(share: float) -> None:
    if not 0 <= share <= MAX_HOLDOUT:
        raise Problem("The test share must be from 0 to {limit}.", limit=MAX_HOLDOUT)


def _check_choices(scene: Scene) -> None:
    size, studies, pair = len(scene.classes), scene.studies, scene.explanation.pair
    check_seed(scene.seed)
    check_holdout(scene.holdout)
    _check_range("sample_size", [scene.sample_size], 1, MAX_ROWS)
    _check_coordinates("probe", scene.probe or ())
    _check_range("explanation.pair", pair, 0, max(size, 2) - 1)
    if pair[0] == pair[1]:
        raise Problem("“{field}” must name two different classes.", field="explanation.pair")
    _check_range("studies.positive", [studies.positive], 0, size - 1)
    _check_range("studies.resamples", [studies.resamples], 2, MAX_RESAMPLES)
    for names, known in ((studies.compared, (*METHODS,)), (studies.learners, (*METHODS, "knn-growing"))):
        for name in names:
            if name not in known:
                raise Problem("There is no method “{name}”; choose from {names}.", name=name, names=known)


def _check_own_rule(scene: Scene) -> None:
    last = len(scene.classes) - 1
    for stroke in scene.drawing.strokes if scene.drawing else ():
        _check_range("drawing.strokes.label", [stroke.label], 0, last)
        _check_range("drawing.strokes.radii", stroke.radii, MIN_MAGNITUDE, MAX_COORDINATE)
        _check_coordinates("drawing.strokes.path", chain.from_iterable(stroke.path))
    if cuts := scene.cuts:
        _check_range("cuts.labels", cuts.labels, 0, last)
        _check_coordinates("cuts.at", cuts.at)
        if not (len(cuts.labels) == len(cuts.at) + 1 and list(cuts.at) == sorted(cuts.at)):
            raise Problem("The cuts must ascend, and have one more label than there are cuts.")


def check_annotations(scene: Scene) -> None:
    if len(scene.annotations) > MAX_ANNOTATIONS:
        raise Problem("There are more annotations than the limit of {limit}.", limit=MAX_ANNOTATIONS)
    for each in scene.annotations:
        if len(each.text) > MAX_ANNOTATION_LENGTH:
            raise Problem("An annotation can have {limit} characters at most.", limit=MAX_ANNOTATION_LENGTH)
        _check_coordinates("annotations.at", each.at or ())
        _check_coordinates("annotations.tip", each.tip or ())
        _check_range("annotations.size", [each.size], 0.25, 8)
        for field, indices, count, known in (
            ("annotations.classes", each.classes, CLASS_COUNTS[each.kind], scene.classes),
            ("annotations.axes", each.axes, AXIS_COUNTS.get(each.view, 0), scene.features),
        ):
            if not len(indices) == len(set(indices)) == count:
                raise Problem(
                    "“{field}” must hold this many different indices: {count}.", field=field, count=count
                )
            _check_range(field, indices, 0, len(known) - 1)


def _check_coordinates(field: str, values: Iterable[float]) -> None:
    _check_range(field, values, -MAX_COORDINATE, MAX_COORDINATE)


def _check_range(field: str, values: Iterable[float], least: float, most: float) -> None:
    for value in values:
        if not least <= value <= most:
            raise Problem(
                "“{field}” must be from {least} to {most}, not {value}.",
                field=field,
                least=least,
                most=most,
                value=exact(value),
            )


def _repeated_name(names: Sequence[str]) -> str | None:
    if not all(name.strip() for name in names):
        raise Problem("A name cannot be blank.")
    return max(names, key=names.count) if len(set(names)) < len(names) else None
