"""Push buttons for the side panels."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from bayescanvas_gui.widgets.plain import caption, tip


def push_button(text: str, purpose: str, act: Callable[[], object]) -> QPushButton:
    button = QPushButton(caption(text))
    button.setToolTip(tip(purpose))
    button.clicked.connect(lambda: act())
    return button
