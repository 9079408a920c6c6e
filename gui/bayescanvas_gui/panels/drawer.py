"""The tabs under the canvas, closed until one is asked for."""

from collections.abc import Callable
from importlib import import_module

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QStackedWidget, QToolButton, QWidget

from bayescanvas.language import Message, msg
from bayescanvas_gui.document import Document
from bayescanvas_gui.panels.study_tab import StudyTab
from bayescanvas_gui.tasks import Tasks

# Each is `make_tab(document, tasks)` in the module of that name, which is imported on first use.
TABS: dict[str, Message] = {
    "rule": msg("Rule"),
    "tuning": msg("Tuning"),
    "compare": msg("Compare"),
    "roc": msg("ROC"),
    "sampling": msg("Sampling"),
    "summary": msg("Summary"),
    "data": msg("Data"),
    "items": msg("New items"),
}


class Drawer(QStackedWidget):
    """`buttons` is the row that opens and closes it; the window places that."""

    export_wanted = Signal(object)
    opened = Signal()

    def __init__(self, document: Document, tasks: Tasks) -> None:
        super().__init__()
        self._document, self._tasks = document, tasks
        self._tabs: dict[str, QWidget] = {}
        self.current: str | None = None
        self.buttons = QWidget()
        self._group = QButtonGroup(self, exclusive=False)
        row = QHBoxLayout(self.buttons)
        row.setContentsMargins(4, 1, 4, 1)
        row.setSpacing(2)
        for index, (name, title) in enumerate(TABS.items()):
            button = QToolButton(text=str(title), checkable=True, autoRaise=True, objectName=f"tab-{name}")
            self._group.addButton(button, index)
            row.addWidget(button)
        row.addStretch()
        self._group.idClicked.connect(self._on_clicked)
        self.hide()

    def tab(self, name: str) -> QWidget:
        if name not in self._tabs:
            make: Callable[[Document, Tasks], QWidget] = import_module(
                f"bayescanvas_gui.tabs.{name}"
            ).make_tab
            tab = self._tabs[name] = make(self._document, self._tasks)
            self.addWidget(tab)
            if isinstance(tab, StudyTab):
                tab.export_wanted.connect(self.export_wanted)
        return self._tabs[name]

    def open_tab(self, name: str | None) -> None:
        """None closes the drawer."""
        was_closed, self.current = self.current is None, name
        for button, other in zip(self._group.buttons(), TABS, strict=True):
            button.setChecked(other == name)
        if name:
            self.setCurrentWidget(self.tab(name))
        self.setVisible(name is not None)
        if name and was_closed:
            self.opened.emit()

    def _on_clicked(self, index: int) -> None:
        name = list(TABS)[index]
        self.open_tab(None if name == self.current else name)
