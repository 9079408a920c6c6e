"""A refusal states the real limit: the limit itself is taken, and what lies just past it is not."""

import json
import math
import re

import pytest

from bayescanvas import Problem
from bayescanvas.cli.main import run
from bayescanvas.io.scene_file import decode_scene

UP, DOWN = math.inf, -math.inf


def component(**fields):
    return {"classes": [{"population": [{"mean": [0], **fields}]}, {"population": [{"mean": [0]}]}]}


@pytest.mark.parametrize(
    ("fields", "limit", "past", "stated"),
    [
        (
            lambda x: {"costs": [[0, x], [1, 0]]},
            1e60,
            UP,
            "is 1.0000000000000001e+60, but a cost must be at most 1e+60",
        ),
        (lambda x: {"classes": [{"prior": x}, {"prior": 1}]}, 1e60, UP, "at most 1e+60"),
        (lambda x: {"points": {"values": [[x]]}}, -1e60, DOWN, "±1e+60"),
        (lambda x: {"holdout": x}, 0.9, UP, "from 0 to 0.9"),
        (lambda x: {"seed": x}, 2**32 - 1, UP, "from 0 to 4294967295"),
        (lambda x: {"sample_size": x}, 10**6, UP, "from 1 to 1000000, not 1000001"),
        (lambda x: {"studies": {"resamples": x}}, 200, UP, "from 2 to 200"),
        (lambda x: {"studies": {"positive": x}}, 1, UP, "from 0 to 1, not 2"),
        (lambda x: {"probe": [x, 0]}, 1e63, UP, "to 1e+63"),
        (lambda x: {"view": {"x": [0, x]}}, 1e63, UP, "to 1e+63"),
        (lambda x: {"view": {"held": [0, x]}}, 1e63, UP, "±1e+63"),
        (lambda x: {"cuts": {"at": [x], "labels": [0, 1]}}, 1e63, UP, "to 1e+63"),
        (lambda x: {"drawing": {"strokes": [{"radii": [x, 1]}]}}, 1e-60, DOWN, "from 1e−60"),
        (lambda x: component(weight=x), 1e60, UP, "at most 1e+60"),
        (lambda x: component(mean=[x]), 1e60, UP, "±1e+60"),
        (lambda x: component(covariance=[[x]]), 1e120, UP, "±1e+120"),
        (lambda x: component(covariance=[[x]]), 1e-120, DOWN, "at least 1e−120"),
        (lambda x: component(df=x), 1e6, UP, "at most 1000000"),
    ],
)
def test_the_stated_limit_is_the_real_one(fields, limit, past, stated):
    def opened(value):
        return decode_scene(json.dumps({"format": 1, **fields(value)}).encode())

    assert opened(limit).classes
    with pytest.raises(Problem, match=re.escape(stated)):
        opened(limit + 1 if isinstance(limit, int) else math.nextafter(limit, past))


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    rows = (f"{row + row % 3},{'猫B'[row // 6]}\n" for row in range(12))
    (tmp_path / "t.csv").write_text("x,class\n" + "".join(rows), encoding="utf-8")
    return lambda words: (run(words.split()), capsys.readouterr().err)


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--method kde --bandwidth 1e-60", 0, ""),
        ("--method kde --bandwidth 9.9999e-61", 2, "from 1e−60 to 1e+60, not 9.9999e−61"),
        ("--method rda --alpha 1.0001", 2, "from 0 to 1, not 1.0001"),
        ("--cost 猫 B 1e300", 2, "is 1e+300, but a cost must be at most 1e+60"),
        ("--holdout 0.95", 2, "from 0 to 0.9"),
    ],
)
def test_the_command_line_states_limits_and_values_unrounded(command, options, status, words):
    found, message_posted = command(f"evaluate t.csv {options}")
    assert (found, words in message_posted) == (status, True)


@pytest.mark.parametrize("name", ["evaluate", "tune"])
def test_a_test_share_that_sets_no_row_aside_gets_a_note(command, name):
    assert "0.001 sets aside no row" in command(f"{name} t.csv --method knn --k 1 --holdout 0.001")[1]
    assert "sets aside" not in command(f"{name} t.csv --method knn --k 1 --holdout 0.1")[1]


@pytest.mark.filterwarnings("error")
def test_export_names_a_character_that_it_cannot_draw(command, tmp_path):
    table = tmp_path / "t.csv"
    table.write_bytes(table.read_bytes().replace("猫".encode(), "\U00050000".encode()))
    status, message_posted = command("export t.csv -o t.png --size column")
    assert (status, message_posted.count("appear as boxes: U+50000.")) == (0, 1)
