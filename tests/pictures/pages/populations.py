from bayescanvas.scene import edits
from tests.pictures.capture import exported
from tests.pictures.registry import picture
from tests.pictures.scenes import lesson_scene, patients, with_layers


@picture("populations.png")
def populations(user):
    user.open(with_layers(edits.set_method(patients(known=True), name="lda"), "disagreement"))
    user.workspace.left.setCurrentIndex(1)
    return user.window


@picture("beat-bayes.png")
def beat_bayes(_user):
    return exported(lesson_scene(8, 2))


@picture("line.png")
def line(user):
    user.open(lesson_scene(4, 3))
    user.open_tab("cut")
    return user.window
