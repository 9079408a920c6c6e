"""Saves figures as PNG, SVG or PDF, and series of them as PDF pages, numbered files or a GIF."""

import io
import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar

from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.io import atomic
from bayescanvas.io.embedded_scene import embed_scene
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.sizes import PageSize
from bayescanvas.plot.style import Style
from bayescanvas.scene.model import Scene

T = TypeVar("T")
FileFormat: TypeAlias = Literal["png", "svg", "pdf"]

_FORMATS: dict[str, FileFormat] = {".png": "png", ".svg": "svg", ".pdf": "pdf"}
# Without dates, the same figure gives the same bytes.
_METADATA: dict[str, dict[str, Any]] = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}
# The resolution of images inside a vector file, relative to a PNG's.
_EMBEDDED_DPI_FACTOR = 1.5
# Relative to a PNG's dpi: 1280 pixels across a 16:9 slide.
_GIF_DPI_FACTOR = 2 / 3

_lock = threading.RLock()


@contextmanager
def matplotlib_context(svg_text: bool = False) -> Iterator[None]:
    """matplotlib's settings and fonts are global, and the user's own settings must not change a figure."""
    with _lock:
        import matplotlib.style

        # It would complain of each fallback font that has no bold.
        logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
        svg = {"svg.hashsalt": "bayescanvas", "svg.fonttype": "none" if svg_text else "path"}
        # Publishers refuse the default Type 3 fonts. Hinted text is wider than the layout has measured it.
        with matplotlib.style.context(["default", {"pdf.fonttype": 42, "text.hinting": "none", **svg}]):
            yield


@contextmanager
def _page(figure: Figure, size: PageSize, style: Style, like: Figure | None) -> Iterator[Any]:
    with matplotlib_context(style.svg_text):
        from bayescanvas.plot.export.page import build_page

        page = build_page(figure, size, style, like)
        try:
            yield page
        finally:
            # Its artists hold the pixels, and the window seldom runs the collector that would free them.
            page.artists.clear()


def render(
    figure: Figure,
    file_format: FileFormat,
    size: PageSize,
    style: Style,
    dpi: float | None = None,
    like: Figure | None = None,
) -> bytes:
    """If `like`, a figure with the same cells, is given, the axes are laid out as its axes are."""
    dpi = dpi or size.dpi * (1 if file_format == "png" else _EMBEDDED_DPI_FACTOR)
    content = io.BytesIO()
    with _page(figure, size, style, like) as page:
        page.savefig(content, format=file_format, dpi=dpi, metadata=_METADATA[file_format])
    return content.getvalue()


def format_of(path: Path) -> FileFormat:
    file_format = _FORMATS.get(path.suffix.lower())
    if file_format is None:
        raise Problem("Cannot export to {path}: the name must end in .png, .svg or .pdf.", path=path)
    return file_format


def call_with_progress(makers: Sequence[Callable[[], T]]) -> Iterator[T]:
    """Calls each in turn. A last progress step lets Cancel take effect before any file is replaced."""
    for make in steps([*makers, None]):
        if make:
            yield make()


def save_figure(figure: Figure, path: Path, size: PageSize, style: Style, scene: Scene | None = None) -> None:
    """If `scene` is given, it is embedded in a PNG or SVG together with its data."""
    file_format = format_of(path)

    def made() -> bytes:
        picture = render(figure, file_format, size, style)
        return embed_scene(picture, scene) if scene else picture

    [content] = call_with_progress([made])
    atomic.write_bytes(path, content)


def save_pages(
    figures: Iterable[Figure], path: Path, size: PageSize, style: Style, like: Figure | None = None
) -> None:
    """A PDF of one figure a page. `figures` reports the progress."""
    if path.suffix.lower() != ".pdf":
        raise Problem("Cannot export pages to {path}: the name must end in .pdf.", path=path)
    with matplotlib_context():
        from matplotlib.backends.backend_pdf import PdfPages

    with atomic.atomic_write(path) as file:
        pages: Any = PdfPages(file, metadata=_METADATA["pdf"])
        # The lock is free between pages, while the next figure is computed.
        for figure in figures:
            with _page(figure, size, style, like) as page:
                pages.savefig(page, dpi=size.dpi * _EMBEDDED_DPI_FACTOR)
        if not pages.get_pagecount():
            raise Problem("There are no pages to export.")
        with matplotlib_context():
            pages.close()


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
        atomic.write_all_or_none(series_paths(path, len(series.pages)), contents)
