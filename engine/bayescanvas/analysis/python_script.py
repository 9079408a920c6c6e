"""Generates a Python script that reproduces a scene's sample estimates with the public API."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from pathlib import Path

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import TITLES, headline_key
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.io import atomic
from bayescanvas.methods.base import TrainingSet
from bayescanvas.scene.model import Scene

MAX_INLINE_VALUES = 20_000
DATA_SUFFIX = ".npz"
_WIDTH = 96

_REPORT = """\
for title, result in results.items():
    print(f"{title}: ECM {result.ecm:.6g} +/- {result.standard_error:.6g}")
    share = 1 - result.confusion.trace() / result.confusion.sum()
    print(f"Error under the priors {result.error:.6g}, share of rows wrong {share:.6g}")
    print(result.confusion)
"""


def needs_data_file(scene: Scene) -> bool:
    """Whether the rows are too many to write in the script itself."""
    return sum(rows.x.size for rows in _row_sets(_fitted(scene)).values()) > MAX_INLINE_VALUES


def python_script(scene: Scene, data_file: Path | None = None) -> str:
    """With `data_file`, the rows are written there, and the script reads them."""
    analysis = _fitted(scene)
    sets = _row_sets(analysis)
    # Users' words reach the script only through repr, so they stay text.
    lines = [
        "import bayescanvas as bc",
        *(["import numpy as np"] if data_file else []),
        "",
        "# " + tr("The columns of X: {names}", names=repr(list(analysis.training.feature_names))),
        *_wrapped_list("classes = [", map(repr, scene.class_names), "]"),
        *(_file_data(sets, data_file) if data_file else _inline_data(sets)),
        "",
        "model = bc.fit(",
        *(f"    {argument}," for argument in _arguments(analysis)),
        ")",
        "results = {",
        f"    {str(TITLES['apparent'])!r}: model.assess('apparent'),",
        f"    {str(TITLES[headline_key(analysis)])!r}: model.assess('left_out'),",
        *([f"    {str(TITLES['test'])!r}: model.assess_on(X_test, y_test),"] if "_test" in sets else []),
        "}",
        _REPORT,
    ]
    return "\n".join(lines)


def _fitted(scene: Scene) -> Analysis:
    analysis = Analysis(scene)
    try:
        analysis.required_model(whole=True)
    except Problem as problem:
        raise Problem(
            "There is no fitted model to copy. {reason}", problem.note.try_method, reason=problem.note.message
        ) from problem
    return analysis


def _row_sets(analysis: Analysis) -> dict[str, TrainingSet]:
    """By the ending of their variables' names. A test set counts only if a row of it has a prior."""
    test = analysis.sample.test
    priced = np.array(analysis.loss.priors)[test.labels].any()
    return {"": analysis.training, "_test": test} if priced else {"": analysis.training}


def _inline_data(sets: dict[str, TrainingSet]) -> Iterator[str]:
    for ending, rows in sets.items():
        yield from _wrapped_list(f"X{ending} = [", map(repr, rows.x.tolist()), "]")
        yield from _wrapped_list(f"y{ending} = [classes[i] for i in [", map(str, rows.labels.tolist()), "]]")


def _file_data(sets: dict[str, TrainingSet], path: Path) -> Iterator[str]:
    arrays = {f"X{ending}": rows.x for ending, rows in sets.items()}
    labels = {f"y{ending}": rows.labels for ending, rows in sets.items()}
    with atomic.atomic_write(path) as file:
        np.savez(file, **arrays, **labels)  # type: ignore[arg-type]  # No name is one of its options.
    yield f"data = np.load({str(path.absolute())!r})"
    for ending in sets:
        yield f"X{ending}, y{ending} = data['X{ending}'], np.array(classes)[data['y{ending}']]"


def _arguments(analysis: Analysis) -> Iterator[str]:
    scene, method, names = analysis.scene, analysis.method, analysis.scene.class_names
    settings = [*method.own_settings(scene.method)] + ["standardize"] * method.standardizes
    chosen = (f"{name}={np.asarray(getattr(scene.method, name)).tolist()!r}" for name in settings)
    yield ", ".join(["X", "y", f"method={method.name!r}", *chosen, f"seed={scene.seed}", "classes=classes"])
    if analysis.training.indicators:
        yield f"indicators={[list(columns) for columns in analysis.training.indicators]!r}"
    if scene.priors == "equal":
        yield "priors='equal'"
    elif scene.priors == "typed":
        yield f"priors={ {entry.name: float(entry.prior or 0) for entry in scene.classes}!r}"
    costs = {
        (names[true], names[assigned]): float(scene.costs[true][assigned])
        for true, assigned in permutations(range(len(names)), 2)
        if scene.costs[true][assigned] != 1
    }
    if costs:
        yield f"costs={costs!r}"


def _wrapped_list(opening: str, items: Iterable[str], closing: str) -> list[str]:
    """Lines break only between items."""
    rows = [""]
    for item in items:
        if rows[-1] and len(rows[-1]) + len(item) > _WIDTH:
            rows.append("")
        rows[-1] += item + ", "
    if len(rows) == 1:
        return [opening + rows[0].removesuffix(", ") + closing]
    return [opening, *("    " + row.rstrip() for row in rows), closing]
