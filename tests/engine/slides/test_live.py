"""The live figure, opened in Chromium and compared with the engine."""

import re

import numpy as np
import pytest
from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.line import LineAnalysis, errors_of
from bayescanvas.analysis.predictions import prediction_at, shown_rule
from bayescanvas.analysis.scores import scores
from bayescanvas.cli.main import run
from bayescanvas.core.language import fixed, number, set_language
from bayescanvas.core.problems import Problem
from bayescanvas.io.scene_file import encode_scene
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import Dots
from bayescanvas.plot.formulas import unmarked
from bayescanvas.plot.style import rgb_channels
from bayescanvas.scene import edits
from bayescanvas.scene.edits.annotations import add_live
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.model import Cuts, View
from bayescanvas.scene.rows import Rows
from bayescanvas.slides.live.annotations import fixed_annotations
from bayescanvas.slides.live.figure import _fixed_chart, figure_data
from bayescanvas.slides.live.options import SIZE, LiveOptions, left_out_notes, parse_values
from bayescanvas.slides.live.page import live_page
from bayescanvas.slides.slide import slide_figure
from bayescanvas.theory.components import coin
from bayescanvas.views.line.cuts import cut_text
from bayescanvas.views.score_text import cost_text, score_report
from tests.browser import CHROMIUM, Browser
from tests.engine.slide_scenes import clouds
from tests.engine.views.line_scenes import normal, scene_of

THREE = (normal((0, 0)), normal((2, 0.5), (1, 0.6)), normal((1, 2), (0.7, 1.2)))
LINE = View("line")
# Each is typed on top of those before it.
MOVES = (("cost-0-1", 5), ("prior-1", 0.15), ("cost-1-0", 80), ("cost-0-1", 0))
NO_SLIDER = LiveOptions()
ONLY_REGIONS = """document.head.append(Object.assign(document.createElement("style"), {textContent: `
  #picture, #over, #shading, .axes > :not(.region) { display: none }
  .region { opacity: 1; shape-rendering: crispEdges }`}))"""


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def show(chromium, tmp_path):
    def show(scene, options=NO_SLIDER, **screen):
        path = tmp_path / "figure.html"
        path.write_text(live_page(scene, options), "utf-8")
        assert path.stat().st_size < 500_000
        chromium.open(path, **screen)
        return chromium

    return show


def moved(page, scene, slider, value):
    page.type(f"#{slider}-box", str(value))
    kind, *classes = slider.split("-")
    return (edits.set_cost if kind == "cost" else edits.set_prior)(scene, *map(int, classes), value)


def axes_box(page):
    left, top, width, _ = page.box("#figure")
    # The browser moves a picture to whole pixels.
    left, top = round(left), round(top)
    zoom = width / page.get("#under", "viewBox.baseVal.width")
    box = [page.get(".axes", f"{side}.baseVal.value") * zoom for side in ("x", "y", "width", "height")]
    return left + box[0], top + box[1], box[2], box[3]


def agreement(page, scene, chart):
    """The share of 40,000 random pixels that show the engine's class."""
    page.run("scrollTo(0, 0)")
    left, top, width, height = axes_box(page)
    corners = np.array([[left + 2, top + 2], [left + width - 2, top + height - 2]], int)
    columns, rows = np.random.default_rng(1).integers(*corners, (40_000, 2)).T
    x = np.interp(columns + 0.5, [left, left + width], chart.x.range)
    y = np.interp(rows + 0.5, [top, top + height], chart.y.range[::-1])
    analysis = Analysis(scene)
    source, rule = shown_rule(analysis)
    places = x[:, None] if scene.view.on_a_line else np.column_stack([x, y])
    colours = np.array([rgb_channels(entry.colour) for entry in scene.classes])
    expected = colours[rule.decide(source.evidence(analysis.plane.embed(places)))]
    return (np.asarray(page.screenshot())[rows, columns] == expected).all(axis=1).mean()


def confusion(page):
    cells = page.run(
        "[...document.querySelectorAll('#confusion tr + tr td')].map((cell) => cell.firstChild.data)"
    )
    return np.array(cells, float)


def assert_numbers(page, scene):
    report = score_report(scene, scores(Analysis(scene)))
    main = next(iter(report.matrices.values()))
    exact = main.rows is not None
    assert float(page.get("#ecm", "dataset.value")) == pytest.approx(main.ecm, 1e-12 if exact else 3e-4)
    assert confusion(page) == pytest.approx(main.confusion.ravel(), abs=0 if exact else 0.003)
    assert (page.get("#ecm"), page.get("#basis")) == (report.headline, report.basis)
    if exact:
        assert page.get("#spread") == report.spread


def assert_follows(page, scene, moves=MOVES):
    [chart] = slide_figure(scene, SIZE).charts
    page.run(ONLY_REGIONS)
    for move in (None, *moves):
        scene = moved(page, scene, *move) if move else scene
        assert_numbers(page, scene)
        assert agreement(page, scene, chart) >= 0.995


@pytest.mark.slow
@pytest.mark.parametrize("view", [View(), LINE], ids=["plane", "line"])
@pytest.mark.parametrize("method", METHODS)
def test_every_method_follows_the_sliders_as_the_engine_does(show, method, view):
    scene = scene_of(*THREE, n=300, method=method, known=False, view=view)
    assert_follows(show(scene), scene)


def on_a_lattice():
    """Many rows coincide, so votes and distances tie."""
    scene = clouds(count=120, method="knn")
    return edits.set_method(
        replace(scene, points=Rows(scene.points.values.round(), scene.points.labels)), k=4
    )


def far_from_the_origin():
    scene = clouds()
    return replace(scene, points=Rows(1e9 + 1e3 * scene.points.values, scene.points.labels))


def with_an_empty_class():
    scene = clouds(("A", "B", "C"), 90)
    return edits.set_prior_mode(
        replace(scene, points=scene.points.take(np.flatnonzero(scene.points.labels < 2))), "equal"
    )


SCENES = {
    "populations": lambda: scene_of(*THREE),
    "two populations": lambda: scene_of(*THREE[:2], priors=(0.8, 0.2)),
    "uniform and t": lambda: scene_of(normal((0, 0), kind="uniform"), normal((1, 0), 0.8, kind="t")),
    "two uniforms": lambda: scene_of(normal((0, 0), kind="uniform"), normal((1, 0), kind="uniform")),
    "populations on a line": lambda: scene_of(normal(0), (normal(2, 0.5), normal(-3, 0.3)), view=LINE),
    "sample and populations": lambda: edits.set_prior_mode(scene_of(*THREE[:2], n=50), "data"),
    "lattice": on_a_lattice,
    "far": far_from_the_origin,
    "empty class": with_an_empty_class,
    "fisher": lambda: clouds(("A", "B", "C"), 90, features=4, view=View("fisher"), holdout=0.3),
    "fisher line": lambda: clouds(features=3, view=View("fisher-line")),
    "slice": lambda: clouds(features=3, method="kde", view=View("slice", same_scale=False)),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENES)
def test_other_scenes_follow_too(show, name):
    scene = SCENES[name]()
    assert_follows(show(scene), scene)


@pytest.mark.slow
def test_the_setting_has_a_slider_that_starts_nearest_to_the_scene(show):
    scene = scene_of(*THREE, n=300, method="knn", known=False)
    page = show(scene, LiveOptions("k", (1, 4, 15, 30, 50)))
    scene = moved(page, scene, "cost-2-0", 2)
    assert page.get("output", "value") == "4"
    page.get("#value", "focus()")
    for key, k in (("Home", 1), ("ArrowRight", 4), ("End", 50)):
        page.press(key)
        assert f"k = {k})" in page.get("#method")
        assert_follows(page, edits.set_method(scene, k=k), ())


@pytest.mark.slow
@pytest.mark.parametrize(
    "classes", [(normal(0), normal(2, 1.5)), (coin(0.3, 10), coin(0.7, 10))], ids=["normal", "coins"]
)
@pytest.mark.parametrize("count", [0, 60])
def test_a_line_has_the_engines_cuts_and_error_areas(show, classes, count):
    scene = scene_of(*classes, n=count, method="qda", view=LINE)
    [chart], page = slide_figure(scene, SIZE).charts, show(scene)
    for move in (("cost-0-1", 1), *MOVES[:3]):
        scene = moved(page, scene, *move)
        analysis = Analysis(scene)
        line, loss = LineAnalysis(analysis, chart.x.range), analysis.bayes_rule
        found, labels = errors_of(line.shown[1], line.known, loss), page.get("#over", "textContent")
        assert_numbers(page, scene)
        for cut in line.shown[1].cuts:
            assert cut_text(cut, chart.x.range) in labels or not chart.x.range[0] < cut < chart.x.range[1]
        for chance in (found.chances[0, 1], found.chances[1, 0]):
            assert f"= {fixed(chance) if chance >= 0.1 else number(chance)}" in labels
        assert page.get("#areas-ecm") == cost_text(found.ecm, scores(analysis).true_baseline)


@pytest.mark.slow
def test_it_works_by_touch_on_a_phone(show):
    scene = edits.set_layer(clouds(), "misclassified", True)
    page = show(scene, width=360, height=740, phone=True)
    assert page.get("html", "scrollWidth") == 360
    left, top, width, height = page.box("#cost-0-1")
    assert height >= 40
    page.touch(*((left + share * width, top + height / 2) for share in (0.5, 0.6, 0.7, 0.75)))
    cost = float(page.get("#cost-0-1-box", "value"))
    assert cost > 5
    scene = edits.set_cost(scene, 0, 1, cost)
    assert_numbers(page, scene)
    assert (
        page.get("#rings", "getAttribute('d')").count("M")
        == scores(Analysis(scene)).estimates["apparent"].wrong
    )

    left, top, width, height = axes_box(page)
    page.touch((left + 0.6 * width, top + 0.4 * height))
    where, *rows = page.get("#posteriors").replace("−", "-").splitlines()
    place, [chart] = (
        [float(each) for each in re.findall(r"-?[\d.]+", where)],
        slide_figure(scene, SIZE).charts,
    )
    tapped = np.interp(0.6, [0, 1], chart.x.range), np.interp(0.6, [0, 1], chart.y.range)
    assert place == pytest.approx(tapped, abs=0.08)
    expected, shown = (
        prediction_at(Analysis(scene), place),
        np.array([row.split()[1:] for row in rows], float),
    )
    assert shown[:, 0] == pytest.approx(expected.posteriors[0], abs=0.001)
    assert shown[:, 1] == pytest.approx(expected.expected_costs[0], abs=0.001 * cost)
    assert f"→ {scene.class_names[expected.assigned[0]]}" in where

    page.run("scrollTo(0, 9999)")
    assert page.box("figure")[1] >= 0
    assert 0 < page.box("#ecm")[1] < 740


@pytest.mark.slow
def test_it_works_by_keyboard(show):
    scene = clouds(("A", "B", "C", "D"), 80)
    page = show(scene)
    for key in ("Tab", "ArrowRight"):
        page.press(key)
    first = page.get("#posteriors")
    page.press("ArrowLeft")
    assert "Posterior" in first
    assert page.get("#posteriors") != first
    for key in ("Escape", "Tab", "End", "Tab", "End"):
        page.press(key)
    assert page.get("#posteriors", "hidden")
    assert page.get(":focus", "ariaLabel") == "Cost of assigning D to C"
    assert_numbers(page, edits.set_cost(scene, 3, 2, 100))
    for bad in ("-1", "many", "1,000", ""):
        page.type("#cost-box", bad)
        assert "not negative" in page.get("#cost-box", "validationMessage")
        assert_numbers(page, edits.set_cost(scene, 3, 2, 100))
    page.type("#prior-0-box", "1")
    page.get("#reset", "focus()")
    page.press("Enter")
    assert_numbers(page, scene)


@pytest.mark.slow
@pytest.mark.parametrize("view", [View(), LINE], ids=["plane", "line"])
def test_names_stay_text_and_nothing_is_fetched(show, view):
    names = ("</script><b>$ecm & {value}", "<img src=x.png>\"'")
    scene = edits.set_wording(clouds(names, view=view), title=names[0], caption=names[1], x_label=names[1])
    page = show(scene, width=360, height=740, phone=True)
    page.get("#figure", "focus()")
    page.press("ArrowRight")
    assert (page.get("h1"), page.get("figcaption")[: len(names[1])]) == names
    for part in ("#legend", "#confusion", "#costs", "#priors", "#posteriors"):
        assert all(name in page.get(part, "textContent") for name in names)
    assert page.run("document.querySelectorAll('b, img').length") == 1
    assert page.get("html", "scrollWidth") == 360
    assert {address.split(":")[0] for address in page.requests[1:]} <= {"data"}


@pytest.mark.slow
def test_it_has_the_windows_language_and_decimal_mark(show):
    set_language(lambda text: {"Costs": "Custos", "en-GB": "pt-BR"}.get(text, text), ",")
    page = show(clouds())
    page.type("#cost-0-1-box", "2,5")
    assert (page.get("html", "lang"), page.get("#costs h2")) == ("pt-BR", "Custos")
    assert_numbers(page, edits.set_cost(clouds(), 0, 1, 2.5))
    assert not re.search(r"\d\.\d", page.get("body"))
    for value in (0.0625, 0.1875, 0.1235, 2.5, 999.6, 1234.4, 3e-5, 0.00012345, 1.5e7, 0, -1e-9):
        assert page.run(f"[fixed({value}), number({value})]")[0] == fixed(value)
        assert page.run(f"number({value})") == number(value)


def test_the_file_gives_away_neither_other_columns_nor_the_order_of_rows():
    scene = clouds(features=3, method="knn", view=LINE)
    scene = replace(scene, features=("height", "weight", "secret"), layers=scene.layers | {"misclassified"})
    x = scene.points.values.copy()
    x[:, 1:] = 0
    other = replace(scene, features=("height", "b", "c"), points=Rows(x[::-1], scene.points.labels[::-1]))
    assert live_page(scene, NO_SLIDER) == live_page(other, NO_SLIDER)


@pytest.mark.slow
def test_five_values_with_an_equation_and_populations_stay_under_500_kb():
    scene = add_live(scene_of(*THREE, n=300, method="rda"), "boundary")
    assert len(live_page(scene, LiveOptions("alpha", (0, 0.2, 0.5, 0.8, 1))).encode()) < 500_000


def test_what_the_page_cannot_show_is_named():
    scene = edits.set_layer(clouds(view=LINE, cuts=Cuts((0.0,), (0, 1))), "resamples", True)
    [note] = left_out_notes(scene)
    assert str(note) == "The live figure leaves out: Boundaries of resamples, Your rule."
    assert left_out_notes(clouds()) == ()


@pytest.mark.parametrize("text", ["1,15,50", "50; 15; 1", " 1, 15, 50 ", "1 15 50 15"])
def test_values_are_read_as_people_type_them(text):
    assert parse_values(text) == (1, 15, 50)


@pytest.mark.parametrize(
    ("scene", "options", "cause"),
    [
        (clouds(features=3, view=View("pairs")), NO_SLIDER, "pairs"),
        (clouds(count=1), NO_SLIDER, "two classes"),
        (clouds(), LiveOptions("k", (1, 2)), "no setting “k”"),
        (clouds(method="knn"), LiveOptions("k", (1,)), "from 2 to 5"),
        (clouds(method="knn"), LiveOptions("k", (1, 2.5)), "whole number"),
    ],
)
def test_refusals_name_their_cause(scene, options, cause):
    with pytest.raises(Problem, match=cause):
        live_page(scene, options)


def test_the_command_line_writes_it(tmp_path, capsys):
    scene, source, page = clouds(method="knn", view=LINE), tmp_path / "a.bayes", tmp_path / "a.HTML"
    source.write_bytes(encode_scene(scene))
    assert run(["export", str(source), "-o", str(page), "--slider", "k=1,5,15"]) == 0
    assert f'id="ecm">{score_report(scene, scores(Analysis(scene))).headline}<' in page.read_text("utf-8")
    assert run(["export", str(source), "-o", str(tmp_path / "a.png"), "--slider", "k=1,5"]) == 2
    assert run(["export", str(source), "-o", str(page), "--greyscale"]) == 2
    assert capsys.readouterr().err.count(".html") == 2


@pytest.mark.slow
@pytest.mark.parametrize("view", [View(), LINE], ids=["plane", "line"])
def test_region_labels_follow_and_an_equation_keeps_no_stale_number(show, view):
    scene = add_live(add_live(clouds(method="lda", view=view), "region"), "ratio")
    page, pictures = show(scene), []
    [chart] = slide_figure(scene, SIZE).charts
    for cost in (1, 8, 0.2, 1):
        scene = moved(page, scene, "cost-0-1", cost)
        pictures.append(page.get("#picture", "src"))
        left, top, width, height = axes_box(page)
        for label in (0, 1):
            x, y, across, down = page.box(f'[data-region="{label}"]')
            x = np.interp(x + across / 2, [left, left + width], chart.x.range)
            y = np.interp(y + down / 2, [top, top + height], chart.y.range[::-1])
            assert prediction_at(Analysis(scene), (x, y)).assigned[0] == label
    assert pictures[0] == pictures[3] != pictures[1] == pictures[2]
    [opening], [later] = (fixed_annotations(scene, chart, each)[0].callouts for each in (False, True))
    assert unmarked(opening.text) == unmarked(later.text) + " = 1"


@pytest.mark.parametrize(("mistakes", "marker"), [(False, "circle"), (True, "diamond")])
def test_support_vectors_have_the_shape_that_they_have_on_the_canvas(mistakes, marker):
    scene = edits.set_layer(edits.set_method(welcome_scene(), name="svm"), "misclassified", mistakes)
    dots = [mark for mark in _fixed_chart(scene).marks if isinstance(mark, Dots)]
    assert [mark.marker for mark in dots if mark.hollow] == [marker]


def test_the_errors_swatch_has_the_colours_of_their_areas():
    scene = edits.set_layer(scene_of(normal(0), normal(2)), "errors", True)
    [entry] = (each for each in figure_data(scene)["legend"].split("<li>") if "Errors" in each)
    assert re.findall(r'fill="(#\w+)"', entry) == [each.colour for each in scene.classes]
