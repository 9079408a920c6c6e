import gc
import io
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.quantities import quantities
from bayescanvas.analysis.scores import left_out_estimate
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import Cancelled, report_progress
from bayescanvas.plot.description import Area, Dots, Figure, Lines, RegionFill
from bayescanvas.plot.export.saving import FigureSeries, render, save_figure, save_series
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import AXIS, Style, rgb_channels
from bayescanvas.scene import edits
from bayescanvas.scene.edits import set_wording
from bayescanvas.slides.series import ParameterSweep, build_up, sweep_series, sweep_values
from tests.engine.slide_scenes import clouds

SLIDE, SMALL = SIZES["slide-16-9"], replace(SIZES["column"], dpi=90)


def pixels(figure, like, size=SLIDE, dpi=96):
    return np.asarray(Image.open(io.BytesIO(render(figure, "png", size, Style(), dpi, like))).convert("RGB"))


def border(image):
    on_it = (np.abs(image - np.array(rgb_channels(Style().colour(AXIS)))) < 12).all(axis=-1)
    rows, columns = (np.flatnonzero(on_it.sum(axis=axis) > 300) for axis in (1, 0))
    return rows[0], rows[-1], columns[0], columns[-1]


def charts(series):
    return [page().cells[0] for page in series.pages]


def test_a_build_up_adds_one_thing_a_page():
    def shown(chart):
        words = " ".join(key.text for key in chart.legend)
        kinds = {type(mark) for mark in chart.marks}
        return Dots in kinds, Lines in kinds, RegionFill in kinds, "Bayes" in words

    assert [sum(shown(chart)) for chart in charts(build_up(clouds(known=True)))] == [1, 2, 3, 4]
    assert len(build_up(clouds()).pages) == len(build_up(clouds(count=0, known=True)).pages) == 3
    with pytest.raises(Problem, match="needs points"):
        build_up(edits.blank_scene())


@pytest.mark.parametrize("features", [1, 2])
def test_the_axes_stand_still(features):
    names = ("The first class, with a long name", "The second class, with a longer name")
    scene = set_wording(clouds(names, features=features, method="kde", known=True), summary=True)
    for series in (build_up(scene), sweep_series(scene, ParameterSweep("bandwidth", 0.05, 5, 2))):
        assert len({(chart.x, chart.y) for chart in charts(series)}) == 1
        assert len({border(pixels(page(), series.like)) for page in series.pages}) == 1


def test_on_a_line_the_bands_reach_the_top_of_every_frame():
    for chart in charts(
        sweep_series(clouds(features=1, method="kde"), ParameterSweep("bandwidth", 0.05, 5, 2))
    ):
        band = next(mark for mark in chart.marks if isinstance(mark, Area))
        assert band.xy[:, 1].max() == pytest.approx(chart.y.range[1])


@pytest.mark.parametrize(
    ("sweep", "label", "edit"),
    [
        (ParameterSweep("k", 1, 9, 3), "Neighbours k = 5", lambda scene: scene),
        (
            ParameterSweep("ratio", 16, 1, 3, True),
            "Cost ratio A : B = 4",
            lambda scene: edits.set_cost(scene, 0, 1, 4),
        ),
        (
            ParameterSweep("cost-1-0", 0, 6, 3),
            "Cost of assigning B to A = 3",
            lambda scene: edits.set_cost(scene, 1, 0, 3),
        ),
        (
            ParameterSweep("prior-1", 0, 0.4, 3),
            "Prior of B = 0.2",
            lambda scene: edits.set_priors(scene, [4, 1]),
        ),
    ],
)
def test_a_frame_is_labelled_with_its_value_and_ecm(sweep, label, edit):
    scene = clouds(method="knn")
    ecm = left_out_estimate(Analysis(edit(scene))).ecm
    assert charts(sweep_series(scene, sweep))[1].title == f"{label}   ·   ECM {ecm:.3f} (Leave-one-out)"


@pytest.mark.parametrize("key", ["sample", "subset"])
def test_samples_are_nested_and_seeded(key):
    scene = clouds(known=True, holdout=0.25)
    samples = [Analysis(quantities(scene)[key].apply(scene, count, 30)).sample for count in (4, 11, 30, 30)]
    rows = [set(map(tuple, sample.training.x)) for sample in samples]
    assert list(map(len, rows)) == [4, 11, 30, 30]
    assert all(fewer <= more for fewer, more in pairwise(rows))
    assert (
        len({(chart.x, chart.y) for chart in charts(sweep_series(scene, ParameterSweep(key, 1, 30, 3)))}) == 1
    )
    if key == "subset":
        assert samples[0].training.counts.tolist() == [2, 2]
        assert all(np.array_equal(each.test.x, Analysis(scene).sample.test.x) for each in samples)


def test_values_are_round_and_distinct():
    assert sweep_values(ParameterSweep("", 0.1, 10, 5, log=True), False) == [0.1, 0.32, 1, 3.2, 10]
    assert sweep_values(ParameterSweep("", 0.5, 0.5004, 5), False) == [0.5, 0.5001, 0.5002, 0.5003, 0.5004]
    assert sweep_values(ParameterSweep("", 3, 1, 25), True) == [3, 2, 1]


@pytest.mark.parametrize(
    ("sweep", "cause"),
    [
        (ParameterSweep("ratio", 0, 5, log=True), "log scale"),
        (ParameterSweep("ratio", 2, 2), "two different"),
        (ParameterSweep("ratio", 2, np.nan), "numbers within"),
        (ParameterSweep("ratio", 1, 2, 201), "2 to 200"),
        (ParameterSweep("cost-0-1", 2, -1), "not negative"),
        (ParameterSweep("prior-0", 0, 2), "from 0 to 1"),
        (ParameterSweep("subset", 2, 41), "from 1 to 40"),
        (ParameterSweep("sample", 2, 1e30), "from 1 to 1000000"),
        (ParameterSweep("k", 1.5, 4), "whole number"),
        (ParameterSweep("alpha", 0, 1), "cannot be swept"),
    ],
)
def test_a_bad_sweep_names_the_cause(sweep, cause):
    with pytest.raises(Problem, match=cause):
        sweep_series(clouds(method="knn", known=True), sweep)


def test_a_gif_loops_and_shows_each_frame_in_steady_colours(tmp_path):
    series = sweep_series(clouds(), ParameterSweep("ratio", 0.1, 10, 4, log=True))
    series = replace(series, pages=(*series.pages, series.pages[-1]))
    save_series(series, tmp_path / "a.gif", SLIDE, Style(transparent=True))
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.info["loop"], gif.size) == (0, (1280, 720))
        for frame, page in zip(ImageSequence.Iterator(gif), series.pages, strict=True):
            errors = np.abs(np.asarray(frame.convert("RGB"), int) - pixels(page(), series.like)).max(axis=-1)
            assert np.mean(errors == 0) > 0.97
            assert errors.max() < 60
    assert (tmp_path / "a.gif").stat().st_size < 100_000


def blank_pages(count, last=None):
    figure = Figure((), title="Page")
    return FigureSeries((*(lambda: figure,) * (count - 1), last or (lambda: figure)), figure)


def folder_state(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def test_pages_and_numbered_files(tmp_path):
    (tmp_path / "a-01.svg").write_bytes(b"earlier")
    for name in ("a.pdf", "a.svg"):
        save_series(blank_pages(10), tmp_path / name, SMALL, Style())
    files = folder_state(tmp_path)
    assert b"/Count 10" in files.pop("a.pdf")
    assert sorted(files) == [f"a-{number:02}.svg" for number in range(1, 11)]
    assert all(content.startswith(b"<?xml") for content in files.values())


@pytest.fixture
def earlier(tmp_path):
    for name in ("a.pdf", "a.gif", "a.png", "a-1.png", "a-4.png"):
        (tmp_path / name).write_bytes(name.encode())
    return folder_state(tmp_path)


@pytest.mark.parametrize("name", ["a.pdf", "a.gif", "a.png"])
def test_failure_or_cancel_on_the_last_page_keeps_the_earlier_files(tmp_path, earlier, name):
    pressed = []

    def fail():
        raise Problem(msg("No."))

    def press_cancel():
        pressed.append(True)
        return Figure(())

    def report(_):
        if pressed:
            raise Cancelled

    with pytest.raises(Problem):
        save_series(blank_pages(4, fail), tmp_path / name, SMALL, Style())
    with report_progress(report), pytest.raises(Cancelled):
        save_series(blank_pages(4, press_cancel), tmp_path / name, SMALL, Style())
    assert folder_state(tmp_path) == earlier


def test_cancel_while_one_figure_is_drawn_keeps_the_earlier_file(tmp_path, earlier):
    def report(share):
        if share:
            raise Cancelled

    with report_progress(report), pytest.raises(Cancelled):
        save_figure(Figure(()), tmp_path / "a.png", SMALL, Style())
    assert folder_state(tmp_path) == earlier


def test_a_file_that_cannot_be_replaced_brings_the_others_back(tmp_path, earlier, monkeypatch):
    move = Path.replace

    def held_open(path, target):
        if path.name == "a-4.png":
            raise PermissionError
        return move(path, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises(Problem, match=r"a-4\.png: permission is denied"):
        save_series(blank_pages(4), tmp_path / "a.png", SMALL, Style())
    assert folder_state(tmp_path) == earlier
    (tmp_path / "a-2.png").mkdir()
    with pytest.raises(Problem, match="it is a folder"):
        save_series(blank_pages(3), tmp_path / "a.png", SMALL, Style())
    assert folder_state(tmp_path) == {**earlier, "a-2.png": False}


def test_a_pages_pixels_are_freed_without_the_collector():
    from matplotlib.backends.backend_agg import RendererAgg

    def alive():
        return sum(type(each) is RendererAgg for each in gc.get_objects())

    collecting = gc.isenabled()
    gc.disable()
    try:
        before = alive()
        render(Figure((), title="Page"), "png", SMALL, Style())
        assert alive() == before
    finally:
        if collecting:
            gc.enable()
