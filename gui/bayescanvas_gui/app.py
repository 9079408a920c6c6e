"""Start-up and shut-down."""

import gc
import os
import sys
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from bayescanvas.language import msg
from bayescanvas.problems import Note
from bayescanvas.scene.welcome import welcome_scene
from bayescanvas_gui.document import Document
from bayescanvas_gui.look import apply_look
from bayescanvas_gui.window import MainWindow


def run(file: str | None) -> NoReturn:
    # The window's thread should get the interpreter back from a worker well within a frame.
    sys.setswitchinterval(0.001)
    application = QApplication(sys.argv[:1], applicationName="Bayes Canvas", organizationName="Bayes Canvas")
    apply_look(application)
    document = Document(welcome_scene())
    window = MainWindow(document)
    window.closed.connect(application.exit)
    window.show()
    if file:
        window.files.open_path(Path(file))
    else:
        document.tell(
            Note(msg("Click to add points, or drag a cost or a prior on the left. The boundary follows."))
        )
    gc.freeze()
    status = application.exec()
    QSettings().sync()
    # Tearing the interpreter down under a running worker could crash, and waiting for it could be long.
    os._exit(status)
