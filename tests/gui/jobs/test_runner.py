"""The lanes' promises, with jobs that wait on events and never on the clock."""

import math
import threading

import pytest
from PySide6.QtCore import QObject

from bayescanvas.core.progress import steps
from bayescanvas_gui.jobs.runner import JobRunner


@pytest.fixture
def owner():
    return QObject()


def gated(started, gate, value):
    def job():
        started.set()
        assert gate.wait(60)
        yield from (value for _ in steps([1]))

    return job


@pytest.mark.parametrize(("grace_period", "expected"), [(math.inf, ["first", "last"]), (0, ["last"])])
def test_only_the_newest_waiting_job_runs(qtbot, owner, grace_period, expected):
    runner, results = JobRunner(owner, grace_period=grace_period), []
    started, gate = threading.Event(), threading.Event()
    runner.result.connect(lambda value: results.append((value, threading.current_thread())))
    runner.submit(gated(started, gate, "first"))
    assert started.wait(60)
    runner.submit(lambda: ["skipped"])
    runner.submit(lambda: ["last"])
    with qtbot.waitSignal(runner.busy_changed, timeout=60_000):
        gate.set()
    assert results == [(value, threading.main_thread()) for value in expected]


def test_a_job_ends_even_if_the_windows_thread_never_answers(qtbot, owner):
    runner, done = JobRunner(owner), threading.Event()
    runner.submit(lambda: [sum(steps(range(200_000))), done.set()])
    assert done.wait(60)
    qtbot.waitUntil(lambda: not runner.busy, timeout=60_000)


def test_nothing_comes_of_a_cancelled_job(qtbot, owner):
    runner, results = JobRunner(owner, grace_period=math.inf), []
    started, gate = threading.Event(), threading.Event()
    runner.result.connect(results.append)
    runner.submit(gated(started, gate, "cancelled"))
    assert started.wait(60)
    runner.cancel()
    assert not runner.busy
    runner.submit(lambda: ["next"])
    with qtbot.waitSignal(runner.busy_changed, timeout=60_000):
        gate.set()
    assert results == ["next"]
