import numpy as np
import pytest

from bayescanvas.lessons.handout import handout_pages, save_handout
from bayescanvas.scene.edits import cells
from bayescanvas.scene.examples import welcome_scene
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.lesson import Lesson, Step


def tab_pages(scene, tab):
    _, *pages = handout_pages(Lesson("L", steps=(Step(scene, tab=tab),)))
    return pages


def with_item(*values):
    scene = cells.add_blank_item(welcome_scene())
    for field, value in zip(fields_of(scene), values, strict=True):
        scene = cells.set_item_value(scene, 0, field, value)
    return scene


def test_the_summary_tab_gives_all_its_tables():
    scene = welcome_scene()
    page, rest = tab_pages(scene, "summary")
    assert [table.title for table in page.cells + rest.cells] == [
        "Counts, priors and means",
        "Pooled covariance",
        "LDA's score functions",
        "Fisher's directions",
        "Covariance of A",
        "Covariance of B",
        "Covariance of C",
    ]
    printed = np.array([[cell.replace("−", "-") for cell in row[1:]] for row in rest.cells[0].rows], float)
    assert printed == pytest.approx(np.cov(scene.points.values[scene.points.labels == 0].T), abs=1e-4)


def test_the_new_items_tab_gives_a_page_only_with_items():
    (page,) = tab_pages(with_item("3", "0"), "items")
    assert [row[:2] for row in page.cells[0].rows] == [("1", "B")]
    assert tab_pages(welcome_scene(), "items") == tab_pages(welcome_scene(), "data") == []


def test_table_pages_are_written(tmp_path):
    steps = tuple(Step(with_item("3", "0"), tab=tab) for tab in ("summary", "items"))
    save_handout(Lesson("L", steps=steps), tmp_path / "a.pdf")
    assert b"/Count 5" in (tmp_path / "a.pdf").read_bytes()
