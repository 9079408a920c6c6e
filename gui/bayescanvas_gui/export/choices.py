"""What to export, in which format, size and style. The choices are remembered."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from bayescanvas.core.language import msg, tr
from bayescanvas.io import embedded_scene
from bayescanvas.plot.export import SIZES
from bayescanvas.plot.style import Style
from bayescanvas.scene.model import Scene
from bayescanvas_gui.export.request import Content, PageStyle, remember, remembered, saved_page_style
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


def _combo(name: str, options: dict[str, object]) -> QComboBox:
    combo = QComboBox()
    combo.setAccessibleName(name)
    for value, text in options.items():
        combo.addItem(str(text), value)
    return combo


class ExportOptions(QWidget):
    """`scene` is None for a tab's figure, which has no series and no scene to carry."""

    changed = Signal()

    def __init__(self, scene: Scene | None) -> None:
        super().__init__()
        self._scene, look = scene, saved_page_style()
        self.kind = _combo(tr("What to export"), {**_CONTENTS})
        self._about = label(
            tr("Points, then ellipses, then regions, then any Bayes boundary."), muted=True, wrap=True
        )
        self.sweep_form = SweepForm()
        self.file_format = _combo(tr("Format"), {})
        self.page_size = _combo(tr("Size"), {key: size.title for key, size in SIZES.items()})
        self.page_size.setCurrentIndex(self.page_size.findData(look.size))
        self.greyscale = QCheckBox(tr("Print style, in greyscale"))
        self.greyscale.setToolTip(tip(tr("Tells the classes apart by hatching, markers and dashes.")))
        self.greyscale.setChecked(look.style.greyscale)
        self.transparent = QCheckBox(tr("Transparent background"))
        self.transparent.setChecked(look.style.transparent)
        self.carry = QCheckBox(tr("Put the scene inside the file"))
        self.carry.setChecked(bool(scene and not scene.imported and remembered("carry", "on") == "on"))
        self._warning = label(
            tr(
                "Opening the figure brings the scene back. This includes all the data: "
                "anyone who has the file has them too."
            ),
            muted=True,
            wrap=True,
        )
        self._arrange()
        self._on_kind()
        self.kind.currentIndexChanged.connect(self._on_kind)
        self.file_format.currentIndexChanged.connect(self._on_format)
        self.page_size.currentIndexChanged.connect(self._on_size)
        self.sweep_form.changed.connect(self.changed)
        for choice, box in (("greyscale", self.greyscale), ("transparent", self.transparent)):
            box.toggled.connect(partial(_remember_switch, choice))
            box.toggled.connect(self.changed)
        # Consent to share one table's data does not pass to the next.
        if scene and not scene.imported:
            self.carry.toggled.connect(partial(_remember_switch, "carry"))

    @property
    def suffix(self) -> str:
        return str(self.file_format.currentData())

    @property
    def carries_scene(self) -> bool:
        return self._can_carry and self.carry.isChecked()

    def content(self) -> Content:
        """Raises a Problem for a sweep that is mistyped."""
        if self.kind.currentData() == "sweep":
            return self.sweep_form.sweep()
        return "build-up" if self.kind.currentData() == "build-up" else "figure"

    def look(self) -> PageStyle:
        transparent = self.transparent.isChecked() and self.suffix != ".gif"
        return PageStyle(
            self.page_size.currentData(), Style(greyscale=self.greyscale.isChecked(), transparent=transparent)
        )

    @property
    def _can_carry(self) -> bool:
        return (
            bool(self._scene)
            and self.kind.currentData() == "figure"
            and self.suffix in embedded_scene.SUFFIXES
        )

    def _arrange(self) -> None:
        layout = column(self, 6)
        content: tuple[QWidget, ...] = (
            heading(tr("What to export")),
            self.kind,
            self._about,
            self.sweep_form,
        )
        file = (
            heading(tr("Format and size")),
            self.file_format,
            self.page_size,
            self.greyscale,
            self.transparent,
        )
        for widget in content:
            layout.addWidget(widget)
            widget.setVisible(bool(self._scene))
        layout.addSpacing(6 if self._scene else 0)
        for widget in (*file, self.carry, self._warning):
            layout.addWidget(widget)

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
        self.carry.setVisible(self._can_carry)
        self._warning.setVisible(self._can_carry)
        self.changed.emit()

    def _on_size(self) -> None:
        remember("size", self.page_size.currentData())
        self.changed.emit()


def _remember_switch(choice: str, on: bool) -> None:
    remember(choice, "on" if on else "off")
