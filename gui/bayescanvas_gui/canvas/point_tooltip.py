"""The tooltip that names the point under the mouse."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMargins, QObject, QRect
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from bayescanvas.views.canvas import CanvasFrame
from bayescanvas.views.point_names import points_at
from bayescanvas_gui.canvas.tools.base import GRAB_PIXELS, ToolContext
from bayescanvas_gui.widgets.plain import tip


class PointTooltip(QObject):
    """Qt asks only once the mouse has come to rest, so it costs a move nothing."""

    def __init__(self, context: ToolContext, frame: Callable[[], CanvasFrame | None]) -> None:
        super().__init__(context.view)
        self._context, self._frame = context, frame
        context.view.mouse_target.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return False
        view, frame = self._context.view, self._frame()
        place, reach = view.to_data(event.pos().toPointF()), self._context.data_size(GRAB_PIXELS)
        text = tip(points_at(frame, place, reach) if frame else "")
        text = text.replace("<qt>", "<qt><p style='white-space: pre'>")
        area = QRect(event.pos(), event.pos()) + QMargins(*[GRAB_PIXELS] * 4)
        QToolTip.showText(event.globalPos(), text, view.mouse_target, area)
        return True
