"""Choosing a table's columns again, without losing what the user has set since it was opened."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from bayescanvas.core.language import msg
from bayescanvas.core.problems import Note, Problem
from bayescanvas.scene.edits import columns
from bayescanvas.scene.edits.carry_over import Origins, carry_over
from bayescanvas.scene.fields import indicator_names
from bayescanvas.scene.model import Scene


def as_read(scene: Scene) -> Scene:
    """With all the table's rows among the points, and in the table's own units."""
    plain = columns.without_test_set(scene) if scene.test_where else scene
    for each in scene.transforms:
        plain = columns.set_transform(plain, plain.features.index(each.feature), None)
    return plain


def reimported(scene: Scene, earlier: Scene, fresh: Scene) -> tuple[Scene, tuple[Note, ...]]:
    """`earlier` and `fresh` are the table as it was read before and now. `scene` has grown from `earlier`."""
    changed, notes = _with_table(as_read(scene), earlier, fresh)
    again: list[Callable[[Scene], Scene]] = [
        partial(columns.set_transform, feature=changed.features.index(each.column), kind=each.kind)
        for each in scene.transforms
        if each.column in changed.features
    ]
    if scene.test_where:
        again.append(partial(columns.set_test_where, condition=scene.test_where))
    for edit in again:
        try:
            changed = edit(changed)
        except Problem as problem:
            notes += (problem.note,)
    return changed, notes


def _with_table(scene: Scene, earlier: Scene, fresh: Scene) -> tuple[Scene, tuple[Note, ...]]:
    def same_feature(index: int) -> bool:
        now, then = (each.points.columns((index,))[:1000] for each in (scene, earlier))
        return bool(np.isin(now, then).any())

    def same_class(index: int) -> bool:
        return bool(scene.points.counts(len(scene.classes))[index])

    indicators = {name for each in fresh.indicators for name in indicator_names(*each)}
    matched = _matched(scene.features, earlier.features, fresh.features, same_feature)
    features = [
        (own if own in indicators else name, origin)
        for own, (name, origin) in zip(fresh.features, matched, strict=True)
    ]
    # Another column's "yes" is another class.
    classes: Origins = [(name, None) for name in fresh.class_names]
    if fresh.class_column == scene.class_column:
        classes = _matched(scene.class_names, earlier.class_names, fresh.class_names, same_class)
    own_view = (scene.view.kind, scene.view.axes) != (earlier.view.kind, earlier.view.axes)
    keeps_view = own_view and len(features) > 2 and set(scene.view.axes) <= {origin for _, origin in features}
    same_features = [origin for _, origin in features] == list(range(len(scene.features)))
    changed = carry_over(
        scene,
        features=features,
        classes=classes,
        view=None if keeps_view or same_features else fresh.view,
        points=fresh.points,
        class_column=fresh.class_column,
        indicators=fresh.indicators,
        id_column=fresh.id_column,
        missing_codes=fresh.missing_codes,
        imported=True,
    )
    return changed, _losses(scene, earlier, changed, features)


def _matched(
    present: Sequence[str], earlier: Sequence[str], fresh: Sequence[str], is_same: Callable[[int], bool]
) -> Origins:
    """By name. A name that the user typed in the place of the table's stays, unless it is now taken."""
    origins = {name: index for index, name in enumerate(present)}
    if len(present) == len(earlier):
        for index, (now, then) in enumerate(zip(present, earlier, strict=True)):
            if now not in earlier and then not in present and is_same(index):
                origins[then] = origins.pop(now)
    found = [(name, origins.get(name)) for name in fresh]
    return [(name if at is None or present[at] in fresh else present[at], at) for name, at in found]


def _losses(scene: Scene, earlier: Scene, changed: Scene, features: Origins) -> tuple[Note, ...]:
    notes = []
    if scene.points != earlier.points:
        notes.append(msg("The table's rows have replaced the points that you edited. Undo brings them back."))
    if dropped := len(scene.test) - len(changed.test):
        notes.append(msg("Test rows dropped because their class is gone: {count}.", count=dropped))
    added = tuple(name for name, origin in features if origin is None)
    if added and (len(changed.test) or len(changed.new_items)):
        notes.append(
            msg(
                "The test set or the new items lack these features, so load them again: {names}.", names=added
            )
        )
    return tuple(map(Note, notes))
