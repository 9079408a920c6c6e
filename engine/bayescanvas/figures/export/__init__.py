"""Figures as PNG, SVG, PDF and GIF. Any thread may call; matplotlib is loaded on first use."""

from bayescanvas.figures.export.glyphs import with_glyph_notes
from bayescanvas.figures.export.saving import FileFormat, render, save_figure, save_pages
from bayescanvas.figures.export.series import Series, save_series, series_paths
from bayescanvas.figures.export.sizes import SIZES, PageSize, plot_aspect

__all__ = [
    "SIZES",
    "FileFormat",
    "PageSize",
    "Series",
    "plot_aspect",
    "render",
    "save_figure",
    "save_pages",
    "save_series",
    "series_paths",
    "with_glyph_notes",
]
