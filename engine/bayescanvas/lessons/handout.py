"""A whole lesson as a PDF: a page for each step, and pages for the tab that it opens."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import Block, Formula, Paragraph, ReportTable
from bayescanvas.lessons.facts import fill_placeholders
from bayescanvas.lessons.hiding import hidden_slide, hidden_text, question_text
from bayescanvas.lessons.marking import answer_sentence
from bayescanvas.plot.description import Figure, HandoutPage, TextTable
from bayescanvas.plot.export.saving import save_pages
from bayescanvas.plot.export.sizes import PageSize
from bayescanvas.plot.style import Style
from bayescanvas.scene.lesson import Lesson, Step, localised
from bayescanvas.scene.model import Scene
from bayescanvas.slides.slide import slide_figure
from bayescanvas.studies.registry import STUDIES
from bayescanvas.studies.solution.solution import solution_of

# A4 landscape, with fonts sized for reading on paper.
_PAGE = PageSize(
    msg("Handout"), (11.69, 8.27), scale=1.15, type_scale=1.15, dpi=200, caption_lines=2, margin_inches=0.7
)


def save_handout(lesson: Lesson, path: Path, answered: Container[int] = ()) -> None:
    save_pages(handout_pages(localised(lesson), answered), path, _PAGE, Style())


def handout_pages(lesson: Lesson, answered: Container[int] = ()) -> Iterator[Figure]:
    """A question's answer is printed only if its step's index is among the `answered`."""
    for index, step in enumerate(steps(lesson.steps)):
        position = tr("Step {number} of {count}", number=index + 1, count=len(lesson.steps))
        title = " · ".join(filter(None, [lesson.title, position, step.title]))
        hiding = step.question if step.question and step.question.hides and index not in answered else None
        fill = partial(hidden_text, hiding) if hiding else fill_placeholders
        text, task = (fill(words, Analysis(step.scene)) for words in (step.text, step.task))
        figure = hidden_slide(hiding, step.scene) if hiding else slide_figure(step.scene)
        tasks = [task and tr("Try it: {task}", task=task), *_question_lines(step, index in answered)]
        given = _statement(step.scene) if hiding and step.tab == "solution" else []
        stated = " ".join(filter(None, map(_plain, given)))
        text, task = ("\n".join(filter(None, lines)) for lines in ([text, stated], tasks))
        yield HandoutPage(figure.cells, figure.columns, title, figure.caption, text, task)
        for table in (block for block in given if isinstance(block, ReportTable)):
            yield Figure((TextTable(table.header, table.rows),), title=title)
        # A tab with nothing to show, such as Tuning for a method with no setting, gets no page.
        with suppress(Problem):
            for figure in STUDIES[step.tab].handout_figures(step.scene) if step.tab and not hiding else ():
                yield replace(figure, title=title)


def _question_lines(step: Step, answered: bool) -> Iterator[str]:
    if (question := step.question) is None:
        return
    analysis = Analysis(step.scene)
    yield question_text(question, question.text, analysis)
    options = {"class": step.scene.class_names, "choice": question.choices}.get(question.kind, ())
    yield from (f"({number}) {option}" for number, option in enumerate(options, 1))
    if answered or question.kind == "goal":
        with suppress(Problem):
            yield answer_sentence(question, step.scene)
    if answered:
        yield fill_placeholders(question.explanation, analysis)


def _statement(scene: Scene) -> list[Block]:
    """What the Solution tab shows while its results are hidden."""
    with suppress(Problem):
        return solution_of(scene, by_hand=True).steps[0].blocks
    return []


def _plain(block: Block) -> str:
    return (
        block.text
        if isinstance(block, Paragraph)
        else f"{block.plain}."
        if isinstance(block, Formula)
        else ""
    )
