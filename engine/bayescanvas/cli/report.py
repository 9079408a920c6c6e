"""The `report` subcommand: a whole discriminant analysis as a file, as JSON or as plain text."""

from argparse import Namespace

from bayescanvas.analysis.automatic import with_opening_view
from bayescanvas.cli import output
from bayescanvas.cli.inputs import holds_scene, load_scene
from bayescanvas.cli.progress import progress_bar
from bayescanvas.core.language import tr
from bayescanvas.documents.blocks import Block, Formula, Heading, Paragraph, Picture, Report, ReportTable
from bayescanvas.documents.saving import check_suffix, save_report
from bayescanvas.studies.discriminant.report import report_of, report_values


def report(options: Namespace) -> None:
    if options.output:
        check_suffix(options.output)
    scene = load_scene(options)
    if not holds_scene(options.file) and not options.view:
        scene = with_opening_view(scene)
    if options.json:
        with progress_bar(tr("Fitting…")):
            values = report_values(scene)
        print(output.json_text(values))
    if options.output:
        options.install_language(options.language)
        with progress_bar(tr("Exporting {name}…", name=options.output.name)):
            notes = save_report(report_of(scene, options.file.stem), options.output)
        output.print_notes(*notes)
    elif not options.json:
        print(document_text(report_of(scene, options.file.stem)))


def document_text(document: Report) -> str:
    return "\n\n".join(filter(None, map(_text, document.blocks)))


def _text(block: Block) -> str:
    match block:
        case Heading(text):
            return f"{text}\n{'=' * len(text)}"
        case Paragraph(text) | Formula(_, text):
            return text
        case ReportTable(title, header, rows, sentence, text_columns):
            return "\n".join([title, output.text_table([header, *rows], text_columns), sentence]).strip("\n")
        case Picture():
            return ""
