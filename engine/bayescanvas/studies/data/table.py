"""The Data tab's columns, and its rows filtered, sorted and written out."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from bayescanvas.analysis.predictions import NO_PREDICTION
from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.cache import memoize
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import cancellable
from bayescanvas.io.csv_out import CellValue, rows_with_progress, tsv_text, write_csv
from bayescanvas.io.tables.names import name_key
from bayescanvas.scene.conditions import Condition, parse_condition
from bayescanvas.scene.fields import FeatureColumn, fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.scene.source import Cells, is_text, stacked
from bayescanvas.studies.data.casewise import Casewise, casewise, score_count


@dataclass(frozen=True)
class DataColumn:
    """`key` heads it in a file. `index` is a posterior's class or a score's function."""

    kind: Literal["kept", "class", "field", "set", "assigned", "posterior", "score"]
    heading: str
    key: str
    index: int = 0
    field: FeatureColumn | None = None


@dataclass(frozen=True)
class ConfusionRows:
    """The rows that a cell of a confusion matrix counts. A class of None stands for the totals."""

    test: bool
    true: int | None
    assigned: int | None


@dataclass(frozen=True, eq=False)
class RowQuery:
    """`subset` may list the rows. `text` is a condition on a column, or words to look for."""

    apparent: bool = False
    subset: Literal["all", "wrong", "test"] | ConfusionRows | Ints = "all"
    text: str = ""
    sort: DataColumn | None = None
    descending: bool = False


@dataclass(frozen=True, eq=False)
class QueryResult:
    """`rows` are those to show, in order. `problem` says why the query's condition could not be used."""

    query: RowQuery
    answers: Casewise
    rows: Ints
    problem: str = ""


def data_columns(scene: Scene) -> tuple[DataColumn, ...]:
    """A file's rows are there to be judged, so their answers come first. Others are there to be typed."""
    sources = [rows.source for rows in (scene.points, scene.test) if rows.source]
    kept = {name: DataColumn("kept", name, name) for source in sources for name in source.columns}
    first = [kept.pop(scene.id_column)] if scene.id_column in kept else []
    is_default = scene.class_column == "class" and not scene.imported and tr("class") not in scene.features
    first.append(DataColumn("class", tr("Class"), tr("class") if is_default else scene.class_column))
    fields = [DataColumn("field", field.name, field.name, field=field) for field in fields_of(scene)]
    answers = [DataColumn("assigned", tr("Assigned"), tr("predicted"))]
    if len(scene.test) or scene.holdout:
        answers.append(DataColumn("set", tr("Set"), "set"))
    for index, name in enumerate(scene.class_names):
        answers.append(DataColumn("posterior", tr("P({name} | x)", name=name), f"p_{name}", index))
    for index in range(score_count(scene)):
        answers.append(
            DataColumn(
                "score", tr("Score {number}", number=index + 1), tr("score_{number}", number=index + 1), index
            )
        )
    return (*first, *(answers + fields if scene.imported else fields + answers), *kept.values())


def set_names() -> tuple[str, str]:
    """Of a training row and a test row."""
    return tr("Training"), tr("Test")


def _cells(answers: Casewise, column: DataColumn) -> Cells:
    scene = answers.scene
    match column.kind:
        case "kept":
            return _kept_cells(scene.points, scene.test, column.key)
        case "posterior" | "score":
            return (answers.scores if column.kind == "score" else answers.posteriors)[:, column.index]
        case "set":
            return np.take(np.array(set_names(), object), answers.is_test.astype(np.intp))
    if column.field:
        return np.concatenate([column.field.cells(rows) for rows in (scene.points, scene.test)])
    labels = answers.labels if column.kind == "class" else answers.assigned
    return np.array([*scene.class_names, ""], object)[labels]


def _kept_cells(points: Rows, test: Rows, name: str) -> Cells:
    first, second = (
        rows.source.column(name) if rows.source and name in rows.source.columns else None
        for rows in (points, test)
    )
    return stacked(first, second, (len(points), len(test)))


def run_query(scene: Scene, query: RowQuery) -> QueryResult:
    answers, columns, problem = casewise(scene, query.apparent), data_columns(scene), ""
    shown = _subset(answers, query)
    try:
        if text := query.text.strip():
            shown &= _matching(answers, columns, text)
    except Problem as refusal:
        shown, problem = np.zeros_like(shown), str(refusal)
    rows = np.flatnonzero(shown)
    if query.sort and query.sort in columns:
        if query.sort.kind == "kept":
            keys = _kept_sort_keys(scene.points, scene.test, query.sort.key)
        else:
            keys = _sort_keys(_cells(answers, query.sort))
        rows = rows[np.argsort(-keys[rows] if query.descending else keys[rows], kind="stable")]
    return QueryResult(query, answers, rows, problem)


def _subset(answers: Casewise, query: RowQuery) -> Bools:
    subset = query.subset
    if isinstance(subset, str):
        return {"all": np.ones_like(answers.is_test), "wrong": answers.wrong, "test": answers.is_test.copy()}[
            subset
        ]
    if not isinstance(subset, ConfusionRows):
        return np.isin(np.arange(len(answers.assigned)), subset)
    counted = (answers.is_test == subset.test) & (answers.assigned != NO_PREDICTION)
    for labels, wanted in ((answers.labels, subset.true), (answers.assigned, subset.assigned)):
        if wanted is not None:
            counted &= labels == wanted
    return np.asarray(counted)


def _matching(answers: Casewise, columns: Sequence[DataColumn], text: str) -> Bools:
    """Words are looked for in the name and the text columns. A number may also be the row's."""
    named = {name: column for column in columns for name in (column.key, column.heading)}
    condition: Condition | None = None
    with suppress(Problem):
        condition = parse_condition(text, named)
    alike = {name_key(name): column for name, column in named.items()}
    if condition and (column := named.get(condition.column) or alike.get(name_key(condition.column))):
        return condition.matches(_cells(answers, column))
    scene, wanted = answers.scene, text.casefold()
    found = answers.numbers.astype(str) == text
    for column in cancellable(columns):
        if column.kind in ("kept", "class") or (column.field and column.field.levels):
            cells = _cells(answers, column)
            if column.kind == "kept" and column.key == scene.id_column:
                cells = answers.names
            if is_text(cells):
                hits = {cell for cell in set(cells) if wanted in cell.casefold()}
                found |= np.fromiter(map(hits.__contains__, cells), bool, len(cells))
    return np.asarray(found)


def _sort_keys(cells: Cells) -> Floats:
    """NaN, which sorts last in both directions, for a missing cell."""
    if not is_text(cells):
        return cells
    # Padded numbers put “case 2” before “case 10”, and sort far more quickly than lists of parts.
    texts = cancellable(filter(None, dict.fromkeys(cells)))
    keys = {text: name_key(re.sub(r"\d+", lambda run: run[0].zfill(20), text)) for text in texts}
    ranks = {text: rank for rank, text in enumerate(sorted(keys, key=keys.__getitem__))}
    return np.array([ranks.get(cell, np.nan) for cell in cells], float)


@memoize(2)
def _kept_sort_keys(points: Rows, test: Rows, name: str) -> Floats:
    return _sort_keys(_kept_cells(points, test, name))


def write_table(path: Path, scene: Scene, query: RowQuery) -> None:
    result = run_query(scene, query)
    write_csv(path, *_export_rows(result.answers, result.rows))


def rows_text(scene: Scene, query: RowQuery, rows: Ints) -> str:
    """For pasting into a spreadsheet."""
    return tsv_text(*_export_rows(casewise(scene, query.apparent), rows))


def _export_rows(answers: Casewise, rows: Ints) -> tuple[list[str], Iterator[list[CellValue]]]:
    """With the row's number first, and last the estimate that assigned it, as `evaluate` names it."""
    columns = [column for column in data_columns(answers.scene) if column.kind != "set"]
    own = {column.key for column in columns if column.kind in ("kept", "class", "field")}

    def unused(key: str) -> str:
        return unused(f"{key}_") if key in own else key

    keys = (
        column.key if column.kind in ("kept", "class", "field") else unused(column.key) for column in columns
    )
    parts = [
        np.where(answers.numbers > 0, answers.numbers, np.nan),
        *(_cells(answers, column) for column in cancellable(columns)),
        answers.estimates,
    ]
    # A year or an identifier is written as the whole number that it is.
    whole = [True, *(column.kind == "kept" for column in columns), False]

    def cells(row: int) -> list[CellValue]:
        values = zip((part.item(row) for part in parts), whole, strict=True)
        return [
            int(value) if plain and isinstance(value, float) and value.is_integer() else value
            for value, plain in values
        ]

    return [unused(tr("row")), *keys, unused(tr("estimate"))], map(cells, rows_with_progress(rows.tolist()))
