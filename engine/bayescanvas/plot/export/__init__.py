"""Export to PNG, SVG, PDF and GIF. Thread-safe; matplotlib is imported on first use."""

from bayescanvas.plot.export.glyphs import with_glyph_notes
from bayescanvas.plot.export.saving import (
    FigureSeries,
    FileFormat,
    render,
    save_figure,
    save_pages,
    save_series,
    series_paths,
)
from bayescanvas.plot.export.sizes import SIZES, PageSize, plot_aspect

__all__ = [
    "SIZES",
    "FigureSeries",
    "FileFormat",
    "PageSize",
    "plot_aspect",
    "render",
    "save_figure",
    "save_pages",
    "save_series",
    "series_paths",
    "with_glyph_notes",
]
