"""Labels, buttons, lists and layouts. Users' text is shown as it is, never as markup."""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics, QKeySequence, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from bayescanvas.plot.layout.text import elide
from bayescanvas_gui.widgets.theme import icon

W = TypeVar("W", bound=QWidget)
_Item = QWidget | QLayout | int
_Margins = int | tuple[int, int, int, int]


def elided(text: str, metrics: QFontMetrics, width: float) -> str:
    """Unlike Qt's own, it never cuts a number. Names often differ only at their ends, which stay."""
    return elide(text, width, 1, lambda part, _size, _bold: metrics.horizontalAdvance(part), tail=3)


def named(widget: W, name: str, purpose: str = "") -> W:
    """`name` is what a screen reader calls it, and `purpose` is its tooltip."""
    widget.setAccessibleName(name)
    widget.setToolTip(tip(purpose))
    return widget


def label(text: str = "", *, muted: bool = False, wrap: bool = False, purpose: str = "") -> QLabel:
    widget = named(QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap), "", purpose)
    if muted:
        widget.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return widget


def breakable(text: str) -> str:
    """Lets a wrapped label break inside a name that is too long for a side panel's line."""
    return re.sub(r"\S{25,}", lambda word: "\N{ZERO WIDTH SPACE}".join(word[0]), text)


def show_text(widget: QLabel, text: str) -> None:
    """For a wrapped label that takes no room while it has nothing to say."""
    widget.setText(breakable(text))
    widget.setVisible(bool(text))


def tip(text: str) -> str:
    """A tooltip has no plain mode, so it is given escaped markup, which also makes it wrap."""
    return text and f"<qt>{html.escape(text)}</qt>"


def caption(text: str) -> str:
    """For menus, tabs and buttons, where & marks a shortcut."""
    return text.replace("&", "&&")


def push_button(text: str, purpose: str, act: Callable[[], object]) -> QPushButton:
    button = named(QPushButton(caption(text), autoDefault=False), "", purpose)
    button.clicked.connect(lambda: act())
    return button


def icon_button(icon_name: str, purpose: str, act: Callable[[], object]) -> QToolButton:
    button = named(QToolButton(autoRaise=True), purpose, purpose)
    button.setIcon(icon(icon_name))
    button.clicked.connect(lambda: act())
    return button


def text_button(text: str, purpose: str, act: Callable[[], object], checkable: bool = False) -> QToolButton:
    """One that can be checked is flat, like a tab."""
    button = named(QToolButton(autoRaise=checkable), "", purpose)
    button.setText(text)
    button.setCheckable(checkable)
    button.clicked.connect(lambda: act())
    return button


class HintLabel(QLabel):
    """One pale line that gives way to its neighbours, and is then elided."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, indent=6)
        self.setMinimumWidth(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect().adjusted(self.indent(), 0, 0, 0)
        text = elided(self.text(), self.fontMetrics(), room.width() + 1)
        with QStylePainter(self) as painter:
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(room, self.alignment(), text)


class ComboBox(QComboBox):
    """Qt would clip a long text, even inside a number. This elides it, and widens the list to show it all."""

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        if self.currentIndex() < 0:
            option.currentText = self.placeholderText()
            option.palette.setBrush(QPalette.ColorRole.ButtonText, option.palette.placeholderText())
        control = QStyle.ComplexControl.CC_ComboBox
        field = self.style().subControlRect(control, option, QStyle.SubControl.SC_ComboBoxEditField, self)
        room = field.width() - (not option.currentIcon.isNull()) * (option.iconSize.width() + 4)
        option.currentText = elided(option.currentText, self.fontMetrics(), room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(control, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        needed = self.view().sizeHintForColumn(0) + 30
        self.view().setMinimumWidth(min(needed, self.screen().availableSize().width()))
        super().showPopup()


def combo_box(name: str, options: Mapping[Any, object] | None = None, letters: int = 0) -> QComboBox:
    """`options` maps each value to its text. With `letters`, it is that wide whatever the texts are."""
    combo = named(ComboBox(maxVisibleItems=20, minimumContentsLength=letters), name)
    if letters:
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, text in (options or {}).items():
        combo.addItem(str(text), value)
    return combo


def scroll_area() -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def set_colour(widget: QWidget, role: QPalette.ColorRole, colour: QColor | str) -> None:
    palette = QPalette()
    palette.setColor(role, QColor(colour))
    widget.setPalette(palette)


def set_visible(visible: bool, *widgets: QWidget) -> None:
    for widget in widgets:
        widget.setVisible(visible)


def add_action(
    menu: QMenu,
    name: str,
    text: str,
    act: Callable[[], object],
    shortcut: QKeySequence.StandardKey | str = "",
) -> QAction:
    """`name` is the action's object name, which stays the same in every language."""
    action = menu.addAction(text)
    action.setObjectName(name)
    action.setShortcuts(QKeySequence.listFromString(shortcut) if isinstance(shortcut, str) else shortcut)
    action.triggered.connect(lambda: act())
    return action


def heading(text: str = "", *, wrap: bool = False, purpose: str = "") -> QLabel:
    widget = label(text, wrap=wrap, purpose=purpose)
    font = widget.font()
    font.setBold(True)
    widget.setFont(font)
    return widget


def column(owner: QWidget, spacing: int = 4, margin: _Margins = 0, items: Iterable[_Item] = ()) -> QBoxLayout:
    """A number among the items is a gap of that many pixels."""
    return _filled(QVBoxLayout(owner), items, spacing, margin)


def row(
    *items: _Item, stretch: int = -1, owner: QWidget | None = None, spacing: int = -1, margin: _Margins = 0
) -> QBoxLayout:
    """`stretch` is the index of the item that takes the spare width."""
    layout = _filled(QHBoxLayout(owner) if owner else QHBoxLayout(), items, spacing, margin)
    layout.setStretch(stretch, 1)
    return layout


def _filled(layout: QBoxLayout, items: Iterable[_Item], spacing: int, margin: _Margins) -> QBoxLayout:
    layout.setContentsMargins(*(margin,) * 4 if isinstance(margin, int) else margin)
    layout.setSpacing(spacing)
    for item in items:
        if isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


class Dialog(QDialog):
    """It is deleted when it closes, and opens no larger than the screen."""

    def __init__(self, parent: QWidget, title: str, width: int, height: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(width, height).boundedTo(self.screen().availableSize() * 0.92))
