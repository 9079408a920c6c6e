from bayescanvas.studies.solution.exercise import exercise_scene
from tests.engine.studies.solution.exercises import TEXTBOOK
from tests.pictures.registry import picture


def _solution_tab(user):
    user.open(exercise_scene(TEXTBOOK))
    return user.open_tab("solution").tab("solution")


@picture("exercise.png")
def exercise(user):
    user.click(_solution_tab(user).exercise_button)
    user.dialog().resize(620, 370)
    return user.dialog()


@picture("solution.png")
def solution(user):
    tab = _solution_tab(user)
    user.click(tab.stepwise)
    while tab.revealed < 2:
        user.click(tab.next_button)
    return user.window
