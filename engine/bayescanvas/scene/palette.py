"""Each class's own colour and marker, so that it can be told apart without colour too."""

import colorsys

# Okabe and Ito's colours, with the pale ones last.
_FIRST_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7f7f7f", "#b8a900")
_GOLDEN_TURN = 0.618034

MARKERS = ("circle", "triangle", "square", "diamond", "down", "plus", "cross", "star", "pentagon")


def colour_for(index: int) -> str:
    if index < len(_FIRST_COLOURS):
        return _FIRST_COLOURS[index]
    channels = colorsys.hls_to_rgb((0.8 + index * _GOLDEN_TURN) % 1, 0.36 + 0.09 * (index % 3), 0.6)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


def marker_for(index: int) -> str:
    return MARKERS[index % len(MARKERS)]
