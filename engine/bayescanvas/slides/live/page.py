"""Writes a scene as a live figure."""

from html import escape
from importlib.resources import files
from itertools import permutations
from pathlib import Path
from string import Template

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import decimal_mark, language_tag, number, tr
from bayescanvas.core.progress import steps
from bayescanvas.io import atomic
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import LegendEntry
from bayescanvas.plot.formulas import has_formula, unmarked
from bayescanvas.plot.layout.shapes import marker_outline
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene
from bayescanvas.slides.live import drawing
from bayescanvas.slides.live.figure import figure_data
from bayescanvas.slides.live.options import (
    LIVE_LAYERS,
    LiveOptions,
    check_rule,
    first_index,
    live_scenes,
    settings_of,
    still_figure,
)
from bayescanvas.slides.live.packing import PageData, pack
from bayescanvas.views.labels import legend_names, subset_text

_SCRIPTS = ("unpack", "numbers", "rule", "plane", "line", "controls", "painter", "drawing", "page")


def save_live_figure(scene: Scene, path: Path, options: LiveOptions) -> None:
    atomic.write_bytes(path, live_page(scene, options).encode())


def live_page(scene: Scene, options: LiveOptions) -> str:
    scenes = live_scenes(scene, options)
    for each in steps(scenes):
        check_rule(each)
    figures = [figure_data(each) for each in steps(scenes)]
    data = {**_scene_data(scene), "figures": figures, "setting": _setting(scene, options), "words": _words()}
    still, assets = still_figure(scene, options), files(__package__) / "assets"
    first = figures[first_index(scene, options)]
    naive = len(scene.points) and METHODS[scene.method.name].naive
    ignoring = tr("This rule ignores costs and priors: the regions stay, and only the ECM follows them.")
    texts = {
        "language": language_tag(),
        "name": unmarked(still.title) or first["method"],
        "ecm": first["ecm"],
        "subset": subset_text(scene),
        "ecm_title": tr("Expected cost of misclassification (ECM)"),
        "costs": tr("Costs"),
        "priors": tr("Priors"),
        "confusion": tr("Confusion matrix"),
        "directions": tr("true ↓  assigned →"),
        "reset": tr("Reset"),
        "naive": ignoring if naive else "",
        "hint": tr("Tap the figure, or use the arrow keys on it, for the posteriors."),
        "no_script": tr("This figure needs JavaScript: open the file in a web browser."),
    }
    return Template((assets / "page.html").read_text("utf-8")).substitute(
        {name: escape(text) for name, text in texts.items()},
        title=drawing.html_text(still.title),
        caption=drawing.html_text(still.caption),
        style=(assets / "page.css").read_text("utf-8"),
        script="\n".join((assets / f"{name}.js").read_text("utf-8") for name in _SCRIPTS),
        data=pack(data),
    )


def _scene_data(scene: Scene) -> PageData:
    analysis, pairs = Analysis(scene), zip(scene.class_names, legend_names(scene), strict=True)
    # Where only plain text fits, a class goes by its own name rather than by a formula.
    names = [own if has_formula(shown) else shown for own, shown in pairs]
    fitted, size = len(scene.points) > 0, len(names)
    classes = [
        {
            "name": name,
            "html": drawing.swatch(LegendEntry("", entry.colour, entry.marker)) + drawing.html_text(shown),
            "colour": entry.colour,
            "prior": tr("Prior of {name}", name=name),
        }
        for entry, name, shown in zip(scene.classes, names, legend_names(scene), strict=True)
    ]
    return {
        "classes": classes,
        "mistakes": [
            (
                true,
                wrong,
                tr("Cost of assigning {true} to {assigned}", true=names[true], assigned=names[wrong]),
            )
            for true, wrong in permutations(range(size), 2)
        ],
        "costs": scene.costs,
        "priors": edits.shown_priors(scene),
        "knownPriors": analysis.bayes_rule.priors,
        "present": (analysis.training.counts > 0).tolist() if fitted else [True] * size,
        "naive": fitted and analysis.method.naive,
        "layers": sorted(scene.layers & LIVE_LAYERS),
        "probe": scene.probe,
        "decimalMark": decimal_mark(),
        "star": marker_outline("star").tolist(),
    }


def _setting(scene: Scene, options: LiveOptions) -> PageData | None:
    if not options.setting:
        return None
    [parameter] = (each for each in settings_of(scene) if each.name == options.setting)
    values = [number(value, 9) for value in options.values]
    return {"label": str(parameter.label), "values": values, "start": first_index(scene, options)}


def _words() -> dict[str, str]:
    """The script fills in the names in braces."""
    fields = {name: f"{{{name}}}" for name in ("true", "assigned", "value")}
    return {
        "posterior": tr("Posterior"),
        "expectedCost": tr("Expected cost"),
        "counts": tr("Percentages are of the row."),
        "chances": tr("Each cell is a chance, given the true class."),
        "rough": tr("Once a slider moves, its last digit is approximate."),
        "areaChance": tr("P(classified as {assigned} | {true}) = {value}", **fields),
        "areaCost": tr("{true} taken for {assigned} costs {value}", **fields),
        "badCost": tr("A cost must be a number, and not negative."),
        "badPrior": tr("A prior must be from 0 to 1."),
        "noPriors": tr("Every class that has points has a prior of 0: raise one of them."),
        "mistake": tr("Mistake"),
    }
