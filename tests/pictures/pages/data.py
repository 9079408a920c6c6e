from msgspec.structs import replace
from PySide6.QtTest import QTest

from bayescanvas.scene import edits
from bayescanvas.scene.rows import Rows
from tests.pictures.capture import exported
from tests.pictures.registry import picture
from tests.pictures.scenes import example, patients


@picture("import.png")
def import_dialog(user):
    points = patients().points
    rows = ["Patient ID;Marker 1;Marker 2;Smoker;Diagnosis"]
    for index, ((first, second), label) in enumerate(zip(points.values, points.labels, strict=True)):
        markers = f"{first:.1f};{'NA' if index == 3 else f'{second:.1f}'}"
        rows.append(f"{1001 + index};{markers};{'no' if index % 3 else 'yes'};{('ill', 'healthy')[label]}")
    path = user.folder / "patients.csv"
    path.write_text("\n".join(rows), encoding="utf-8")
    user.act("import")
    user.choose_file(path)
    dialog = user.dialog()
    QTest.keyClicks(dialog.class_column, "Diagnosis")
    return dialog


@picture("new-items.png")
def new_items(user):
    items = Rows([[7.5, 6.0], [5.0, 5.0], [3.0, 3.5], [52.0, 4.8]])
    user.open(replace(patients(), new_items=items, item_names=("Ana", "Bruno", "Carla", "Davi")))
    user.open_tab("items")
    return user.window


@picture("fisher.png")
def fisher(user):
    user.open(example("wine"))
    return user.window


def _analysis(user, scene, topic):
    user.open(scene)
    picker = user.open_tab("analysis").tab("analysis").picker
    picker.setCurrentIndex(picker.findData(topic))
    user.settle()
    return user.window


@picture("analysis.png")
def analysis(user):
    return _analysis(
        user, edits.set_layer(edits.set_view(example("iris"), kind="fisher"), "arrows", True), "structure"
    )


@picture("stepwise.png")
def stepwise(user):
    return _analysis(user, example("wine"), "nested").workspace.drawer


@picture("pairs.png")
def pairs(_user):
    return exported(edits.set_view(example("iris"), kind="pairs"), "slide-4-3", dpi=80)
