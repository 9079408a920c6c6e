"""The claims of lessons 1 to 11, and what their tasks promise."""

import math

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.stats import multivariate_normal, norm

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import LineAnalysis
from bayescanvas.analysis.pair_rule import ratio_rule, term_rule
from bayescanvas.analysis.predictions import prediction_at
from bayescanvas.analysis.probe import evaluate_probe
from bayescanvas.analysis.scores import bayes_estimate, left_out_estimate, manual_estimate, true_estimate
from bayescanvas.core.language import number
from bayescanvas.lessons.facts import TWO_CLASS_FACTS, fill_placeholders
from bayescanvas.scene import edits
from bayescanvas.scene.edits import manual_regions
from bayescanvas.scene.edits import populations as population_edits
from bayescanvas.scene.model import Cuts

NODES = 2**15
CLOSE = 2e-3
LOG_100 = math.log(100)


def after(analysis, edit, *arguments, **fields):
    return Analysis(edit(analysis.scene, *arguments, **fields))


def at_ratio(analysis, ratio):
    return after(analysis, edits.set_cost_ratio, ratio)


def probed(analysis, x, y=0.0):
    return evaluate_probe(after(analysis, replace, probe=(x, y)))


def reshaped(analysis, label, **fields):
    return after(analysis, population_edits.change_component, label, 0, **fields)


def cut_at(analysis, place):
    return after(analysis, replace, cuts=Cuts((place,), (0, 1)))


def terms_off(analysis, *terms):
    explanation = replace(analysis.scene.explanation, terms_off=frozenset(terms))
    return term_rule(after(analysis, replace, explanation=explanation))


def painted(analysis, label, radii, place):
    return after(analysis, manual_regions.begin_stroke, label, radii, place)


def redrawn(analysis, size, count):
    scenes = (replace(analysis.scene, sample_size=size, seed=seed) for seed in range(count))
    return [Analysis(population_edits.draw_sample(scene)) for scene in scenes]


def bayes(analysis):
    return bayes_estimate(analysis, NODES)


def cost_blind(analysis):
    return bayes_estimate(analysis, NODES, analysis.bayes_rule.ignoring_costs())


def manual(analysis):
    return manual_estimate(analysis, NODES)


def true_cost(analysis, method=None):
    return true_estimate(analysis.with_method(name=method) if method else analysis, NODES).ecm


def bayes_cut(analysis):
    (cut,) = LineAnalysis(analysis).bayes_cuts.cuts
    return cut


def normal(analysis, label):
    (part,) = analysis.scene.classes[label].population
    return multivariate_normal(part.mean, part.covariance)


def shape(analysis):
    return term_rule(analysis).conic.shape


def test_a_rule_is_a_partition(steps_of):
    sample, new_item, regions, blank = steps_of(1)
    assert sample.training.counts.min() > 40
    x, labels = new_item.training.x, new_item.training.labels
    rulers = [math.dist(new_item.scene.probe, x[labels == label].mean(axis=0)) for label in (0, 1)]
    assert evaluate_probe(new_item).assigned == np.argmin(rulers)
    assert fill_placeholders("{ruler_1} {ruler_2}", new_item) == " ".join(map(number, rulers))
    assert probed(new_item, 82, 63).assigned != evaluate_probe(new_item).assigned

    assigned = regions.rule.decide(regions.model.evidence(x))
    assert set(assigned) == {0, 1}
    assert (assigned != labels).any()
    other = regions.with_method(name="knn")
    assert (other.rule.decide(other.model.evidence(x)) != assigned).any()

    assert manual(blank).error == pytest.approx(0.5, abs=CLOSE)
    assert 0.05 < bayes(blank).error < manual(painted(blank, 1, (6, 6), (84, 62))).error < 0.2


def test_statistical_distance(steps_of):
    item, axes, ruler, statistical = steps_of(2)
    reading = evaluate_probe(item)
    assert (reading.euclidean.argmin(), reading.mahalanobis.argmin()) == (1, 0)

    variances, components = np.linalg.eigh(normal(axes, 0).cov)
    short, long = np.sqrt(variances)
    assert fill_placeholders("{short_axis} {long_axis}", axes) == f"{number(short)} {number(long)}"
    across, along = (probed(axes, *direction).mahalanobis[0] for direction in components.T)
    assert (across, along) == pytest.approx((1 / short, 1 / long))
    assert across > 3 * along
    round_class = evaluate_probe(reshaped(item, 0, covariance=((4.0, 0.0), (0.0, 4.0))))
    assert round_class.mahalanobis[0] == pytest.approx(round_class.euclidean[0] / 2)

    assert true_cost(ruler) > 3 * true_cost(statistical)
    assert true_cost(statistical) == pytest.approx(bayes(statistical).ecm, abs=0.005)
    assert (
        np.median([true_cost(each) for each in redrawn(statistical, 20, 9)]) > true_cost(statistical) + 0.005
    )


def test_distance_or_density(steps_of):
    normals, skewed, humped = steps_of(3)
    constant = term_rule(normals).values["covariance"]
    assert constant > 2
    for place in ((0, 0), (1.5, -1), (6, 3)):
        first, second = probed(normals, *place).mahalanobis ** 2
        log_ratio = normal(normals, 0).logpdf(place) - normal(normals, 1).logpdf(place)
        assert 2 * log_ratio == pytest.approx(second - first + constant)
    as_large = reshaped(normals, 1, covariance=((0.9, 0.0), (0.0, 0.4)))
    assert term_rule(as_large).values["covariance"] == pytest.approx(0, abs=1e-9)

    assert min(true_cost(skewed), true_cost(skewed, "qda")) > 1.5 * bayes(skewed).ecm
    assert true_cost(humped) > true_cost(humped, "qda") > true_cost(humped, "kde") > bayes(humped).ecm


def test_two_kinds_of_error(steps_of):
    areas, cautious, total = steps_of(4)
    places = np.linspace(3, 7, 9)
    estimates = [manual(cut_at(areas, place)) for place in places]
    rejected, passed = np.array([each.confusion[[0, 1], [1, 0]] for each in estimates]).T
    assert rejected == pytest.approx(norm.sf(places, 4), abs=CLOSE)
    assert passed == pytest.approx(norm.cdf(places, 6), abs=CLOSE)
    assert (np.diff(rejected) < 0).all()
    assert (np.diff(passed) > 0).all()
    assert fill_placeholders("{missed_1} {missed_2}", areas).replace(",", ".") == "0.081 0.274"

    assert manual(cautious).confusion[1, 0] < 0.02 < 0.5 < manual(cautious).confusion[0, 1]
    apart = manual(cut_at(reshaped(cautious, 1, mean=(8.0,)), 6.0))
    assert apart.confusion[[0, 1], [1, 0]].max() < 0.03

    assert places[np.argmin([each.ecm for each in estimates])] == pytest.approx(bayes_cut(total))
    assert normal(total, 0).pdf(bayes_cut(total)) == pytest.approx(normal(total, 1).pdf(bayes_cut(total)))
    assert manual(total).ecm > bayes(total).ecm + 0.03


def test_unequal_costs(steps_of):
    credit, priced, triage, patient = steps_of(5)
    for story in (credit, priced, triage):
        old, new = cost_blind(story), bayes(story)
        assert new.confusion[0, 1] < old.confusion[0, 1]
        assert new.error > old.error
        assert new.ecm < old.ecm
        more, fewer = (new.confusion - old.confusion)[[1, 0], [0, 1]] * story.bayes_rule.priors[::-1]
        assert more > -fewer
    level = at_ratio(priced, 1)
    assert (
        fill_placeholders("{old_boundary}", level)
        == fill_placeholders("{bayes}", level)
        != fill_placeholders("{old_boundary}", priced)
    )
    dearer = at_ratio(priced, 20)
    assert bayes(dearer).error > bayes(priced).error
    assert cost_blind(dearer).ecm - bayes(dearer).ecm > cost_blind(priced).ecm - bayes(priced).ecm
    assert bayes(at_ratio(triage, 100)).confusion[1, 0] > 0.5 > bayes(triage).confusion[1, 0]

    reading = evaluate_probe(patient)
    assert (reading.assigned, reading.posteriors.argmax()) == (0, 1)
    scan, home = probed(patient, bayes_cut(patient)).expected_costs
    assert scan == pytest.approx(home, rel=1e-4)


def test_a_rare_class(steps_of):
    crowd, midway, line = steps_of(6)
    assert midway.bayes_rule.priors == pytest.approx((0.99, 0.01))
    rare_mean = normal(crowd, 1).mean
    progress = crowd.training.x @ rare_mean / (rare_mean @ rare_mean)
    common, rare = np.bincount(crowd.training.labels[(progress > 0.5) & (progress < 1)])
    assert common > 5 * rare

    reading = evaluate_probe(midway)
    assert reading.log_evidence[0] == pytest.approx(reading.log_evidence[1])
    assert reading.posteriors == pytest.approx((0.99, 0.01))
    assert reading.assigned == probed(midway, *rare_mean).assigned == 0
    assert probed(after(midway, edits.set_prior_mode, "equal"), *rare_mean).assigned == 1

    assert 0.0075 < bayes(line).error < 0.01
    assert bayes(line).confusion[1, 0] > 0.6
    less_rare = bayes(after(line, edits.set_prior, 1, 0.2))
    assert less_rare.error > bayes(line).error
    assert less_rare.confusion[1, 0] < 0.25


def test_costs_and_priors_together(steps_of):
    curves, probe, other_bank = steps_of(7)
    assert curves.bayes_rule.priors[0] == pytest.approx(0.02)
    assert curves.scene.costs == ((0, 40), (1, 0))
    for step in (curves, probe, other_bank):
        assert math.exp(ratio_rule(step).log_threshold) == pytest.approx(1.225)
        cut = bayes_cut(step)
        assert normal(step, 0).pdf(cut) == pytest.approx(1.225 * normal(step, 1).pdf(cut), rel=1e-4)
    assert (
        fill_placeholders("{cost_factor} {prior_factor} {threshold}", probe).replace(",", ".")
        == "0.025 49 1.225"
    )
    assert (evaluate_probe(probe).assigned, probed(probe, cut + 0.01).assigned) == (1, 0)

    assert bayes(other_bank).ecm != pytest.approx(bayes(curves).ecm, rel=0.1)
    assert bayes_cut(at_ratio(after(other_bank, edits.set_prior, 0, 0.02), 40)) == pytest.approx(cut)


def test_beat_bayes(steps_of):
    signed, added, removed, blank = steps_of(8)
    (_, miss_a), (miss_b, _) = signed.scene.costs

    def h(x):
        return (miss_b * normal(signed, 1).pdf(x) - miss_a * normal(signed, 0).pdf(x)) / 2

    def square(centre, reach):
        side, step = np.linspace(-reach, reach, 401, retstep=True)
        return np.dstack(np.meshgrid(side, side)).reshape(-1, 2) + centre, step**2

    places, cell = square((0, 0), 8)
    floor = bayes(signed).ecm
    assert floor == pytest.approx(miss_a / 2 + np.minimum(h(places), 0).sum() * cell, abs=CLOSE)
    for step, sign in ((added, 1), (removed, -1)):
        (stroke,) = step.scene.drawing.strokes
        (centre,), radius = stroke.path, stroke.radii[0]
        places, cell = square(centre, radius)
        patch = h(places[np.linalg.norm(places - centre, axis=1) <= radius])
        assert (np.sign(patch) == sign).all()
        assert manual(step).ecm - floor == pytest.approx(np.abs(patch).sum() * cell, abs=CLOSE)
    assert manual(painted(removed, 0, (0.8, 0.8), centre)).ecm == pytest.approx(floor)

    random = np.random.default_rng(0)
    for start in (signed, blank):
        for label, place in enumerate(random.uniform(-3, 3, (6, 2)).tolist()):
            assert manual(painted(start, label % 2, (1.5, 1.5), tuple(place))).ecm >= floor - 1e-12


def test_the_rule_term_by_term(steps_of):
    cost, prior, spread, together = steps_of(9)
    assert term_rule(cost).values == pytest.approx({"cost": 2 * LOG_100, "prior": 0, "covariance": 0})
    assert term_rule(prior).values == pytest.approx({"cost": 0, "prior": 2 * LOG_100, "covariance": 0})
    assert term_rule(spread).values == pytest.approx({"cost": 0, "prior": 0, "covariance": LOG_100})
    assert (
        fill_placeholders("{prior_term} {term_sum}", prior) == f"{number(2 * LOG_100)} {number(2 * LOG_100)}"
    )
    assert term_rule(at_ratio(cost, 10)).constant == pytest.approx(LOG_100)
    assert fill_placeholders("{term_sum}", at_ratio(prior, 0.01)) == "0"
    assert np.ptp(terms_off(spread, "covariance").conic.cuts) < np.ptp(term_rule(spread).conic.cuts) / 4

    for place in np.random.default_rng(0).uniform(-3, 5, (30, 2)):
        reading = probed(together, *place)
        for off, winner in (
            ((), prediction_at(together, tuple(place)).assigned[0]),
            (("cost", "prior", "covariance"), reading.mahalanobis.argmin()),
            (together.scene.explanation.terms_off, reading.euclidean.argmin()),
        ):
            assert (terms_off(together, *off).conic.values(place[None])[0] > 0) == winner


def test_lines_and_conics(steps_of):
    ellipse, line, parabola, hyperbola, crossing = steps = steps_of(10)
    assert list(map(shape, steps)) == ["ellipse", "line", "parabola", "hyperbola", "crossing-lines"]
    assert bayes(reshaped(ellipse, 0, mean=tuple(normal(ellipse, 1).mean))).error < 0.25

    before, shifted = (term_rule(each).conic for each in (line, at_ratio(line, 10)))
    assert shifted.linear == pytest.approx(before.linear)
    assert shifted.level != pytest.approx(before.level)
    assert shape(after(line, population_edits.set_covariance, 0, 0, 0, 0, 4.0)) == "line"

    stretched = [after(parabola, population_edits.set_covariance, 0, 0, 0, 0, each) for each in (1.4, 1.6)]
    assert list(map(shape, stretched)) == ["ellipse", "hyperbola"]

    # The saddle between the branches changes hands when they open the other way.
    conic = term_rule(hyperbola).conic
    saddle = tuple(conic.origin - np.linalg.solve(2 * conic.square, conic.linear))
    assert [probed(at_ratio(hyperbola, ratio), *saddle).assigned for ratio in (1, 10)] == [1, 0]
    assert [probed(hyperbola, *far).assigned for far in ((-20, 0), (20, 0), (0, 20))] == [0, 0, 1]

    assert shape(at_ratio(crossing, 1.5)) == "hyperbola"
    assert shape(reshaped(crossing, 1, covariance=((0.6, 0.0), (0.0, 0.6)))) == "parallel-lines"


def test_the_catch(steps_of):
    few, many, stale = steps_of(11)
    floor, others = bayes(few).ecm, redrawn(few, len(few.training.x), 15)
    costs = [true_cost(each) for each in others]
    assert min(costs) > floor
    assert min(left_out_estimate(each).ecm for each in others) < floor
    assert np.quantile(costs, 0.2) < true_cost(few) < np.quantile(costs, 0.8)

    assert floor < true_cost(many) < floor + 0.003
    (huge,) = redrawn(many, 10_000, 1)
    assert true_cost(huge, "lda") > floor + 0.01

    assert manual(stale).ecm > 1.5 * bayes(stale).ecm
    old_prices = at_ratio(stale, 10)
    assert bayes_cut(old_prices) == pytest.approx(stale.scene.cuts.at[0], abs=1e-4)
    new_priors = after(old_prices, edits.set_prior, 0, 0.1)
    assert manual(new_priors).ecm > 1.5 * bayes(new_priors).ecm


@pytest.mark.parametrize("dimension", [1, 2])
def test_the_facts_survive_what_a_student_can_do(dimension):
    blank = replace(edits.blank_scene(dimension), probe=(1.0, 0.0))
    known = population_edits.start_populations(blank)
    sampled = population_edits.draw_sample(known)
    text = " ".join(f"{{{name}}}" for name in TWO_CLASS_FACTS)
    for scene in (
        blank,
        edits.add_class(known),
        edits.set_prior(known, 0, 0),
        edits.set_cost(edits.set_prior(known, 0, 0), 1, 0, 0),
        replace(known, probe=(1e9, 0.0)),
        replace(population_edits.change_component(known, 0, 0, kind="uniform"), probe=(50.0, 0.0)),
        population_edits.remove_populations(sampled),
        edits.set_method(sampled, name="knn"),
        replace(population_edits.coin_scene(), probe=(2.5, 0.0)),
    ):
        words = fill_placeholders(text, Analysis(scene))
        assert "{" not in words
        assert "nan" not in words


def test_the_facts_keep_the_classes_in_order_when_the_pair_is_swapped(steps_of):
    step = steps_of(7)[1]
    swapped = after(step, replace, explanation=replace(step.scene.explanation, pair=(1, 0)))
    assert fill_placeholders("{threshold} {cost_term}", swapped) == fill_placeholders(
        "{threshold} {cost_term}", step
    )
