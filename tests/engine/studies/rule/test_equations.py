"""What is printed agrees with the decision function."""

import math
import re

import numpy as np
import pytest
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.pair_rule import TERMS, ratio_rule, term_rule
from bayescanvas.analysis.probe import explained_rule
from bayescanvas.core.language import set_language
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.model import Explanation, View
from bayescanvas.studies.rule.content import rule_report
from bayescanvas.studies.rule.figure import latex_of
from tests.engine.studies.rule.scenes import (
    IDENTITY,
    ORIGIN,
    clouds,
    evaluated,
    from_latex,
    from_plain,
    known,
    painted,
)

NORMAL_METHODS = ("nearest-mean", "mahalanobis", "lda", "qda", "rda", "naive-bayes")
UNITS = [(1, 0), (1, 40), (1, 1e9), (1e-6, 0), (1e-6, 1), (1e9, -3e12), ((1e-3, 1e4), (2000, -5e7))]


@pytest.fixture(params=[".", ","])
def decimal_mark(request):
    set_language(decimal_mark=request.param)
    yield request.param
    set_language()


def priced(scene, generator):
    scene = edits.set_priors(scene, generator.uniform(0.1, 1, len(scene.classes)).tolist())
    return edits.set_cost(
        edits.set_cost(scene, 0, 1, generator.uniform(0.2, 9)), 1, 0, generator.uniform(0.2, 3)
    )


def printed_rules(scene):
    sheet = rule_report(scene)
    latex = re.search(r"\\begin\{gather\*\}(.*)\\end\{gather\*\}", latex_of(sheet), re.DOTALL)[1]
    return from_plain(" ".join(sheet.boundary.pieces)), from_latex(latex)


def assert_agreement(scene, places, judge=None):
    """Everywhere but within a hundredth of the places' spread from the boundary."""
    analysis = Analysis(judge or scene)
    subject, step = explained_rule(analysis), 0.01 * places.std(axis=0)

    def first_wins(at):
        evidence = subject.source.evidence(analysis.plane.embed(at))
        return subject.rule.decide(evidence) == scene.explanation.pair[0]

    expected = first_wins(places)
    nudges = [sign * step * axis for axis in np.eye(len(step)) for sign in (-1, 1)]
    clear = np.all([first_wins(places + nudge) == expected for nudge in nudges], axis=0)
    assert clear.mean() > 0.9
    for rule in printed_rules(scene):
        assert (evaluated(rule, places) == expected)[clear].all(), rule


@pytest.mark.parametrize("method", NORMAL_METHODS)
@pytest.mark.parametrize(("unit", "offset"), UNITS)
def test_the_printed_boundary_decides_as_the_method_does(method, unit, offset, decimal_mark):
    for seed in range(4):
        generator = np.random.default_rng([seed, ord(decimal_mark)])
        x, labels = clouds(generator)
        pair = Explanation(pair=(0, 1) if seed % 2 else (1, 0))
        scene = priced(painted(x * unit + offset, labels, method, explanation=pair), generator)
        assert_agreement(scene, generator.normal(0, 3, (1500, 2)) * unit + offset)


@pytest.mark.parametrize("method", NORMAL_METHODS)
@pytest.mark.parametrize("kind", ["features", "slice", "fisher", "principal", "line", "fisher-line"])
def test_the_printed_boundary_holds_in_every_view(method, kind):
    generator = np.random.default_rng(3)
    x, labels = clouds(generator, features=4, size=20)
    scene = priced(painted(x * [1, 30, 0.1, 2] + 500, labels, method, view=View(kind, (2, 1))), generator)
    analysis = Analysis(scene)
    seen = analysis.plane.project(analysis.training.x)
    assert_agreement(scene, generator.normal(seen.mean(axis=0), 2 * seen.std(axis=0), (1500, seen.shape[1])))


def test_a_narrow_class_beside_a_wide_one_keeps_its_small_region():
    scene = known(((3.21987, -7.4), 1e-8 * np.array([[1, 0.9], [0.9, 1]])), (ORIGIN, 9 * IDENTITY))
    assert_agreement(scene, np.random.default_rng(0).normal((3.21987, -7.4), 6e-4, (2000, 2)))


def test_terms_switched_off_give_the_simpler_methods():
    generator = np.random.default_rng(5)
    scene = priced(painted(*clouds(generator), "qda"), generator)
    places, equal_costs = generator.normal(0, 3, (2000, 2)), replace(scene, costs=((0, 1), (1, 0)))
    for off, judge in [
        ({"cost"}, equal_costs),
        ({"prior"}, edits.set_prior_mode(scene, "equal")),
        ({"cost", "prior", "covariance"}, edits.set_method(scene, name="mahalanobis")),
        (TERMS, edits.set_method(scene, name="nearest-mean")),
    ]:
        assert_agreement(replace(scene, explanation=Explanation(terms_off=frozenset(off))), places, judge)


@pytest.mark.parametrize("method", [name for name in METHODS if name not in ("forest", "neural-net")])
def test_each_line_of_working_is_true_and_names_the_assigned_class(method, decimal_mark):
    generator = np.random.default_rng(8)
    scene = priced(painted(*clouds(generator), method), generator)
    analysis = Analysis(scene)
    for place in generator.normal(0, 2.5, (12, 2)):
        sheet = rule_report(replace(scene, probe=tuple(place)))
        assigned = scene.class_names[analysis.rule.decide(analysis.model.evidence(place[None]))[0]]
        blocks = re.findall(r"\\\[\n(.*?)\n\\quad", latex_of(sheet), re.DOTALL)
        assert sheet.title.endswith(assigned)
        assert len(blocks) == len(sheet.derivations) == (2 if method in NORMAL_METHODS else 1)
        for working, block in zip(sheet.derivations, blocks, strict=True):
            assert working.outcome == assigned
            plain = " ".join(f"{part.operator} {part.value}" for part in working.parts)
            latex = re.sub(r"\\underbrace\{(.*)\}_\{\\substack.*\n?", r"\1 ", block).replace(r"\infty", "∞")
            for line in (from_plain(plain), from_latex(latex)):
                statement, *total = line.split(" = ")
                assert evaluated(statement), line
                for each in total:
                    right = evaluated(re.split("[<>]", statement)[1])
                    assert right == pytest.approx(evaluated(each), rel=2e-3, abs=5e-3)


TURN = np.array([[0.8, -0.6], [0.6, 0.8]])
SHAPES = [
    ("line", ((2, 1), IDENTITY), 1),
    ("ellipse", ((1, 0), np.diag([2, 5])), 1),
    ("parabola", ((2, 0), np.diag([1, 4])), 1),
    ("hyperbola", ((1, 0), np.diag([0.5, 4])), 1),
    ("parallel-lines", ((0, 1), np.diag([1, 4])), 1),
    ("crossing-lines", (ORIGIN, np.diag([0.25, 4])), 1),
    ("empty", (ORIGIN, np.diag([2, 3])), 50),
    ("empty", (ORIGIN, np.diag([1, 4])), 50),
    ("empty", (ORIGIN, np.diag([1, 4])), 2),
    ("empty", (ORIGIN, IDENTITY), 1),
]


@pytest.mark.parametrize(("shape", "second", "prior"), SHAPES)
@pytest.mark.parametrize(("unit", "offset"), UNITS)
def test_the_conic_has_its_name_in_any_units(shape, second, prior, unit, offset):
    mapping = (np.ones(2) * unit)[:, None] * (TURN @ np.diag([1, 3]))
    normals = [(mapping @ m + offset, mapping @ s @ mapping.T) for m, s in ((ORIGIN, IDENTITY), second)]
    assert term_rule(Analysis(known(*normals, priors=[1, prior]))).conic.shape == shape


def test_the_threshold_of_a_rare_and_dear_class():
    scene = known((0, 1), (2, 1), priors=[0.02, 0.98], costs=((0, 40), (1, 0)))
    assert math.exp(ratio_rule(Analysis(scene)).log_threshold) == pytest.approx(1.225)
    assert term_rule(Analysis(scene)).conic.cuts == pytest.approx([0.898530], abs=1e-6)
    assert [part.value for part in rule_report(scene).ratio.parts] == ["f₁/f₂", "0.025", "49", "1.225"]


def test_a_circle_and_two_cuts():
    circle = known((ORIGIN, IDENTITY), (ORIGIN, 4 * IDENTITY))
    assert term_rule(Analysis(circle)).conic.circle[1] == pytest.approx(1.922703, abs=1e-6)
    assert rule_report(circle).boundary.name == "The boundary is a circle of radius 1.923 about (0, 0)"
    spreads = term_rule(Analysis(known((0, 1), (0, 100))))
    assert spreads.conic.cuts == pytest.approx([-2.156777, 2.156777], abs=1e-6)
    assert spreads.values["covariance"] == pytest.approx(math.log(100))
    far = rule_report(known((1e9, 1), (1e9, 100))).boundary
    assert far.name == "The cuts are at 999999997.843 and 1000000002.157"
    assert " ".join(far.pieces) == "0.99 (x₁ − 1000000000)² − 4.605 ≤ 0"


def test_a_ratio_of_100_adds_twice_its_logarithm():
    by_cost = term_rule(Analysis(known((0, 1), (2, 1), costs=((0, 100), (1, 0))))).values
    by_prior = term_rule(Analysis(known((0, 1), (2, 1), priors=[100, 1]))).values
    assert by_cost == pytest.approx({"cost": 2 * math.log(100), "prior": 0, "covariance": 0})
    assert by_prior == pytest.approx({"cost": 0, "prior": 2 * math.log(100), "covariance": 0})


def test_numbers_on_either_side_of_an_inequality_never_look_alike():
    sheet = rule_report(known((0, 1), (2, 1), probe=(1.000001, 0)))
    assert [(part.operator, part.value) for part in sheet.ratio.parts[:2]] == [("", "0.999998"), ("<", "1")]
    assert sheet.terms.parts[0].value != sheet.terms.parts[-1].value


def test_the_nearest_mean_in_tiny_units_is_no_tie():
    x = 1e-20 * np.array([[0.0], [2], [4], [6]])
    sheet = rule_report(painted(x, [0, 0, 1, 1], "nearest-mean", probe=(4e-20, 0)))
    assert [working.outcome for working in sheet.derivations] == ["B", "B"]
    assert sheet.ratio.parts[0].value == "exp(−4e−40)"
    assert sheet.boundary.name == "The cut is at 3e−20"


def test_the_boundary_says_when_it_is_that_of_terms_switched_off():
    scene = edits.set_method(welcome_scene(), name="qda")
    assert rule_report(scene).boundary.name.startswith("The boundary is")
    sheet = rule_report(replace(scene, explanation=Explanation(terms_off=frozenset(TERMS))))
    assert sheet.boundary.name == "With these terms off, the boundary is a line"
    assert sheet.boundary.name in latex_of(sheet)
