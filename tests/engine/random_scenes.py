"""Seeded scenes in which every field is, now and then, away from its default."""

import numpy as np
from msgspec.structs import replace

from bayescanvas.methods.base import Settings
from bayescanvas.scene.annotations import in_view
from bayescanvas.scene.conditions import Condition
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import (
    Annotation,
    Class,
    Cuts,
    Drawing,
    Explanation,
    Panel,
    Panels,
    Scene,
    Stroke,
    Studies,
    View,
    Wording,
)
from bayescanvas.scene.rows import Rows
from bayescanvas.scene.source import SourceRows
from bayescanvas.scene.transforms import Transform
from bayescanvas.theory.components import Component, as_matrix


def random_scene(seed, chance=0.7):
    random = np.random.default_rng(seed)
    size, dimension = int(random.integers(2, 5)), int(random.integers(1, 5))

    def maybe(value, otherwise=None):
        return value if random.random() < chance else otherwise

    def pick(*choices):
        return choices[random.integers(len(choices))]

    def numbers(count):
        return tuple(random.normal(size=count).tolist())

    def rows(count, labelled=True):
        values = random.normal(size=(count, dimension))
        values[random.integers(count), random.integers(dimension)] = np.nan
        if not labelled:
            return Rows(values)
        columns = {"who": np.array([f"n{row}" for row in range(count)], object), "year": values[:, 0] + 2000}
        source = SourceRows("file", (3,), 2 * np.arange(1, count + 1), columns, np.arange(count))
        return Rows(values, np.arange(count) % size, source if seed % 3 else None)

    def population():
        root = random.normal(size=(dimension, dimension))
        return (Component("t", 2.0, numbers(dimension), as_matrix(root @ root.T + np.eye(dimension))),)

    typed, known = maybe(True), pick(True, False)
    classes = tuple(
        Class(
            maybe(f"class {index}", ""),
            maybe(f"#00000{index}", ""),
            maybe("star", ""),
            index + 0.5 if typed else None,
            population() if known else (),
        )
        for index in range(size)
    )
    features = (*(f"f{index}" for index in range(dimension - 1)), "sex=m")
    usual = tuple(f"x{index + 1}" for index in range(dimension))
    scene = with_defaults(Scene(features=maybe(features, usual), classes=classes))
    kind = pick("features", "slice", "fisher", "principal", "pairs", "line", "fisher-line")
    axes = tuple(random.permutation(dimension)[:2].tolist())
    view = View(kind, axes, maybe(numbers(dimension), ()), maybe((-1.0, 2.0)), maybe((0.0, 3.0)), False)
    strokes = tuple(Stroke(label, maybe((2.0, 1.0), (1.0, 1.0)), (numbers(2),)) for label in range(size))
    legend = (*((name, f"my {name}") for name in scene.class_names), ("Bayes boundary", "best"))
    notes = Annotation(text="x", at=(1.0, 2.0)), Annotation("error", classes=(size - 1, 0))
    fields = {
        "class_column": "kind",
        "indicators": (("sex", ("f", "m")),) if scene.features == features else (),
        "transforms": (Transform("log", "mass", scene.features[0]),) if dimension > 1 else (),
        "id_column": "who",
        "test_where": Condition("year", ">=", "2005"),
        "missing_codes": ("-99",),
        "imported": True,
        "costs": tuple(map(tuple, (random.random((size, size)) * (1 - np.eye(size))).tolist())),
        "priors": pick("data", "typed" if typed else "equal"),
        "tied_covariances": known,
        "method": Settings(pick("lda", "kde"), bandwidth=pick(None, 0.3), standardize=pick(True, False)),
        "seed": 7,
        "sample_size": 20,
        "holdout": 0.25,
        "view": view,
        "layers": frozenset(pick((), ("points", "axes"))),
        "probe": numbers(2),
        "drawing": Drawing(pick("bayes", "blank"), maybe(strokes, ())) if known else None,
        "cuts": pick(Cuts(), Cuts((0.0,), (size - 1, 0))),
        "explanation": Explanation(tuple(random.permutation(size)[:2].tolist()), frozenset({"cost"})),
        "studies": Studies(positive=int(random.integers(size)), resamples=9),
        "panels": Panels(
            (
                Panel("knn", (("k", 3), ("prior-1", 0.25)), "few"),
                Panel("", (("ratio" if size == 2 else "cost-2-0", 4.0),)),
            ),
            letters=True,
        ),
        "wording": Wording(
            "title",
            "across",
            "up",
            legend_names=legend,
            formulas=frozenset({"x_label"}),
            legend_formulas=frozenset(scene.class_names[-1:]),
        ),
        "annotations": tuple(in_view(each, scene.view if dimension == 1 else view) for each in notes),
        "points": rows(40),
        "test": rows(9),
        "new_items": rows(4, labelled=False),
    }
    scene = replace(scene, **{name: value for name, value in fields.items() if maybe(True)})
    return with_defaults(replace(scene, item_names=("p", "", "r")[: len(scene.new_items)]))
