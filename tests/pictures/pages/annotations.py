from msgspec.structs import replace

from bayescanvas.scene import edits
from bayescanvas.scene.edits.annotations import add_annotations, add_live
from bayescanvas.scene.edits.points import blob
from bayescanvas.scene.edits.populations import start_populations
from bayescanvas.scene.model import Annotation, Panel
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.compare.edits import set_panels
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
    scene = add_annotations(scene, *names)
    scene = edits.set_legend_formula(edits.set_legend_name(scene, "A", r"\pi_1"), "A", True)
    scene = edits.set_formula(edits.set_wording(scene, x_label="x", legend=False), "x_label", True)
    install_language("pt_BR")
    image = exported(scene, "column", 170, greyscale=True)
    install_language("en")
    return image


@picture("lda-qda.png")
def lda_against_qda(user):
    scene = edits.set_cost_ratio(edits.blank_scene(), 5)
    for label, centre, reach in ((0, (-1.4, -0.8), (0.9, -0.15)), (1, (1.5, -0.9), (1.8, 1.5))):
        for _ in range(2):
            scene = blob(scene, centre, reach, (1.04, 1.04), 30, label)
    scene = add_live(add_live(replace(scene, new_items=Rows([[-0.5, -2.6]])), "region"), "boundary")
    pointer = Annotation(text="New item $x_0$", formula=True, at=(-3.4, -2.9), tip=(-0.5, -2.6))
    user.open(set_panels(add_annotations(scene, pointer), [Panel("lda"), Panel("qda")]))
    user.click(user.open_tab("compare").tab("compare").export_button)
    dialog = user.dialog()
    user.settle()
    words = {"title": "Unequal costs: $c(2|1)=5, c(1|2)=1$", "x_label": "x_1", "y_label": "x_2"}
    for field, text in words.items():
        user.type(dialog.words.boxes[field], text)
        user.click(dialog.words.switches[field])
    request = dialog.request()
    return request.image(request.series(), 0, 80)
