"""Installing and uninstalling, on Windows itself or in a Wine prefix."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from resources.packaging import wine
from tests.frozen.program import PATIENCE, Program, newest_package

UNDER_WINE = bool(os.environ.get("BAYESCANVAS_WINE"))


class Windows:
    def __init__(self, prefix=None, display=None):
        self._prefix = prefix
        self._launcher = [*wine.LIMITS, "wine"] if prefix else []
        self._variables = wine.environment(prefix) | {"DISPLAY": display} if prefix else {}

    def run(self, *command):
        return subprocess.run(
            [*self._launcher, *command],
            env=os.environ | self._variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )

    def path(self, path):
        return "Z:" + str(path).replace("/", "\\") if self._prefix else str(path)

    def folder(self, variable):
        """Such as APPDATA."""
        if not self._prefix:
            return Path(os.environ[variable])
        return Path(
            self.run(
                "winepath", "-u", self.run("cmd", "/c", f"echo %{variable}%").stdout.strip()
            ).stdout.strip()
        )

    def registry(self, key):
        return self.run("reg", "query", rf"HKCU\Software\{key}", "/s").stdout

    def install(self, folder=None):
        """The exit status. NSIS takes the folder without quotes, so its words go separately."""
        where = f"/D={self.path(folder)}".split(" ") if folder else []
        return self.run(newest_package("*-setup.exe"), "/S", *where).returncode

    def uninstall(self, folder):
        """Run from a copy, the uninstaller can remove itself and still be waited for."""
        copy = folder.with_name("uninstall.exe")
        copy.write_bytes((folder / "uninstall.exe").read_bytes())
        return self.run(copy, "/S", *f"_?={self.path(folder)}".split(" ")).returncode

    def program(self, executable, home):
        if not self._prefix:
            return Program([executable], home)
        program = Program([*self._launcher, executable], home)
        program.environment |= self._variables | {"PATH": os.defpath}
        program.profile = self.folder("USERPROFILE")
        documents = program.profile / "Documents"
        (documents.unlink if documents.is_symlink() else documents.rmdir)()
        documents.symlink_to(program.documents)
        return program


@contextmanager
def fresh_wine(prefix, display):
    wine.make_prefix(prefix)
    try:
        yield Windows(prefix, display)
    finally:
        wine.stop(prefix)
