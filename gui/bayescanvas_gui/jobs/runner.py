"""Worker threads for engine jobs. The GUI thread submits jobs and never waits for them."""

import gc
import logging
import sys
import threading
import time
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from bayescanvas.core.cache import WorkingSet
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import Cancelled, report_progress

# Runs on a worker, so it may hold scenes and other frozen values, but no widget.
Job: TypeAlias = Callable[[], Iterable[object]]

_SECONDS_BETWEEN_REPORTS = 0.1
_GUI_RESPONSE_SECONDS, _MAX_PAUSE_SECONDS = 0.008, 0.25
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_LARGE_IMPORT_MODULES = 100

_log = logging.getLogger("bayescanvas")


class JobRunner(QObject):
    """Runs one job at a time and holds one more, which a newer one replaces. For the window's thread only.

    A job yields results, each better than the last, and every one is delivered even if a newer job waits:
    delivering only the newest job's would draw nothing during a drag. A replaced job stops at its next
    step, once it has given a first result or has had `grace_period` seconds to do so. After its first result
    a job waits `pause` seconds, in case the drag goes on. Jobs start `spacing` seconds apart
    at least, which leaves the interpreter to more urgent runners during a drag.

    The cache entries behind the last result are not evicted until the runner is cancelled or destroyed.
    """

    result = Signal(object)
    failed = Signal(object)
    progressed = Signal(float)
    busy_changed = Signal(bool)

    def __init__(
        self,
        parent: QObject,
        on_result: Callable[[Any], object] | None = None,
        on_failed: Callable[[Problem], object] | None = None,
        grace_period: float = 0.0,
        pause: float = 0.0,
        spacing: float = 0.0,
        yields_to_gui: bool = True,
    ) -> None:
        super().__init__(parent)
        self._grace_period, self._pause, self._spacing = grace_period, pause, spacing
        self._yields_to_gui = yields_to_gui
        self._next_start = 0.0
        self._dispatcher = _dispatcher()
        self._condition = threading.Condition()
        self._pending: Job | None = None
        self._running = False
        self._newest = self._cancelled_through = 0
        self.busy = False
        self._working_set = WorkingSet()
        self.destroyed.connect(self._working_set.release)
        for signal, slot in ((self.result, on_result), (self.failed, on_failed)):
            if slot:
                signal.connect(slot)

    def submit(self, job: Job) -> None:
        with self._condition:
            self._pending = job
            self._newest += 1
            self._condition.notify()
            must_start, self._running = not self._running, True
        if must_start:
            # A daemon, so that quitting never waits for a long job.
            threading.Thread(target=self._work, name="job", daemon=True).start()
        self._set_busy(True)

    def cancel(self) -> None:
        """Nothing more comes of the jobs submitted so far."""
        with self._condition:
            self._pending = None
            self._cancelled_through = self._newest
            self._condition.notify()
        self._working_set.release()
        self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit(busy)

    def _work(self) -> None:
        while True:
            if (early := self._next_start - time.monotonic()) > 0:
                time.sleep(early)
            with self._condition:
                job, serial, self._pending = self._pending, self._newest, None
                if job is None:
                    self._running = False
                    return
            self._next_start = time.monotonic() + self._spacing
            try:
                self._run(job, serial)
            except Cancelled:
                continue
            except Problem as problem:
                self._post(serial, "failed", problem)
            except Exception as error:
                _log.exception("A job failed")
                self._post(serial, "failed", unexpected(error))
            self._post(serial, "finished", None)

    def _run(self, job: Job, serial: int) -> None:
        grace_until = time.monotonic() + self._grace_period
        next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS

        def is_obsolete() -> bool:
            replaced = serial < self._newest and time.monotonic() >= grace_until
            return replaced or serial <= self._cancelled_through or not isValid(self)

        def report(share: float) -> None:
            nonlocal next_report
            if self._yields_to_gui:
                self._dispatcher.yield_to_gui()
            if is_obsolete():
                raise Cancelled
            if time.monotonic() >= next_report:
                next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS
                self._post(serial, "progressed", share)

        with report_progress(report), self._working_set.recording():
            for index, result in enumerate(job()):
                self._post(serial, "result", result)
                grace_until = 0.0
                if index == 0:
                    self._working_set.advance()
                with self._condition:
                    if self._condition.wait_for(is_obsolete, 0 if index else self._pause):
                        raise Cancelled

    def _post(self, serial: int, kind: str, value: object) -> None:
        self._dispatcher.posted.emit(partial(self._deliver, serial, kind, value))

    def _deliver(self, serial: int, kind: str, value: object) -> None:
        if not isValid(self) or serial <= self._cancelled_through:
            return
        if kind == "result":
            self.result.emit(value)
        elif serial < self._newest:
            return
        elif kind == "finished":
            self._set_busy(False)
        else:
            (self.failed if kind == "failed" else self.progressed).emit(value)


def unexpected(error: BaseException) -> Problem:
    if isinstance(error, MemoryError):
        return Problem("There is not enough memory for that. Your work is as it was.")
    return Problem(
        msg(
            "Something went wrong ({detail}). Your work is as it was, and can be saved.",
            detail=type(error).__name__,
        )
    )


class _MainThreadDispatcher(QObject):
    """Carries calls to the window's thread. It outlives every runner, so no worker signals a dead one."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        # Python's cycle collector would destroy Qt objects on whichever thread set it off.
        gc.disable()
        self._module_count = len(sys.modules)
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self._asked_at, self._answered = 0.0, threading.Event()
        self._answered.set()

    def yield_to_gui(self) -> None:
        """Pause the calling worker while the GUI thread is unresponsive: busy workers can starve it."""
        waited = time.monotonic() - self._asked_at
        if waited < _GUI_RESPONSE_SECONDS:
            return
        if self._answered.is_set():
            self._asked_at = time.monotonic()
            self._answered.clear()
            self.posted.emit(self._answered.set)
        else:
            self._answered.wait(_MAX_PAUSE_SECONDS - waited)

    def _call(self, function: Callable[[], None]) -> None:
        function()
        if len(sys.modules) > self._module_count + _LARGE_IMPORT_MODULES:
            # A large library's objects are permanent, and scanning them for cycles stalls the GUI.
            self._module_count = len(sys.modules)
            gc.freeze()
        young, middle, old = gc.get_count()
        if young > _OBJECTS_BETWEEN_COLLECTIONS:
            gc.collect(2 if old > 10 else 1 if middle > 10 else 0)


@cache
def _dispatcher() -> _MainThreadDispatcher:
    return _MainThreadDispatcher()
