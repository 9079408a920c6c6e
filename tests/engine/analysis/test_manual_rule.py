import numpy as np
import pytest
from msgspec.structs import replace
from scipy import integrate, stats

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.manual_rule import StrokeCache, manual_rule, painted_labels
from bayescanvas.assessment.truth import DRAFT_NODES
from bayescanvas.core.problems import Problem
from bayescanvas.scene import edits
from bayescanvas.scene.edits import manual_regions
from bayescanvas.scene.edits.populations import coin_scene
from bayescanvas.scene.model import Cuts, Drawing, Stroke
from tests.engine.known_populations import floor, known, own_cost, part, random_scene, tolerance


def random_strokes(generator, count, size=3):
    def path():
        steps = generator.normal(size=(generator.integers(1, 30), 2)) / 3
        return tuple(map(tuple, (generator.normal(size=2) + steps.cumsum(axis=0)).tolist()))

    return tuple(
        Stroke(int(generator.integers(size)), tuple(generator.uniform(0.1, 0.5, 2).tolist()), path())
        for _ in range(count)
    )


def painted_one_segment_at_a_time(strokes, places):
    labels, size = np.full(len(places), -1), places.shape[1]
    for stroke in strokes:
        path, at = (np.array(stroke.path) / stroke.radii)[:, :size], places / stroke.radii[:size]
        for start, end in zip(path, [*path[1:], path[-1]], strict=True):
            along = np.clip((at - start) @ (end - start) / (((end - start) ** 2).sum() or 1), 0, 1)
            labels[np.linalg.norm(at - start - np.outer(along, end - start), axis=1) <= 1] = stroke.label
    return labels


@pytest.mark.parametrize("dimension", [1, 2])
def test_later_strokes_cover_earlier_ones(dimension):
    generator = np.random.default_rng(0)
    strokes, places = random_strokes(generator, 12), 2 * generator.normal(size=(30_000, dimension))
    assert (painted_labels(strokes, places) == painted_one_segment_at_a_time(strokes, places)).all()


def test_the_stroke_cache_follows_growth_and_undo():
    generator = np.random.default_rng(1)
    strokes, places = random_strokes(generator, 6), 2 * generator.normal(size=(4000, 2))
    history = [
        (*strokes[:index], replace(stroke, path=stroke.path[:length]))
        for index, stroke in enumerate(strokes)
        for length in range(0, len(stroke.path) + 3, 3)
    ]
    cache = StrokeCache(places)
    for drawing in (*history, (), *(history[index] for index in generator.permutation(len(history)))):
        assert (cache.labels(drawing) == painted_labels(drawing, places)).all()


def test_with_no_strokes_the_cost_is_the_floor_or_that_of_the_first_class_everywhere():
    scene = known(part([0, 0]), part([2, 0]), priors=[0.7, 0.3], costs=((0, 1), (5, 0)))
    assert own_cost(scene) is None
    assert own_cost(manual_regions.start_drawing(scene, "bayes")).ecm == floor(scene).ecm
    assert own_cost(manual_regions.start_drawing(scene, "blank")).ecm == pytest.approx(0.3 * 5)


def test_a_patch_raises_the_cost_by_the_integral_of_the_size_of_h():
    scene = known(part([0, 0]), part([2, 0], 2), priors=[0.7, 0.3], costs=((0, 2), (5, 0)))
    first, second = stats.multivariate_normal([0, 0]), stats.multivariate_normal([2, 0], 2)

    def size_of_h(angle, radius):
        x = [-0.5 + 0.6 * radius * np.cos(angle), 0.2 + 0.9 * radius * np.sin(angle)]
        return abs(5 * 0.3 * second.pdf(x) - 2 * 0.7 * first.pdf(x)) * 0.6 * 0.9 * radius

    expected = integrate.dblquad(size_of_h, 0, 1, 0, 2 * np.pi)[0]
    patched = manual_regions.begin_stroke(scene, 1, (0.6, 0.9), (-0.5, 0.2))
    assert own_cost(patched).ecm - floor(scene).ecm == pytest.approx(expected, abs=tolerance(scene))


def test_on_a_line_only_x_counts_and_cuts_give_way_to_a_drawing():
    scene = replace(known(part(0), part(2)), cuts=Cuts((0.5,), (0, 1)))
    assert own_cost(scene).ecm == pytest.approx((stats.norm.sf(0.5) + stats.norm.cdf(-1.5)) / 2, abs=1e-5)
    patched = manual_regions.extend_stroke(
        manual_regions.begin_stroke(scene, 1, (0.25, 1e-3), (0.25, 7)), (2, 9)
    )
    assert patched.cuts is None
    assert own_cost(patched).ecm == pytest.approx((0.5 + stats.norm.cdf(-2)) / 2, abs=1e-5)


def test_a_coin_can_be_painted():
    scene = manual_regions.begin_stroke(coin_scene(0.7, 1), 0, (0.2, 0.2), (1, 0))
    assert own_cost(scene).ecm == pytest.approx(0.5)


@pytest.mark.parametrize("seed", range(12))
def test_no_painted_rule_gets_under_the_floor(seed):
    generator, scene = np.random.default_rng(seed), random_scene(seed, 1 + seed % 3)
    scene = edits.set_view(scene, kind="slice") if seed % 3 == 2 else scene
    drawing = Drawing("bayes" if seed % 4 else "blank", random_strokes(generator, 1 + seed % 5))
    found = own_cost(replace(scene, drawing=drawing), DRAFT_NODES)
    assert found.ecm >= floor(scene, DRAFT_NODES).ecm - tolerance(scene) / 10


def test_the_rule_as_evidence_assigns_what_was_painted_even_to_a_class_with_no_prior():
    scene = known(part([0, 0]), part([2, 0]), part([9, 9]), priors=[1, 1, 0])
    source, rule = manual_rule(Analysis(manual_regions.begin_stroke(scene, 2, (0.5, 0.5), (0, 3))))
    assert rule.decide(source.evidence(np.array([[0, 3.4], [0, 3.6], [3, 0]]))).tolist() == [2, 0, 1]


def test_a_drawing_needs_populations_that_the_view_knows():
    with pytest.raises(Problem, match="needs known populations"):
        manual_regions.begin_stroke(edits.blank_scene(), 0, (1, 1), (0, 0))
    with pytest.raises(Problem, match="uniform or skewed"):
        manual_regions.start_drawing(known(part([0, 0, 0], 1, "uniform"), part([1, 0, 0])))
