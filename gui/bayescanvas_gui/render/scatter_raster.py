"""Thousands of markers written straight into an image, many times faster than painting each."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.cache import memoize_small
from bayescanvas.methods.chunks import chunks
from bayescanvas.plot.layout.geometry import Box
from bayescanvas.plot.layout.shapes import MarkerBatch, Symbol
from bayescanvas_gui.render.painting import sprite

_Pixels = NDArray[np.uint32]
_SOLID = 160
_FAINT = 24
_MARKERS_AT_ONCE = 10_000


def scatter_image(batches: Sequence[MarkerBatch], plot: Box, ratio: float) -> tuple[QImage, Box]:
    """The markers, later ones on top, and the box that the image covers."""
    # Markers are kept up to their size beyond the plot, and reach out as far again.
    margin = 2 * max(sprite(batch.symbol, ratio).width() for batch in batches)
    left, top = math.floor(plot.left * ratio) - margin, math.floor(plot.top * ratio) - margin
    width, height = (math.ceil(side * ratio) + 2 * margin for side in (plot.width, plot.height))
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    pixels = np.frombuffer(image.bits(), np.uint32)
    columns_rows = ((batch.xy * ratio - (left, top)).astype(np.intp) for batch in batches)
    centres = [at[:, 1] * width + at[:, 0] for at in columns_rows]
    opacity = max(batch.symbol.opacity for batch in batches)
    solid = []
    # Pixels are overwritten and not blended, so every soft rim goes beneath every solid middle.
    for part in (0, 1):
        for batch, at in zip(batches, centres, strict=True):
            offsets, values = _parts(batch.symbol, ratio, width)[part]
            for markers in chunks(len(at), len(offsets), least=_MARKERS_AT_ONCE):
                covered = at[markers, None] + offsets
                # `put` repeats the values for each marker.
                pixels.put(covered, values, mode="clip")
                if part and opacity < 1:
                    solid.append(covered.ravel())
    if solid:
        _darken_overlaps(pixels, np.concatenate(solid), opacity)
    return image, Box(left / ratio, top / ratio, width / ratio, height / ratio)


@memoize_small(256)
def _parts(symbol: Symbol, ratio: float, width: int) -> list[tuple[Ints, _Pixels]]:
    """The offsets and values of a marker's rim, and of its middle, in an image `width` wide."""
    shape, image = sprite(replace(symbol, opacity=1.0), ratio), sprite(symbol, ratio)
    cover = np.frombuffer(shape.constBits(), np.uint32) >> 24
    values = np.frombuffer(image.constBits(), np.uint32).copy()
    across = np.arange(image.width()) - image.width() // 2
    offsets = (across[:, None] * width + across).ravel()
    middle = cover >= min(_SOLID, cover.max())
    # The middle hides what is beneath it, so it must not let the background through instead.
    values[middle] = _scaled_opacity(values[middle], 255 / np.maximum(cover[middle], 1))
    return [(offsets[part], values[part]) for part in (~middle & (cover > _FAINT), middle)]


def _darken_overlaps(pixels: _Pixels, covered: Ints, opacity: float) -> None:
    """Where see-through markers overlap, give the top one the opacity of them all."""
    counts = np.bincount(covered)
    deep = np.flatnonzero(counts > 1)
    gains = (1 - (1 - opacity) ** np.arange(64)) / max(opacity, 1e-3)
    pixels[deep] = _scaled_opacity(pixels[deep], gains.take(counts[deep], mode="clip"))


def _scaled_opacity(values: _Pixels, gain: Floats) -> _Pixels:
    """Premultiplied pixels made more opaque, two channels at a time in 8-bit fixed point."""
    factor = (256 * np.minimum(gain, 255 / np.maximum(values >> 24, 1))).astype(np.uint32)
    even, odd = (values & 0xFF00FF) * factor >> 8, (values >> 8 & 0xFF00FF) * factor
    return np.asarray(even & 0xFF00FF | odd & 0xFF00FF00, dtype=np.uint32)
