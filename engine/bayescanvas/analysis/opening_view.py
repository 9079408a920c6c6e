"""The view on which a table opens in the window."""

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.planes import fisher_plane
from bayescanvas.core.problems import Problem
from bayescanvas.scene import edits
from bayescanvas.scene.model import Scene


def with_opening_view(scene: Scene) -> Scene:
    """Its model uses all the features: Fisher's plane, or a slice where the rows define no such plane."""
    if len(scene.features) <= 2:
        return scene
    fisher = edits.set_view(scene, kind="fisher")
    try:
        fisher_plane(Analysis(fisher).training, 2)
    except Problem:
        return edits.set_view(scene, kind="slice")
    return fisher
