"""An installed or frozen program, run as on a teacher's machine: no Python on PATH, and a new home."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/engine/io/tables/samples"
# Generous, so that a busy machine fails nothing.
PATIENCE = 180


def newest_package(pattern):
    packages = list((ROOT / "dist").glob(f"BayesCanvas-{pattern}"))
    assert packages, "Make the package first, with ./run package."
    return max(packages, key=lambda path: path.stat().st_mtime)


class Program:
    def __init__(self, command, home):
        self.command = self.window_command = command
        # Under Wine, the folders in which the program keeps its own files are not in the home.
        self.home = self.profile = home
        self.documents = home / "Documents"
        self.documents.mkdir(parents=True)
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name.upper() in ("SYSTEMROOT", "TEMP", "TMP") or name.startswith("OPENBLAS_")
        }
        self.environment = inherited | {"LANG": "C.UTF-8"}
        self.environment |= dict.fromkeys(("PATH", "HOME", "USERPROFILE"), str(home))

    def run(self, *arguments, status=0):
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.documents,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert done.returncode == status, done.stderr
        return done
