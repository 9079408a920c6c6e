"""The registry of canvas layers. The scene file's check, the Layers menu and the canvas all follow it.

A drawing function is given as "module:function", like an entry point, and imported when first drawn.
So reading a scene imports no drawing code, and a study can keep its layer in its own folder.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from bayescanvas.core.language import Message, msg
from bayescanvas.methods.base import KernelModel, NeighbourModel, RegressionModel, SupportVectorModel
from bayescanvas.methods.registry import METHODS

if TYPE_CHECKING:
    from bayescanvas.scene.model import Scene

ChartKind: TypeAlias = Literal["plane", "line", "pairs"]


@dataclass(frozen=True)
class Layer:
    """Something that the canvas draws.

    name: as saved in scene files, so it never changes once released.
    label: its entry in the Layers menu. A layer with none has no switch: it is always on.
    plane, line: the functions, under `bayescanvas`, that draw it from a LayerContext and a LineContext.
    z: layers are drawn, and listed in the legend, from the lowest z to the highest.
    default: whether it is on in a scene that does not list its layers.
    with_method: whether choosing a method to which it applies switches it on.
    applies: whether it can show anything in a scene. If not, it is neither offered nor drawn.
    needs_populations: the same for scenes without known populations. A build-up adds such layers last.
    option_in: the charts where it has no function, but other drawing code reads its switch.
    """

    name: str
    label: Message | None
    plane: str = ""
    line: str = ""
    z: int = 50
    default: bool = False
    with_method: bool = False
    applies: Callable[[Scene], bool] = lambda scene: True
    needs_populations: bool = False
    option_in: tuple[ChartKind, ...] = ()

    def is_on(self, scene: Scene) -> bool:
        return (self.label is None or self.name in scene.layers) and self._is_available(scene)

    def is_offered(self, scene: Scene) -> bool:
        """Whether its switch can change the scene's present view."""
        if scene.view.kind == "pairs":
            has_effect = "pairs" in self.option_in
        elif scene.view.on_a_line:
            has_effect = bool(self.line) or "line" in self.option_in
        else:
            has_effect = bool(self.plane) or "plane" in self.option_in
        return has_effect and self._is_available(scene)

    def _is_available(self, scene: Scene) -> bool:
        return (scene.has_populations or not self.needs_populations) and self.applies(scene)


def _method_provides(*capabilities: type) -> Callable[[Scene], bool]:
    return lambda scene: any(map(METHODS[scene.method.name].provides, capabilities))


# In the order of the Layers menu.
LAYERS = (
    Layer(
        "points",
        msg("Points"),
        line="views.line.rug:training_points",
        z=72,
        default=True,
        option_in=("plane", "pairs"),
    ),
    Layer(
        "regions",
        msg("Regions"),
        plane="views.layers.model:regions",
        line="views.line.cuts:regions",
        z=0,
        default=True,
        option_in=("pairs",),
    ),
    Layer(
        "boundary",
        msg("Boundary"),
        plane="views.layers.model:boundary",
        line="views.line.cuts:fitted_cuts",
        z=60,
        default=True,
        option_in=("pairs",),
    ),
    Layer(
        "equal-costs",
        msg("Boundary for equal costs"),
        plane="views.layers.model:equal_costs",
        line="views.line.cuts:equal_costs",
        z=40,
    ),
    Layer("shading", msg("Shading by posterior"), plane="views.layers.model:shading", z=14),
    Layer("ellipses", msg("Means and Mahalanobis ellipses"), plane="views.layers.model:ellipses", z=42),
    Layer("densities", msg("Density contours"), plane="views.layers.model:densities", z=24),
    Layer(
        "arrows",
        msg("Features as arrows"),
        plane="studies.discriminant.arrows:arrows",
        z=76,
        applies=lambda scene: scene.view.kind == "fisher",
    ),
    Layer(
        "misclassified",
        msg("Misclassified points"),
        plane="views.layers.points:misclassified",
        line="views.line.rug:misclassified",
        z=74,
    ),
    Layer(
        "support-vectors",
        msg("Support vectors"),
        plane="views.layers.points:support_vectors",
        line="views.line.rug:support_vectors",
        z=73,
        with_method=True,
        applies=_method_provides(SupportVectorModel),
    ),
    Layer(
        "test",
        msg("Test points"),
        plane="views.layers.points:legend_for_test_points",
        line="views.line.rug:test_points",
        z=70,
        default=True,
        applies=lambda scene: bool(len(scene.test) or scene.holdout),
    ),
    Layer(
        "new-items",
        msg("New items"),
        plane="views.layers.points:new_items",
        line="views.line.rug:new_items",
        z=80,
        default=True,
        applies=lambda scene: bool(len(scene.new_items)),
    ),
    Layer(
        "ties",
        msg("Tied votes"),
        plane="views.layers.model:ties",
        z=16,
        applies=_method_provides(NeighbourModel),
    ),
    Layer(
        "resamples",
        msg("Boundaries of resamples"),
        plane="studies.sampling.resample_figure:resamples",
        line="studies.sampling.resample_figure:resamples",
        z=30,
    ),
    Layer("weighted", msg("Cost × prior × density"), option_in=("line",)),
    Layer("errors", msg("Errors as areas"), line="views.line.errors:errors", z=18, default=True),
    Layer(
        "parts",
        msg("Single kernels or fitted lines"),
        line="views.line.curves:single_kernels",
        z=32,
        applies=_method_provides(KernelModel, RegressionModel),
    ),
    Layer(
        "populations",
        msg("Populations"),
        plane="views.layers.populations:ellipses",
        z=62,
        default=True,
        needs_populations=True,
        option_in=("line",),
    ),
    Layer(
        "axes",
        msg("Principal axes of the populations"),
        applies=lambda scene: scene.has_populations and "populations" in scene.layers,
        option_in=("plane",),
    ),
    Layer(
        "bayes",
        msg("Bayes boundary"),
        plane="views.layers.populations:bayes_boundary",
        line="views.line.cuts:bayes_cuts",
        z=66,
        default=True,
        needs_populations=True,
    ),
    Layer(
        "disagreement",
        msg("Disagreement with Bayes"),
        plane="views.layers.populations:disagreement",
        line="views.line.cuts:disagreement",
        z=12,
        needs_populations=True,
    ),
    Layer(
        "signed",
        msg("Signed cost h(x)"),
        plane="views.layers.populations:signed_difference",
        line="views.line.curves:signed_difference",
        z=10,
        applies=lambda scene: len(scene.classes) == 2,
        needs_populations=True,
    ),
    Layer("baseline", None, line="views.line.curves:baseline", z=20),
    Layer("curves", None, line="views.line.curves:curves", z=34),
    Layer("manual-cuts", None, line="views.line.cuts:manual_cuts", z=58),
    Layer("manual-boundary", None, plane="views.layers.populations:manual_boundary", z=64),
    Layer("population-notes", None, plane="views.layers.populations:notes", needs_populations=True),
    Layer(
        "terms",
        None,
        plane="studies.rule.layers:terms_boundary",
        line="studies.rule.layers:terms_boundary",
        z=90,
    ),
    Layer("probe", None, plane="studies.rule.layers:probe", line="studies.rule.layers:probe", z=92),
    *(
        Layer(name, None, plane=function, line=function, applies=lambda scene: bool(scene.annotations))
        for name, function in (
            ("text", "views.layers.annotations:text_and_arrows"),
            ("region-labels", "views.layers.annotations:region_labels"),
            ("equations", "studies.rule.annotations:equations"),
        )
    ),
)

SWITCHABLE_LAYERS = tuple(layer for layer in LAYERS if layer.label)
POPULATION_LAYERS = frozenset(layer.name for layer in SWITCHABLE_LAYERS if layer.needs_populations)
DEFAULT_LAYERS = frozenset(layer.name for layer in LAYERS if layer.default)
