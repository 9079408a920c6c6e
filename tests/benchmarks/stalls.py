"""The longest time for which the window's thread cannot answer, while 100,000 points are worked on."""

import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, QTimer

from bayescanvas.scene import edits
from tests.benchmarks.loading import write_tables
from tests.benchmarks.rig import running_program
from tests.benchmarks.workload import at_most, scene_of

POINTS = 100_000
FITTED = {
    "QDA": {"name": "qda"},
    "15-NN": {"name": "knn", "k": 15},
    "1-NN": {"name": "knn", "k": 1},
    "KDE": {"name": "kde"},
    "tree": {"name": "tree"},
}
TUNED = {"RDA": "rda", "k-NN": "knn"}
# The whole curve of k-NN takes long, so the tab is closed after this long.
TUNING_SECONDS = 4


def rows(repeats):
    with running_program() as rig:
        for work, stalls in (("fitted", fitting), ("tuned", tuning), ("loaded", loading)):
            runs, baselines = [], []
            for seed in range(repeats):
                rig.open(scene_of(POINTS, seed, "lda"))
                baselines.append(rig.repaint_seconds())
                runs.append(dict(stalls(rig, seed)))
            seconds = np.array([list(run.values()) for run in runs])
            times = (
                f"{name} {ms:.0f}" for name, ms in zip(runs[0], 1000 * np.median(seconds, 0), strict=True)
            )
            detail = (
                f"{', '.join(times)} ms against {1000 * np.median(baselines):.2f} ms; "
                f"the longest of any repeat {1000 * seconds.max():.0f} ms"
            )
            ratio = np.median(seconds.max(axis=1) / baselines)
            yield at_most(f"Longest stall, 100,000 points {work}", 6, ratio, detail)


def fitting(rig, seed):
    for title, settings in FITTED.items():
        yield title, longest_stall(rig, choose_method, rig, settings)


def tuning(rig, seed):
    for title, name in TUNED.items():
        choose_method(rig, {"name": name, "k": 15})
        rig.settle()
        yield title, longest_stall(rig, tune, rig)


def tune(rig):
    drawer = rig.workspace.drawer
    drawer.open_tab("tuning")
    rig.pause(TUNING_SECONDS)
    drawer.open_tab(None)


def loading(rig, seed):
    with tempfile.TemporaryDirectory() as folder:
        table, _ = write_tables(Path(folder), seed)
        yield "a CSV of 20 features", longest_stall(rig, rig.window.files.open_path, table)
    assert rig.scene.imported


def choose_method(rig, settings):
    rig.document.edit("Method", lambda scene: edits.set_method(scene, **settings))


def longest_stall(rig, begin, *arguments):
    """The longest gap between the ticks of a 1 ms timer, from `begin` until all is finished and painted."""
    ticks, timer = [time.perf_counter()], QTimer(interval=1)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    begin(*arguments)
    rig.pause(0.02)
    rig.settle()
    rig.pause(0.05)
    timer.stop()
    return np.diff(ticks).max()
