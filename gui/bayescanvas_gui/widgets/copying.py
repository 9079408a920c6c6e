"""Ctrl+C in a table that shows its numbers as text."""

import re

from PySide6.QtCore import QEvent
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTableView, QTableWidget

from bayescanvas.io.csv_out import tsv_text

# Any letter but the e of an exponent.
_LETTER = re.compile(r"[^\W\deE]")


def shortcut_key(event: QEvent) -> QKeyEvent | None:
    """The key, if Qt is asking whether the widget wants it in place of a shortcut of the window."""
    return event if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride else None


class CopyableTableView(QTableView):
    """Qt's own copy takes one cell as it is shown, which a spreadsheet may misread or run as a formula."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _copied(self, event):
            super().keyPressEvent(event)


class CopyableTableWidget(QTableWidget):
    def event(self, event: QEvent) -> bool:
        # Otherwise the window's Ctrl+A would select the points instead of the cells.
        if (key := shortcut_key(event)) and key.matches(QKeySequence.StandardKey.SelectAll):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _copied(self, event):
            super().keyPressEvent(event)


def _copied(table: QTableView, event: QKeyEvent) -> bool:
    if not event.matches(QKeySequence.StandardKey.Copy):
        return False
    indices = table.selectedIndexes() or [table.currentIndex()]
    texts = {(index.row(), index.column()): index.data() or "" for index in indices if index.isValid()}
    if texts:
        rows, columns = (sorted(set(side)) for side in zip(*texts, strict=True))
        first, *rest = ([_plain(texts.get((row, column), "")) for column in columns] for row in rows)
        copy = tsv_text(first, rest).removesuffix("\n") if any(texts.values()) else ""
        QGuiApplication.clipboard().setText(copy)
    return True


def _plain(text: str) -> str:
    """A spreadsheet takes a number with a typographic minus for text. Words stay as they are."""
    return text if _LETTER.search(text) else re.sub(r"−(?=\d)", "-", text)
