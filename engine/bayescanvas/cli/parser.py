"""The argparse parser of the command line."""

import argparse
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn, get_args

from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.methods.registry import METHODS
from bayescanvas.scene.model import ViewKind

_REPEATABLE: dict[str, Any] = {"action": "append", "default": []}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today could be ambiguous once an option is added.
        super().__init__(**options, allow_abbrev=False)
        self._negative_number_matcher = re.compile(r"-[\d.,]")

    def error(self, message: str) -> NoReturn:
        raise Problem("{detail} (see --help).", detail=message)


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="bayescanvas",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description=tr("Classification with costs and priors. With no command, it opens the window."),
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('bayescanvas')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", prog="bayescanvas")
    summaries = {
        "inspect": tr("show how a table is read"),
        "evaluate": tr("estimate the expected cost of misclassification"),
        "predict": tr("classify new items, as CSV on standard output"),
        "tune": tr("trace the expected cost against the method's main setting"),
        "report": tr("write a whole discriminant analysis, as text or into a file"),
        "solve": tr("work an exercise out step by step, or write variants of it"),
        "export": tr("draw the decision regions into a PNG, SVG, PDF or HTML file"),
    }
    for name, summary in summaries.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(test=None, truth=None, holdout=None, test_where=None, view=None)
        command.add_argument("file", type=Path, metavar="FILE", help=tr("a table or a scene"))
        _add_own_options(name, command)
        _add_table_options(command.add_argument_group(tr("reading a table")))
        if name != "inspect":
            _add_model_options(command.add_argument_group(tr("the model")))
    return parser


def _add_own_options(name: str, command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    if name in ("inspect", "evaluate", "tune", "report", "solve"):
        add("--json", action="store_true", help=tr("write JSON"))
    if name == "predict":
        add("new", type=Path, metavar="NEW", help=tr("a table of new items"))
    if name in ("evaluate", "tune", "export", "report"):
        test = command.add_mutually_exclusive_group().add_argument
        test("--test", type=Path, metavar="TABLE", help=tr("a second table to test on"))
        test("--holdout", metavar="SHARE", help=tr("set this share of the rows aside to test on"))
        where = tr("test on the rows that meet a condition, such as year>=2005")
        test("--test-where", metavar="CONDITION", help=where)
        add("--truth", type=Path, metavar="SCENE", help=tr("take populations, priors and costs from a scene"))
    if name == "report":
        add("-o", "--output", type=Path, metavar="REPORT", help=tr("a .docx, .html or .tex file"))
    if name == "solve":
        add("--item", metavar="X1,X2", help=tr("the item to classify; by default the scene's probe"))
        add("-o", "--output", type=Path, metavar="SOLUTION", help=tr("a .pdf or .tex file"))
        add(
            "--variants",
            type=int,
            metavar="N",
            help=tr("write N variants' questions to -o, and a key beside it"),
        )
    if name in ("report", "solve"):
        add("--language", choices=("en", "pt_BR", "es"), help=tr("of that file; by default the window's"))
    if name == "export":
        formats = tr("a .png, .svg or .pdf file, or .html for a live figure")
        add("-o", "--output", type=Path, required=True, metavar="FIGURE", help=formats)
        add("--size", choices=("slide-16-9", "slide-4-3", "column"), default="slide-16-9")
        add("--greyscale", action="store_true", help=tr("a style for print"))
        add("--transparent", action="store_true", help=tr("no background"))
        add("--svg-text", action="store_true", help=tr("in an SVG, words as text that can be edited"))
        slider = tr("in a live figure, a slider over a setting, such as k=1,15,50")
        add("--slider", metavar="NAME=VALUES", help=slider)
        add("--with-scene", action="store_true", help=tr("put the scene, with its data, in a PNG or SVG"))
        _add_series_options(command.add_argument_group(tr("panels and series")))


def _add_series_options(group: argparse._ArgumentGroup) -> None:
    add, kind = group.add_argument, group.add_mutually_exclusive_group().add_argument
    panels = tr("such as k=1,15,50 or method=lda,qda; alone, the scene's own panels")
    kind("--panels", nargs="?", const="", metavar="NAME=VALUES", help=panels)
    kind("--sweep", metavar="NAME=FROM:TO", help=tr("a series of frames, such as k=1:50 or ratio=0.1:10:log"))
    kind("--build-up", action="store_true", help=tr("a series that adds one layer at a time"))
    add("--frames", type=int, metavar="N", help=tr("the number of frames of a sweep"))
    add("--panel-title", **_REPEATABLE, metavar="TEXT", help=tr("one for each panel"))
    add("--letters", action=argparse.BooleanOptionalAction, help=tr("mark the panels (a), (b), (c)"))
    add("--columns", type=int, metavar="N", help=tr("panels in a row"))
    estimates = ("left-out", "apparent", "test", "true", "none")
    add("--estimate", **_REPEATABLE, choices=estimates, help=tr("the ECM over each panel; repeatable"))


def _add_table_options(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add("--class", dest="class_column", metavar="COLUMN", help=tr("a name, or a position from 1"))
    add("--features", metavar="A,B,C", help=tr("names or positions"))
    add("--id", dest="id_column", metavar="COLUMN", help=tr("the column that names the rows"))
    add("--log", **_REPEATABLE, metavar="COLUMN", help=tr("take a feature's natural logarithm; repeatable"))
    add("--sqrt", **_REPEATABLE, metavar="COLUMN", help=tr("take a feature's square root; repeatable"))
    add("--sheet", help=tr("a workbook's sheet"))
    add("--decimal", choices=(".", ","), metavar="MARK", help=tr("the decimal mark, where it is ambiguous"))
    code = tr("a code for a missing value, such as -999; may be repeated")
    add("--missing", **_REPEATABLE, metavar="CODE", help=code)
    add("--keep-case", action="store_true", help=tr("keep labels apart that differ only in letter case"))
    add("--drop-stray", action="store_true", help=tr("drop rows with a word in a numeric column"))


def _add_model_options(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add("--view", choices=get_args(ViewKind), help=tr("the view, which decides the features of the model"))
    add("--method", type=str.lower, metavar="NAME", help=", ".join(METHODS))
    for method in METHODS.values():
        for choice in method.choices:
            values = tuple(dict(choice.options))
            add(f"--{choice.name}", type=str.lower, choices=values, help=f"{choice.label} ({method.name})")
        for parameter in method.parameters:
            add(f"--{parameter.name}", metavar="N", help=f"{parameter.label} ({method.name})")
    add("--standardize", action=argparse.BooleanOptionalAction, help=tr("scale the features for knn and kde"))
    priors = group.add_mutually_exclusive_group().add_argument
    priors("--prior", nargs=2, **_REPEATABLE, metavar=("CLASS", "P"), help=tr("one for each class"))
    priors("--equal-priors", action="store_true", help=tr("the same prior for every class"))
    add("--cost", nargs=3, **_REPEATABLE, metavar=("TRUE", "ASSIGNED", "C"), help=tr("repeatable"))
    add("--seed", type=int, help=tr("for splits, folds, forests and networks"))
