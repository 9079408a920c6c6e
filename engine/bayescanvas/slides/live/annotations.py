"""A live figure's annotations: those in its fixed picture, and those that its script places."""

from dataclasses import replace

from bayescanvas.plot.description import CalloutGroup, Chart, Mark
from bayescanvas.plot.formulas import marked, runs
from bayescanvas.scene.annotations import EQUATIONS, shown_annotations
from bayescanvas.scene.model import Scene
from bayescanvas.slides.live.drawing import text_runs
from bayescanvas.slides.live.packing import PageData
from bayescanvas.views.line.errors import error_name


def fixed_annotations(scene: Scene, chart: Chart, moved: bool) -> tuple[Mark, ...]:
    """Text and equations. Once a slider has `moved`, only the ratio rule holds, and without its value."""
    for group in chart.marks:
        if isinstance(group, CalloutGroup):
            kept = []
            for callout in (each for each in group.callouts if each.index >= 0):
                kind = scene.annotations[callout.index].kind
                if kind == "text" or (kind in EQUATIONS and not moved):
                    kept.append(callout)
                elif kind == "ratio":
                    lead, _, formula = callout.text.rpartition("\n")
                    general = marked(runs(formula)[1].rpartition(" = ")[0])
                    kept.append(replace(callout, text=f"{lead}\n{general}"))
            return (replace(group, callouts=tuple(kept)),)
    return ()


def live_annotations(scene: Scene, weighted: bool) -> list[PageData]:
    """Region labels and the names of error areas. The script adds the value to an automatic name."""
    found = []
    for _, each in shown_annotations(scene, "region", "error"):
        own = marked(each.text) if each.formula else each.text
        if each.kind == "region":
            automatic = marked(f"R_{{{each.classes[0] + 1}}}")
        else:
            automatic = marked(error_name(each.classes[0], each.classes[1], weighted)) + " = "
        look = {"runs": text_runs(own or automatic), "automatic": not own, "size": each.size}
        found.append({"kind": each.kind, "classes": each.classes, "at": each.at, "tip": each.tip, **look})
    return found
