"""From a mouse event to the end of the first paint that shows the regions of its scene, or of a later one."""

import time
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QSlider, QStyle, QStyleOptionSlider

from bayescanvas.methods.registry import METHODS
from tests.benchmarks.rig import running_program
from tests.benchmarks.workload import Row, at_most, scene_of
from tests.gui.user import LEFT, send_mouse

MOVES = 60
REFITTED = "Mouse to regions, forest grown anew, 300 points"
OUR_METHODS = [name for name, method in METHODS.items() if not method.cross_validated]


def rows(repeats):
    with running_program() as rig:
        for name in OUR_METHODS:
            settings = [parameter.name for parameter in METHODS[name].parameters]
            yield from drag_rows(rig, name, 300, ["point", "cost", "prior", *settings], repeats, (4, 8))
        for name in METHODS:
            yield drag_rows(rig, name, 100_000, ["cost", "prior"], repeats, (6, 12))[0]
        yield drag_rows(rig, "forest", 300, ["cost", "prior"], repeats, (6,))[0]
        yield replace(drag_rows(rig, "forest", 300, ["point"], repeats, (6,))[0], measure=REFITTED)


def drag_rows(rig, name, n, drags, repeats, limits):
    """The delay, and the median time between frames. The slowest drag counts.

    `limits` are for the delay's median and, if there are two, its 95th percentile.
    """
    seconds, baselines = np.empty((repeats, len(drags), 3)), np.empty(repeats)
    for seed in range(repeats):
        scene = scene_of(n, seed, name, k=15)
        for index, dragged in enumerate(drags):
            rig.open(scene)
            found, gaps = delays_and_gaps(rig, dragged)
            seconds[seed, index] = *np.percentile(found, (50, 95)), np.median(gaps)
        baselines[seed] = rig.repaint_seconds()
    ratios = np.median(seconds / baselines[:, None, None], axis=0).max(axis=0)

    def detail(columns):
        times = (
            f"{dragged} " + " / ".join(f"{each:.1f}" for each in milliseconds[columns])
            for dragged, milliseconds in zip(drags, 1000 * np.median(seconds, axis=0), strict=True)
        )
        return f"{', '.join(times)} ms against {1000 * np.median(baselines):.2f} ms"

    delay = Row(
        f"Mouse to regions, {name}, {n:,} points",
        "at most " + " / ".join(f"{limit}×" for limit in limits),
        " / ".join(f"{ratio:.1f}×" for ratio in ratios[: len(limits)]),
        bool((ratios[: len(limits)] <= limits).all()),
        detail([0, 1]),
    )
    return delay, at_most(f"Time between frames, {name}, {n:,} points", 2, ratios[2], detail([2]))


def delays_and_gaps(rig, dragged):
    """In seconds: the delay of each move that changes the scene, and the gap before each new frame.

    A gap leaves out any time in which no move was waiting, as when a slider is between two values of k.
    """
    unheeded, waiting, found, gaps = [], [], [], []
    last_frame = 0.0

    def on_painted():
        nonlocal last_frame
        now, shown = time.perf_counter(), rig.canvas.frame.scene
        answered = max((place + 1 for place, (scene, _) in enumerate(waiting) if scene is shown), default=0)
        if answered:
            gaps.append(now - max(last_frame, waiting[0][1]))
            last_frame = now
        found.extend(now - due for _, due in waiting[:answered])
        del waiting[:answered]

    def on_changed():
        waiting.extend((rig.scene, due) for due in unheeded)
        unheeded.clear()

    def move(step, times_due):
        unheeded.extend(times_due)
        move_to(step)
        if not rig.document.throttle.behind:
            unheeded.clear()

    rig.clock.painted.connect(on_painted)
    rig.document.changed.connect(on_changed)
    with holding_a_point(rig) if dragged == "point" else holding(slider_of(rig, dragged)) as move_to:
        rig.at_a_mouses_pace(move, MOVES)
        while waiting or rig.document.throttle.behind:
            rig.wait_for(rig.clock.painted) if waiting else rig.pause(0.001)
    rig.document.changed.disconnect(on_changed)
    rig.clock.painted.disconnect(on_painted)
    rig.settle()
    return found, gaps


@contextmanager
def holding_a_point(rig):
    """It goes towards the middle of the view, 3 pixels at a move."""
    rig.canvas.mouse.choose("move")
    start = rig.scene.points.values[0]
    towards = np.mean(rig.canvas.view.view(), axis=1) - start
    stride = towards / np.hypot(*towards) * rig.canvas.context.data_size(3)
    rig.press(start)
    yield lambda step: rig.move(start + step * stride)
    rig.release(start + MOVES * stride)


@contextmanager
def holding(slider):
    """The handle goes towards the far end, a pixel at a move, so that no value comes twice."""
    option = QStyleOptionSlider()
    slider.initStyleOption(option)
    handle = QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle, slider
    start = QPointF(slider.style().subControlRect(*handle).center())
    stride = QPointF(1 if start.x() <= slider.width() / 2 else -1, 0)
    send_mouse(slider, QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
    yield lambda step: send_mouse(slider, QEvent.Type.MouseMove, start + stride * step, buttons=LEFT)
    send_mouse(slider, QEvent.Type.MouseButtonRelease, start + stride * MOVES, LEFT)


def slider_of(rig, dragged):
    panels = {"cost": rig.workspace.costs, "prior": rig.workspace.priors, **rig.workspace.method.rows}
    return next(slider for slider in panels[dragged].findChildren(QSlider) if slider.isVisible())
