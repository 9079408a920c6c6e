"""Lessons 12 to 22 show what they say, and their tasks turn out as promised."""

from contextlib import suppress
from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.stats import binom, norm

from bayescanvas.analysis.analysis import Analysis, rule_for
from bayescanvas.analysis.probe import evaluate_probe
from bayescanvas.analysis.scores import apparent_estimate, bayes_estimate, left_out_estimate, true_estimate
from bayescanvas.assessment.truth import CURVE_NODES, DRAFT_NODES
from bayescanvas.core.problems import Problem
from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.lessons.facts import (
    FITTED_FACTS,
    NotApplicableError,
    fill_placeholders,
    refit_disagreement,
    squares_agreement,
)
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.edits import populations as population_edits
from bayescanvas.scene.model import View
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.sampling.bandwidth import bandwidth_errors
from bayescanvas.studies.sampling.learning_curves import sqrt_k
from bayescanvas.studies.sampling.resamples import resample_ecms, resample_fits
from bayescanvas.studies.tuning.computation import tuning_curve
from tests.engine.studies.results import comparison
from tests.engine.views.line_scenes import learning_curves

LINE = np.linspace(-8, 8, 3201)[:, None]


@cache
def _study_of(study, content):
    return study(Analysis(decode_scene(content)))


def studied(study, analysis):
    """Worked out once for all the languages, whose scenes differ only in their names."""
    scene = analysis.scene
    classes = tuple(replace(entry, name=str(index)) for index, entry in enumerate(scene.classes))
    features = tuple(f"x{index}" for index in range(len(scene.features)))
    return _study_of(study, encode_scene(replace(scene, classes=classes, features=features)))


def changed(analysis, **fields):
    return Analysis(replace(analysis.scene, **fields))


def redrawn(analysis, count, **fields):
    """What pressing Draw again `count` times gives."""
    scene = replace(analysis.scene, **fields)
    return [Analysis(scene := population_edits.draw_again(scene)) for _ in range(count)]


def _true_ecm(analysis):
    return true_estimate(analysis, DRAFT_NODES).ecm


def true(analysis, **settings):
    return studied(_true_ecm, analysis.with_method(**settings))


def floor(analysis):
    return bayes_estimate(analysis, CURVE_NODES).ecm


def assigned(analysis, x):
    return analysis.rule.decide(analysis.model.evidence(x))


def fact(name, analysis):
    return float(FITTED_FACTS[name](analysis).replace(",", "."))


def draws_from(analysis, count=20_000):
    priors = np.array(analysis.bayes_rule.priors)
    return analysis.populations.sample(count, priors, np.random.default_rng(0))[0]


def test_12_the_bayes_error_is_a_floor(steps_of):
    one, several, overlapping, apart = steps_of(12)
    assert floor(one) == pytest.approx(0.3)
    for heads in (0.1, 0.5, 0.95):
        assert floor(Analysis(population_edits.coin_scene(heads, 1))) == pytest.approx(min(heads, 1 - heads))
    ten, eleven = (floor(Analysis(population_edits.set_tosses(several.scene, count))) for count in (10, 11))
    assert floor(several) == pytest.approx(binom.sf(4, 9, 0.3)) == ten
    assert eleven < ten < floor(one)

    assert floor(overlapping) == pytest.approx(norm.cdf(-1), abs=5e-4)
    tables = [studied(comparison, each) for each in (overlapping, *redrawn(overlapping, 2))]
    rows = [(entry.estimates, table.bayes.ecm) for table in tables for entry in table.entries]
    assert all(found["true"].ecm > least for found, least in rows)
    assert any(found["left_out"].ecm < least for found, least in rows)

    assert floor(apart) == 0
    first, second = apart.scene.classes
    moved = replace(first, population=(replace(first.population[0], mean=(1.0, 0.0)),))
    assert floor(changed(apart, classes=(moved, second))) > 0.1


def test_13_lda_pools_one_covariance_and_is_linear(steps_of):
    first, sprayed, probed, last = steps_of(13)
    x, labels = first.training.x, first.training.labels
    deviations = x - np.array([x[labels == label].mean(axis=0) for label in range(3)])[labels]
    pooled = deviations.T @ deviations / (len(x) - 3)
    np.testing.assert_allclose(first.model.normals().covariances, [pooled] * 3)

    streak = np.column_stack([np.full(60, -2.0), np.linspace(-4, 4, 60)])
    points = Rows(np.vstack([x, streak]), np.append(labels, [0] * 60))
    assert (changed(sprayed, points=points).model.normals().covariances[:, 1, 1] > 2 * pooled[1, 1]).all()

    gaps = np.diff(probed.model.log_densities(x), axis=1)
    design = np.column_stack([np.ones(len(x)), x])
    np.testing.assert_allclose(design @ np.linalg.lstsq(design, gaps, rcond=None)[0], gaps, atol=1e-9)
    assert evaluate_probe(probed).assigned == evaluate_probe(probed).scores.argmax()

    few, many = (np.mean([true(each) for each in redrawn(last, 4, sample_size=n)]) for n in (15, 2000))
    assert many < true(last) < floor(last) + 0.005 < few


def test_14_regression_masks_the_middle_class_and_lda_does_not(steps_of):
    plane, line, lda_line, lda_plane = steps_of(14)
    assert line.training.counts.tolist() == [30, 30, 30]
    assert set(assigned(line, LINE)) == {0, 2}
    x, labels = line.training.x[:, 0], line.training.labels
    slopes, heights = np.polyfit(x - x.mean(), np.eye(3)[labels], 1)
    assert slopes[0] < -5 * abs(slopes[1]) < 5 * abs(slopes[1]) < slopes[2]
    np.testing.assert_allclose(heights, 1 / 3)
    priors = zip(line.scene.classes, (0.3, 0.4, 0.3), strict=True)
    favoured = changed(line, priors="typed", classes=tuple(replace(c, prior=p) for c, p in priors))
    assert 1 in assigned(favoured, LINE)

    assert fact("middle_found", line) == 0
    assert 0 < fact("middle_found", plane) < 25
    assert all(true_estimate(each, DRAFT_NODES).confusion[1, 1] < 0.5 for each in redrawn(plane, 8))
    assert fact("middle_found", lda_line) == pytest.approx(100 * (2 * norm.cdf(2) - 1), abs=3)
    assert true(lda_line) < true(line) / 5
    for found in (lda_plane, lda_plane.with_method(name="logistic")):
        assert true_estimate(found, DRAFT_NODES).confusion[1, 1] > 0.9
    np.testing.assert_array_equal(lda_line.training.x, line.training.x)
    np.testing.assert_array_equal(lda_plane.training.x, plane.training.x)


def test_15_two_curved_rules_agree_and_both_need_data(steps_of):
    qda, squares, few, curves = steps_of(15)
    assert fact("qda_true", qda) == pytest.approx(true(qda), abs=0.002)
    assert fact("lda_true", qda) > fact("qda_true", qda) + 0.015
    x = draws_from(qda)
    agreement = np.mean(assigned(qda, x) == assigned(squares, x))
    assert squares_agreement(squares) == pytest.approx(agreement, abs=0.006)
    assert np.mean(assigned(qda, x) == assigned(qda.with_method(name="lda"), x)) < 0.95 < agreement < 1

    assert true(few) > true(few, name="lda") + 0.02
    assert sum(true(each) > true(each, name="lda") for each in redrawn(few, 10) if not each.notes) > 5
    assert all(true(each) < true(each, name="lda") for each in redrawn(few, 4, sample_size=500))
    learnt = studied(learning_curves, changed(curves, studies=with_learners(curves, "lda-quadratic")))
    straight, curved = learnt.means["lda"], learnt.means["qda"]
    assert straight[0] < min(curved[0], learnt.means["lda-quadratic"][0])
    assert curved[-1] < learnt.floor + 0.001 < straight[-1] - 0.005


def with_learners(analysis, *names):
    studies = analysis.scene.studies
    return replace(studies, learners=studies.learners + names)


def test_16_the_least_cost_lies_between_lda_and_qda(steps_of):
    blend, between, six, plenty = steps_of(16)
    for alpha, name in ((0, "lda"), (1, "qda")):
        ends = blend.with_method(alpha=alpha), blend.with_method(name=name)
        np.testing.assert_allclose(*(each.model.normals().covariances for each in ends))
    assert true(between) < min(true(between, alpha=0), true(between, alpha=1)) - 0.005

    assert six.training.x.shape[1] == 6
    scarce, ample = studied(tuning_curve, six), studied(tuning_curve, plenty)
    costs = scarce.ecm("true")
    assert costs[scarce.values.index(scarce.best)] < min(costs[0], costs[-1]) - 0.02
    assert 0.2 < scarce.values[np.argmin(costs)] < 0.8 < ample.values[np.argmin(ample.ecm("true"))]


def test_17_neighbours_vote_tie_and_depend_on_units(steps_of):
    one, seven, fifteen, tied, units = steps_of(17)
    assert [each.scene.method.k for each in (one, seven, fifteen)] == [1, 7, 15]
    assert true(fifteen, k=100) > true(one) > true(seven) > true(fifteen) > floor(one)
    assert apparent_estimate(one).error == 0 < apparent_estimate(seven).error

    reading = evaluate_probe(seven)
    nearest = np.argsort(np.linalg.norm(seven.training.x - reading.item, axis=1))[:7]
    np.testing.assert_allclose(reading.posteriors, np.bincount(seven.training.labels[nearest]) / 7)
    assert evaluate_probe(changed(seven, probe=(3.5, -3.0))).neighbours.radius > 2 * reading.neighbours.radius

    draw = evaluate_probe(tied)
    assert draw.neighbours.votes.tolist() == [2, 2]
    assert draw.tied.all()
    assert draw.assigned == tied.training.labels[draw.neighbours.rows[0]]
    odd = tied.with_method(k=5)
    assert (odd.rule.ties(odd.model.evidence(draws_from(odd, 2000))).sum(axis=1) == 1).all()

    np.testing.assert_allclose(units.training.x, (fifteen.training.x + np.array([6, 5])) * (1, 1000))
    assert true(units) > 2 * true(fifteen)
    assert true(units, standardize=True) == pytest.approx(true(fifteen, standardize=True), abs=0.002)
    assert true(units, standardize=True) < true(fifteen) + 0.01


def test_18_lda_is_steady_and_wrong_and_one_neighbour_is_restless(steps_of):
    lda, one, several, tuned = steps_of(18)
    assert lda.scene.studies.resamples == 20
    steady, restless, calmed = (studied(refit_disagreement, each) for each in (lda, one, several))
    assert restless > 3 * steady
    assert restless > 2 * calmed
    x, models = draws_from(lda), [resample_fits(lda).model(index) for index in range(20)]
    answers = [rule_for(lda.scene, model).decide(model.evidence(x)) for model in models]
    pairs = [np.mean(answers[i] != answers[j]) for i in range(20) for j in range(i)]
    assert steady == pytest.approx(np.mean(pairs), abs=0.005)

    means = [studied(resample_ecms, each).mean for each in (lda, one, several)]
    assert means[0] > means[1] > means[2]
    (large,) = redrawn(lda, 1, sample_size=2000)
    assert studied(refit_disagreement, large) < steady / 2
    assert true(large) > floor(lda) + 0.08

    unknown = tuple(replace(entry, population=()) for entry in tuned.scene.classes)
    curve = studied(tuning_curve, changed(tuned, classes=unknown))
    assert curve.ecm("apparent")[0] == 0
    along_k = [true(tuned, k=k) for k in (1, 15, 99)]
    for costs in (along_k, curve.ecm("left_out")):
        assert min(costs) < min(costs[0], costs[-1]) - 0.02
    assert true(tuned, k=curve.best) < min(along_k) + 0.015


def test_19_only_a_growing_k_reaches_the_floor(steps_of):
    small, large, one, curves = steps_of(19)
    least = floor(small)
    assert all(each.scene.method.k == sqrt_k(len(each.training.x)) for each in (small, large))
    assert true(large) - least < (true(small) - least) / 4
    assert least + 0.05 < true(one) < 2 * least * (1 - least)
    assert true(*redrawn(one, 1, sample_size=5000)) == pytest.approx(true(one), abs=0.015)

    means = studied(learning_curves, changed(curves, studies=with_learners(curves, "qda"))).means
    assert curves.scene.method.k == 1
    assert means["knn-growing"][-1] < least + 0.005
    assert true(large, name="kde") < least + 0.01
    for name in ("lda", "qda", "knn"):
        assert means[name][-1] > least + 0.05
        assert means[name][-1] == pytest.approx(means[name][-3], abs=0.015)


def test_20_the_best_bandwidth_for_the_density_is_not_the_best_for_the_rule(steps_of):
    bumps, weighted, plane, spikes = steps_of(20)
    x, labels = bumps.training.x[:, 0], bumps.training.labels
    width = bumps.scene.method.bandwidth
    sums = np.column_stack([norm.pdf(LINE, x[labels == label], width).mean(axis=1) for label in (0, 1)])
    np.testing.assert_allclose(np.exp(bumps.model.log_densities(LINE)), sums, atol=1e-9)
    np.testing.assert_array_equal(assigned(weighted, LINE), sums.argmax(axis=1))
    dearer = changed(weighted, costs=((0.0, 5.0), (1.0, 0.0)))
    assert (assigned(dearer, LINE) == 0).sum() > (assigned(weighted, LINE) == 0).sum()

    assert true(plane) < floor(plane) + 0.02
    places = draws_from(plane, 2000)
    narrow, nearest = plane.with_method(bandwidth=0.01), plane.with_method(name="knn", k=1)
    assert np.mean(assigned(narrow, places) == assigned(nearest, places)) > 0.99

    errors = studied(bandwidth_errors, spikes)
    assert errors.least_ecm > 2 * errors.least_ise
    assert errors.ecm[errors.ise.argmin()] > errors.ecm.min() + 0.01


def test_21_trees_forests_and_nets_share_the_floor(steps_of):
    tree, forest, net, compared = steps_of(21)
    deep = tree.with_method(depth=20)
    assert apparent_estimate(deep).ecm == 0
    assert true(deep) > max(true(tree), true(forest)) + 0.015
    assert apparent_estimate(forest).ecm < true(forest) / 4
    assert true(forest, trees=1) - true(forest) > 4 * abs(true(forest) - true(forest, trees=100))
    assert true(net, hidden=1) > true(net) < true(net, hidden=64)

    table = studied(comparison, compared)
    costs = {entry.method.name: entry.estimates["true"].ecm for entry in table.entries}
    assert set(costs) == {"knn", "kde", "tree", "forest", "neural-net"}
    assert min(costs.values()) > table.bayes.ecm
    assert min(costs.values()) > min(costs["knn"], costs["kde"]) - 0.005


def _refitted_lda(analysis):
    """The leave-one-out confusion matrix at equal costs, by brute force."""
    x, labels = analysis.training.x, analysis.training.labels
    counts = analysis.training.counts
    confusion = np.zeros((len(counts), len(counts)), int)
    for row in range(len(x)):
        rest, classes = np.delete(x, row, axis=0), np.delete(labels, row)
        means = np.array([rest[classes == label].mean(axis=0) for label in range(len(counts))])
        deviations, gaps = rest - means[classes], x[row] - means
        precision = np.linalg.inv(deviations.T @ deviations / (len(rest) - len(counts)))
        confusion[labels[row], np.argmax(np.log(counts) - (gaps @ precision * gaps).sum(axis=1) / 2)] += 1
    return confusion


def test_22_left_out_rows_judge_real_data(steps_of):
    iris, cancer, thirty, digits = steps_of(22)
    assert fact("left_out_mistakes", iris) == 150 - studied(_refitted_lda, iris).trace() == 3
    assert fact("left_out_mistakes", changed(iris, view=replace(iris.scene.view, kind="features"))) > 25

    careless = studied(_refitted_lda, cancer)
    assert cancer.scene.costs == ((0, 20), (1, 0))
    assert fact("misses_ignoring_costs", cancer) == careless[0, 1] > 5 * fact("left_out_misses", cancer)
    assert fact("false_alarms_ignoring_costs", cancer) == careless[1, 0]
    assert fact("left_out_false_alarms", cancer) > careless[1, 0]
    tied_last = changed(cancer, costs=((0.0, 1.0), (1.0, 0.0)))
    assert fact("misses_ignoring_costs", tied_last) == fact("left_out_misses", tied_last) == careless[0, 1]

    assert thirty.training.x.shape[1] == 30
    assert left_out_estimate(thirty).ecm < left_out_estimate(cancer).ecm
    dearer = (changed(thirty, costs=((0.0, cost), (1.0, 0.0))) for cost in (20.0, 100.0))
    tables = np.array([left_out_estimate(each).confusion for each in dearer])
    assert (np.diff(tables[:, 0, 1]) < 0).all()
    assert (np.diff(tables[:, 1, 0]) > 10).all()

    assert digits.training.x.shape == (1797, 64)
    mistakes = fact("left_out_mistakes", digits)
    assert mistakes < 30
    assert fact("left_out_mistakes", digits.with_method(name="nearest-mean")) > 5 * mistakes


@pytest.mark.parametrize("lesson_of", ["en"], indirect=True)
def test_facts_give_a_number_or_decline_whatever_the_scene(steps_of):
    usual = steps_of(15)[2]
    scene, (first, second) = usual.scene, usual.scene.classes
    x, labels = usual.training.x, usual.training.labels
    unknown = tuple(replace(entry, population=()) for entry in scene.classes)
    analyses = [
        Analysis(blank_scene()),
        Analysis(population_edits.draw_sample(population_edits.coin_scene(1.0, 1))),
        steps_of(12)[0],
        changed(usual, points=Rows(x[:0], labels[:0])),
        changed(usual, points=Rows(x[:3], np.array([0, 0, 1]))),
        changed(usual, classes=unknown),
        changed(usual, classes=(first,), costs=((0.0,),), points=Rows(x, 0 * labels)),
        changed(usual, classes=(replace(first, prior=0.0), replace(second, prior=1.0)), priors="typed"),
        changed(usual, costs=((0.0, 0.0), (0.0, 0.0)), view=View("line")),
    ]
    for analysis in analyses:
        for name, value_of in FITTED_FACTS.items():
            with suppress(Problem, NotApplicableError):
                assert np.isfinite(float(value_of(analysis))), name
    assert fill_placeholders("{lda_true} {refit_disagreement}", changed(usual, classes=unknown)) == "– –"
