"""Drives a headless Chromium through its DevTools pipe, on local files."""

import io
import json
import os
import select
import shutil
import subprocess
from base64 import b64decode
from itertools import count

from PIL import Image

CHROMIUM = shutil.which("chromium")
_FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--hide-scrollbars",
    # Chromium does not start as root with its sandbox, and containers run tests as root.
    "--no-sandbox",
)
_KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39}
_SETTLED = """new Promise((done) => {
  const poll = () => (document.querySelector("main").ariaBusy === "false" ? done() : setTimeout(poll, 5));
  poll();
})"""


class Browser:
    """`requests` lists every address that the open page has asked for. A script's error fails the test."""

    def __init__(self, profile):
        # It reads commands from descriptor 3 and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 0</dev/null 1>/dev/null', "sh", CHROMIUM, *_FLAGS]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen(
            [*command, f"--user-data-dir={profile}", "about:blank"], bufsize=0, **pipes
        )
        self._numbers, self._unread, self._session, self.requests = count(1), b"", {}, []
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network"):
            self.send(f"{domain}.enable")
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self):
        self._process.terminate()
        self._process.communicate()

    def send(self, method, **params):
        number = next(self._numbers)
        message = {"id": number, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        return self._wait(lambda answer: answer.get("id") == number)["result"]

    def _wait(self, wanted):
        while True:
            while b"\0" not in self._unread:
                assert select.select([self._process.stdout], [], [], 120)[0], "Chromium does not answer"
                more = os.read(self._process.stdout.fileno(), 1 << 20)
                assert more, "Chromium has ended"
                self._unread += more
            text, self._unread = self._unread.split(b"\0", 1)
            message = json.loads(text)
            assert "error" not in message, message
            assert message.get("method") != "Runtime.exceptionThrown", message["params"]["exceptionDetails"]
            if message.get("method") == "Network.requestWillBeSent":
                self.requests.append(message["params"]["request"]["url"])
            if wanted(message):
                return message

    def open(self, path, width=1280, height=800, phone=False):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1 + phone, "mobile": phone}
        self.send("Emulation.setDeviceMetricsOverride", **screen)
        self.send("Emulation.setTouchEmulationEnabled", enabled=phone)
        self.requests.clear()
        self.send("Page.navigate", url=path.as_uri())
        self._wait(lambda message: message.get("method") == "Page.loadEventFired")
        self.settle()

    def run(self, script):
        answer = self.send("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def settle(self):
        self.run(_SETTLED)

    def get(self, selector, attribute="innerText"):
        return self.run(f"document.querySelector({json.dumps(selector)}).{attribute}")

    def box(self, selector):
        """Left, top, width and height in the window."""
        found = self.get(selector, "getBoundingClientRect().toJSON()")
        return [found[side] for side in ("x", "y", "width", "height")]

    def press(self, key):
        text = "\r" if key == "Enter" else ""
        for kind in ("keyDown", "keyUp"):
            self.send(
                "Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=_KEY_CODES[key], text=text
            )
        self.settle()

    def type(self, selector, text):
        self.get(selector, "focus()")
        self.get(selector, "select()")
        self.send("Input.insertText", text=text)
        self.press("Enter")

    def touch(self, *places):
        """A tap, or a drag through several places."""
        for turn, (x, y) in enumerate(places):
            kind = "touchMove" if turn else "touchStart"
            self.send("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y}])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.run("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        self.settle()

    def screenshot(self):
        picture = self.send("Page.captureScreenshot", optimizeForSpeed=True)["data"]
        return Image.open(io.BytesIO(b64decode(picture))).convert("RGB")
