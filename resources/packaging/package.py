"""Freezes the program into dist/, and packs it for this system.

With the argument `windows`, it makes the Windows installer on Linux. `freeze FOLDER` only freezes.
"""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import metadata, version
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
FROZEN = DIST / "BayesCanvas"
ICON = ROOT / "resources/bayescanvas_resources/icon"
VERSION = version("bayescanvas")

_SHARED_FILES = {
    "applications/bayescanvas.desktop": HERE / "linux/bayescanvas.desktop",
    "mime/packages/bayescanvas.xml": HERE / "linux/bayescanvas.xml",
    "icons/hicolor/scalable/apps/bayescanvas.svg": ICON.with_suffix(".svg"),
    "icons/hicolor/512x512/apps/bayescanvas.png": ICON.with_suffix(".png"),
    "doc/bayescanvas/copyright": FROZEN / "NOTICES.txt",
}


def freeze(dist: Path = DIST) -> None:
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={dist}", f"--workpath={BUILD / sys.platform}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "BayesCanvas.spec"], check=True)
    shutil.copy(dist / FROZEN.name / "_internal/NOTICES.txt", dist / FROZEN.name)
    if sys.platform == "linux":
        _drop_debugging_tables()


def _drop_debugging_tables() -> None:
    # Only from these, since strip can break the libraries that other wheels have patched.
    for pattern in ("libpython*", "python3*/**/*.so", "fontTools/**/*.so", "kiwisolver/*.so"):
        for library in (FROZEN / "_internal").glob(pattern):
            if b".debug_info" in library.read_bytes():
                subprocess.run(["strip", "--strip-debug", library], check=True)


def archive() -> Path:
    name = DIST / f"BayesCanvas-{VERSION}-{platform.system()}-{platform.machine()}"
    # Unlike zip, tar keeps the symbolic links between libraries.
    return Path(shutil.make_archive(str(name), "gztar", DIST, FROZEN.name, owner="root", group="root"))


def installer(frozen: Path) -> Path:
    setup, icon = _with_folder(DIST / f"BayesCanvas-{VERSION}-setup.exe"), BUILD / "icon.ico"
    Image.open(ICON.with_suffix(".png")).save(icon)
    size = sum(path.lstat().st_size for path in frozen.rglob("*")) // 1024
    names = {"VERSION": VERSION, "FROZEN": frozen, "SIZE_KB": size, "ICON": icon, "OUTPUT": setup}
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in names.items())]
    subprocess.run(["makensis", *options, HERE / "installer.nsi"], check=True)
    return setup


def disk_image() -> Path:
    """The app beside a link to Applications, to drag it onto."""
    image = DIST / f"BayesCanvas-{VERSION}-macOS-{platform.machine()}.dmg"
    with TemporaryDirectory(dir=BUILD) as folder:
        # Unlike a plain copy, ditto keeps the signature whole.
        subprocess.run(["ditto", DIST / "BayesCanvas.app", Path(folder, "BayesCanvas.app")], check=True)
        Path(folder, "Applications").symlink_to("/Applications")
        options = ["-ov", "-format", "UDZO", "-volname", "Bayes Canvas", "-srcfolder", folder]
        subprocess.run(["hdiutil", "create", *options, image], check=True)
    return image


def deb() -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], encoding="utf-8").strip()
    package = DIST / f"bayescanvas_{VERSION}_{architecture}.deb"
    with TemporaryDirectory(dir=BUILD) as folder:
        tree = Path(folder)
        shutil.copytree(FROZEN, tree / "opt/BayesCanvas", symlinks=True)
        for name, source in _SHARED_FILES.items():
            shutil.copyfile(source, _with_folder(tree / "usr/share" / name))
        _with_folder(tree / "usr/bin/bayescanvas").symlink_to("/opt/BayesCanvas/BayesCanvas")
        _with_folder(tree / "DEBIAN/control").write_text(_control(tree, architecture), encoding="utf-8")
        # Whatever the builder's umask, every user must be able to run it.
        subprocess.run(["chmod", "-R", "a+rX,go-w,g-s", tree], check=True)
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "-b", tree, package], check=True)
    return package


def _control(tree: Path, architecture: str) -> str:
    qt_libraries = (HERE / "qt-libraries.txt").read_text(encoding="utf-8").split()
    depends = [f"libc6 (>= {platform.libc_ver()[1]})", "libstdc++6", "libzstd1", "zlib1g", *qt_libraries]
    fields = {
        "Package": "bayescanvas",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "Bayes Canvas <maintainer@bayescanvas.invalid>",
        "Section": "education",
        "Priority": "optional",
        "Installed-Size": sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        "Depends": ", ".join(depends),
        "Description": f"teach classification with costs and priors\n {metadata('bayescanvas')['Summary']}",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _packages() -> list[Path]:
    if sys.platform == "win32":
        return [installer(FROZEN)]
    if sys.platform == "darwin":
        return [disk_image()]
    return [archive(), deb()] if shutil.which("dpkg-deb") else [archive()]


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            print("Freezing the program. This takes a few minutes.", flush=True)
            freeze()
            print(FROZEN, *_packages(), sep="\n")
        case ["windows"]:
            import wine

            print("Freezing the Windows program under Wine. This takes several minutes.", flush=True)
            wine.freeze()
            print(installer(wine.FROZEN))
        case ["freeze", folder]:
            freeze(Path(folder))
        case _:
            sys.exit(__doc__)
