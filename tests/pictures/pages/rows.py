from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.pictures.registry import picture
from tests.pictures.scenes import patients


@picture("wrong-rows.png")
def wrong_rows(user):
    scene = patients()
    rows = ["Patient ID,Marker 1,Marker 2,Class"]
    for index, ((first, second), label) in enumerate(
        zip(scene.points.values, scene.points.labels, strict=True)
    ):
        rows.append(f"P-{101 + index},{first:.1f},{second:.1f},{scene.class_names[label]}")
    path = user.folder / "patients.csv"
    path.write_text("\n".join(rows), encoding="utf-8")
    user.window.files.open_path(path)
    user.settle()
    matrix = user.workspace.ecm.confusion.matrix
    cell = matrix.visualRect(matrix.model().index(1, 0))
    QTest.mouseClick(matrix.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    return user.window
