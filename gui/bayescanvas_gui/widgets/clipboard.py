"""Copying a picture, and keeping what was copied after the program ends."""

import sys

from PySide6.QtCore import QBuffer, QMimeData, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter

# Qt's name for the Windows clipboard format "PNG", which Office prefers.
WINDOWS_PNG = 'application/x-qt-windows-mime;value="PNG"'


def copy_image(image: QImage) -> None:
    content = QMimeData()
    if sys.platform == "win32" and image.hasAlphaChannel():
        # A Windows bitmap drops the alpha channel, which would make the pale regions solid.
        png = QBuffer()
        QImageWriter(png, b"png").write(image)
        content.setData(WINDOWS_PNG, png.data())
        image = _on_white(image)
    content.setImageData(image)
    QGuiApplication.clipboard().setMimeData(content)


def _on_white(image: QImage) -> QImage:
    opaque = image.convertToFormat(QImage.Format.Format_RGB32)
    opaque.fill(Qt.GlobalColor.white)
    with QPainter(opaque) as painter:
        painter.drawImage(0, 0, image)
    return opaque


def hand_over_clipboard(application: QGuiApplication) -> None:
    """Qt gives the copied data to the system only when the application is destroyed, so destroy it."""
    # On macOS Qt never says that it owns the clipboard.
    if sys.platform == "darwin" or application.clipboard().ownsClipboard():
        application.shutdown()
