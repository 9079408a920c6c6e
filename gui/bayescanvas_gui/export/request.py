"""What is to be exported, as frozen values that a worker can hold."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage

from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.saving import FigureSeries, render, save_figure, save_series, series_paths
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import Style
from bayescanvas.scene.model import Scene
from bayescanvas.slides.build_up import build_up
from bayescanvas.slides.slide import slide_figure, slide_labels
from bayescanvas.slides.sweeps import ParameterSweep, sweep_series
from bayescanvas.views.user_text import DefaultLabels, apply_wording, default_labels

Content: TypeAlias = ParameterSweep | Literal["figure", "build-up"]


def remembered(choice: str, default: str = "") -> str:
    return str(QSettings().value(f"export/{choice}", default))


def remember(choice: str, value: str) -> None:
    QSettings().setValue(f"export/{choice}", value)


def saved_size() -> str:
    size = remembered("size")
    return size if size in SIZES else next(iter(SIZES))


def saved_style() -> Style:
    return Style(greyscale=remembered("greyscale") == "on", transparent=remembered("transparent") == "on")


@dataclass(frozen=True, eq=False)
class ExportRequest:
    """The canvas of `scene`, or else a tab's `figure` in the scene's wording. Its methods are slow."""

    scene: Scene
    size: str
    style: Style
    figure: Figure | None = None
    content: Content = "figure"
    carries_scene: bool = False

    def labels(self) -> DefaultLabels:
        return default_labels(self.figure) if self.figure else slide_labels(self.scene, self.size)

    def series(self) -> FigureSeries:
        scene, size = self.scene, self.size
        if isinstance(self.content, ParameterSweep):
            return sweep_series(scene, self.content, size)
        if self.content == "build-up":
            return build_up(scene, size)
        figure = apply_wording(self.figure, scene.wording) if self.figure else slide_figure(scene, size)
        return FigureSeries((lambda: figure,), figure)

    def image(self, series: FigureSeries, page: int, dpi: float | None = None) -> QImage:
        figure = series.pages[min(page, len(series.pages) - 1)]()
        return QImage.fromData(render(figure, "png", SIZES[self.size], self.style, dpi, series.like))

    def save(self, path: Path) -> list[Path]:
        """Gives the files written."""
        series, size, style = self.series(), SIZES[self.size], self.style
        if self.content == "figure":
            save_figure(series.like, path, size, style, self.scene if self.carries_scene else None)
            return [path]
        save_series(series, path, size, style)
        return series_paths(path, len(series.pages))
