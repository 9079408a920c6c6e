"""A search for a class's name finds one class."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_class_name_is_defined_twice():
    places = defaultdict(list)
    for path in (path for folder in ("engine", "gui", "resources") for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].append(f"{path.relative_to(ROOT)}:{node.lineno}")
    assert {"Scene", "Canvas"} <= set(places)
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
