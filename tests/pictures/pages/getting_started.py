from bayescanvas.scene import edits
from bayescanvas.scene.examples import welcome_scene
from tests.pictures.capture import exported, side_by_side
from tests.pictures.registry import picture
from tests.pictures.scenes import patients, titled, with_layers


@picture("window.png")
def window(user):
    user.open(with_layers(welcome_scene(), "ellipses"))
    user.type_cost(0, 1, "5")
    user.settle()
    user.move((0.6, 0.9))
    return user.window


@picture("costs.png")
def costs(user):
    user.open(with_layers(edits.set_cost_ratio(patients(), 10), "equal-costs", "misclassified"))
    user.move((4.6, 5.2))
    return user.window


@picture("methods.png")
def methods(_user):
    titles = {"lda": "LDA", "knn": "k-NN", "tree": "Tree"}
    scenes = (titled(edits.set_method(welcome_scene(), name=name), title) for name, title in titles.items())
    return side_by_side(*(exported(scene, "column", dpi=105) for scene in scenes))
