import ast
import math
import subprocess
import sys
from pathlib import Path

import pytest

from bayescanvas.core.problems import Problem
from bayescanvas.methods.base import Settings
from bayescanvas.methods.registry import METHODS, check_settings
from tests.engine.methods.samples import blobs, cloud, fitted, with_x


def test_importing_the_catalogue_loads_no_heavy_library():
    code = "import sys, bayescanvas.methods.registry; print({'scipy', 'sklearn'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").strip() == "set()"


def test_an_unknown_method_is_refused_with_the_list():
    with pytest.raises(Problem, match=r"“boosting”.*lda, qda"):
        check_settings(Settings("boosting"))


@pytest.mark.parametrize(
    ("setting", "values"),
    [
        ("alpha", [-0.1, 1.1, None, "0.5"]),
        ("k", [0, 2.5, 10**400]),
        ("bandwidth", [0, -1]),
        ("penalty", [-1]),
        ("kernel", ["poly", None, ["rbf"]]),
        ("C", [0, None]),
        ("gamma", [0, "scale"]),
        ("depth", [0]),
        ("trees", [0, 1_000_000]),
        ("hidden", [0, 1_000_000]),
    ],
)
def test_a_bad_value_is_refused_by_name(setting, values):
    for value in [*values, math.nan, math.inf]:
        with pytest.raises(Problem, match=f"“{setting}” must be"):
            check_settings(Settings(**{setting: value}))


@pytest.mark.parametrize("name", [name for name, method in METHODS.items() if method.parameters])
def test_each_slider_holds_its_default_and_changes_the_evidence(name):
    for parameter in METHODS[name].parameters:
        assert parameter.low <= (getattr(Settings(), parameter.name) or 1) <= parameter.high
        low, high = (
            fitted(blobs(), name, **{parameter.name: value}).evidence(cloud(20)).log.tolist()
            for value in (parameter.low, parameter.high)
        )
        assert low != high


@pytest.mark.parametrize("name", METHODS)
def test_the_standardize_switch_acts_where_the_catalogue_says(name):
    training = with_x(blobs(), blobs().x * (1, 50))
    on, off = (fitted(training, name, standardize=flag).apparent().evidence.log for flag in (True, False))
    assert (on.tolist() != off.tolist()) == METHODS[name].standardizes


def source_outside_the_methods():
    root = Path(__file__).parents[3]
    for path in (*root.glob("engine/**/*.py"), *root.glob("gui/**/*.py")):
        if path.parent != root / "engine/bayescanvas/methods":
            yield from ((path, node) for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def test_nothing_outside_the_methods_asks_for_a_name_or_a_class():
    """Code may choose a method by name, as the examples do, but may not test which one it was given."""
    modules = {method.build.__module__ for method in METHODS.values()}
    found = []
    for path, node in source_outside_the_methods():
        if isinstance(node, ast.Compare | ast.MatchValue):
            asked = {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)} & set(METHODS)
        elif isinstance(node, ast.ImportFrom):
            asked = {node.module, *(f"{node.module}.{each.name}" for each in node.names)} & modules
        else:
            continue
        found += [f"{path.name}:{node.lineno} {each}" for each in asked]
    assert found == []


def test_every_setting_is_declared_by_a_method():
    declared = {name for method in METHODS.values() for name in method.own_settings(Settings())}
    assert declared == set(Settings.__struct_fields__) - {"name", "standardize"}
