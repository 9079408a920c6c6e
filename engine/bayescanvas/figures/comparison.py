"""The picture of a comparison: a small canvas for each method, and their ranking."""

from dataclasses import dataclass

from msgspec.structs import replace

from bayescanvas.assessment.estimate import Estimate
from bayescanvas.figures.description import Axis, Chart, Figure, Mark, Table
from bayescanvas.figures.labels import view_sentence
from bayescanvas.figures.score_sheet import cost_text
from bayescanvas.figures.thumbnails import STRIP, small_notice, small_points, small_rule
from bayescanvas.figures.viewport import home_ranges, widened
from bayescanvas.language import tr
from bayescanvas.methods.kernel import KernelDensity
from bayescanvas.pipeline.analysis import Analysis, rule_for
from bayescanvas.pipeline.comparison import Comparison, Entry, comparison
from bayescanvas.pipeline.scores import TITLES
from bayescanvas.problems import Problem
from bayescanvas.progress import steps
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.scene.model import Scene, View

_PIXELS = (340, 200)
_MOST_CHARTS_BESIDE_A_TABLE = 6


@dataclass(frozen=True, eq=False)
class ComparisonSheet:
    """`charts` follow the comparison's entries, and the table's rows its ranking."""

    comparison: Comparison
    charts: tuple[Chart, ...]
    table: Table
    caption: str

    @property
    def columns(self) -> int:
        count = len(self.charts)
        return count if count <= 2 else 2 if count <= 4 else 3 if count <= 9 else 4

    @property
    def figure(self) -> Figure:
        """The table stands beside the first row of charts; among many it would be too small to read."""
        if len(self.charts) > _MOST_CHARTS_BESIDE_A_TABLE:
            return Figure(self.charts, self.columns, caption=self.caption)
        first, rest = self.charts[: self.columns], self.charts[self.columns :]
        return Figure((*first, self.table, *rest), self.columns + 1, caption=self.caption)


def comparison_figure(scene: Scene) -> Figure:
    analysis = Analysis(scene)
    return comparison_sheet(analysis, comparison(analysis)).figure


def comparison_sheet(analysis: Analysis, found: Comparison) -> ComparisonSheet:
    scale = max((entry.estimates["left_out"].ecm for entry in found.entries if entry.model), default=None)
    viewer = _viewer(analysis)
    scene, plane, (x, y) = viewer.scene, viewer.plane, home_ranges(viewer)
    same_scale = scene.view.same_scale and not scene.view.on_a_line
    x, y = widened(x, y, _PIXELS) if same_scale else (x, y)
    grid = Grid(x, STRIP if scene.view.on_a_line else y, *_PIXELS)
    shared = small_points(scene, viewer.training, plane)
    remarks = [view_sentence(scene)]
    if viewer.populations:
        shared = (small_rule(scene, viewer.populations, viewer.bayes_rule, plane, grid, "dashed")[1], *shared)
        remarks.append(tr("Dashed: the Bayes boundary."))
    charts = tuple(
        Chart(
            Axis(grid.x, ticks=False),
            Axis(grid.y, ticks=False),
            _marks(scene, entry, plane, grid, shared),
            title=_title(entry, scale),
            same_scale=same_scale,
            highlighted=entry.method.name == scene.method.name,
        )
        for entry in steps(found.entries)
    )
    if any(entry.method.cross_validated for entry in found.entries):
        remarks.append(tr("* 10-fold cross-validation in place of leave-one-out."))
    return ComparisonSheet(found, charts, _table(found, scale), " ".join(filter(None, remarks)))


def _viewer(analysis: Analysis) -> Analysis:
    """The scene's own view; for pairs, or a plane that the points do not define, a slice through the mean."""
    try:
        if analysis.scene.view.kind != "pairs" and analysis.plane:
            return analysis
    except Problem:
        pass
    return Analysis(replace(analysis.scene, view=View("slice", same_scale=False)))


def _marks(
    scene: Scene, entry: Entry, plane: Plane, grid: Grid, shared: tuple[Mark, ...]
) -> tuple[Mark, ...]:
    if entry.model is None:
        return (*shared, small_notice(tr("Cannot be fitted") if entry.obstacle else "…", grid))
    tints, boundary = small_rule(scene, entry.model, rule_for(scene, entry.model), plane, grid)
    return (*tints, *shared, boundary)


def _title(entry: Entry, scale: float | None) -> str:
    name = str(entry.method.short_title)
    return f"{name}: {_cost(entry.estimates['left_out'], scale)}" if entry.model else name


def _table(found: Comparison, scale: float | None) -> Table:
    keys = [key for key in ("apparent", "test", "true") if any(key in e.estimates for e in found.entries)]
    rows = []
    for entry in found.ranked:
        if headline := entry.estimates.get("left_out"):
            text = f"{_cost(headline, scale)} ± {cost_text(headline.standard_error, scale)}"
        else:
            text = tr("Cannot be fitted") if entry.obstacle else "…"
        rows.append((_name(entry), text, *(_cost(entry.estimates.get(key), scale) for key in keys)))
    if found.bayes and "true" in keys:
        rows.append((tr("Bayes floor"), *[""] * len(keys), _cost(found.bayes, scale)))
    return Table((tr("Method"), tr("Left-out ECM"), *(str(TITLES[key]) for key in keys)), tuple(rows))


def _name(entry: Entry) -> str:
    method, model = entry.method, entry.model
    name = str(method.short_title)
    if model and method.parameters:
        setting = method.parameters[0].name
        value = model.bandwidth if isinstance(model, KernelDensity) else getattr(model.settings, setting)
        name = tr("{method} ({value})", method=name, value=value)
    return name + "*" * method.cross_validated


def _cost(estimate: Estimate | None, scale: float | None) -> str:
    return "≈" * estimate.approximate + cost_text(estimate.ecm, scale) if estimate else ""
