"""One table or figure of the analysis at a time, for the Analysis tab and a handout."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.documents.blocks import Picture, ReportTable
from bayescanvas.plot.description import Figure, TextTable
from bayescanvas.scene.model import Scene
from bayescanvas.studies.discriminant import common, stepwise
from bayescanvas.studies.discriminant.topics import TOPICS
from bayescanvas.studies.registry import StudyResult

_MAX_ROWS, _MAX_COLUMNS = 70, 65
_STEPWISE_TOPICS = ("steps", "nested")


@dataclass(frozen=True)
class TopicResult:
    """`selected` are the features that stepwise selection keeps, beside its own tables."""

    block: ReportTable | Picture
    selected: tuple[int, ...] = ()


def iter_results(scene: Scene, topic: str = "means") -> Iterator[StudyResult[TopicResult]]:
    analysis = Analysis(scene)
    block = TOPICS[topic].block(analysis)
    selected = stepwise.selection(analysis).features if topic in _STEPWISE_TOPICS else ()
    yield StudyResult(scene, _figure(block), TopicResult(block, selected))


def iter_pages(scene: Scene) -> Iterator[Figure]:
    for topic in TOPICS.values():
        if topic.applies_to(scene) and not topic.report_only:
            with suppress(Problem):
                yield _figure(topic.block(Analysis(scene)))


def _figure(block: ReportTable | Picture) -> Figure:
    if isinstance(block, Picture):
        return replace(block.figure, title=block.title, caption=block.sentence)
    header, *rows = (row[:_MAX_COLUMNS] for row in (block.header, *block.rows[:_MAX_ROWS]))
    whole = len(rows) == len(block.rows) and header == block.header
    caption = common.sentences(
        block.sentence, "" if whole else tr("Only a part fits here; a copy holds all.")
    )
    return Figure((TextTable(header, tuple(rows)),), title=block.title, caption=caption)
