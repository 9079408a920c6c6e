"""Builds a scene from the input file and the command-line options."""

import dataclasses
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from bayescanvas.cli.output import print_notes
from bayescanvas.cli.progress import progress_bar
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.io import embedded_scene
from bayescanvas.io.scene_file import SUFFIX, read_scene, same_file
from bayescanvas.io.second_table import read_test_rows
from bayescanvas.io.table_import import scene_from
from bayescanvas.io.tables.errors import NoteWithRemedy
from bayescanvas.io.tables.reading import read_table
from bayescanvas.io.tables.selection import ColumnChoice, Dataset, select
from bayescanvas.io.tables.table import Table
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import checks, edits
from bayescanvas.scene.conditions import parse_condition
from bayescanvas.scene.edits import cells, columns
from bayescanvas.scene.edits.carry_over import carry_over
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.scene.transforms import TransformKind
from bayescanvas.views.labels import subset_sentence


def holds_scene(path: Path) -> bool:
    return path.suffix.lower() in (SUFFIX, *embedded_scene.SUFFIXES)


def _read_scene(path: Path) -> Scene:
    is_figure = path.suffix.lower() in embedded_scene.SUFFIXES
    return embedded_scene.read_embedded_scene(path) if is_figure else read_scene(path)


def read_dataset(options: Namespace) -> tuple[Table, Dataset]:
    with progress_bar(tr("Reading…")):
        table = read_table(options.file, options.sheet, options.decimal, tuple(options.missing))
    features = _split_names(options.features, table.column_names)
    choice = ColumnChoice(
        options.class_column, features, options.keep_case, options.drop_stray, options.id_column
    )
    dataset = select(table, choice)
    print_notes(*dataset.notes)
    return table, dataset


def inspected_dataset(options: Namespace) -> tuple[Table, Dataset]:
    """With the features as the model gets them."""
    table, dataset = read_dataset(options)
    if options.log or options.sqrt:
        scene = _with_transforms(scene_from(dataset), options, table)
        dataset = dataclasses.replace(dataset, x=scene.points.values, feature_names=scene.features)
    return table, dataset


def second_table(path: Path, scene: Scene, options: Namespace) -> Table:
    """A test set or new items, read with the scene's missing-value codes too."""
    with progress_bar(tr("Reading…")):
        table = read_table(path, decimal=options.decimal, missing=(*scene.missing_codes, *options.missing))
    print_notes(*table.notes)
    return table


def load_scene(options: Namespace) -> Scene:
    inputs = filter(None, (options.file, options.test, options.truth))
    if getattr(options, "output", None) and any(same_file(options.output, path) for path in inputs):
        raise Problem(
            "{name} is an input, and the output would replace all that it holds. Give -o another name.",
            name=options.output.name,
        )
    if holds_scene(options.file):
        scene, table = _saved_scene(options), None
    else:
        table, dataset = read_dataset(options)
        scene = scene_from(dataset)
        # A figure shows the first two features. Numbers are of the model on all of them.
        if options.command != "export" and len(scene.features) > 2:
            scene = edits.set_view(scene, kind="slice")
    scene = _with_transforms(scene, options, table)
    if options.truth:
        scene = _with_truth(scene, _read_scene(options.truth))
    if options.view:
        scene = edits.set_view(scene, kind=options.view)
    scene = _with_loss(_with_method(scene, options), options)
    if options.seed is not None:
        scene = replace(scene, seed=options.seed)
    if options.holdout is not None:
        scene = cells.set_holdout(scene, parse_number(options.holdout))
    if options.test_where is not None:
        scene = _with_test_where(scene, options.test_where, table)
    if options.test:
        choice = ColumnChoice(keep_case=options.keep_case, drop_stray=options.drop_stray)
        test, notes = read_test_rows(scene, second_table(options.test, scene, options), choice)
        print_notes(*notes)
        scene = columns.set_test_rows(scene, test)
    checks.check(scene)
    if subset := subset_sentence(scene):
        print_notes(msg("{sentence} --view fisher uses them all.", sentence=subset))
    return scene


def _with_transforms(scene: Scene, options: Namespace, table: Table | None) -> Scene:
    wanted: list[tuple[TransformKind, list[str]]] = [("log", options.log), ("sqrt", options.sqrt)]
    fields, done = {field.name: field for field in fields_of(scene, original=True)}, set()
    for kind, texts in wanted:
        for text in texts:
            name = table.column(text).name if table else text
            if name not in fields:
                raise Problem(
                    "There is no feature “{name}”; the features are {names}.", name=name, names=(*fields,)
                )
            if kind == "sqrt" and ("log", name) in done:
                raise Problem("“{name}” can have its logarithm or its square root, not both.", name=name)
            scene = columns.set_transform(scene, fields[name].features[0], kind)
            done.add((kind, name))
    return scene


def _with_test_where(scene: Scene, text: str, table: Table | None) -> Scene:
    condition = parse_condition(text, columns.condition_columns(scene))
    if table:
        condition = replace(condition, column=table.column(condition.column).name)
    if condition.column in (scene.features[feature] for feature in scene.model_features):
        message = msg("“{name}” chooses the test set, and is a feature too.", name=condition.column)
        print_notes(NoteWithRemedy(message, remedy=msg("leave it out with --features.")))
    return columns.set_test_where(scene, condition)


def _saved_scene(options: Namespace) -> Scene:
    scene = _read_scene(options.file)
    if options.id_column is not None:
        scene = columns.set_id_column(scene, options.id_column)
    if options.class_column not in (None, scene.class_column):
        raise Problem("A scene has its classes already, so --class applies only to a table.")
    names = _split_names(options.features, scene.features)
    if names is None:
        return scene
    features = tuple(dict.fromkeys(_position(name, scene.features) for name in names))
    # With --view, numbers are still of the named features alone. A figure's plane may cut through all.
    if len(features) <= 2 and (options.command == "export" or not options.view):
        kind = "line" if len(features) == 1 else "features"
        return edits.set_view(scene, kind=kind, axes=(features[0], features[-1]))
    return edits.keep_features(scene, features)


def _split_names(text: str | None, known: tuple[str, ...]) -> tuple[str, ...] | None:
    """Names between commas. A known name may hold commas itself."""
    if text is None:
        return None
    pieces, names = text.split(","), []
    while pieces:
        length = next((n for n in range(len(pieces), 1, -1) if ",".join(pieces[:n]).strip() in known), 1)
        names.append(",".join(pieces[:length]).strip())
        del pieces[:length]
    if not any(names):
        raise Problem("A classifier needs at least one feature.")
    return tuple(filter(None, names))


def _position(name: str, features: tuple[str, ...]) -> int:
    if name in features:
        return features.index(name)
    if name.isdecimal() and 1 <= int(name) <= len(features):
        return int(name) - 1
    raise Problem("There is no feature “{name}”; the features are {names}.", name=name, names=features)


def _class_index(name: str, names: tuple[str, ...]) -> int:
    alike = [index for index, known in enumerate(names) if known.casefold() == name.strip().casefold()]
    if name in names or len(alike) == 1:
        return names.index(name) if name in names else alike[0]
    raise Problem("There is no class “{name}”; the classes are {names}.", name=name, names=names)


def _with_method(scene: Scene, options: Namespace) -> Scene:
    given: dict[str, object] = {}
    for method in METHODS.values():
        given |= {each.name: value for each in method.choices if (value := getattr(options, each.name))}
        for parameter in method.parameters:
            if (text := getattr(options, parameter.name)) is not None:
                value = parse_number(text)
                given[parameter.name] = int(value) if parameter.integer and value.is_integer() else value
    scene = edits.set_method(scene, name=options.method or scene.method.name, **given)
    chosen = METHODS[scene.method.name]
    own = chosen.own_settings(scene.method)
    described = chosen.name + "".join(f" --{choice.name} {own[choice.name]}" for choice in chosen.choices)
    for name in given:
        if name not in own:
            print_notes(msg("--{option} has no effect on {method}.", option=name, method=described))
    return scene if options.standardize is None else edits.set_method(scene, standardize=options.standardize)


def _with_loss(scene: Scene, options: Namespace) -> Scene:
    names = scene.class_names
    if options.equal_priors:
        scene = edits.set_prior_mode(scene, "equal")
    if options.prior:
        typed = {_class_index(name, names): parse_number(text) for name, text in options.prior}
        scene = edits.set_priors(scene, [typed.get(index) for index in range(len(names))])
    for *pair, text in options.cost:
        true, assigned = (_class_index(name, names) for name in pair)
        scene = edits.set_cost(scene, true, assigned, parse_number(text))
    return scene


def _with_truth(scene: Scene, truth: Scene) -> Scene:
    """Takes all of `truth`'s classes, even empty ones: the scene's own first, then the others."""
    if not truth.has_populations:
        raise Problem("The scene given with --truth must have a population for every class.")
    if len(truth.features) != len(scene.features):
        raise Problem(
            "The populations' number of features is {known}, but the table's is {count}.",
            known=len(truth.features),
            count=len(scene.features),
        )
    if sorted(scene.features) == sorted(truth.features) and scene.features != truth.features:
        scene = edits.keep_features(scene, tuple(map(scene.features.index, truth.features)))
    order = [_class_index(name, truth.class_names) for name in scene.class_names]
    order += [index for index in range(len(truth.classes)) if index not in order]
    own = dict(zip(order, range(len(scene.classes)), strict=False))
    return replace(
        carry_over(scene, classes=[(truth.class_names[index], own.get(index)) for index in order]),
        classes=tuple(truth.classes[index] for index in order),
        costs=tuple(tuple(truth.costs[true][assigned] for assigned in order) for true in order),
        priors=truth.priors,
        tied_covariances=truth.tied_covariances,
    )
