"""Imports a table as a scene, with partial results for the import dialog, and writes its points back."""

from dataclasses import dataclass, replace
from operator import attrgetter
from pathlib import Path

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.worker import in_worker
from bayescanvas.io.csv_out import rows_with_progress, write_csv
from bayescanvas.io.tables.errors import AmbiguousDecimal, IdentifierNote
from bayescanvas.io.tables.from_scene import table_name, table_of
from bayescanvas.io.tables.reading import parse_pasted, read_table
from bayescanvas.io.tables.roles import ColumnRole, Reason, assign_roles, has_few_values
from bayescanvas.io.tables.selection import ColumnChoice, Dataset, select
from bayescanvas.io.tables.table import Table
from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.edits.columns import without_test_set
from bayescanvas.scene.edits.reimport import as_read
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.scene.rows import Rows

_PREVIEW_ROWS = 50


@dataclass(frozen=True, kw_only=True)
class ImportRequest(ColumnChoice):
    """`source` is a file, pasted text, or a scene that holds a table."""

    source: Path | str | Scene
    sheet: str | None = None
    decimal: str | None = None
    missing: tuple[str, ...] = ()  # Codes that stand for a missing cell.

    @property
    def name(self) -> str:
        if isinstance(self.source, Scene):
            return table_name(self.source)
        return self.source.name if isinstance(self.source, Path) else tr("Pasted cells")

    def table(self) -> Table:
        if isinstance(self.source, Path):
            return in_worker(read_table, self.source, self.sheet, self.decimal, self.missing)
        if isinstance(self.source, Scene):
            return table_of(self.source, self.decimal, self.missing)
        return in_worker(parse_pasted, self.source, self.decimal, self.missing)


def request_for(scene: Scene) -> ImportRequest:
    """Reads the scene's own table, with the columns that it uses now."""
    plain = as_read(scene)
    features = tuple(field.name for field in fields_of(plain))
    return ImportRequest(
        source=plain,
        features=features,
        keep_case=True,
        id_column=scene.id_column,
        missing=scene.missing_codes,
    )


@dataclass(frozen=True, eq=False)
class ImportResult:
    """`outcome` is a Problem that other choices may resolve. `preview` holds the first rows as text."""

    request: ImportRequest
    table: Table
    preview: list[list[str]]
    outcome: Dataset | Problem
    roles: tuple[ColumnRole, ...]

    def has_table_of(self, request: ImportRequest) -> bool:
        options = attrgetter("source", "sheet", "decimal", "missing")
        return options(self.request) == options(request) and not isinstance(self.outcome, AmbiguousDecimal)

    @property
    def is_unambiguous(self) -> bool:
        return (
            isinstance(self.outcome, Dataset) and not self.outcome.identifier and len(self.table.sheets) < 2
        )

    @property
    def notes(self) -> tuple[Note, ...]:
        """The dataset's notes, and warnings about features that were chosen automatically."""
        dataset = self.outcome
        if isinstance(dataset, Problem):
            return ()
        notes = [note for note in dataset.notes if not isinstance(note, IdentifierNote)]
        if self.request.features is None:
            texts = [self.table.column(entry.name) for entry in self.roles if entry.reason is Reason.TEXT]
            if count := sum(has_few_values(column) and column.distinct > 1 for column in texts):
                message = msg("Text columns left out: {count}. See Data > Choose the columns…", count=count)
                notes.append(Note(message))
            if dataset.identifier:
                message = msg(
                    "Feature “{name}” may be an identifier. Untick it in Data > Choose the columns…",
                    name=dataset.identifier,
                )
                notes.append(Note(message))
        return tuple(notes)


def try_import(request: ImportRequest, earlier: ImportResult | None = None) -> ImportResult:
    """Raises a Problem where no choice would help. `earlier` spares reading the same table again."""
    outcome: Dataset | Problem
    try:
        table = earlier.table if earlier and earlier.has_table_of(request) else request.table()
    except AmbiguousDecimal as problem:
        # The cells' text is the same under either mark.
        table, outcome = replace(request, decimal=".").table(), problem
    else:
        try:
            outcome = select(table, request)
        except Problem as problem:
            if len(table.columns) < 2 and len(table.sheets) < 2:
                raise Problem(
                    "“{table}” has only one column, and a class and a feature take two.", table=table.name
                ) from problem
            outcome = problem
    if isinstance(outcome, Dataset):
        roles = outcome.roles
    else:
        # The file may have lost a column since the choice was made.
        classes = request.class_column if table.named(request.class_column or "") else None
        features = request.features and tuple(filter(table.named, request.features))
        naming = request.id_column if table.named(request.id_column or "") else None
        roles = assign_roles(table, classes, features, request.keep_case, naming)
    return ImportResult(request, table, table.text_rows(_PREVIEW_ROWS), outcome, roles)


def scene_from(dataset: Dataset) -> Scene:
    """The view shows the first two features, skipping an identifier and indicators if it can.

    The features have units of their own, so they are standardised.
    """
    numeric = [index for index, name in enumerate(dataset.feature_names) if name in dataset.feature_columns]
    others = [index for index, name in enumerate(dataset.feature_names) if name != dataset.identifier]
    if len(others) >= 2:
        numeric = [index for index in numeric if index in others] + others
    first, second, *_ = dict.fromkeys([*numeric, 0, 1])
    return with_defaults(
        Scene(
            features=dataset.feature_names,
            class_column=dataset.class_column,
            indicators=tuple(dataset.indicators.items()),
            missing_codes=dataset.missing_codes,
            imported=True,
            classes=tuple(Class(name) for name in dataset.class_names),
            method=Settings(standardize=True),
            view=View(axes=(first, second), same_scale=False),
            id_column=dataset.id_column,
            points=Rows(dataset.x, dataset.labels, dataset.source),
        )
    )


def write_points(path: Path, scene: Scene) -> None:
    """Indicators are written as numbers, so that reading the file gives the same features unasked."""
    class_column, names, points = scene.class_column, scene.class_names, without_test_set(scene).points
    while class_column in scene.features:
        class_column += "_"
    rows = rows_with_progress(range(len(points)))
    cells = ([*points.values[row].tolist(), names[points.labels[row]]] for row in rows)
    write_csv(path, [*scene.features, class_column], cells)
