"""What a live figure holds: the choices for it, what it leaves out, and what it discloses."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.quantities import SweepQuantity
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note, Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.methods.entry import Parameter
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import Figure
from bayescanvas.scene import edits
from bayescanvas.scene.layers import SWITCHABLE_LAYERS
from bayescanvas.scene.model import Scene
from bayescanvas.slides.series import ParameterSweep, sweep_values
from bayescanvas.slides.slide import slide_figure
from bayescanvas.views.labels import wording_problem

SUFFIXES = (".html", ".htm")
MAX_VALUES = 5
# The page's plot has about the shape of this size's.
SIZE = "slide-4-3"
# No cost or prior changes these layers, so they are drawn once. The page's script draws the live ones.
FIXED_LAYERS = frozenset(
    {"points", "test", "ellipses", "densities", "support-vectors", "parts", "populations", "axes", "weighted"}
)
LIVE_LAYERS = frozenset(
    {
        "regions",
        "boundary",
        "equal-costs",
        "shading",
        "misclassified",
        "new-items",
        "errors",
        "bayes",
        "disagreement",
    }
)


@dataclass(frozen=True)
class LiveOptions:
    """`values` of the method's `setting` get a slider."""

    setting: str = ""
    values: tuple[float, ...] = ()


def parse_values(text: str) -> tuple[float, ...]:
    """Numbers parted by semicolons or spaces, or with neither of those, by commas."""
    parts = re.split(r",?[;\s]+", text.strip()) if re.search(r"[;\s]", text.strip()) else text.split(",")
    return tuple(sorted({parse_number(part) for part in parts if part.strip()}))


def settings_of(scene: Scene) -> tuple[Parameter, ...]:
    """Those that can have a slider."""
    return METHODS[scene.method.name].active_parameters(scene.method) if len(scene.points) else ()


def suggested_values(scene: Scene, setting: SweepQuantity) -> list[float]:
    """A few across its range, with the scene's own in place of the nearest."""
    sweep = ParameterSweep(setting.key, setting.low, setting.high, MAX_VALUES - 1, setting.log)
    values, own = sweep_values(sweep, setting.integer), getattr(scene.method, setting.key)
    if own is not None:
        values[first_index(scene, LiveOptions(setting.key, tuple(values)))] = own
    return values


def live_scenes(scene: Scene, options: LiveOptions) -> list[Scene]:
    """The scene for each value, less what the page cannot show. Raises a Problem if there can be no page."""
    if scene.view.kind == "pairs":
        raise Problem("A live figure shows one plane or line: choose another view than the pairs.")
    if problem := wording_problem(scene.wording):
        raise problem
    layers = scene.layers & (FIXED_LAYERS | LIVE_LAYERS)
    explanation = replace(scene.explanation, terms_off=frozenset())
    shown = replace(scene, layers=layers, drawing=None, cuts=None, probe=None, explanation=explanation)
    scenes = [edits.set_wording(shown, summary=False)]
    if options.setting or options.values:
        if options.setting not in (each.name for each in settings_of(scene)):
            raise Problem("The method in use has no setting “{name}”.", name=options.setting)
        if not 2 <= len(options.values) <= MAX_VALUES:
            raise Problem("Give from 2 to {most} values for the slider.", most=MAX_VALUES)
        values = (int(value) if value % 1 == 0 else value for value in options.values)
        scenes = [edits.set_method(scenes[0], **{options.setting: value}) for value in values]
    return scenes


def first_index(scene: Scene, options: LiveOptions) -> int:
    """The slider starts at the value nearest to the scene's own."""
    own, values = getattr(scene.method, options.setting, None), options.values
    return len(values) // 2 if own is None else values.index(min(values, key=lambda value: abs(value - own)))


def still_figure(scene: Scene, options: LiveOptions) -> Figure:
    """The figure as the page opens."""
    first = live_scenes(scene, options)[first_index(scene, options)]
    check_rule(first)
    return slide_figure(first, SIZE)


def check_rule(scene: Scene) -> None:
    """Raises a Problem unless the points can be fitted or, with no points, the populations are known."""
    if len(scene.points) or not Analysis(scene).populations:
        Analysis(scene).required_model()


def left_out_notes(scene: Scene) -> tuple[Note, ...]:
    """Names what the canvas shows and the page does not."""
    kept = FIXED_LAYERS | LIVE_LAYERS
    on = (each for each in SWITCHABLE_LAYERS if each.is_on(scene) and each.is_offered(scene))
    names = [each.label for each in on if each.name not in kept]
    names += [msg("Your rule")] * bool(scene.drawing or (scene.cuts and scene.view.on_a_line))
    if scene.explanation.terms_off:
        names.append(msg("The boundary with terms off"))
    return (Note(msg("The live figure leaves out: {names}.", names=tuple(names))),) if names else ()


def disclosure(scene: Scene) -> str:
    """What a reader of the file can learn about the data."""
    if not len(scene.points):
        return tr("The file holds the populations' densities and any new items drawn, but no training data.")
    if "points" in scene.layers or "misclassified" in scene.layers:
        return tr(
            "Anyone with the file can read the place and class of each point drawn, and each row's class "
            "and posteriors. It holds no row names, no row order and no other columns."
        )
    return tr(
        "The training points are hidden, but the file holds each row's class and posteriors, and the regions "
        "can give the points' places away. It holds no row names, no row order and no other columns."
    )
