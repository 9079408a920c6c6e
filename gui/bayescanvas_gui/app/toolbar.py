"""The toolbar: mouse tools, brush size, and the commonest actions."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolBar, QToolButton, QWidget

from bayescanvas.core.language import msg, tr
from bayescanvas_gui.canvas.canvas import Canvas
from bayescanvas_gui.widgets.plain import label, named, tip
from bayescanvas_gui.widgets.theme import icon

TOOLS = {
    "point": (msg("Point"), "map-marker-plus-outline", "P", msg("Click to add a point.")),
    "spray": (msg("Spray"), "spray", "S", msg("Hold the button to spray points.")),
    "blob": (msg("Blob"), "blur-radial", "B", msg("Click for a normal cloud; drag to stretch and turn it.")),
    "move": (msg("Move"), "cursor-move", "M", msg("Drag a point, or draw a box to select several.")),
    "erase": (msg("Erase"), "eraser", "E", msg("Rub points out. The right button erases with any tool.")),
    "probe": (
        msg("Probe"),
        "crosshairs-question",
        "I",
        msg("Place a new item, and see how the rule treats it."),
    ),
    "regions": (
        msg("Beat Bayes"),
        "brush",
        "R",
        msg("Paint decision regions by hand, against the Bayes floor."),
    ),
}
_BRUSH_TOOLS = ("spray", "blob", "erase", "regions")


class Toolbar(QToolBar):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(tr("Tools"), movable=False, iconSize=QSize(20, 20))
        self._titled: list[QToolButton] = []
        self.toggleViewAction().setVisible(False)
        self.tools = QActionGroup(self)
        for name, (title, icon_name, key, purpose) in TOOLS.items():
            action = QAction(str(title), self.tools, checkable=True)
            action.setObjectName(f"tool-{name}")
            action.triggered.connect(lambda _checked, name=name: canvas.mouse.choose(name))
            action.setShortcut(key)
            action.setToolTip(tip(f"{purpose} ({key})"))
            self.add_button(action, f"mdi6.{icon_name}", str(title))
        hint = tr("The size of the brush for Spray, Blob, Erase and Beat Bayes.")
        self.brush = named(QSlider(Qt.Orientation.Horizontal), tr("Brush size"), hint)
        self.brush.setRange(6, 120)
        self.brush.setValue(canvas.context.brush)
        self.brush.setFixedWidth(70)
        self.brush_label = label(tr("Brush size"))
        self.brush_label.setContentsMargins(4, 0, 6, 0)
        self.brush.valueChanged.connect(lambda pixels: setattr(canvas.context, "brush", pixels))
        self.addSeparator()
        self.addWidget(self.brush_label)
        self.addWidget(self.brush)
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(spacer)
        canvas.mouse.tool_changed.connect(self._show_tool)
        self._show_tool(canvas.mouse.tool)

    def add_button(self, action: QAction, icon_name: str, text: str = "") -> QToolButton:
        """With no `text`, the icon alone."""
        action.setIcon(icon(icon_name))
        action.setIconText(text)
        self.addAction(action)
        button = self.widgetForAction(action)
        assert isinstance(button, QToolButton)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        if text:
            self._titled.append(button)
        return button

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Titles give way from the right, so that every button stays in sight."""
        super().resizeEvent(event)
        for button in self._titled:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for button in reversed(self._titled):
            # A button that has overflowed is hidden, and does not tell the layout of its new size.
            self.layout().invalidate()  # type: ignore[union-attr]
            if self.sizeHint().width() > self.width():
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _show_tool(self, name: str) -> None:
        for action, its_name in zip(self.tools.actions(), TOOLS, strict=True):
            action.setChecked(its_name == name)
        for widget in (self.brush_label, self.brush):
            widget.setEnabled(name in _BRUSH_TOOLS)
