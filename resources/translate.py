"""Brings the Qt Linguist catalogues up to date with the code and the lessons, and compiles them.

`pyside6-lupdate` cannot do the gathering: the engine has no Qt, and the lessons are JSON.
"""

import ast
import json
import re
import subprocess
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from bayescanvas.scene.examples import EXAMPLES

ROOT = Path(__file__).parent.parent
RESOURCES = ROOT / "resources" / "bayescanvas_resources"
CODES = ("pt_BR", "es")


def code_strings() -> Iterator[tuple[str, Path]]:
    for path in sorted([*(ROOT / "engine").rglob("*.py"), *(ROOT / "gui").rglob("*.py")]):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in ("tr", "msg", "Problem"):
                template = call.args[0]
                if call.func.id == "Problem" and not isinstance(template, ast.Constant | ast.JoinedStr):
                    continue  # A finished message.
                if not (isinstance(template, ast.Constant) and isinstance(template.value, str)):
                    raise SystemExit(f"{path}:{call.lineno}: the template must be a literal")
                yield template.value, path


def lesson_strings() -> Iterator[tuple[str, Path]]:
    for path in sorted((RESOURCES / "lessons").glob("*.bayeslesson")):
        lesson = json.loads(path.read_bytes())
        texts = [lesson["title"], lesson["summary"]]
        for step in lesson["steps"]:
            texts += [step.get(field, "") for field in ("title", "text", "task")]
            question = step.get("question", {})
            texts += [question.get(field, "") for field in ("text", "hint", "explanation")]
            texts += question.get("choices", ())
            # Symbols such as A and x1 are the same in every language.
            texts += [name for name in _names(step) if not re.fullmatch(r"\w?\d*", name)]
        yield from ((text, path) for text in texts if text)


def _names(step: dict[str, Any]) -> list[str]:
    scene = step.get("scene", {})
    names = [*scene.get("features", ()), *(entry.get("name", "") for entry in scene.get("classes", ()))]
    names += [scene.get("wording", {}).get(field, "") for field in ("x_label", "y_label")]
    if step.get("start") in EXAMPLES:
        example = EXAMPLES[step["start"]].build()
        names += [*example.class_names, *example.features]
    return names


def source_strings() -> dict[str, Path]:
    """Each string, and the first file that has it."""
    found: dict[str, Path] = {}
    for text, path in (*code_strings(), *lesson_strings()):
        found.setdefault(text, path)
    return found


def catalogue_path(code: str) -> Path:
    return RESOURCES / "translations" / f"{code}.ts"


def read_catalogue(code: str) -> dict[str, str]:
    """The finished translations."""
    messages = ElementTree.parse(catalogue_path(code)).iter("message")
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in messages
        if message.findtext("translation") and message.find("translation[@type='unfinished']") is None
    }


def write_catalogue(code: str, sources: dict[str, Path], translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "BayesCanvas"
    for text, path in sources.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "extracomment").text = f"{path.parent.name}/{path.stem}"
        state = {} if text in translations else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translations.get(text)
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, encoding="unicode")
    catalogue_path(code).write_bytes(
        f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode()
    )


def compile_catalogue(code: str) -> None:
    subprocess.run(
        [Path(sysconfig.get_path("scripts")) / "pyside6-lrelease", catalogue_path(code)], check=True
    )


if __name__ == "__main__":
    strings = source_strings()
    for language in CODES:
        write_catalogue(language, strings, read_catalogue(language))
        compile_catalogue(language)
