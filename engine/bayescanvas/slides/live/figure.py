"""What a live figure shows for one value of the method's setting."""

import dataclasses
from typing import TypeAlias

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import errors_of
from bayescanvas.analysis.predictions import shown_rule
from bayescanvas.analysis.scores import TITLES, Scores, nodes_for, scores
from bayescanvas.assessment.truth import FINE_NODES, evidence_at
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import tr
from bayescanvas.plot.description import MUTED, Area, CalloutGroup, Chart, Dots, Lines, Mark
from bayescanvas.plot.formulas import unmarked
from bayescanvas.regions.plane import Grid, Plane
from bayescanvas.scene.annotations import EQUATIONS, shown_annotations
from bayescanvas.scene.model import Scene
from bayescanvas.slides.live import drawing, evidence
from bayescanvas.slides.live.annotations import fixed_annotations, live_annotations
from bayescanvas.slides.live.options import FIXED_LAYERS, SIZE
from bayescanvas.slides.live.packing import PageData, rounded
from bayescanvas.slides.slide import slide_figure
from bayescanvas.theory.decision import EvidenceSource, baseline_cost
from bayescanvas.views.captions import method_text
from bayescanvas.views.labels import legend_names
from bayescanvas.views.layers.points import marker_size, support_vector_marker
from bayescanvas.views.line.context import LineContext
from bayescanvas.views.line.rug import rug_heights, rug_size
from bayescanvas.views.score_text import cost_text, score_report

_ASPECT = 4 / 3
_OWN_AXIS = Plane.of_features((0,), np.zeros(1))
_DENSITY_KNOTS, _MAX_SEEDS = 700, 300

_Line: TypeAlias = LineContext | None


def figure_data(scene: Scene) -> PageData:
    """`scene` has only fixed and live layers."""
    analysis = Analysis(scene)
    [chart] = slide_figure(scene, SIZE).charts
    fixed = _fixed_chart(scene)
    assert (fixed.x.range, fixed.y.range) == (chart.x.range, chart.y.range)
    x, y = chart.x.range, chart.y.range
    line = LineContext(analysis, Grid(x, y, 2, 2)) if scene.view.on_a_line else None
    curves = _curves(line) if line else None
    if curves and curves["live"]:
        colours = {entry.colour for entry in scene.classes}
        marks = (
            each for each in fixed.marks if not (isinstance(each, Lines | Area) and each.colour in colours)
        )
        # Weighted curves are rescaled to fit as the sliders move, so their axis can have no numbers.
        axis = dataclasses.replace(fixed.y, ticks=curves["live"] != "weighted")
        fixed = dataclasses.replace(fixed, marks=tuple(marks), y=axis)

    def layouts(moved: bool) -> PageData:
        others = (_unordered(mark) for mark in fixed.marks if not isinstance(mark, CalloutGroup))
        marks = (*others, *fixed_annotations(scene, chart, moved))
        return drawing.layouts(dataclasses.replace(fixed, marks=marks))

    found = scores(analysis)
    report = score_report(scene, found)
    rule = analysis.rule if analysis.model else analysis.bayes_rule
    return {
        "x": x,
        "y": y,
        "layouts": layouts(moved=False),
        "movedLayouts": layouts(moved=True) if shown_annotations(scene, *EQUATIONS) else None,
        "annotations": live_annotations(scene, bool(line and line.weighted)),
        "legend": _legend(scene, chart, line),
        "description": ", ".join(map(unmarked, (chart.x.label, chart.y.label))),
        "method": method_text(analysis),
        "eligible": rule.eligible,
        "ecm": report.headline,
        "remarks": report.remarks,
        "estimates": _estimates(analysis, found),
        "curves": curves,
        **_fields(analysis, chart, line),
        **_marked_rows(analysis, chart, line),
    }


def _fixed_chart(scene: Scene) -> Chart:
    [chart] = slide_figure(replace(scene, layers=scene.layers & FIXED_LAYERS), SIZE).charts
    # The support vectors' shape depends on a live layer. No other dots are muted.
    marker = support_vector_marker(scene)
    marks = (
        dataclasses.replace(mark, marker=marker) if isinstance(mark, Dots) and mark.colour == MUTED else mark
        for mark in chart.marks
    )
    return dataclasses.replace(chart, marks=tuple(marks))


def _shuffled(rows: Floats) -> Ints:
    """An order that depends on the rows' values alone, so that the file does not give the table's away."""
    return np.random.default_rng(0).permutation(np.lexsort(rows.T))


def _unordered(mark: Mark) -> Mark:
    return dataclasses.replace(mark, xy=mark.xy[_shuffled(mark.xy)]) if isinstance(mark, Dots) else mark


def _fields(analysis: Analysis, chart: Chart, line: _Line) -> PageData:
    """The evidence over the view: the shown rule's, and the populations' where they are drawn beside it."""
    x, y, known = chart.x.range, chart.y.range, line.line.known if line else analysis.populations

    def field(source: EvidenceSource) -> PageData:
        fitted = source is analysis.model
        stepped = fitted and analysis.method.piecewise_constant
        if line is None:
            rule = analysis.rule if fitted else analysis.bayes_rule
            return evidence.plane_evidence(source, rule, analysis.plane, x, y, stepped, _ASPECT)
        coins = line.line.known if line.line.known and line.line.known.discrete else None
        plane = analysis.plane if fitted else _OWN_AXIS
        knots = [each.knots for each in (line.line.known, line.line.fitted if fitted else None) if each]
        seeds = np.concatenate([*knots, analysis.plane.project(analysis.training.x)[:, 0]])
        found = evidence.line_evidence(
            source, plane, x, seeds if coins else _seeds(seeds), stepped or bool(coins)
        )
        return {**found, "counts": (coins.knots - x[0]) / (x[1] - x[0]) if coins and not fitted else None}

    wanted = analysis.model is None or analysis.scene.layers & {"bayes", "disagreement"}
    return {
        "fitted": analysis.model and field(analysis.model),
        "known": field(known) if known and wanted else None,
    }


def _estimates(analysis: Analysis, found: Scores) -> list[PageData]:
    """The headline comes first."""
    if (model := analysis.model) is None:
        assert found.bayes is not None
        nodes = evidence.population_evidence(nodes_for(analysis, FINE_NODES), analysis.bayes_rule)
        return [
            {**nodes, "title": tr("Bayes rule: the least possible"), "approximate": found.bayes.approximate}
        ]
    sets = {}
    for key, rows in ((found.headline, stages.left_out(model)), ("apparent", stages.apparent(model))):
        labels = analysis.training.labels
        sets[key] = rows.evidence, labels if rows.rows is None else labels[rows.rows]
    if len((test := analysis.sample.test).x):
        sets["test"] = stages.evidence_on(model, test), test.labels
    return [
        {**evidence.sample_evidence(*rows), "title": str(TITLES[key]), "approximate": estimate.approximate}
        for key, rows in sets.items()
        if (estimate := found.estimates.get(key))
    ]


def _marked_rows(analysis: Analysis, chart: Chart, line: _Line) -> PageData:
    """The rows that may get a ring, and the new items, with their places as shares of the view."""
    scene, training, shown = analysis.scene, analysis.training, shown_rule(analysis)
    assert shown is not None
    lows, highs = np.array([chart.x.range, chart.y.range]).T

    def marked(x: Floats, heights: Floats, size: float) -> PageData:
        places = analysis.plane.project(x)
        shares = ((np.column_stack([places, heights]) if line else places) - lows) / (highs - lows)
        return {**evidence.row_evidence(evidence_at(shown[0], x)), "xy": rounded(shares, 12), "size": size}

    found: PageData = {}
    if "misclassified" in scene.layers and analysis.model:
        rows = training.take(_shuffled(np.column_stack([training.x, training.labels])))
        heights = rug_heights(line)[rows.labels] if line else np.zeros(0)
        size = rug_size(line) + 1 if line else marker_size(len(rows.x)) * 1.9
        found["rings"] = {**marked(rows.x, heights, size), "labels": rows.labels.astype(np.uint16)}
    items = scene.new_items.columns(analysis.features)
    if "new-items" in scene.layers and len(items := items[~np.isnan(items).any(axis=1)]):
        found["stars"] = marked(items[_shuffled(items)], np.zeros(len(items)), marker_size(len(items)) * 2)
    return found


def _seeds(knots: Floats) -> Floats:
    """Some of the knots, which resolve narrow peaks, and even steps over them, for the tails out of view."""
    knots = np.unique(knots)
    return np.union1d(knots[:: len(knots) // _MAX_SEEDS + 1], np.linspace(knots[0], knots[-1], 200))


def _curves(line: LineContext) -> PageData:
    """The densities' heights at knots, and their masses between them. `live` names curves that move."""
    if line.regression or line.shows_distances or not line.curves:
        live = "" if line.regression or line.shows_distances else "posteriors"
    else:
        live = "weighted" if line.weighted else ""
    left, right = line.x
    sets: list[PageData] = []
    for each in line.curves:
        densities = each.densities
        knots = densities.knots
        if not densities.discrete:
            knots = np.union1d(np.linspace(left, right, _DENSITY_KNOTS), _seeds(knots))
        masses = np.diff(densities.cdf(knots), prepend=0, append=densities.present[:, None])
        shares = (knots - left) / (right - left)
        sets.append(
            {
                "at": shares if densities.discrete else rounded(shares, 26),
                "heights": rounded(densities.heights(knots).T, 10),
                # Errors are shaded under the first curves alone.
                "mass": None if sets else rounded(np.maximum(masses, 0).T, 15),
                "known": each.known,
                "discrete": densities.discrete,
            }
        )
    return {"live": live, "densities": sets}


def _legend(scene: Scene, chart: Chart, line: _Line) -> str:
    """As HTML. The script fills in the errors' ECM, and says which classes have no region."""
    ecm, names, entries = None, legend_names(scene), []
    if line and line.curves and line.line.shown and "errors" in scene.layers:
        loss = line.curves[0].loss
        found = errors_of(line.line.shown[1], line.curves[0].densities, loss)
        ecm = cost_text(found.ecm, baseline_cost(np.array(loss.priors), np.array(loss.costs)))
    for index, key in enumerate(chart.legend):
        text = drawing.html_text(key.text)
        if index < len(names):
            absent = drawing.html_text(tr("{name} (no region in view)", name=names[index]))
            text = f'<span class="seen">{drawing.html_text(names[index])}</span><span hidden>{absent}</span>'
        elif ecm and text.endswith(f" {ecm}"):
            text = f'<span>{text.removesuffix(ecm)}<span id="areas-ecm"></span></span>'
        else:
            text = f"<span>{text}</span>"
        entries.append(f"<li>{drawing.swatch(key)}{text}</li>")
    return "".join(entries)
