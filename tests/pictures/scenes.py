"""Scenes that several pictures show."""

from msgspec.structs import replace

from bayescanvas.io.lesson_file import read_lesson
from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.edits.populations import draw_sample, remove_populations
from bayescanvas.scene.examples import EXAMPLES
from bayescanvas.scene.model import Class, Scene, View
from bayescanvas.theory.components import Component
from bayescanvas_resources import FOLDER


def example(name):
    return EXAMPLES[name].build()


def lesson_path(number):
    return next((FOLDER / "lessons").glob(f"{number:02}-*"))


def lesson_scene(number, step):
    """Both numbers count from 1."""
    return read_lesson(lesson_path(number)).steps[step - 1].scene


def with_layers(scene, *names):
    for name in names:
        scene = edits.set_layer(scene, name, True)
    return scene


def patients(known=False):
    """A simulated sample of two classes, fitted by QDA. `known` keeps the populations that it came from."""
    ill = Component(mean=(6.6, 5.8), covariance=((1.7, -0.5), (-0.5, 1.1)))
    healthy = Component(mean=(4.0, 4.2), covariance=((1.0, 0.3), (0.3, 0.8)))
    scene = Scene(
        features=("Marker 1", "Marker 2"),
        classes=(Class("Ill", population=(ill,)), Class("Healthy", population=(healthy,))),
        view=View(x=(0.5, 10.5), y=(1.0, 9.0)),
        sample_size=160,
    )
    scene = edits.set_method(draw_sample(with_defaults(scene)), name="qda")
    return scene if known else edits.set_prior_mode(remove_populations(scene), "data")


def titled(scene, title):
    return replace(scene, wording=replace(scene.wording, title=title))
