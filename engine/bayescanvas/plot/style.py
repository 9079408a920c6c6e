"""Rendering style: light or dark, scale, and colour or greyscale."""

import colorsys
from dataclasses import dataclass, replace

from bayescanvas.core.cache import memoize_small
from bayescanvas.plot.description import INK, MUTED, PAPER

AXIS = "axis"
ACCENT = "accent"

_LIGHT = {INK: "#22272e", MUTED: "#656d78", PAPER: "#ffffff", AXIS: "#c3c9d1", ACCENT: "#2f6fdd"}
_DARK = {INK: "#e8ebef", MUTED: "#9ca5b0", PAPER: "#1c1f24", AXIS: "#474e58", ACCENT: "#6ea8ff"}
# A contrast of 4.5 to 1 with the dark paper.
_MIN_LUMINANCE_IN_DARK = 0.24


@dataclass(frozen=True)
class Style:
    """`scale` multiplies type, lines and markers. `type_scale` multiplies type once more.

    With `svg_text`, an SVG holds its words as text and not as outlines.
    """

    dark: bool = False
    scale: float = 1.0
    greyscale: bool = False
    transparent: bool = False
    type_scale: float = 1.0
    svg_text: bool = False

    def colour(self, colour: str) -> str:
        """A role or a class's colour as the "#rrggbb" to draw with."""
        return _resolved(colour, self.dark, self.greyscale)

    def type_size(self, ordinary: float) -> float:
        return ordinary * self.scale * self.type_scale

    def scaled(self, factor: float) -> "Style":
        return replace(self, scale=self.scale * factor)


def is_role(colour: str) -> bool:
    return colour in _LIGHT


def rgb_channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


@memoize_small(1024)
def _resolved(colour: str, dark: bool, greyscale: bool) -> str:
    if is_role(colour):
        colour = (_DARK if dark else _LIGHT)[colour]
    elif dark and greyscale:
        colour = _to_hex(*(1 - 0.75 * channel / 255 for channel in rgb_channels(colour)))
    elif dark:
        colour = _lightened(colour)
    if greyscale:
        grey = _luminance(colour) ** (1 / 2.2)
        return _to_hex(grey, grey, grey)
    return colour


def _lightened(colour: str) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in rgb_channels(colour)))
    while _luminance(colour) < _MIN_LUMINANCE_IN_DARK:
        lightness += 0.02
        colour = _to_hex(*colorsys.hls_to_rgb(hue, lightness, saturation))
    return colour


def _luminance(colour: str) -> float:
    red, green, blue = ((channel / 255) ** 2.2 for channel in rgb_channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _to_hex(*shares: float) -> str:
    return "#" + bytes(round(255 * share) for share in shares).hex()
