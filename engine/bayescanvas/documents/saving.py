"""Saves a report in the format that its file's name asks for."""

from collections.abc import Callable
from pathlib import Path

from bayescanvas.core.problems import Note, Problem
from bayescanvas.documents.blocks import Report
from bayescanvas.documents.html import html_page
from bayescanvas.documents.latex import latex_files
from bayescanvas.io import atomic
from bayescanvas.plot.export.glyphs import with_glyph_notes


def _word_files(report: Report, path: Path) -> dict[Path, bytes]:
    # python-docx is slow to import.
    from bayescanvas.documents.word import word_file

    return {path: word_file(report)}


def _pdf_files(report: Report, path: Path) -> dict[Path, bytes]:
    from bayescanvas.documents.pdf import pdf_file

    return {path: pdf_file(report)}


# By suffix. A writer gives the content of each file that it needs.
WRITERS: dict[str, Callable[[Report, Path], dict[Path, bytes]]] = {
    ".docx": _word_files,
    ".html": lambda report, path: {path: html_page(report).encode(errors="replace")},
    ".tex": latex_files,
}


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in WRITERS:
        raise Problem("Cannot write {path}: the name must end in one of {ends}.", path=path, ends=[*WRITERS])


def save_report(report: Report, path: Path) -> tuple[Note, ...]:
    """Gives a note if the pictures' font lacks some characters."""
    check_suffix(path)
    return save_reports({path: report})


def save_reports(reports: dict[Path, Report]) -> tuple[Note, ...]:
    """All or none. A report without pictures can also be a .pdf."""
    writers = WRITERS | {".pdf": _pdf_files}
    made, notes = with_glyph_notes(
        lambda: [writers[path.suffix.lower()](report, path) for path, report in reports.items()]
    )
    files = {path: content for each in made for path, content in each.items()}
    atomic.write_all_or_none(list(files), files.values())
    return notes
