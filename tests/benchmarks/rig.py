"""The real program with a 1000×800 canvas, a clock on its paints, and the baseline of the window's rows."""

import gc
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QEventLoop, QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from bayescanvas.core.worker import start_worker
from bayescanvas_gui.app.application import Program, start_application
from tests.benchmarks.workload import CLASSES, HEIGHT, VIEW_X, VIEW_Y, WIDTH, scene_of
from tests.gui.user import User

# An ordinary mouse reports 125 times a second.
MILLISECONDS_BETWEEN_MOVES = 8
BASELINE_PAINTS = 15


class PaintClock(QObject):
    """`painted` is sent once a paint of the canvas, with all else that was due, has gone to the screen."""

    painted = Signal()

    def __init__(self, window):
        super().__init__(window)
        self._window, self._canvas_painted, self._painting = window, False, False
        window.installEventFilter(self)
        window.workspace.canvas.view.mouse_target.installEventFilter(self)

    def eventFilter(self, watched, event):
        if watched is not self._window:
            self._canvas_painted |= event.type() == QEvent.Type.Paint
        elif event.type() == QEvent.Type.UpdateRequest and not self._painting:
            self._canvas_painted, self._painting = False, True
            QApplication.sendEvent(watched, event)
            self._painting = False
            if self._canvas_painted:
                self.painted.emit()
            return True
        return False


class Rig(User):
    def __init__(self, window):
        super().__init__(window)
        self.clock = PaintClock(window)
        random = np.random.default_rng(0)
        tints = random.integers(256, size=(CLASSES, 4), dtype=np.uint8)
        tints[:, 3] = 51
        patches = random.integers(CLASSES, size=(2, HEIGHT // 100, WIDTH // 100))
        self._images = tints[patches.repeat(100, axis=1).repeat(100, axis=2)]

    def open(self, scene):
        super().open(scene)
        for _ in range(3):
            width, height = self.canvas.view.plot_size()
            if (width, height) == (WIDTH, HEIGHT):
                return
            self.window.resize(self.window.size() + QSize(WIDTH - width, HEIGHT - height))
            self.pause(0.2)
            self.settle()
        raise RuntimeError("The screen is too small for the canvas.")

    def wait_for(self, signal, seconds=1200):
        """Cross-validating a forest on 100,000 points takes minutes."""
        super().wait_for(signal, seconds)

    def pause(self, seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(1000 * seconds), loop.quit)
        loop.exec()

    def repaint_seconds(self):
        """The baseline: a ready-made RGBA image is set on a pyqtgraph item over the plot, and Qt repaints.

        Nothing else in the window is changed or drawn anew, and no worker runs.
        """
        view, item = self.canvas.view, pg.ImageItem(self._images[0], axisOrder="row-major", autoLevels=False)
        view.addItem(item)
        item.setRect(QRectF(view.to_pixel(VIEW_X[0], VIEW_Y[1]).toPoint(), QSize(WIDTH, HEIGHT)))
        times = []
        for index in range(BASELINE_PAINTS):
            self.pause(MILLISECONDS_BETWEEN_MOVES / 1000)
            start = time.perf_counter()
            item.setImage(self._images[index % 2], autoLevels=False)
            self.wait_for(self.clock.painted)
            times.append(time.perf_counter() - start)
        view.removeItem(item)
        self.settle()
        return median(times)

    def at_a_mouses_pace(self, move, count):
        """Calls `move(step, when it was due)`. Moves that pile up are merged, as a window system does."""
        loop, timer = QEventLoop(), QTimer(interval=MILLISECONDS_BETWEEN_MOVES)
        timer.setTimerType(Qt.TimerType.PreciseTimer)
        start, gap, done = time.perf_counter(), MILLISECONDS_BETWEEN_MOVES / 1000, 0

        def tick():
            nonlocal done
            step = min(int((time.perf_counter() - start) / gap), count)
            if step > done:
                move(step, [start + gap * each for each in range(done + 1, step + 1)])
                done = step
            if done == count:
                loop.quit()

        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()


@contextmanager
def running_program():
    application = start_application()
    with tempfile.TemporaryDirectory() as folder:
        program = Program(Path(folder))
        gc.freeze()
        start_worker()
        rig = Rig(program.window)
        rig.open(scene_of(300, 0, "lda"))
        yield rig
        program.window.close_silently()
        program.autosave.finish()
        application.quit()
