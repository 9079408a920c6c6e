"""The window stops when the hand does."""

import time
from statistics import median

from tests.benchmarks.rig import running_program
from tests.benchmarks.workload import Row, scene_of

IDLE_SECONDS = 3
MOVES = 100


def rows(repeats):
    with running_program() as rig:
        yield spray_row(rig, repeats)
        yield idle_row(rig)


def spray_row(rig, repeats):
    last_point, finished = zip(*(spray(rig, seed) for seed in range(repeats)), strict=True)
    detail = f"the latest of any repeat; regions and ECM are finished after {1000 * median(finished):.0f} ms"
    latest = max(last_point)
    measure = "From releasing the spray to the last point, forest"
    return Row(measure, "no point after it", f"{1000 * max(latest, 0):.0f} ms", latest <= 0, detail)


def spray(rig, seed):
    """The seconds from the release to the last new point, and to the end of all work."""
    rig.open(scene_of(300, seed, "forest"))
    rig.canvas.mouse.choose("spray")
    changes = []

    def on_changed():
        changes.append(time.perf_counter())

    rig.document.changed.connect(on_changed)
    rig.press((2, 4))
    rig.at_a_mouses_pace(lambda step, _: rig.move((2 + 6 * step / MOVES, 4)), MOVES)
    released = time.perf_counter()
    rig.release((8, 4))
    rig.settle()
    finished = time.perf_counter()
    rig.pause(0.3)
    rig.document.changed.disconnect(on_changed)
    return changes[-1] - released, finished - released


def idle_row(rig):
    rig.open(scene_of(10_000, 0, "kde"))
    rig.pause(1)
    start = time.process_time()
    rig.pause(IDLE_SECONDS)
    used = time.process_time() - start
    share = 100 * used / IDLE_SECONDS
    detail = f"{1000 * used:.1f} ms in {IDLE_SECONDS} s, all threads"
    return Row("CPU of an idle window", "none (under 0.1%)", f"{share:.2f}%", share < 0.1, detail)
