"""Scenes and lessons in and out."""

import contextlib
import errno
import json
import os
import re
from pathlib import Path

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from bayescanvas import Problem
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import iter_scores
from bayescanvas.core import limits
from bayescanvas.io.lesson_file import decode_lesson, encode_lesson
from bayescanvas.io.scene_file import decode_scene, encode_scene, encode_value, read_scene
from bayescanvas.scene import defaults
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.edits.columns import without_sources
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.lesson import Lesson, Step
from bayescanvas.scene.model import Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.views.canvas import canvas_frame
from tests.engine.random_scenes import random_scene
from tests.files import write_scene

EXERCISE = {
    "format": 1,
    "classes": [
        {"name": "ill", "prior": 1, "population": [{"mean": [0, 1], "covariance": [[1, 0.2], [0.2, 2]]}]},
        {"name": "well", "prior": 3, "population": [{"kind": "t", "mean": [2, 0]}]},
    ],
    "costs": [[0, 8], [1, 0]],
    "points": {"labels": [0, 0, 1, 1, 1], "values": [[0, 1], [1, 0], [2, 2], [3, 0], [2, None]]},
}


def decoded(**changes):
    return decode_scene(json.dumps({**EXERCISE, **changes}).encode())


def test_values_come_back_to_the_last_bit(tmp_path):
    values = np.random.default_rng(0).standard_normal((60_000, 2)) * [1e-30, 1e30]
    values[3, 1] = np.nan
    scene = replace(blank_scene(), points=Rows(values, np.arange(60_000) % 2))
    write_scene(tmp_path / "ação.bayes", scene)
    assert read_scene(tmp_path / "ação.bayes") == scene


def test_everything_but_the_format_has_a_default():
    assert decode_scene(b'\xef\xbb\xbf{"format": 1}').class_names == ("A", "B")
    scene = decoded()
    assert Analysis(scene).bayes_rule.priors == (0.25, 0.75)
    assert scene.classes[1].population[0].covariance == ((1, 0), (0, 1))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "novelty": 1}, "format 2"),
        ({"cost": []}, "unknown field, “cost”"),
        ({"costs": [[0, -1], [1, 0]]}, "not negative"),
        ({"costs": [[1, 1], [1, 0]]}, "itself"),
        ({"costs": [[0, 1]]}, "2 by 2"),
        ({"classes": [{"prior": 0}, {"prior": 0}]}, "all zero"),
        ({"classes": [{"prior": 1}, {"name": "z"}]}, "“z” has no prior"),
        ({"classes": [{"name": "z"}, {"name": "z"}]}, "both named “z”"),
        ({"classes": [{"population": [{"covariance": [[1, 2], [2, 1]]}]}, {}]}, "correlation of 2"),
        ({"classes": [{}] * (limits.MAX_CLASSES + 1)}, "limit of 40"),
        ({"features": [f"f{i}" for i in range(limits.MAX_FEATURES + 1)]}, "limit of 500"),
        ({"points": {"labels": [2], "values": [[0, 0]]}}, "one of the classes"),
        ({"points": {"labels": [0, 0], "values": [[0, 0], [0]]}}, "same number"),
        ({"method": {"name": "no-such-method"}}, "no-such-method"),
        ({"view": {"axes": [0, 2]}}, "axes"),
    ],
)
def test_a_scene_that_makes_no_sense_is_refused_by_its_cause(changes, cause):
    with pytest.raises(Problem, match=cause):
        decoded(**changes)


@pytest.mark.parametrize(
    ("shape", "cause"),
    [((limits.MAX_ROWS + 1, 1), "more rows"), ((limits.MAX_CELLS // 500 + 1, 500), "more cells")],
)
def test_rows_and_cells_just_past_their_limits(shape, cause):
    with pytest.raises(Problem, match=cause):
        defaults.with_defaults(Scene(points=Rows(np.zeros(shape))))


def test_a_file_just_past_the_size_limit_is_not_read(tmp_path):
    with (tmp_path / "big.bayes").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(Problem, match="500 MB"):
        read_scene(tmp_path / "big.bayes")


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "permission")])
def test_a_failed_save_leaves_the_earlier_file_whole(tmp_path, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, os.strerror(code))

    write_scene(tmp_path / "a.bayes", welcome_scene())
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Problem, match=cause):
        write_scene(tmp_path / "a.bayes", blank_scene())
    assert read_scene(tmp_path / "a.bayes") == welcome_scene()
    assert [path.name for path in tmp_path.iterdir()] == ["a.bayes"]


def test_a_lesson_comes_back_whole():
    lesson = Lesson(
        "<b>", "s", (Step(decoded(), "t", "{x} {ecm}", "do", ("costs",), "roc"), Step(welcome_scene()))
    )
    assert decode_lesson(encode_lesson(lesson)) == lesson


def test_a_typed_step_can_build_on_the_one_before():
    first = {"scene": {**EXERCISE, "method": {"name": "knn", "k": 3}, "sample_size": 17}}
    second = {"start": "previous", "sample": True, "scene": {"method": {"k": 1}}}
    scene = decode_lesson(json.dumps({"format": 1, "steps": [first, second]}).encode()).steps[1].scene
    assert (scene.method.name, scene.method.k, scene.costs[0][1], len(scene.points)) == ("knn", 1, 8, 17)


PAINTED = decoded(probe=[0, 0], drawing={"strokes": [{"label": 1, "path": [[0, 0]]}]})
# With its defaults spelt out, so that every field is tried.
WHOLE = msgspec.json.encode(
    {"format": 1, **{name: msgspec.Raw(encode_value(value)) for name, value in asdict(PAINTED).items()}},
    order="deterministic",
)
ODD_VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 2, 0.5, 1e-300, 1e59, 1e308, 10**30, "", "line", "coin", "\x00"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.integers(0, len(list(slots(json.loads(WHOLE)))) - 1), ODD_VALUES)
def test_any_value_anywhere_is_refused_or_gives_a_scene_that_works(slot, value):
    document = json.loads(WHOLE)
    node, key = list(slots(document))[slot]
    node[key] = value
    with contextlib.suppress(Problem):
        scene = decode_scene(json.dumps(document).encode())
        assert decode_scene(encode_scene(scene)) == scene
        assert canvas_frame(scene, (60, 40), draft=True).scene is scene
        assert next(iter_scores(Analysis(scene)))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(WHOLE)), st.integers(0, 30), st.binary(max_size=12) | st.just(b"[" * 100_000))
def test_any_bytes_give_a_scene_or_a_refusal(start, length, noise):
    content = WHOLE[:start] + noise + WHOLE[start + length :]
    with contextlib.suppress(Problem):
        assert decode_scene(content).classes
    with contextlib.suppress(Problem):
        assert decode_lesson(b'{"format": 1, "steps": [{"scene": %s}]}' % content).steps


@pytest.mark.parametrize("chance", [0.1, 0.5, 0.9])
def test_any_scene_comes_back_whole_and_no_field_written_could_be_left_out(chance):
    for seed in range(60):
        scene = random_scene(seed, chance)
        assert decode_scene(encode_scene(scene)) == scene
        lesson = Lesson(steps=(Step(scene, controls=()),))
        assert decode_lesson(encode_lesson(lesson)) == Lesson(
            steps=(Step(without_sources(scene), controls=()),)
        )
        written = json.loads(encode_scene(scene))
        # A line's view is spelt out even where one feature implies it.
        for name in written.keys() - {"format", "view"}:
            with contextlib.suppress(Problem):
                less = {field: value for field, value in written.items() if field != name}
                assert decode_scene(json.dumps(less).encode()) != scene, name


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"method": {}},
        {"method": {"name": "knn", "standardize": False}},
        {"features": ["x1", "x2", "x3"]},
        {"classes": [{}, {"name": "z"}, {}]},
        {"classes": [{"prior": 1}, {"prior": 2}], "priors": "data"},
        {"drawing": {}, "cuts": {}, "layers": []},
        {"view": {"kind": "slice"}, "new_items": {"values": [[1, None]]}},
    ],
)
def test_only_what_differs_from_the_defaults_is_written(fields):
    document = {"format": 1, **fields}
    assert json.loads(encode_scene(decode_scene(json.dumps(document).encode()))) == document
    lesson = {"format": 1, "steps": [{"scene": document}]}
    assert json.loads(encode_lesson(decode_lesson(json.dumps(lesson).encode()))) == lesson


def test_the_defaults_that_files_leave_out_never_change():
    """The fixture spells out the scene that `format` and a number of classes stand for."""
    spelt_out = read_scene(Path(__file__).parents[2] / "fixtures" / "defaults.bayes")
    unsaid = {"format": 1, "classes": [{}] * 12, "drawing": {"strokes": [{}]}, "cuts": {}}
    assert decode_scene(json.dumps(unsaid).encode()) == spelt_out


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"novelty": 1}, "field, “novelty”"),
        ({"view": {"tilt": 1}}, "field, “view.tilt”"),
        ({"method": {"colour": 1}}, "field, “method.colour”"),
        ({"points": {"weights": []}}, "field, “points.weights”"),
        ({"classes": [{}, {"population": [{"men": []}]}]}, "field, “classes[1].population[0].men”"),
        ({"layers": ["points", "halo"]}, "“layers[1]” holds an unknown value, “halo”"),
    ],
)
def test_an_unknown_field_is_named_and_not_called_damage(changes, cause):
    words = re.escape(cause) + ", which may be misspelt or come from a newer version"
    with pytest.raises(Problem, match=words):
        decoded(**changes)
    for steps in ([{}, {"scene": changes}], [{}, {"start": "previous", "scene": changes}]):
        with pytest.raises(Problem, match="Step 2: .*" + words):
            decode_lesson(json.dumps({"format": 1, "steps": steps}).encode())


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"author": "x"}, "“author”"), ({"steps": [{"hint": ""}]}, "“steps[0].hint”")],
)
def test_an_unknown_field_of_a_lesson_is_named(fields, cause):
    with pytest.raises(Problem, match=re.escape(cause) + ", which may be misspelt"):
        decode_lesson(json.dumps({"format": 1, **fields}).encode())
