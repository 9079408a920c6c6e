"""Each built-in lesson's question accepts the answer worked out here from its words, and no other."""

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.stats import binom, multivariate_normal, norm
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import KNeighborsClassifier

from bayescanvas.lessons.marking import mark
from bayescanvas.scene import edits
from bayescanvas.scene.edits.populations import draw_sample
from bayescanvas.scene.model import Cuts, Drawing, Stroke


def accepts(step, answer):
    return mark(step, step.scene, answer).right


def reaches(step, scene):
    return mark(step, scene).right


def fresh_items(scene, count=40_000):
    points = draw_sample(replace(scene, sample_size=count, seed=99)).points
    return points.values, points.labels


NUMBERS = {
    2: np.array([2, -1]) @ np.linalg.solve([[2, 1], [1, 2]], [2, -1]),
    4: norm(6, 1).cdf(5.5),
    5: (1 * 0.8) / (10 * 0.2),
    6: 0.01 * 20 / (0.01 * 20 + 0.99),
    9: 2 * np.log(10 * 0.2 / 0.8) + np.log(np.linalg.det(4 * np.eye(2))),
    12: np.minimum(binom(3, 0.3).pmf(range(4)), binom(3, 0.7).pmf(range(4))).sum() / 2,
    13: (3 * np.var([1, 2, 3]) + 4 * np.var([5, 7, 9, 11])) / 5,
    16: 0.25 * np.var([5, 8, 11], ddof=1) + 0.75 * (3 * np.var([1, 2, 3]) + 3 * np.var([5, 8, 11])) / 4,
    20: norm([0, 2, 6], 2).pdf(2).mean(),
}


@pytest.mark.parametrize("number", NUMBERS)
def test_a_number(question_of, number):
    step, right = question_of(number), NUMBERS[number]
    exact = replace(step, question=replace(step.question, tolerance=1e-3, percent=True))
    assert accepts(exact, right)
    assert accepts(step, float(f"{right:.3g}"))
    assert not accepts(step, 1.04 * right)
    assert not accepts(step, 0.96 * right)


def votes_times_costs(step):
    points = step.scene.points
    shares = KNeighborsClassifier(3).fit(points.values, points.labels).predict_proba([[0, 0]])[0]
    assert shares == pytest.approx([2 / 3, 1 / 3])
    return shares * [1, 3]


# The class with the greater merit wins.
MERITS = {
    1: lambda _: -np.hypot(*(np.array([[76, 56], [83, 61]]) - [77, 63]).T),
    3: lambda _: [multivariate_normal([0, 0], 1).pdf([2, 0]), multivariate_normal([5, 0], 9).pdf([2, 0])],
    7: lambda _: [40 * 0.02 * 2, 1 * 0.98 * 1],
    15: lambda _: norm([0, 5], [1, 4]).pdf(-3),
    17: votes_times_costs,
}


@pytest.mark.parametrize("number", MERITS)
def test_a_class(question_of, number):
    step = question_of(number)
    right = int(np.argmax(MERITS[number](step)))
    assert accepts(step, right)
    assert not accepts(step, 1 - right)


def conic(_step):
    """Of line, ellipse, parabola and hyperbola."""
    squares = np.linalg.inv(np.diag([1, 4])) - np.linalg.inv(np.diag([3, 2]))
    return [not squares.any(), *(np.sign(np.linalg.det(squares)) == sign for sign in (1, 0, -1))]


def cures_masking(_step):
    def finds_the_middle(count=30, gap=4, degree=1):
        labels = np.repeat([0, 1, 2], count)
        x = gap * labels + np.tile(norm.ppf((np.arange(count) + 0.5) / count), 3)
        design = np.vander(x, degree + 1)
        fits = design @ np.linalg.lstsq(design, np.eye(3)[labels])[0]
        return (fits.argmax(axis=1)[labels == 1] == 1).mean() > 0.5

    return [finds_the_middle(count=3000), finds_the_middle(degree=2), finds_the_middle(gap=8)]


def consistent(_step):
    """Stone's conditions, at a very large n."""
    n = 1e16
    return [k > 1e6 and k / n < 1e-6 for k in (15, n / 10, np.sqrt(n))]


def true_ecm_of_a_forest(step):
    points, (x, labels) = step.scene.points, fresh_items(step.scene, 20_000)
    forest = RandomForestClassifier(30, random_state=0).fit(points.values, points.labels)
    densities = [
        np.mean([multivariate_normal(part.mean, part.covariance).pdf(x) for part in mixture], axis=0)
        for mixture in step.scene.mixtures
    ]
    floor = (np.argmax(densities, axis=0) != labels).mean()
    apparent, true = 1 - forest.score(points.values, points.labels), 1 - forest.score(x, labels)
    assert apparent < floor
    return [true >= floor, abs(true - apparent) < 0.03, apparent < true < floor]


CHOICES = {10: conic, 14: cures_masking, 19: consistent, 21: true_ecm_of_a_forest}


@pytest.mark.parametrize("number", CHOICES)
def test_a_choice(question_of, number):
    step = question_of(number)
    truths = CHOICES[number](step)
    assert sum(truths) == 1
    assert [accepts(step, index) for index in range(len(step.question.choices))] == truths


@pytest.mark.parametrize(("edge", "reached"), [(-0.9, True), (0.2, False)])
def test_painting_near_the_floor(question_of, edge, reached):
    """B gets all that is to the right of `edge`."""
    step = question_of(8)
    grid = np.stack(np.meshgrid(*[np.arange(-9, 9, 0.05) + 0.025] * 2), axis=-1)
    a, b = (
        cost * 0.5 * 0.05**2 * multivariate_normal(part.mean, part.covariance).pdf(grid)
        for cost, (part,) in zip((1, 4), step.scene.mixtures, strict=True)
    )
    above_floor = np.where(grid[..., 0] > edge, a, b).sum() - np.minimum(a, b).sum()
    assert (above_floor < 0.1) == reached
    painted = Drawing("blank", (Stroke(1, (20, 20), ((edge + 20, -20), (edge + 20, 20))),))
    assert reaches(step, replace(step.scene, drawing=painted)) == reached


@pytest.mark.parametrize(("cut", "reached"), [(0.45, True), (0.3, True), (1.0, False), (0.0, False)])
def test_dragging_the_cut(question_of, cut, reached):
    step = question_of(11)
    assert (0.5 * norm.sf(cut) + 3 * 0.5 * norm(2).cdf(cut) < 0.26) == reached
    assert reaches(step, replace(step.scene, cuts=Cuts((cut,), (0, 1)))) == reached


@pytest.mark.parametrize(("k", "reached"), [(3, False), (15, True), (99, False)])
def test_tuning_k(question_of, k, reached):
    step = question_of(18)
    points = step.scene.points
    error = 1 - KNeighborsClassifier(k).fit(points.values, points.labels).score(*fresh_items(step.scene))
    assert (error < 0.15) == reached
    assert reaches(step, edits.set_method(step.scene, k=k)) == reached


@pytest.fixture(scope="module")
def left_out_log_odds():
    """Of benign against malignant, for each malignant tumour."""
    found = {}

    def of(points):
        x, labels = points.values, points.labels
        for row in np.flatnonzero(labels == 0) if not found else ():
            lda = LinearDiscriminantAnalysis().fit(np.delete(x, row, 0), np.delete(labels, row))
            found[row] = lda.decision_function(x[[row]])[0]
        return np.array(list(found.values()))

    return of


@pytest.mark.parametrize(("ratio", "reached"), [(5, False), (20, True), (100, True)])
def test_pricing_a_miss(question_of, left_out_log_odds, ratio, reached):
    step = question_of(22)
    assert ((left_out_log_odds(step.scene.points) > np.log(ratio)).sum() < 5) == reached
    assert reaches(step, edits.set_cost_ratio(step.scene, ratio)) == reached


GOALS = (8, 11, 18, 22)


def test_every_lesson_is_covered_and_no_goal_starts_reached(question_of):
    assert sorted([*NUMBERS, *MERITS, *CHOICES, *GOALS]) == list(range(1, 23))
    assert not any(reaches(step, step.scene) for step in map(question_of, GOALS))
