from contextlib import closing

from PIL import ImageOps, ImageQt

from bayescanvas.plot.style import Style
from bayescanvas.scene import edits
from bayescanvas.scene.edits.annotations import add_live
from bayescanvas.slides.live.options import LiveOptions
from bayescanvas.slides.live.page import save_live_figure
from bayescanvas.slides.series import ParameterSweep
from bayescanvas_gui.export.options import ExportRequest
from bayescanvas_gui.lessons.player import LessonPage
from tests.browser import Browser
from tests.pictures.capture import exported, side_by_side
from tests.pictures.registry import picture
from tests.pictures.scenes import patients, titled


@picture("gallery.png")
def gallery(user):
    user.act("gallery")
    return user.dialog()


@picture("lesson.png")
def lesson(user):
    user.play_lesson(5, step=2)
    return user.window


@picture("lesson-editor.png")
def lesson_editor(user):
    user.play_lesson(5, step=1)
    user.act("edit-lesson")
    return user.window.lessons.editor


@picture("question.png")
def question(user):
    user.play_lesson(5, step=5)
    box = user.window.findChild(LessonPage).question
    user.type(box.answer, "40")
    user.settle()
    user.click(box.help)
    user.settle()
    return user.window


@picture("question-editor.png")
def question_editor(user):
    user.play_lesson(5, step=1)
    user.act("edit-lesson")
    editor = user.window.lessons.editor
    editor.steps.setCurrentRow(4)
    editor.pages.setCurrentWidget(editor.question)
    user.settle()
    return editor


@picture("export.png")
def export_dialog(user):
    user.open(titled(patients(), "Diagnosis from two markers"))
    user.act("export")
    return user.dialog()


@picture("build-up.png")
def build_up(_user):
    pages = (exported(patients(), "column", 105, "build-up", page) for page in range(3))
    return side_by_side(*pages)


@picture("sweep.gif")
def sweep(user):
    costs = ParameterSweep("ratio", 1, 50, frames=10, log=True)
    request = ExportRequest(patients(), "slide-16-9", Style(), content=costs)
    return request.save(user.folder / "sweep.gif")[0].read_bytes()


@picture("live-figure.png")
def live_figure(user):
    path = user.folder / "figure.html"
    scene = add_live(edits.set_cost_ratio(patients(), 4), "region")
    save_live_figure(titled(scene, "Diagnosis from two markers"), path, LiveOptions())
    with closing(Browser(user.folder / "profile")) as browser:
        browser.open(path, 1000, 640)
        desktop = browser.screenshot()
        browser.open(path, 360, 640, phone=True)
        browser.touch((200, 160))
        phone = ImageOps.expand(browser.screenshot().reduce(2), (1, 0), "silver")
    return side_by_side(ImageQt.toqimage(desktop), ImageQt.toqimage(phone))
