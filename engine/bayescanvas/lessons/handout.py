"""A whole lesson as a PDF: a page for each step, and pages for the tab that it opens."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.lessons.facts import fill_placeholders
from bayescanvas.plot.description import Figure, HandoutPage
from bayescanvas.plot.export.saving import save_pages
from bayescanvas.plot.export.sizes import PageSize
from bayescanvas.plot.style import Style
from bayescanvas.scene.lesson import Lesson, localised
from bayescanvas.slides.slide import slide_figure
from bayescanvas.studies.registry import STUDIES

# A4 landscape, with fonts sized for reading on paper.
_PAGE = PageSize(
    msg("Handout"), (11.69, 8.27), scale=1.15, type_scale=1.15, dpi=200, caption_lines=2, margin_inches=0.7
)


def save_handout(lesson: Lesson, path: Path) -> None:
    save_pages(handout_pages(localised(lesson)), path, _PAGE, Style())


def handout_pages(lesson: Lesson) -> Iterator[Figure]:
    for number, step in enumerate(steps(lesson.steps), 1):
        position = tr("Step {number} of {count}", number=number, count=len(lesson.steps))
        title = " · ".join(filter(None, [lesson.title, position, step.title]))
        text, task = (fill_placeholders(words, Analysis(step.scene)) for words in (step.text, step.task))
        figure = slide_figure(step.scene)
        task = task and tr("Try it: {task}", task=task)
        yield HandoutPage(figure.cells, figure.columns, title, figure.caption, text, task)
        # A tab with nothing to show, such as Tuning for a method with no setting, gets no page.
        with suppress(Problem):
            for figure in STUDIES[step.tab].handout_figures(step.scene) if step.tab else ():
                yield replace(figure, title=title)
