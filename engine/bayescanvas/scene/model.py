"""The Scene: all that is needed to get the same picture and numbers back. It is also the file's schema."""

from typing import TYPE_CHECKING, Literal, TypeAlias

import msgspec

from bayescanvas.core.arrays import Range
from bayescanvas.methods.base import Settings
from bayescanvas.scene.conditions import Condition
from bayescanvas.scene.layers import DEFAULT_LAYERS, SWITCHABLE_LAYERS
from bayescanvas.scene.rows import Rows
from bayescanvas.scene.transforms import Transform
from bayescanvas.theory.components import Component

PriorMode: TypeAlias = Literal["data", "equal", "typed"]
ViewKind: TypeAlias = Literal["features", "slice", "fisher", "principal", "pairs", "line", "fisher-line"]
Term: TypeAlias = Literal["distance", "cost", "prior", "covariance"]
AnnotationKind: TypeAlias = Literal["text", "region", "error", "ratio", "distances", "boundary"]
WordingField: TypeAlias = Literal["title", "x_label", "y_label"]
EstimateName: TypeAlias = Literal["left_out", "apparent", "test", "true"]
PanelValue: TypeAlias = bool | int | float | str | None
if TYPE_CHECKING:
    LayerName: TypeAlias = str
else:
    # msgspec refuses any other name in a file, and says where it stands.
    LayerName = Literal[tuple(layer.name for layer in SWITCHABLE_LAYERS)]


class _StrictStruct(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Unknown fields are refused, so that a misspelling in a typed scene is never silently ignored."""


class Class(_StrictStruct, frozen=True):
    """`prior` is the typed prior, before division by the sum.

    The last three come from a book's exercise: the size of the sample that gave the population's numbers,
    that sample's covariance if the population has the pooled one, and the density at the one item.
    """

    name: str = ""
    colour: str = ""
    marker: str = ""
    prior: float | None = None
    population: tuple[Component, ...] = ()
    sample_size: int = 0
    sample_covariance: tuple[tuple[float, ...], ...] = ()
    density: float | None = None


class View(_StrictStruct, frozen=True):
    """What the canvas shows. `axes` are feature indices; a line uses the first alone.

    `held` gives a slice's value for every feature, or is empty for the means. A None range fits the data.
    `selected` limits the model of a Fisher view to the features that stepwise selection kept.
    """

    kind: ViewKind = "features"
    axes: tuple[int, int] = (0, 1)
    held: tuple[float, ...] = ()
    x: Range | None = None
    y: Range | None = None
    same_scale: bool = True
    selected: tuple[int, ...] = ()

    @property
    def on_a_line(self) -> bool:
        return self.kind in ("line", "fisher-line")

    @property
    def paintable(self) -> bool:
        """Whether a place on the canvas fixes all the features that its model uses."""
        return self.kind in ("features", "line")


class Stroke(_StrictStruct, frozen=True):
    """A patch painted for one class: ellipses of the given half-widths along a path, in view coordinates."""

    label: int = 0
    radii: tuple[float, float] = (1.0, 1.0)
    path: tuple[tuple[float, float], ...] = ()


class Drawing(_StrictStruct, frozen=True):
    """Decision regions painted by hand, over the Bayes regions or over the first class everywhere."""

    start: Literal["bayes", "blank"] = "bayes"
    strokes: tuple[Stroke, ...] = ()


class Cuts(_StrictStruct, frozen=True):
    """A rule on the line set by hand: ascending cuts, and the class of each interval, left to right."""

    at: tuple[float, ...] = ()
    labels: tuple[int, ...] = (0,)


class Explanation(_StrictStruct, frozen=True):
    """The Rule tab's choices. It explains the Bayes rule if `of_truth`, or if there is no fitted one."""

    pair: tuple[int, int] = (0, 1)
    terms_off: frozenset[Term] = frozenset()
    of_truth: bool = False


class Studies(_StrictStruct, frozen=True):
    """The choices of the Compare, ROC and Sampling tabs. "knn-growing" is k-NN with a k that grows with n."""

    compared: tuple[str, ...] = ("lda", "qda", "knn", "kde")
    positive: int = 0
    sampling: Literal["resamples", "learning", "bandwidth"] = "resamples"
    resamples: int = 20
    learners: tuple[str, ...] = ("lda", "qda", "knn", "knn-growing")


class Panel(_StrictStruct, frozen=True):
    """One canvas of a figure. With no `method`, and in all that `values` leave out, it follows the scene.

    The keys of `values` are fields of Settings, "ratio", "cost-I-J", "prior-I", "sample" or "subset".
    `formula` says that the title is one.
    """

    method: str = ""
    values: tuple[tuple[str, PanelValue], ...] = ()
    title: str = ""
    formula: bool = False


class Panels(_StrictStruct, frozen=True):
    """The Compare tab's figure. With no `items` it shows the method in use and `Studies.compared`.

    With 0 `columns`, the grid suits the page. `bayes` and `populations` stand for those layers.
    """

    items: tuple[Panel, ...] = ()
    estimates: frozenset[EstimateName] = frozenset({"left_out"})
    letters: bool = False
    ranked: bool = False
    columns: int = 0
    bayes: bool = True
    populations: bool = False
    table: bool = True


class Wording(_StrictStruct, frozen=True):
    """The user's own words on the figure. An empty label or legend entry leaves the automatic one.

    `formulas` names the fields that are formulas, and `legend_formulas` the entries whose words are.
    """

    title: str = ""
    x_label: str = ""
    y_label: str = ""
    caption: str = ""
    summary: bool = False
    legend: bool = True
    legend_names: tuple[tuple[str, str], ...] = ()
    formulas: frozenset[WordingField] = frozenset()
    legend_formulas: frozenset[str] = frozenset()


class Annotation(_StrictStruct, frozen=True):
    """Text or a formula at `at`, an arrow from there to `tip`, or both. With no `at` it places itself.

    It shows in the view of kind `view` on the features `axes`, and has that view's coordinates.
    Every kind but "text" follows the rule, for its `classes`; `text` then replaces its automatic words.
    """

    kind: AnnotationKind = "text"
    text: str = ""
    formula: bool = False
    at: tuple[float, float] | None = None
    tip: tuple[float, float] | None = None
    size: float = 1.0
    classes: tuple[int, ...] = ()
    view: ViewKind = "features"
    axes: tuple[int, ...] = (0, 1)

    @property
    def is_empty(self) -> bool:
        return self.kind == "text" and not self.text.strip() and not (self.at and self.tip)


class Scene(_StrictStruct, frozen=True):
    """Empty `features`, `classes` and `costs`, and `priors` of None, are filled in by `with_defaults`.

    `costs` has the true class as the row. `indicators` gives each text feature's column and levels.
    `holdout` is the share of `points` set aside when there is no `test` table.
    `test_where` is the condition by which the `test` rows left the points. `id_column` names the rows.
    `probe` is in view coordinates. `imported` says that the points came from the user's own table.
    `item_names` names the first new items. `missing_codes` stand for a missing cell in the scene's tables.
    """

    features: tuple[str, ...] = ()
    class_column: str = "class"
    indicators: tuple[tuple[str, tuple[str, ...]], ...] = ()
    transforms: tuple[Transform, ...] = ()
    id_column: str = ""
    missing_codes: tuple[str, ...] = ()
    imported: bool = False
    classes: tuple[Class, ...] = ()
    costs: tuple[tuple[float, ...], ...] = ()
    priors: PriorMode | None = None
    tied_covariances: bool = False
    method: Settings = Settings(standardize=False)
    seed: int = 0
    sample_size: int = 100
    holdout: float = 0.0
    test_where: Condition | None = None
    view: View = View()
    layers: frozenset[LayerName] = DEFAULT_LAYERS
    probe: tuple[float, float] | None = None
    drawing: Drawing | None = None
    cuts: Cuts | None = None
    explanation: Explanation = Explanation()
    studies: Studies = Studies()
    panels: Panels = Panels()
    wording: Wording = Wording()
    annotations: tuple[Annotation, ...] = ()
    points: Rows = Rows()
    test: Rows = Rows()
    new_items: Rows = Rows()
    item_names: tuple[str, ...] = ()

    @property
    def class_names(self) -> tuple[str, ...]:
        return tuple(entry.name for entry in self.classes)

    @property
    def mixtures(self) -> tuple[tuple[Component, ...], ...]:
        """Each class's population."""
        return tuple(entry.population for entry in self.classes)

    @property
    def has_populations(self) -> bool:
        return all(self.mixtures)

    @property
    def has_only_densities(self) -> bool:
        stated = all(entry.density is not None for entry in self.classes)
        return stated and not len(self.points) and not self.has_populations

    @property
    def model_features(self) -> tuple[int, ...]:
        """The features of the model whose regions the view shows."""
        if self.view.paintable:
            return self.view.axes[: 1 if self.view.on_a_line else 2]
        return self.view.selected or tuple(range(len(self.features)))
