"""Ready-made data: four classic tables from scikit-learn's own copies, and simulated shapes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bayescanvas.core.arrays import Floats
from bayescanvas.core.imports import import_locked
from bayescanvas.core.language import Message, msg, tr
from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.scene.rows import Rows

_SIMULATED = msg("These points are simulated, with a fixed seed.")
_POINTS_PER_CLASS = 40
# For the welcome scene: each class's mean, and a matrix that shapes its cloud.
_CLOUDS = (
    ((-1.9, 0.9), ((0.9, 0.55), (-0.3, 0.75))),
    ((1.9, 1.0), ((1.15, -0.3), (0.2, 0.85))),
    ((0.1, -1.3), ((0.85, 0.1), (0.0, 0.6))),
)


@dataclass(frozen=True)
class Example:
    """`build` may import scikit-learn, so it must not run on the GUI thread."""

    title: Message
    build: Callable[[], Scene]
    credit: Message = _SIMULATED

    @property
    def simulated(self) -> bool:
        return self.credit is _SIMULATED


def _measured(name: str, view: View, features: Sequence[str] = (), classes: Sequence[str] = ()) -> Scene:
    """One of scikit-learn's tables. `features` and `classes` replace its own names."""
    import_locked("sklearn.datasets")
    from sklearn import datasets

    table = getattr(datasets, f"load_{name}")()
    return with_defaults(
        Scene(
            features=tuple(map(str, features or table.feature_names)),
            classes=tuple(Class(str(each)) for each in classes or table.target_names),
            method=Settings("lda"),
            view=view,
            points=Rows(table.data, table.target),
        )
    )


def _iris() -> Scene:
    sepal = tr("Sepal length (cm)"), tr("Sepal width (cm)")
    petal = tr("Petal length (cm)"), tr("Petal width (cm)")
    return _measured("iris", View(axes=(2, 3), same_scale=False), sepal + petal)


def _wine() -> Scene:
    return _measured("wine", View("fisher"), classes=[tr("Cultivar {number}", number=n) for n in (1, 2, 3)])


def _breast_cancer() -> Scene:
    view = View(axes=(20, 27), same_scale=False)  # Worst radius and worst concave points.
    return _measured("breast_cancer", view, classes=(tr("Malignant"), tr("Benign")))


def _scattered(curves: Sequence[Floats], noise: float, method: str, **settings: Any) -> Scene:
    """One class about each m×2 run of places."""
    places = np.vstack(curves)
    places = places + np.random.default_rng(1).normal(0, noise, places.shape)
    labels = np.repeat(np.arange(len(curves)), list(map(len, curves)))
    points, chosen = Rows(places.round(3), labels), Settings(method, standardize=False, **settings)
    return with_defaults(Scene(classes=(Class(),) * len(curves), method=chosen, points=points))


def _arc(radius: float | Floats, start: float, end: float, count: int = 100) -> Floats:
    """From one angle to another, in turns."""
    angles = 2 * np.pi * np.linspace(start, end, count, endpoint=False)
    return np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])


def _blobs() -> Scene:
    centres = ((-2.0, 1.0), (2.0, 1.2), (0.0, -1.6))
    return _scattered([np.tile(centre, (60, 1)) for centre in centres], 1.0, "lda")


def _moons() -> Scene:
    upper = _arc(2.5, 0, 0.5) - np.array([1.25, 0.6])
    return _scattered([upper, -upper], 0.45, "knn", k=15)


def _rings() -> Scene:
    return _scattered([_arc(1.2, 0, 1), _arc(3.0, 0, 1)], 0.42, "qda")


def _xor() -> Scene:
    diagonal = np.repeat([(1.6, 1.6), (-1.6, -1.6)], 50, axis=0)
    return _scattered([diagonal, diagonal * (1, -1)], 0.85, "qda")


def _spirals() -> Scene:
    arm = _arc(np.linspace(0.4, 4.0, 160), 0, 1.5, 160)
    return _scattered([arm, -arm], 0.2, "kde", bandwidth=0.3)


EXAMPLES: dict[str, Example] = {
    "iris": Example(
        msg("Iris"), _iris, msg("Iris flowers, published by R. A. Fisher (1936). From scikit-learn's copy.")
    ),
    "wine": Example(
        msg("Wine"),
        _wine,
        msg("Italian wines, analysed by M. Forina and others. From scikit-learn's copy of the UCI data."),
    ),
    "breast-cancer": Example(
        msg("Breast cancer"),
        _breast_cancer,
        msg(
            "Wisconsin breast cancer diagnoses, by W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995). "
            "From scikit-learn's copy of the UCI data."
        ),
    ),
    "digits": Example(
        msg("Handwritten digits"),
        lambda: _measured("digits", View("fisher")),
        msg(
            "Handwritten digits, by E. Alpaydin and C. Kaynak (1998). "
            "From scikit-learn's copy of the UCI data."
        ),
    ),
    "blobs": Example(msg("Blobs"), _blobs),
    "moons": Example(msg("Moons"), _moons),
    "rings": Example(msg("Rings"), _rings),
    "xor": Example(msg("XOR"), _xor),
    "spirals": Example(msg("Spirals"), _spirals),
}


def welcome_scene() -> Scene:
    """The small simulated example that the first start shows."""
    generator = np.random.default_rng(4)
    clouds = [generator.standard_normal((_POINTS_PER_CLASS, 2)) @ shape + mean for mean, shape in _CLOUDS]
    return with_defaults(
        Scene(
            classes=(Class(),) * len(_CLOUDS),
            method=Settings("qda", standardize=False),
            view=View(x=(-5.0, 5.0), y=(-4.0, 3.6)),
            points=Rows(np.vstack(clouds).round(3), np.arange(len(_CLOUDS)).repeat(_POINTS_PER_CLASS)),
        )
    )
