"""Figure of a method comparison: a thumbnail for each method, and the ranking table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import structs

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.scores import TITLES
from bayescanvas.assessment.estimate import Estimate
from bayescanvas.core.language import msg, number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import Axis, Chart, Figure, Mark, TextTable
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.scene.model import Scene, View
from bayescanvas.studies.compare.computation import Comparison, MethodResult, iter_comparison
from bayescanvas.studies.registry import Choice, StudyResult
from bayescanvas.views.labels import axis_labels, class_legend, view_sentence
from bayescanvas.views.score_text import cost_text
from bayescanvas.views.thumbnails import STRIP, thumbnail_notice, thumbnail_points, thumbnail_rule
from bayescanvas.views.viewport import default_ranges, equal_aspect_ranges

_PIXELS = (340, 200)
_MAX_LABELLED_CHARTS = 4

CHOICES = (
    Choice("compared", msg("Methods to compare"), lambda _: [(n, str(m.title)) for n, m in METHODS.items()]),
)


@dataclass(frozen=True, eq=False)
class ComparisonReport:
    """The cells of `thumbnails` follow the comparison's entries, and the rows of `table` its ranking.

    `figure` is for export: the same thumbnails in ranking order, with fuller labels.
    """

    comparison: Comparison
    thumbnails: Figure
    figure: Figure
    table: TextTable

    @property
    def ranking(self) -> Figure:
        return Figure((self.table,), caption=_footnote(self.comparison))


def iter_results(scene: Scene) -> Iterator[StudyResult[ComparisonReport]]:
    analysis = Analysis(scene)
    for found in iter_comparison(analysis):
        report = comparison_report(analysis, found)
        yield StudyResult(scene, report.figure, report)


def comparison_report(analysis: Analysis, found: Comparison) -> ComparisonReport:
    viewer = _thumbnail_analysis(analysis)
    scene, plane, (x, y) = viewer.scene, viewer.plane, default_ranges(viewer)
    same_scale = scene.view.same_scale and not scene.view.on_a_line
    x, y = equal_aspect_ranges(x, y, _PIXELS) if same_scale else (x, y)
    grid = Grid(x, STRIP if scene.view.on_a_line else y, *_PIXELS)
    shared = thumbnail_points(scene, viewer.training, plane)
    scale, few = analysis.loss.baseline, len(found.entries) <= _MAX_LABELLED_CHARTS
    remarks = []
    if viewer.populations:
        _, bayes = thumbnail_rule(scene, viewer.populations, viewer.bayes_rule, plane, grid, "dashed")
        shared = (bayes, *shared)
        remarks.append(tr("Dashed: the Bayes boundary."))
    charts = {
        entry: Chart(
            Axis(grid.x, ticks=False),
            Axis(grid.y, ticks=False),
            _marks(scene, entry, plane, grid, shared),
            # With many thumbnails only the name fits; the table beside them has the numbers.
            title=_short_title(entry, scale) if few else _starred(entry),
            same_scale=same_scale,
            highlighted=entry.method.name == scene.method.name,
        )
        for entry in steps(found.entries)
    }
    count = len(charts)
    columns = count if count <= 2 else 2 if count <= 4 else 3 if count <= 9 else 4
    remarks.append(_footnote(found))
    # On screen, the view bar has already said what the scene's own view shows.
    brief = remarks if viewer is analysis else [view_sentence(scene), *remarks]
    full = [tr("Ranked by left-out ECM."), view_sentence(scene), *remarks]
    page = (_export_chart(charts[entry], entry, scene, scale, few) for entry in found.ranked)
    return ComparisonReport(
        found,
        Figure(tuple(charts.values()), columns, caption=" ".join(filter(None, brief))),
        Figure(tuple(page), columns, caption=" ".join(filter(None, full))),
        _table(found, scale),
    )


def _export_chart(chart: Chart, entry: MethodResult, scene: Scene, scale: float, few: bool) -> Chart:
    chart = replace(chart, title=_short_title(entry, scale), legend=class_legend(scene, None))
    if not few:
        return chart
    x, y = axis_labels(scene)
    title = f"{_name(entry)}: {_headline(entry, scale)}" if entry.model else chart.title
    return replace(chart, title=title, x=replace(chart.x, label=x), y=replace(chart.y, label=y))


def _thumbnail_analysis(analysis: Analysis) -> Analysis:
    """The scene's own view; for pairs, or a plane that the points do not define, a slice through the mean."""
    with suppress(Problem):
        if analysis.scene.view.kind != "pairs" and analysis.plane:
            return analysis
    return Analysis(structs.replace(analysis.scene, view=View("slice", same_scale=False)))


def _marks(
    scene: Scene, entry: MethodResult, plane: Plane, grid: Grid, shared: tuple[Mark, ...]
) -> tuple[Mark, ...]:
    if entry.model is None:
        return (*shared, thumbnail_notice(tr("Cannot be fitted") if entry.fit_error else "…", grid))
    tints, boundary = thumbnail_rule(scene, entry.model, rule_for(scene, entry.model), plane, grid)
    return (*tints, *shared, boundary)


def _table(found: Comparison, scale: float) -> TextTable:
    keys = [key for key in ("apparent", "test", "true") if any(key in e.estimates for e in found.entries)]
    rows = [
        (_name(entry), _headline(entry, scale), *(_cost(entry.estimates.get(key), scale) for key in keys))
        for entry in found.ranked
    ]
    if found.bayes and "true" in keys:
        rows.append((tr("Bayes floor"), *[""] * len(keys), _cost(found.bayes, scale)))
    return TextTable((tr("Method"), tr("Left-out ECM"), *(str(TITLES[key]) for key in keys)), tuple(rows))


def _footnote(found: Comparison) -> str:
    starred = any(entry.method.cross_validated for entry in found.entries)
    return tr("* 10-fold cross-validation in place of leave-one-out.") if starred else ""


def _starred(entry: MethodResult) -> str:
    return str(entry.method.short_title) + "*" * entry.method.cross_validated


def _short_title(entry: MethodResult, scale: float) -> str:
    name = _starred(entry)
    return f"{name}: {_cost(entry.estimates['left_out'], scale)}" if entry.model else name


def _name(entry: MethodResult) -> str:
    method, model = entry.method, entry.model
    name = _starred(entry)
    if model is None or not method.parameters:
        return name
    settings = model.settings
    shown = [str(dict(choice.options)[getattr(settings, choice.name)]) for choice in method.choices]
    for parameter in method.active_parameters(settings):
        value = getattr(settings, parameter.name)
        if value is None and parameter.automatic:
            value = parameter.automatic(model.training, settings.standardize)
        shown.append(f"{parameter.symbol} = {number(value)}" if parameter.symbol else number(value))
    return f"{name} ({'; '.join(shown)})"


def _headline(entry: MethodResult, scale: float) -> str:
    if estimate := entry.estimates.get("left_out"):
        return f"{_cost(estimate, scale)} ± {cost_text(estimate.standard_error, scale)}"
    return tr("Cannot be fitted") if entry.fit_error else "…"


def _cost(estimate: Estimate | None, scale: float) -> str:
    return "≈" * estimate.approximate + cost_text(estimate.ecm, scale) if estimate else ""
