"""No text is cut, clipped or covered. These check the layout's shapes, and paint nothing."""

import re
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from bayescanvas.analysis.scores import iter_scores
from bayescanvas.core.language import set_language
from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.plot.description import Axis, Chart, Dots, Figure, Label, LegendEntry, Lines
from bayescanvas.plot.export import page
from bayescanvas.plot.export.painting import measure
from bayescanvas.plot.export.saving import matplotlib_context
from bayescanvas.plot.export.sizes import PIXELS_PER_INCH, SIZES, plot_aspect
from bayescanvas.plot.formulas import marked
from bayescanvas.plot.greyscale import ErrorArea, GreyScheme
from bayescanvas.plot.layout.callouts import own_places, with_places
from bayescanvas.plot.layout.geometry import Box, Viewport, points_along
from bayescanvas.plot.layout.shapes import Fill, Polyline, Text
from bayescanvas.plot.layout.text import elide, wrap
from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.edits.annotations import add_annotations, add_live
from bayescanvas.scene.lesson import localised
from bayescanvas.scene.model import Annotation, Panel, View
from bayescanvas.scene.rows import Rows
from bayescanvas.slides import slide
from bayescanvas.slides.series import build_up
from bayescanvas.slides.slide import slide_figure
from bayescanvas.studies.compare.edits import set_panels
from bayescanvas.studies.registry import STUDIES
from bayescanvas.views import captions
from bayescanvas.views.canvas import canvas_frame
from bayescanvas_resources import FOLDER
from resources.translate import CODES, read_catalogue
from tests.engine.views.line_scenes import normal, scene_of

LESSONS = sorted((FOLDER / "lessons").glob("*.bayeslesson"))
LONG_NAME = "Pacientes com insuficiência cardíaca congestiva"
UNIT = Axis((0, 1))


class RecordedPage:
    def __init__(self, inches, _paper):
        self.box = Box(0, 0, *(PIXELS_PER_INCH * side for side in inches))
        self.figure = []

    def add(self, shapes, within=None, rasterised=False):
        self.figure += [(shape, within or self.box) for shape in shapes]

    def add_image(self, *_):
        pass


@pytest.fixture(autouse=True)
def _unpainted(monkeypatch):
    monkeypatch.setattr(page, "MatplotlibPage", RecordedPage)
    monkeypatch.setattr(slide, "_REGION_PIXELS_ACROSS", 160)
    with matplotlib_context():
        yield


def laid_out(figure, size, **style):
    """Each shape, with the box that clips it."""
    return page.build_page(figure, SIZES[size], Style(**style))


def ink_box(text):
    length, height = measure(text.text, text.size, text.bold), 0.98 * text.size
    if text.upright:
        return Box(text.x - 0.42 * text.size, text.y - (1 - text.align) * length, height, length)
    return Box(text.x - text.align * length, text.y - 0.42 * text.size, length, height)


def faults(figure, size, **style):
    shapes = laid_out(figure, size, **style)
    texts = [(shape.text, ink_box(shape), clip) for shape, clip in shapes if isinstance(shape, Text)]
    assert texts
    found = [f"clipped: {text}" for text, box, clip in texts if not clip.grown(0.5).holds(box.ring()).all()]
    found += [f"shortened: {text}" for text, _, _ in texts if "…" in text]
    for (first, one, _), (second, other, _) in combinations(texts, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        if across > 0 and min(one.bottom, other.bottom) > max(one.top, other.top):
            found.append(f"{first} overlaps {second}")
    return found


def curves_under_text(figure, size):
    shapes = laid_out(figure, size)
    thick = 1.5 * SIZES[size].scale
    curves = [s.xy for s, _ in shapes if isinstance(s, Polyline) and s.width > thick and len(s.xy) > 20]
    spots = np.vstack([points_along(xy, 1) for xy in curves])
    return [s.text for s, _ in shapes if isinstance(s, Text) and ink_box(s).holds(spots).any()]


@pytest.mark.slow
@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_no_lesson_step_has_clipped_or_overlapping_text(path, monkeypatch):
    # The first scores lack only the true ECM, whose integral would take most of the time.
    monkeypatch.setattr(captions, "scores", lambda analysis: next(iter_scores(analysis)))
    found = []
    for code in ("en", *CODES):
        catalogue = {} if code == "en" else read_catalogue(code)
        set_language(lambda text, words=catalogue: words.get(text, text), "." if code == "en" else ",")
        for number, step in enumerate(localised(read_lesson(path, built_in=True)).steps, 1):
            scene = edits.set_wording(step.scene, title=step.title, summary=True)
            tab = [STUDIES[step.tab].figure(step.scene)] if step.tab and STUDIES[step.tab].module else []
            for size in SIZES:
                figures = slide_figure(scene, size), *tab
                problems = [each for one in figures for each in faults(one, size, greyscale=size == "column")]
                found += [f"step {number}, {code}, {size}: {each}" for each in problems]
    assert found == []


def even(text, size, _bold):
    return size * len(text)


@pytest.mark.parametrize(
    "text", ["Erros (Bayes): ECM 0,178", "k = 15; h = 1.25×10⁻³; −12.5% off", "Lot2019 of 123456789", "0,178"]
)
def test_a_number_is_whole_or_absent_at_every_width(text):
    def numbers(words):
        return re.findall(r"−?\d[\d.,×⁻³%]*", words)

    for width in range(1, len(text) + 1):
        for tail in (0, 2):
            short = elide(text, width, 1, even, tail=tail)
            assert len(short) <= width
            assert set(numbers(short)) <= set(numbers(text))
        assert numbers(" ".join(wrap(text, width, 1, even))) == numbers(text)
        assert set(numbers(" ".join(wrap(text, width, 1, even, most=2)))) <= set(numbers(text))
    assert elide("Erros (Bayes): ECM 0,178", 12, 1, even, tail=2) == "Erros…0,178"


def test_a_long_legend_entry_is_wrapped_and_wide_formulas_are_shrunk():
    words = "Erros (Bayes neste eixo, densidades conhecidas e ajustadas): ECM 0,178"
    wide = marked("+".join(f"x_{{{index}}}^2" for index in range(25)))
    chart = Chart(UNIT, UNIT, legend=(LegendEntry(words, "muted"), LegendEntry(wide, "muted")), title=wide)
    assert faults(Figure((chart,)), "column") == []
    texts = [shape.text for shape, _ in laid_out(Figure((chart,)), "column") if isinstance(shape, Text)]
    assert words in " ".join(texts)
    assert any(text.endswith("ECM 0,178") for text in texts)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["boa", LONG_NAME])
def test_error_labels_keep_off_the_curves_and_each_other(size, name):
    scene = scene_of(normal(0), normal(2), n=60)
    scene = replace(scene, classes=(replace(scene.classes[0], name=name), scene.classes[1]))
    assert faults(slide_figure(scene, size), size) == []
    assert curves_under_text(slide_figure(scene, size), size) == []


def test_labels_at_one_place_step_aside_from_each_other_and_from_a_curve():
    x = np.linspace(0.5, 1, 50)
    curve = Lines(np.column_stack([x, 0.5 + 0.05 * (x - 0.5)]))
    labels = [Label((0.5, 0.5), f"label {index}", anchor=(0, 0.5)) for index in range(4)]
    figure = Figure((Chart(UNIT, UNIT, (*labels, curve)),))
    assert faults(figure, "column") == curves_under_text(figure, "column") == []


def test_a_cut_does_not_show_through_its_value():
    shapes = [shape for shape, _ in laid_out(slide_figure(scene_of(normal(0), normal(2))), "slide-16-9")]
    at = next(at for at, shape in enumerate(shapes) if isinstance(shape, Text) and shape.text == "1.000")
    assert isinstance(shapes[at - 1], Fill)
    assert shapes[at - 1].opacity == 1
    assert not any(isinstance(shape, Polyline) and shape.dashes for shape in shapes[at : at + 2])


def test_in_print_the_errors_have_greys_of_their_own_and_their_swatch_shows_them():
    charts = slide_figure(scene_of(normal(0), normal(2))).charts
    chart = GreyScheme(charts).apply(charts[0])
    areas = [mark for mark in chart.marks if isinstance(mark, ErrorArea)]
    (key,) = (key for key in chart.legend if key.shades)
    assert key.shades == tuple(area.colour for area in areas)

    def darkness(colour, opacity):
        return opacity * (255 - int(colour[1:3], 16))

    first, second = (darkness(area.colour, area.opacity) for area in areas)
    assert first - 30 > second > 30 + max(darkness(each.patch, 0.22) for each in chart.legend[:2])


def clouds(**view):
    return scene_of(normal([3, 3], 0.7), normal([5, 4], 0.7), n=60, known=False, view=View(**view))


@pytest.mark.parametrize("size", SIZES)
def test_the_blank_sides_of_a_low_canvas_are_not_exported(size):
    scene = clouds(x=(-13, 21), y=(0, 8), same_scale=True)
    for chart in (*slide_figure(scene, size).charts, *build_up(scene, size).pages[0]().charts):
        (left, right), x = chart.x.range, scene.points.values[:, 0]
        assert chart.y.range == pytest.approx((0, 8))
        assert right - left == pytest.approx(8 * plot_aspect(SIZES[size]), rel=0.01)
        assert left < x.min() < x.max() < right
    [noted] = slide_figure(add_annotations(scene, Annotation(text="far", at=(18.0, 4.0))), size).charts
    assert noted.x.range[0] < x.min() < 18 < noted.x.range[1]


def test_a_view_that_is_zoomed_in_loses_nothing():
    [chart] = slide_figure(clouds(x=(3, 5), y=(3, 3.2), same_scale=True)).charts
    assert chart.x.range == pytest.approx((3, 5))


@pytest.mark.parametrize("kind", ["features", "line"])
def test_a_small_spread_far_from_zero_fills_the_plot(kind):
    near = clouds(kind=kind)
    far = replace(near, points=Rows(1e9 + 0.01 * near.points.values, near.points.labels))

    def shares(scene):
        [chart] = slide_figure(scene).charts
        x = np.concatenate([mark.xy[:, 0] for mark in chart.marks if isinstance(mark, Dots)])
        return (x - chart.x.range[0]) / np.ptp(chart.x.range)

    assert shares(far) == pytest.approx(shares(near), abs=1e-3)
    assert faults(slide_figure(far, "column"), "column") == []


def test_labels_that_place_themselves_keep_their_places_from_the_screen():
    def places(chart, width, height):
        return own_places(chart, Viewport(Box(0, 0, width, height), chart.x, chart.y), Style(), measure)

    scene = add_live(clouds(x=(0, 8), y=(0, 8), same_scale=True), "region")
    seen = places(canvas_frame(scene, (500, 500)).chart, 500, 500)
    figure = slide_figure(scene)
    free, kept = (places(each.charts[0], 1000, 480) for each in (figure, with_places(figure, seen)))
    spots = [np.array([place for *_, place in sorted(each)]) for each in (seen, free, kept)]
    assert np.abs(spots[1] - spots[0]).max() > 1
    assert np.abs(spots[2] - spots[0]).max() < 0.3


def test_a_panels_title_is_a_formula_only_if_asked():
    panels = [Panel("lda", title=r"\Sigma_1 = \Sigma_2", formula=True), Panel("qda", title="$5 or $6")]
    figure = STUDIES["compare"].figure(set_panels(clouds(), panels))
    assert [chart.title.split("\n")[0] for chart in figure.charts] == [marked(panels[0].title), "$5 or $6"]
    assert faults(figure, "column") == []


@pytest.mark.parametrize("means", [(0, 2), ([0, 0], [2, 1])], ids=["line", "plane"])
def test_in_print_disagreement_is_hatched_unlike_any_class(means):
    scene = scene_of(normal(means[0]), normal(means[1], 1.6), n=20, add=["disagreement"])
    charts = slide_figure(scene).charts
    chart = GreyScheme(charts).apply(charts[0])
    (key,) = (key for key in chart.legend if key.text == "Differs from Bayes")
    assert key.hatch not in [each.hatch for each in chart.legend[:2]]
    assert any(
        key.hatch in (getattr(mark, "hatch", ()), *getattr(mark, "hatches", ())) for mark in chart.marks
    )
