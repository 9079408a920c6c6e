"""What is to be exported, as frozen values that a worker can hold."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage

from bayescanvas.figures.build_up import build_up
from bayescanvas.figures.description import Figure
from bayescanvas.figures.export import SIZES, Series, render, save_figure, save_series, series_paths
from bayescanvas.figures.rewording import OwnWords, own_words, reworded
from bayescanvas.figures.slides import slide_figure, slide_words
from bayescanvas.figures.style import Style
from bayescanvas.figures.sweeps import Sweep, sweep_series
from bayescanvas.scene.model import Scene

Content: TypeAlias = Sweep | Literal["figure", "build-up"]


@dataclass(frozen=True)
class Look:
    size: str
    style: Style


def remembered(choice: str, default: str) -> str:
    return str(QSettings().value(f"export/{choice}", default))


def remember(choice: str, value: str) -> None:
    QSettings().setValue(f"export/{choice}", value)


def remembered_look() -> Look:
    size = remembered("size", "")
    greyscale, transparent = (remembered(choice, "") == "on" for choice in ("greyscale", "transparent"))
    return Look(
        size if size in SIZES else next(iter(SIZES)), Style(greyscale=greyscale, transparent=transparent)
    )


@dataclass(frozen=True, eq=False)
class Order:
    """The canvas of `scene`, or else a tab's `figure` in the scene's wording. Its methods are slow."""

    scene: Scene
    look: Look
    figure: Figure | None = None
    content: Content = "figure"
    carries_scene: bool = False

    def words(self) -> OwnWords:
        return own_words(self.figure) if self.figure else slide_words(self.scene, self.look.size)

    def series(self) -> Series:
        scene, size = self.scene, self.look.size
        if isinstance(self.content, Sweep):
            return sweep_series(scene, self.content, size)
        if self.content == "build-up":
            return build_up(scene, size)
        figure = reworded(self.figure, scene.wording) if self.figure else slide_figure(scene, size)
        return Series((lambda: figure,), figure)

    def image(self, series: Series, page: int, dpi: float | None = None) -> QImage:
        figure = series.pages[min(page, len(series.pages) - 1)]()
        return QImage.fromData(
            render(figure, "png", SIZES[self.look.size], self.look.style, dpi, series.like)
        )

    def save(self, path: Path) -> list[Path]:
        """Gives the files written."""
        series, size, style = self.series(), SIZES[self.look.size], self.look.style
        if self.content == "figure":
            save_figure(series.like, path, size, style, self.scene if self.carries_scene else None)
            return [path]
        save_series(series, path, size, style)
        return series_paths(path, len(series.pages))
