import numpy as np
import pytest
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.problems import Problem
from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.scene import checks, edits
from bayescanvas.scene.edits import manual_regions, populations
from bayescanvas.scene.edits.initial_populations import fitted_mixtures
from bayescanvas.scene.rows import Rows
from tests.engine.known_populations import floor, known, part, random_scene


def parts(scene):
    return [each for entry in scene.classes for each in entry.population]


@pytest.mark.parametrize("dimension", [1, 2, 5])
@pytest.mark.parametrize("size", [2, 3, 40])
def test_new_populations_lie_in_view_and_overlap(dimension, size):
    scene = edits.set_range(edits.blank_scene(dimension), (1e6, 1e6 + 50), (-0.02, 0.06))
    scene = replace(scene, view=replace(scene.view, same_scale=False))
    while len(scene.classes) < size:
        scene = edits.add_class(scene)
    scene = populations.start_populations(scene)
    checks.check(scene)
    assert scene.priors == "equal"
    for each in parts(scene):
        for axis, (low, high) in enumerate((scene.view.x, scene.view.y)[:dimension]):
            assert (
                abs(each.mean[axis] - (low + high) / 2) + np.sqrt(each.covariance[axis][axis])
                < (high - low) / 2
            )
    assert 0.02 < floor(scene, 2**13).error < 0.4


def test_typed_priors_become_the_populations_own():
    scene = populations.start_populations(edits.set_priors(edits.blank_scene(), [3.0, 1.0]))
    assert Analysis(scene).bayes_rule.priors == (0.75, 0.25)


def test_a_sample_is_seeded_replaces_the_points_and_follows_priors_and_means():
    scene = known(part([0, 0]), (part([4, 0], weight=3), part([0, 8])), priors=[1, 3], sample_size=20_000)
    drawn = populations.draw_sample(edits.set_prior_mode(scene, "data"))
    again = populations.draw_again(drawn)
    assert populations.draw_sample(drawn) == drawn
    assert (again.seed, len(again.points)) == (1, 20_000)
    assert again.points != drawn.points
    assert drawn.points.labels.mean() == pytest.approx(0.75, abs=0.01)
    assert drawn.points.values[drawn.points.labels == 1].mean(axis=0) == pytest.approx([3, 2], abs=0.1)


def test_points_become_their_own_moments_or_a_mixture_where_they_have_humps():
    truth = known(part([0, 0]), (part([5, 0]), part([-5, 3])), sample_size=400)
    scene = populations.remove_populations(populations.draw_sample(truth))
    (single,), humps = fitted_mixtures(scene)
    own = scene.points.values[scene.points.labels == 0]
    assert single.mean == pytest.approx(own.mean(axis=0))
    assert np.array(single.covariance) == pytest.approx(np.cov(own.T))
    assert np.array(sorted(each.mean for each in humps)) == pytest.approx(
        np.array([[-5, 3], [5, 0]]), abs=0.3
    )


def test_a_class_of_one_point_takes_the_pooled_covariance_and_worse_cases_are_named():
    x = np.array([[0, 0], [1, 0], [0, 2], [5, 5], [np.nan, 1]])
    scene = replace(edits.blank_scene(), points=Rows(x, [0, 0, 0, 1, 1]))
    assert np.array(fitted_mixtures(scene)[1][0].covariance) == pytest.approx(np.cov(x[:3].T))
    with pytest.raises(Problem, match="These have none: C"):
        fitted_mixtures(edits.add_class(scene))
    with pytest.raises(Problem, match="“A” do not vary"):
        fitted_mixtures(replace(scene, points=Rows([[0, 0], [1, 1], [2, 2], [5, 5]], [0, 0, 0, 1])))


def test_tied_covariances_are_averaged_and_then_move_together():
    scene = known(part([0, 0], 1), (part([1, 0], 2, weight=3), part([0, 1], 6)))
    tied = populations.tie_covariances(scene, True)
    assert {each.covariance for each in parts(tied)} == {((2, 0), (0, 2))}
    changed = populations.set_covariance(populations.add_component(tied, 0), 1, 1, 0, 1, 0.5)
    assert {each.covariance for each in parts(changed)} == {((2, 0.5), (0.5, 2))}
    free = populations.set_covariance(populations.tie_covariances(changed, False), 0, 0, 0, 0, 9)
    assert [each.covariance[0][0] for each in parts(free)] == [9, 2, 2, 2]


def test_reshaping_two_of_three_features_keeps_the_whole_positive_definite():
    component = part([0, 0, 0], [[1, 0.8, 0.9], [0.8, 1, 0.9], [0.9, 0.9, 1]])
    scene = populations.reshape_component(known(component, component), 0, 0, component, np.diag([0.1, -2]))
    expected = [[0.01, -0.16, 0.09], [-0.16, 4, -1.8], [0.09, -1.8, 1]]
    assert np.array(parts(scene)[0].covariance) == pytest.approx(np.array(expected))


def test_a_coin_mirrors_while_tied_and_new_tosses_drop_the_old_sample():
    scene = populations.draw_sample(populations.change_component(populations.coin_scene(), 0, 0, heads=0.1))
    assert [each.heads for each in parts(scene)] == [0.1, 0.9]
    scene = populations.change_component(populations.tie_covariances(scene, False), 0, 0, heads=0.5)
    longer = populations.set_tosses(scene, 20)
    assert [each.mean for each in parts(longer)] == [(10,), (18,)]
    assert (len(scene.points), len(longer.points)) == (100, 0)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda scene: populations.set_covariance(scene, 0, 0, 1, 0, 3), "correlation of 3"),
        (lambda scene: populations.change_component(scene, 0, 0, df=2), "degrees of freedom"),
        (lambda scene: populations.change_component(scene, 0, 0, weight=0), "weight"),
        (lambda scene: populations.remove_component(scene, 0, 0), "at least one component"),
        (lambda scene: populations.set_sample_size(scene, 0), "from 1 to 1000000"),
        (
            lambda scene: populations.draw_sample(populations.remove_populations(scene)),
            "no known populations",
        ),
        (lambda _: populations.set_tosses(populations.coin_scene(), 0), "1 to 1000 tosses"),
        (lambda _: populations.change_component(populations.coin_scene(), 0, 0, heads=2), "from 0 to 1"),
    ],
)
def test_bad_numbers_are_refused_with_the_reason(edit, reason):
    with pytest.raises(Problem, match=reason):
        edit(known(part([0, 0]), part([1, 1])))


def test_all_of_it_is_saved():
    scene = populations.draw_sample(populations.tie_covariances(random_scene(0), True))
    for each in (manual_regions.begin_stroke(scene, 1, (0.3, 0.2), (1.0, 2.0)), populations.coin_scene()):
        assert decode_scene(encode_scene(each)) == each
