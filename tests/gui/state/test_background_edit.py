"""A slow edit neither undoes what the user does while it runs, nor ignores it."""

import numpy as np
import pytest

from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.edits import points, populations
from bayescanvas.scene.model import Scene, View
from bayescanvas.scene.rows import Rows

VALUES = np.random.default_rng(0).normal(size=(20, 3))
TABLE = with_defaults(Scene(points=Rows(VALUES, np.arange(20) % 2), view=View("principal")))


def start_flattening(user):
    """Its result cannot arrive before the event loop next runs."""
    user.open(TABLE)
    user.drag((0, 0))
    user.canvas.notices.fix_button.click()


def test_flattening_keeps_an_edit_made_meanwhile(user):
    start_flattening(user)
    user.document.edit("Cost", lambda scene: edits.set_cost(scene, 0, 1, 7))
    user.settle()
    assert (len(user.scene.features), user.scene.costs[0][1]) == (2, 7)
    user.act("undo")
    assert (len(user.scene.features), user.scene.costs[0][1]) == (3, 7)


@pytest.mark.parametrize("leave", ["view", "scene"])
def test_flattening_is_dropped_once_the_user_has_left_the_view(user, leave):
    start_flattening(user)
    if leave == "view":
        user.document.edit("View", lambda scene: edits.set_view(scene, kind="slice"))
    else:
        user.document.open(TABLE)
    user.settle()
    assert user.scene.points == TABLE.points


def test_a_sample_comes_from_the_populations_as_they_are_when_it_arrives(user):
    user.open(populations.start_populations(edits.blank_scene()))
    user.workspace.left.setCurrentIndex(1)
    user.workspace.populations.known.sample.draw.click()
    user.document.edit("Mean", lambda scene: populations.set_mean(scene, 0, 0, [0], [100]))
    user.settle()
    drawn = user.scene.points
    assert drawn.values[drawn.labels == 0, 0].mean() == pytest.approx(100, abs=1)


def test_populations_are_fitted_to_the_points_as_they_are_when_they_arrive(user):
    user.open(TABLE)
    user.workspace.populations.empty_state.from_points.click()
    user.document.edit("Erase", lambda scene: points.remove_points(scene, np.array([0])))
    user.settle()
    assert user.scene.classes[0].population[0].mean == pytest.approx(VALUES[2::2].mean(axis=0))
