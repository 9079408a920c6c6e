"""Each statistic against its definition, SciPy or scikit-learn."""

from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import linalg, stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import LeaveOneOut, cross_val_predict

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.plot.layout.geometry import Box, Viewport
from bayescanvas.plot.layout.labels import place_labels
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.discriminant.arrows import _name_places
from bayescanvas.studies.discriminant.canonical import canonical_scores
from bayescanvas.studies.discriminant.report import report_values
from bayescanvas.studies.discriminant.topics import TOPICS
from tests.engine.studies.examples import sampled

SCENE = sampled((40, 25, 12), 4, kind="fisher")
X, LABELS = SCENE.points.values, SCENE.points.labels
GROUPS = [X[label == LABELS] for label in range(3)]
WITHIN = sum(np.cov(group.T) * (len(group) - 1) for group in GROUPS)
TOTAL = np.cov(X.T) * 76


def close(found, expected):
    np.testing.assert_allclose(found, expected, rtol=1e-6, atol=1e-10)


@pytest.fixture(scope="module")
def values():
    return report_values(SCENE)


def test_each_feature_has_its_analysis_of_variance(values):
    close([values["univariate"]["F"], values["univariate"]["p"]], stats.f_oneway(*GROUPS))
    close(values["univariate"]["wilks_lambda"], WITHIN.diagonal() / TOTAL.diagonal())
    first = TOPICS["means"].block(Analysis(SCENE)).rows[0]
    expected = [[group[:, 0].mean(), group[:, 0].std(ddof=1)] for group in (*GROUPS, X)]
    assert [float(cell.replace("−", "-")) for cell in first[1:]] == pytest.approx(
        np.ravel(expected), abs=0.005
    )


def test_box_m_follows_its_definition(values):
    own = sum((len(group) - 1) * np.log(linalg.det(np.cov(group.T))) for group in GROUPS)
    m = 74 * np.log(linalg.det(WITHIN / 74)) - own
    chi_square = m * (1 - (1 / 39 + 1 / 24 + 1 / 11 - 1 / 74) * 43 / 60)
    close(list(values["box_m"].values()), [m, chi_square, 20, stats.chi2.sf(chi_square, 20)])


def test_mardia_follows_its_double_sums_in_large_classes_and_small(values):
    for group, found in zip(GROUPS, values["mardia"].values(), strict=True):
        centred, n = group - group.mean(axis=0), len(group)
        products = centred @ linalg.inv(np.cov(group.T, bias=True)) @ centred.T
        b1, b2 = (products**3).mean(), (products.diagonal() ** 2).mean()
        close([found["skewness"], found["skewness_p"]], [b1, stats.chi2.sf(n * b1 / 6, 20)])
        close(
            [found["kurtosis"], found["kurtosis_p"]], [b2, 2 * stats.norm.sf(abs(b2 - 24) / (192 / n) ** 0.5)]
        )


def test_the_qq_plot_pairs_ordered_distances_with_quantiles():
    dots = TOPICS["qq"].block(Analysis(SCENE)).figure.single_chart.marks[-1]
    centred = GROUPS[2] - GROUPS[2].mean(axis=0)
    distances = np.sort((centred @ linalg.inv(np.cov(centred.T)) * centred).sum(axis=1))
    close(dots.xy.T, [stats.chi2.ppf((np.arange(12) + 0.5) / 12, 4), distances])


def test_canonical_functions_solve_the_eigenproblem(values):
    found = values["canonical"]
    eigenvalues, vectors = (each[..., :-3:-1] for each in linalg.eigh(TOTAL - WITHIN, WITHIN))
    close(found["eigenvalues"], eigenvalues)
    close(np.abs(found["raw_coefficients"]), np.abs(vectors) * 74**0.5)
    close(found["wilks_lambda"], [linalg.det(WITHIN) / linalg.det(TOTAL), 1 / (1 + eigenvalues[1])])
    close(found["p"], stats.chi2.sf(-72.5 * np.log(found["wilks_lambda"]), [8, 3]))
    standardized = np.array(found["standardized_coefficients"])
    close(standardized, found["raw_coefficients"] * np.sqrt(WITHIN.diagonal() / 74)[:, None])
    close(standardized.max(axis=0), np.abs(standardized).max(axis=0))
    scores = X @ found["raw_coefficients"] + found["constants"]
    close(canonical_scores(Analysis(SCENE).training, X), scores)
    close(scores.mean(axis=0), 0)
    both = np.hstack([X, scores])
    means = np.array([both[label == LABELS].mean(axis=0) for label in range(3)])
    close(found["centroids"], means[:, 4:])
    close(found["structure_matrix"], np.corrcoef((both - means[LABELS]).T)[:4, 4:])


@pytest.mark.parametrize("seed", range(12))
def test_the_plane_has_the_signs_of_the_tables_and_arrows_along_the_structure_matrix(seed):
    mixed = X @ np.random.default_rng(seed).normal(size=(4, 4))
    scene = replace(SCENE, points=Rows(mixed, LABELS))
    found, marks = (
        report_values(scene)["canonical"],
        TOPICS["plane"].block(Analysis(scene)).figure.charts[0].marks,
    )
    close([mark.xy[0] for mark in marks[3:9:2]], found["centroids"])
    tips = {name.text: tip for name, tip in zip(marks[10:], marks[9].xy[1::7], strict=True)}
    ratios = np.array([tips[name] for name in scene.features]) / found["structure_matrix"]
    close(ratios, abs(ratios[0, 0]))


def test_a_short_arrow_is_not_named_at_the_tip_of_a_long_one():
    tips = np.array([[0.52, 0.51], [0.85, 0.49], [0.51, 0.48], [0.51, 0.45]])
    assert np.abs(_name_places(tips, 0.5) - tips)[:, 0].max() < 0.05


@pytest.mark.parametrize("height", [60, 75, 300])
def test_the_names_of_ten_arrows_do_not_overlap_in_a_low_chart(height):
    scene = replace(
        sampled((30, 20, 25), 10, kind="fisher"), features=tuple(f"bill length {i}" for i in range(10))
    )
    [chart] = TOPICS["plane"].block(Analysis(scene)).figure.charts
    view = Viewport(Box(0, 0, 860, height), chart.x, chart.y)
    placed = place_labels(chart.marks, view, Style(), lambda text, size, _bold: 0.6 * size * len(text))
    assert len(placed) == 10
    for one, other in combinations((each.box for each in placed), 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        assert min(across, min(one.bottom, other.bottom) - max(one.top, other.top)) < 0.1


def test_logistic_coefficients_of_a_two_by_two_table_have_their_closed_form():
    counts = [10, 4, 3, 9]
    points = Rows(np.repeat([[0.0], [0], [1], [1]], counts, axis=0), np.repeat([0, 1, 0, 1], counts))
    scene = edits.set_method(
        replace(sampled(features=1, kind="line"), points=points), name="logistic", penalty=0.0
    )
    found = report_values(edits.set_priors(scene, [0.9, 0.1]))["logistic"]
    coefficients = np.log([4 / 10, 9 / 3 / (4 / 10)])
    errors = np.sqrt([1 / 10 + 1 / 4, sum(1 / count for count in counts)])
    z = coefficients / errors
    close(list(found.values()), [coefficients, errors, z, 2 * stats.norm.sf(np.abs(z))])
    assert report_values(edits.set_method(scene, penalty=1.0))["logistic"] is None
    apart = report_values(replace(scene, points=Rows([[0], [1], [2], [3]], [0, 0, 1, 1])))
    assert "separated" in apart["not_applicable"]["logistic"]


def test_rates_are_those_of_left_out_refits():
    scene = sampled((40, 25), 3, kind="fisher")
    x, labels = scene.points.values, scene.points.labels
    model = LinearDiscriminantAnalysis(priors=[40 / 65, 25 / 65])
    odds = cross_val_predict(model, x, labels, cv=LeaveOneOut(), method="decision_function")
    expected = (odds[labels == 1] > 0).mean(), (odds[labels == 0] < 0).mean(), roc_auc_score(labels, odds)
    second = TOPICS["rates"].block(Analysis(scene)).rows[1]
    assert list(map(float, second[1:])) == pytest.approx([25, *expected], abs=1e-4)
