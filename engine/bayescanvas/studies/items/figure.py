"""The shown rule's predictions for the new items, as a table for the window, a figure or a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import (
    NO_PREDICTION,
    Predictions,
    far_items,
    far_notes,
    predictions,
    shown_rule,
)
from bayescanvas.core.language import fixed, tr
from bayescanvas.io.csv_out import CellValue, rows_with_progress, tsv_text, write_csv
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import Figure, TextTable
from bayescanvas.scene.edits.cells import item_name
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import StudyResult

_MAX_ROWS = 30
_MAX_CLASSES_WITH_COSTS = 5


@dataclass(frozen=True, eq=False)
class ItemPredictions:
    """`rule` says in words which rule made them. `far` has the distances of the outlying items."""

    scene: Scene
    predictions: Predictions
    rule: str
    far: dict[int, float]

    @property
    def warning(self) -> str:
        return " ".join(map(str, far_notes(self.far, partial(shown_name, self.scene))))

    def assigned(self, row: int) -> str | None:
        label = self.predictions.assigned[row]
        return None if label == NO_PREDICTION else self.scene.classes[label].name

    def numbers(self, row: int) -> list[float]:
        """The posteriors, and then the expected costs."""
        return [*self.predictions.posteriors[row].tolist(), *self.predictions.expected_costs[row].tolist()]


def iter_results(scene: Scene) -> Iterator[StudyResult[ItemPredictions]]:
    items = predict_items(scene)
    yield StudyResult(scene, items_figure(items), items)


def iter_pages(scene: Scene) -> Iterator[Figure]:
    """A handout has no page for an empty table."""
    if len(scene.new_items):
        yield items_figure(predict_items(scene))


def predict_items(scene: Scene) -> ItemPredictions:
    analysis = Analysis(scene)
    source, rule = shown_rule(analysis) or (analysis.required_model(), analysis.rule)
    name = str(METHODS[scene.method.name].short_title) if analysis.model else tr("Bayes rule")
    words = tr("{method}. {features}", method=name, features=features_in_use(scene))
    if analysis.model and analysis.method.naive:
        words += " " + tr(
            "This naive rule decides with equal priors and unit costs; its evidence e is exp(−d²/2)."
        )
    x = scene.new_items.columns(analysis.features)
    return ItemPredictions(scene, predictions(source, rule, x), words, far_items(analysis, x))


def features_in_use(scene: Scene) -> str:
    if len(scene.model_features) == len(scene.features):
        return tr("All features are used.")
    return tr("Features used: only {names}.", names=tuple(scene.features[i] for i in scene.model_features))


def number_headings(scene: Scene) -> list[str]:
    return [
        *(tr("P({name} | x)", name=name) for name in scene.class_names),
        *(tr("Cost of {name}", name=name) for name in scene.class_names),
    ]


def shown_name(scene: Scene, row: int) -> str:
    return item_name(scene, row) or str(row + 1)


def items_figure(items: ItemPredictions) -> Figure:
    scene = items.scene
    size, count = len(scene.classes), len(scene.new_items)
    width = 2 * size if size <= _MAX_CLASSES_WITH_COSTS else size
    rows = tuple(
        (shown_name(scene, row), items.assigned(row) or "–", *map(fixed, items.numbers(row)[:width]))
        for row in range(min(count, _MAX_ROWS))
    )
    caption = [items.rule, items.warning] if items.far else [items.rule]
    if count > len(rows):
        caption.append(tr("Items shown: {shown} of {count}.", shown=len(rows), count=count))
    header = (tr("Item"), tr("Assigned"), *number_headings(scene)[:width])
    return Figure((TextTable(header, rows),), title=tr("New items"), caption=" ".join(caption))


def write_predictions(path: Path, items: ItemPredictions) -> None:
    write_csv(path, *_export_rows(items, range(len(items.scene.new_items))))


def predictions_text(scene: Scene, rows: Sequence[int]) -> str:
    """For pasting into a spreadsheet."""
    return tsv_text(*_export_rows(predict_items(scene), rows))


def _export_rows(items: ItemPredictions, rows: Sequence[int]) -> tuple[list[str], Iterator[list[CellValue]]]:
    """In English, the result columns are named as `bayescanvas predict` names them."""
    scene, fields = items.scene, fields_of(items.scene, original=True)
    header = [tr("item"), *(field.name for field in fields), tr("predicted")]
    header += [f"p_{name}" for name in scene.class_names]
    header += [tr("cost_{name}", name=name) for name in scene.class_names]

    def cells(row: int) -> list[CellValue]:
        values = (field.value(scene.new_items.values[row]) for field in fields)
        return [shown_name(scene, row), *values, items.assigned(row), *items.numbers(row)]

    return header, map(cells, rows_with_progress(rows))
