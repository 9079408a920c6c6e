"""A looping GIF with one palette, written a frame at a time. Each frame holds only what has changed."""

import io
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image

from bayescanvas.core.arrays import Bytes, Ints
from bayescanvas.core.imports import import_locked
from bayescanvas.io import atomic
from bayescanvas.plot.export.saving import call_with_progress

_UNCHANGED = 255
# The commonest colours are the paper, tints, lines and markers, which must come out exactly.
_EXACT_COLOURS = 96
_LOOP_MILLISECONDS = 7000
_FRAME_MILLISECONDS = (80, 1500)
_END_PAUSE_MILLISECONDS = 900
_DISPOSAL_KEEP = 1


def save_gif(pictures: Sequence[Callable[[], bytes]], path: Path) -> None:
    """Each of `pictures` gives a PNG, all of one size."""
    last = len(pictures) - 1
    samples = {index: cache(pictures[index]) for index in (0, last // 2, last)}
    palette = cache(lambda: _palette([_packed_pixels(sample()) for sample in samples.values()]))
    duration = int(np.clip(_LOOP_MILLISECONDS / len(pictures), *_FRAME_MILLISECONDS))

    def indexed(index: int) -> Bytes:
        return _nearest(_packed_pixels(samples.get(index, pictures[index])()), palette())

    with atomic.atomic_write(path) as file:
        earlier = None
        for index, frame in enumerate(call_with_progress([partial(indexed, i) for i in range(last + 1)])):
            pause = _END_PAUSE_MILLISECONDS * (index in (0, last))
            if earlier is None:
                file.writelines(_header(frame, palette()))
            file.writelines(_frame_delta(earlier, frame, duration + pause))
            earlier = frame
        file.write(b";")


def _packed_pixels(png: bytes) -> Ints:
    """Each pixel's colour as one number."""
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBX")).view(np.int32)[..., 0]


def _channels(codes: Ints) -> Bytes:
    return codes.view(np.uint8).reshape(-1, 4)[:, :3]


def _palette(samples: list[Ints]) -> Bytes:
    codes, counts = np.unique(np.stack(samples), return_counts=True)
    colours = _channels(codes[np.argsort(-counts, kind="stable")])
    blends = Image.fromarray(colours[None].copy()).quantize(_UNCHANGED - _EXACT_COLOURS).getpalette()
    return np.vstack([colours[:_EXACT_COLOURS], np.array(blends, np.uint8).reshape(-1, 3)])[:_UNCHANGED]


def _nearest(codes: Ints, palette: Bytes) -> Bytes:
    """Pillow's own mapping rounds colours first, which would turn white paper grey."""
    import_locked("scipy.spatial")
    from scipy.spatial import cKDTree

    distinct = np.unique(codes)
    entries: Bytes = cKDTree(palette).query(_channels(distinct))[1].astype(np.uint8)
    return entries[np.searchsorted(distinct, codes)]


def _header(frame: Bytes, palette: Bytes) -> list[bytes]:
    image = Image.fromarray(frame)
    image.putpalette(palette.tobytes().ljust(3 * 256, b"\xff"))
    return GifImagePlugin.getheader(image, info={"loop": 0})[0]


def _frame_delta(earlier: Bytes | None, frame: Bytes, duration: int) -> list[bytes]:
    if earlier is None:
        return GifImagePlugin.getdata(Image.fromarray(frame), duration=duration, disposal=_DISPOSAL_KEEP)
    changed = frame != earlier
    box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    patch = Image.fromarray(np.where(changed, frame, np.uint8(_UNCHANGED))).crop(box)
    return GifImagePlugin.getdata(
        patch, box[:2], duration=duration, disposal=_DISPOSAL_KEEP, transparency=_UNCHANGED
    )
