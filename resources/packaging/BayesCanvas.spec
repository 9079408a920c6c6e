# PyInstaller's recipe, for Linux, Windows and macOS. package.py runs it.
# ruff: noqa: F821, SIM905
import sys
from fnmatch import fnmatchcase
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from notices import notices

ROOT = Path(SPECPATH).parent.parent
ICON = str(ROOT / "resources/bayescanvas_resources/icon.png")

UNUSED_MODULES = """
    PIL.AvifImagePlugin PIL.ImageCms PIL.ImageQt PIL.ImageTk PIL.WebPImagePlugin PySide6.QtNetwork
    PySide6.QtTest PySide6.QtUiTools _pytest click curses hypothesis
    lxml.html lxml.isoschematron lxml.objectify mypy openpyxl pandas polars pygments
    pytest qtpy readline rich setuptools sqlite3 tkinter
""".split()

UNUSED_FILES = """
    */plugins/egldeviceintegrations/* */plugins/generic/* */plugins/platforms/*qeglfs*
    */plugins/platforms/*qlinuxfb* */plugins/platforms/*qminimal* */plugins/platforms/*qvkkhrdisplay*
    */plugins/platforms/*qvnc* */plugins/imageformats/*qpdf* */plugins/imageformats/*qtiff*
    */plugins/imageformats/*qwebp* *qtvirtualkeyboard* *Qt6EglF* *Qt6Network* */opengl32sw.dll
    docx/templates/default-docx-template/* lxml/includes/* lxml/isoschematron/*
    matplotlib/mpl-data/fonts/afm/* matplotlib/mpl-data/fonts/pdfcorefonts/* matplotlib/mpl-data/images/*
    matplotlib/mpl-data/sample_data/* pyqtgraph/colors/maps/* sklearn/datasets/images/*.jpg */tests/*
    *.pxd *.pxi *.pyx *.pyi *.tp *meson.build *.dist-info/direct_url.json
""".split()
# Parts of Windows 10, of which conda-forge's Python and the Wine prefix hold copies.
UNUSED_FILES += ["api-ms-win-*", "ucrtbase.dll", "icu*.dll", "bcryptprimitives.dll", "mscms.dll"]

# A Linux desktop's own C++, X11, GLib and font libraries must serve, because its drivers and settings are
# made for them. Only what Python links to and the small helpers that Qt's X11 plug-in adds are carried.
CARRIED_SYSTEM_LIBRARIES = """
    libbz2.* libcrypto.* libexpat.* libffi.* liblzma.* libmpdec.* libssl.* libuuid.* libxcb-cursor.*
    libxcb-icccm.* libxcb-image.* libxcb-keysyms.* libxcb-render-util.* libxcb-util.*
""".split()


def is_used(name):
    path = Path(name)
    if path.suffix == ".qm" and path.parts[0] == "PySide6":
        return path.stem in ("qtbase_es", "qtbase_pt_BR")
    if path.parts[:2] == ("qtawesome", "fonts"):
        return path.name.startswith("materialdesignicons6-")
    return not any(fnmatchcase(path.as_posix(), pattern) for pattern in UNUSED_FILES)


analysis = Analysis(
    [str(ROOT / "main.py")],
    hiddenimports=[
        # Tabs are imported by name, and so are the folders of scikit-learn's data.
        *collect_submodules("bayescanvas"),
        *collect_submodules("bayescanvas_gui"),
        *collect_submodules("bayescanvas_resources"),
        "sklearn.datasets.data",
        "sklearn.datasets.descr",
        # Never imported, but its font is found through it.
        "qtawesome",
    ],
    datas=[
        *collect_data_files("bayescanvas_resources"),
        *collect_data_files("bayescanvas.slides.live"),
        # Every Word file starts from these. They are opened as parts/../templates, so parts must exist.
        *collect_data_files("docx", subdir="templates"),
        *collect_data_files("docx", include_py_files=True, includes=["parts/__init__.py"]),
        *copy_metadata("bayescanvas"),
    ],
    excludes=UNUSED_MODULES,
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}},
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(CARRIED_SYSTEM_LIBRARIES)
# This hook would have matplotlib search the system's fonts anew after every start.
scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_mplconfig"]
files = [entry for entry in analysis.binaries + analysis.datas if is_used(entry[0])]

notices_file = Path(workpath, "NOTICES.txt")
notices_file.write_text(notices(analysis.pure, files), encoding="utf-8")
files.append((notices_file.name, str(notices_file), "DATA"))

modules = PYZ(analysis.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("BayesCanvas", console=False)]
if sys.platform == "win32":
    # A Windows program has a console always or never, and the subcommands need one.
    programs.append(program("bayescanvas-cli", console=True))
folder = COLLECT(*programs, files, name="BayesCanvas", upx=False)

if sys.platform == "darwin":
    kinds = {"bayes": "Bayes Canvas scene", "bayeslesson": "Bayes Canvas lesson"}
    BUNDLE(
        folder,
        name="BayesCanvas.app",
        icon=ICON,
        bundle_identifier="example.bayescanvas",
        version=version("bayescanvas"),
        info_plist={
            "CFBundleDisplayName": "Bayes Canvas",
            # Without these, macOS tells the program that the user reads English, and shows its dialogs so.
            "CFBundleLocalizations": ["en", "es", "pt-BR"],
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": name,
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [f"example.bayescanvas.{suffix}"],
                }
                for suffix, name in kinds.items()
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": f"example.bayescanvas.{suffix}",
                    "UTTypeDescription": name,
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
                }
                for suffix, name in kinds.items()
            ],
        },
    )
