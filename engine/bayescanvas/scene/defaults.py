"""Fills in a scene's default values. Files omit these defaults, so none of them may ever change."""

import re

import numpy as np
from msgspec.structs import replace

from bayescanvas.core import limits
from bayescanvas.core.problems import Problem
from bayescanvas.scene import palette
from bayescanvas.scene.checks import MAX_COMPONENTS, check
from bayescanvas.scene.model import Class, PriorMode, Scene
from bayescanvas.theory import components
from bayescanvas.theory.components import Component
from bayescanvas.theory.decision import unit_costs


def with_defaults(scene: Scene) -> Scene:
    """The scene with its defaults filled in. Raises a Problem that names the first invalid value."""
    if len(scene.classes) > limits.MAX_CLASSES:
        raise Problem("There are more classes than the limit of {limit}.", limit=limits.MAX_CLASSES)
    given = scene.classes or (Class(), Class())
    dimension = len(scene.features) or _dimension(scene)
    if dimension > limits.MAX_FEATURES:
        raise Problem("There are more features than the limit of {limit}.", limit=limits.MAX_FEATURES)
    classes = tuple(_completed_class(entry, index, dimension) for index, entry in enumerate(given))
    scene = replace(
        scene,
        features=scene.features or _feature_names(dimension),
        classes=classes,
        costs=scene.costs or _costs(len(classes)),
        priors=scene.priors or _prior_mode(classes),
        view=replace(scene.view, kind="line", axes=(0, 0)) if dimension == 1 else scene.view,
    )
    check(scene)
    return scene


def strip_defaults(scene: Scene) -> Scene:
    """The inverse of `with_defaults`: what that would fill in is left unsaid."""
    classes = tuple(_strip_class_defaults(entry, index) for index, entry in enumerate(scene.classes))
    return replace(
        scene,
        features=() if scene.features == _feature_names(_dimension(scene)) else scene.features,
        classes=() if classes == (Class(), Class()) else classes,
        costs=() if scene.costs == _costs(len(classes)) else scene.costs,
        priors=None if scene.priors == _prior_mode(classes) else scene.priors,
    )


def _strip_class_defaults(entry: Class, index: int) -> Class:
    usual = _completed_class(Class(), index, 0)
    looks = ("name", "colour", "marker")
    return replace(entry, **{field: "" for field in looks if getattr(entry, field) == getattr(usual, field)})


def _feature_names(dimension: int) -> tuple[str, ...]:
    return tuple(f"x{index + 1}" for index in range(dimension))


def _costs(size: int) -> tuple[tuple[float, ...], ...]:
    return tuple(map(tuple, unit_costs(size).tolist()))


def _prior_mode(classes: tuple[Class, ...]) -> PriorMode:
    if any(entry.prior is not None for entry in classes):
        return "typed"
    return "equal" if all(entry.population for entry in classes) else "data"


def _dimension(scene: Scene) -> int:
    if scene.points.values.ndim == 2 and len(scene.points):
        return int(scene.points.values.shape[1])
    parts = [part for entry in scene.classes for part in entry.population]
    sizes = (1 if part.kind == "coin" else len(part.mean) or len(part.covariance) for part in parts)
    return next(filter(None, sizes), 2)


def _completed_class(entry: Class, index: int, dimension: int) -> Class:
    entry = replace(
        entry,
        name=entry.name or default_class_name(index),
        colour=entry.colour or palette.colour_for(index),
        marker=entry.marker or palette.marker_for(index),
        population=tuple(
            _completed_component(part, dimension) for part in entry.population[: MAX_COMPONENTS + 1]
        ),
    )
    if not re.fullmatch("#[0-9a-fA-F]{6}", entry.colour):
        raise Problem("The colour “{colour}” is not of the form #rrggbb.", colour=entry.colour)
    if entry.marker not in palette.MARKERS:
        raise Problem(
            "The marker “{marker}” is none of these: {known}.", marker=entry.marker, known=palette.MARKERS
        )
    return entry


def default_class_name(index: int) -> str:
    """A to Z, then A2 to Z2."""
    lap, letter = divmod(index, 26)
    return chr(ord("A") + letter) + (str(lap + 1) if lap else "")


def _completed_component(part: Component, dimension: int) -> Component:
    if part.kind == "coin":
        return components.coin(part.heads, part.tosses, part.weight)
    covariance = part.covariance or tuple(map(tuple, np.eye(dimension).tolist()))
    return replace(part, mean=part.mean or (0.0,) * dimension, covariance=covariance)
