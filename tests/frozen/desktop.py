"""A virtual screen with a window manager, and a real mouse and keyboard on it."""

import os
import subprocess
import time
from contextlib import contextmanager
from functools import partial

from tests.frozen.program import PATIENCE


@contextmanager
def running(command, **options):
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, **quiet | options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def desktop():
    """Gives the DISPLAY, once both programs have said that they are ready."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "encoding": "utf-8"}
    with running(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"], **options) as server:
        display = f":{int(server.stdout.readline())}"
        environment = os.environ | {"DISPLAY": display}
        with running(["openbox", "--startup", "echo ready"], env=environment, **options) as manager:
            assert "ready\n" in manager.stdout
            yield display


@contextmanager
def opened(program, display, *arguments, **variables):
    """The program's window. At the end it must quit at a key, with no traceback on the way."""
    environment = program.environment | {"DISPLAY": display} | variables
    errors = program.home / "stderr.log"
    command = [*program.window_command, *arguments]
    with (
        errors.open("wb") as stream,
        # Under Wine, Python does not start if a standard stream is a file.
        running(["cat"], stdin=subprocess.PIPE, stdout=stream) as copier,
        running(command, cwd=program.documents, env=environment, stderr=copier.stdin) as run,
    ):
        window = Window(run, display)
        try:
            yield window
            window.wait_for_title("Bayes Canvas")
            window.press("ctrl+q")
            assert run.wait(PATIENCE) == 0
        finally:
            logs = "".join(
                log.read_text("utf-8", "replace") for log in {errors, *program.profile.rglob("*.log")}
            )
            print(logs, end="")
        assert "Traceback" not in logs


def clipboard(display, kind):
    command = ["xclip", "-display", display, "-selection", "clipboard", "-out", "-target", kind]
    return subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout


class Window:
    def __init__(self, process, display):
        self._process = process
        self._environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}

    def _xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self._environment, capture_output=True, encoding="utf-8", check=check
        ).stdout

    @property
    def title(self):
        """Of the window that has the keyboard: the main one or a dialog."""
        # Not the manager's "active" window: it outlives its program, and the next one reuses the number.
        return self._xdotool("getwindowfocus", "getwindowname", check=False).strip()

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self._process.poll() is None, f"The program ended before {what}."
            assert time.monotonic() < deadline, f"Waited in vain for {what}, at the window “{self.title}”."
            time.sleep(0.02)

    def wait_for_title(self, words):
        self.wait_until(lambda: words in self.title, f"the title “{words}”")

    def activate(self, words):
        """Wine leaves no window with the keyboard once its file chooser has closed."""
        found = partial(self._xdotool, "search", "--onlyvisible", "--name", f"^{words}", check=False)
        self.wait_until(found, f"a window “{words}”")
        self._xdotool("windowactivate", found().split()[0])
        self.wait_for_title(words)

    def click(self, x, y):
        self._xdotool("getwindowfocus", "mousemove", "--window", "%1", x, y)
        self._xdotool("click", 1)

    def drag(self, start, end):
        self._xdotool("getwindowfocus", "mousemove", "--window", "%1", *start, "mousedown", 1)
        for share in (0.25, 0.5, 0.75, 1):
            place = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
            self._xdotool("getwindowfocus", "mousemove", "--window", "%1", *place)
        self._xdotool("mouseup", 1)

    def press(self, *keys):
        self._xdotool("key", *keys)

    def press_until_title(self, key, words):
        def arrived():
            self.press(key)
            return words in self.title

        self.wait_until(arrived, f"the title “{words}”")
