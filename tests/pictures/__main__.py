"""Remakes the manual's pictures in docs/images, from the real window and real exports."""

import argparse
import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QLocale, QSettings, Qt

from bayescanvas_gui.app.application import start_application
from bayescanvas_gui.widgets.theme import apply_scheme
from tests.pictures.capture import make
from tests.pictures.registry import IMAGES, all_pictures


def main():
    pictures = all_pictures()
    parser = argparse.ArgumentParser(prog="./run pictures", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(pictures)} (all)")
    parser.add_argument("--into", type=Path, default=IMAGES, metavar="FOLDER", help="in place of docs/images")
    arguments = parser.parse_args()
    names = arguments.names or pictures
    if unknown := [name for name in names if name not in pictures]:
        parser.error(f"no picture is named {', '.join(unknown)}")
    # The default offscreen screen is 800 pixels wide, and windows and dialogs would shrink to fit it.
    screen = os.path.relpath(Path(__file__).with_name("screen.json"))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screen}"
    QLocale.setDefault(QLocale("en_US"))
    start_application()
    apply_scheme(Qt.ColorScheme.Light)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    for name in names:
        # Fresh settings, so that a picture depends neither on the user's own nor on the picture before it.
        with tempfile.TemporaryDirectory() as folder:
            QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
            path = arguments.into / pictures[name].file_name
            path.write_bytes(make(pictures[name], Path(folder)))
        print(f"{path.name}: {path.stat().st_size // 1000} kB", flush=True)


if __name__ == "__main__":
    main()
