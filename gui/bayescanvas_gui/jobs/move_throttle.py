"""Keeps a drag from editing the scene faster than the canvas can show it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

# Long enough for a newer move, which came during the paint, to get in first.
_MILLISECONDS_AFTER_A_PAINT = 1


class MoveThrottle(QObject):
    """While a draft is pending, only the newest mouse move is kept, with a timeout.

    Threads share one interpreter, so acting on every move would starve the worker that makes the draft.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._holding = False
        self._move: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.flush)

    @property
    def behind(self) -> bool:
        return self._move is not None

    def follow(self, move: Callable[[], None]) -> None:
        """`move` must make any earlier one needless."""
        self._move = move
        if not self._holding:
            self.flush()

    def hold(self, milliseconds: int) -> None:
        if not self._holding:
            self._holding = True
            self._timer.start(milliseconds)

    def release(self) -> None:
        self._holding = False
        self._timer.start(_MILLISECONDS_AFTER_A_PAINT)

    def flush(self) -> None:
        self._timer.stop()
        move, self._move, self._holding = self._move, None, False
        if move:
            move()

    def drop(self) -> None:
        self._move = None
