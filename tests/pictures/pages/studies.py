from bayescanvas.scene import edits
from bayescanvas.studies.rule.edits import set_probe
from tests.pictures.registry import picture
from tests.pictures.scenes import example, lesson_scene, patients


def _with_tab(user, scene, tab):
    user.open(scene)
    user.open_tab(tab)
    return user.window


@picture("tuning.png")
def tuning(user):
    return _with_tab(user, edits.set_method(patients(), name="knn", k=15), "tuning")


@picture("compare.png")
def compare(user):
    user.open(example("moons"))
    return user.open_tab("compare")


@picture("roc.png")
def roc(user):
    user.open(edits.set_cost_ratio(patients(), 3))
    return user.open_tab("roc")


@picture("rule.png")
def rule(user):
    return _with_tab(user, set_probe(edits.set_cost_ratio(patients(), 5), (4.8, 5.4)), "rule")


@picture("resamples.png")
def resamples(user):
    user.open(lesson_scene(18, 3))
    return user.open_tab("sampling")


@picture("learning-curves.png")
def learning_curves(user):
    user.open(lesson_scene(15, 4))
    return user.open_tab("sampling")
