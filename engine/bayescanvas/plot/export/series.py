"""Saves figures that share one axes layout as PDF pages, numbered files or a GIF."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bayescanvas.io.atomic import write_all_or_none
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.saving import call_with_progress, format_of, render, save_pages
from bayescanvas.plot.export.sizes import PageSize
from bayescanvas.plot.style import Style

# Relative to a PNG's dpi: 1280 pixels across a 16:9 slide.
_GIF_DPI_FACTOR = 2 / 3


@dataclass(frozen=True, eq=False)
class FigureSeries:
    """Each page is computed when called, and is not cached. All use the layout of `like`."""

    pages: tuple[Callable[[], Figure], ...]
    like: Figure


def series_paths(path: Path, page_count: int) -> list[Path]:
    """The files that `save_series` writes. Their numbers have one width, so that they sort in order."""
    if path.suffix.lower() in (".pdf", ".gif"):
        return [path]
    width = len(str(page_count))
    return [path.with_stem(f"{path.stem}-{page + 1:0{width}}") for page in range(page_count)]


def save_series(series: FigureSeries, path: Path, size: PageSize, style: Style) -> None:
    """The suffix chooses: .pdf gives pages, .gif an animation, and .png or .svg numbered files."""
    if path.suffix.lower() == ".gif":
        from bayescanvas.plot.export.gif import save_gif

        opaque, dpi = replace(style, transparent=False), size.dpi * _GIF_DPI_FACTOR

        def picture(page: Callable[[], Figure]) -> bytes:
            return render(page(), "png", size, opaque, dpi, series.like)

        save_gif([partial(picture, page) for page in series.pages], path)
    elif (file_format := format_of(path)) == "pdf":
        save_pages(call_with_progress(series.pages), path, size, style, series.like)
    else:
        contents = (
            render(figure, file_format, size, style, like=series.like)
            for figure in call_with_progress(series.pages)
        )
        write_all_or_none(series_paths(path, len(series.pages)), contents)
