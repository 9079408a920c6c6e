from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from bayescanvas.analysis.python_script import python_script
from bayescanvas.core.problems import Problem
from bayescanvas.io.embedded_scene import read_embedded_scene
from bayescanvas.plot.description import INK, Axis, Chart, Figure, LegendEntry
from bayescanvas.scene.edits import blank_scene
from bayescanvas.scene.edits.annotations import add_live
from bayescanvas.scene.model import View, Wording
from bayescanvas.slides.live.options import LiveOptions
from bayescanvas.slides.live.page import live_page
from bayescanvas_gui.export.dialog import ExportDialog
from bayescanvas_gui.widgets.progress import ProgressStrip
from tests.engine.slide_scenes import clouds


def exporting(user, scene=None):
    if scene:
        user.open(scene)
    user.act("export")
    user.settle()
    return user.dialog(ExportDialog)


def choose(user, combo, value):
    while combo.currentData() != value:
        QTest.keyClick(
            combo, Qt.Key.Key_Down if combo.findData(value) > combo.currentIndex() else Qt.Key.Key_Up
        )
    user.settle()


def toggle(user, box):
    assert box.isVisible()
    QTest.keyClick(box, Qt.Key.Key_Space)
    user.settle()


def save(user, dialog, path):
    user.click(dialog.save_button)
    user.choose_file(path)


def test_an_annotation_that_lands_after_the_dialog_opens_is_exported(user, tmp_path):
    dialog = exporting(user, clouds())
    before = dialog.preview.paper.image
    user.window.document.edit("Add an annotation", add_live, "region")
    user.settle()
    assert dialog.preview.paper.image != before
    save(user, dialog, tmp_path / "a.png")
    assert [each.kind for each in read_embedded_scene(tmp_path / "a.png").annotations] == ["region"] * 2


def test_words_show_in_the_preview_and_are_undone_a_box_at_a_time(user):
    dialog = exporting(user, clouds())
    before = dialog.preview.paper.image
    assert dialog.width() <= 1366
    assert dialog.height() <= 700
    user.type(dialog.words.boxes["title"], "Two words")
    user.type(dialog.legend.boxes["A"], "<b>")
    toggle(user, dialog.words.summary)
    assert user.dialog(QFileDialog) is None
    assert user.scene.wording == Wording("Two words", summary=True, legend_names=(("A", "<b>"),))
    assert not before.isNull()
    assert dialog.preview.paper.image != before
    dialog.reject()
    for _ in range(2):
        user.act("undo")
    assert user.scene.wording == Wording("Two words")
    user.act("undo")
    assert user.scene.wording == Wording()


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_an_exported_figure_reopens_as_it_was_on_screen(user, tmp_path, suffix):
    user.open(clouds())
    user.wheel((0, 0), 2)
    user.settle()
    seen, path = user.canvas.visible_scene(), tmp_path / f"last year{suffix}"
    dialog = exporting(user)
    choose(user, dialog.choices.file_format, suffix)
    save(user, dialog, path)
    assert user.dialog() is None
    assert path.name in user.notice
    user.open(blank_scene())
    user.window.files.open_path(path)
    user.settle()
    assert (user.scene, user.document.name, user.document.path) == (seen, "last year", None)


def test_a_loaded_table_is_not_carried_unless_asked_for_each_time(user, tmp_path):
    table, path = replace(clouds(), imported=True), tmp_path / "a.png"
    dialog = exporting(user, table)
    toggle(user, dialog.choices.carry)
    save(user, dialog, tmp_path / "with.png")
    assert read_embedded_scene(tmp_path / "with.png").points == table.points
    save(user, exporting(user), path)
    with pytest.raises(Problem):
        read_embedded_scene(path)
    user.window.files.open_path(path)
    user.settle()
    assert "not exported with its scene" in user.dialog(QMessageBox).text()
    assert user.scene.points is table.points


def test_choices_are_remembered_and_serve_copy_figure(user):
    dialog = exporting(user, clouds())
    choose(user, dialog.choices.page_size, "slide-4-3")
    choose(user, dialog.choices.file_format, ".pdf")
    toggle(user, dialog.choices.greyscale)
    toggle(user, dialog.choices.transparent)
    assert not dialog.choices.carry.isVisible()
    dialog.reject()
    user.act("copy-figure")
    user.settle()
    image = QGuiApplication.clipboard().image()
    assert (image.width(), image.height(), image.pixelColor(0, 0).alpha()) == (1600, 1200, 0)
    assert image.allGray()
    assert exporting(user).choices.suffix == ".pdf"


def test_damaged_settings_give_the_defaults(user):
    for choice in ("size", "format-figure", "frames", "greyscale"):
        QSettings().setValue(f"export/{choice}", ["²", "?"])
    choices = exporting(user).choices
    assert (choices.page_size.currentData(), choices.suffix, choices.sweep_form.frames.value()) == (
        "slide-16-9",
        ".png",
        25,
    )


def test_a_tabs_figure_keeps_its_words_to_itself_and_through_a_failure(user, tmp_path):
    figure = Figure((Chart(Axis((0, 1), "k"), Axis((0, 1), "ECM"), legend=(LegendEntry("Test", INK),)),))
    user.workspace.drawer.export_wanted.emit(figure)
    user.settle()
    dialog = user.dialog(ExportDialog)
    assert not dialog.choices.kind.isVisible()
    user.type(dialog.words.boxes["x_label"], "Neighbours")
    choose(user, dialog.choices.file_format, ".svg")
    save(user, dialog, tmp_path / "missing" / "a.svg")
    assert "no such file or folder" in user.dialog(QMessageBox).text()
    user.dialog(QMessageBox).accept()
    user.workspace.drawer.export_wanted.emit(figure)
    user.settle()
    user.click(user.dialog(ExportDialog).copy_button)
    user.settle()
    assert QGuiApplication.clipboard().image().width() == 1920
    save(user, user.dialog(ExportDialog), tmp_path / "a.svg")
    assert b"<!-- Neighbours -->" in (tmp_path / "a.svg").read_bytes()
    assert not user.document.modified


def test_numbered_files_are_replaced_only_after_a_question(user, tmp_path):
    (tmp_path / "a-2.svg").write_bytes(b"earlier")
    dialog = exporting(user, clouds())
    choose(user, dialog.choices.kind, "build-up")
    choose(user, dialog.choices.file_format, ".svg")
    for answer, count in ((QMessageBox.StandardButton.No, 1), (QMessageBox.StandardButton.Yes, 3)):
        save(user, dialog, tmp_path / "a.svg")
        assert "a-2.svg" in user.dialog(QMessageBox).text()
        user.click(user.dialog(QMessageBox).button(answer))
        user.settle()
        assert len(list(tmp_path.iterdir())) == count
    assert (tmp_path / "a-2.svg").read_bytes().startswith(b"<?xml")


def test_a_sweep_refuses_a_bad_range_and_then_makes_a_gif(user, tmp_path):
    dialog = exporting(user, clouds(method="knn"))
    choose(user, dialog.choices.kind, "sweep")
    form = dialog.choices.sweep_form
    for text, cause in (("x", "not a number"), ("0", "log scale"), ("3", "")):
        form.stop.selectAll()
        QTest.keyClicks(form.stop, text)
        user.settle()
        assert cause in dialog.preview.paper.message.text()
        assert dialog.save_button.isEnabled() == (not cause)
    save(user, dialog, tmp_path / "k.gif")
    with Image.open(tmp_path / "k.gif") as gif:
        assert gif.n_frames == 3


def test_cancel_stops_a_sweep(user, tmp_path, qtbot):
    dialog = exporting(user, clouds())
    choose(user, dialog.choices.kind, "sweep")
    dialog.choices.sweep_form.frames.setValue(200)
    user.settle()
    dialog.requested.emit(dialog.request(), tmp_path / "a.gif")
    dialog.accept()
    strip = user.workspace.tasks.findChild(ProgressStrip)
    qtbot.waitUntil(lambda: strip.isVisible() and any(tmp_path.iterdir()), timeout=60_000)
    user.click(strip.cancel_button)
    qtbot.waitUntil(lambda: not any(tmp_path.iterdir()), timeout=60_000)


def test_copy_as_python(user, tmp_path):
    user.act("copy-python")
    user.settle()
    assert "no fitted model" in user.notice
    user.open(clouds())
    user.act("copy-python")
    user.settle()
    assert QGuiApplication.clipboard().text() == python_script(user.scene)
    user.open(clouds(count=10_001))
    user.act("copy-python")
    user.settle()
    user.choose_file(tmp_path / "rows")
    assert (tmp_path / "rows.npz").exists()
    assert "rows.npz" in QGuiApplication.clipboard().text()


def test_a_live_figure_says_what_it_discloses_and_takes_a_few_values(user, tmp_path):
    dialog, path = exporting(user, clouds(method="knn", view=View("line"))), tmp_path / "figure.html"
    form, seen = dialog.choices.live_form, user.canvas.visible_scene()
    choose(user, dialog.choices.kind, "live")
    assert form.disclosure.isVisible()
    assert "the place and class of each point" in form.disclosure.text()
    assert not any(each.isVisible() for each in (dialog.choices.greyscale, dialog.choices.carry, form.values))
    QTest.keyClick(form.setting, Qt.Key.Key_Down)
    user.settle()
    assert form.values.text() == "1; 5; 7; 20"
    user.type(form.values, "1; 2,5")
    user.settle()
    assert "whole number" in dialog.preview.paper.message.text()
    assert not dialog.save_button.isEnabled()
    user.type(form.values, "1; 9")
    user.settle()
    save(user, dialog, path)
    assert path.read_text("utf-8") == live_page(seen, LiveOptions("k", (1, 9)))


@pytest.mark.parametrize(
    ("typed", "saved", "start"), [("x.pdf", "x.pdf", b"%PDF"), ("x.2", "x.2.svg", b"<?xml")]
)
def test_a_typed_suffix_chooses_the_format(user, tmp_path, typed, saved, start):
    dialog = exporting(user, clouds())
    choose(user, dialog.choices.file_format, ".svg")
    (folder := tmp_path / "out").mkdir()
    save(user, dialog, folder / typed)
    assert [path.name for path in folder.iterdir()] == [saved]
    assert (folder / saved).read_bytes().startswith(start)


def test_only_an_svg_offers_editable_text(user, tmp_path):
    dialog = exporting(user, clouds())
    assert not dialog.choices.svg_text.isVisible()
    choose(user, dialog.choices.file_format, ".svg")
    toggle(user, dialog.choices.svg_text)
    user.type(dialog.words.boxes["title"], "Two words")
    save(user, dialog, tmp_path / "a.svg")
    assert b">Two words</text>" in (tmp_path / "a.svg").read_bytes()


def test_an_open_tab_does_not_widen_the_export(user):
    user.open(clouds())
    user.window.workspace.drawer.open_tab("roc")
    user.settle()
    (left, right), y = user.canvas.view.view()
    request = exporting(user).request()
    with ThreadPoolExecutor() as worker:
        [chart] = worker.submit(request.series).result().like.charts
    assert chart.y.range == pytest.approx(y)
    assert chart.x.range[1] - chart.x.range[0] < 0.9 * (right - left)
