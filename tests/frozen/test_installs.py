"""Installed outside the checkout, from a wheel or from git, `bayescanvas` runs."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.frozen.desktop import opened
from tests.frozen.program import ROOT, SAMPLES, Program


def uv(*arguments):
    # From the checkout, whose settings pin the versions. `uv run` names itself in UV.
    subprocess.run([os.environ.get("UV", "uv"), "--quiet", *arguments], cwd=ROOT, check=True)


@pytest.fixture(scope="module", params=["wheel", "git"])
def command(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        uv("build", "--wheel", "--out-dir", folder)
        (source,) = folder.glob("*.whl")
    else:
        source = f"git+{ROOT.as_uri()}"
    uv("venv", "--python", sys.executable, folder / "environment")
    uv("pip", "install", "--python", folder / "environment", source)
    yield folder / "environment" / ("Scripts" if sys.platform == "win32" else "bin") / "bayescanvas"
    shutil.rmtree(folder)


def test_a_subcommand_runs(command, tmp_path):
    report = json.loads(Program([command], tmp_path).run("evaluate", SAMPLES / "plain.csv", "--json").stdout)
    assert report["estimates"]["apparent"]["confusion"] == [[4, 0], [0, 4]]


def test_the_window_opens(command, tmp_path, display):
    with opened(Program([command], tmp_path), display) as window:
        window.wait_for_title("Untitled")
