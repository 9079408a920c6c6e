"""The decision rule, against the same rule in decimal arithmetic that cannot underflow."""

from decimal import MIN_EMIN, Decimal, localcontext

import numpy as np
import pytest

from bayescanvas.theory.decision import Evidence, Rule, baseline_cost, unit_costs


def plain_decision(rule, log, key):
    with localcontext(prec=40, Emin=MIN_EMIN):
        priors = [Decimal(prior) for prior in rule.priors]
        weights = [prior * Decimal(value).exp() for prior, value in zip(priors, log, strict=True)]
        weights = weights if any(weights) else priors
        expected = {
            assigned: sum(w * Decimal(row[assigned]) for w, row in zip(weights, rule.costs, strict=True))
            for assigned, eligible in enumerate(rule.eligible)
            if eligible
        }
        least = min(expected.values())
        tied = [assigned for assigned, cost in expected.items() if cost <= least * (1 + Decimal("1e-10"))]
    nearest = min(key[assigned] for assigned in tied)
    return next(assigned for assigned in tied if key[assigned] <= nearest * (1 + 1e-9))


def random_rule(random, count):
    priors = random.choice([0.0, 1.0, 1.0, 2.0, 0.37], count)
    priors[random.integers(count)] = 1
    shape = [(1, 1), (count, 1), (count, count)][random.integers(3)]
    costs = random.choice([0.0, 1.0, 1.0, 2.0, 40.0], shape) * unit_costs(count)
    eligible = random.random(count) < 0.85
    eligible[random.integers(count)] = True
    return Rule.of(priors, costs * 10.0 ** random.integers(-30, 30), tuple(eligible.tolist()))


@pytest.mark.parametrize("count", [1, 2, 3, 5])
@pytest.mark.parametrize("kind", ["near", "far", "votes"])
def test_decisions_equal_the_plain_rule(count, kind):
    random = np.random.default_rng(count)
    for _ in range(40):
        rule, shape = random_rule(random, count), (25, count)
        if kind == "votes":
            log = random.choice([-np.inf, 0.0, np.log(2), np.log(4)], shape)
        else:
            log = random.normal(size=shape) * (3 if kind == "near" else 5000)
        key = random.choice([1.0, 1.0 + 1e-12, 2.0], shape) if random.random() < 0.5 else None
        keys = np.zeros(shape) if key is None else key
        expected = [plain_decision(rule, *row) for row in zip(log.tolist(), keys.tolist(), strict=True)]
        assert rule.decide(Evidence(log, key)).tolist() == expected


def test_a_costly_mistake_outweighs_a_greater_posterior():
    rule = Rule.of(np.ones(2), np.array([[0.0, 4.0], [1.0, 0.0]]))
    evidence = Evidence(np.log([[0.3, 0.7]]))
    assert rule.decide(evidence).tolist() == [0]
    assert rule.expected_costs(evidence)[0] == pytest.approx([0.7, 1.2])
    assert rule.ignoring_costs().decide(evidence).tolist() == [1]


def test_free_mistakes_leave_the_choice_to_posteriors_that_underflow():
    rule = Rule.of(np.ones(3), np.array([[0.0, 0.0, 0.0], [1.0, 0.0, 2.0], [1.0, 1.0, 0.0]]))
    evidence = Evidence(np.array([[0.0, -9000.0, -8000.0], [0.0, -8000.0, -9000.0]]))
    assert rule.decide(evidence).tolist() == [2, 1]


@pytest.mark.parametrize(("lead", "tied"), [(5e-11, True), (2e-10, False)])
def test_the_tolerance_for_ties(lead, tied):
    rule, evidence = Rule.of(np.ones(2), unit_costs(2)), Evidence(np.array([[0.0, lead]]))
    assert rule.ties(evidence).tolist() == [[tied, True]]
    assert rule.decide(evidence).tolist() == [0 if tied else 1]


def test_posteriors_are_the_priors_where_no_class_has_both_prior_and_evidence():
    rule = Rule.of(np.array([1.0, 3.0, 0.0]), unit_costs(3))
    log = np.array([[-np.inf, -np.inf, 0.0], [-1e6, -1e6, 0.0], [0.0, -np.inf, 0.0]])
    assert rule.posteriors(Evidence(log)) == pytest.approx(np.array([[0.25, 0.75, 0]] * 2 + [[1, 0, 0]]))


def test_no_rows_give_no_decisions():
    costs = np.array([[0.0, 1.0, 2.0], [1.0, 0.0, 1.0], [1.0, 1.0, 0.0]])
    for rule in Rule.of(np.ones(3), costs), Rule.of(np.ones(3), unit_costs(3)):
        assert rule.decide(Evidence(np.empty((0, 3)))).shape == (0,)


def test_the_blind_rule_takes_the_cheapest_column():
    assert baseline_cost(np.array([0.02, 0.98]), np.array([[0.0, 40.0], [1.0, 0.0]])) == pytest.approx(0.8)
