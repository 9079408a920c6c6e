"""What to export, in which format, size and style. The choices are remembered."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from bayescanvas.core.language import msg, tr
from bayescanvas.io import embedded_scene
from bayescanvas.plot.export import SIZES
from bayescanvas.plot.style import Style
from bayescanvas.scene.model import Scene
from bayescanvas_gui.export.request import Content, remember, remembered, saved_size, saved_style
from bayescanvas_gui.export.sweep_form import SweepForm
from bayescanvas_gui.widgets.plain import column, heading, label, tip

_CONTENTS = {"figure": msg("One figure"), "build-up": msg("Build-up series"), "sweep": msg("Sweep")}
_SERIES_FORMATS = {
    ".pdf": msg("PDF pages"),
    ".png": msg("Numbered PNG files"),
    ".svg": msg("Numbered SVG files"),
    ".gif": msg("Animated GIF"),
}
_FIGURE_FORMATS = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
_FIRST_FORMATS = {"figure": ".png", "build-up": ".pdf", "sweep": ".gif"}


def _combo(name: str, options: Mapping[str, object]) -> QComboBox:
    combo = QComboBox()
    combo.setAccessibleName(name)
    for value, text in options.items():
        combo.addItem(str(text), value)
    return combo


def _check_box(text: str, checked: bool, remembered_as: str = "") -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    if remembered_as:
        box.toggled.connect(lambda on: remember(remembered_as, "on" if on else "off"))
    return box


class ExportOptions(QWidget):
    """`scene` is None for a tab's figure, which has no series and no scene to carry."""

    changed = Signal()

    def __init__(self, scene: Scene | None) -> None:
        super().__init__()
        self._scene, style = scene, saved_style()
        self.kind = _combo(tr("What to export"), _CONTENTS)
        self._about = label(
            tr("Points, then ellipses, then regions, then any Bayes boundary."), muted=True, wrap=True
        )
        self.sweep_form = SweepForm()
        self.file_format = _combo(tr("Format"), {})
        self.page_size = _combo(tr("Size"), {key: size.title for key, size in SIZES.items()})
        self.page_size.setCurrentIndex(self.page_size.findData(saved_size()))
        self.greyscale = _check_box(tr("Print style, in greyscale"), style.greyscale, "greyscale")
        self.greyscale.setToolTip(tip(tr("Tells the classes apart by hatching, markers and dashes.")))
        self.transparent = _check_box(tr("Transparent background"), style.transparent, "transparent")
        # Consent to share one table's data does not pass to the next.
        own = scene is not None and not scene.imported
        carry = own and remembered("carry", "on") == "on"
        self.carry = _check_box(tr("Put the scene inside the file"), carry, "carry" if own else "")
        self._warning = label(
            tr(
                "Opening the figure brings the scene back. This includes all the data: "
                "anyone who has the file has them too."
            ),
            muted=True,
            wrap=True,
        )
        layout = column(self, 6)
        for widget in (heading(tr("What to export")), self.kind, self._about, self.sweep_form):
            layout.addWidget(widget)
            widget.setVisible(bool(scene))
        layout.addSpacing(6 if scene else 0)
        boxes = self.greyscale, self.transparent, self.carry
        for widget in (
            heading(tr("Format and size")),
            self.file_format,
            self.page_size,
            *boxes,
            self._warning,
        ):
            layout.addWidget(widget)
        self._on_kind()
        self.kind.currentIndexChanged.connect(self._on_kind)
        self.file_format.currentIndexChanged.connect(self._on_format)
        self.page_size.currentIndexChanged.connect(self._on_size)
        for signal in (self.sweep_form.changed, self.greyscale.toggled, self.transparent.toggled):
            signal.connect(self.changed)

    @property
    def suffix(self) -> str:
        return str(self.file_format.currentData())

    @property
    def carries_scene(self) -> bool:
        return self.carry.isVisibleTo(self) and self.carry.isChecked()

    def content(self) -> Content:
        """Raises a Problem for a sweep that is mistyped."""
        if self.kind.currentData() == "sweep":
            return self.sweep_form.sweep()
        return "build-up" if self.kind.currentData() == "build-up" else "figure"

    def figure_style(self) -> Style:
        transparent = self.transparent.isChecked() and self.suffix != ".gif"
        return Style(greyscale=self.greyscale.isChecked(), transparent=transparent)

    def _on_kind(self) -> None:
        kind = self.kind.currentData()
        self._about.setVisible(kind == "build-up")
        self.sweep_form.setVisible(kind == "sweep")
        with QSignalBlocker(self.file_format):
            self.file_format.clear()
            for suffix, text in (_FIGURE_FORMATS if kind == "figure" else _SERIES_FORMATS).items():
                self.file_format.addItem(str(text), suffix)
            earlier = self.file_format.findData(remembered(f"format-{kind}", _FIRST_FORMATS[kind]))
            self.file_format.setCurrentIndex(max(earlier, 0))
        self._on_format()

    def _on_format(self) -> None:
        remember(f"format-{self.kind.currentData()}", self.suffix)
        self.transparent.setEnabled(self.suffix != ".gif")
        is_figure = self._scene is not None and self.kind.currentData() == "figure"
        for widget in (self.carry, self._warning):
            widget.setVisible(is_figure and self.suffix in embedded_scene.SUFFIXES)
        self.changed.emit()

    def _on_size(self) -> None:
        remember("size", self.page_size.currentData())
        self.changed.emit()
