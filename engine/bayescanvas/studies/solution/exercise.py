"""An exercise as a book gives it, and the scene that it makes."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis.analysis import indicator_columns
from bayescanvas.core.arrays import Floats
from bayescanvas.core.problems import Problem
from bayescanvas.documents.equations import plain_text
from bayescanvas.methods.base import KernelModel, NeighbourModel, Settings
from bayescanvas.methods.entry import Method
from bayescanvas.scene import checks, edits
from bayescanvas.scene.edits.carry_over import carry_over
from bayescanvas.scene.model import Class, PriorMode, Scene, View, ViewKind
from bayescanvas.scene.priors import stated_priors
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.rule.edits import set_item, typed_item
from bayescanvas.theory.components import Component, as_matrix

Form: TypeAlias = Literal["moments", "rows", "densities"]
# One matrix for all classes; or one each, kept apart or pooled.
Covariances: TypeAlias = Literal["shared", "own", "pooled"]

MAX_CLASSES, MAX_FEATURES, MAX_ROWS = 6, 6, 200


@dataclass(frozen=True, eq=False)
class Exercise:
    """For K classes and p features. Only the fields of its `form` count, and the item may be None.

    `priors` of None are equal or, with rows, the classes' shares. `costs` has the true class as the row.
    `means` is K×p and `covariances` K×p×p. `rows` has an n×p array for each class.
    """

    form: Form
    names: tuple[str, ...]
    costs: Floats
    priors: Floats | None = None
    item: Floats | None = None
    means: Floats | None = None
    covariances: Floats | None = None
    sharing: Covariances = "shared"
    sizes: tuple[int, ...] = ()
    rows: tuple[Floats, ...] = ()
    method: Settings = Settings(standardize=False)  # noqa: RUF009
    densities: Floats | None = None

    @property
    def dimension(self) -> int:
        if self.form == "rows":
            return int(self.rows[0].shape[1])
        return 2 if self.means is None else int(self.means.shape[1])


def class_symbol(index: int) -> str:
    return plain_text(rf"\pi_{{{index + 1}}}")


def cost_symbol(true: int, assigned: int) -> str:
    return f"c({assigned + 1}|{true + 1})"


def worked_by_hand(method: Method) -> bool:
    """Whether a solution derives its evidence, and does not just state it."""
    return (
        bool(method.covariance)
        or method.euclidean
        or any(map(method.provides, (NeighbourModel, KernelModel)))
    )


def pooled(covariances: Floats, sizes: tuple[int, ...]) -> Floats:
    return np.asarray(np.average(covariances, axis=0, weights=np.array(sizes) - 1))


def stated_covariances(scene: Scene) -> Floats | None:
    """The samples' own covariances, while the populations still have the matrix that was pooled from them."""
    if not (
        scene.has_populations
        and all(entry.sample_covariance and entry.sample_size for entry in scene.classes)
    ):
        return None
    own = np.array([entry.sample_covariance for entry in scene.classes])
    common = pooled(own, tuple(entry.sample_size for entry in scene.classes))
    unchanged = all(np.allclose(mixture[0].covariance, common, 1e-12, 0) for mixture in scene.mixtures)
    return own if unchanged else None


def with_exercise(scene: Scene, exercise: Exercise) -> Scene:
    """The exercise in place of the scene's data. Colours, the features' names and the figure's words stay."""
    size, count, old = exercise.dimension, len(exercise.names), scene.model_features
    features: list[tuple[str, int | None]] = [(scene.features[index], index) for index in old]
    if len(old) != size:
        features = [(f"x{index + 1}", None) for index in range(size)]
    kinds: tuple[ViewKind, ...] = ("line", "features", "slice")
    view = View(kinds[min(size, 3) - 1], (0, min(size - 1, 1)))
    classes = [
        (name, index if index < len(scene.classes) else None) for index, name in enumerate(exercise.names)
    ]
    scene = carry_over(scene, features=features, classes=classes, view=view, points=Rows(), test=Rows())
    priors = [None] * count if exercise.priors is None else exercise.priors.tolist()
    entries = [
        Class(e.name, e.colour, e.marker, prior) for e, prior in zip(scene.classes, priors, strict=True)
    ]
    mode: PriorMode = (
        "typed" if exercise.priors is not None else "data" if exercise.form == "rows" else "equal"
    )
    scene = replace(
        scene,
        costs=tuple(map(tuple, exercise.costs.tolist())),
        priors=mode,
        method=exercise.method,
        tied_covariances=exercise.form == "moments" and exercise.sharing != "own",
        holdout=0.0,
        test_where=None,
        id_column="",
        view=view,
        probe=None,
        drawing=None,
        cuts=None,
    )
    if exercise.form == "moments":
        entries = _with_moments(entries, exercise)
        scene = replace(scene, layers=scene.layers | {"populations", "bayes"})
    elif exercise.form == "rows":
        labels = np.repeat(np.arange(count), list(map(len, exercise.rows)))
        scene = replace(scene, points=Rows(np.vstack(exercise.rows), labels), imported=False)
    else:
        assert exercise.densities is not None
        entries = [replace(e, density=f) for e, f in zip(entries, exercise.densities.tolist(), strict=True)]
    scene = replace(scene, classes=tuple(entries))
    checks.check(scene)
    return scene if exercise.item is None or exercise.form == "densities" else set_item(scene, exercise.item)


def _with_moments(entries: list[Class], exercise: Exercise) -> list[Class]:
    assert exercise.means is not None
    assert exercise.covariances is not None
    sizes, own = exercise.sizes or (0,) * len(entries), exercise.covariances
    if exercise.sizes and min(sizes) < 2:
        raise Problem(checks.BAD_SAMPLE_SIZE)
    pools = exercise.sharing == "pooled"
    if pools and not exercise.sizes:
        raise Problem("To pool the covariances, give each class's sample size.")
    return [
        replace(
            entry,
            population=(
                Component(mean=tuple(mean), covariance=as_matrix(pooled(own, sizes) if pools else matrix)),
            ),
            sample_size=size,
            sample_covariance=as_matrix(matrix) if pools else (),
        )
        for entry, mean, matrix, size in zip(entries, exercise.means.tolist(), own, sizes, strict=True)
    ]


def exercise_scene(exercise: Exercise) -> Scene:
    return with_exercise(edits.blank_scene(), exercise)


def exercise_of(scene: Scene) -> Exercise | None:
    """Of the model in view. None if the scene is empty, or is no exercise that could be typed."""
    features, count = scene.model_features, len(scene.classes)
    if not 2 <= count <= MAX_CLASSES or len(features) > MAX_FEATURES or indicator_columns(scene, features):
        return None
    typed = np.array([entry.prior for entry in scene.classes], float) if scene.priors == "typed" else None
    names, costs, item = scene.class_names, np.array(scene.costs), typed_item(scene)
    if scene.has_only_densities:
        return Exercise(
            "densities", names, costs, typed, densities=np.array([e.density for e in scene.classes])
        )
    if len(scene.points):
        x, labels = scene.points.columns(features), scene.points.labels
        rows = tuple(x[(labels == index) & ~np.isnan(x).any(axis=1)] for index in range(count))
        priors = stated_priors(scene) if scene.priors == "equal" else typed
        return Exercise("rows", names, costs, priors, item, rows=rows, method=scene.method)
    if not all(len(mixture) == 1 and mixture[0].kind == "normal" for mixture in scene.mixtures):
        return None
    means = np.array([mixture[0].mean for mixture in scene.mixtures])[:, features]
    stated, own = stated_covariances(scene), np.array([mixture[0].covariance for mixture in scene.mixtures])
    sharing: Covariances = "pooled" if stated is not None else "shared" if (own == own[0]).all() else "own"
    sizes = tuple(entry.sample_size for entry in scene.classes)
    covariances = (own if stated is None else stated)[:, features][:, :, features]
    priors = typed if typed is not None or scene.priors == "equal" else stated_priors(scene)
    sizes = sizes if all(sizes) else ()
    return Exercise(
        "moments", names, costs, priors, item, means, covariances, sharing, sizes, method=scene.method
    )
