import pytest

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import set_language
from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.scene.lesson import localised
from bayescanvas_resources import FOLDER
from resources.translate import CODES, read_catalogue


@pytest.fixture(params=["en", *CODES])
def lesson_of(request):
    """Gives the lesson with that number, as opened in each language."""
    if request.param != "en":
        catalogue = read_catalogue(request.param)
        set_language(lambda text: catalogue.get(text, text), ",")

    def lesson(number):
        (path,) = (FOLDER / "lessons").glob(f"{number:02}-*")
        return localised(read_lesson(path, built_in=True))

    return lesson


@pytest.fixture
def steps_of(lesson_of):
    """Gives an Analysis of each step that teaches."""
    return lambda number: [Analysis(step.scene) for step in lesson_of(number).steps if not step.question]


@pytest.fixture
def question_of(lesson_of):
    """Gives the one step that asks."""

    def step(number):
        (asking,) = (step for step in lesson_of(number).steps if step.question)
        return asking

    return step
