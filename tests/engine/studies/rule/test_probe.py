"""The probe's numbers and marks, and what the sheet says in awkward cases."""

import itertools
import re
from itertools import chain

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.spatial.distance import mahalanobis
from scipy.stats import multivariate_normal

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.pair_rule import TERMS
from bayescanvas.analysis.probe import evaluate_probe
from bayescanvas.core.problems import Problem
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import Label, Lines
from bayescanvas.plot.export.saving import render
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import Style
from bayescanvas.regions.plane import Grid
from bayescanvas.scene import edits
from bayescanvas.scene.model import Class, Explanation, View
from bayescanvas.studies.registry import STUDIES
from bayescanvas.studies.rule import edits as rule_edits
from bayescanvas.studies.rule import layers as probe_layers
from bayescanvas.studies.rule.content import rule_report
from bayescanvas.studies.rule.figure import latex_of
from bayescanvas.views.layers.context import LayerContext, LayerOutput
from tests.engine.studies.rule.scenes import IDENTITY, ORIGIN, clouds, known, normal, painted

X, LABELS = clouds(np.random.default_rng(1), classes=3)
PROBE = (0.4, -0.3)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def drawn(layer, scene):
    return LayerOutput(layer(LayerContext(Analysis(scene), Grid((-6, 6), (-6, 6), 400, 400))))


def curves(marks):
    return [mark.xy for mark in marks if isinstance(mark, Lines) and mark.dash == "dotted"]


def words(marks):
    return [mark.text for mark in marks if isinstance(mark, Label)]


def test_the_reading_matches_scipy():
    scene = edits.set_cost(painted(X, LABELS, "qda", probe=PROBE), 2, 0, 7)
    reading, groups = evaluate_probe(Analysis(scene)), [X[index == LABELS] for index in range(3)]
    densities = np.array([multivariate_normal(g.mean(0), np.cov(g.T)).pdf(PROBE) for g in groups])
    assert np.exp(reading.log_evidence) == pytest.approx(densities)
    assert reading.scores == pytest.approx(np.log(densities / 3))
    assert reading.euclidean == pytest.approx([np.linalg.norm(g.mean(0) - PROBE) for g in groups])
    assert reading.mahalanobis == pytest.approx(
        [mahalanobis(g.mean(0), PROBE, np.linalg.inv(np.cov(g.T))) for g in groups]
    )
    assert reading.expected_costs == pytest.approx(densities / densities.sum() @ np.array(scene.costs))


def test_lda_shows_whole_densities_under_the_pooled_covariance():
    groups = [X[index == LABELS] for index in range(3)]
    pooled = np.mean([np.cov(group.T) for group in groups], axis=0)
    reading = evaluate_probe(Analysis(painted(X, LABELS, "lda", probe=PROBE)))
    assert reading.log_evidence == pytest.approx(
        [multivariate_normal(g.mean(0), pooled).logpdf(PROBE) for g in groups]
    )


def test_a_models_evidence_is_its_probability_over_the_share_of_rows():
    reading = evaluate_probe(Analysis(painted(X[5:], LABELS[5:], "logistic", probe=PROBE)))
    assert np.exp(reading.log_evidence) * np.array([7, 12, 12]) / 31 == pytest.approx(reading.posteriors)


def test_a_mixture_is_measured_by_its_overall_mean_and_variance_and_has_no_terms():
    scene = known((0, 1), (0, 1), probe=(4, 0))
    humps = replace(scene.classes[1], population=(normal(-1, 1), normal(5, 1)))
    scene = replace(scene, classes=(scene.classes[0], humps))
    assert evaluate_probe(Analysis(scene)).mahalanobis == pytest.approx([4, 2 / np.sqrt(10)])
    assert (rule_report(scene).terms, rule_report(scene).switchable) == (None, ())


def test_each_ellipse_keeps_the_probes_distance_also_on_a_slice():
    x, labels = clouds(np.random.default_rng(2), features=3)
    scene = painted(x, labels, "qda", probe=PROBE, view=View("slice", held=(0, 0, 1.5)))
    analysis = Analysis(scene)
    reading, rings = evaluate_probe(analysis), curves(drawn(probe_layers.probe, scene).under)
    for ring, index in zip(rings, np.argsort(-reading.euclidean), strict=True):
        group = x[labels == index]
        precision = np.linalg.inv(np.cov(group.T))
        distances = [mahalanobis(item, group.mean(0), precision) for item in analysis.plane.embed(ring)]
        assert distances == pytest.approx([reading.mahalanobis[index]] * len(ring))


def test_many_classes_draw_three_ellipses_and_export_six_rows():
    scene = painted(*clouds(np.random.default_rng(2), classes=40), "lda", probe=PROBE)
    assert len(curves(drawn(probe_layers.probe, scene).under)) == 3
    assert len(rule_report(scene).classes.rows) == 40
    rows = STUDIES["rule"].figure(scene).cells[0].rows
    assert (len(rows), sum("◄" in row[0] for row in rows)) == (6, 1)


def test_the_standardised_neighbourhood_passes_through_the_last_neighbour():
    x = X * [1, 0.2]
    scene = painted(x, LABELS, "knn", {"standardize": True}, probe=PROBE)
    (ring,) = curves(drawn(probe_layers.probe, scene).under)
    deviations = x.std(axis=0, ddof=1)
    fifth = np.sort(np.linalg.norm((x - PROBE) / deviations, axis=1))[4]
    assert np.linalg.norm((ring - PROBE) / deviations, axis=1) == pytest.approx([fifth] * len(ring))


def test_both_kinds_of_tie_among_neighbours_are_marked():
    x = [(0.5, 0), (0, 1), (-1, 0), (0, -1), (5, 5), (-5, 5)]
    scene = painted(x, [1, 0, 0, 1, 0, 1], "knn", {"k": 2}, probe=(0, 0))
    marks, sheet = drawn(probe_layers.probe, scene), rule_report(scene)
    assert words(marks.over) == ["A: 2 · B: 2 (a tie)"]
    assert [len(mark.xy) for mark in marks.over if getattr(mark, "marker", "") == "diamond"] == [3]
    assert (sheet.title[-1], sheet.ratio.outcome) == ("B", "a tie")
    assert "the nearest point decides" in " ".join(sheet.remarks)


def test_the_kernel_is_drawn_at_one_and_two_bandwidths():
    marks = drawn(probe_layers.probe, painted(X, LABELS, "kde", {"bandwidth": 0.7}, probe=PROBE))
    assert [np.linalg.norm(ring - PROBE, axis=1).mean() for ring in curves(marks.under)] == pytest.approx(
        [1.4, 0.7]
    )
    assert words(marks.over) == ["h = 0.7"]


def test_the_boundary_without_a_term_is_drawn_where_it_lies():
    dear = {"costs": ((0, 5), (1, 0)), "explanation": Explanation(terms_off=frozenset({"cost"}))}
    marks = drawn(probe_layers.terms_boundary, known((ORIGIN, IDENTITY), (ORIGIN, 4 * IDENTITY), **dear))
    assert np.linalg.norm(marks.under[0].xy, axis=1) == pytest.approx(1.922703, abs=1e-3)
    assert marks.keys[0].text == "Terms off: Cost"
    cuts = drawn(probe_layers.terms_boundary, known((0, 1), (0, 100), **dear)).under[0].xy[:, 0]
    assert np.unique(cuts[np.isfinite(cuts)]) == pytest.approx([-2.156777, 2.156777], abs=1e-6)


def test_of_truth_chooses_between_the_method_and_the_populations():
    scene = replace(
        known((ORIGIN, IDENTITY), ((2, 0), IDENTITY)), points=painted(X[:24], LABELS[:24], "qda").points
    )
    assert rule_report(scene).title.startswith("LDA")
    assert rule_report(rule_edits.set_of_truth(scene, True)).boundary.pieces == ("−2 x₁", "+ 2 ≥ 0")


@pytest.mark.parametrize("method", ["qda", "knn"])
def test_zero_costs_and_priors_give_no_nan_and_never_contradict_the_rule(method):
    for first, second, priors, probe in itertools.product(
        (0, 2), (0, 3), ([0, 1], [1, 0], [1, 1]), (None, PROBE, (4, 4), (-1e5, 0))
    ):
        scene = painted(X[:24], LABELS[:24], method, costs=((0, first), (second, 0)), probe=probe)
        sheet = rule_report(edits.set_priors(scene, priors))
        assert not re.search("nan|inf(?!ty)|--", latex_of(sheet))
        for working in sheet.derivations:
            if probe and working.parts[0].formula:
                assert working.outcome in (sheet.title[-1], "a tie")


def test_with_unequal_costs_the_pair_is_said_to_stand_alone():
    scene = painted(X, LABELS, "lda", probe=PROBE, explanation=Explanation(pair=(2, 0)))
    assert "The greatest score" in rule_report(scene).remarks[0]
    sheet = rule_report(edits.set_cost(scene, 0, 2, 8))
    assert "two classes alone" in sheet.remarks[0]
    assert sheet.ratio.outcome_name == "Of the pair"
    assert (sheet.ratio.parts[1].formula, sheet.ratio.parts[1].value) == ("c(3|1)/c(1|3)", "8")


def test_a_naive_rule_says_that_it_ignores_costs():
    sheet = rule_report(edits.set_cost(painted(X[:24], LABELS[:24], "mahalanobis"), 0, 1, 9))
    assert (sheet.ratio.parts[0].name, sheet.ratio.parts[-1].value) == ("Evidence ratio", "1")
    assert "equal priors and unit costs" in sheet.remarks[-1]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("$a_b$", r"\$a\_b\$"),
        ("_x", r"\_x"),
        ('a"b', r"a\texttt{\char34}b"),
        ("100%", r"100\%"),
        (r"\bf{x}&#", r"\textbackslash{}bf\{x\}\&\#"),
    ],
)
def test_names_stay_text_in_latex(name, written):
    scene = known((0, 1), (2, 1), probe=(0, 0), features=(name,))
    latex = latex_of(rule_report(edits.change_class(scene, 0, name=name)))
    assert latex.count(written) == 6
    assert latex.isascii()


def test_the_figure_exports():
    assert (
        render(
            STUDIES["rule"].figure(painted(X, LABELS, "qda", probe=PROBE)), "pdf", SIZES["column"], Style()
        )[:4]
        == b"%PDF"
    )


@pytest.mark.parametrize("method", [name for name in METHODS if name not in ("forest", "neural-net")])
def test_awkward_scenes_give_a_sheet_or_a_problem(method):
    generator, sheets = np.random.default_rng(0), 0
    for _ in range(40):
        classes, features, count = (
            generator.integers(1, 5),
            generator.integers(1, 5),
            generator.integers(1, 25),
        )
        x = generator.normal(size=(count, features)).round(generator.integers(0, 3))
        x[:, -1] = generator.choice([0, 1]) * x[:, 0] if generator.random() < 0.3 else x[:, -1]
        x *= generator.choice([1, 1e-30, 1e30])
        kind = str(generator.choice(["features", "slice", "fisher", "principal", "line", "fisher-line"]))
        off = frozenset(term for term in TERMS if generator.random() < 0.4)
        scene = painted(
            x,
            generator.integers(classes, size=count),
            method,
            {"standardize": bool(generator.integers(2))},
            classes=(Class(),) * classes,
            view=View(kind, (0, max(features - 1, 1))),
            explanation=Explanation(terms_off=off),
        )
        scene = rule_edits.set_probe(scene, generator.normal(size=2) * generator.choice([0, 1, 1e50]))
        try:
            marks = drawn(lambda on: chain(probe_layers.probe(on), probe_layers.terms_boundary(on)), scene)
            assert marks.over
            assert not re.search(r"\bnan\b|\binf\b", latex_of(rule_report(scene)))
            sheets += 1
        except Problem:
            continue
    assert sheets >= 5
