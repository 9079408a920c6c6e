"""New items that are far from every class."""

import numpy as np
import pytest
from msgspec.structs import replace
from scipy.spatial.distance import mahalanobis
from scipy.stats import chi2, f

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import far_items
from bayescanvas.cli.main import run
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.items.figure import items_figure, predict_items
from tests.engine.slide_scenes import clouds


def far(scene, *items):
    return far_items(Analysis(scene), np.array(items, float))


def with_points(x, labels):
    return replace(clouds(method="knn"), points=Rows(x, labels))


@pytest.mark.parametrize("method", ["lda", "knn", "tree"])
def test_the_distance_is_to_the_nearest_class_under_its_own_covariance(method):
    scene = clouds(method=method)
    groups = [scene.points.values[scene.points.labels == label] for label in (0, 1)]
    least = min(mahalanobis([3, 40], rows.mean(axis=0), np.linalg.inv(np.cov(rows.T))) for rows in groups)
    assert far(scene, [1, 0], [3, 40], [np.nan, 99]) == {1: pytest.approx(least)}


def test_the_limit_is_that_of_a_new_row_from_a_normal_class():
    square = np.tile([(-1, -1), (-1, 1), (1, -1), (1, 1)], (5, 1))
    scene = with_points(np.vstack([square, square + 100]), [0] * 20 + [1] * 20)
    limit = np.sqrt(20 / 19 * (2 * 19 * 21) / (20 * 18) * f.isf(1e-4, 2, 18))
    assert list(far(scene, [0.999 * limit, 0], [1.001 * limit, 0], [50, 50])) == [1, 2]


def test_known_populations_have_the_chi_squared_limit():
    limit = np.sqrt(chi2.isf(1e-4, 2))
    found = far(clouds(count=0, known=True), [0, 0.999 * limit], [0, 1.001 * limit])
    assert found == {1: pytest.approx(1.001 * limit)}


@pytest.mark.parametrize(
    "x",
    [
        np.random.default_rng(0).lognormal(0, 1.5, (400, 2)),
        np.random.default_rng(0).normal(size=(8, 2)),
        np.column_stack([np.arange(20), np.ones(20)]),
        np.column_stack([np.arange(20), np.arange(20)]),
        np.eye(2),
    ],
    ids=["skewed", "few", "constant", "collinear", "one each"],
)
def test_no_training_row_is_far_but_a_wild_item_is(x):
    assert list(far(with_points(x, np.arange(len(x)) % 2), *x, [1e5, 1])) == [len(x)]


def test_the_exported_table_names_the_far_items():
    scene = replace(clouds(), new_items=Rows([[0, 0], [0, 50]]), item_names=("Ana", "Bia"))
    assert "Item “Bia” is far from every class" in items_figure(predict_items(scene)).caption
    both = replace(scene, new_items=Rows([[50, 0], [0, 50]]))
    assert "(2 in all): Ana (d = " in items_figure(predict_items(both)).caption


def test_predict_notes_kilograms_typed_for_grams(tmp_path, capsys):
    masses = np.random.default_rng(0).normal([3700, 5100], 400, (60, 2))
    rows = "".join(f"{light:.1f},light\n{heavy:.1f},heavy\n" for light, heavy in masses)
    (tmp_path / "birds.csv").write_text("mass,kind\n" + rows)
    (tmp_path / "new.csv").write_text("mass\n3900\n3.9\n")
    assert run(["predict", str(tmp_path / "birds.csv"), str(tmp_path / "new.csv")]) == 0
    distance = ((masses.mean(axis=0) - 3.9) / masses.std(axis=0, ddof=1)).min()
    assert f"“2” is far from every class (Mahalanobis distance {distance:.1f} to" in capsys.readouterr().err
