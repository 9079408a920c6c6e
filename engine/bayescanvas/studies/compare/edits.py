"""Edits of a scene's panels. Each gives a new Scene or raises a Problem."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from bayescanvas.analysis.quantities import SweepQuantity, loss_quantities
from bayescanvas.core.language import decimal_mark
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.scene.model import Panel, PanelValue, Scene
from bayescanvas.scene.panels import (
    MAX_PANELS,
    SETTINGS,
    check_panels,
    panel_settings,
    shown_panels,
    with_value,
)


def set_options(scene: Scene, /, **fields: Any) -> Scene:
    changed = replace(scene, panels=replace(scene.panels, **fields))
    check_panels(changed)
    return changed


def set_panels(scene: Scene, panels: Iterable[Panel]) -> Scene:
    if not (items := tuple(panels)):
        raise Problem("A figure needs at least one panel.")
    return set_options(scene, items=items)


def splice_panels(scene: Scene, start: int, stop: int, *new: Panel) -> Scene:
    """Puts `new` in the place of the panels from `start` up to `stop`."""
    panels = shown_panels(scene)
    return set_panels(scene, (*panels[:start], *new, *panels[stop:]))


def vary(scene: Scene, key: str, values: Iterable[PanelValue], method: str = "") -> Scene:
    """A panel for each value. One that is there already keeps its title."""
    method = method or (scene.method.name if key in SETTINGS else "")
    titled = {replace(panel, title="", formula=False): panel for panel in scene.panels.items}
    panels = (Panel(method, ((key, value),)) for value in values)
    return set_panels(scene, (titled.get(panel, panel) for panel in panels))


def vary_over_range(scene: Scene, key: str, guide: SweepQuantity | None = None) -> Scene:
    """Three panels to start from: the ends and the middle of the range that `guide` or the slider has."""
    panels = (Panel(), *scene.panels.items[:1])
    methods = (METHODS[panel_settings(scene, panel).name] for panel in panels)
    name, parameter = next(((m.name, p) for m in methods for p in m.parameters if p.name == key), ("", None))
    span = guide or parameter or loss_quantities(scene)[key]
    middle = (span.low * span.high) ** 0.5 if span.log else (span.low + span.high) / 2
    values = (span.low, float(f"{middle:.1g}"), span.high)
    return vary(scene, key, dict.fromkeys(round(each) if span.integer else each for each in values), name)


def varied_key(scene: Scene) -> str | None:
    """The key of panels that differ in that alone, "method" for plain methods, and otherwise None."""
    panels = shown_panels(scene)
    if all(panel.method and not panel.values for panel in panels):
        return "method"
    kinds = {(panel.method, *dict(panel.values)) for panel in panels}
    return panels[0].values[0][0] if len(kinds) == len(panels[0].values) == 1 else None


def toggle_method(scene: Scene, name: str) -> Scene:
    """Removes the panels of that method or, if there are none, adds one at the end."""
    panels = shown_panels(scene)
    others = [panel for panel in panels if panel_settings(scene, panel).name != name]
    if len(others) > MAX_PANELS:
        # `studies.compared` has no limit, and is the only place that can hold so many.
        return replace(scene, studies=replace(scene.studies, compared=tuple(each.method for each in others)))
    return set_panels(scene, others if len(others) < len(panels) else (*panels, Panel(name)))


def adopt_panel(scene: Scene, panel: Panel) -> Scene:
    """The scene takes the panel's method and settings, and the cost or prior over which all panels run."""
    settings = panel_settings(scene, panel)
    changed = edits.set_method(
        scene, name=settings.name, **{key: value for key, value in panel.values if key in SETTINGS}
    )
    quantities = loss_quantities(scene)
    for key, value in panel.values:
        if key in quantities and all(key in dict(each.values) for each in shown_panels(scene)):
            changed = quantities[key].apply(changed, float(value or 0), 0)

    def pinned(other: Panel) -> Panel:
        """It stays as it is, although the settings that it followed change."""
        before, after = panel_settings(scene, other), panel_settings(changed, other)
        method = METHODS[before.name]
        for key in (*method.own_settings(before), *["standardize"] * method.standardizes):
            if getattr(before, key) != getattr(after, key):
                other = with_value(other, key, getattr(before, key))
        return other if before.name == after.name else replace(other, method=before.name)

    return set_options(changed, items=tuple(map(pinned, scene.panels.items)))


def with_method(panel: Panel, name: str) -> Panel:
    """The settings of its former method go."""
    return replace(panel, method=name, values=tuple(pair for pair in panel.values if pair[0] not in SETTINGS))


def parse_value(text: str) -> int | float:
    """A whole number comes as an int, which a setting such as k must be."""
    value = parse_number(text)
    return int(value) if value.is_integer() and abs(value) < 1e15 else value


def parse_values(text: str, integer: bool) -> list[int | float]:
    """Numbers between semicolons, spaces or commas. A comma that can be a decimal mark is taken for one."""
    spaced = re.split(r"\s*;\s*|,?\s+", text.strip(" ,;"))
    if ";" not in text and (integer or "." in text or (len(spaced) == 1 and decimal_mark() == ".")):
        spaced = [piece for each in spaced for piece in each.split(",")]
    return [parse_value(each) for each in spaced if each]
