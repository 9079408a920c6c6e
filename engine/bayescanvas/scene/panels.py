"""The panels that a scene shows, the keys of their values, and their checks."""

from collections.abc import Mapping

from msgspec.structs import fields, replace

from bayescanvas.core.language import exact
from bayescanvas.core.limits import MAX_MAGNITUDE, MAX_ROWS, MIN_MAGNITUDE
from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import Settings
from bayescanvas.methods.registry import METHODS, check_settings
from bayescanvas.scene.model import Panel, Panels, PanelValue, Scene

MAX_PANELS = 12
SETTINGS = frozenset(field.name for field in fields(Settings)) - {"name"}
SIZES = ("sample", "subset")
# For each other kind of key: how many class indices follow it, and the least and greatest value.
_KINDS = {
    "ratio": (0, MIN_MAGNITUDE, MAX_MAGNITUDE),
    "prior": (1, 0, 1),
    "cost": (2, 0, MAX_MAGNITUDE),
    **dict.fromkeys(SIZES, (0, 1, MAX_ROWS)),
}


def shown_panels(scene: Scene) -> tuple[Panel, ...]:
    """The user's panels. Until there are some: the method in use and `studies.compared`."""
    names = {scene.method.name, *scene.studies.compared}
    return scene.panels.items or tuple(Panel(name) for name in METHODS if name in names)


def panel_settings(scene: Scene, panel: Panel) -> Settings:
    own = {key: value for key, value in panel.values if key in SETTINGS}
    return replace(scene.method, name=panel.method or scene.method.name, **own)


def with_value(panel: Panel, key: str, value: PanelValue) -> Panel:
    kept = (pair for pair in panel.values if not _conflict(pair[0], key))
    return replace(panel, values=(*kept, (key, value)))


def without_value(panel: Panel, key: str) -> Panel:
    return replace(panel, values=tuple(pair for pair in panel.values if pair[0] != key))


def _conflict(one: str, other: str) -> bool:
    """Whether setting one changes the other, so that a title that gave both would be wrong."""
    kinds = {key.partition("-")[0] for key in (one, other)}
    return one == other or kinds in ({"prior"}, {"ratio", "cost"}, set(SIZES))


def with_classes(panels: Panels, moved: Mapping[int, int], count: int) -> Panels:
    """Costs and priors follow their classes. `moved` takes old indices to those of the `count` new ones."""

    def followed(panel: Panel) -> Panel:
        values = dict(panel.values)
        if (count, moved.get(0), moved.get(1)) != (2, 0, 1) and "ratio" in values:
            ratio = float(values.pop("ratio") or 1)
            values |= {"cost-0-1": max(ratio, 1.0), "cost-1-0": max(1 / ratio, 1.0)}
        kept = []
        for key, value in values.items():
            kind, *indices = key.split("-")
            if all(int(index) in moved for index in indices):
                kept.append(("-".join([kind, *(str(moved[int(index)]) for index in indices)]), value))
        return replace(panel, values=tuple(kept))

    return replace(panels, items=tuple(map(followed, panels.items)))


def check_panels(scene: Scene) -> None:
    if max(len(scene.panels.items), scene.panels.columns) > MAX_PANELS:
        raise Problem("A figure can have {limit} panels at most.", limit=MAX_PANELS)
    for panel in scene.panels.items:
        check_settings(panel_settings(scene, panel))
        for index, (key, value) in enumerate(panel.values):
            if any(_conflict(key, earlier) for earlier, _ in panel.values[:index]):
                raise Problem("A panel sets “{name}” twice over.", name=key)
            if key not in SETTINGS:
                _check_quantity(key, value, len(scene.classes))
            elif key == "standardize" and not isinstance(value, bool):
                raise Problem("“{name}” must be true or false.", name=key)


def _check_quantity(key: str, value: PanelValue, class_count: int) -> None:
    kind, *indices = key.split("-")
    count, least, most = _KINDS.get(kind, (-1, 0, 0))
    known = set(indices) & set(map(str, range(class_count)))
    if not len(indices) == len(known) == count or (kind == "ratio" and class_count != 2):
        raise Problem("“{name}” cannot be varied in this scene.", name=key)
    if not (isinstance(value, int | float) and least <= value <= most):
        raise Problem(
            "“{field}” must be from {least} to {most}, not {value}.",
            field=kind,
            least=least,
            most=most,
            value=exact(value),
        )
    if kind in SIZES and value % 1:
        raise Problem("“{text}” is not a whole number.", text=exact(value))
