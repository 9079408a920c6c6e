"""What `export` draws: the canvas, panels, a sweep or a build-up."""

from argparse import Namespace
from itertools import permutations

from msgspec.structs import replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.cli.output import print_notes
from bayescanvas.core.language import msg
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_number
from bayescanvas.io import embedded_scene
from bayescanvas.io.scene_file import same_file
from bayescanvas.methods.registry import METHODS
from bayescanvas.plot.description import Figure
from bayescanvas.plot.export.saving import FigureSeries, series_paths
from bayescanvas.plot.formulas import unmarked
from bayescanvas.scene import edits
from bayescanvas.scene.model import Panel, PanelValue, Scene
from bayescanvas.scene.panels import SETTINGS, shown_panels
from bayescanvas.slides.live import options as live
from bayescanvas.slides.series import ParameterSweep, build_up, end_warnings, sweep_series
from bayescanvas.studies.compare import text
from bayescanvas.studies.compare.computation import iter_comparison
from bayescanvas.studies.compare.edits import parse_value, set_options, set_panels, vary
from bayescanvas.studies.compare.figure import comparison_report

_SWITCH_VALUES = {"true": True, "false": False}


def check_options(options: Namespace) -> None:
    """Refuses an option that would otherwise be ignored."""
    owners = dict.fromkeys(("panel_title", "letters", "columns", "estimate"), "panels") | {"frames": "sweep"}
    for name, owner in owners.items():
        if getattr(options, name) not in (None, []) and getattr(options, owner) is None:
            raise Problem("--{option} needs --{other}.", option=name.replace("_", "-"), other=owner)
    series, suffix = options.sweep is not None or options.build_up, options.output.suffix.lower()
    if options.with_scene and (series or suffix not in embedded_scene.SUFFIXES):
        raise Problem("Only a PNG or an SVG can carry its scene.")
    if options.svg_text and suffix != ".svg":
        raise Problem("--svg-text is for a file whose name ends in .svg.")
    if (series or options.panels is not None) and suffix in live.SUFFIXES:
        raise Problem("A live figure shows one canvas, so it takes no --panels, --sweep or --build-up.")


def with_panels(scene: Scene, options: Namespace) -> Scene:
    """`--panels` with no value leaves the scene its own."""
    name, _, listed = options.panels.partition("=")
    if name.strip().lower() == "method":
        scene = set_panels(scene, (_method_panel(scene, each) for each in _split(listed)))
    elif options.panels:
        name, equals, listed = options.panels.rpartition("=")
        if not equals:
            raise Problem("--panels takes a name and its values, such as k=1,15,50 or method=lda,qda.")
        key = _key(scene, name)
        scene = _with_owner(scene, key, options)
        scene = vary(scene, key, (_value(key, each) for each in _split(listed)))
    if titles := options.panel_title:
        panels = shown_panels(scene)
        if len(titles) != len(panels):
            raise Problem("Give one --panel-title for each panel: {count}.", count=len(panels))
        scene = set_panels(
            scene, (replace(p, title=t, formula=False) for p, t in zip(panels, titles, strict=True))
        )
    given = {"letters": options.letters, "columns": options.columns}
    if options.estimate:
        given["estimates"] = frozenset(each.replace("-", "_") for each in options.estimate) - {"none"}
    return set_options(scene, **{field: value for field, value in given.items() if value is not None})


def panels_figure(scene: Scene) -> Figure:
    """Says which panels cannot be fitted, what the fits warn of, and which estimates are not to be had."""
    analysis = Analysis(scene)
    *_, found = iter_comparison(analysis)
    failed = [
        (unmarked(text.panel_title(each, found)), each.fit_error) for each in found.entries if each.fit_error
    ]
    reasons = [msg("Panel “{title}”: {reason}", title=title, reason=note.message) for title, note in failed]
    if len(failed) == len(found.entries):
        raise Problem(reasons[0])
    print_notes(*reasons, *text.fit_warnings(found))
    if "true" in scene.panels.estimates and not scene.has_populations:
        print_notes(msg("The true ECM needs known populations: see --truth."))
    if "test" in scene.panels.estimates and not len(analysis.sample.test.x):
        print_notes(msg("The test ECM needs a test set: see --test and --holdout."))
    return comparison_report(analysis, found).figure


def figure_series(scene: Scene, options: Namespace) -> FigureSeries:
    series = build_up(scene, options.size) if options.build_up else _sweep(scene, options)
    for path in series_paths(options.output, len(series.pages)):
        if any(same_file(path, each) for each in (options.file, options.truth) if each):
            raise Problem(
                "{name} is an input, and the figure would replace all that it holds. Give -o another name.",
                name=path.name,
            )
    return series


def _sweep(scene: Scene, options: Namespace) -> FigureSeries:
    name, _, span = options.sweep.rpartition("=")
    ends = span.removesuffix(":log").split(":")
    if not name or len(ends) != 2:
        raise Problem("--sweep takes a name and its two ends, such as k=1:50 or ratio=0.1:10:log.")
    key, frames = _key(scene, name), ParameterSweep.frames if options.frames is None else options.frames
    sweep = ParameterSweep(key, parse_number(ends[0]), parse_number(ends[1]), frames, span.endswith(":log"))
    scene = _with_owner(scene, key, options)
    series = sweep_series(scene, sweep, options.size)
    print_notes(*end_warnings(scene, sweep))
    return series


def _split(listed: str) -> list[str]:
    """Semicolons leave the comma free to be a decimal mark."""
    return [each.strip() for each in listed.split(";" if ";" in listed else ",") if each.strip()]


def _method_panel(scene: Scene, spec: str) -> Panel:
    """Such as knn:k=15:standardize=false."""
    name, *settings = spec.split(":")
    pairs = [(_key(scene, key), value) for key, _, value in (each.partition("=") for each in settings)]
    panel = Panel(name.strip().lower(), tuple((key, _value(key, value)) for key, value in pairs))
    for key, _ in pairs:
        if key in SETTINGS and panel.method in METHODS and panel.method not in _owners(key):
            raise Problem("--{option} has no effect on {method}.", option=key, method=panel.method)
    return panel


def _key(scene: Scene, name: str) -> str:
    """The key of a setting, cost, prior or n. The command line names classes, where keys number them."""
    classes = scene.class_names
    keys = {each: each for each in sorted(SETTINGS)} | {"n": "sample" if scene.has_populations else "subset"}
    keys |= {"ratio": "ratio"} if len(classes) == 2 else {}
    keys |= {f"prior-{each}": f"prior-{index}" for index, each in enumerate(classes)}
    pairs = permutations(enumerate(classes), 2)
    keys |= {f"cost-{true}-{assigned}": f"cost-{i}-{j}" for (i, true), (j, assigned) in pairs}
    alike = [key for each, key in keys.items() if each.casefold() == name.strip().casefold()]
    if name not in keys and len(alike) != 1:
        names = [each for each in keys if "-" not in each] + ["prior-CLASS", "cost-TRUE-ASSIGNED"]
        raise Problem("“{name}” cannot be varied; choose from {names}.", name=name, names=names)
    return keys.get(name) or alike[0]


def _value(key: str, typed: str) -> PanelValue:
    word = typed.strip().lower()
    if key == "standardize":
        return _SWITCH_VALUES.get(word, word)
    if any(choice.name == key for method in METHODS.values() for choice in method.choices):
        return word
    return None if word == "auto" else parse_value(typed)


def _owners(key: str) -> list[str]:
    """The methods that have this setting."""
    return [
        name
        for name, method in METHODS.items()
        if key in [each.name for each in method.parameters] + [each.name for each in method.choices]
        or (key == "standardize" and method.standardizes)
    ]


def _with_owner(scene: Scene, key: str, options: Namespace) -> Scene:
    """Unless --method names one, a setting brings its method: k needs no --method knn."""
    owners = _owners(key)
    if owners and scene.method.name not in owners and not options.method:
        scene = edits.set_method(scene, name=owners[0])
    method = METHODS[scene.method.name]
    if owners and key not in [*method.own_settings(scene.method), *["standardize"] * method.standardizes]:
        raise Problem("--{option} has no effect on {method}.", option=key, method=method.name)
    return scene
