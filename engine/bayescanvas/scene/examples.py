"""Ready-made data: four classic tables from scikit-learn's own copies, and five simulated shapes."""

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


@dataclass(frozen=True)
class Example:
    """`build` may import scikit-learn, so it must not run on the GUI thread."""

    title: Message
    credit: Message
    build: Callable[[], Scene]
    simulated: bool = False


def _measured(table: Any, features: Sequence[str], classes: Sequence[str], view: View) -> Scene:
    return with_defaults(
        Scene(
            features=tuple(map(str, features)),
            classes=tuple(Class(str(name)) for name in classes),
            method=Settings("lda"),
            view=view,
            points=Rows(table.data, table.target),
        )
    )


def _iris() -> Scene:
    import_locked("sklearn.datasets")
    from sklearn.datasets import load_iris

    table = load_iris()
    features = (
        tr("Sepal length (cm)"),
        tr("Sepal width (cm)"),
        tr("Petal length (cm)"),
        tr("Petal width (cm)"),
    )
    return _measured(table, features, table.target_names, View(axes=(2, 3), same_scale=False))


def _wine() -> Scene:
    import_locked("sklearn.datasets")
    from sklearn.datasets import load_wine

    table = load_wine()
    classes = [tr("Cultivar {number}", number=number) for number in (1, 2, 3)]
    return _measured(table, table.feature_names, classes, View("fisher"))


def _breast_cancer() -> Scene:
    import_locked("sklearn.datasets")
    from sklearn.datasets import load_breast_cancer

    table = load_breast_cancer()
    features = list(table.feature_names)
    view = View(
        axes=(features.index("worst radius"), features.index("worst concave points")), same_scale=False
    )
    return _measured(table, features, (tr("Malignant"), tr("Benign")), view)


def _digits() -> Scene:
    import_locked("sklearn.datasets")
    from sklearn.datasets import load_digits

    table = load_digits()
    return _measured(table, table.feature_names, table.target_names, View("fisher"))


def _scattered(curves: Sequence[Floats], noise: float, method: Settings) -> Scene:
    """One class about each m×2 run of places."""
    places = np.vstack(curves)
    places = places + np.random.default_rng(1).normal(0, noise, places.shape)
    labels = np.repeat(np.arange(len(curves)), list(map(len, curves)))
    return with_defaults(
        Scene(classes=(Class(),) * len(curves), method=method, points=Rows(places.round(3), labels))
    )


def _arc(radius: float | Floats, start: float, end: float, count: int = 100) -> Floats:
    """From one angle to another, in turns."""
    angles = 2 * np.pi * np.linspace(start, end, count, endpoint=False)
    return np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])


def _blobs() -> Scene:
    centres = ((-2.0, 1.0), (2.0, 1.2), (0.0, -1.6))
    return _scattered(
        [np.tile(centre, (60, 1)) for centre in centres], 1.0, Settings("lda", standardize=False)
    )


def _moons() -> Scene:
    upper = _arc(2.5, 0, 0.5) - np.array([1.25, 0.6])
    return _scattered([upper, -upper], 0.45, Settings("knn", k=15, standardize=False))


def _rings() -> Scene:
    return _scattered([_arc(1.2, 0, 1), _arc(3.0, 0, 1)], 0.42, Settings("qda", standardize=False))


def _xor() -> Scene:
    diagonal = np.repeat([(1.6, 1.6), (-1.6, -1.6)], 50, axis=0)
    return _scattered([diagonal, diagonal * (1, -1)], 0.85, Settings("qda", standardize=False))


def _spirals() -> Scene:
    arm = _arc(np.linspace(0.4, 4.0, 160), 0, 1.5, 160)
    return _scattered([arm, -arm], 0.2, Settings("kde", bandwidth=0.3, standardize=False))


_SIMULATED = msg("These points are simulated, with a fixed seed.")

EXAMPLES: dict[str, Example] = {
    "iris": Example(
        msg("Iris"),
        msg("Iris flowers, published by R. A. Fisher (1936). From scikit-learn's copy."),
        _iris,
    ),
    "wine": Example(
        msg("Wine"),
        msg("Italian wines, analysed by M. Forina and others. From scikit-learn's copy of the UCI data."),
        _wine,
    ),
    "breast-cancer": Example(
        msg("Breast cancer"),
        msg(
            "Wisconsin breast cancer diagnoses, by W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995). "
            "From scikit-learn's copy of the UCI data."
        ),
        _breast_cancer,
    ),
    "digits": Example(
        msg("Handwritten digits"),
        msg(
            "Handwritten digits, by E. Alpaydin and C. Kaynak (1998). "
            "From scikit-learn's copy of the UCI data."
        ),
        _digits,
    ),
    "blobs": Example(msg("Blobs"), _SIMULATED, _blobs, simulated=True),
    "moons": Example(msg("Moons"), _SIMULATED, _moons, simulated=True),
    "rings": Example(msg("Rings"), _SIMULATED, _rings, simulated=True),
    "xor": Example(msg("XOR"), _SIMULATED, _xor, simulated=True),
    "spirals": Example(msg("Spirals"), _SIMULATED, _spirals, simulated=True),
}
