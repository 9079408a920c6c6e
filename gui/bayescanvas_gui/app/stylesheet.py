"""The widgets' style, the same on every system."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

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
