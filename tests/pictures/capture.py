"""Opens a window for a picture, and encodes what the picture's function returns."""

from io import BytesIO

from PIL import Image, ImageQt
from PySide6.QtCore import QEvent
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from bayescanvas.plot.style import Style
from bayescanvas.scene.edits import blank_scene
from bayescanvas_gui.app.main_window import MainWindow
from bayescanvas_gui.export.options import ExportRequest
from bayescanvas_gui.state.document import Document
from tests.gui.user import User
from tests.pictures.scenes import lesson_path

WINDOW_SIZE = (1200, 700)


class PictureUser(User):
    """The tests' user, with shortcuts for pictures. `folder` is for temporary files."""

    def __init__(self, window, folder):
        super().__init__(window)
        self.folder = folder

    def open_tab(self, name):
        self.workspace.drawer.open_tab(name)
        self.settle()
        return self.workspace.drawer

    def play_lesson(self, number, step):
        """A built-in lesson. Both numbers count from 1."""
        self.window.files.open_path(lesson_path(number))
        self.settle()
        self.window.lessons.session.go_to(step - 1)
        self.settle()


def exported(scene, size="slide-16-9", dpi=66, content="figure", page=0, **style):
    """A page of the scene's export, as the export dialog makes it."""
    request = ExportRequest(scene, size, Style(**style), content=content)
    return request.image(request.series(), page, dpi)


def side_by_side(*images):
    joined = QImage(sum(each.width() for each in images), images[0].height(), QImage.Format.Format_RGB32)
    joined.fill("white")
    with QPainter(joined) as painter:
        left = 0
        for image in images:
            painter.drawImage(left, 0, image)
            left += image.width()
    return joined


def make(picture, folder):
    window = MainWindow(Document(blank_scene()))
    window.resize(*WINDOW_SIZE)
    window.show()
    user = PictureUser(window, folder)
    user.settle()
    result = picture.draw(user)
    user.settle()
    if isinstance(result, QWidget):
        result = result.grab().toImage()
    encoded = _small_png(result) if isinstance(result, QImage) else result
    window.close_silently()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return encoded


def _small_png(image):
    """256 colours make the file a third of the size."""
    full = ImageQt.fromqimage(image).convert("RGB")
    reduced = full.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    file = BytesIO()
    reduced.save(file, "PNG", optimize=True)
    return file.getvalue()
