from bayescanvas.plot.style import Style
from bayescanvas.slides.series import ParameterSweep
from bayescanvas_gui.export.options import ExportRequest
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
