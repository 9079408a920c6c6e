"""The list of numbers that a question can ask for."""

from contextlib import suppress

import pytest

from bayescanvas.core.problems import Problem
from bayescanvas.lessons.facts import FACTS
from bayescanvas.lessons.values import offered_values, value_of
from bayescanvas.scene import edits
from tests.engine.studies.examples import binormal, sampled


@pytest.mark.slow
@pytest.mark.parametrize("scene", [binormal(), sampled((9, 9, 9), 3, "knn", "fisher"), sampled(method="rda")])
def test_every_live_number_is_offered_under_a_label_of_its_own(scene):
    scene, live = edits.set_method(scene, k=5, alpha=0.25), {}
    for name in FACTS:
        with suppress(Problem):
            live[name] = value_of(name, scene)
    offered = [each for each in offered_values(scene) if each[0] in FACTS]
    assert {name: value for name, _, value in offered} == live
    assert (live["k"], live["alpha"]) == (5, 0.25)
    assert len({label for _, label, _ in offered}) == len(offered)


def test_the_quick_list_leaves_out_resampling_unless_it_is_chosen():
    for chosen in ("", "resample_mean"):
        names = {name for name, _, _ in offered_values(sampled(), chosen, quick=True)}
        assert ("k" in names, "resample_mean" in names) == (True, bool(chosen))
