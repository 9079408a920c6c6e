"""Paints shapes with matplotlib."""

from collections.abc import Iterable

import numpy as np
from matplotlib import patheffects, rcParams
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.image import BboxImage
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text as TextArtist
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox

from bayescanvas.core.arrays import Bytes, Floats
from bayescanvas.core.cache import memoize_small
from bayescanvas.plot.export.glyphs import families, in_font
from bayescanvas.plot.export.sizes import PIXELS_PER_INCH
from bayescanvas.plot.formulas import has_formula
from bayescanvas.plot.layout.formula_text import measures_formulas, split_formulas
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.shapes import Fill, MarkerBatch, Polyline, Shape, Text, marker_outline

_POINTS = 72 / PIXELS_PER_INCH


@measures_formulas
def measure(text: str, size: float, bold: bool) -> float:
    return size * _ems(text, bold)


@memoize_small(4096)
def _ems(text: str, bold: bool) -> float:
    font = _font(text, 1, bold)
    return float(text_to_path.get_text_width_height_descent(in_font(text, bold), font, ismath=False)[0])


def _font(text: str, points: float, bold: bool) -> FontProperties:
    # The generic family is for a program that opens an SVG and lacks the others.
    names = [*families(text, bold), "sans-serif"]
    return FontProperties(family=names, size=points, weight="bold" if bold else "normal")


class MatplotlibPage:
    """A page in pixels from its top left corner. What is added later lies on top."""

    def __init__(self, inches: tuple[float, float], paper: str | None) -> None:
        self.figure = Figure(figsize=inches, facecolor=paper or "none", edgecolor="none")
        flipped = Affine2D().scale(1 / PIXELS_PER_INCH, -1 / PIXELS_PER_INCH).translate(0, inches[1])
        self._transform = flipped + self.figure.dpi_scale_trans

    def add(self, shapes: Iterable[Shape], within: Box | None = None, rasterised: bool = False) -> None:
        for shape in shapes:
            if isinstance(shape, Text) and has_formula(shape.text):
                self.add(split_formulas(shape, measure), within)
                continue
            artist = _artist(shape)
            artist.set_rasterized(rasterised)
            artist.set_transform(self._transform)
            self._place(artist, within)
            if isinstance(shape, Fill) and shape.hatch:
                hatch = _artist(shape.hatch)
                hatch.set_transform(self._transform)
                self._place(hatch, within)
                hatch.set_clip_path(path_of_rings(shape.rings), self._transform)

    def add_image(self, rgba: Bytes, box: Box, within: Box) -> None:
        image = BboxImage(self._bbox(box), interpolation="bilinear", origin="lower")
        image.set_data(rgba)
        self._place(image, within)

    def _place(self, artist: Artist, within: Box | None) -> None:
        artist.set_zorder(1)
        self.figure.add_artist(artist)
        if within:
            artist.set_clip_box(self._bbox(within))

    def _bbox(self, box: Box) -> TransformedBbox:
        return TransformedBbox(Bbox([[box.left, box.top], [box.right, box.bottom]]), self._transform)


def _artist(shape: Shape) -> Artist:
    match shape:
        case Polyline():
            return _line(shape)
        case Fill():
            # See-through fills that share an edge add up there, where opaque ones would leave a seam.
            return PathPatch(
                path_of_rings(shape.rings), facecolor=shape.colour, alpha=shape.opacity, lw=0, snap=False
            )
        case MarkerBatch():
            return _markers(shape)
    return _text(shape)


def path_of_rings(rings: Iterable[Floats]) -> Path:
    return Path.make_compound_path(*(Path(np.vstack([ring, ring[:1]]), closed=True) for ring in rings))


def _line(stroke: Polyline) -> Line2D:
    pattern = tuple(length / stroke.width for length in stroke.dashes) if stroke.width else ()
    return Line2D(
        stroke.xy[:, 0],
        stroke.xy[:, 1],
        color=stroke.colour,
        alpha=stroke.opacity,
        linewidth=stroke.width * _POINTS,
        linestyle=(0, pattern) if pattern else "-",
        solid_capstyle="projecting" if stroke.crisp else "round",
        solid_joinstyle="miter" if stroke.crisp else "round",
        snap=stroke.crisp,
    )


def _markers(batch: MarkerBatch) -> Line2D:
    symbol = batch.symbol
    corners = marker_outline(symbol.marker) * (1, -1)
    return Line2D(
        batch.xy[:, 0],
        batch.xy[:, 1],
        linestyle="none",
        marker="o" if symbol.marker == "circle" else path_of_rings([corners]),
        # matplotlib scales a marker to reach half of its size from the centre.
        markersize=2 * float(np.abs(corners).max()) * symbol.size * _POINTS,
        markerfacecolor=symbol.face or "none",
        markeredgecolor=symbol.edge,
        markeredgewidth=symbol.edge_width * _POINTS,
        alpha=symbol.opacity,
    )


def _text(text: Text) -> TextArtist:
    # matplotlib embeds any font in a PDF as TrueType, which a system's font need not be.
    outlined = len(families(text.text, text.bold)) > 1 and rcParams["svg.fonttype"] == "path"
    return TextArtist(
        text.x + text.drop * text.upright,
        text.y + text.drop * (not text.upright),
        in_font(text.text, text.bold, drawn=True),
        color=text.colour,
        fontproperties=_font(text.text, text.size * _POINTS, text.bold),
        horizontalalignment=("left", "center", "right")[round(2 * text.align)],
        verticalalignment="baseline",
        rotation=90 * text.upright,
        rotation_mode="anchor",
        parse_math=False,
        path_effects=[patheffects.Normal()] if outlined else [],
    )
