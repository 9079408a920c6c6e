"""`bayescanvas inspect`: how a table is read."""

import numpy as np

from bayescanvas.cli.output import format_table
from bayescanvas.core.language import number, tr
from bayescanvas.io.tables.roles import Role
from bayescanvas.io.tables.selection import Dataset
from bayescanvas.io.tables.table import Table


def report(table: Table, dataset: Dataset) -> dict[str, object]:
    return {
        "rows": len(dataset.x),
        "dropped_rows": dataset.dropped_rows,
        "class_column": dataset.class_column,
        "features": list(dataset.feature_names),
        "means": dataset.x.mean(axis=0).tolist(),
        "counts": _counts(dataset),
        "unused_columns": _unused(table, dataset),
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


def describe(table: Table, dataset: Dataset) -> str:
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
        ["\n".join(summary), format_table(classes), format_table(features), format_table(roles, left=3)]
    )


def _counts(dataset: Dataset) -> dict[str, int]:
    counts = np.bincount(dataset.labels, minlength=len(dataset.class_names))
    return dict(zip(dataset.class_names, counts.tolist(), strict=True))


def _unused(table: Table, dataset: Dataset) -> dict[str, str]:
    return {
        column.name: "running" if entry.role is Role.IDENTIFIER else column.kind.value
        for column, entry in zip(table.columns, dataset.roles, strict=True)
        if entry.role in (Role.IDENTIFIER, Role.UNUSED)
    }
