import io
import re

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from scipy.stats import norm

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import predictions, shown_rule
from bayescanvas.core.problems import Problem
from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.plot.description import CalloutGroup
from bayescanvas.plot.export.painting import measure
from bayescanvas.plot.export.saving import render
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.formulas import has_formula, marked, runs, unmarked
from bayescanvas.plot.greyscale import GreyScheme, RegionBand
from bayescanvas.plot.layout.callouts import place_callouts
from bayescanvas.plot.layout.geometry import Box, Viewport
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.edits import set_formula, set_legend_formula, set_legend_name, set_wording
from bayescanvas.scene.edits.annotations import add_annotations, add_live, change_annotation
from bayescanvas.scene.edits.populations import draw_sample, start_populations
from bayescanvas.scene.model import Annotation, View
from bayescanvas.slides.series import build_up
from bayescanvas.slides.slide import slide_figure
from bayescanvas.views.canvas import canvas_frame
from bayescanvas.views.flattening import flatten_to_view
from bayescanvas.views.viewport import cropped_ranges
from tests.engine.views.line_scenes import normal, scene_of


def placed(scene, size=(600, 450), style=None):
    """The annotations as they are laid out, and the viewport."""
    chart = canvas_frame(scene, size).chart
    view = Viewport(Box(0, 0, *size), chart.x, chart.y)
    groups = [mark for mark in chart.marks if isinstance(mark, CalloutGroup)]
    found = (each for group in groups for each in place_callouts(group, view, style or Style(), measure))
    return [each for each in found if each.callout.index >= 0], view


def texts(scene):
    return [unmarked(each.callout.text) for each in placed(scene)[0]]


def classes_under(scene, box, view):
    corners = np.array([view.to_data(*corner) for corner in box.ring()])[:, : len(scene.features)]
    return set(predictions(*shown_rule(Analysis(scene)), corners).assigned.tolist())


def two_clouds(method="qda", **fields):
    return scene_of(normal([0, 0], 0.7), normal([2, 1], 1.5), n=120, method=method, known=False, **fields)


def two_densities():
    return scene_of(normal(-1), normal(1), view=View(x=(-5.0, 5.0)))


@pytest.mark.parametrize("method", ["lda", "qda", "knn", "kde"])
@pytest.mark.parametrize("ratio", [0.5, 1, 6])
def test_a_region_label_lies_wholly_in_its_region(method, ratio):
    scene = add_live(edits.set_cost_ratio(two_clouds(method), ratio), "region")
    labels, view = placed(scene)
    assert set(texts(scene)) == {"R_{1}", "R_{2}"}
    for each in labels:
        assert classes_under(scene, each.box, view) == {each.callout.index}


def test_each_large_interval_of_a_region_is_labelled():
    scene = add_live(scene_of(normal(0), normal(0, 3), view=View(x=(-8.0, 8.0))), "region")
    labels, view = placed(scene)
    assert [each.callout.index for each in sorted(labels, key=lambda each: each.box.left)] == [1, 0, 1]
    cut = np.sqrt(9 / 4 * np.log(3))
    assert next(each.callout.span for each in labels if not each.callout.index) == pytest.approx((-cut, cut))
    assert all(classes_under(scene, each.box, view) == {each.callout.index} for each in labels)


def test_a_dragged_region_label_stays_only_while_its_region_does():
    scene = change_annotation(add_live(two_densities(), "region"), 0, at=(-0.5, 0.1))
    for ratio, stays in ((1, True), (0.1, False)):
        costly = edits.set_cost_ratio(scene, ratio)
        labels, view = placed(costly)
        box = next(each.box for each in labels if each.callout.index == 0)
        assert (view.to_data(box.left + box.width / 2, 0)[0] == pytest.approx(-0.5)) == stays
        assert classes_under(costly, box, view) == {0}


def test_an_error_is_named_with_its_value_and_pointed_at():
    scene = add_live(edits.set_cost_ratio(two_densities(), 3), "error")
    cut = np.log(3) / 2
    named = {unmarked(each.callout.text).split(r" \!= ")[0]: each.callout for each in placed(scene)[0]}
    for name, chance, mean, side in (
        ("P(2|1)", norm.sf(cut, -1), -1, 1),
        ("P(1|2)", norm.cdf(cut, 1), 1, -1),
    ):
        x, y = named[name].tip
        assert float(unmarked(named[name].text).split(r" \!= ")[1]) == pytest.approx(chance, abs=5e-4)
        assert side * (x - cut) > 0
        assert 0 < y < norm.pdf(x, mean)
    group = canvas_frame(scene, (600, 450)).chart.marks[-1]
    assert not any("classified as" in each.text for each in group.callouts)
    weighted = texts(edits.set_layer(scene, "weighted", True))
    assert rf"c(2|1)\,p_{{1}}\,P(2|1) \!= {1.5 * norm.sf(cut, -1):.3g}" in weighted


@pytest.mark.parametrize("method", ["lda", "qda"])
@pytest.mark.parametrize("ratio", [1, 5])
def test_the_boundarys_equation_holds_where_the_first_class_is_assigned(method, ratio):
    scene = edits.set_cost_ratio(edits.set_method(add_live(two_clouds(), "boundary"), name=method), ratio)
    lead, equation = texts(scene)[0].splitlines()
    assert lead == f"{method.upper()}: assign A if"
    code = re.sub(r"(?<=[\d}])(\\,)?x_\{(\d)\}", r"*x\2", equation).replace(r"\;", "").replace("^{2}", "**2")
    code = re.sub(r"(?<=\d)x_\{(\d)\}", r"*x\1", code)
    code = re.sub(r"\\geq?", ">=", re.sub(r"\\leq?", "<=", code))
    places = np.random.default_rng(0).uniform(-2, 4, (300, 2))
    holds = eval(code, dict(zip(("x1", "x2"), places.T, strict=True)))
    np.testing.assert_array_equal(holds, predictions(*shown_rule(Analysis(scene)), places).assigned == 0)


def test_the_rules_follow_costs_priors_and_terms():
    scene = add_live(add_live(replace(two_densities(), probe=(0.3, 0.0)), "ratio"), "distances")
    scene = edits.set_priors(edits.set_cost_ratio(scene, 8), [0.2, 0.8])
    ratio, distances = sorted(texts(scene), key=lambda text: "dfrac" not in text)
    assert ratio.endswith(r"\dfrac{c(1|2)}{c(2|1)} \cdot \dfrac{p_{2}}{p_{1}} = 0.5")
    assert distances.endswith(f"+ {2 * np.log(2):.4g}")
    off = replace(scene, explanation=replace(scene.explanation, terms_off=frozenset({"cost"})))
    assert sorted(text.endswith("Terms off: Cost") for text in texts(off)) == [False, True]


def test_a_pairs_equation_says_when_other_classes_costs_move_the_real_boundary():
    scene = add_live(scene_of(normal([0, 0]), normal([2, 0]), normal([1, 2])), "boundary")
    assert texts(scene)[0].startswith("Bayes: A beats B if")
    assert "these two classes alone" in texts(edits.set_cost(scene, 2, 0, 5))[0]


def test_an_equation_that_the_method_lacks_is_left_out():
    assert texts(edits.set_method(add_live(two_clouds(), "boundary"), name="knn")) == []


@pytest.mark.parametrize("scene", [two_densities(), edits.set_cost_ratio(two_densities(), 2), two_clouds()])
@pytest.mark.parametrize(("size", "page"), [((270, 190), "column"), ((1100, 560), "slide-16-9")])
def test_self_placed_annotations_stay_inside_and_apart(scene, size, page):
    for kind in ("region", "error", "ratio"):
        scene = add_live(scene, kind)
    notes, view = placed(scene, size, SIZES[page].styled(Style()))
    boxes = [each.box for each in notes]
    if scene.view.on_a_line:
        assert all((view.to_data(0, each.box.bottom)[1] < 0) == bool(each.callout.span) for each in notes)
    assert len(boxes) >= 3
    for at, box in enumerate(boxes):
        assert Box(0, 0, *size).grown(0.01).holds(box.ring()).all()
        for other in boxes[:at]:
            apart = box.left >= other.right or other.left >= box.right
            assert apart or box.top >= other.bottom or other.top >= box.bottom


def test_text_is_tied_to_its_coordinates_and_its_view():
    scene = scene_of(normal([0, 0, 0]), normal([2, 1, 1]), n=40)
    scene = add_annotations(scene, Annotation(text="here", at=(1.0, 0.5), tip=(0.0, 0.0)))
    for span in ((-3.0, 3.0), (-1.0, 9.0)):
        (note,), view = placed(edits.set_range(scene, span, span))
        assert view.to_data(*note.box.ring()[:4].mean(axis=0)) == pytest.approx((1, 0.5))
        assert view.to_data(*note.arrow[1]) == pytest.approx((0, 0), abs=1e-9)
    assert texts(edits.set_range(scene, (50.0, 60.0), (0.0, 5.0))) == []
    elsewhere = edits.set_view(scene, axes=(0, 2))
    assert texts(elsewhere) == []
    assert texts(edits.set_view(elsewhere, kind="slice", axes=(0, 1))) == ["here"]
    fisher = add_annotations(edits.set_view(scene, kind="fisher"), Annotation(text="there", at=(0.0, 0.0)))
    assert texts(flatten_to_view(fisher)) == ["there"]


def test_words_are_formulas_only_when_switched():
    scene = edits.change_class(two_clouds(), 0, name="$a^2$")
    scene = set_legend_name(set_wording(scene, title="$x^2$", x_label="x_1"), "B", r"\pi_2")
    scene = add_annotations(scene, Annotation(text="$y$", at=(0.0, 0.0)))

    def words(scene):
        figure = slide_figure(scene)
        chart = figure.single_chart
        return [
            figure.title,
            chart.x.label,
            *(key.text for key in chart.legend),
            chart.marks[-1].callouts[0].text,
        ]

    assert not any(map(has_formula, words(scene)))
    scene = set_legend_formula(set_formula(set_formula(scene, "title", True), "x_label", True), "B", True)
    assert words(scene) == [marked("x^2"), marked("x_1"), "$a^2$", marked(r"\pi_2"), "$y$"]
    swapped = slide_figure(edits.change_class(edits.set_view(scene, axes=(1, 0)), 1, name="C")).single_chart
    assert runs(swapped.y.label) == ["", "x_1", ""]
    assert swapped.legend[1].text == marked(r"\pi_2")


def test_a_faulty_formula_in_a_file_is_shown_as_typed_with_its_cause():
    scene = add_annotations(two_clouds(), Annotation(text=r"\mew", formula=True, at=(0.0, 0.0)))
    assert any(r"\mew" in str(note) for note in canvas_frame(scene, (300, 200)).notes)
    assert rb"\mew" in render(slide_figure(scene), "svg", SIZES["column"], Style())


@pytest.mark.parametrize("file_format", ["png", "svg", "pdf"])
def test_every_format_draws_them(file_format):
    scene = two_clouds()
    noted = add_annotations(scene, Annotation(text="x^2", formula=True, at=(0.0, 0.0), tip=(2.0, 2.0)))
    bare, drawn = (
        render(slide_figure(each), file_format, SIZES["column"], Style(greyscale=True), 80)
        for each in (scene, noted)
    )
    assert drawn != bare


def test_in_print_a_lines_regions_are_white_only_if_labels_and_cuts_show_them():
    labelled = add_live(two_densities(), "region")
    for scene, bands in (
        (two_densities(), 2),
        (labelled, 0),
        (replace(labelled, layers=labelled.layers - {"boundary", "bayes"}), 2),
    ):
        chart = slide_figure(scene).single_chart
        grey = GreyScheme([chart]).apply(chart)
        assert sum(isinstance(mark, RegionBand) for mark in grey.marks) == bands
        assert sum(bool(key.patch) for key in grey.legend[:2]) == bands


def test_an_equation_stays_put_through_a_build_up():
    # The Bayes boundary of these populations, which comes last, crosses the top left corner.
    scene = draw_sample(start_populations(edits.blank_scene()))
    scene = add_live(edits.set_range(scene, (-5.0, 5.0), (-4.0, 4.0)), "boundary")
    boxes = []
    for page in build_up(scene).pages[-2:]:
        chart = page().single_chart
        (group,) = (mark for mark in chart.marks if isinstance(mark, CalloutGroup))
        view = Viewport(Box(0, 0, 600, 340), chart.x, chart.y)
        boxes += [each.box for each in place_callouts(group, view, Style(), measure)]
    assert len(boxes) == 2
    assert boxes[0] == boxes[1]


def test_grey_curves_lose_their_markers_only_to_the_users_own_names():
    named = add_annotations(two_densities(), Annotation(text="f_1", formula=True, at=(-2.0, 0.3)))
    for scene, legend, has_markers in (
        (named, True, True),
        (named, False, False),
        (two_densities(), False, True),
    ):
        chart = slide_figure(set_wording(scene, legend=legend)).single_chart
        assert (len(GreyScheme([chart]).apply(chart).marks) > len(chart.marks)) == has_markers


def test_a_long_formula_in_a_title_or_label_stays_on_the_page():
    long = " + ".join(f"a_{{{at}}} x^{{{at}}}" for at in range(14))
    scene = set_wording(two_clouds(), title=long, x_label=long, formulas=frozenset({"title", "x_label"}))
    picture = render(slide_figure(scene, "column"), "png", SIZES["column"], Style(), 100)
    pixels = np.asarray(Image.open(io.BytesIO(picture)).convert("L"))
    assert pixels[:, [0, 1, -2, -1]].min() == 255


def test_a_margin_that_holds_an_annotation_is_not_cropped():
    scene = two_clouds(view=View(x=(-20.0, 20.0), y=(-20.0, 20.0)))
    assert cropped_ranges(add_live(scene, "region"))[0][1] < 15
    assert cropped_ranges(add_annotations(scene, Annotation(text="far", at=(15.0, 0.0)))) is None


def test_a_build_up_brings_them_in_with_the_regions():
    pages = build_up(add_live(two_clouds(), "region")).pages
    assert [isinstance(page().single_chart.marks[-1], CalloutGroup) for page in pages] == [False, False, True]


def test_they_are_saved_and_not_doubled():
    scene = add_live(
        add_annotations(two_densities(), Annotation(text="a\nb", at=(1.0, 0.2), size=1.3)), "error"
    )
    assert decode_scene(encode_scene(scene)) == scene == add_live(scene, "error")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ('"kind": "region"', "annotations.classes"),
        ('"kind": "error", "classes": [0, 2]', "annotations.classes"),
        ('"axes": [0, 5]', "annotations.axes"),
        ('"size": 0', "annotations.size"),
        ('"at": [1e300, 0]', "annotations.at"),
    ],
)
def test_a_bad_one_in_a_file_is_refused_by_its_field(fields, named):
    with pytest.raises(Problem, match=named):
        decode_scene(b'{"format": 1, "annotations": [{%s}]}' % fields.encode())
