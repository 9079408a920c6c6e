"""A menu of checkable entries."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from bayescanvas_gui.widgets.plain import add_action, caption


class CheckMenu(QMenu):
    """Stays open after a click, so that several can be ticked at one go.

    `describe` gives a name's text and whether it is ticked. Its action is named `prefix-name`.
    """

    def __init__(
        self,
        parent: QWidget,
        prefix: str,
        names: Iterable[str],
        describe: Callable[[str], tuple[str, bool]],
        toggle: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self._describe = describe
        self._actions = {
            name: add_action(self, f"{prefix}-{name}", "", partial(toggle, name)) for name in names
        }
        self.aboutToShow.connect(self._refresh)
        self._refresh()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if action := self.actionAt(event.position().toPoint()):
            action.trigger()
            self._refresh()
        else:
            super().mouseReleaseEvent(event)

    def _refresh(self) -> None:
        for name, action in self._actions.items():
            text, checked = self._describe(name)
            action.setText(caption(text))
            action.setCheckable(True)
            action.setChecked(checked)
