from bayescanvas.scene import edits
from bayescanvas.scene.edits.populations import draw_again, draw_sample, set_sample_size, start_populations
from bayescanvas.studies.compare.edits import set_options, vary
from tests.pictures.capture import exported
from tests.pictures.registry import picture


def _knn_panels():
    scene = start_populations(edits.set_method(edits.blank_scene(), name="knn"))
    scene = vary(draw_again(draw_sample(set_sample_size(scene, 200))), "k", [1, 15, 50])
    return set_options(scene, table=False)


@picture("knn-panels.png")
def knn_panels(_user):
    scene = set_options(_knn_panels(), letters=True, estimates=frozenset({"left_out", "true"}))
    return exported(
        edits.set_wording(scene, title="A larger k gives a smoother boundary"), dpi=80, content="panels"
    )


@picture("panels-tab.png")
def panels_tab(user):
    user.open(_knn_panels())
    return user.open_tab("compare")


@picture("panel-editor.png")
def panel_editor(user):
    user.open(_knn_panels())
    user.click(user.open_tab("compare").currentWidget().edit_button)
    return user.dialog()
