"""The print style: replaces colour with grey levels, hatching, marker fill and dashes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle
from typing import get_args

import numpy as np

from bayescanvas.core.arrays import Range
from bayescanvas.plot.description import (
    INK,
    Area,
    CalloutGroup,
    Chart,
    Dash,
    Dots,
    Hatch,
    LegendEntry,
    Lines,
    Mark,
    RegionFill,
    Shading,
)
from bayescanvas.plot.style import is_role
from bayescanvas.scene.palette import colour_for

_PALETTE = {colour_for(index): index for index in range(64)}
_PENS = ("#1a1a1a", "#404040", "#7a7a7a", "#2b2b2b", "#666666")
_TINTS = ("#404040", "#e6e6e6", "#a0a0a0", "#c8c8c8", "#707070")
# Darker than any region.
_ERROR_SHADES = ("#404040", "#949494", "#686868", "#a8a8a8")
_HATCHES: tuple[Hatch, ...] = ((), (45,), (135,), (0,), (90,), (45, 135), (0, 90))
_DASHES: tuple[Dash, ...] = get_args(Dash)
_MARKERS_PER_CURVE = 5


@dataclass(frozen=True, eq=False)
class ClassCurve(Lines):
    """A curve whose dash shows its kind. In greyscale it keeps the dash, and `marker` shows its class."""

    marker: str | None = None


@dataclass(frozen=True, eq=False)
class ErrorArea(Area):
    """In greyscale it is a solid grey, so that it is not taken for its class's region."""


@dataclass(frozen=True, eq=False)
class RegionBand(Area):
    """A class's intervals on a line. In greyscale they are left white where labels name them."""


class GreyScheme:
    """Maps each colour of `charts` to one grey style, so that a class looks the same in all of them."""

    def __init__(self, charts: Sequence[Chart]) -> None:
        colours = dict.fromkeys(c for chart in charts for c in _colours(chart) if not is_role(c))
        self._has_legend = any(chart.legend for chart in charts)
        # The palette's colours keep their indices, so that the pages of a series agree.
        self._indices = {colour: _PALETTE[colour] for colour in colours if colour in _PALETTE}
        free = (place for place in count() if place not in self._indices.values())
        self._indices |= {colour: next(free) for colour in colours if colour not in _PALETTE}
        strokes = [
            (part.colour, part.dash)
            for chart in charts
            for part in (*chart.legend, *chart.marks)
            if isinstance(part, LegendEntry | Lines) and part.dash and not isinstance(part, ClassCurve)
        ]
        # Boundaries may join a scatter on a later page of a series, so their dashes are kept for them.
        if any(key.marker for chart in charts for key in chart.legend):
            strokes += [(INK, "solid"), (INK, "dashed")]
        # Explicit dashes have a meaning, as do those of role colours such as INK, so they are kept.
        taken = {dash for colour, dash in strokes if is_role(colour) or dash != "solid"}
        spare = cycle([dash for dash in _DASHES if dash not in taken] or _DASHES)
        solid = {colour for colour, dash in strokes if dash == "solid" and not is_role(colour)}
        self._dashes: dict[tuple[str, Dash], Dash] = {
            (colour, "solid"): next(spare) for colour in sorted(solid, key=self._indices.__getitem__)
        }
        # A filled marker is made hollow only if no hollow one of that colour and shape exists already.
        dots = (mark for chart in charts for mark in chart.marks if isinstance(mark, Dots))
        self._rings = {(mark.colour, mark.marker) for mark in dots if mark.hollow}

    def apply(self, chart: Chart) -> Chart:
        chart = _without_named_bands(chart)
        areas = (mark for mark in chart.marks if isinstance(mark, Area))
        filled = {mark.colour for mark in areas if not isinstance(mark, ErrorArea)}
        filled |= {c for mark in chart.marks if isinstance(mark, RegionFill) for c in mark.colours if c}
        legend = tuple(self._key(key, key.colour in filled) for key in chart.legend)
        marks = list(chart.marks)
        # Where the user's own words take the legend's place, markers on the curves would explain nothing.
        groups = (mark for mark in marks if isinstance(mark, CalloutGroup))
        if self._has_legend or all(each.live for group in groups for each in group.callouts):
            marks = [each for mark in marks for each in (mark, *_markers_along(mark, chart.y.range))]
        return replace(chart, marks=tuple(map(self._mark, marks)), legend=legend)

    def _mark(self, mark: Mark) -> Mark:
        match mark:
            case RegionFill():
                tints = tuple(colour and self._tint(colour) for colour in mark.colours)
                return replace(mark, colours=tints, hatches=tuple(map(self._hatch, mark.colours)))
            case Shading():
                rgba = mark.rgba.copy()
                rgba[..., :3] = np.rint(rgba[..., :3] @ (0.299, 0.587, 0.114))[..., None]
                return replace(mark, rgba=rgba)
            case ErrorArea():
                return replace(mark, colour=self._shade(mark.colour), opacity=0.7)
            case Area():
                return replace(mark, colour=self._tint(mark.colour), hatch=self._hatch(mark.colour))
            case Lines() if not isinstance(mark, ClassCurve):
                dash = self._dashes.get((mark.colour, mark.dash), mark.dash)
                return replace(mark, colour=self._pen(mark.colour), dash=dash)
            case Dots():
                hollow = mark.hollow or self._is_hollow(mark.colour, mark.marker)
                return replace(mark, colour=self._pen(mark.colour), hollow=hollow)
        return replace(mark, colour=self._pen(mark.colour))

    def _key(self, key: LegendEntry, filled: bool) -> LegendEntry:
        patched = not (key.marker or key.dash) or (filled and not is_role(key.colour))
        return replace(
            key,
            colour=self._pen(key.colour),
            dash=key.dash and self._dashes.get((key.colour, key.dash), key.dash),
            hollow=key.hollow or self._is_hollow(key.colour, key.marker),
            patch=self._tint(key.colour) if patched else None,
            hatch=self._hatch(key.colour) if patched else (),
            shades=tuple(map(self._shade, key.shades)),
        )

    def _pen(self, colour: str) -> str:
        return colour if is_role(colour) else _PENS[self._indices[colour] % len(_PENS)]

    def _tint(self, colour: str) -> str:
        return colour if is_role(colour) else _TINTS[self._indices[colour] % len(_TINTS)]

    def _shade(self, colour: str) -> str:
        return _ERROR_SHADES[self._indices.get(colour, 0) % len(_ERROR_SHADES)]

    def _hatch(self, colour: str | None) -> Hatch:
        if colour == INK:
            # Plain, it would look like the first class's region.
            return (20, 110)
        return _HATCHES[self._indices.get(colour or "", 0) % len(_HATCHES)]

    def _is_hollow(self, colour: str, marker: str | None) -> bool:
        return self._indices.get(colour, 0) % 2 == 1 and (colour, marker) not in self._rings


def _without_named_bands(chart: Chart) -> Chart:
    """Hatching behind curves and words is hard to read, and says no more than the labels and the cuts do."""
    callouts = (each for mark in chart.marks if isinstance(mark, CalloutGroup) for each in mark.callouts)
    has_cuts = any(isinstance(mark, Lines) and mark.colour == INK for mark in chart.marks)
    if not (has_cuts and any(each.span for each in callouts)):
        return chart
    kept = (mark for mark in chart.marks if not isinstance(mark, RegionBand))
    marks = (replace(mark, on_regions=False) if isinstance(mark, CalloutGroup) else mark for mark in kept)
    return replace(chart, marks=tuple(marks))


def _markers_along(mark: Mark, y: Range) -> tuple[Dots, ...]:
    """Markers along the part of a class's curve that is in view and clear of the baseline."""
    if not isinstance(mark, ClassCurve) or mark.marker is None:
        return ()
    seen = mark.xy[mark.xy[:, 1] <= y[1]]
    clear = seen[seen[:, 1] > 0.1 * seen[:, 1].max(initial=0)]
    if not len(clear):
        return ()
    # A bell is easy to follow from its top, and markers down its sides would be taken for data.
    top, slopes = int(clear[:, 1].argmax()), np.diff(clear[:, 1])
    if 0 < top < len(slopes) and (slopes[:top] >= 0).all() and (slopes[top:] <= 0).all():
        return (Dots(clear[top : top + 1], mark.colour, mark.marker),)
    places = np.linspace(clear[0, 0], clear[-1, 0], 2 * _MARKERS_PER_CURVE + 1)[1::2]
    return (Dots(clear[np.searchsorted(clear[:, 0], places)], mark.colour, mark.marker),)


def _colours(chart: Chart) -> Iterator[str]:
    for part in (*chart.legend, *chart.marks):
        if isinstance(part, RegionFill):
            yield from filter(None, part.colours)
        elif not isinstance(part, Shading):
            yield part.colour
