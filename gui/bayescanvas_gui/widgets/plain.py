"""Labels, tooltips and captions that show users' text as it is, never as markup."""

import html
import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from bayescanvas_gui.widgets.theme import icon


def label(text: str = "", *, muted: bool = False, wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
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
    return f"<qt>{html.escape(text)}</qt>"


def caption(text: str) -> str:
    """For menus, tabs and buttons, where & marks a shortcut."""
    return text.replace("&", "&&")


def push_button(text: str, purpose: str, act: Callable[[], object]) -> QPushButton:
    button = QPushButton(caption(text))
    button.setToolTip(tip(purpose))
    button.clicked.connect(lambda: act())
    return button


def icon_button(icon_name: str, purpose: str, act: Callable[[], object] | None = None) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setIcon(icon(icon_name))
    button.setToolTip(tip(purpose))
    button.setAccessibleName(purpose)
    if act:
        button.clicked.connect(act)
    return button


def text_button(text: str, checkable: bool = False) -> QToolButton:
    """One that can be checked is flat, like a tab."""
    button = QToolButton(autoRaise=checkable)
    button.setText(text)
    button.setCheckable(checkable)
    return button


def add_action(
    menu: QMenu,
    name: str,
    text: str,
    act: Callable[[], object],
    shortcut: QKeySequence.StandardKey | str | None = None,
) -> QAction:
    """`name` is the action's object name, which stays the same in every language."""
    action = QAction(text, menu)
    action.setObjectName(name)
    if isinstance(shortcut, str):
        action.setShortcut(QKeySequence(shortcut))
    elif shortcut is not None:
        action.setShortcuts(shortcut)
    action.triggered.connect(lambda: act())
    menu.addAction(action)
    return action


def heading(text: str) -> QLabel:
    widget = label(text)
    font = widget.font()
    font.setBold(True)
    widget.setFont(font)
    return widget


def column(
    owner: QWidget, spacing: int = 4, margin: int = 0, items: Iterable[QWidget | QLayout | int] = ()
) -> QVBoxLayout:
    """A number among the items is a gap of that many pixels."""
    layout = QVBoxLayout(owner)
    _fill(layout, items, spacing, margin)
    return layout


def row(
    *items: QWidget | int, stretch: int | None = None, owner: QWidget | None = None, spacing: int = -1
) -> QHBoxLayout:
    """`stretch` is the index of the item that takes the spare width."""
    layout = QHBoxLayout(owner) if owner else QHBoxLayout()
    _fill(layout, items, spacing, 0)
    if stretch is not None:
        layout.setStretch(stretch, 1)
    return layout


def _fill(layout: QBoxLayout, items: Iterable[QWidget | QLayout | int], spacing: int, margin: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
