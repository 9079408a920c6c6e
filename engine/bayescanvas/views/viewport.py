"""Default axis ranges of a view, equal aspect ratio, and zooming."""

import math

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.arrays import Floats, Range
from bayescanvas.scene import edits
from bayescanvas.scene.annotations import shown_annotations
from bayescanvas.scene.model import Scene
from bayescanvas.theory.components import Component

_MARGIN = 0.08
# Relative to the values' size: a float has about a thousand steps in it.
_LEAST_SPAN = 2e-13
# The room that an annotation's text is given on each side, as a share of the page's plot.
_ANNOTATION_ROOM = 0.15
_POPULATION_SDS = 3.2
_SDS_KEPT_IN_VIEW = 2.0
# Fewer points are a drawing just begun, which still needs its room.
_LEAST_POINTS_TO_CROP = 10
_DEFAULT_RANGES = ((-5.0, 5.0), (-4.0, 4.0))


def default_ranges(analysis: Analysis) -> tuple[Range, Range]:
    """The scene's own ranges; where it has none, ranges that hold its points and populations."""
    view = analysis.scene.view
    if view.x and (view.y or view.on_a_line):
        return view.x, view.y or _DEFAULT_RANGES[1]
    plane = analysis.plane
    items = analysis.scene.new_items.columns(analysis.features)
    blocks = [analysis.training.x, analysis.sample.test.x, items[~np.isnan(items).any(axis=1)]]
    places = [plane.project(block) for block in blocks]
    if analysis.scene.probe and (analysis.populations or len(analysis.training.x)):
        places.append(np.array([analysis.scene.probe[: len(plane.directions)]]))
    if analysis.populations:
        for part in (part for mixture in analysis.populations.mixtures for part in mixture):
            sds = np.sqrt(np.diag(plane.weights.T @ np.array(part.covariance) @ plane.weights))
            box = plane.project(np.array([part.mean])) + _POPULATION_SDS * np.array([-sds, sds])
            places.append(np.array([[-0.5], [part.tosses + 0.5]]) if part.kind == "coin" else box)
    columns = np.vstack(places).T
    x, y = (
        _padded(columns[axis]) if axis < len(columns) and columns.size else _DEFAULT_RANGES[axis]
        for axis in (0, 1)
    )
    return view.x or x, view.y or y


def cropped_ranges(scene: Scene) -> tuple[Range, Range] | None:
    """The ranges of a view with one scale on both axes, less their blank margins; None for other views."""
    view = scene.view
    if not (view.same_scale and view.x and view.y) or view.on_a_line or view.kind == "pairs":
        return None
    if len(scene.points) < _LEAST_POINTS_TO_CROP and not scene.has_populations:
        return None
    if any(each.at or each.kind != "region" for _, each in shown_annotations(scene)):
        # Annotations stand in the margins.
        return None
    fitted = default_ranges(Analysis(edits.set_range(scene, None, None)))
    x, y = (
        (max(own[0], fit[0]), min(own[1], fit[1])) for own, fit in zip((view.x, view.y), fitted, strict=True)
    )
    return (x, y) if x[0] < x[1] and y[0] < y[1] else None


def ranges_for_page(scene: Scene, aspect: float) -> tuple[Range, Range] | None:
    """A view with one scale, in a page's shape. None for other views.

    A low canvas shows far more to the sides than a page can, so blank sides go before y is widened.
    """
    view = scene.view
    if not (view.same_scale and view.x and view.y) or view.on_a_line or view.kind == "pairs":
        return None
    (left, right), width = view.x, aspect * (view.y[1] - view.y[0])
    if math.isclose(width, right - left, rel_tol=1e-6):
        return view.x, view.y
    if width > right - left:
        return equal_aspect_ranges(view.x, view.y, (aspect, 1))
    held = [*default_ranges(Analysis(edits.set_range(scene, None, None)))[0]]
    for _, each in shown_annotations(scene):
        spots = (spot[0] for spot in (each.at, each.tip) if spot and left <= spot[0] <= right)
        held += [x + side * _ANNOTATION_ROOM * width for x in spots for side in (-1, 1)]
    start, end = np.clip([min(held), max(held)], left, right).tolist()
    width = max(width, end - start)
    first = float(np.clip((start + end - width) / 2, left, right - width))
    return equal_aspect_ranges((first, first + width), view.y, (aspect, 1))


def with_changes_in_view(before: Scene, after: Scene) -> Scene:
    """`after`, with its ranges left to be fitted anew if a population's component has gone out of view."""
    for old, new in zip(before.classes, after.classes, strict=True):
        was_whole = all(_in_view(before, part, _SDS_KEPT_IN_VIEW) for part in old.population)
        changed = [part for part in new.population if part not in old.population and part.kind != "coin"]
        # Someone who has zoomed in on a part of a population keeps that view while its mean is in it.
        if not all(_in_view(after, part, _SDS_KEPT_IN_VIEW if was_whole else 0) for part in changed):
            return edits.set_range(after, None, None)
    return after


def _in_view(scene: Scene, part: Component, sds: float) -> bool:
    view = scene.view
    if view.kind not in ("features", "slice", "line"):
        # These axes themselves move with the populations.
        return False
    for feature, span in zip(view.axes, (view.x, None if view.on_a_line else view.y), strict=True):
        if span:
            reach = sds * part.covariance[feature][feature] ** 0.5
            if not span[0] + reach <= part.mean[feature] <= span[1] - reach:
                return False
    return True


def _padded(values: Floats) -> Range:
    low, high = float(values.min()), float(values.max())
    margin = max(_MARGIN * (high - low), _LEAST_SPAN * abs(high)) if high > low else max(abs(high) / 10, 1.0)
    return low - margin, high + margin


def equal_aspect_ranges(x: Range, y: Range, size: tuple[float, float]) -> tuple[Range, Range]:
    """The ranges, with one stretched about its middle until a unit is as long on both axes."""
    unit = max((x[1] - x[0]) / size[0], (y[1] - y[0]) / size[1])
    middle_x, middle_y = (x[0] + x[1]) / 2, (y[0] + y[1]) / 2
    half_x, half_y = unit * size[0] / 2, unit * size[1] / 2
    return (middle_x - half_x, middle_x + half_x), (middle_y - half_y, middle_y + half_y)


def zoomed(span: Range, about: float, factor: float) -> Range | None:
    """None where neighbouring pixels could no longer be told apart, or the numbers would overflow."""
    low, high = about + (span[0] - about) * factor, about + (span[1] - about) * factor
    size = max(abs(low), abs(high))
    too_near = factor < 1 and high - low < max(size * _LEAST_SPAN, 1e-60)
    return None if too_near or size > 1e60 else (low, high)
