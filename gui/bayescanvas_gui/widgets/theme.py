"""The widgets' style, in the system's light or dark scheme, and icons that follow it."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPalette,
    QPixmap,
)
from PySide6.QtWidgets import QApplication

from bayescanvas.core.cache import memoize_small
from bayescanvas.plot.description import Dots
from bayescanvas.plot.layout.marks import symbol
from bayescanvas.plot.style import Style
from bayescanvas_gui.render.painting import paint_symbol

# Icon engines are owned by C++, but their Python halves must stay alive too.
_engines: list[QIconEngine] = []
Role = QPalette.ColorRole

# Light, then dark.
_COLOURS = {
    Role.Window: ("#f4f5f7", "#262a30"),
    Role.WindowText: ("#22272e", "#e8ebef"),
    Role.Base: ("#ffffff", "#1c1f24"),
    Role.AlternateBase: ("#f7f8fa", "#22262c"),
    Role.Text: ("#22272e", "#e8ebef"),
    Role.Button: ("#f1f2f5", "#343a42"),
    Role.ButtonText: ("#22272e", "#e8ebef"),
    Role.PlaceholderText: ("#5f6772", "#9ca5b0"),
    Role.Highlight: ("#2f6fdd", "#4c8bf0"),
    Role.HighlightedText: ("#ffffff", "#ffffff"),
    Role.Link: ("#2f6fdd", "#6ea8ff"),
}
_DISABLED_TEXT = ("#a2a9b3", "#6b737e")


def _is_dark() -> bool:
    """By the palette, which follows the system, so that charts always suit the widgets round them."""
    palette = QGuiApplication.palette()
    return palette.window().color().lightness() < palette.windowText().color().lightness()


def screen_style(scale: float = 1.0) -> Style:
    return Style(dark=_is_dark(), scale=scale)


@cache
def icon(name: str) -> QIcon:
    """One of QtAwesome's "mdi6." icons, in the palette's text colour at the time it is painted."""
    family, codes = _icon_font()
    return QIcon(_GlyphEngine(family, chr(int(codes[name.removeprefix("mdi6.")], 16))))


def marker_icon(colour: str, marker: str) -> QIcon:
    """A class's marker as the canvas draws it in the present scheme."""
    return _marker_icon(colour, marker, _is_dark())


@memoize_small(256)
def _marker_icon(colour: str, marker: str, dark: bool) -> QIcon:
    result = QIcon()
    for side in (16, 24, 32, 48, 64):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        look = symbol(Dots(np.empty((0, 2)), colour, marker, 10), Style(dark, side / 16))
        with QPainter(pixmap) as painter:
            painter.translate(side / 2, side / 2)
            paint_symbol(painter, look)
        result.addPixmap(pixmap)
        result.addPixmap(pixmap, QIcon.Mode.Selected)
    return result


@cache
def _icon_font() -> tuple[str, dict[str, str]]:
    # Only the one font is read: QtAwesome's own start-up checks and loads all twelve.
    package = find_spec("qtawesome")
    assert package is not None
    folder = Path(str(package.origin)).parent / "fonts"
    font = QFontDatabase.addApplicationFont(str(next(folder.glob("materialdesignicons6-*.ttf"))))
    names = next(folder.glob("materialdesignicons6-*.json")).read_text(encoding="utf-8")
    return QFontDatabase.applicationFontFamilies(font)[0], json.loads(names)


class _GlyphEngine(QIconEngine):
    def __init__(self, family: str, glyph: str) -> None:
        super().__init__()
        self._family, self._glyph = family, glyph
        _engines.append(self)

    def clone(self) -> QIconEngine:
        return _GlyphEngine(self._family, self._glyph)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        font = QFont(self._family)
        font.setPixelSize(max(1, min(rect.width(), rect.height())))
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        group = QPalette.ColorGroup.Disabled if mode == QIcon.Mode.Disabled else QPalette.ColorGroup.Active
        roles = QPalette.ColorRole
        role = roles.HighlightedText if mode == QIcon.Mode.Selected else roles.WindowText
        painter.save()
        painter.setFont(font)
        painter.setPen(QGuiApplication.palette().color(group, role))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._glyph)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
        return pixmap


def apply_style(application: QApplication) -> None:
    application.setStyle("Fusion")
    application.styleHints().colorSchemeChanged.connect(apply_scheme)
    apply_scheme(application.styleHints().colorScheme())


def apply_scheme(scheme: Qt.ColorScheme) -> None:
    side = int(scheme == Qt.ColorScheme.Dark)
    palette = QPalette(QColor(_COLOURS[Role.Button][side]), QColor(_COLOURS[Role.Window][side]))
    for role, colours in _COLOURS.items():
        palette.setColor(role, QColor(colours[side]))
    for role in (Role.WindowText, Role.Text, Role.ButtonText, Role.PlaceholderText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(_DISABLED_TEXT[side]))
    QApplication.setPalette(palette)
