"""What to export, in which format, size and style: the controls, and the frozen request that they make."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias, cast

from PySide6.QtCore import QSettings, QSignalBlocker, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from bayescanvas.analysis.quantities import SweepQuantity
from bayescanvas.core.language import msg, number, tr
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.io import embedded_scene
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.saving import FigureSeries, render, save_figure, save_series, series_paths
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.layout.callouts import Place, with_places
from bayescanvas.plot.style import Style
from bayescanvas.scene.edits import set_wording
from bayescanvas.scene.model import Scene
from bayescanvas.slides.live.options import SIZE as LIVE_SIZE
from bayescanvas.slides.live.options import LiveOptions, still_figure
from bayescanvas.slides.live.page import save_live_figure
from bayescanvas.slides.series import MAX_FRAMES, ParameterSweep, build_up, sweep_series
from bayescanvas.slides.slide import slide_figure, slide_labels
from bayescanvas.studies.registry import STUDIES
from bayescanvas.views.labels import DefaultLabels, apply_wording, default_labels, wording_problem
from bayescanvas_gui.export.live_form import LiveForm
from bayescanvas_gui.widgets.plain import column, combo_box, heading, label, set_visible, tip

_CONTENTS = {
    "figure": msg("One figure"),
    "panels": msg("The Compare tab's panels"),
    "build-up": msg("Build-up series"),
    "sweep": msg("Sweep"),
    "live": msg("Live figure, for a browser"),
}
_SERIES_FORMATS = {
    ".pdf": msg("PDF pages"),
    ".png": msg("Numbered PNG files"),
    ".svg": msg("Numbered SVG files"),
    ".gif": msg("Animated GIF"),
}
_PICTURE_FORMATS = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
_SINGLE_FORMATS = {"figure": _PICTURE_FORMATS, "panels": _PICTURE_FORMATS, "live": {".html": "HTML"}}
_FIRST_FORMATS = {"figure": ".png", "panels": ".png", "build-up": ".pdf", "sweep": ".gif", "live": ".html"}
_DIGITS = 9
Content: TypeAlias = ParameterSweep | LiveOptions | Literal["figure", "panels", "build-up"]


def _check_box(text: str, checked: bool, remembered_as: str = "") -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    if remembered_as:
        box.toggled.connect(lambda on: remember(remembered_as, "on" if on else "off"))
    return box


class SweepForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.quantity = combo_box(tr("Vary"), letters=8)
        self.start, self.stop = QLineEdit(), QLineEdit()
        self.frames = QSpinBox(minimum=2, maximum=MAX_FRAMES)
        frames = remembered("frames")
        self.frames.setValue(min(int(frames), MAX_FRAMES) if frames.isdecimal() else ParameterSweep.frames)
        self.log = QCheckBox(tr("Log scale"))
        self.log.setToolTip(tip(tr("Step by equal factors instead of equal amounts.")))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for name, widget, row, start, span in (
            (tr("Vary"), self.quantity, 0, 0, 3),
            (tr("From"), self.start, 1, 0, 1),
            (tr("To"), self.stop, 1, 2, 1),
            (tr("Frames"), self.frames, 2, 0, 1),
        ):
            widget.setAccessibleName(name)
            grid.addWidget(label(name), row, start)
            grid.addWidget(widget, row, start + 1, 1, span)
        grid.addWidget(self.log, 2, 2, 1, 2)
        for stretched in (1, 3):
            grid.setColumnStretch(stretched, 1)
        self.quantity.currentIndexChanged.connect(self._suggest_range)
        self.frames.valueChanged.connect(lambda frames: remember("frames", str(frames)))
        for signal in (
            self.start.textEdited,
            self.stop.textEdited,
            self.log.clicked,
            self.frames.valueChanged,
        ):
            signal.connect(self.changed)

    def offer(self, quantities: dict[str, SweepQuantity]) -> None:
        for each in quantities.values():
            self.quantity.addItem(str(each.title), each)
        self.quantity.view().setMinimumWidth(min(self.quantity.view().sizeHintForColumn(0) + 24, 480))

    def sweep(self) -> ParameterSweep:
        """Raises a Problem for an end that is no number."""
        if not self.quantity.count():
            return ParameterSweep("", 0, 1)
        start, stop = parse_number(self.start.text()), parse_number(self.stop.text())
        key = self.quantity.currentData().key
        return ParameterSweep(key, start, stop, self.frames.value(), self.log.isChecked())

    def _suggest_range(self) -> None:
        chosen = self.quantity.currentData()
        self.quantity.setToolTip(tip(str(chosen.title)))
        self.start.setText(number(chosen.low, _DIGITS))
        self.stop.setText(number(chosen.high, _DIGITS))
        self.log.setChecked(chosen.log)
        self.changed.emit()


class ExportOptions(QWidget):
    """`scene` is None for a tab's figure, which has no series and no scene to carry."""

    changed = Signal()

    def __init__(self, scene: Scene | None) -> None:
        super().__init__()
        self._scene, style = scene, saved_style()
        self.kind = combo_box(tr("What to export"), _CONTENTS)
        steps = tr("Points, then ellipses, then regions, then any Bayes boundary.")
        self._about = label(steps, muted=True, wrap=True)
        self.sweep_form, self.live_form = SweepForm(), LiveForm(scene or Scene())
        self.file_format = combo_box(tr("Format"))
        self.page_size = combo_box(tr("Size"), {key: size.title for key, size in SIZES.items()})
        self.page_size.setCurrentIndex(self.page_size.findData(saved_size()))
        self.greyscale = _check_box(tr("Print style, in greyscale"), style.greyscale, "greyscale")
        self.greyscale.setToolTip(tip(tr("Tells the classes apart by hatching, markers and dashes.")))
        self.transparent = _check_box(tr("Transparent background"), style.transparent, "transparent")
        self.svg_text = _check_box(tr("Keep the text editable"), remembered("svg-text") == "on", "svg-text")
        purpose = tr("Words stay text, so their look depends on the reader's fonts. Formulas stay outlines.")
        self.svg_text.setToolTip(tip(purpose))
        # Consent to share one table's data does not pass to the next.
        own = scene is not None and not scene.imported
        carry = own and remembered("carry", "on") == "on"
        self.carry = _check_box(tr("Put the scene inside the file"), carry, "carry" if own else "")
        warning = tr(
            "Opening the figure brings the scene back. This includes all the data, with any row names and "
            "other columns: anyone who has the file has them too."
        )
        self._warning = label(warning, muted=True, wrap=True)
        content = [heading(tr("What to export")), self.kind, self._about, self.sweep_form, self.live_form]
        file = [heading(tr("Format and size")), self.file_format, self.page_size, self.greyscale]
        file += [self.transparent, self.svg_text, self.carry, self._warning]
        column(self, 6, items=[*content, 6 if scene else 0, *file])
        set_visible(bool(scene), *content)
        self._on_kind()
        self.kind.currentIndexChanged.connect(self._on_kind)
        self.file_format.currentIndexChanged.connect(self._on_format)
        self.page_size.currentIndexChanged.connect(self._on_size)
        self.live_form.changed.connect(self.changed)
        for signal in (self.sweep_form.changed, self.greyscale.toggled, self.transparent.toggled):
            signal.connect(self.changed)

    @property
    def suffix(self) -> str:
        return str(self.file_format.currentData())

    @property
    def suffixes(self) -> list[str]:
        return [self.file_format.itemData(index) for index in range(self.file_format.count())]

    @property
    def carries_scene(self) -> bool:
        return self.carry.isVisibleTo(self) and self.carry.isChecked()

    @property
    def size_name(self) -> str:
        return LIVE_SIZE if self.kind.currentData() == "live" else str(self.page_size.currentData())

    def offer(self, quantities: dict[str, SweepQuantity]) -> None:
        self.sweep_form.offer(quantities)
        self.live_form.offer(quantities)

    def content(self) -> Content:
        """Raises a Problem for a number that is mistyped."""
        if self.kind.currentData() == "live":
            return self.live_form.options()
        if self.kind.currentData() == "sweep":
            return self.sweep_form.sweep()
        return cast(Content, self.kind.currentData())

    def figure_style(self) -> Style:
        if self.kind.currentData() == "live":
            return Style()
        transparent = self.transparent.isChecked() and self.suffix != ".gif"
        svg_text = self.svg_text.isChecked() and self.suffix == ".svg"
        return Style(greyscale=self.greyscale.isChecked(), transparent=transparent, svg_text=svg_text)

    def _on_kind(self) -> None:
        kind = self.kind.currentData()
        self._about.setVisible(kind == "build-up")
        self.sweep_form.setVisible(kind == "sweep")
        self.live_form.setVisible(kind == "live")
        set_visible(kind != "live", self.page_size, self.greyscale, self.transparent)
        with QSignalBlocker(self.file_format):
            self.file_format.clear()
            for suffix, text in _SINGLE_FORMATS.get(kind, _SERIES_FORMATS).items():
                self.file_format.addItem(str(text), suffix)
            earlier = self.file_format.findData(remembered(f"format-{kind}", _FIRST_FORMATS[kind]))
            self.file_format.setCurrentIndex(max(earlier, 0))
        self._on_format()

    def _on_format(self) -> None:
        remember(f"format-{self.kind.currentData()}", self.suffix)
        self.transparent.setEnabled(self.suffix != ".gif")
        self.svg_text.setVisible(self.suffix == ".svg")
        is_figure = self._scene is not None and self.kind.currentData() in ("figure", "panels")
        set_visible(is_figure and self.suffix in embedded_scene.SUFFIXES, self.carry, self._warning)
        self.changed.emit()

    def _on_size(self) -> None:
        remember("size", self.page_size.currentData())
        self.changed.emit()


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
    """The canvas of `scene`, or else a tab's `figure` in the scene's wording. Its methods are slow.

    `places` are those that self-placing labels have on screen.
    """

    scene: Scene
    size: str
    style: Style
    figure: Figure | None = None
    content: Content = "figure"
    carries_scene: bool = False
    places: tuple[Place, ...] = ()

    @property
    def is_series(self) -> bool:
        return self.content == "build-up" or isinstance(self.content, ParameterSweep)

    def labels(self) -> DefaultLabels:
        if self.content == "panels":
            plain = set_wording(self.scene, x_label="", y_label="", legend=True, legend_names=())
            return default_labels(STUDIES["compare"].figure(plain))
        return default_labels(self.figure) if self.figure else slide_labels(self.scene, self.size)

    def series(self) -> FigureSeries:
        scene, size = self.scene, self.size
        if problem := wording_problem(scene.wording):
            raise problem
        if isinstance(self.content, ParameterSweep):
            return sweep_series(scene, self.content, size)
        if self.content == "build-up":
            return build_up(scene, size)
        if isinstance(self.content, LiveOptions):
            figure = still_figure(scene, self.content)
        elif self.content == "panels":
            figure = STUDIES["compare"].figure(scene)
        elif self.figure:
            figure = apply_wording(self.figure, scene.wording)
        else:
            figure = with_places(slide_figure(scene, size), self.places)
        return FigureSeries((lambda: figure,), figure)

    def image(self, series: FigureSeries, page: int, dpi: float | None = None) -> QImage:
        figure = series.pages[min(page, len(series.pages) - 1)]()
        return QImage.fromData(render(figure, "png", SIZES[self.size], self.style, dpi, series.like))

    def save(self, path: Path) -> list[Path]:
        """Gives the files written."""
        if isinstance(self.content, LiveOptions):
            save_live_figure(self.scene, path, self.content)
            return [path]
        series, size, style = self.series(), SIZES[self.size], self.style
        if not self.is_series:
            save_figure(series.like, path, size, style, self.scene if self.carries_scene else None)
            return [path]
        save_series(series, path, size, style)
        return series_paths(path, len(series.pages))
