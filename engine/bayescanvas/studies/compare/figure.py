"""The figure of panels: a canvas for each, on shared axes and under one legend."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import filterfalse
from string import ascii_lowercase

import numpy as np
from msgspec import structs

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.extra_fits import settings_for_method
from bayescanvas.analysis.quantities import SweepQuantity, quantities
from bayescanvas.core.arrays import Range
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.plot.description import (
    INK,
    Axis,
    Callout,
    CalloutGroup,
    Chart,
    Dots,
    Figure,
    Label,
    LegendEntry,
    Lines,
    Mark,
    TextTable,
)
from bayescanvas.plot.formulas import formula_problem
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.scene import edits
from bayescanvas.scene.annotations import in_view
from bayescanvas.scene.edits.carry_over import without_populations
from bayescanvas.scene.model import Annotation, Explanation, Panels, Scene, View
from bayescanvas.studies.compare import text
from bayescanvas.studies.compare.computation import Comparison, PanelAnalysis, PanelResult, iter_comparison
from bayescanvas.studies.registry import StudyResult
from bayescanvas.theory.decision import EvidenceSource, Rule
from bayescanvas.views.canvas import analysis_frame, with_wording
from bayescanvas.views.captions import loss_sentences
from bayescanvas.views.labels import axis_labels, class_legend, slice_sentence, view_sentence
from bayescanvas.views.layers.context import LayerContext, Partition
from bayescanvas.views.layers.points import point_marks
from bayescanvas.views.line.rescaling import with_y_range
from bayescanvas.views.thumbnails import MAX_POINTS, thumbnail_notice, thumbnail_partition
from bayescanvas.views.viewport import cropped_ranges, default_ranges, equal_aspect_ranges

# The regions' pixels across a panel: of a few, and of more.
_FEW, _WIDTHS = 4, (600, 360)
# The least and greatest width over height of a panel with one scale on both axes.
_ASPECTS = (0.8, 1.5)
_DOT_SCALE, _BOUNDARY_WIDTH = 0.62, 1.3
# Fewer say too little of where the populations lie.
_LEAST_POINTS_TO_CROP = 30


@dataclass(frozen=True, eq=False)
class ComparisonReport:
    """The cells of `figure` and of `screen`, and the rows of `table`, follow `entries`.

    `screen` has fewer points and words, and frames the panels that show the scene's own rule.
    `quantities` are those over which panels can be made.
    """

    comparison: Comparison
    entries: list[PanelResult]
    figure: Figure
    screen: Figure
    table: TextTable
    quantities: dict[str, SweepQuantity]

    @property
    def table_figure(self) -> Figure:
        return Figure((self.table,), caption=text.table_footnote(self.comparison))


def iter_results(scene: Scene) -> Iterator[StudyResult[ComparisonReport]]:
    analysis = Analysis(scene)
    for found in iter_comparison(analysis):
        report = comparison_report(analysis, found)
        yield StudyResult(scene, report.figure, report)


def comparison_report(analysis: Analysis, found: Comparison) -> ComparisonReport:
    scene, options = analysis.scene, analysis.scene.panels
    entries = found.ranked if options.ranked else list(found.entries)
    viewer = _viewer(analysis)
    view, size = _shared_view(viewer, entries)
    charts = [_chart(entry, view, viewer.plane, size) for entry in steps(entries)]
    drawn = [chart for chart, entry in zip(charts, entries, strict=True) if _has_rule(entry)] or charts
    y = replace(drawn[0].y, range=(min(c.y.range[0] for c in drawn), max(c.y.range[1] for c in drawn)))
    legend, scale = _one_legend(scene, charts, entries), _cost_scale(entries)
    for index, entry in enumerate(entries):
        letter = f"({ascii_lowercase[index]}) " * options.letters
        title = "\n".join([letter + text.panel_title(entry, found), *text.ecm_lines(entry, scale)])
        chart = with_y_range(charts[index], y.range)
        charts[index] = replace(chart, x=drawn[0].x, y=y, legend=legend, title=title)
    figure = with_wording(Figure(tuple(charts), options.columns, shared_axes=True), scene)
    method = text.common_method(found)
    remarks = [method and f"{method}.", view_sentence(viewer.scene), slice_sentence(viewer.scene)]
    if scene.wording.summary:
        # Only what holds in every panel.
        each = zip(*(loss_sentences(PanelAnalysis(entry.scene)) for entry in entries), strict=True)
        remarks += [first for first, *others in each if set(others) <= {first}]
    if "true" in options.estimates and found.bayes:
        remarks.append(tr("The Bayes rule's true ECM is {value}.", value=text.ecm_value(found.bayes, scale)))
    if options.ranked:
        remarks.append(tr("Ranked by left-out ECM."))
    caption = figure.caption.strip()
    caption += "." * (caption[-1:].isalnum() and any(remarks))
    on_screen = (_screen_chart(*pair, scene) for pair in zip(figure.charts, entries, strict=True))
    # The window has already said what the scene's own view shows, and what its own fit warns of.
    told = [note for each in entries if each.model and _in_use(each, scene) for note in each.model.notes]
    brief = [
        "" if viewer is analysis else view_sentence(viewer.scene),
        text.table_footnote(found) * options.table,
        *map(str, text.fit_warnings(found, told)),
        str(formula_problem(*(chart.title for chart in charts)) or ""),
    ]
    return ComparisonReport(
        found,
        entries,
        replace(figure, caption=" ".join(filter(None, [caption, *remarks]))),
        replace(figure, cells=tuple(on_screen), title="", caption=" ".join(filter(None, brief))),
        text.ecm_table(found, entries, scale),
        quantities(scene),
    )


def _viewer(analysis: Analysis) -> Analysis:
    """The scene's own view; for pairs, or a plane that the points do not define, a slice through the mean."""
    with suppress(Problem):
        if analysis.scene.view.kind != "pairs" and analysis.plane:
            return analysis
    return Analysis(structs.replace(analysis.scene, view=View("slice", same_scale=False)))


def _shared_view(viewer: Analysis, entries: list[PanelResult]) -> tuple[View, tuple[int, int]]:
    """The view of every panel, and its size in pixels."""
    largest = max((viewer.scene, *(entry.scene for entry in entries)), key=lambda each: len(each.points))
    scene = structs.replace(viewer.scene, points=largest.points)
    x, y = _ranges(scene)
    same_scale = scene.view.same_scale and not scene.view.on_a_line
    aspect = float(np.clip((x[1] - x[0]) / (y[1] - y[0]), *_ASPECTS)) if same_scale else 1.25
    width = _WIDTHS[len(entries) > _FEW]
    size = width, round(width / aspect)
    x, y = equal_aspect_ranges(x, y, size) if same_scale else (x, y)
    return structs.replace(scene.view, x=x, y=y), size


def _ranges(scene: Scene) -> tuple[Range, Range]:
    """The canvas's, less its blank margins unless something may have been placed in them."""
    if scene.probe or any(each.at or each.tip for each in scene.annotations):
        return default_ranges(Analysis(scene))
    if len(scene.points) >= _LEAST_POINTS_TO_CROP and not (scene.panels.populations or scene.view.on_a_line):
        scene = without_populations(scene)
    return cropped_ranges(scene) or default_ranges(Analysis(scene))


class _PanelContext(LayerContext):
    def partition(self, source: EvidenceSource, rule: Rule) -> Partition:
        return thumbnail_partition(source, rule, self.plane, self.grid)


def _has_rule(entry: PanelResult) -> bool:
    return not (entry.pending or entry.fit_error)


def _chart(entry: PanelResult, view: View, plane: Plane, size: tuple[int, int]) -> Chart:
    scene, options = entry.scene, entry.scene.panels
    layers = scene.layers - {"bayes", "populations"} | {"boundary"}
    layers |= {"bayes"} if options.bayes else set()
    layers |= {"populations"} if options.populations or not len(scene.points) else set()
    # A rule made by hand is no panel's.
    scene = structs.replace(
        scene, view=view, layers=layers, drawing=None, cuts=None, explanation=Explanation()
    )
    scene = _with_short_error_labels(edits.set_wording(scene, legend=True))
    analysis = PanelAnalysis(scene)
    analysis.plane = plane
    if _has_rule(entry):
        (chart,) = analysis_frame(analysis, size, context_type=_PanelContext).figure.charts
    else:
        grid = Grid(*default_ranges(analysis), *size)
        notice = thumbnail_notice("…" if entry.pending else tr("Cannot be fitted"), grid)
        marks = (*(() if view.on_a_line else point_marks(analysis)), notice)
        x, y = map(Axis, (grid.x, grid.y), axis_labels(scene))
        chart = Chart(x, y, marks, same_scale=view.same_scale and not view.on_a_line)
    ordered = chart.marks if view.on_a_line else sorted(chart.marks, key=_height)
    chart = replace(chart, marks=tuple(map(_smaller, ordered)))
    return chart if view.on_a_line else _with_equations_below(chart, scene)


def _with_equations_below(chart: Chart, scene: Scene) -> Chart:
    """A panel has no room for a boundary's equation among its points, unless the user has put it there."""

    def goes_below(callout: Callout) -> bool:
        unplaced = callout.index >= 0 and not (callout.at or callout.tip)
        return unplaced and scene.annotations[callout.index].kind == "boundary"

    marks: list[Mark] = []
    equations: list[str] = []
    for mark in chart.marks:
        if isinstance(mark, CalloutGroup):
            equations += [each.text for each in mark.callouts if goes_below(each)]
            marks.append(replace(mark, callouts=tuple(filterfalse(goes_below, mark.callouts))))
        else:
            marks.append(mark)
    return replace(chart, marks=tuple(marks), caption="\n".join(equations))


def _height(mark: Mark) -> int:
    """Points crowd in a small plot and would hide the boundaries, so these go over them, and under words."""
    return (
        2 if isinstance(mark, Label | CalloutGroup) else int(isinstance(mark, Lines) and mark.colour == INK)
    )


def _with_short_error_labels(scene: Scene) -> Scene:
    """A line's automatic ones are too long for a panel. Annotations are short, and do not overlap."""
    if not scene.view.on_a_line or any(each.kind == "error" for each in scene.annotations):
        return scene
    if len(scene.classes) > 2:
        return edits.set_layer(scene, "errors", False)
    names = (in_view(Annotation("error", classes=pair), scene.view) for pair in ((0, 1), (1, 0)))
    return structs.replace(scene, annotations=(*scene.annotations, *names))


def _smaller(mark: Mark) -> Mark:
    """Markers shrink, but for stars and a rug. A fitted boundary thins, to leave the dashed one in sight."""
    if isinstance(mark, Lines) and (mark.colour, mark.dash) == (INK, "solid"):
        return replace(mark, width=min(mark.width, _BOUNDARY_WIDTH))
    if isinstance(mark, Dots) and mark.marker not in ("star", "tick"):
        return replace(mark, size=mark.size * _DOT_SCALE)
    return mark


def _one_legend(scene: Scene, charts: list[Chart], entries: list[PanelResult]) -> tuple[LegendEntry, ...]:
    """Entries that look alike become one. It keeps only the words that hold for all of them."""
    texts: dict[tuple[LegendEntry, int], list[str]] = {}
    for chart in charts:
        seen: Counter[LegendEntry] = Counter()
        for key in chart.legend[len(scene.classes) :]:
            seen[look := replace(key, text="")] += 1
            texts.setdefault((look, seen[look]), []).append(key.text)
    methods = {str(entry.method.short_title) for entry in entries}

    def merged(words: list[str]) -> str:
        if set(words) <= methods:
            return tr("Fitted boundary")
        stems = (re.split("[:,(]", each)[0].strip() for each in words)
        return words[0] if len(set(words)) == 1 else " / ".join(dict.fromkeys(stems))

    others = (replace(look, text=merged(words)) for (look, _), words in texts.items())
    return (*class_legend(scene, None), *others)


def _cost_scale(entries: list[PanelResult]) -> float:
    """The least of the panels' baselines, so that all their figures have the same decimals, and enough."""
    analyses = [PanelAnalysis(entry.scene) for entry in entries]
    baselines = []
    for each in analyses:
        with suppress(Problem):
            baselines.append((each.loss if len(each.training.x) else each.bayes_rule).baseline)
    return min(filter(None, baselines), default=1.0)


def _screen_chart(chart: Chart, entry: PanelResult, scene: Scene) -> Chart:
    """Beside the table there is little room: the canvas has the axes, and the table the usual ECM."""
    chart = replace(chart, marks=tuple(map(_thinned, chart.marks)), highlighted=_in_use(entry, scene))
    if not scene.panels.table:
        # The tab is low: equations under many panels would leave no height to the plots.
        return chart if len(scene.panels.items) <= _FEW else replace(chart, caption="")
    title = chart.title.partition("\n")[0] if scene.panels.estimates == Panels().estimates else chart.title
    x, y = (Axis(axis.range, ticks=False) for axis in (chart.x, chart.y))
    return replace(chart, title=title, x=x, y=y, caption="")


def _in_use(entry: PanelResult, scene: Scene) -> bool:
    own, present = (settings_for_method(each.method, each.method.name) for each in (entry.scene, scene))
    same_priors = np.allclose(edits.shown_priors(entry.scene), edits.shown_priors(scene))
    same_rows = entry.scene.points is scene.points
    return own == present and entry.scene.costs == scene.costs and same_priors and same_rows


def _thinned(mark: Mark) -> Mark:
    if isinstance(mark, Dots) and len(mark.xy) > MAX_POINTS:
        return replace(mark, xy=mark.xy[:: len(mark.xy) // MAX_POINTS + 1])
    return mark
