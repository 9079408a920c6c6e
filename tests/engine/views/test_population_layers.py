import numpy as np
import pytest
from msgspec.structs import replace
from scipy import stats

from bayescanvas.plot.description import INK, Lines, RegionFill, Shading
from bayescanvas.plot.style import rgb_channels
from bayescanvas.regions.plane import Grid
from bayescanvas.scene import edits
from bayescanvas.scene.edits import manual_regions
from bayescanvas.scene.edits.populations import draw_sample
from bayescanvas.scene.model import Drawing, View
from bayescanvas.scene.rows import Rows
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.layers.populations import MANUAL_RULE_COLOUR
from tests.engine.known_populations import known, part, random_scene

GRID = Grid((-4.0, 4.0), (-4.0, 4.0), 320, 320)
X, Y = np.meshgrid(GRID.xs, GRID.ys)
PAIR = known(part([-1, 0]), part([1, 0]), view=View(x=GRID.x, y=GRID.y))


def frame(scene, *layers, draft=False):
    return canvas_frame(replace(scene, layers=frozenset(layers)), (GRID.width, GRID.height), draft)


def marks(scene, kind, *layers):
    return [mark for mark in frame(scene, *layers).chart.marks if isinstance(mark, kind)]


def vertices(line):
    return line.xy[~np.isnan(line.xy[:, 0])]


def area(rings):
    return sum((ring[:-1, 0] * ring[1:, 1] - ring[1:, 0] * ring[:-1, 1]).sum() / 2 for ring in rings)


@pytest.mark.parametrize("with_points", [False, True])
def test_the_bayes_boundary_is_dashed_and_heeds_costs(with_points):
    scene = edits.set_cost(draw_sample(PAIR) if with_points else PAIR, 0, 1, 5)
    (line,) = marks(scene, Lines, "bayes")
    assert line.dash == "dashed"
    assert vertices(line)[:, 0] == pytest.approx(np.log(5) / 2, abs=2e-3)


def test_ellipses_follow_the_axes_of_the_view_even_where_the_bayes_rule_is_unknown():
    scene = known(part([1, 2, 3], np.diag([1, 4, 9]), "uniform"), part([0, 0, 0]), view=View(axes=(2, 0)))
    shown = frame(scene, "populations", "bayes")
    inner = shown.chart.marks[0]
    assert np.hypot(*((vertices(inner) - [3, 1]) / [3, 1]).T) == pytest.approx(1)
    assert any("uniform or skewed" in str(note) for note in shown.notes)


def test_painted_regions_replace_the_methods_on_screen_and_as_polygons():
    scene = manual_regions.begin_stroke(draw_sample(PAIR), 1, (1, 0.5), (-2, 1))
    (regions,) = marks(scene, RegionFill, "regions")
    assert (regions.labels == ((X > 0) | (np.hypot(X + 2, 2 * (Y - 1)) <= 1))).all()
    assert area(regions.polygons()[1]) == pytest.approx(32 + np.pi / 2, abs=0.01)
    (line,) = (line for line in marks(scene, Lines, "boundary") if line.colour == MANUAL_RULE_COLOUR)
    x, y = vertices(line).T
    assert np.minimum(np.abs(x), np.abs(np.hypot(x + 2, 2 * (y - 1)) - 1)).max() < 0.01


def test_disagreement_is_the_methods_or_else_the_painted_rules():
    points = Rows([[-1, 1], [-1, -1], [1, 1], [1, -1], [1, 1], [1, -1], [3, 1], [3, -1]], [0] * 4 + [1] * 4)
    scene = replace(PAIR, points=points)
    (tint,) = marks(scene, RegionFill, "disagreement")
    assert tint.colours == (None, INK)
    assert (tint.labels == ((X > 0) & (X < 1))).all()
    assert area(tint.polygons()[1]) == pytest.approx(8, abs=0.01)
    (tint,) = marks(manual_regions.start_drawing(scene, "blank"), RegionFill, "disagreement")
    assert (tint.labels == (X > 0)).all()
    assert "draw a sample" in str(frame(PAIR, "disagreement").notes[0])


def test_the_signed_map_shows_the_sign_and_size_of_h():
    scene = edits.set_cost(edits.set_priors(PAIR, [0.2, 0.8]), 0, 1, 9)
    h = (0.8 * stats.norm.pdf(X, 1) - 9 * 0.2 * stats.norm.pdf(X, -1)) * stats.norm.pdf(Y)
    (shading,) = marks(scene, Shading, "signed")
    assert (shading.rgba[h < 0][:, :3] == rgb_channels(scene.classes[0].colour)).all()
    assert (shading.rgba[h > 0][:, :3] == rgb_channels(scene.classes[1].colour)).all()
    depth = shading.rgba[..., 3] / shading.rgba[..., 3].max()
    assert np.abs(depth - np.sqrt(np.abs(h) / np.abs(h).max())).max() < 0.01
    assert "two classes" in str(frame(edits.add_class(scene), "signed").notes[0])


@pytest.mark.parametrize(
    "scene",
    [
        known(part([0, 0]), part([0, 0])),
        known(part([0, 0]), part([1, 0]), costs=((0, 0), (0, 0))),
        known(part([0, 0]), part([1, 0]), priors=[0, 1]),
        replace(known(part([50, 0], 1, "uniform"), part([60, 0], 1, "uniform")), view=PAIR.view),
        *(
            edits.set_view(draw_sample(random_scene(3, 4, 2)), kind=kind)
            for kind in ("slice", "fisher", "principal")
        ),
    ],
)
def test_every_layer_holds_up_in_odd_scenes(scene):
    scene = manual_regions.begin_stroke(scene, 1, (0.5, 0.5), (0, 0))
    for draft in (True, False):
        layers = "regions", "boundary", "populations", "bayes", "signed", "disagreement"
        texts = {key.text for key in frame(scene, *layers, draft=draft).chart.legend}
        assert {"Your rule", "Bayes boundary", "Differs from Bayes", "h(x) < 0: A is cheaper"} <= texts


def test_the_principal_axes_are_eigenvectors_that_reach_distance_two():
    covariance = np.array([[4, 2.6], [2.6, 2.2]])
    tilted = replace(part([0, 0]), covariance=tuple(map(tuple, covariance.tolist())))
    tips = vertices(marks(known(tilted, part([3, 0])), Lines, "populations", "axes")[2])
    variances = (tips**2).sum(axis=1) / 4
    assert variances == pytest.approx(np.linalg.eigvalsh(covariance).repeat(2))
    assert tips @ covariance == pytest.approx(tips * variances[:, None])


@pytest.mark.parametrize("drawing", [None, Drawing()])
def test_no_tint_lies_under_the_signed_map(drawing):
    scene = replace(PAIR, drawing=drawing)
    assert marks(scene, RegionFill, "regions")
    assert not marks(scene, RegionFill, "regions", "signed")
