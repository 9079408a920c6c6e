"""The licence notices of everything that the frozen program carries, gathered from what was collected."""

import json
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions, version
from pathlib import Path

# PyInstaller's name in the program, source and kind of a collected file or module.
Entry = tuple[str, str, str]
Notice = tuple[str, str]

_LICENCES = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Qt's wheels hold no licence text; the preface and the licences folder speak for them.
_WITHOUT_NOTICE = {"bayescanvas", "pyside6_essentials", "shiboken6"}


def notices(modules: Iterable[Entry], files: list[Entry]) -> str:
    qt_libraries = sorted({found[0] for name, _, _ in files if (found := re.search(r"Qt6\w+", name))})
    preface = _text(Path(__file__).with_name("notices.txt")).format(
        qt=version("PySide6-Essentials"), libraries="".join(f"\n        {name}" for name in qt_libraries)
    )
    sections = [
        ("Libraries, fonts and data in Bayes Canvas", preface),
        _python(),
        *map(_package, _package_names([*modules, *files])),
        *_fonts(files),
        *_system_libraries(files),
        *_conda_packages(files),
        *((path.stem, _text(path)) for path in sorted(_LICENCES.iterdir())),
    ]
    rule = "=" * 79
    return "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.rstrip()}\n" for title, text in sections)


def _python() -> Notice:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return f"Python {sysconfig.get_python_version()}", _text(next(Path(folder).glob("LICENSE*.txt")))


def _package_names(entries: list[Entry]) -> list[str]:
    owners = packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name, _, _ in entries}
    names = {owner.lower() for top in tops for owner in owners.get(top, ())}
    return sorted((names | {"pyinstaller"}) - _WITHOUT_NOTICE)


def _package(name: str) -> Notice:
    package = distribution(name)
    texts = [
        _text(Path(file.locate()))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
    ]
    if not texts:
        sys.exit(f"{name} is in the frozen program, but its licence was not found.")
    return f"{package.name} {package.version}", "\n\n".join(texts)


def _fonts(files: list[Entry]) -> Iterator[Notice]:
    for name, source, _ in files:
        if "fonts" in Path(name).parts and _LICENCE_FILE.search(name):
            yield Path(name).as_posix(), _text(Path(source))


def _system_libraries(files: list[Entry]) -> Iterator[Notice]:
    libraries = [Path(source).resolve() for _, source, _ in files if source.startswith(("/lib", "/usr/lib"))]
    if not Path("/etc/debian_version").exists():
        if libraries:
            print("Add the notices of these before you share the program:", *libraries, file=sys.stderr)
        return
    for package in sorted(set(map(_debian_package, libraries))):
        yield package, _text(Path("/usr/share/doc", package, "copyright"))


def _conda_packages(files: list[Entry]) -> Iterator[Notice]:
    """A Python from conda-forge has its libraries, such as OpenSSL, in packages of their own."""
    sources = {Path(source) for _, source, _ in files}
    for record in sorted(Path(sys.base_prefix, "conda-meta").glob("*.json")):
        package = json.loads(record.read_bytes())
        if any(Path(sys.base_prefix, name) in sources for name in package["files"]):
            licences = sorted(Path(package["extracted_package_dir"], "info/licenses").glob("*"))
            texts = [_text(path) for path in licences if path.suffix.lower() not in (".rtf", ".docx")]
            yield f"{package['name']} {package['version']}", "\n\n".join(texts)


def _debian_package(library: Path) -> str:
    # dpkg may know a file under /lib that is found under /usr/lib.
    pattern = "*" + library.as_posix().removeprefix("/usr")
    return subprocess.check_output(["dpkg-query", "--search", pattern], encoding="utf-8").split(":")[0]


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
