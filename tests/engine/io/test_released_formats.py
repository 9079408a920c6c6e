"""Files that format 1 wrote, which every later release must open.

NEVER REGENERATE OR EDIT the files in tests/fixtures: they stand for those that teachers keep. If a test here
fails, mend the reader or add a migration. A new format gets new files beside these.
"""

import json
import math
from pathlib import Path

import msgspec
import numpy as np
import pytest
from scipy import stats

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.scores import scores
from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.io.scene_file import read_scene
from bayescanvas.scene.rows import Rows
from bayescanvas.views.canvas import canvas_frame
from tests.files import write_scene

FIXTURES = Path(__file__).parents[2] / "fixtures"


def assert_holds(opened, stored, where):
    """Every stored value is in what was opened, which may have gained fields since."""
    if isinstance(opened, Rows):
        assert opened.labels.tolist() == stored["labels"], where
        assert np.array_equal(
            opened.values.ravel(), np.array(stored["values"], float).ravel(), equal_nan=True
        )
    elif isinstance(opened, msgspec.Struct):
        for name in stored.keys() - {"format"}:
            assert_holds(getattr(opened, name), stored[name], f"{where}.{name}")
    elif isinstance(opened, tuple):
        for index, (part, stored_part) in enumerate(zip(opened, stored, strict=True)):
            assert_holds(part, stored_part, f"{where}[{index}]")
    else:
        assert opened == (set(stored) if isinstance(opened, frozenset) else stored), where


@pytest.mark.parametrize("name", ["format-1.bayes", "format-1-coin.bayes"])
def test_every_stored_value_comes_back_and_is_saved_again(name, tmp_path):
    scene = read_scene(FIXTURES / name)
    assert_holds(scene, json.loads((FIXTURES / name).read_bytes()), name)
    write_scene(tmp_path / name, scene)
    assert read_scene(tmp_path / name) == scene
    assert canvas_frame(scene, (200, 150)).chart.marks


def test_the_full_scene_gives_the_same_numbers():
    found = scores(Analysis(read_scene(FIXTURES / "format-1.bayes")))
    counted = {key: found.estimates[key].ecm for key in ("apparent", "leave_one_out", "test")}
    assert counted == pytest.approx({"apparent": 1 / 120, "leave_one_out": 311 / 1320, "test": 1 / 8})
    integrals = found.estimates["true"].ecm, found.bayes.ecm, found.manual.ecm
    assert integrals == pytest.approx((0.3825, 0.2968, 1.5134), abs=0.003)


def test_the_coins_give_the_same_bayes_cost():
    fair, loaded = (stats.binom.pmf(range(7), 6, heads) for heads in (0.5, 0.8))
    found = scores(Analysis(read_scene(FIXTURES / "format-1-coin.bayes")))
    assert found.bayes.ecm == pytest.approx(np.minimum(0.75 * fair, 2 * 0.25 * loaded).sum())


def test_the_lesson_opens_whole_and_gives_the_same_numbers():
    path = FIXTURES / "format-1.bayeslesson"
    lesson, stored = read_lesson(path), json.loads(path.read_bytes())
    for step in stored["steps"]:
        for instruction in ("start", "sample"):
            step.pop(instruction, None)
    assert_holds(lesson, stored, "lesson")
    equal, dearer, sampled, iris = (step.scene for step in lesson.steps)
    assert (dearer.method.name, dearer.method.k) == ("knn", 9)
    assert len(sampled.points) == 30
    cut = 1 - math.log(4) / 2
    floors = stats.norm.cdf(-1), (stats.norm.sf(cut) + 4 * stats.norm.cdf(cut - 2)) / 2
    assert [scores(Analysis(scene)).bayes.ecm for scene in (equal, dearer)] == pytest.approx(floors, abs=1e-5)
    assert scores(Analysis(iris)).estimates["leave_one_out"].ecm == pytest.approx(3 / 150)
