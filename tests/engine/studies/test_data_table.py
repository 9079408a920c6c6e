"""The Data tab's answers, order and export."""

import csv

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import scores
from bayescanvas.scene import edits
from bayescanvas.scene.edits import cells, columns
from bayescanvas.studies.data.casewise import casewise
from bayescanvas.studies.data.table import ConfusionRows, RowQuery, data_columns, run_query, write_table
from tests.engine.scene.test_columns import RECENT, birds


def names(result):
    scene = result.answers.scene
    return columns.row_names(scene, scene.points.joined(scene.test))[result.rows].tolist()


def test_posteriors_are_those_of_a_refit_without_the_row_and_scores_have_unit_variance():
    scene = edits.set_prior_mode(birds(), "equal")
    found, x, labels = casewise(scene), scene.points.values, scene.points.labels
    for row in range(len(x)):
        groups = [x[(labels == label) & (np.arange(len(x)) != row)] for label in range(3)]
        pooled = sum((len(group) - 1) * np.cov(group.T) for group in groups) / (len(x) - 4)
        densities = np.array(
            [multivariate_normal(group.mean(axis=0), pooled).pdf(x[row]) for group in groups]
        )
        assert found.posteriors[row] == pytest.approx(densities / densities.sum())
    within = np.vstack([found.scores[labels == k] - found.scores[labels == k].mean(axis=0) for k in range(3)])
    assert within.T @ within / (len(x) - 3) == pytest.approx(np.eye(2), abs=1e-9)


@pytest.mark.parametrize("method", ["lda", "knn", "tree"])
@pytest.mark.parametrize(
    "split", [lambda s: columns.set_test_where(s, RECENT), lambda s: cells.set_holdout(s, 0.3)]
)
def test_every_confusion_cell_has_as_many_rows_as_it_counts(method, split):
    scene = edits.set_method(edits.set_cost(split(cells.add_blank_point(birds(), 0)), 0, 1, 4), name=method)
    for key, estimate in scores(Analysis(scene)).estimates.items():
        for (true, assigned), count in [*np.ndenumerate(estimate.confusion), ((None, None), estimate.rows)]:
            query = RowQuery(key == "apparent", ConfusionRows(key == "test", true, assigned))
            assert len(run_query(scene, query).rows) == count


def test_rows_are_filtered_and_sorted():
    scene = columns.set_test_where(birds(), RECENT)
    by = {column.key: column for column in data_columns(scene)}

    def shown(**query):
        return names(run_query(scene, RowQuery(**query)))

    assert shown(text="BIRD 3", sort=by["name"]) == ["bird 3", "bird 30", "bird 31"]
    assert shown(text="Mass >= 2900", sort=by["mass"], descending=True) == ["bird 31", "bird 30", "bird 29"]
    assert shown(subset="test", text="class = a") == ["bird 3", "bird 15", "bird 27"]
    for descending in (False, True):
        assert shown(sort=by["island"], descending=descending)[-1] == "bird 27"
    assert "not a number" in run_query(scene, RowQuery(text="mass > big")).problem


def test_the_export_has_the_rows_shown_and_says_which_estimate_assigned_them(tmp_path):
    scene = columns.set_test_where(birds(), RECENT)
    write_table(tmp_path / "rows.csv", scene, RowQuery(text="mass < 400"))
    first, second = csv.DictReader((tmp_path / "rows.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (
        " ".join(first)
        == "row name class predicted p_a p_b p_c score_1 score_2 bill mass tag year island seen estimate"
    )
    assert [first[key] for key in ("row", "tag", "year", "estimate")] == ["2", "002", "2002", "leave_one_out"]
    assert (second["name"], second["estimate"]) == ("bird 3", "test")
    assert float(first["p_b"]) == casewise(scene).posteriors[0, 1]
