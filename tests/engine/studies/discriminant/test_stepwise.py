"""Stepwise selection against determinants, and its estimate on pure noise."""

import numpy as np
import pytest
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import left_out_estimate, scores
from bayescanvas.core.problems import Problem
from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.scene.edits.carry_over import carry_over
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.discriminant.stepwise import nested_estimate, selection
from bayescanvas.studies.discriminant.topics import TOPICS
from bayescanvas.views.score_text import score_report
from tests.engine.studies.examples import sampled


def with_values(x, counts):
    scene = sampled(counts, x.shape[1], kind="fisher")
    return replace(scene, points=Rows(x, scene.points.labels))


def noise(seed):
    return with_values(np.random.default_rng(seed).normal(size=(60, 50)), (30, 30))


def by_determinants(x, labels):
    n, classes = len(x), labels.max() + 1
    within = x - np.array([x[labels == label].mean(axis=0) for label in range(classes)])[labels]

    def wilks(chosen):
        w, t = (each[:, sorted(chosen)] for each in (within, x - x.mean(axis=0)))
        return np.linalg.det(w.T @ w) / np.linalg.det(t.T @ t)

    def partial_f(rest, feature):
        return (wilks(rest) / wilks(rest | {feature}) - 1) * (n - classes - len(rest)) / (
            classes - 1
        ), feature

    chosen = set()
    while True:
        (f, feature), action = (
            min((partial_f(chosen - {j}, j) for j in chosen), default=(np.inf, 0)),
            "remove",
        )
        if f >= 2.71:
            outside = set(range(x.shape[1])) - chosen
            (f, feature), action = max((partial_f(chosen, j) for j in outside), default=(0, 0)), "enter"
            if f < 3.84:
                return
        chosen ^= {feature}
        yield action, f"x{feature + 1}", pytest.approx(wilks(chosen)), pytest.approx(f)


def test_steps_are_those_of_determinants_and_include_a_removal():
    random, labels = np.random.default_rng(0), np.repeat(range(3), 40)
    x = random.normal(size=(120, 5))
    x[:, :2] += 2 * labels[:, None]
    # The best single feature, until the two that it nearly sums have entered.
    x[:, 2] += x[:, 0] + x[:, 1]
    for seed in range(8):
        mixed = x @ (np.eye(5) + 0.1 * seed * random.normal(size=(5, 5)))
        steps = selection(Analysis(with_values(mixed * [1, 1e6, 1e-6, 1, 1], (40, 40, 40)))).steps
        assert [tuple(vars(step).values()) for step in steps] == list(by_determinants(mixed, labels))
        assert seed or "remove" in {step.action for step in steps}


def test_a_near_copy_and_a_constant_never_enter():
    x = sampled((30, 20), 2).points.values
    near = x[:, 0] + 1e-3 * np.repeat([0, 1], (30, 20)) + 1e-4 * np.cos(np.arange(50))
    found = selection(Analysis(with_values(np.column_stack([x, near, np.ones(50)]), (30, 20)))).features
    assert len({0, 2} & set(found)) == 1
    assert 3 not in found


def test_on_pure_noise_the_nested_estimate_shows_chance_and_the_other_does_not():
    nested, once = [], []
    for scene in map(noise, range(20)):
        chosen = selection(Analysis(scene)).features
        nested.append(nested_estimate(Analysis(scene)).ecm)
        once += [left_out_estimate(Analysis(scene, chosen)).ecm] if chosen else []
    assert np.mean(nested) == pytest.approx(0.5, abs=0.04)
    assert np.mean(once) < 0.33


def test_applying_a_selection_keeps_the_honest_estimate_and_warns_of_the_other():
    scene = noise(1)
    chosen = selection(Analysis(scene)).features
    applied = decode_scene(encode_scene(edits.select_features(scene, chosen)))
    assert applied.model_features == chosen
    table = TOPICS["nested"].block(Analysis(applied))
    assert table == TOPICS["nested"].block(Analysis(scene))
    assert [row[1] for row in table.rows] == ["honest estimate", "optimistic", "optimistic", "chance"]
    assert "no better than chance" in table.sentence
    assert "optimistic" in str(score_report(applied, scores(Analysis(applied))).remarks)
    assert "optimistic" in TOPICS["left-out"].block(Analysis(applied)).sentence


def test_a_selection_follows_its_features_and_ends_with_its_view():
    scene = edits.select_features(sampled(features=4), (1, 3))
    kept = [(name, index) for index, name in enumerate(scene.features)]
    assert carry_over(scene, features=kept[1:]).model_features == (0, 2)
    assert carry_over(scene, features=kept[:3]).model_features == (0, 1, 2)
    assert edits.set_view(scene, kind="fisher").model_features == (0, 1, 2, 3)
    with pytest.raises(Problem, match=r"view\.selected"):
        edits.set_view(scene, selected=(1, 4))


@pytest.mark.parametrize("method", [name for name, method in METHODS.items() if not method.cross_validated])
def test_with_one_clear_feature_the_nested_estimate_is_small(method):
    x = np.random.default_rng(0).normal(size=(40, 3))
    x[20:, 1] += 10
    assert nested_estimate(Analysis(edits.set_method(with_values(x, (20, 20)), name=method))).ecm < 0.06
