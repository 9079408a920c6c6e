import csv
import io

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.linalg import eigh
from scipy.special import softmax

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import predictions
from bayescanvas.core.problems import Problem
from bayescanvas.scene import edits
from bayescanvas.scene.edits import points as point_edits
from bayescanvas.scene.examples import EXAMPLES
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.summary.figure import summary_table, topics


def whole(name):
    return edits.set_view(EXAMPLES[name].build(), kind="fisher")


def copied(scene, topic):
    rows = list(csv.reader(io.StringIO(summary_table(Analysis(scene), topic).text()), delimiter="\t"))
    return np.array([[float(cell or "nan") for cell in row[1:]] for row in rows[1:]])


def groups(scene):
    return [scene.points.values[scene.points.labels == label] for label in range(len(scene.classes))]


def pooled(scene):
    return sum((len(x) - 1) * np.cov(x.T) for x in groups(scene)) / (len(scene.points) - len(scene.classes))


def test_moments_are_the_textbook_ones():
    scene = whole("wine")
    counts, priors, *means = copied(scene, "means")
    assert counts.tolist() == [59, 71, 48]
    assert priors == pytest.approx(counts / 178)
    assert np.transpose(means) == pytest.approx(np.array([x.mean(axis=0) for x in groups(scene)]), rel=1e-13)
    assert copied(scene, 1) == pytest.approx(np.cov(groups(scene)[1].T), rel=1e-11)
    assert copied(scene, "pooled") == pytest.approx(pooled(scene), rel=1e-11)


def test_scores_are_the_closed_form_whatever_the_method():
    scene = edits.set_priors(edits.set_method(whole("iris"), name="knn"), [1, 2, 7])
    means = np.array([x.mean(axis=0) for x in groups(scene)]).T
    slopes = np.linalg.solve(pooled(scene), means)
    constants = np.log([0.1, 0.2, 0.7]) - (means * slopes).sum(axis=0) / 2
    assert copied(scene, "scores") == pytest.approx(np.vstack([constants, slopes]), rel=1e-10)


@pytest.mark.parametrize("name", ["iris", "wine", "breast-cancer", "digits"])
def test_printed_scores_give_the_posteriors_of_lda(name):
    scene = whole(name)
    scene = edits.set_priors(scene, list(range(1, len(scene.classes) + 1)))
    analysis, x = Analysis(scene), scene.points.values
    posteriors = predictions(analysis.model, analysis.rule, x).posteriors
    (table,) = summary_table(analysis, "scores").figure().cells
    on_screen = np.array([[float(cell.replace("−", "-")) for cell in row[1:]] for row in table.rows])
    for scores, tolerance in ((copied(scene, "scores"), 1e-8), (on_screen, 2e-3)):
        assert softmax(scores[0] + x @ scores[1:], axis=1) == pytest.approx(posteriors, abs=tolerance)


def test_fishers_directions_solve_the_eigenproblem_and_are_the_views_axes():
    scene = whole("wine")
    x = scene.points.values
    offsets = [(len(group), group.mean(axis=0) - x.mean(axis=0)) for group in groups(scene)]
    values, vectors = eigh(sum(n * np.outer(d, d) for n, d in offsets), pooled(scene))
    table = copied(scene, "fisher")
    assert table[0] == pytest.approx(values[:-3:-1] / values.sum())
    assert np.abs(table[2:]) == pytest.approx(np.abs(vectors[:, :-3:-1]))
    assert table[1] + x @ table[2:] == pytest.approx(Analysis(scene).plane.project(x))


def test_the_summary_is_of_the_training_rows_in_the_shown_features():
    table = copied(replace(EXAMPLES["iris"].build(), holdout=0.2), "means")
    assert table.shape == (4, 3)
    assert table[0].tolist() == [40, 40, 40]


def test_a_large_table_is_cut_in_a_figure_but_not_in_a_copy():
    values = np.random.default_rng(0).random((200, 80))
    scene = replace(edits.blank_scene(80), points=Rows(values, np.arange(200) % 2))
    scene = edits.set_view(scene, kind="slice")
    assert "Only a part" in summary_table(Analysis(scene), "pooled").figure().caption
    assert copied(scene, "pooled").shape == (80, 80)


def test_an_empty_class_has_no_score_and_thin_data_are_a_problem():
    scene = edits.add_class(whole("iris"))
    assert copied(scene, "scores").shape == (5, 3)
    one_point = point_edits.add_points(edits.blank_scene(), np.zeros((1, 2)), 0)
    for thin, first in ((edits.blank_scene(), 0), (one_point, 1)):
        for topic, _ in topics(thin)[first:]:
            with pytest.raises(Problem):
                summary_table(Analysis(thin), topic)
