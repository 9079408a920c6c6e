"""The frozen program's worker process: it starts, works, is replaced, and ends with the window."""

import os
import signal
import time
from contextlib import suppress
from pathlib import Path

from bayescanvas.scene.examples import welcome_scene
from tests.files import write_scene
from tests.frozen.desktop import Window, running
from tests.frozen.program import PATIENCE


def workers(frozen):
    """By their folder, because under Wine the window is not their parent."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_ours = (process / "cwd").resolve() == frozen.documents.resolve()
            if is_ours and b"--multiprocessing-fork" in (process / "cmdline").read_bytes():
                found.append(int(process.name))
    return found


def open_scene(frozen, window, name):
    write_scene(frozen.documents / f"{name}.bayes", welcome_scene())
    window.press("ctrl+o")
    window.wait_for_title("Open")
    window.press(*name, "period", *"bayes", "Return")
    window.activate(name)


def test_the_worker_reads_files_is_replaced_and_ends_with_the_window(frozen, display):
    write_scene(frozen.documents / "start.bayes", welcome_scene())
    environment = frozen.environment | {"DISPLAY": display}
    with running([*frozen.window_command, "start.bayes"], cwd=frozen.documents, env=environment) as program:
        window = Window(program, display)
        window.wait_for_title("start")
        window.wait_until(lambda: workers(frozen), "the worker")
        (first,) = workers(frozen)
        open_scene(frozen, window, "one")
        assert workers(frozen) == [first]

        os.kill(first, signal.SIGKILL)
        open_scene(frozen, window, "two")
        (second,) = workers(frozen)
        assert second != first

    wait_until_no_worker(frozen)


def test_a_worker_that_is_still_starting_ends_with_the_window_too(frozen, display):
    environment = frozen.environment | {"DISPLAY": display}
    with running(frozen.window_command, cwd=frozen.documents, env=environment) as program:
        Window(program, display).wait_until(lambda: workers(frozen), "the worker")
    wait_until_no_worker(frozen)


def wait_until_no_worker(frozen):
    """Leaving `running` has killed the window."""
    deadline = time.monotonic() + PATIENCE
    while workers(frozen):
        assert time.monotonic() < deadline, "The worker outlived the window."
        time.sleep(0.05)
