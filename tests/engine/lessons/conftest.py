import pytest

from bayescanvas.analysis.analysis import Analysis
from bayescanvas.core.language import set_language
from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.scene.lesson import localised
from bayescanvas_resources import FOLDER
from resources.translate import CODES, read_catalogue


@pytest.fixture(params=["en", *CODES])
def steps_of(request):
    """Gives an Analysis of each step of the lesson with that number, as opened in each language."""
    if request.param != "en":
        catalogue = read_catalogue(request.param)
        set_language(lambda text: catalogue.get(text, text), ",")

    def analyses(number):
        (path,) = (FOLDER / "lessons").glob(f"{number:02}-*")
        return [Analysis(step.scene) for step in localised(read_lesson(path, built_in=True)).steps]

    return analyses
