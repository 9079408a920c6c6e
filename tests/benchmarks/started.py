"""`started bare` or `started program [FILE]`: prints the time of the first paint, and the peak of memory."""

import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

run_event_loop = QApplication.exec


class Watcher(QObject):
    def __init__(self, window):
        super().__init__(window)
        self._window = window
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched, event):
        # Qt paints the whole window as it handles this event.
        if event.type() == QEvent.Type.Expose and watched.isExposed():
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._on_painted)
        return False

    def _on_painted(self):
        print(time.monotonic())
        if len(sys.argv) > 1:
            from tests.gui.user import User

            User(self._window).settle()
            assert self._window.workspace.canvas.frame.scene.points is self._window.document.scene.points
            assert self._window.document.path
        status = Path("/proc/self/status").read_text(encoding="utf-8")
        print(status.split("VmHWM:")[1].split()[0], flush=True)
        os._exit(0)


def watched_event_loop(*_):
    Watcher(next(window for window in QApplication.topLevelWidgets() if window.isVisible()))
    return run_event_loop()


def bare():
    import pyqtgraph as pg

    application = pg.mkQApp()
    window = pg.PlotWidget()
    window.resize(1366, 800)
    window.show()
    application.exec()


def program():
    from bayescanvas_gui.launch import main

    main()


if __name__ == "__main__":
    QApplication.exec = watched_event_loop
    {"bare": bare, "program": program}[sys.argv.pop(1)]()
