from bayescanvas.scene import edits
from bayescanvas.scene.edits.annotations import add_annotations, add_live
from bayescanvas.scene.edits.populations import start_populations
from bayescanvas.scene.model import Annotation
from bayescanvas_gui.app.languages import install_language
from tests.pictures.capture import exported
from tests.pictures.registry import picture


@picture("formula.png")
def formula(user):
    user.act("annotate-formula")
    user.drag((0, 0))
    editor = user.dialog()
    editor.box.setPlainText(r"Cut at $m = \dfrac{\mu_1 + \mu_2}{2}$")
    return editor


@picture("two-errors.png")
def two_errors(_user):
    scene = start_populations(edits.set_cost_ratio(edits.blank_scene(1), 2))
    for kind in ("region", "error", "ratio"):
        scene = add_live(scene, kind)
    names = (Annotation(text=f"f_{i}(x)", formula=True, at=(x, 0.38)) for i, x in ((1, -2.05), (2, 2.05)))
    scene = add_annotations(edits.set_layer(scene, "regions", False), *names)
    scene = edits.set_legend_formula(edits.set_legend_name(scene, "A", r"\pi_1"), "A", True)
    scene = edits.set_formula(edits.set_wording(scene, x_label="x", legend=False), "x_label", True)
    install_language("pt_BR")
    image = exported(scene, "column", 170, greyscale=True)
    install_language("en")
    return image
