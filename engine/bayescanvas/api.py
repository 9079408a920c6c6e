"""The Python API. It runs the same code as the window."""

import warnings
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bayescanvas.analysis.analysis import loss_for, rule_for
from bayescanvas.analysis.predictions import predictions
from bayescanvas.analysis.scores import estimate_from_evidence
from bayescanvas.assessment import estimate as estimates
from bayescanvas.core import limits
from bayescanvas.core.arrays import Floats, Ints, Range
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.methods import registry
from bayescanvas.methods.base import Classifier, Settings, TrainingSet
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.regions.solver import RegionSolver
from bayescanvas.scene import checks, edits
from bayescanvas.scene.checks import check_seed
from bayescanvas.scene.model import Class, Scene
from bayescanvas.theory.decision import unit_costs

_MAX_PIXELS = 100_000_000


@dataclass(frozen=True, eq=False)
class Regions:
    """`labels` is height×width indices into the model's classes, at pixel centres, row 0 at the lowest y."""

    labels: Ints


@dataclass(frozen=True, eq=False)
class Assessment:
    """`confusion` counts rows by true class (down) and assigned class (across)."""

    ecm: float
    error: float
    standard_error: float
    confusion: Ints


class Model:
    """A fitted method with its priors and costs. Made by `fit`."""

    def __init__(
        self, classifier: Classifier, scene: Scene, classes: NDArray[Any], columns: tuple[str, ...]
    ) -> None:
        self._classifier, self._scene, self._classes, self._columns = classifier, scene, classes, columns
        self._rule = rule_for(scene, classifier)

    @property
    def classes(self) -> list[Any]:
        """The labels, in the order of every column and index."""
        return list(self._classes.tolist())

    @property
    def notes(self) -> list[str]:
        """Notes on the fit, such as a constant feature that was left out."""
        return [str(note) for note in self._classifier.notes]

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """The label of least expected cost for each row."""
        return self._classes[predictions(self._classifier, self._rule, self._items(X)).assigned]

    def predict_proba(self, X: ArrayLike) -> Floats:
        """m×K posteriors."""
        return predictions(self._classifier, self._rule, self._items(X)).posteriors

    def regions(self, x: Range, y: Range, size: tuple[int, int] = (1000, 800)) -> Regions:
        """The decision regions of a model of two features, on `size` = (width, height) pixels."""
        if self._classifier.training.x.shape[1] != 2:
            raise Problem("Regions need a model of exactly two features.")
        spans = _to_array([x, y], "x, y")
        if spans.shape != (2, 2) or (spans[:, 0] >= spans[:, 1]).any():
            raise Problem("A range of the view must run from a lower number to a higher one.")
        sides = _to_array([size], "size")[0]
        if len(sides) != 2 or (sides % 1).any() or sides.min() < 1 or sides.prod() > _MAX_PIXELS:
            raise Problem(
                "The size must be two whole numbers, of at most {limit} pixels in all.", limit=_MAX_PIXELS
            )
        (left, right), (bottom, top) = spans.tolist()
        grid = Grid((left, right), (bottom, top), int(sides[0]), int(sides[1]))
        return Regions(
            RegionSolver(self._classifier, Plane.of_features((0, 1), np.zeros(2)), grid).labels(self._rule)
        )

    def assess(self, estimate: Literal["apparent", "left_out"] = "left_out") -> Assessment:
        """The ECM on the training rows. "left_out" is leave-one-out, or 10-fold for scikit-learn's."""
        if estimate not in ("apparent", "left_out"):
            raise Problem("The estimate must be “apparent” or “left_out”.")
        row_evidence = self._classifier.apparent() if estimate == "apparent" else self._classifier.left_out()
        return _assessment(
            estimate_from_evidence(self._scene, self._classifier.training, row_evidence, self._rule)
        )

    def assess_on(self, X: ArrayLike, y: ArrayLike) -> Assessment:
        """The ECM on a test set, under the model's own priors and costs."""
        x = self._items(X)
        _, labels = _encode_labels(y, len(x), self.classes)
        assigned = predictions(self._classifier, self._rule, x).assigned
        loss = loss_for(self._scene, self._classifier.training)
        return _assessment(estimates.estimate(labels, assigned, loss))

    def _items(self, X: ArrayLike) -> Floats:
        x, width = _to_array(_matched(X, self._columns), "X"), self._classifier.training.x.shape[1]
        if x.shape[1] != width and len(x):
            raise Problem("Every point must have one value for each feature: {count}.", count=width)
        return x


def fit(
    X: ArrayLike,
    y: ArrayLike,
    method: str = "lda",
    *,
    classes: Sequence[Any] | None = None,
    priors: Mapping[Any, float] | Literal["equal"] | None = None,
    costs: Mapping[tuple[Any, Any], float] | None = None,
    seed: int = 0,
    indicators: Sequence[Sequence[int | str]] = (),
    **settings: float | bool | str | None,
) -> Model:
    """Fit `method` to the n×p values `X` and their n labels `y`. Bad input raises `Problem`, a ValueError.

    `classes` lists the labels in the order that breaks ties; by default they are in natural sort order.
    `priors` default to the classes' shares. `costs` maps (true, assigned) to a cost; the others are 1.
    `indicators` lists the 0/1 columns of each text feature, for naive Bayes.
    The settings are alpha, k, bandwidth, standardize, penalty, kernel, C, gamma, depth, trees and hidden.
    """
    x = _to_array(X, "X")
    ordered, labels = _encode_labels(y, len(x), classes)
    if len(x) > limits.MAX_ROWS or x.shape[1] > limits.MAX_FEATURES or x.size > limits.MAX_CELLS:
        raise Problem(
            "X is past the limit of {rows} rows, {features} features or {cells} cells.",
            rows=limits.MAX_ROWS,
            features=limits.MAX_FEATURES,
            cells=limits.MAX_CELLS,
        )
    if unknown := sorted(set(settings) - set(Settings.__struct_fields__[1:])):
        raise Problem("There is no setting “{name}”.", name=unknown[0])
    check_seed(seed)
    scene = _loss_scene(ordered.tolist(), priors, costs or {})
    columns = _column_names(X)
    features = columns or tuple(f"x{i + 1}" for i in range(x.shape[1]))
    training = TrainingSet(x, labels, scene.class_names, features, _indicators(indicators, features))
    chosen: dict[str, Any] = settings
    classifier = registry.fit(training, Settings(method, **chosen), seed)
    for _, note in classifier.failed_classes:
        raise Problem(note.message, note.try_method)
    return Model(classifier, scene, ordered, columns)


def _column_names(X: ArrayLike) -> tuple[str, ...]:
    return tuple(map(str, getattr(X, "columns", ())))


def _matched(X: ArrayLike, fitted: tuple[str, ...]) -> ArrayLike:
    """The columns of a data frame that are named in `fitted`, in that order."""
    given = _column_names(X)
    if not fitted or not given or given == fitted:
        return X
    if missing := [name for name in fitted if name not in given]:
        # A frame made from an array has the columns 0, 1, 2…, which are no names.
        if tuple(map(str, range(len(fitted)))) in (given, fitted) and len(given) == len(fitted):
            return X
        if len(missing) == len(fitted) == len(given):
            words = tr("X has none of the columns {names}, so its own are taken in order.", names=fitted)
            warnings.warn(words, stacklevel=4)
            return X
        raise Problem("X lacks these columns, which the model was fitted on: {names}.", names=missing)
    if repeated := [name for name in fitted if given.count(name) > 1 or fitted.count(name) > 1]:
        raise Problem("The columns cannot be matched, because two are called “{name}”.", name=repeated[0])
    return np.asarray(X)[:, [given.index(name) for name in fitted]]


def _indicators(groups: Sequence[Sequence[int | str]], names: tuple[str, ...]) -> tuple[tuple[int, ...], ...]:
    refusal = Problem("The indicators must be lists of columns of X, with no column twice.")
    positions: dict[int | str, int] = {key: i for i, name in enumerate(names) for key in (i, name)}
    try:
        found = tuple(tuple(positions[column] for column in group) for group in groups)
    except (KeyError, TypeError) as error:
        raise refusal from error
    if not all(found) or sum(map(len, found)) > len(set().union(*found)):
        raise refusal
    return found


def _assessment(found: estimates.Estimate | None) -> Assessment:
    if found is None:
        raise Problem("No row belongs to a class whose prior is above 0.")
    return Assessment(found.ecm, found.error, found.standard_error, found.confusion.astype(int))


def _to_array(values: ArrayLike, name: str) -> Floats:
    """A private n×p copy. A flat list is n values of one feature."""
    refusal = msg("{name} must be a table of numbers, with rows of one length.", name=name)
    try:
        array = np.array(values, float)
    except (TypeError, ValueError, OverflowError) as error:
        raise Problem(refusal) from error
    if array.ndim not in (1, 2):
        raise Problem(refusal)
    if array.size and not -limits.MAX_MAGNITUDE <= array.min() <= array.max() <= limits.MAX_MAGNITUDE:
        raise Problem(
            "{name} holds a value that is missing or not within ±{limit}.",
            name=name,
            limit=limits.MAX_MAGNITUDE,
        )
    return array[:, None] if array.ndim == 1 else array


def _encode_labels(y: ArrayLike, row_count: int, classes: Sequence[Any] | None) -> tuple[NDArray[Any], Ints]:
    """`classes`, or else the distinct labels in natural order, and each row's index among them."""
    try:
        given = np.asarray(y)
        distinct, codes = _unique_labels(given)
        listed = distinct if classes is None else np.array(classes)
        missing = _has_missing(y) or (classes is not None and _has_missing(classes))
        repeats = classes is not None and listed.size > len(np.unique(listed))
    except (TypeError, ValueError) as error:
        raise Problem("The labels must be all text or all numbers, with none missing.") from error
    if given.shape != (row_count,):
        raise Problem("y must hold one label for each row of X: {count}.", count=row_count)
    if missing or (distinct != distinct).any():
        raise Problem("The labels must be all text or all numbers, with none missing.")
    if listed.ndim != 1 or repeats:
        raise Problem("The classes must be a list that names each class once.")
    if len(listed) > limits.MAX_CLASSES:
        raise Problem("There are more classes than the limit of {limit}.", limit=limits.MAX_CLASSES)
    if classes is None and listed.dtype.kind not in "iu":
        from bayescanvas.io.tables.names import natural_key

        listed = listed[sorted(range(len(listed)), key=lambda index: natural_key(str(listed[index])))]
    places = np.array([_class_index(listed.tolist(), label) for label in distinct.tolist()], int)
    return listed, places.take(codes)


def _has_missing(labels: ArrayLike) -> bool:
    """Looks at the labels as given, because NumPy turns a NaN in a list of text into the text "nan"."""
    if isinstance(labels, np.ndarray) and labels.dtype != object:
        return bool(np.ma.is_masked(labels))
    return any(label is None or label != label for label in set(np.asarray(labels, object).flat))


def _unique_labels(labels: NDArray[Any]) -> tuple[NDArray[Any], Ints]:
    """The distinct labels in order, and each label's index among them."""
    if (
        labels.dtype.kind == "i"
        and labels.ndim == 1
        and labels.size
        and 0 <= labels.min() <= labels.max() < 256
    ):
        # Sorting class numbers would take a third as long as fitting LDA to them.
        present = np.bincount(labels) > 0
        codes = labels if present.all() else (present.cumsum() - 1).take(labels)
        return np.flatnonzero(present).astype(labels.dtype), codes
    # Asked for counts, NumPy sorts, which is several times quicker than its hashing.
    distinct, _ = np.unique(labels, return_counts=True)
    return distinct, np.searchsorted(distinct, labels)


def _class_index(classes: list[Hashable], label: Hashable) -> int:
    if label not in classes:
        raise Problem("There is no class “{name}”; the classes are {names}.", name=label, names=classes)
    return classes.index(label)


def _loss_scene(
    classes: list[Hashable], priors: Mapping[Any, float] | str | None, costs: Mapping[tuple[Any, Any], float]
) -> Scene:
    """The classes, priors and costs as a scene with no points, which checks them as the window does."""
    if not isinstance(costs, Mapping) or not all(
        isinstance(pair, tuple) and len(pair) == 2 for pair in costs
    ):
        raise Problem("The costs must map pairs of classes, true and assigned, to numbers.")
    matrix = unit_costs(len(classes))
    for true, assigned in costs:
        matrix[_class_index(classes, true), _class_index(classes, assigned)] = _number(costs[true, assigned])
    entries = tuple(Class(str(label)) for label in classes)
    scene = Scene(classes=entries, costs=tuple(map(tuple, matrix.tolist())), priors="data")
    checks.check_costs(scene)
    if isinstance(priors, Mapping):
        typed = {_class_index(classes, label): _number(prior) for label, prior in priors.items()}
        return edits.set_priors(scene, [typed.get(position) for position in range(len(classes))])
    if priors is None:
        return scene
    if isinstance(priors, str) and priors == "equal":
        return edits.set_prior_mode(scene, "equal")
    raise Problem("The priors must map each class to a number, or be “equal”.")


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError) as error:
        raise Problem("“{text}” is not a number.", text=value) from error
