"""The parts of a live figure that no slider moves: its axes and points, and its legend."""

from dataclasses import replace
from html import escape
from xml.etree import ElementTree

from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg
from bayescanvas.plot.description import Area, Chart, Dots, Figure, LegendEntry, Lines
from bayescanvas.plot.export.saving import render
from bayescanvas.plot.export.sizes import PIXELS_PER_INCH, PageSize
from bayescanvas.plot.layout.marks import stroke, symbol
from bayescanvas.plot.layout.shapes import marker_outline
from bayescanvas.plot.layout.text import SMALL
from bayescanvas.plot.style import Style
from bayescanvas.slides.live.packing import PageData

# Type keeps its size on a phone, so the figure is drawn twice: width, height, scale and type scale.
_LAYOUTS = {"wide": (760, 550, 1.05, 1.1), "narrow": (344, 264, 0.72, 1.3)}
_STYLE = Style(transparent=True)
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
        found[name] = {"picture": picture.decode(), "box": box, **sizes}
    return found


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
    width = 26 if key.dash else 16
    size = f'width="{width}" height="16" viewBox="{-width / 2} -8 {width} 16"'
    return f'<svg {size} aria-hidden="true">{"".join(parts) or patch}</svg>'


def html_text(text: str) -> str:
    return escape(text)


def plain_text(text: str) -> str:
    return text
