"""Freezes the Windows program on Linux, with a Windows Python under Wine.

Everything that makes up for what Wine lacks goes into a prefix's system folder, and never into the program.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build/windows"
PYTHON, ICU, DIST = WORK / "python", WORK / "icu", WORK / "dist"
FROZEN = DIST / "BayesCanvas"
_SECONDS = 1800
LIMITS = ("prlimit", f"--data={6 << 30}", f"--cpu={_SECONDS}")
# Wine 8 lacks these, or functions of them that the program calls.
_REPLACED = ("icuuc", "bcryptprimitives", "mscms", "ucrtbase")


def environment(prefix: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # The empty entries stop Wine from offering .NET and a browser, and from adding desktop menus.
        "WINEDLLOVERRIDES": f"{','.join(_REPLACED)}=n,b;mscoree,mshtml,winemenubuilder.exe=",
        "LANG": "C.UTF-8",
    }


def run(*command: object, variables: Mapping[str, str] | None = None) -> None:
    """Under limits on memory and time."""
    words = [*LIMITS, *map(str, command)]
    # Under Wine, Python does not start if its standard streams are files, so they are pipes.
    done = subprocess.run(
        words,
        cwd=ROOT,
        env={**os.environ, **(variables or {})},
        input=b"",
        capture_output=True,
        timeout=_SECONDS,
    )
    if done.returncode:
        sys.exit(f"Failed: {' '.join(words)}\n{(done.stdout + done.stderr).decode(errors='replace')}")


def make_prefix(prefix: Path) -> None:
    """A new Windows 10, whose user's folders are inside it. It needs the downloads of a build."""
    shutil.rmtree(prefix, ignore_errors=True)
    prefix.mkdir(parents=True)
    variables = environment(prefix) | {"HOME": str(prefix)}
    run("wine", "winecfg", "-v", "win10", variables=variables)
    run("wineserver", "--wait", variables=variables)
    system = prefix / "drive_c/windows/system32"
    for library in (PYTHON / "ucrtbase.dll", *(ICU / "Library/bin").glob("icu[ud][ct][0-9]*.dll")):
        (system / library.name).unlink(missing_ok=True)
        shutil.copy(library, system)
    # conda-forge's ICU adds its version to every function's name, and the ICU of Windows does not.
    icu = next(system.glob("icuuc[0-9]*.dll"))
    names = re.findall(rf"\] (\w+)_{icu.stem[5:]}$", _objdump(icu), re.MULTILINE)
    _forwarder(system / "icuuc.dll", {name: f"{icu.stem}.{name}_{icu.stem[5:]}" for name in names})
    _forwarder(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    # Qt asks for the screen's colour profile. A function that returns 0 tells it that there is none.
    profile = ("OpenColorProfileW", "WcsCreateIccProfile", "GetColorProfileFromHandle", "CloseColorProfile")
    _forwarder(system / "mscms.dll", dict.fromkeys(profile, "kernel32.IsDebuggerPresent"))


def _objdump(library: Path) -> str:
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", library], text=True)


def _forwarder(library: Path, targets: dict[str, str]) -> None:
    """A DLL with no code, whose functions are those of other DLLs."""
    exports = library.with_suffix(".def")
    exports.write_text("EXPORTS\n" + "".join(f"{name} = {target}\n" for name, target in targets.items()))
    run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, exports)


def download() -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first: it fetches conda-forge's Python for Windows.")
    version = (ROOT / ".python-version").read_text(encoding="utf-8").strip()
    for folder, package in ((PYTHON, f"python={version}"), (ICU, "icu")):
        if not folder.exists():
            options = (
                "--quiet",
                "--yes",
                "--platform=win-64",
                "--override-channels",
                "--channel=conda-forge",
            )
            run("micromamba", "create", *options, "--prefix", folder, package)
    run(
        *(os.environ.get("UV", "uv"), "pip", "install", "--quiet", "--constraints=requirements.lock"),
        *("--python-platform=x86_64-pc-windows-msvc", f"--python-version={version}", "--link-mode=copy"),
        *("--target", PYTHON / "Lib/site-packages", "--reinstall-package=bayescanvas", ".", "pyinstaller"),
    )


def freeze() -> None:
    download()
    prefix = WORK / "prefix"
    make_prefix(prefix)
    variables = environment(prefix) | {"WINEPATH": f"Z:{PYTHON / 'Library/bin'}", "PYTHONPATH": ""}
    try:
        run(
            "wine",
            PYTHON / "python.exe",
            "resources/packaging/package.py",
            "freeze",
            f"Z:{DIST}",
            variables=variables,
        )
    finally:
        stop(prefix)


def stop(prefix: Path) -> None:
    subprocess.run(["wineserver", "--kill"], env=os.environ | environment(prefix), check=False)
