"""Runs each group of rows in a new process, so that none finds another's imports or caches."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from unittest.mock import patch

# Each is `rows(repeats)` in the module of that name.
GROUPS = {
    "engine": "engine_rows",
    "loading": "loading",
    "tuning": "tuning",
    "report": "report",
    "drags": "drags",
    "stalls": "stalls",
    "rest": "rest",
    "start": "start_up",
}


def measured(group, repeats):
    with tempfile.TemporaryDirectory() as home:
        variables = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        # As the program's launcher does. The engine's baselines may use every core.
        if group != "engine":
            variables |= {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
        with patch.dict(os.environ, variables), ProcessPoolExecutor(1, get_context("spawn")) as pool:
            return pool.submit(_rows, group, repeats).result()


def _rows(group, repeats):
    return list(import_module(f"tests.benchmarks.{GROUPS[group]}").rows(repeats))
