import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPalette, QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel, QTableWidget

from bayescanvas.plot.description import (
    Area,
    Axis,
    Chart,
    Dots,
    Figure,
    Label,
    LegendEntry,
    Lines,
    RegionFill,
    Shading,
    TextTable,
)
from bayescanvas.plot.export.saving import render
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import ACCENT, Style, rgb_channels
from bayescanvas.scene.palette import MARKERS
from bayescanvas_gui.render import mark_cache as layers
from bayescanvas_gui.render.chart_view import ChartView
from bayescanvas_gui.render.figure_view import FigureView
from bayescanvas_gui.widgets import theme

RED, GREEN, BLUE = "#ff0000", "#00a000", "#0000ff"
UNIT = Axis((0, 1))
LEFT = Qt.MouseButton.LeftButton
SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]], dtype=float)


def shown(qtbot, widget, width, height):
    qtbot.addWidget(widget)
    widget.set_style(Style())
    widget.resize(width, height)
    with qtbot.waitExposed(widget):
        widget.show()
    return widget


@pytest.fixture
def view(qtbot):
    return shown(qtbot, ChartView(), 640, 480)


@pytest.fixture
def strip(qtbot):
    return shown(qtbot, FigureView(), 700, 230)


def rgb(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., :3].astype(int)


def exported(chart, style):
    png = render(Figure((chart,)), "png", SIZES["slide-4-3"], style, 96)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)


def where(image, colour):
    return (image == rgb_channels(colour)).all(axis=-1)


def cropped(image, mask):
    rows, columns = np.nonzero(mask)
    return image[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def set_view(view, x, y):
    chart = view.chart
    view.show_chart(replace(chart, x=replace(chart.x, range=x), y=replace(chart.y, range=y)))


def colour_at(view, x, y):
    pixel = view.to_pixel(x, y) * view.devicePixelRatioF()
    return tuple(rgb(view.grab())[int(pixel.y()), int(pixel.x())].tolist())


def halves(x=(0, 1), y=(0, 1), opacity=1.0):
    """Red below and blue above."""
    corner, sides = np.array([x[0], y[0]]), np.array([x[1] - x[0], (y[1] - y[0]) / 2])
    rings = tuple((corner + (SQUARE + np.array([0, half])) * sides,) for half in (0, 1))
    labels = np.repeat(np.array([0, 1], np.uint8), 50)[:, None].repeat(33, axis=1)
    return RegionFill(labels, lambda: rings, (RED, BLUE), x, y, opacity)


@pytest.mark.parametrize("style", [Style(), Style(dark=True)], ids=["light", "dark"])
@pytest.mark.parametrize("axis", [Axis((1, 9)), Axis((1, 9), log=True), Axis((9, 1))], ids=str)
def test_screen_and_export_agree_on_colours(view, style, axis):
    rgba = np.zeros((40, 40, 4), np.uint8)
    rgba[:20, :20] = 250, 200, 0, 150
    marks = (
        halves((1, 9), (1, 9), 0.2),
        Shading(rgba, (1, 9), (1, 9)),
        Area(2 * SQUARE + (6, 2), GREEN),
        Lines(np.array([[6.0, 7.0], [8.0, 7.0]]), width=12),
        Dots(np.array([[2.0, 7.0]]), GREEN, size=24),
    )
    chart = Chart(axis, axis, marks)
    view.set_style(style)
    view.show_chart(chart)
    plot = where(exported(replace(chart, marks=(Area(10 * SQUARE, RED, 1),)), Style()), RED)
    page = cropped(exported(chart, style), plot)
    spots = [(2, 2), (7, 3), (7, 7), (2, 7), (4, 7), (5.5, 1.5)]
    for spot in spots:
        along = (
            np.log(spot) / np.log(9) if axis.log else (np.array(spot) - axis.range[0]) / np.diff(axis.range)
        )
        printed = page[int((1 - along[1]) * len(page)), int(along[0] * page.shape[1])]
        assert colour_at(view, *spot) == pytest.approx(tuple(printed), abs=3)
    assert len({colour_at(view, *spot) for spot in spots}) == len(spots)


@pytest.mark.parametrize("marker", MARKERS)
def test_markers_have_the_same_shape_and_size_in_both(view, marker):
    chart = Chart(UNIT, UNIT, (Dots(np.array([[0.5, 0.5]]), RED, marker, 60),))
    view.set_style(Style(scale=SIZES["slide-4-3"].scale / view.devicePixelRatioF()))
    view.show_chart(chart)
    masks = [where(image, RED) for image in (rgb(view.grab()), exported(chart, Style()))]
    screen, page = (cropped(mask, mask) for mask in masks)
    assert screen.shape == pytest.approx(page.shape, abs=3)
    assert (screen == np.asarray(Image.fromarray(page).resize(screen.shape[::-1]))).mean() > 0.9
    if marker in ("triangle", "down"):
        assert (screen[-3].sum() > screen[2].sum()) == (marker == "triangle")


@pytest.mark.parametrize("opacity", [1.0, 0.5])
def test_a_crowd_buries_no_class(view, opacity):
    clouds = np.random.default_rng(0).random((2, 50_000, 2)) * 0.5 + 0.25
    dots = tuple(Dots(xy, c, size=3, opacity=opacity) for xy, c in zip(clouds, (RED, BLUE), strict=True))
    view.show_chart(Chart(UNIT, UNIT, dots))
    for image in (rgb(view.grab()), exported(view.chart, Style())):
        row, column = np.array(image.shape[:2]) // 2
        red, green, blue = image[row - 70 : row + 30, column - 40 : column + 80].mean(axis=(0, 1))
        assert red / (red + blue) == pytest.approx(0.5, abs=0.06)
        assert green < 40


@pytest.mark.parametrize("count", [1, 5000])
def test_dots_land_on_their_values(view, count):
    view.show_chart(Chart(UNIT, UNIT, (Dots(np.tile([0.3, 0.8], (count, 1)), RED),)))
    rows, columns = np.nonzero(where(rgb(view.grab()), RED))
    centre = view.to_pixel(0.3, 0.8) * view.devicePixelRatioF()
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(centre.toTuple(), abs=0.6)


@pytest.mark.parametrize(("origin", "unit"), [(0, 1e-6), (1e9, 1)])
@pytest.mark.parametrize("data_size", [0.5, 1e-5])
def test_odd_units_and_deep_zoom(view, origin, unit, data_size):
    span, middle = (origin, origin + unit), origin + unit / 2
    upright = Lines(np.array([[middle, -1e12], [middle, 1e12]]), GREEN, 4)
    view.show_chart(Chart(Axis(span), Axis(span), (halves(span, span), upright)))
    near = middle - data_size * unit, middle + data_size * unit
    set_view(view, near, near)
    low, high = middle - data_size * unit / 2, middle + data_size * unit / 2
    found = [colour_at(view, *spot) for spot in ((low, low), (low, high), (middle, high))]
    assert found == [rgb_channels(RED), rgb_channels(BLUE), rgb_channels(GREEN)]


@pytest.mark.parametrize("span", [(0, 1), (3, 3), (0, np.inf), (-5, -1)])
@pytest.mark.parametrize("log", [False, True])
def test_empty_and_undefined_values_draw_nothing(view, span, log):
    marks = [Label((np.nan, 0), "lost")]
    for xy in (np.empty((0, 2)), np.full((300, 2), np.nan), np.full((3, 2), np.inf)):
        marks += [Dots(xy, RED), Lines(xy, RED), Lines(xy, RED, dash="dashed"), Area(xy, RED, 1)]
    view.show_chart(Chart(Axis(span, log=log), Axis(span, log=log), tuple(marks), same_scale=True))
    assert not where(rgb(view.grab()), RED).any()
    assert not where(exported(view.chart, Style()), RED).any()


def test_only_changed_marks_are_rebuilt(view, monkeypatch):
    dots = Dots(np.array([[0.5, 0.25]]), GREEN)
    view.show_chart(Chart(UNIT, UNIT, (halves(), dots)))
    view.grab()
    built, original = [], layers.PaintLayer
    monkeypatch.setattr(
        layers, "PaintLayer", lambda marks, setting: built.append(marks) or original(marks, setting)
    )
    swapped = replace(halves(), colours=(BLUE, RED))
    view.show_chart(Chart(UNIT, UNIT, (swapped, replace(dots))))
    assert (colour_at(view, 0.2, 0.25), colour_at(view, 0.5, 0.25)) == (
        rgb_channels(BLUE),
        rgb_channels(GREEN),
    )
    assert built == [(swapped,)]


def test_the_overlay_lies_on_top_and_leaves_no_trace(view):
    view.show_chart(Chart(UNIT, UNIT, (halves(),)))
    before = rgb(view.grab())
    view.set_overlay([Area(SQUARE / 2, GREEN, 1)])
    assert colour_at(view, 0.25, 0.25) == rgb_channels(GREEN)
    view.set_overlay([])
    assert (rgb(view.grab()) == before).all()


def test_same_scale_widens_one_range_and_only_once(view):
    view.show_chart(Chart(UNIT, UNIT, same_scale=True))
    set_view(view, (2, 4), (10, 12))
    x, y = view.view()
    width, height = view.plot_size()
    assert (y, sum(x)) == ((10, 12), pytest.approx(6))
    assert (x[1] - x[0]) / width == pytest.approx(2 / height)
    set_view(view, *view.view())
    assert view.view() == (x, y)
    view.show_chart(Chart(UNIT, UNIT))
    assert view.view() == ((0, 1), (0, 1))


def test_the_plot_holds_still_during_a_drag(view, qtbot):
    chart = Chart(UNIT, UNIT, legend=(LegendEntry("A", RED), LegendEntry("B", BLUE)))
    view.show_chart(chart)
    size = view.plot_size()
    qtbot.mousePress(view.mouse_target, LEFT)
    set_view(view, (-123456, 1e9), (1e9, 1e9 + 0.001))
    view.show_chart(replace(view.chart, legend=(LegendEntry("A long name " * 4, RED),) * 3))
    assert view.plot_size() == size
    with qtbot.waitSignal(view.resized):
        qtbot.mouseRelease(view.mouse_target, LEFT)
    assert view.plot_size()[1] < size[1]


def test_the_mouse_is_reported_in_data_values(view, qtbot):
    view.show_chart(Chart(Axis((1, 100), log=True), UNIT))
    target, events = view.mouse_target, []
    for name in ("pressed", "moved", "released", "wheeled"):
        getattr(view, name).connect(lambda pointer, name=name: events.append((name, pointer)))
    spot = view.to_pixel(10, 0.25).toPoint()
    qtbot.mousePress(target, LEFT, Qt.KeyboardModifier.ShiftModifier, spot)
    for step in range(1, 6):
        qtbot.mouseMove(target, spot + QPoint(step, 0))
    qtbot.mouseRelease(target, LEFT, pos=spot)
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(target, QWheelEvent(QPointF(spot), QPointF(), QPoint(), QPoint(0, -240), *none))
    assert [name for name, _ in events] == ["pressed", *["moved"] * 5, "released", "wheeled"]
    press = events[0][1]
    assert (press.x, press.y) == pytest.approx((10, 0.25), rel=0.01)
    assert (press.button, press.modifiers) == (LEFT, Qt.KeyboardModifier.ShiftModifier)
    assert events[-1][1].wheel_steps == -2
    assert view.view() == ((1, 100), (0, 1))
    with qtbot.waitSignal(view.pressed):
        qtbot.mouseDClick(target, LEFT)
    qtbot.mouseRelease(target, LEFT)
    assert not view.acceptDrops()
    assert not target.acceptDrops()


def test_a_figure_reuses_its_charts_and_names_the_cell_under_the_mouse(strip, qtbot):
    bare = Axis((0, 1), ticks=False)
    small = Chart(bare, bare)
    strip.show_figure(Figure((small, None, small), 3))
    last = strip.chart_view(2)
    strip.show_figure(Figure((small, None, replace(small, highlighted=True)), 3))
    assert strip.chart_view(2) is last
    assert last.plot_size()[0] >= last.width() - 8
    framed = [where(rgb(strip.chart_view(index).grab()), Style().colour(ACCENT)).any() for index in (0, 2)]
    assert framed == [False, True]
    seen = []
    for name in ("pressed", "dragged", "released"):
        getattr(strip, name).connect(lambda index, _, name=name: seen.append((name, index)))
    qtbot.mousePress(last.mouse_target, LEFT)
    qtbot.mouseMove(last.mouse_target, QPoint(9, 9))
    qtbot.mouseRelease(last.mouse_target, LEFT)
    assert seen == [("pressed", 2), ("dragged", 2), ("released", 2)]
    strip.show_figure(None)
    assert strip.figure is None
    assert not last.isVisible()


def test_a_chart_and_a_table_share_a_strip(strip, qtbot):
    table = TextTable(("Method", "ECM"), (("<b>LDA</b>", "0.5"), ("QDA", "0.4")), "<i>Costs")
    strip.show_figure(Figure((Chart(UNIT, UNIT), table), 2, "<h1>Title", "<b>Caption"))
    qtbot.waitUntil(lambda: strip.chart_view(0).plot_size()[0] > 400)
    assert strip.size().toTuple() == (700, 230)
    assert {label.textFormat() for label in strip.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    cells = strip.findChild(QTableWidget)
    cells.selectAll()
    qtbot.keyClick(cells, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == "<b>LDA</b>\t0.5\nQDA\t0.4"


def test_style_and_icons_follow_the_palette(qapp):
    earlier, icon = qapp.palette(), theme.icon("mdi6.square")
    try:
        for background, dark in (("#f0f0f0", False), ("#202020", True)):
            qapp.setPalette(QPalette(QColor(background)))
            assert theme.screen_style(2) == Style(dark=dark, scale=2)
            assert (icon.pixmap(32).toImage().pixelColor(16, 16).lightness() > 128) == dark
            middle = theme.marker_icon(BLUE, "square").pixmap(32).toImage().pixelColor(16, 16)
            assert middle.name() == Style(dark=dark).colour(BLUE)
    finally:
        qapp.setPalette(earlier)
