"""requirements.lock pins everything that pyproject.toml asks for."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent


def test_every_dependency_is_pinned_within_its_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    lines = (ROOT / "requirements.lock").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for wanted in map(Requirement, project["project"]["dependencies"] + project["dependency-groups"]["dev"]):
        versions = [
            next(iter(pin.specifier)).version for pin in pins if pin.name == canonicalize_name(wanted.name)
        ]
        assert versions, f"{wanted.name} is not pinned: run ./run lock"
        assert all(version in wanted.specifier for version in versions), wanted
