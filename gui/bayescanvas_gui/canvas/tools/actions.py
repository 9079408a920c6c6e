"""The toolbar's choice of mouse tool, for widgets that are given no toolbar."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget


def tool_action(widget: QWidget, tool: str) -> QAction | None:
    """The action that chooses `tool` in the widget's window. It is checked while that tool is chosen."""
    return widget.window().findChild(QAction, f"tool-{tool}")
