"""After a change of features, classes, items or axes, every field says of each what it said before."""

import numpy as np
import pytest
from msgspec.structs import asdict, replace

from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.edits import cells, points, populations
from bayescanvas.scene.edits.carry_over import carry_over
from bayescanvas.scene.edits.reimport import reimported
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Class, Cuts, Scene, View, Wording
from bayescanvas.scene.rows import Rows
from bayescanvas.views.flattening import flatten_to_view
from bayescanvas.views.labels import axis_labels
from tests.engine.random_scenes import random_scene

SEEDS = range(300)
# A new field of Scene belongs here only if it refers to no feature, class, row or axis.
INDEPENDENT = {"class_column", "missing_codes", "imported", "seed", "sample_size", "holdout", "layers"}
INDEPENDENT |= {"id_column", "test_where"}


class Change:
    """A random change. Each method checks the field of its name, by names where the code uses indices."""

    def __init__(self, seed):
        random = np.random.default_rng([seed, 1])
        self.old = old = random_scene(seed, 0.85)

        def origins(names, least):
            indices = range(len(names))
            if random.random() < 0.6:
                indices = random.permutation(len(names))[: random.integers(least, len(names) + 1)].tolist()
            kept = [(names[index] + "'" * (random.random() < 0.3), index) for index in indices]
            return kept + [("new", None)] * (random.random() < 0.2)

        self.by_feature, self.by_class = origins(old.features, 1), origins(old.class_names, 2)
        self.items = random.permutation(len(old.new_items))[:3]
        self.new = carry_over(old, features=self.by_feature, classes=self.by_class, items=self.items)
        # The old name of each new index.
        self.was = [None if at is None else old.class_names[at] for _, at in self.by_class]
        self.held = [None if at is None else old.features[at] for _, at in self.by_feature]
        self.lost_truth = old.has_populations and None in self.held
        view = old.view
        if view.kind in ("fisher", "fisher-line", "principal"):
            same = [set(self.held) == set(old.features) and len(self.held) > 1] * 2
        else:
            same = [old.features[axis] in self.held for axis in view.axes]
        if view.on_a_line:
            same[1] = same[0]
        elif len(self.held) == 1:
            same = [False, False]
        self.same_axes = all(same)
        self.same_rule = self.same_axes and not self.lost_truth
        self.same_rule &= view.paintable or self.held == list(old.features)
        if view.kind in ("fisher", "fisher-line", "principal"):
            self.same_rule &= all(old.class_names[label] in self.was for label in old.points.labels)

    def features(self):
        assert self.new.features == tuple(name for name, _ in self.by_feature)

    def indicators(self):
        assert self.new.indicators == (self.old.indicators if "sex=m" in self.new.features else ())

    def transforms(self):
        before = {each.feature: (each.kind, each.column) for each in self.old.transforms}
        after = {each.feature: (each.kind, each.column) for each in self.new.transforms}
        assert after == {
            name: before[was] for name, was in zip(self.new.features, self.held, strict=True) if was in before
        }

    def classes(self):
        assert self.new.class_names == tuple(name for name, _ in self.by_class)
        assert len({entry.colour for entry in self.new.classes}) == len(self.was)
        for entry, (_, at) in zip(self.new.classes, self.by_class, strict=True):
            if at is None:
                continue
            before = self.old.classes[at]
            assert (entry.colour, entry.marker) == (before.colour, before.marker)
            # A new class has no population, and a model on other features needs them all.
            same_features = self.held == list(self.old.features)
            kept = self.old.has_populations and (same_features or None not in self.held + self.was)
            assert bool(entry.population) == kept
            lost = self.old.has_populations and not kept and self.old.priors == "data"
            assert entry.prior == (None if lost else before.prior)
            for part, whole in zip(entry.population, before.population, strict=False):
                assert part.mean == tuple(whole.mean[self.old.features.index(name)] for name in self.held)

    def costs(self):
        names = self.old.class_names
        before = {(names[i], names[j]): cost for (i, j), cost in np.ndenumerate(self.old.costs)}
        for (i, j), cost in np.ndenumerate(self.new.costs):
            assert cost == before.get((self.was[i], self.was[j]), i != j)

    def priors(self):
        assert self.new.priors == self.old.priors

    def tied_covariances(self):
        known = any(entry.population for entry in self.new.classes)
        assert self.new.tied_covariances == (self.old.tied_covariances and known)

    def method(self):
        method = self.old.method
        assert self.new.method == (replace(method, bandwidth=None) if None in self.held else method)

    def view(self):
        old, new = self.old.view, self.new.view
        assert new.kind == (old.kind if len(self.held) > 1 else "line")
        for before, after in zip(old.axes, new.axes, strict=True):
            if self.old.features[before] in self.held:
                assert self.held[after] == self.old.features[before]
        values = dict(zip(self.old.features, old.held, strict=False))
        assert new.held == (tuple(map(values.get, self.held)) if values and None not in self.held else ())
        assert (new.x, new.y) == ((old.x, old.y) if self.same_axes else (None, None))

    def probe(self):
        assert self.new.probe == (self.old.probe if self.same_axes else None)

    def drawing(self):
        if self.new.drawing is None:
            assert not (self.old.drawing and self.same_rule and None not in self.was)
            return
        assert self.same_rule
        before = [(self.old.class_names[each.label], each.path) for each in self.old.drawing.strokes]
        after = [(self.was[each.label], each.path) for each in self.new.drawing.strokes]
        assert after == [each for each in before if each[0] in self.was]

    def cuts(self):
        before = [self.old.class_names[label] for label in self.old.cuts.labels] if self.old.cuts else None
        if self.new.cuts:
            assert self.same_rule
            assert [self.was[label] for label in self.new.cuts.labels] == before
        else:
            assert not (before and self.same_rule and set(before) <= set(self.was) and None not in self.was)

    def explanation(self):
        before = [self.old.class_names[index] for index in self.old.explanation.pair]
        pair = tuple(map(self.was.index, before)) if set(before) <= set(self.was) else (0, 1)
        assert self.new.explanation == replace(self.old.explanation, pair=pair)

    def studies(self):
        name = self.old.class_names[self.old.studies.positive]
        positive = self.was.index(name) if name in self.was else 0
        assert self.new.studies == replace(self.old.studies, positive=positive)

    def panels(self):
        def by_name(scene, panel):
            values = dict(panel.values)
            if ratio := values.pop("ratio", None):
                values |= {"cost-0-1": ratio, "cost-1-0": 1}
            names = self.was if scene is self.new else scene.class_names
            keys = {key: key.split("-") for key in values}
            return {(kind, *(names[int(i)] for i in at)): values[key] for key, (kind, *at) in keys.items()}

        for old, new in zip(self.old.panels.items, self.new.panels.items, strict=True):
            kept = {key: at for key, at in by_name(self.old, old).items() if set(key[1:]) <= set(self.was)}
            assert (by_name(self.new, new), new.method, new.title) == (kept, old.method, old.title)

    def wording(self):
        old, new = self.old.wording, self.new.wording
        typed = dict(old.legend_names)
        legend = {
            name: typed[was] for name, was in zip(self.new.class_names, self.was, strict=True) if was in typed
        }
        assert dict(new.legend_names) == legend | ({"Bayes boundary": "best"} if typed else {})
        assert new.title == old.title
        names = zip(self.new.class_names, self.was, strict=True)
        assert new.legend_formulas == {name for name, was in names if was in old.legend_formulas}
        assert new.formulas == {field for field in ("x_label", "y_label") if getattr(new, field) == "across"}
        if self.same_axes:
            assert (new.x_label, new.y_label) == (old.x_label, old.y_label)
        elif self.old.view.kind in ("features", "slice", "pairs"):
            shown = (self.old.features[axis] for axis in self.old.view.axes)
            labels = dict(zip(shown, (old.x_label, old.y_label), strict=True))
            assert new.x_label == labels.get(self.held[self.new.view.axes[0]], "")
        else:
            assert (new.x_label, new.y_label) == ("", "")

    def annotations(self):
        def named(annotations, classes, features):
            return [
                (
                    each.at,
                    [classes[at] for at in each.classes],
                    [features[at] for at in each.axes] or set(features),
                )
                for each in annotations
            ]

        kept = [
            (at, classes, axes)
            for at, classes, axes in named(self.old.annotations, self.old.class_names, self.old.features)
            if set(classes) <= set(self.was)
            and (axes == set(self.held) if isinstance(axes, set) else set(axes) <= set(self.held))
        ]
        assert named(self.new.annotations, self.was, self.held) == kept

    def _assert_values(self, after, before):
        rows = [dict(zip(self.old.features, row, strict=True)) for row in before]
        np.testing.assert_array_equal(
            after.ravel(), [row.get(name, np.nan) for row in rows for name in self.held]
        )

    def points(self, field="points"):
        old, new = getattr(self.old, field), getattr(self.new, field)
        names = [self.old.class_names[label] for label in old.labels]
        kept = [row for row, name in enumerate(names) if name in self.was]
        assert [self.was[label] for label in new.labels] == [names[row] for row in kept]
        self._assert_values(new.values, old.values[kept])
        assert bool(new.source) == bool(old.source and kept)
        if new.source:
            assert new.numbers.tolist() == old.numbers[kept].tolist()
            assert new.source.column("who").tolist() == old.source.column("who")[kept].tolist()

    def test(self):
        self.points("test")

    def new_items(self):
        self._assert_values(self.new.new_items.values, self.old.new_items.values[self.items])

    def item_names(self):
        names = [cells.item_name(self.new, row) for row in range(len(self.items))]
        assert names == [cells.item_name(self.old, row) for row in self.items]


@pytest.fixture(scope="module")
def changes():
    return [Change(seed) for seed in SEEDS]


@pytest.mark.parametrize("field", Scene.__struct_fields__)
def test_every_field_follows_the_change(changes, field):
    assert field in INDEPENDENT or hasattr(Change, field), "Carry the new field over, and check it here."
    assert any(getattr(change.old, field) != getattr(random_scene(0, 0), field) for change in changes)
    for change in changes:
        if field in INDEPENDENT:
            assert getattr(change.new, field) == getattr(change.old, field)
        else:
            getattr(change, field)()


def test_no_change_changes_nothing():
    for scene in map(random_scene, range(60)):
        assert carry_over(scene) == scene


def table(features=("a", "b", "c"), classes=("no", "yes"), class_column="ill"):
    values = {name: np.random.default_rng(ord(name)).normal(size=30) for name in features}
    return with_defaults(
        Scene(
            features=features,
            class_column=class_column,
            imported=True,
            classes=tuple(map(Class, classes)),
            points=Rows(np.column_stack(list(values.values())), np.arange(30) % len(classes)),
        )
    )


def test_a_typed_label_follows_its_feature_and_a_legend_name_its_class():
    scene = replace(table(), wording=Wording(x_label="A", y_label="B", legend_names=(("yes", "Ill"),)))
    assert axis_labels(edits.set_view(scene, axes=(2, 1))) == ("c", "B")
    assert axis_labels(edits.set_view(scene, axes=(1, 0))) == ("B", "A")
    assert axis_labels(edits.set_view(scene, kind="slice")) == ("A", "B")
    assert axis_labels(edits.set_view(scene, kind="line")) == ("A", "")
    assert axis_labels(edits.set_view(scene, kind="principal"))[0] == "First principal component"
    assert edits.change_class(scene, 1, name="sick").wording.legend_names == (("sick", "Ill"),)
    assert edits.remove_class(edits.add_class(scene), 1).wording.legend_names == ()


@pytest.mark.parametrize("kind", ["fisher", "principal", "fisher-line"])
def test_flattening_leaves_items_their_names(kind):
    scene = replace(table(), view=View(kind, x=(0.0, 1.0)), wording=Wording(x_label="Mine"), probe=(1.0, 0.0))
    flat = flatten_to_view(
        cells.add_items(scene, [[1, np.nan, 1], [1, 2, 3], [3, 2, 1]], ["gap", "Ana", "Bo"])
    )
    assert (flat.item_names, len(flat.new_items)) == (("Ana", "Bo"), 2)
    assert (flat.view.x, flat.probe, flat.wording.x_label) == ((0, 1), (1, 0), "Mine")
    assert with_defaults(flat) == flat


@pytest.mark.parametrize(
    "edit",
    [
        populations.draw_sample,
        lambda scene: points.remove_points(scene, np.array([0])),
        lambda scene: points.relabel_points(scene, np.array([0]), 1),
        lambda scene: cells.set_point_value(scene, 0, fields_of(scene)[0], "9"),
        lambda scene: cells.add_blank_point(scene, 0),
    ],
)
def test_cuts_go_when_other_points_turn_their_axis(edit):
    scene = replace(populations.start_populations(table()), cuts=Cuts((0.5,), (0, 1)))
    assert edit(replace(scene, view=View("fisher-line"))).cuts is None
    assert edit(replace(scene, view=View("line"))).cuts == scene.cuts


def with_user_edits(scene):
    scene = edits.set_priors(edits.set_cost(scene, 1, 0, 8), [0.9, 0.1])
    return replace(cells.add_items(scene, [[1, 2, 3]], ["Ana"]), test=Rows([[4, 5, 6]], [1]))


def test_choosing_the_columns_again_keeps_costs_priors_and_typed_names():
    scene = edits.change_class(with_user_edits(table()), 1, name="sick")
    scene = cells.rename_field(scene, fields_of(scene)[2], "age")
    new, notes = reimported(scene, table(), table(("c", "d", "a"), ("yes", "no")))
    assert (new.features, new.class_names) == (("age", "d", "a"), ("sick", "no"))
    assert (new.costs, edits.shown_priors(new)) == (((0, 8), (1, 0)), [0.1, 0.9])
    assert (new.new_items, new.test) == (Rows([[3, np.nan, 1]]), Rows([[6, np.nan, 4]], [0]))
    assert [str(note)[-9:] for note in notes] == ["again: d."]


def test_another_class_column_starts_its_classes_afresh():
    fresh = replace(table(class_column="smokes"), missing_codes=("-99",))
    new, notes = reimported(with_user_edits(table()), table(), fresh)
    assert {name for name, value in asdict(new).items() if value != getattr(fresh, name)} == {
        "new_items",
        "item_names",
    }
    assert [str(note) for note in notes] == ["Test rows dropped because their class is gone: 1."]


def test_a_flattened_feature_is_not_taken_for_a_renamed_one():
    earlier = table(("a", "b"))
    new, notes = reimported(flatten_to_view(edits.set_view(earlier, kind="principal")), earlier, earlier)
    assert new == earlier
    assert "Undo brings them back" in str(notes[0])
