"""Several figures with their axes at one spot: as PDF pages, numbered files or a GIF."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bayescanvas.figures.description import Figure
from bayescanvas.figures.export.saving import format_of, one_by_one, render, save_pages
from bayescanvas.figures.export.sizes import PageSize
from bayescanvas.figures.style import Style
from bayescanvas.files.together import write_together

# Against a PNG's: 1280 pixels across a 16:9 slide.
_GIF_SHARPNESS = 2 / 3


@dataclass(frozen=True, eq=False)
class Series:
    """A page is worked out when it is called, and is not kept. All are laid out as `like` is."""

    pages: tuple[Callable[[], Figure], ...]
    like: Figure


def series_paths(path: Path, page_count: int) -> list[Path]:
    """The files that `save_series` writes. Their numbers have one width, so that they sort in order."""
    if path.suffix.lower() in (".pdf", ".gif"):
        return [path]
    width = len(str(page_count))
    return [path.with_stem(f"{path.stem}-{page + 1:0{width}}") for page in range(page_count)]


def save_series(series: Series, path: Path, size: PageSize, style: Style) -> None:
    """The suffix chooses: .pdf gives pages, .gif an animation, and .png or .svg numbered files."""
    if path.suffix.lower() == ".gif":
        from bayescanvas.figures.export.gif import save_gif

        opaque, dpi = replace(style, transparent=False), size.dpi * _GIF_SHARPNESS

        def picture(page: Callable[[], Figure]) -> bytes:
            return render(page(), "png", size, opaque, dpi, series.like)

        save_gif([partial(picture, page) for page in series.pages], path)
    elif (file_format := format_of(path)) == "pdf":
        save_pages(one_by_one(series.pages), path, size, style, series.like)
    else:
        contents = (
            render(figure, file_format, size, style, like=series.like) for figure in one_by_one(series.pages)
        )
        write_together(series_paths(path, len(series.pages)), contents)
