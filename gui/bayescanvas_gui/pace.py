"""Keeps a drag from editing the scene faster than the canvas can show it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

# Long enough for a newer move, which came during the paint, to get in first.
_MILLISECONDS_AFTER_A_PAINT = 1


class Pace(QObject):
    """While a draft is on its way, only the newest move is kept, and for a moment at most.

    Threads share one interpreter, so acting on every move would starve the worker that makes the draft.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._holding = False
        self._move: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.catch_up)

    @property
    def behind(self) -> bool:
        return self._move is not None

    def follow(self, move: Callable[[], None]) -> None:
        """`move` must make any earlier one needless."""
        self._move = move
        if not self._holding:
            self.catch_up()

    def hold(self, milliseconds: int) -> None:
        if not self._holding:
            self._holding = True
            self._timer.start(milliseconds)

    def release(self) -> None:
        self._holding = False
        self._timer.start(_MILLISECONDS_AFTER_A_PAINT)

    def catch_up(self) -> None:
        self._timer.stop()
        move, self._move, self._holding = self._move, None, False
        if move:
            move()

    def drop(self) -> None:
        self._move = None
