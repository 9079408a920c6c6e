"""The worker process gives what a plain call would, and its life follows its parent's."""

import multiprocessing
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import numpy as np
import pytest

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.cache import clear_caches
from bayescanvas.core.language import msg, set_language
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import Cancelled, report_progress, steps
from bayescanvas.core.worker import in_worker, start_worker, stop_worker
from bayescanvas.io.scene_file import read_scene
from bayescanvas.io.table_import import ImportRequest, scene_from, try_import
from bayescanvas.io.tables.errors import AmbiguousClass
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.tuning.computation import tuning_curve
from tests.engine.core import worker_calls
from tests.engine.methods.samples import blobs, fitted
from tests.engine.studies.examples import binormal
from tests.files import write_scene
from tests.frozen.program import SAMPLES


@pytest.fixture(scope="module", autouse=True)
def worker():
    start_worker()
    yield
    stop_worker()
    assert in_worker(os.getpid) == os.getpid()


def test_calls_run_in_one_other_process():
    assert in_worker(os.getpid) == in_worker(os.getpid) != os.getpid()
    assert in_worker(int, "11", base=2) == 3


def test_a_problem_keeps_its_kind_and_its_words():
    with pytest.raises(AmbiguousClass, match="a, b; choose the class column") as raised:
        in_worker(worker_calls.throw, AmbiguousClass(("a", "b")))
    assert raised.value.candidates == ("a", "b")


def test_errors_are_not_taken_for_the_workers_death(tmp_path):
    before = in_worker(os.getpid)
    with pytest.raises(FileNotFoundError):
        in_worker(os.stat, tmp_path / "none")
    with pytest.raises(TypeError, match="pickle"):
        in_worker(threading.Lock)
    assert in_worker(os.getpid) == before


def test_it_speaks_the_callers_language():
    set_language({"Half is {x}": "Metade é {x}"}.__getitem__, ",")
    assert in_worker(str, msg("Half is {x}", x=0.5)) == "Metade é 0,5"


def test_progress_fills_the_callers_step_and_cancelling_stops_the_work(tmp_path):
    shares = []

    def report(share):
        shares.append(share)
        if len(shares) == 5:
            raise Cancelled

    with report_progress(report), pytest.raises(Cancelled):
        [in_worker(worker_calls.wait_for, tmp_path / "never") for second in steps([False, True]) if second]
    assert 0.5 == shares[1] <= shares[2] < shares[3] < shares[4] < 1
    assert in_worker(abs, -1) == 1


def test_a_long_call_does_not_hold_up_others(tmp_path):
    with ThreadPoolExecutor(20) as pool:
        waiting = pool.submit(in_worker, worker_calls.wait_for, tmp_path / "go")
        assert list(pool.map(lambda each: in_worker(abs, -each), range(50))) == list(range(50))
        assert not waiting.done()
        (tmp_path / "go").touch()
        assert waiting.result()


@pytest.mark.slow
def test_fits_folds_and_tuning_give_the_same_numbers(monkeypatch):
    def numbers():
        clear_caches()
        training = blobs((12, 9))
        for name in (name for name, method in METHODS.items() if method.cross_validated):
            model = fitted(training, name, trees=3, hidden=2)
            assert model.training is training
            yield from (model.apparent().evidence.log, model.left_out().evidence.log)
        curve = tuning_curve(Analysis(binormal(6, "knn")))
        yield from (curve.ecm("left_out"), curve.ecm("true"))

    there = list(numbers())
    monkeypatch.setattr("bayescanvas.core.worker._worker", None)
    for found, expected in zip(there, numbers(), strict=True):
        np.testing.assert_array_equal(found, expected)


def test_tables_and_scenes_are_read_as_in_place(tmp_path):
    def imported(source):
        try:
            read = in_worker(try_import, ImportRequest(source=source))
        except Problem as problem:
            return str(problem)
        return str(read.outcome) if isinstance(read.outcome, Problem) else scene_from(read.outcome)

    sources = ["x\tclass\n1,5\ta\n2\tb\n", *(path for path in SAMPLES.iterdir() if path.is_file())]
    there = list(map(imported, sources))
    with patch("bayescanvas.core.worker._worker", None):
        assert there == list(map(imported, sources))
    assert there[0].points.values.tolist() == [[1.5], [2]]
    write_scene(tmp_path / "two.bayes", there[0])
    assert in_worker(read_scene, tmp_path / "two.bayes") in {there[0]}
    assert not in_worker(Rows, [[1.0]]).values.flags.writeable


def test_a_worker_killed_while_idle_is_replaced():
    old = in_worker(os.getpid)
    (process,) = (each for each in multiprocessing.active_children() if each.pid == old)
    process.kill()
    process.join()
    assert in_worker(os.getpid) not in (old, os.getpid())


def test_a_call_that_loses_its_worker_is_tried_once_more(tmp_path):
    assert in_worker(worker_calls.die_once, tmp_path / "died") == "survived"
    with pytest.raises(ChildProcessError):
        in_worker(os._exit, 1)
    assert in_worker(abs, -1) == 1


@pytest.mark.parametrize("busy", [False, True])
def test_it_ends_when_its_parent_is_killed(busy):
    command = [sys.executable, worker_calls.__file__, str(600 * busy)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as parent:
        assert parent.stdout.readline() == "working\n"
        time.sleep(0.1)
        parent.kill()
        # The worker shares the pipe, which closes only when both have gone.
        assert parent.communicate(timeout=60) == ("", None)
