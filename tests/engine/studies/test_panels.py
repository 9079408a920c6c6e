"""Figures of panels: their numbers, words, layout, edits and command line."""

import dataclasses
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from scipy.spatial.distance import cdist
from scipy.stats import norm

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.cli.main import run
from bayescanvas.core.problems import Problem
from bayescanvas.io.embedded_scene import read_embedded_scene
from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import CalloutGroup, Lines
from bayescanvas.plot.export.painting import measure
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.layout.axes import AxesLayout
from bayescanvas.plot.layout.geometry import Box, Viewport
from bayescanvas.plot.layout.panels import layout_panels
from bayescanvas.plot.layout.shapes import Text
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.edits.annotations import add_live, change_annotation
from bayescanvas.scene.model import Annotation, Panel, Panels, Studies
from bayescanvas.scene.panels import panel_settings, shown_panels
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.compare.edits import (
    adopt_panel,
    parse_values,
    set_options,
    set_panels,
    toggle_method,
    vary,
)
from bayescanvas.studies.compare.figure import iter_results
from bayescanvas.studies.registry import STUDIES
from bayescanvas.views.captions import ecm_text
from tests.engine.studies.examples import binormal, sampled
from tests.files import write_scene

figure_of = STUDIES["compare"].figure


def titles(scene):
    return [chart.title for chart in figure_of(scene).cells]


def test_panels_keep_their_order_and_give_the_brute_force_leave_one_out_ecm():
    scene = set_options(vary(binormal(40, "knn"), "k", [15, 1, 51]), letters=True)
    scene = edits.set_method(scene, standardize=False)
    x, labels = scene.points.values, scene.points.labels
    nearest = labels[cdist(x, x).argsort(axis=1)[:, 1:]]
    expected = []
    for letter, k in zip("abc", (15, 1, 51), strict=True):
        # Equal priors weigh each vote by the size of its class, less the row that is left out.
        votes = [(nearest[:, :k] == label).sum(axis=1) / (40 - (labels == label)) for label in (0, 1)]
        wrong = (np.argmax(votes, axis=0) != labels).mean()
        expected.append(f"({letter}) k-NN, k = {k}\nLeave-one-out ECM {wrong:.3f}")
    assert titles(scene) == expected


def test_panels_share_axes_and_one_legend_with_the_bayes_boundary_dashed():
    scene = replace(set_panels(binormal(), [Panel("qda"), Panel("tree")]), layers=frozenset({"points"}))
    first, second = figure_of(scene).cells
    assert (first.x, first.y, first.legend) == (second.x, second.y, second.legend)
    assert [key.text for key in first.legend] == ["A", "B", "Fitted boundary", "Bayes boundary"]
    assert second.title.startswith("Tree, Depth = 4\n10-fold CV ECM")
    (bayes,) = (mark for mark in second.marks if isinstance(mark, Lines) and mark.dash == "dashed")
    np.testing.assert_allclose(bayes.xy[~np.isnan(bayes.xy[:, 0]), 0], 1, atol=0.01)


def test_a_panels_ecms_are_those_of_the_scene_that_adopts_it():
    scene = set_options(vary(binormal(), "ratio", [0.2, 4]), estimates=frozenset({"left_out", "true"}))
    for panel, title in zip(scene.panels.items, titles(scene), strict=True):
        left_out, true = (line.split()[-1] for line in title.splitlines()[1:])
        alone = ecm_text(Analysis(adopt_panel(scene, panel)), spread=False)
        assert alone == f"ECM {left_out} (Leave-one-out), true ECM {true}"
    # The floor differs from panel to panel, so the caption may not give one.
    assert figure_of(scene).caption == "LDA."


@pytest.mark.parametrize("kind", ["features", "line"])
def test_populations_alone_give_the_bayes_rule_for_each_prior(kind):
    scene = vary(edits.set_view(replace(binormal(), points=Rows()), kind=kind), "prior-0", [0.5, 0.9])
    for prior, title in zip((0.5, 0.9), titles(scene), strict=True):
        cut = 1 + np.log(prior / (1 - prior)) / 2
        assert title.startswith(f"Prior of A = {prior}\nTrue ECM ")
        exact = prior * norm.sf(cut) + (1 - prior) * norm.cdf(cut - 2)
        assert float(title.split()[-1]) == pytest.approx(exact, abs=6e-4)


def test_methods_need_points_even_where_populations_are_known():
    with pytest.raises(Problem, match="needs points"):
        figure_of(replace(binormal(), points=Rows()))


def test_each_panel_has_its_own_live_equation():
    scene = replace(binormal(), annotations=(Annotation("boundary", classes=(0, 1)),))
    charts = figure_of(set_panels(scene, [Panel("lda"), Panel("qda")])).cells
    assert all("x_" in chart.caption for chart in charts)
    assert ["^" in chart.caption for chart in charts] == [False, True]


def test_adopting_a_panel_changes_no_other():
    scene = set_panels(binormal(method="knn"), [Panel(), Panel("knn", (("k", 15),)), Panel("qda")])
    for panel in scene.panels.items:
        adopted = adopt_panel(scene, panel)
        assert adopted.method == panel_settings(scene, panel)
        assert titles(adopted) == titles(scene)


def test_panels_are_saved_and_an_older_comparison_of_every_method_stays_whole():
    scene = set_options(vary(sampled(method="kde"), "bandwidth", [0.1, None]), columns=1, letters=True)
    assert decode_scene(encode_scene(scene)).panels == scene.panels
    older = decode_scene(encode_scene(sampled(studies=Studies(tuple(METHODS)))))
    assert [panel.method for panel in shown_panels(older)] == list(METHODS)
    assert len(shown_panels(toggle_method(older, "svm"))) == len(METHODS) - 1


@pytest.mark.parametrize(
    "panel",
    [
        Panel("nothing"),
        Panel("knn", (("k", 1.5),)),
        Panel("", (("name", "lda"),)),
        Panel("", (("prior-2", 0.5),)),
        Panel("", (("cost-1-1", 2),)),
        Panel("", (("ratio", "two"),)),
        Panel("", (("prior-0", 0.2), ("prior-1", 0.2))),
    ],
)
def test_a_file_with_a_bad_panel_is_refused(panel):
    with pytest.raises(Problem):
        decode_scene(encode_scene(sampled(panels=Panels((panel,)))))


@pytest.mark.parametrize(
    ("text", "integer", "values"),
    [
        ("1,15,50", True, [1, 15, 50]),
        ("1, 15, 50,", True, [1, 15, 50]),
        ("0,5; 1,5", False, [0.5, 1.5]),
        ("0,5 1,5", False, [0.5, 1.5]),
        ("0.5,1/4, 2", False, [0.5, 0.25, 2]),
    ],
)
def test_values_are_read_as_people_type_them(text, integer, values):
    assert parse_values(text, integer) == values


@pytest.mark.parametrize("size", SIZES.values())
@pytest.mark.parametrize("count", [1, 3, 5, 12])
def test_plots_are_equal_within_the_page_and_no_title_is_cut(count, size):
    figure = figure_of(vary(binormal(20, "knn"), "k", range(1, count + 1)))
    page, style = size.content(), size.styled(Style())
    figure, layouts = layout_panels(figure.map_charts(without_legend), page, style, measure, 0.35)
    frames = [AxesLayout(c, at.box, at.style, measure) for c, at in zip(figure.cells, layouts, strict=True)]
    plots = [frame.plot(at.header) for frame, at in zip(frames, layouts, strict=True)]
    assert len({(round(plot.width), round(plot.height)) for plot in plots}) == 1
    assert all(page.holds(plot.ring()).all() for plot in plots)
    assert not any(one.box.grown(-1).holds(other.box.ring()).any() for one, other in combinations(layouts, 2))
    for frame, plot, at in zip(frames, plots, layouts, strict=True):
        shapes = frame.shapes(Viewport(plot, frame.chart.x, frame.chart.y), at.header)
        words = " ".join(shape.text for shape in shapes if isinstance(shape, Text))
        assert page.holds(np.array([(each.x, each.y) for each in shapes if isinstance(each, Text)])).all()
        assert words.startswith(" ".join(frame.chart.title.split()))
    assert sum(not chart.x.inner for chart in figure.cells) == figure.columns


def test_a_low_row_keeps_its_titles_on_their_lines():
    scene = set_options(
        vary(binormal(20, "knn"), "k", [1, 3, 5]), estimates=frozenset({"left_out", "apparent"})
    )
    _, layouts = layout_panels(
        figure_of(scene).map_charts(without_legend), Box(0, 0, 900, 130), Style(), measure, 0.75
    )
    assert [each.header.title_lines for each in layouts] == [3] * 3


@pytest.mark.parametrize("size", SIZES.values())
@pytest.mark.parametrize("count", [2, 5])
def test_a_boundarys_equation_is_set_whole_under_its_panel(count, size):
    scene = add_live(set_panels(binormal(20), [Panel("lda"), *[Panel("qda")] * (count - 1)]), "boundary")
    page = size.content()
    figure = figure_of(scene).map_charts(without_legend)
    figure, layouts = layout_panels(figure, page, size.styled(Style()), measure, 0.35)
    assert not any(one.box.grown(-1).holds(other.box.ring()).any() for one, other in combinations(layouts, 2))
    for chart, at in zip(figure.cells, layouts, strict=True):
        assert chart.caption.startswith(f"{chart.title[:3]}: assign A if")
        assert not any(mark.callouts for mark in chart.marks if isinstance(mark, CalloutGroup))
        frame = AxesLayout(chart, at.box, at.style, measure)
        plot = frame.plot(at.header)
        texts = [s for s in frame.shapes(Viewport(plot, chart.x, chart.y), at.header) if isinstance(s, Text)]
        below = [each for each in texts if each.y > plot.bottom]
        assert " ".join(each.text for each in below).endswith(chart.caption.replace("\n", " "))
        assert all(each.y + each.size / 2 <= min(at.box.bottom, page.bottom + 1) for each in below)


@pytest.mark.parametrize(("count", "on_screen"), [(4, True), (12, False)])
def test_the_tab_leaves_out_the_equations_of_many_panels(count, on_screen):
    scene = set_options(vary(binormal(20, "qda"), "ratio", range(1, count + 1)), table=False)
    *_, result = iter_results(add_live(scene, "boundary"))
    assert all(chart.caption for chart in result.figure.cells)
    assert {bool(chart.caption) for chart in result.data.screen.cells} == {on_screen}


def test_an_equation_that_was_dragged_keeps_its_place_in_a_panel():
    scene = add_live(set_panels(binormal(20), [Panel("lda")]), "boundary")
    (chart,) = figure_of(change_annotation(scene, 0, at=(0.0, 1.0))).cells
    (group,) = (mark for mark in chart.marks if isinstance(mark, CalloutGroup))
    assert (chart.caption, [each.at for each in group.callouts]) == ("", [(0.0, 1.0)])


def without_legend(chart):
    return dataclasses.replace(chart, legend=())


@pytest.fixture
def export(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_scene(tmp_path / "a.bayes", binormal(15))
    return lambda words: (run(["export", *words.split(), "--size", "column"]), capsys.readouterr().err)


def test_a_figure_of_panels_carries_its_scene_and_is_drawn_again_from_it(export, tmp_path):
    assert export("a.bayes -o a.png --panels k=1,15 --letters --with-scene") == (0, "")
    assert [panel.values for panel in read_embedded_scene(tmp_path / "a.png").panels.items] == [
        (("k", 1),),
        (("k", 15),),
    ]
    assert export("a.png -o b.png --panels") == (0, "")
    np.testing.assert_array_equal(Image.open("a.png"), Image.open("b.png"))
    assert "not exported with its scene" in export("b.png -o c.png")[1]


@pytest.mark.parametrize(
    ("spec", "panels"),
    [
        ("method=qda,knn:k=3", [Panel("qda"), Panel("knn", (("k", 3),))]),
        ("cost-b-A=0,5;2", [Panel("", (("cost-1-0", 0.5),)), Panel("", (("cost-1-0", 2),))]),
        ("kernel=linear", [Panel("svm", (("kernel", "linear"),))]),
        ("n=12", [Panel("", (("sample", 12),))]),
    ],
)
def test_the_command_line_names_methods_settings_and_classes(export, tmp_path, spec, panels):
    assert export(f"a.bayes -o a.svg --with-scene --panels {spec}") == (0, "")
    assert list(read_embedded_scene(tmp_path / "a.svg").panels.items) == panels


def test_a_k_that_takes_in_every_point_is_warned_of_in_panels_and_sweeps(export):
    warning = "Panel “k-NN, k = 500”: k takes in all 30 points"
    assert export("a.bayes -o a.png --panels k=1,500")[1].startswith(warning)
    assert export("a.bayes -o a.gif --sweep k=1:500 --frames 2")[1].startswith("k takes in all 30 points")
    *_, result = iter_results(vary(binormal(15, "knn"), "k", [1, 500]))
    assert warning in result.data.screen.caption
    *_, result = iter_results(vary(edits.set_method(binormal(15, "knn"), k=500), "k", [1, 500]))
    assert "takes in all" not in result.data.screen.caption


def test_sweeps_and_build_ups_write_their_frames(export, tmp_path):
    assert export("a.bayes -o s.gif --sweep k=1:9 --frames 3") == (0, "")
    assert Image.open("s.gif").n_frames == 3
    assert export("a.bayes -o b.svg --build-up") == (0, "")
    assert len(list(tmp_path.glob("b-?.svg"))) == 4


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--panels k=1,2,3,4,5,6,7,8,9,10,11,12,13", "12 panels at most"),
        ("--panels k=", "at least one panel"),
        ("--panels k=0", "whole number from 1"),
        ("--panels k", "a name and its values"),
        ("--panels q=1", "cannot be varied"),
        ("--panels k=1 --method lda", "no effect on lda"),
        ("--panels method=lda:k=1", "no effect on lda"),
        ("--panels k=1,3 --panel-title one", "for each panel"),
        ("--frames 3", "needs --sweep"),
        ("--sweep k=1", "its two ends"),
        ("--sweep k=1:5 --build-up", "not allowed"),
    ],
)
def test_bad_options_name_their_cause_and_write_nothing(export, tmp_path, words, cause):
    status, message = export(f"a.bayes -o out.png {words}")
    assert (status, cause in message, list(tmp_path.glob("out*"))) == (2, True, [])


def test_svg_text_is_editable_and_is_refused_for_other_formats(export, tmp_path):
    assert export("a.bayes -o a.svg --svg-text") == (0, "")
    assert b">x1</text>" in (tmp_path / "a.svg").read_bytes()
    assert "ends in .svg" in export("a.bayes -o a.pdf --svg-text")[1]
