"""Applies the user's title, caption, axis labels and legend text to a finished figure."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bayescanvas.plot.description import Axis, Chart, Figure
from bayescanvas.scene.model import Wording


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


def apply_wording(figure: Figure, wording: Wording) -> Figure:
    """A new axis label goes to all the charts that share the first one."""
    own = default_labels(figure)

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
