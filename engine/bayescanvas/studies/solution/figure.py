"""The worked solution as a study. Its figure, for a handout, lists the results."""

from collections.abc import Iterator

from bayescanvas.core.language import tr
from bayescanvas.plot.description import Figure, TextTable
from bayescanvas.scene.model import Scene
from bayescanvas.studies.registry import StudyResult
from bayescanvas.studies.solution.solution import Solution, solution_of
from bayescanvas.studies.solution.working import cell

_ROWS_PER_PAGE = 22


def iter_results(scene: Scene) -> Iterator[StudyResult[Solution]]:
    solution = solution_of(scene)
    solution.typeset()
    yield StudyResult(scene, _pages(scene, solution)[-1], solution)


def iter_pages(scene: Scene) -> Iterator[Figure]:
    yield from _pages(scene, solution_of(scene))


def _pages(scene: Scene, solution: Solution) -> list[Figure]:
    rows = [(value.label, cell(value.number)) for value in solution.values.values() if value.step != "given"]
    if solution.assigned is not None:
        rows.append((tr("The class to assign"), scene.class_names[solution.assigned]))
    pages = (
        tuple(rows[start : start + _ROWS_PER_PAGE]) for start in range(0, len(rows) or 1, _ROWS_PER_PAGE)
    )
    return [Figure((TextTable((), page),), title=tr("Worked solution")) for page in pages]
