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
    charts = [cell for cell in figure.cells if isinstance(cell, Chart)]

    def label(axes: list[Axis]) -> str | None:
        return next((axis.label for axis in axes if axis.label), "" if len(axes) == 1 else None)

    entries = dict.fromkeys(key.text for chart in charts for key in chart.legend)
    return DefaultLabels(
        label([chart.x for chart in charts]), label([chart.y for chart in charts]), tuple(entries)
    )


def initial_wording(figure: Figure) -> Wording:
    """The wording to start editing from. A lone cell's title serves as the figure's."""
    lone = figure.cells[0] if len(figure.cells) == 1 else None
    return Wording(title=figure.title or (lone.title if lone else ""), caption=figure.caption)


def apply_wording(figure: Figure, wording: Wording) -> Figure:
    """A new axis label goes to all the charts that share the first one."""
    own = default_labels(figure)

    def labelled(axis: Axis, old: str | None, new: str) -> Axis:
        return replace(axis, label=new) if new and axis.label == old else axis

    cells = []
    for cell in with_legend_names(figure, dict(wording.legend_names)).cells:
        if isinstance(cell, Chart):
            x, y = (
                labelled(cell.x, own.x_label, wording.x_label),
                labelled(cell.y, own.y_label, wording.y_label),
            )
            cell = replace(cell, x=x, y=y, legend=cell.legend if wording.legend else ())
        if cell and len(figure.cells) == 1 and not figure.title:
            cell = replace(cell, title="")
        cells.append(cell)
    return replace(figure, cells=tuple(cells), title=wording.title, caption=wording.caption)


def with_legend_names(figure: Figure, names: Mapping[str, str]) -> Figure:
    cells = (
        replace(cell, legend=tuple(replace(key, text=names.get(key.text) or key.text) for key in cell.legend))
        if isinstance(cell, Chart)
        else cell
        for cell in figure.cells
    )
    return replace(figure, cells=tuple(cells))
