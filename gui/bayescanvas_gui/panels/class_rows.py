"""A column with one row for each class."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from bayescanvas_gui.state.document import Document
from bayescanvas_gui.widgets.plain import column

Row = TypeVar("Row", bound=QWidget)


class ClassRows(QWidget, Generic[Row]):
    """A row belongs to a position, not to a class, so rows come and go only at the end."""

    def __init__(self, document: Document, make_row: Callable[[Document, int], Row]) -> None:
        super().__init__()
        self._document, self._make_row = document, make_row
        self._layout = column(self, 1)
        self.rows: list[Row] = []
        document.watch(self._refresh)

    def _refresh(self) -> None:
        wanted = len(self._document.scene.classes)
        while len(self.rows) > wanted:
            row = self.rows.pop()
            row.hide()
            row.deleteLater()
        while len(self.rows) < wanted:
            self.rows.append(self._make_row(self._document, len(self.rows)))
            self._layout.addWidget(self.rows[-1])
