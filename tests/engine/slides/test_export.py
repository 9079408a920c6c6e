import io
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from xml.etree import ElementTree

import contourpy
import numpy as np
import pytest
from PIL import Image

from bayescanvas.core.language import set_language
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import Cancelled, report_progress, steps
from bayescanvas.plot.description import (
    INK,
    PAPER,
    Axis,
    Chart,
    Dots,
    Figure,
    Label,
    LegendEntry,
    Lines,
    RegionFill,
    TextTable,
)
from bayescanvas.plot.export.saving import render, save_figure, save_pages
from bayescanvas.plot.export.sizes import SIZES, plot_aspect
from bayescanvas.plot.greyscale import GreyScheme
from bayescanvas.plot.layout.geometry import Box, clip_line, clip_ring
from bayescanvas.plot.layout.legend import legend_height, legend_shapes
from bayescanvas.plot.layout.shapes import Text
from bayescanvas.plot.layout.text import wrap
from bayescanvas.plot.layout.ticks import LONGEST_LABEL, ticks_for
from bayescanvas.plot.style import Style, rgb_channels
from bayescanvas.scene.palette import colour_for, marker_for

SLIDE = SIZES["slide-16-9"]
RED, BLUE = "#ff0000", "#0000ff"
UNIT = Axis((0, 1))


def island(opacity=1.0, colours=(RED, BLUE)):
    """The second class is a disc in the middle of the first."""
    steps = np.linspace(0, 1, 101)
    depth = 0.3 - np.hypot(*np.meshgrid(steps - 0.5, steps - 0.5))
    tracer = contourpy.contour_generator(steps, steps, depth, fill_type="OuterOffset")

    def rings(low, high):
        pieces = zip(*tracer.filled(low, high), strict=True)
        return tuple(ring for points, ends in pieces for ring in np.split(points, ends[1:-1]))

    labels = (depth > 0).astype(np.uint8)
    return RegionFill(labels, lambda: (rings(-1, 0), rings(0, 1)), colours, (0, 1), (0, 1), opacity)


def figure_of(*marks, caption="", **chart):
    return Figure((Chart(UNIT, UNIT, marks, **chart),), caption=caption)


def pixels(figure, size=SLIDE, **style):
    png = render(figure, "png", size, Style(**style), 96)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA")).astype(int)


def extent(image, colour):
    rows, columns = np.nonzero((image[..., :3] == rgb_channels(colour)).all(axis=-1))
    return columns.min(), rows.min(), columns.max(), rows.max()


def svg_texts(figure, size=SLIDE):
    """matplotlib writes each text as a comment before its outlines."""
    svg = render(figure, "svg", size, Style())
    ElementTree.fromstring(svg)
    return re.findall("<!-- (.*?) -->", svg.decode("utf-8"))


def even_measure(text, size, bold):
    return 0.6 * size * len(text)


@pytest.fixture
def comma():
    set_language(decimal_mark=",")
    yield
    set_language()


def test_regions_are_vector_paths():
    assert b"<image" not in render(figure_of(island()), "svg", SLIDE, Style())
    assert b"/Subtype /Image" not in render(figure_of(island()), "pdf", SLIDE, Style())


def test_a_hole_is_left_clear():
    image = pixels(figure_of(island(colours=(RED, None))), transparent=True)
    left, top, right, bottom = extent(image, RED)
    assert image[(top + bottom) // 2, (left + right) // 2, 3] == 0
    assert image[0, 0, 3] == 0


def test_neighbouring_regions_have_no_seam():
    left, top, right, bottom = extent(pixels(figure_of(island(colours=(RED, RED)))), RED)
    inside = pixels(figure_of(island(0.2, (RED, RED))))[top + 2 : bottom - 2, left + 2 : right - 2, 1]
    assert np.ptp(inside) <= 4


@pytest.mark.parametrize(("count", "images"), [(2_000, 0), (20_001, 1)])
def test_only_huge_clouds_are_rasterised(count, images):
    xy = np.random.default_rng(0).random((count, 2))
    svg = render(figure_of(Dots(xy[::2], RED, size=2), Dots(xy[1::2], BLUE, size=2)), "svg", SLIDE, Style())
    assert svg.count(b"<image") == images


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_axes_hold_still_through_a_series(size):
    outside = Dots(np.array([[5.0, 5.0]]), BLUE), Label((1, 1), "at the corner")
    legend = (LegendEntry("A", INK, "circle"),)
    first = figure_of(island(), caption="ECM 1", legend=legend)
    last = figure_of(island(), *outside, caption="A far longer caption. " * 6, legend=legend)
    assert extent(pixels(first, size), RED) == extent(pixels(last, size), RED)
    left, top, right, bottom = extent(pixels(figure_of(island(), legend=legend), size), RED)
    assert (right - left) / (bottom - top) == pytest.approx(plot_aspect(size), rel=0.03)


def test_same_scale_keeps_a_circle_round():
    left, top, right, bottom = extent(pixels(figure_of(island(), same_scale=True)), BLUE)
    assert right - left == pytest.approx(bottom - top, abs=2)


def test_text_is_never_markup():
    words = [rf"_{place} $\broken_{{$" for place in ("x", "y", "label", "key", "chart", "cell", "title")]
    x, y, label, key, chart, cell, title = words
    marks, legend = (Label((0.5, 0.5), label),), (LegendEntry(key, RED),)
    cells = Chart(Axis((0, 1), x), Axis((0, 1), y), marks, legend, chart), TextTable(("<b>\x01",), ((cell,),))
    assert {*words, "&lt;b&gt;"} <= set(svg_texts(Figure(cells, 2, title)))


def test_a_label_shows_its_words():
    assert (
        (pixels(figure_of(Label((0.5, 0.5), "Best", RED)))[..., :3] == rgb_channels(RED)).all(axis=-1).any()
    )


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_long_words_and_forty_classes_stay_on_the_page(size):
    legend = tuple(LegendEntry(f"Class {index}", colour_for(index), marker_for(index)) for index in range(40))
    figure = replace(figure_of(island(), legend=legend, caption="word " * 70), title="title " * 25)
    shown = svg_texts(figure, size)
    assert {key.text for key in legend} <= set(shown)
    assert (" ".join(shown).count("title"), " ".join(shown).count("word")) == (25, 70)
    image = pixels(figure, size)
    assert (image[[0, -1]] == 255).all()
    assert (image[:, [0, -1]] == 255).all()
    _, top, _, bottom = extent(image, RED)
    assert bottom - top > 0.25 * len(image)


def test_a_legend_with_no_room_keeps_within_its_box():
    keys = [LegendEntry("A long name " * 9 + "17", RED, "circle")] * 200
    box = Box(0, 0, 300, legend_height(keys, 300, 60, Style(), even_measure))
    texts = [shape for shape in legend_shapes(keys, box, Style(), even_measure) if isinstance(shape, Text)]
    assert box.height < 100
    assert texts[0].text.endswith("…17")
    assert texts[-1].text == "…"
    assert all(
        text.y < box.bottom and text.x + even_measure(text.text, text.size, False) <= 300 for text in texts
    )


def test_wrapping_breaks_at_spaces_and_inside_long_words():
    assert wrap("one two three\nabcdefghij", 7 * 6, 10, even_measure) == [
        "one two",
        "three",
        "abcdefg",
        "hij",
    ]
    assert wrap("one two three four", 7 * 6, 10, even_measure, most=2) == ["one two", "three…"]


def test_a_grid_of_small_charts_exports():
    bare = Axis((0, 1), ticks=False)
    cells = [Chart(bare, bare, (island(),), title=f"Cell {index}") for index in range(35)]
    assert svg_texts(Figure((None, *cells), 6)) == [cell.title for cell in cells]


@pytest.mark.usefixtures("comma")
@pytest.mark.parametrize(
    ("axis", "labels", "note"),
    [
        (Axis((-0.5, 0.5)), "−0,4 −0,2 0,0 0,2 0,4", ""),
        (Axis((0.01, 10), log=True), "0,01 0,1 1 10", ""),
        (Axis((1e-8, 1e-6), log=True), "10⁻⁸ 10⁻⁷ 10⁻⁶", ""),
        (Axis((1e9, 1e9 + 2)), "0,0 0,5 1,0 1,5 2,0", "+10⁹"),
        (Axis((0, 2e-6)), "0,0 0,5 1,0 1,5 2,0", "×10⁻⁶"),
    ],
)
def test_ticks_use_the_decimal_mark(axis, labels, note):
    ticks = ticks_for(axis, 5)
    assert (" ".join(ticks.labels), ticks.note) == (labels, note)


def test_ticks_are_short_and_read_back_as_their_values():
    def read(text):
        text = re.sub("10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)", r"1e\1", text).replace("×1e", "e")
        return float(text.translate(str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")))

    random = np.random.default_rng(0)
    for _ in range(1000):
        span = 10 ** random.uniform(-12, 12)
        low = span * random.normal() * 10 ** random.uniform(-1, 10)
        ticks = ticks_for(Axis((low, low + span)), random.uniform(1, 12))
        notes = ticks.note.split()
        factor = read(notes.pop(0)[1:]) if ticks.note.startswith("×") else 1
        offset = read(notes[0]) if notes else 0
        assert len(ticks.values) >= 2
        assert max(map(len, ticks.labels)) <= len(LONGEST_LABEL)
        values = [read(label) * factor + offset for label in ticks.labels]
        assert values == pytest.approx(ticks.values, abs=span * 1e-4, rel=0)


def test_clipping_keeps_what_is_inside():
    box = Box(0, 0, 10, 10)
    line = np.array([[-1e9, 5], [5, 5], [5, 1e9], [7, 1e9], [7, -3], [np.nan, np.nan], [20, 1], [30, 1]])
    expected = [[0, 5], [5, 5], [5, 10], [np.nan, np.nan], [7, 10], [7, 0]]
    np.testing.assert_allclose(clip_line(line, box), expected, atol=1e-5)
    x, y = clip_ring(np.array([[-1e6, -1e6], [1e6, 1e6], [1e6, -1e6]]), box).T
    assert abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 == pytest.approx(50)


def test_print_style_tells_classes_apart_without_colour():
    colours = (colour_for(0), colour_for(1), "#123456")
    line = np.array([[0.0, 0.0], [1.0, 1.0]])
    marks = island(0.2, colours[:2]), *(Lines(line, c) for c in colours), *(Dots(line, c) for c in colours)
    figure = figure_of(
        *marks, legend=tuple(LegendEntry("A", colour, "circle", "solid") for colour in colours)
    )
    assert np.ptp(pixels(figure, greyscale=True)[..., :3], axis=-1).max() == 0
    grey = GreyScheme(figure.cells).apply(figure.cells[0])
    regions, lines, dots = grey.marks[0], grey.marks[1:4], grey.marks[4:]
    assert len(set(regions.hatches)) == len(set(regions.colours)) == 2
    assert len({each.dash for each in lines}) == len({(each.colour, each.hollow) for each in dots}) == 3
    assert [key.dash for key in grey.legend] == [each.dash for each in lines]
    assert [key.hollow for key in grey.legend] == [each.hollow for each in dots]
    assert tuple(key.hatch for key in grey.legend[:2]) == regions.hatches


@pytest.mark.parametrize("colour", ["#000000", BLUE, *map(colour_for, range(12))])
def test_colours_stay_readable_in_the_dark(colour):
    def luminance(shown):
        shares = np.array(rgb_channels(Style(dark=True).colour(shown))) / 255
        return ((shares + 0.055) / 1.055) ** 2.4 @ (0.2126, 0.7152, 0.0722)

    assert (luminance(colour) + 0.05) / (luminance(PAPER) + 0.05) >= 4.4


@pytest.mark.parametrize(("name", "start"), [("a.PNG", b"\x89PNG"), ("a.Svg", b"<?xml"), ("a.pdf", b"%PDF")])
def test_the_suffix_chooses_the_format(tmp_path, name, start):
    save_figure(figure_of(), tmp_path / name, SLIDE, Style())
    assert (tmp_path / name).read_bytes().startswith(start)


def test_bad_requests_are_problems_and_write_nothing(tmp_path):
    with pytest.raises(Problem, match="must end in"):
        save_figure(figure_of(), tmp_path / "a.jpg", SLIDE, Style())
    with pytest.raises(Problem, match="must end in"):
        save_pages([figure_of()], tmp_path / "a.png", SLIDE, Style())
    with pytest.raises(Problem, match="no pages"):
        save_pages([], tmp_path / "a.pdf", SLIDE, Style())
    assert not list(tmp_path.iterdir())


def test_cancelled_pages_keep_the_earlier_file(tmp_path):
    def stop_halfway(share):
        if share >= 0.5:
            raise Cancelled

    path = tmp_path / "pages.pdf"
    save_pages((figure_of() for _ in range(3)), path, SLIDE, Style())
    earlier = path.read_bytes()
    assert b"/Count 3" in earlier
    with report_progress(stop_halfway), pytest.raises(Cancelled):
        save_pages(steps([figure_of()] * 4), path, SLIDE, Style())
    assert path.read_bytes() == earlier
    assert list(tmp_path.iterdir()) == [path]


def test_threads_and_the_users_settings_change_nothing():
    import matplotlib

    figure = figure_of(island(), title="Title")
    expected = render(figure, "svg", SLIDE, Style())
    with matplotlib.rc_context({"savefig.bbox": "tight", "text.usetex": True}), ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: render(figure, "svg", SLIDE, Style()), range(8))) == {expected}
        assert matplotlib.rcParams["text.usetex"]


def test_matplotlib_waits_until_it_is_needed():
    code = "import sys, bayescanvas.plot.export; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
