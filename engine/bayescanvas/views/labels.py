"""Axis labels, captions and legend entries that describe a view, and the user's own in their place."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace

from msgspec import structs

from bayescanvas.core.language import number, tr
from bayescanvas.core.problems import Problem
from bayescanvas.plot.description import Axis, Chart, Figure, LegendEntry
from bayescanvas.plot.formulas import formula_problem, marked
from bayescanvas.scene.model import Scene, Wording

_MAX_SLICE_VALUES = 8


def axis_labels(scene: Scene) -> tuple[str, str]:
    """The x and y labels. For a line view, y is empty unless the user has set it."""
    match scene.view.kind:
        case "fisher" | "fisher-line":
            x, y = tr("Fisher's first discriminant"), tr("Fisher's second discriminant")
            if (scene.points.counts(len(scene.classes)) > 0).sum() == 2:
                y = tr("Widest direction uncorrelated with it")
        case "principal":
            x, y = tr("First principal component"), tr("Second principal component")
        case _:
            x, y = (scene.features[axis] for axis in scene.view.axes)
    wording = marked_wording(scene.wording)
    return wording.x_label or x, wording.y_label or ("" if scene.view.on_a_line else y)


def view_sentence(scene: Scene) -> str:
    """A sentence on which model the regions belong to. Empty where the view has all the features."""
    count = len(scene.features)
    if scene.view.selected:
        return tr(
            "The model on {used} of {count} features, selected stepwise, so its left-out ECM is optimistic.",
            used=len(scene.view.selected),
            count=count,
        )
    match scene.view.kind:
        case "features" if count > 2:
            return tr("A model fitted on these two features alone, out of {count}.", count=count)
        case "line" if count > 1:
            return tr("A model fitted on this feature alone, out of {count}.", count=count)
        case "slice" if count > 2:
            return tr(
                "A slice through the model on all {count} features; the points lie off it.", count=count
            )
        case "fisher":
            return tr("The model on all {count} features, on Fisher's plane through the mean.", count=count)
        case "principal":
            return tr(
                "The model on all {count} features, on the principal plane through the mean.", count=count
            )
        case "fisher-line":
            return tr("The model on all {count} features, along Fisher's axis through the mean.", count=count)
        case "pairs":
            return tr("Each panel is a model fitted on its two features alone.")
    return ""


def subset_text(scene: Scene) -> str:
    """What must stand beside any number of a model on some of the features. Empty for a model on all."""
    used, count = len(scene.model_features), len(scene.features)
    return tr("Only {used} of {count} features", used=used, count=count) if used < count else ""


def subset_sentence(scene: Scene) -> str:
    """The same with the features' names, for a number that leaves the window."""
    if not subset_text(scene):
        return ""
    optimistic = " " + tr(
        "They were selected on these rows, so left-out estimates and p-values are optimistic."
    )
    return tr(
        "The model uses only {used} of the {count} features: {names}.",
        used=len(scene.model_features),
        count=len(scene.features),
        names=[scene.features[index] for index in scene.model_features],
    ) + optimistic * bool(scene.view.selected)


def data_sentences(scene: Scene) -> tuple[str, ...]:
    """How the features were transformed and the test set was chosen."""
    sentences = [
        tr("{feature} is the natural logarithm of {column}.", feature=each.feature, column=each.column)
        if each.kind == "log"
        else tr("{feature} is the square root of {column}.", feature=each.feature, column=each.column)
        for each in scene.transforms
    ]
    if scene.test_where:
        sentences.append(tr("The test set is the rows with {condition}.", condition=str(scene.test_where)))
    return tuple(sentences)


def slice_sentence(scene: Scene) -> str:
    """A sentence with the values at which a slice fixes the other features, for exported figures."""
    view = scene.view
    others = [index for index in range(len(scene.features)) if index not in view.axes]
    if view.kind != "slice" or not others:
        return ""
    if not view.held:
        return tr("The other features are at their means.")
    values = [
        f"{scene.features[index]} = {number(view.held[index], 4)}" for index in others[:_MAX_SLICE_VALUES]
    ]
    return tr("Held at {values}.", values="; ".join(values + ["…"] * (len(others) > _MAX_SLICE_VALUES)))


def legend_names(scene: Scene) -> tuple[str, ...]:
    """What the figure calls each class: the user's legend entry for it, or else its name."""
    own_words = dict(marked_wording(scene.wording).legend_names)
    return tuple(own_words.get(name) or name for name in scene.class_names)


def class_legend(scene: Scene, winners: Container[int] | None) -> tuple[LegendEntry, ...]:
    """`winners` are the classes that have a region in view; None where no rule is shown."""
    keys = []
    for index, (entry, name) in enumerate(zip(scene.classes, legend_names(scene), strict=True)):
        if winners is not None and index not in winners:
            name = tr("{name} (no region in view)", name=name)
        keys.append(LegendEntry(name, entry.colour, entry.marker))
    return tuple(keys)


def signed_legend(scene: Scene) -> tuple[LegendEntry, ...]:
    """Which of two classes each sign of h(x) favours."""
    below, above = legend_names(scene)
    return (
        LegendEntry(tr("h(x) < 0: {name} is cheaper", name=below), scene.classes[0].colour),
        LegendEntry(tr("h(x) > 0: {name} is cheaper", name=above), scene.classes[1].colour),
    )


@dataclass(frozen=True)
class DefaultLabels:
    """A figure's automatic labels. A label is None where the figure has none to change."""

    x_label: str | None = None
    y_label: str | None = None
    legend: tuple[str, ...] = ()


def default_labels(figure: Figure) -> DefaultLabels:
    def label(axes: list[Axis]) -> str | None:
        return next((axis.label for axis in axes if axis.label), "" if len(axes) == 1 else None)

    charts = figure.charts
    entries = tuple(dict.fromkeys(key.text for chart in charts for key in chart.legend))
    return DefaultLabels(label([chart.x for chart in charts]), label([chart.y for chart in charts]), entries)


def initial_wording(figure: Figure) -> Wording:
    """The wording to start editing from. A lone cell's title serves as the figure's."""
    lone = figure.cells[0] if len(figure.cells) == 1 else None
    return Wording(title=figure.title or (lone.title if lone else ""), caption=figure.caption)


def marked_wording(wording: Wording) -> Wording:
    """With its formulas marked, as a figure's text has them."""
    formulas = wording.legend_formulas
    names = tuple(
        (entry, marked(words) if entry in formulas else words) for entry, words in wording.legend_names
    )
    fields = {field: marked(getattr(wording, field)) for field in wording.formulas}
    return structs.replace(wording, legend_names=names, **fields)


def wording_problem(wording: Wording) -> Problem | None:
    """Why one of its formulas cannot be set."""
    shown = marked_wording(wording)
    return formula_problem(shown.title, shown.x_label, shown.y_label, *dict(shown.legend_names).values())


def apply_wording(figure: Figure, wording: Wording) -> Figure:
    """A new axis label goes to all the charts that share the first one."""
    own, wording = default_labels(figure), marked_wording(wording)

    def axis(old: Axis, first: str | None, new: str) -> Axis:
        return replace(old, label=new) if new and old.label == first else old

    def labelled(chart: Chart) -> Chart:
        x, y = axis(chart.x, own.x_label, wording.x_label), axis(chart.y, own.y_label, wording.y_label)
        return replace(chart, x=x, y=y)

    cells = with_legend(figure.map_charts(labelled), dict(wording.legend_names), wording.legend).cells
    if len(cells) == 1 and cells[0] and not figure.title:
        cells = (replace(cells[0], title=""),)
    return replace(figure, cells=cells, title=wording.title, caption=wording.caption)


def with_legend(figure: Figure, names: Mapping[str, str], shown: bool) -> Figure:
    """The figure with its legend entries renamed, or with none."""

    def renamed(chart: Chart) -> Chart:
        keys = (replace(key, text=names.get(key.text) or key.text) for key in chart.legend)
        return replace(chart, legend=tuple(keys) if shown else ())

    return figure.map_charts(renamed)
