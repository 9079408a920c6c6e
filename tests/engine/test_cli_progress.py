import json
import re
import sys

import pytest

from bayescanvas.cli import progress
from bayescanvas.cli.main import run
from bayescanvas.core.cache import clear_caches
from tests.engine.studies.examples import sampled
from tests.files import write_scene


@pytest.fixture
def tune(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BEFORE_SHOWING", 0)
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_UPDATES", 0)
    write_scene(tmp_path / "scene.bayes", sampled(method="rda"))

    def printed(terminal):
        clear_caches()
        monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
        assert run(["tune", str(tmp_path / "scene.bayes"), "--json"]) == 0
        return capsys.readouterr()

    return printed


def test_a_terminal_gets_a_bar_that_is_wiped_and_a_pipe_gets_none(tune):
    shown, piped = tune(terminal=True), tune(terminal=False)
    *lines, wiped, rest = shown.err.split("\r")
    percents = [int(re.fullmatch(r"Tuning… \[#* *\] +(\d+)%", line)[1]) for line in lines]
    assert (percents[0], percents[-1]) == (0, 99)
    assert set(percents) == set(range(100))
    assert (wiped, rest, piped.err) == (" " * len(lines[-1]), "", "")
    assert json.loads(shown.out) == json.loads(piped.out)


def test_quick_work_shows_no_bar(tune, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BEFORE_SHOWING", 600)
    assert tune(terminal=True).err == ""
