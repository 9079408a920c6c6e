"""The `solve` subcommand: the worked solution as text, JSON or a file, or a sheet for each student."""

from argparse import Namespace

import numpy as np

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.cli import output
from bayescanvas.cli.inputs import load_scene
from bayescanvas.cli.progress import progress_bar
from bayescanvas.cli.report import document_text
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.typed_numbers import parse_numbers
from bayescanvas.scene.edits.columns import transformed_item
from bayescanvas.scene.model import Scene
from bayescanvas.studies.rule.edits import set_item
from bayescanvas.studies.solution.solution import Solution, check_suffix, save_solution, solution_of
from bayescanvas.studies.solution.variants import save_sheets

# These keys are always there, and are null where they do not apply.
_SCALARS = ("log_threshold", "midpoint", "score", "delta_squared", "ecm")
_BY_CLASS = ("squared_distances", "posteriors", "expected_costs")
_LISTS = ("coefficients", "error_probabilities")


def solve(options: Namespace) -> None:
    if options.output:
        check_suffix(options.output)
    elif options.variants is not None:
        raise Problem("--variants needs -o, to name the file of questions.")
    scene = load_scene(options)
    if len(scene.points):
        Analysis(scene).required_model(whole=True)
    if options.item is not None:
        if scene.has_only_densities:
            raise Problem("This exercise gives the densities at its one item, so it takes no other.")
        # Here a comma parts values, unless a semicolon does.
        text = options.item if ";" in options.item else options.item.replace(",", " ")
        item = np.array(parse_numbers(text, len(scene.model_features)))
        scene = set_item(scene, transformed_item(scene, item))
    solution = solution_of(scene)
    if solution.assigned is None and options.variants is None:
        output.print_notes(msg("There is no item to classify: give one with --item."))
    if options.json:
        print(output.json_text(_values(scene, solution)))
    if options.output:
        options.install_language(options.language)
        with progress_bar(tr("Exporting {name}…", name=options.output.name)):
            if options.variants is None:
                notes = save_solution(scene, options.output)
            else:
                notes = save_sheets(scene, options.variants, scene.seed, options.output)
        output.print_notes(*notes)
    elif not options.json:
        print(document_text(solution.report()))


def _values(scene: Scene, solution: Solution) -> dict[str, object]:
    """`steps` holds every value by its name."""
    values = {name: value.number for name, value in solution.values.items() if np.isfinite(value.number)}

    def listed(key: str, length: int) -> list[float | None] | None:
        entries = [values.get(f"{key}.{index + 1}") for index in range(length)]
        return entries if any(entry is not None for entry in entries) else None

    return {
        "classes": scene.class_names,
        "features": [scene.features[index] for index in scene.model_features],
        "assigned": None if solution.assigned is None else scene.class_names[solution.assigned],
        **{key: listed(key, len(scene.classes)) for key in _BY_CLASS},
        **{key: listed(key, size) for key, size in zip(_LISTS, (len(scene.model_features), 2), strict=True)},
        **{key: values.get(key) for key in _SCALARS},
        "steps": values,
    }
