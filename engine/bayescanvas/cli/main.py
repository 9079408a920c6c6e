"""Runs a subcommand. Bad input gets one sentence on standard error, and exit status 2."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import NO_PREDICTION, far_items, far_notes, predictions, shown_rule
from bayescanvas.analysis.scores import scores
from bayescanvas.cli import figures, output
from bayescanvas.cli.inputs import holds_scene, inspected_dataset, load_scene, second_table
from bayescanvas.cli.output import print_notes
from bayescanvas.cli.parser import build_parser
from bayescanvas.cli.progress import progress_bar
from bayescanvas.cli.report import report
from bayescanvas.cli.solve import solve
from bayescanvas.core.language import msg, tr
from bayescanvas.core.parallel import using_all_cores
from bayescanvas.core.problems import Problem
from bayescanvas.io.csv_out import csv_text
from bayescanvas.io.second_table import feature_encoding, features_of
from bayescanvas.plot.export.glyphs import with_glyph_notes
from bayescanvas.plot.export.saving import save_figure, save_series
from bayescanvas.plot.export.sizes import SIZES
from bayescanvas.plot.style import Style
from bayescanvas.slides.live import options as live
from bayescanvas.slides.live.page import save_live_figure
from bayescanvas.slides.slide import slide_figure
from bayescanvas.studies.tuning.computation import tuning_curve


def run(arguments: Sequence[str], install_language: Callable[[str | None], None] = lambda _: None) -> int:
    """`install_language` takes a code, or None for the window's language. The catalogues are Qt's."""
    try:
        options = build_parser().parse_args(arguments)
        options.install_language = install_language
        with using_all_cores():
            _COMMANDS[options.command](options)
    except Problem as problem:
        print(" ".join(str(problem).splitlines()), file=sys.stderr)
        return 2
    return 0


def _analysis(options: Namespace) -> Analysis:
    """The analysis, with every class fitted; or with no points, that of the Bayes rule."""
    analysis = Analysis(load_scene(options))
    if len(analysis.scene.points) or not analysis.populations:
        with progress_bar(tr("Fitting…")):
            analysis.required_model(whole=True)
        print_notes(*analysis.notes)
    return analysis


def _inspect(options: Namespace) -> None:
    if holds_scene(options.file):
        raise Problem("{name} is a scene, and inspect takes a table.", name=options.file.name)
    print((output.inspection_json if options.json else output.inspection_text)(*inspected_dataset(options)))


def _evaluate(options: Namespace) -> None:
    analysis = _analysis(options)
    with progress_bar(tr("Estimating the ECM…")):
        found = scores(analysis)
    print_notes(*found.notes)
    print(
        (output.evaluation_json if options.json else output.evaluation_text)(
            analysis, found, bool(options.id_column)
        )
    )


def _predict(options: Namespace) -> None:
    analysis = _analysis(options)
    scene = analysis.scene
    new, shown = second_table(options.new, scene, options), shown_rule(analysis)
    assert shown is not None
    x = features_of(new, analysis.training.feature_names, feature_encoding(scene, new), options.drop_stray)
    with progress_bar(tr("Classifying…")):
        found = predictions(*shown, x)
    print_notes(*far_notes(far_items(analysis, x), lambda row: str(row + 1)))
    header = [*new.column_names, "predicted", *(f"p_{name}" for name in scene.class_names)]
    assigned = [None if label == NO_PREDICTION else scene.class_names[label] for label in found.assigned]
    parts = zip(new.text_rows(), assigned, found.posteriors.tolist(), strict=True)
    rows = ([*cells, name, *posteriors] for cells, name, posteriors in parts)
    print(csv_text(header, rows), end="")


def _tune(options: Namespace) -> None:
    analysis = Analysis(load_scene(options))
    print_notes(*analysis.holdout_notes)
    with progress_bar(tr("Tuning…")):
        curve = tuning_curve(analysis)
    if curve.gap:
        print_notes(msg("The curve has a gap. {reason}", reason=curve.gap.message))
    print((output.tuning_json if options.json else output.tuning_text)(analysis, curve))


def _export_live(options: Namespace) -> None:
    if unused := [name for name in ("greyscale", "transparent") if getattr(options, name)]:
        raise Problem("{option} does not apply to a live figure (.html).", option=f"--{unused[0]}")
    scene, (setting, _, values) = _analysis(options).scene, (options.slider or "").partition("=")
    choices = live.LiveOptions(setting.strip(), live.parse_values(values))
    with progress_bar(tr("Drawing…")):
        notes = with_glyph_notes(lambda: save_live_figure(scene, options.output, choices))[1]
    print_notes(*live.left_out_notes(scene), *notes)


def _export(options: Namespace) -> None:
    figures.check_options(options)
    if options.output.suffix.lower() in live.SUFFIXES:
        _export_live(options)
        return
    if options.slider:
        raise Problem("--slider is for a live figure, whose name ends in .html.")
    size = SIZES[options.size]
    style = Style(greyscale=options.greyscale, transparent=options.transparent, svg_text=options.svg_text)
    if options.sweep is not None or options.build_up:
        series = figures.figure_series(load_scene(options), options)
        save = partial(save_series, series, options.output, size, style)
    else:
        if options.panels is None:
            figure = slide_figure(scene := _analysis(options).scene, options.size)
        else:
            figure = figures.panels_figure(scene := figures.with_panels(load_scene(options), options))
        save = partial(
            save_figure, figure, options.output, size, style, scene if options.with_scene else None
        )
    with progress_bar(tr("Drawing…")):
        notes = with_glyph_notes(save)[1]
    print_notes(*notes)


_COMMANDS = {
    "inspect": _inspect,
    "evaluate": _evaluate,
    "predict": _predict,
    "tune": _tune,
    "report": report,
    "solve": solve,
    "export": _export,
}
