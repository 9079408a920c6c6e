"""Mishaps for the real program, run as a process with folders of its own. Linux alone.

Each trial asserts what must hold on any machine, and gives what it measured.
"""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from bayescanvas.io.scene_file import read_scene
from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Scene, Studies
from bayescanvas.scene.rows import Rows
from bayescanvas_gui.app.application import LOG_NAME
from tests.files import write_scene

ROOT = Path(__file__).resolve().parents[2]
LONG_JOBS = ("load", "tuning", "compare", "sampling", "sweep-gif", "sweep-pdf", "sweep-png")
_SECONDS_TO_A_HANG = 300


class Home:
    def __init__(self, folder):
        self.folder, self.documents = folder, folder / "Documents"
        self.documents.mkdir(parents=True)

    def scene(self, rows, features=2, **fields):
        labels = np.arange(rows) % 2
        values = np.random.default_rng(0).normal(labels[:, None], 1, (rows, features))
        path = self.documents / "work.bayes"
        write_scene(path, with_defaults(Scene(points=Rows(values, labels), **fields)))
        return path

    @contextmanager
    def playing(self, part, *arguments):
        environment = os.environ | {
            # Each start would otherwise compile every library again.
            "PYTHONDONTWRITEBYTECODE": "",
            "XDG_CONFIG_HOME": str(self.folder / "config"),
            "XDG_DATA_HOME": str(self.folder / "data"),
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
            "PYTHONPATH": os.pathsep.join([str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])]),
        }
        command = [sys.executable, "-m", "tests.trials.puppet", part, *arguments]
        with Puppet(command, cwd=self.documents, env=environment, stdout=subprocess.PIPE) as puppet:
            watchdog = threading.Timer(_SECONDS_TO_A_HANG, puppet.kill)
            watchdog.start()
            try:
                yield puppet
            finally:
                watchdog.cancel()
                puppet.kill()
        assert not "".join(log.read_text(encoding="utf-8") for log in self.folder.rglob(LOG_NAME))

    def recovered(self):
        with self.playing("recover") as puppet:
            work = puppet.hear("recovered")
            assert puppet.wait() == 0
        return work


class Puppet(subprocess.Popen):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.heard = []

    def hear(self, word):
        for line in self.stdout:
            self.heard.append(json.loads(line))
            if self.heard[-1]["word"] == word:
                return self.heard[-1]
        raise AssertionError(f"the program ended with status {self.wait()} before it said {word}")

    def kill_now(self):
        """Gives the time of death."""
        self.kill()
        at = time.monotonic()
        self.heard += [json.loads(line) for line in self.stdout if line.endswith(b"\n")]
        self.wait()
        return at

    def painted_at(self, work):
        """When this program's scene became the one that `work` describes, or None if it never was."""
        painted = (each for each in self.heard if each["word"] == "painted")
        same = (
            each for each in painted if (each["count"], each["last"]) == (work["count"], work.get("last"))
        )
        return next((each["at"] for each in same), None)


def kill_while_painting(home, *file, seconds=0.0):
    """Paints on for `seconds` after the first copy. Gives the age of the work that comes back."""
    with home.playing("paint", *file) as painter:
        end = painter.hear("copied")["at"] + seconds
        while painter.hear("painted")["at"] < end:
            pass
        # Not always just after a click.
        time.sleep(seconds % 0.02)
        died = painter.kill_now()
    painted = painter.painted_at(home.recovered())
    assert painted is not None
    return died - painted


def kill_one_of_two(home):
    """No window is offered a living one's work, and each kill gives its own back."""
    with home.playing("paint") as first:
        first.hear("copied")
        with home.playing("paint") as second:
            assert not second.hear("started")["offered"]
            second.hear("copied")
            assert home.recovered()["count"] is None
            second.kill_now()
        assert second.painted_at(home.recovered()) is not None
        first.kill_now()
    assert first.painted_at(home.recovered()) is not None
    assert home.recovered()["count"] is None


def kill_while_saving(home, rows):
    """Gives whether the kill came before the new file took the earlier one's place."""
    path = home.scene(rows, features=20)
    earlier, names, stamp = path.read_bytes(), set(home.documents.iterdir()), path.stat().st_mtime_ns
    with home.playing("save", path) as saver:
        count = saver.hear("saving")["count"]
        while set(home.documents.iterdir()) == names and path.stat().st_mtime_ns == stamp:
            assert saver.poll() is None
        saver.kill_now()
    in_time = path.read_bytes() == earlier
    assert in_time or len(read_scene(path).points) == count
    return in_time


def fail_to_save(home, path):
    """`path` cannot be written. Gives the message."""
    earlier, names = path.read_bytes(), set(path.parent.iterdir())
    with home.playing("save", path) as saver:
        before, after = saver.hear("saving"), saver.hear("saved")
    assert after["unsaved"]
    assert after["count"] == before["count"]
    assert path.read_bytes() == earlier
    assert set(path.parent.iterdir()) == names
    return after["complaint"]


def start_with_settings(home, content):
    home.recovered()
    (settings,) = (home.folder / "config").rglob("Bayes Canvas.conf")
    settings.write_bytes(content(settings.read_bytes()))
    assert home.recovered()["count"] is None


def quit_during(home, job):
    """Gives the seconds from Quit to the end of the process."""
    if job == "load":
        path = home.documents / "long.csv"
        lines = "".join(f"{f'{row}.25,' * 9}{'AB'[row % 2]}\n" for row in range(1000))
        path.write_text("a,b,c,d,e,f,g,h,i,class\n" + lines * 900, encoding="utf-8")
    elif job.startswith("sweep"):
        path = home.scene(100)
    else:
        studies = Studies(("forest", "neural-net"), resamples=200)
        path = home.scene(3000, method=Settings("tree" if job == "tuning" else "forest"), studies=studies)
    with home.playing(job, path) as puppet:
        quitting = puppet.hear("quitting")
        assert puppet.wait() == 0
        seconds = time.monotonic() - quitting["at"]
    assert quitting["busy"]
    assert list(home.documents.iterdir()) == [path]
    return seconds
