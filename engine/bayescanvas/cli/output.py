"""What `inspect`, `evaluate` and `tune` print, as JSON or as plain-text tables."""

import json
import sys
from collections.abc import Sequence
from functools import partial

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import TITLES, Scores
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.language import Message, fixed, number, tr
from bayescanvas.core.problems import Note
from bayescanvas.io.tables.roles import Role
from bayescanvas.io.tables.selection import Dataset
from bayescanvas.io.tables.table import Column, Table
from bayescanvas.studies.data.casewise import wrong_rows
from bayescanvas.studies.tuning.computation import TuningCurve
from bayescanvas.views.confusion import confusion_table, ecm_cell, estimate_rows

json_text = partial(json.dumps, ensure_ascii=False)


def print_notes(*notes: Note | Message) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def text_table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """The first `left` columns flush left, and the others flush right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([*map(str.ljust, row[:left], widths), *map(str.rjust, row[left:], widths[left:])]).rstrip()
        for row in rows
    )


def inspection_json(table: Table, dataset: Dataset) -> str:
    result = {
        "rows": len(dataset.x),
        "dropped_rows": dataset.dropped_rows,
        "class_column": dataset.class_column,
        "features": list(dataset.feature_names),
        "means": dataset.x.mean(axis=0).tolist(),
        "counts": _counts(dataset),
        "unused_columns": {
            column.name: "running" if entry.role is Role.IDENTIFIER else _kind(column)
            for column, entry in zip(table.columns, dataset.roles, strict=True)
            if entry.role in (Role.IDENTIFIER, Role.UNUSED)
        },
        "columns": [
            {
                "name": c.name,
                "role": c.role.name.lower(),
                "reason": c.reason.name.lower(),
                "explanation": str(c.explanation),
            }
            for c in dataset.roles
        ],
        "sheet": table.sheet,
        "sheets": list(table.sheets),
    }
    return json_text(result)


def inspection_text(table: Table, dataset: Dataset) -> str:
    summary = [
        tr("Table: {name}", name=table.name),
        *([tr("Sheet: {name}", name=table.sheet)] if table.sheet else []),
        tr("Rows: {count}", count=len(dataset.x)),
        tr("Rows dropped: {count}", count=dataset.dropped_rows),
        tr("Class column: {name}", name=dataset.class_column),
    ]
    classes = [(tr("Class"), tr("Rows")), *((name, str(count)) for name, count in _counts(dataset).items())]
    features = [(tr("Feature"), tr("Mean"), tr("Minimum"), tr("Maximum"))]
    for name, values in zip(dataset.feature_names, dataset.x.T, strict=True):
        features.append((name, number(values.mean(), 4), number(values.min(), 4), number(values.max(), 4)))
    roles = [(tr("Column"), tr("Role"), tr("Reason"))]
    roles += [(column.name, str(column.role.value), str(column.explanation)) for column in dataset.roles]
    return "\n\n".join(
        ["\n".join(summary), text_table(classes), text_table(features), text_table(roles, left=3)]
    )


def _kind(column: Column) -> str:
    return "note" if column.is_note else "numeric" if column.holds_numbers else "text"


def _counts(dataset: Dataset) -> dict[str, int]:
    counts = np.bincount(dataset.labels, minlength=len(dataset.class_names))
    return dict(zip(dataset.class_names, counts.tolist(), strict=True))


def evaluation_json(analysis: Analysis, scores: Scores, with_rows: bool = False) -> str:
    result: dict[str, object] = {
        "classes": analysis.scene.class_names,
        "features": analysis.training.feature_names,
        "priors": _priors(analysis),
        "costs": analysis.scene.costs,
        "method": analysis.scene.method.name if analysis.model else None,
        "estimates": {key: _numbers(estimate) for key, estimate in scores.estimates.items()},
        "ignoring_x": scores.baseline,
    }
    if scores.ignoring_costs:
        result["ignoring_costs"] = scores.ignoring_costs.ecm
    if scores.bayes:
        result["bayes"] = _numbers(scores.bayes)
    if with_rows:
        keys = "row", "name", "class", "assigned", "estimate"
        result["misclassified"] = [dict(zip(keys, row, strict=True)) for row in wrong_rows(analysis.scene)]
    return json_text(result)


def evaluation_text(analysis: Analysis, scores: Scores, with_rows: bool = False) -> str:
    names, counts = analysis.scene.class_names, analysis.training.counts
    heading = [
        tr("Method: {name}", name=analysis.method.title if analysis.model else tr("Bayes rule")),
        tr("Features: {names}", names=analysis.training.feature_names),
    ]
    classes = [(tr("Class"), tr("Rows"), tr("Prior"))]
    classes += zip(names, map(str, counts), (fixed(prior, 4) for prior in _priors(analysis)), strict=True)
    parts = ["\n".join(heading), text_table(classes), text_table(estimate_rows(scores))]
    for key in (scores.headline, "test"):
        if key in scores.estimates:
            table = confusion_table(analysis.scene, scores.estimates[key], str(TITLES[key]))
            parts.append(table.title + "\n" + text_table([table.header, *table.rows]))
    if with_rows and (wrong := wrong_rows(analysis.scene)):
        rows = [(str(number or "+"), *words, str(TITLES[key])) for number, *words, key in wrong]
        header = "", tr("Name"), tr("Class"), tr("Assigned"), tr("Assigned by")
        parts.append(tr("Misclassified rows") + "\n" + text_table([header, *rows], left=len(header)))
    return "\n\n".join(parts)


def _priors(analysis: Analysis) -> tuple[float, ...]:
    return (analysis.loss if analysis.model else analysis.bayes_rule).priors


def _numbers(estimate: Estimate) -> dict[str, object]:
    return {
        "ecm": estimate.ecm,
        "error": estimate.error,
        "wrong_share": estimate.wrong_share,
        "standard_error": estimate.standard_error,
        "confusion": estimate.confusion.tolist(),
        "approximate": estimate.approximate,
    }


def tuning_json(analysis: Analysis, curve: TuningCurve) -> str:
    result: dict[str, object] = {
        "method": analysis.scene.method.name,
        "parameter": curve.parameter.name,
        "values": curve.values,
        "ecm": {_json_key(key, curve): curve.ecm(key) for key in curve.estimates},
        "standard_error": [each and each.standard_error for each in curve.estimates["left_out"]],
        "best": curve.best,
    }
    return json_text(result if curve.bayes is None else result | {"bayes": curve.bayes})


def tuning_text(analysis: Analysis, curve: TuningCurve) -> str:
    rows = [(curve.parameter.name, *(str(TITLES[_json_key(key, curve)]) for key in curve.estimates), "")]
    for index, value in enumerate(curve.values):
        cells = (ecm_cell(column[index], key == "left_out") for key, column in curve.estimates.items())
        rows.append((number(value), *cells, "*" * (value == curve.best)))
    closing = [tr("Best: {name} = {value}", name=curve.parameter.name, value=curve.best)]
    if curve.bayes is not None:
        closing.append(tr("Bayes floor: {ecm}", ecm=fixed(curve.bayes, 4)))
    return "\n\n".join(
        [tr("Method: {name}", name=analysis.method.title), text_table(rows), "\n".join(closing)]
    )


def _json_key(key: str, curve: TuningCurve) -> str:
    return curve.headline if key == "left_out" else key
