"""The parts of a live figure that no slider moves: its axes and points, and its legend."""

import math
import re
from dataclasses import replace
from html import escape
from xml.etree import ElementTree

import numpy as np

from bayescanvas.core.arrays import Bytes, Floats
from bayescanvas.core.language import msg
from bayescanvas.plot.description import Area, Chart, Dots, Figure, LegendEntry, Lines
from bayescanvas.plot.export.saving import render
from bayescanvas.plot.export.sizes import PIXELS_PER_INCH, PageSize
from bayescanvas.plot.formulas import runs, typeset
from bayescanvas.plot.layout.legend import SHADE_OPACITY
from bayescanvas.plot.layout.marks import stroke, symbol
from bayescanvas.plot.layout.shapes import marker_outline
from bayescanvas.plot.layout.text import SMALL
from bayescanvas.plot.style import Style
from bayescanvas.slides.live.packing import PageData

# Type keeps its size on a phone, so the figure is drawn twice: width, height, scale and type scale.
_LAYOUTS = {"wide": (760, 550, 1.05, 1.1), "narrow": (344, 264, 0.72, 1.3)}
_STYLE = Style(transparent=True)
# The formulas' font looks smaller than the words' at the same size.
_FORMULA_SCALE = 1.15
# In points.
_SHORTEST_SEGMENT = 0.35
_SVG_PIXELS = PIXELS_PER_INCH / 72


def layouts(chart: Chart) -> PageData:
    """For each layout, the chart as a transparent SVG picture, and the box of its axes in pixels."""
    # An unseen mark makes sure that the picture clips something to the axes, which gives their box.
    (left, right), (bottom, top) = chart.x.range, chart.y.range
    unseen = Area(marker_outline("square") * (right - left, top - bottom) + (left, bottom), "#000000", 0)
    figure = Figure((replace(chart, marks=(unseen, *chart.marks), legend=()),))
    found = {}
    for name, (width, height, scale, type_scale) in _LAYOUTS.items():
        inches = (width / PIXELS_PER_INCH, height / PIXELS_PER_INCH)
        picture = render(figure, "svg", PageSize(msg("Figure"), inches, scale, type_scale, 128, 0), _STYLE)
        [clip, *_] = ElementTree.fromstring(picture).findall(".//{*}clipPath/{*}rect")
        box = [float(clip.attrib[side]) * _SVG_PIXELS for side in ("x", "y", "width", "height")]
        sizes = {"size": (width, height), "scale": scale, "typeSize": SMALL * scale * type_scale}
        found[name] = {"picture": _parts(picture), "box": box, **sizes}
    return found


def _parts(svg: bytes) -> list[Bytes]:
    """Split at its groups, which the pictures of other values share."""
    short = re.sub(rb"(?:L \S+ \S+ \n){8,}", lambda run: _thinned(run[0]), svg)
    return [np.frombuffer(part, np.uint8) for part in re.split(rb"(?=<g id=)", short)]


def _thinned(lines: bytes) -> bytes:
    """A path's line segments, less those too short to see. Formulas have thousands."""
    vertices = np.array(lines.replace(b"L", b"").split(), float).reshape(-1, 2).round(2).tolist()
    kept = vertices[:1]
    for vertex in vertices[1:-1]:
        if math.dist(vertex, kept[-1]) > _SHORTEST_SEGMENT:
            kept.append(vertex)
    return "".join(f"L{x:g} {y:g}" for x, y in [*kept, vertices[-1]]).encode()


def polygon(xy: Floats) -> str:
    """An SVG path."""
    return "M" + "L".join(f"{x:.3f},{y:.3f}" for x, y in xy) + "Z"


def swatch(key: LegendEntry) -> str:
    """An inline SVG picture of a legend entry's marker, stroke or patch."""
    colour, parts = _STYLE.colour(key.colour), []
    if key.dash:
        dashes = " ".join(map(str, stroke(Lines(marker_outline("tick"), dash=key.dash), _STYLE).dashes))
        parts.append(f'<path d="M-13,0H13" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/>')
    if key.marker:
        look = symbol(Dots(marker_outline("tick"), key.colour, key.marker, hollow=key.hollow), _STYLE)
        outline, face = polygon(marker_outline(key.marker) * look.size), look.face or "none"
        edge = f'stroke="{look.edge}" stroke-width="{look.edge_width}"'
        parts.append(f'<path d="{outline}" fill="{face}" {edge}/>')
    patch = f'<path d="M-8,-7H8V7H-8Z" fill="{colour}" opacity="0.35"/>'
    width = 26 if key.dash or key.shades else 16
    for index, shade in enumerate(key.shades):
        part = width / len(key.shades)
        paint = f'fill="{_STYLE.colour(shade)}" opacity="{SHADE_OPACITY}"'
        parts.append(f'<path d="M{index * part - width / 2:.3f},-7h{part:.3f}v14h{-part:.3f}Z" {paint}/>')
    size = f'width="{width}" height="16" viewBox="{-width / 2} -8 {width} 16"'
    return f'<svg {size} aria-hidden="true">{"".join(parts) or patch}</svg>'


def text_runs(text: str) -> list[str | PageData]:
    """Words, and formulas as SVG paths in ems."""
    return [
        {"path": _formula_path(run), "width": typeset(run).width} if at % 2 else run
        for at, run in enumerate(runs(text))
        if run
    ]


def html_text(text: str) -> str:
    """Escaped words, and formulas as inline SVG pictures."""
    return "".join(_formula_picture(run) if at % 2 else escape(run) for at, run in enumerate(runs(text)))


def _formula_path(latex: str) -> str:
    return "".join(map(polygon, typeset(latex).rings))


def _formula_picture(latex: str) -> str:
    outline = typeset(latex)
    width, height, scale = outline.width, outline.ascent + outline.descent, _FORMULA_SCALE
    size = f"width:{scale * width}em;height:{scale * height}em;vertical-align:{-scale * outline.descent}em"
    look = (
        f'viewBox="0 {-outline.ascent} {width} {height}" style="{size};overflow:visible" fill="currentColor"'
    )
    return f'<svg role="img" aria-label="{escape(latex)}" {look}><path d="{_formula_path(latex)}"/></svg>'
