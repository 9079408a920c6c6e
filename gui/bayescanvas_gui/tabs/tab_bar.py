"""The row of tabs that opens and closes the drawer."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionTab, QStylePainter, QTabBar

from bayescanvas.core.language import tr
from bayescanvas_gui.widgets.plain import tip

# Pixels that a tab adds to its title: where there is room, and at the least.
_USUAL_PADDING, _LEAST_PADDING = 28, 8
_MARK_PIXELS = 3


class DrawerTabBar(QTabBar):
    """`chosen` carries a tab's name, or None when the open tab is clicked again.

    A QTabBar always has a current tab, so a hidden first one stands for the closed drawer.
    """

    chosen = Signal(object)

    def __init__(self, titles: dict[str, str]) -> None:
        super().__init__(shape=QTabBar.Shape.RoundedSouth, expanding=False, drawBase=False)
        self.names: list[str | None] = [None, *titles]
        self.setAccessibleName(tr("Tabs"))
        self.setToolTip(tip(tr("Click a tab to open it under the canvas, and again to close it.")))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for title in ("", *titles.values()):
            self.addTab(title)
        self.setTabVisible(0, False)
        self.set_current(None)
        self.currentChanged.connect(self._on_current_changed)

    def set_current(self, name: str | None) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self.names.index(name))

    def set_available(self, name: str, available: bool) -> None:
        current, index = self.currentIndex(), self.names.index(name)
        if self.isTabVisible(index) != available:
            with QSignalBlocker(self):
                self.setTabVisible(index, available)
                self.setCurrentIndex(current)
            self.updateGeometry()

    def tabSizeHint(self, index: int) -> QSize:
        return self.minimumTabSizeHint(index) + QSize(_USUAL_PADDING - _LEAST_PADDING, 0)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.fontMetrics().size(0, self.tabText(index)) + QSize(_LEAST_PADDING, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The style would cut the title of a tab that has less than the style's own padding.
        with (painter := QStylePainter(self)):
            for index in filter(self.isTabVisible, range(self.count())):
                option, box = QStyleOptionTab(), self.tabRect(index)
                self.initStyleOption(option, index)
                painter.drawControl(QStyle.ControlElement.CE_TabBarTabShape, option)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.tabText(index))
                if index == self.currentIndex():
                    mark = box.adjusted(1, box.height() - _MARK_PIXELS, -1, 0)
                    painter.fillRect(mark, self.palette().highlight())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and self.tabAt(event.position().toPoint()) == self.currentIndex()
        ):
            self.chosen.emit(None)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.chosen.emit(None if self.currentIndex() else self.names[1])
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _on_current_changed(self, index: int) -> None:
        self.chosen.emit(self.names[index])
