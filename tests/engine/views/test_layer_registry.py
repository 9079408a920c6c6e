from pkgutil import resolve_name

import pytest
from msgspec.structs import replace

from bayescanvas.io.scene_file import decode_scene, encode_scene
from bayescanvas.scene import edits
from bayescanvas.scene.layers import LAYERS, SWITCHABLE_LAYERS, Layer
from bayescanvas.scene.model import Wording
from bayescanvas.scene.rows import Rows
from bayescanvas.views.canvas import canvas_frame
from tests.engine.views.line_scenes import normal, scene_of


def drawn(scene):
    chart = canvas_frame(scene, (120, 90)).chart
    return len(chart.marks), chart.legend, chart.y


def test_names_are_unique_and_every_drawing_function_exists():
    assert len({layer.name for layer in LAYERS}) == len(LAYERS)
    for path in filter(None, (path for layer in LAYERS for path in (layer.plane, layer.line))):
        assert callable(resolve_name(f"bayescanvas.{path}"))


def test_every_switch_is_saved():
    scene = replace(scene_of(normal(0), normal(2)), layers=frozenset(each.name for each in SWITCHABLE_LAYERS))
    assert decode_scene(encode_scene(scene)).layers == scene.layers


@pytest.mark.parametrize("kind", ["features", "line"])
@pytest.mark.parametrize("method", ["knn", "kde"])
def test_a_switch_changes_the_chart_exactly_where_the_menu_offers_it(kind, method):
    scene = scene_of(normal([0, 0]), normal([2, 1]), n=30, method=method, holdout=0.2)
    scene = edits.set_view(replace(scene, new_items=Rows([[1.0, 0.0]])), kind=kind)
    for layer in SWITCHABLE_LAYERS:
        on, off = (drawn(edits.set_layer(scene, layer.name, shown)) for shown in (True, False))
        assert (on != off) == layer.is_offered(scene), layer.name


def test_a_layer_without_a_label_is_on_wherever_it_applies():
    scene = scene_of(normal(0), normal(2))
    assert Layer("extra", None).is_on(scene)
    assert not Layer("extra", None, applies=lambda scene: False).is_on(scene)


@pytest.mark.parametrize("kind", ["features", "line"])
def test_every_text_calls_a_class_by_its_legend_name(kind):
    wording = Wording(legend_names=(("A", "sound"), ("B", "faulty")))
    scene = scene_of(normal([0, 0]), normal([2, 1]), n=30, method="knn", add={"signed"}, wording=wording)
    chart = canvas_frame(replace(edits.set_view(scene, kind=kind), probe=(1.0, 0.5)), (120, 90)).chart
    texts = [each.text for each in (*chart.legend, *chart.marks) if hasattr(each, "text")]
    assert {"h(x) < 0: sound is cheaper", "h(x) > 0: faulty is cheaper"} <= set(texts)
    assert not {"A", "B", "A:", "B:"} & {word for text in texts for word in text.split()}
