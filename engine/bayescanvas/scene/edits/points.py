"""Edits of the points, in the coordinates of a view that can be painted on."""

import numpy as np

from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.scene.edits.carry_over import carry_over
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows

Pair = tuple[float, float]


def add_points(scene: Scene, places: Floats, label: int) -> Scene:
    """Points at the m×2 `places`, of which a line takes the first column. They lack the other features."""
    features = scene.model_features
    values = np.full((len(places), len(scene.features)), np.nan)
    values[:, features] = places[:, : len(features)]
    return carry_over(scene, points=scene.points.joined(Rows(values, np.full(len(places), label))))


def spray(scene: Scene, centres: Floats, radii: Pair, label: int) -> Scene:
    """One point spread evenly within `radii` of each of the m×2 centres."""
    share, turn = _generator(scene).random((2, len(centres), 1))
    offsets = np.sqrt(share) * np.hstack([np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn)])
    return add_points(scene, centres + offsets * radii, label)


def blob(scene: Scene, centre: Pair, reach: Pair, radii: Pair, amount: int, label: int) -> Scene:
    """A normal cloud that fills the brush to two standard deviations, stretched out to `reach`."""
    along = (np.array(reach) - centre) / radii
    length = float(np.hypot(*along))
    stretch = np.eye(2) + (np.outer(along, along) * (length - 1) / length**2 if length > 1 else 0)
    offsets = _generator(scene).standard_normal((amount, 2)) @ stretch / 2
    return add_points(scene, centre + offsets * radii, label)


def distance_to_path(scene: Scene, start: Pair, end: Pair, radii: Pair) -> Floats:
    """Each point's distance, in brush radii, from the path between two places; inf if it is not in view."""
    size = len(scene.model_features)
    offsets = (scene.points.columns(scene.model_features) - start[:size]) / radii[:size]
    path = (np.array(end) - start)[:size] / radii[:size]
    along = np.clip(offsets @ path / max(path @ path, 1e-300), 0, 1)
    return np.asarray(np.nan_to_num(np.linalg.norm(offsets - along[:, None] * path, axis=1), nan=np.inf))


def rows_in_rectangle(scene: Scene, corner: Pair, opposite: Pair) -> Ints:
    """The rows within a rectangle."""
    places = scene.points.columns(scene.model_features)
    low, high = np.sort([corner, opposite], axis=0)[:, : places.shape[1]]
    return np.flatnonzero(((places >= low) & (places <= high)).all(axis=1))


def remove_points(scene: Scene, rows: Ints | Bools) -> Scene:
    kept = np.ones(len(scene.points), bool)
    kept[rows] = False
    return scene if kept.all() else carry_over(scene, points=scene.points.take(kept))


def move_points(scene: Scene, rows: Ints, shift: Pair) -> Scene:
    values = scene.points.values.copy()
    for feature, distance in zip(scene.model_features, shift, strict=False):
        values[rows, feature] += distance
    return carry_over(scene, points=scene.points.with_values(values))


def relabel_points(scene: Scene, rows: Ints, label: int) -> Scene:
    labels = scene.points.labels.copy()
    labels[rows] = label
    return carry_over(scene, points=scene.points.with_values(scene.points.values, labels))


def _generator(scene: Scene) -> np.random.Generator:
    """The same gesture on the same scene paints the same points."""
    return np.random.default_rng([scene.seed, len(scene.points)])
