"""Marking, the usual slips, what stays hidden, and questions in files."""

import json

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.stats import norm

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import set_language
from bayescanvas.core.problems import Problem
from bayescanvas.io.lesson_file import decode_lesson, encode_lesson
from bayescanvas.lessons.handout import handout_pages
from bayescanvas.lessons.hiding import hidden_frame, hidden_text, question_text
from bayescanvas.lessons.marking import answer_sentence, mark, mark_typed
from bayescanvas.lessons.values import offered_values, value_of
from bayescanvas.plot.description import Dots, Label, RegionFill
from bayescanvas.plot.greyscale import ClassCurve
from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.layers import SWITCHABLE_LAYERS
from bayescanvas.scene.lesson import Lesson, Question, Step
from bayescanvas.scene.model import Annotation, Class, Cuts, Scene, View
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.components import Component

SHARED = ((1, 1), (1, 2))
BOOK = with_defaults(
    Scene(
        classes=tuple(
            Class(name, prior=prior, population=(Component(mean=mean, covariance=SHARED),))
            for name, prior, mean in (("A", 0.6, (3, 6)), ("B", 0.4, (5, 8)))
        ),
        costs=((0, 50), (100, 0)),
        probe=(2, 7),
        view=View(x=(0, 8), y=(2, 12)),
    )
)
ROWS = edits.set_method(
    with_defaults(
        Scene(
            points=Rows([[1], [2], [3], [5], [7], [9]], [0, 0, 0, 1, 1, 1]),
            classes=(Class("A"), Class("B")),
            view=View("line"),
            probe=(4, 0),
        )
    ),
    name="lda",
)


def verdict(scene, answer, **question):
    return mark(Step(scene, question=Question(**question)), scene, answer)


@pytest.mark.parametrize("value", ["solution.threshold", "threshold"])
@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (2 * 0.4 / 0.6, "Right."),
        (0.5 * 0.4 / 0.6, "transposing the costs"),
        (2, "ignoring the priors"),
        (0.4 / 0.6, "ignoring the costs"),
        (1, "ignoring both"),
        (7, "Try again"),
        (np.nan, "Try again"),
    ],
)
def test_a_usual_slip_is_named(value, answer, said):
    found = verdict(BOOK, answer, value=value)
    assert said in str(found.message)
    assert found.right == (said == "Right.")


@pytest.mark.parametrize(
    ("value", "of_variance"),
    [
        ("solution.pooled.1.1", lambda variance: variance),
        ("mahalanobis_1", lambda variance: 2 / np.sqrt(variance)),
        ("posterior_1", lambda variance: 1 / (1 + np.exp((4 - 9) / (2 * variance)))),
    ],
)
def test_the_divisor_n_is_named(value, of_variance):
    assert verdict(ROWS, of_variance(10 / 4), value=value).right
    assert "dividing by n" in str(verdict(ROWS, of_variance(10 / 6), value=value).message)


@pytest.mark.parametrize("decimal_mark", ".,")
def test_an_answer_may_be_typed_with_either_mark_in_any_language(decimal_mark):
    set_language(decimal_mark=decimal_mark)
    step = Step(BOOK, question=Question(value="threshold"))
    for text in ("1.333", "1,333", " 1,33 ", "4/3", "133,3 %"):
        assert mark_typed(step, text).right, text
    assert not mark_typed(step, "1,5").right
    with pytest.raises(Problem, match="ambiguous"):
        mark_typed(step, "2,000" if decimal_mark == "." else "2.000")


def test_a_class_with_the_costs_transposed_a_tie_and_densities_alone():
    """At (4, 7) the densities are equal, and 50·0.6 is less than 100·0.4."""
    midway = replace(BOOK, probe=(4, 7))
    assert verdict(midway, 1, kind="class").right
    assert "transposing" in str(verdict(midway, 0, kind="class").message)
    tied = replace(midway, costs=((0, 2), (3, 0)))
    assert [verdict(tied, index, kind="class").right for index in (0, 1)] == [True, True]
    classes = (Class("A", prior=0.8, density=0.3), Class("B", prior=0.2, density=0.5))
    stated = with_defaults(Scene(classes=classes))
    assert verdict(stated, 0, kind="class").right
    assert "ignoring the priors" in str(verdict(stated, 1, kind="class").message)


def test_the_tolerance_is_of_the_unrounded_value_and_includes_its_edge():
    exact = {"value": "mahalanobis_1", "tolerance": 0}
    assert verdict(BOOK, np.sqrt(5), **exact).right
    assert not verdict(BOOK, 2.24, **exact).right
    within = {"value": "prior_1", "tolerance": 0.1, "percent": False}
    assert [verdict(BOOK, x, **within).right for x in (0.499, 0.5, 0.7, 0.701)] == [False, True, True, False]
    assert verdict(BOOK, 0, value="solution.coefficients.2").right


@pytest.mark.parametrize(
    "question",
    [Question(value="nothing"), Question(value="model"), Question(value="test"), Question("class")],
)
def test_a_question_without_an_answer_says_so(question):
    with pytest.raises(Problem):
        answer_sentence(question, replace(BOOK, probe=None))


def test_every_offered_value_can_be_asked_for():
    offered = {name: value for name, _, value in offered_values(BOOK)}
    assert {"solution.ecm", "solution.posteriors.2", "bayes", "missed_1"} <= offered.keys()
    assert offered == {name: value_of(name, BOOK) for name in offered}
    cut = np.log(4 / 3)
    assert offered["solution.ecm"] == pytest.approx(30 * norm(2, 2).cdf(cut) + 40 * norm(-2, 2).sf(cut))


def test_a_goal_is_not_reached_by_changing_what_the_step_gives():
    step = Step(BOOK, controls=(), question=Question("goal", value="bayes", target=1))
    cheap = replace(BOOK, costs=((0, 1), (1, 0)))
    assert "without changing: Costs" in str(mark(step, cheap).message)
    assert "without changing: Priors" in str(mark(step, edits.set_prior(BOOK, 0, 1)).message)
    assert mark(replace(step, controls=("costs",)), cheap).right
    assert mark(replace(step, question=replace(step.question, above=True)), BOOK).right


def with_everything(scene):
    live = tuple(Annotation(kind, classes=(0, 1), view=scene.view.kind) for kind in ("ratio", "boundary"))
    return replace(scene, layers=frozenset(layer.name for layer in SWITCHABLE_LAYERS), annotations=live)


@pytest.mark.parametrize("scene", [BOOK, ROWS, edits.set_method(ROWS, name="knn", k=3)])
def test_the_picture_of_a_class_question_is_the_same_whatever_the_answer(scene):
    def picture(costs):
        frame = hidden_frame(Question("class"), replace(with_everything(scene), costs=costs), (200, 150))
        return frame.chart

    one, other = picture(((0, 1e4), (1, 0))), picture(((0, 1), (1e4, 0)))
    assert (repr(one.marks), one.legend, one.y) == (repr(other.marks), other.legend, other.y)
    assert not any(isinstance(each, RegionFill | Label | ClassCurve) for each in one.marks)
    assert isinstance(one.marks[-1], Dots)
    assert one.marks[-1].xy.tolist() == [list(scene.probe)]


def test_a_question_on_a_line_shows_the_given_cut_and_no_other_number():
    scene = replace(with_everything(ROWS), cuts=Cuts((6.0,), (0, 1)))
    chart = hidden_frame(Question(value="solution.feature_cut"), scene, (200, 150)).chart
    assert [float(each.text) for each in chart.marks if isinstance(each, Label)] == [6]
    assert not any("ECM" in entry.text for entry in chart.legend)


def test_live_text_keeps_the_givens():
    text, analysis = "{prior_1} {cost_ratio} {threshold} {probe_class}", Analysis(BOOK)
    assert hidden_text(Question(value="prior_1"), text, analysis) == "? 0.5 ? ?"
    assert question_text(Question("class"), text, analysis) == "0.6 0.5 1.333 ?"


def test_a_handout_gives_the_statement_and_keeps_the_answer_until_it_is_found():
    question = Question("class", "Which?", hint="Psst", explanation="Because {threshold}.")
    lesson = Lesson(steps=(Step(BOOK, text="It is {probe_class}.", tab="solution", question=question),))
    (page,) = handout_pages(lesson)
    assert page.task == "Which?\n(1) A\n(2) B"
    assert page.text.startswith("It is ?.\n")
    assert "c(2|1) = 50" in page.text
    assert not any(isinstance(each, RegionFill | Label) for each in page.cells[0].marks)
    page, *solution = handout_pages(lesson, answered={0})
    assert page.task.endswith("Answer: A\nBecause 1.333.")
    assert solution


def test_questions_are_saved_and_a_step_without_one_is_written_as_before():
    questions = None, Question(), Question("choice", "?", choices=("a", "b"), correct=1, hides_results=False)
    lesson = Lesson(steps=tuple(Step(BOOK, question=question) for question in questions))
    assert decode_lesson(encode_lesson(lesson)) == lesson
    assert "question" not in json.loads(encode_lesson(lesson))["steps"][0]


@pytest.mark.parametrize("field", [{"kind": "essay"}, {"tolerance": -1}, {"correct": -1}, {"hnit": ""}])
def test_a_faulty_question_is_refused_by_name(field):
    with pytest.raises(Problem) as refusal:
        decode_lesson(json.dumps({"format": 1, "steps": [{"question": field}]}).encode())
    assert f"question.{next(iter(field))}" in str(refusal.value)


@pytest.mark.parametrize(
    ("value", "answer", "said"),
    [
        ("threshold", 0.75, "upside down"),
        ("solution.log_threshold", np.log(0.75), "upside down"),
        ("solution.squared_distances.2", np.sqrt(13), "asks for its square"),
        ("mahalanobis_2", 13, "the square of the distance"),
        ("solution.error_probabilities.1", norm.sf((np.log(4 / 3) - 2) / 2), "opposite event"),
        ("threshold", 1.3, "more digits"),
        ("mahalanobis_2", 4, "Try again"),
        ("solution.ecm", 1 / 10.93, "Try again"),
    ],
)
def test_a_slip_in_the_last_step_is_named(value, answer, said):
    found = verdict(BOOK, answer, value=value)
    assert said in str(found.message)
    assert not found.right
