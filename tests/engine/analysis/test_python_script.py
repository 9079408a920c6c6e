import re
import subprocess
import sys

import numpy as np
import pytest
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.python_script import needs_data_file, python_script
from bayescanvas.analysis.scores import TITLES, scores
from bayescanvas.core.problems import Problem
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene import edits
from bayescanvas.scene.model import View
from bayescanvas.scene.rows import Rows
from tests.engine.slide_scenes import clouds

NAMES = ('z"b\\', "two\nlines", "{x} 'é'")


def awkward(method):
    """Names out of order, an empty class, ties, rows that lack features, typed priors and a hold-out."""
    scene = clouds(NAMES, 60, 3, method, holdout=0.25, seed=7, view=View(axes=(2, 0)))
    values = scene.points.values.round()
    values[:5, 2] = values[5:9, 1] = np.nan
    scene = replace(
        scene, points=Rows(values, scene.points.labels), features=("a\nimport no", "b", "coding: c")
    )
    scene = edits.set_cost(edits.set_priors(edits.add_class(scene), [2, 2, 1, 3]), 2, 0, 1 / 3)
    return edits.set_method(scene, standardize=False, k=4, alpha=0.3, depth=2, trees=3, hidden=2, penalty=9.0)


def panel(scene):
    found = scores(Analysis(scene)).estimates
    return {str(TITLES[key]): estimate for key, estimate in found.items() if key != "true"}


def assert_agrees(scene, script):
    variables = {}
    exec(script, variables)

    def numbers(estimates):
        return {
            title: pytest.approx(
                (each.ecm, each.error, each.standard_error, *each.confusion.ravel()), rel=1e-12
            )
            for title, each in estimates.items()
        }

    assert {title: each.expected for title, each in numbers(variables["results"]).items()} == numbers(
        panel(scene)
    )


def test_the_script_prints_the_panels_numbers(tmp_path):
    scene, path = awkward("knn"), tmp_path / "script.py"
    path.write_text(python_script(scene), encoding="utf-8")
    printed = subprocess.run([sys.executable, path], capture_output=True, encoding="utf-8", check=True).stdout
    found = {title: float(ecm) for title, ecm in re.findall(r"(.+): ECM (\S+)", printed)}
    assert list(found) == ["Apparent", "Leave-one-out", "Test"]
    rates = np.array(re.findall(r"under the priors (\S+), share of rows wrong (\S+)", printed), float)
    np.testing.assert_allclose(
        rates, [(each.error, each.wrong_share) for each in panel(scene).values()], 1e-5
    )
    assert found == pytest.approx({title: each.ecm for title, each in panel(scene).items()}, rel=1e-5)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_agrees(method):
    assert_agrees(awkward(method), python_script(awkward(method)))


@pytest.mark.parametrize("view", [View("line"), View("fisher"), View("pairs")], ids=lambda view: view.kind)
@pytest.mark.parametrize("priors", ["data", "equal"])
@pytest.mark.parametrize("test_labels", [[0, 0, 3], [3, 3, 3]])
def test_other_views_priors_and_test_sets_agree(view, priors, test_labels):
    scene = replace(awkward("kde"), view=view, test=Rows(np.eye(3), test_labels))
    scene = edits.set_method(edits.set_prior_mode(scene, priors), standardize=True)
    assert_agrees(scene, python_script(scene))


def test_many_rows_go_to_a_file(tmp_path):
    scene = clouds(NAMES, 10_001, holdout=0.2)
    assert needs_data_file(scene)
    assert not needs_data_file(clouds(count=10_000))
    script = python_script(scene, tmp_path / "it's data.npz")
    assert len(script) < 1000
    assert_agrees(scene, script)


@pytest.mark.parametrize("scene", [edits.blank_scene(), clouds(count=0, known=True), clouds(count=5)])
def test_without_a_whole_model_it_says_so(scene):
    with pytest.raises(Problem, match="no fitted model"):
        python_script(scene)
