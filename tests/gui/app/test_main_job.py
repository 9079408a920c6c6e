"""The program's main job from end to end, and names that could be taken for markup."""

import re

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QGroupBox,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QTextEdit,
    QWidget,
)

from bayescanvas.io.embedded_scene import read_embedded_scene
from bayescanvas.plot.description import RegionFill
from bayescanvas.scene import edits
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.studies.registry import STUDIES
from bayescanvas.theory.components import Component
from tests.trials.desk import AWKWARD_NAMES

CONTROL = Qt.KeyboardModifier.ControlModifier


def regions(user):
    return next(mark for mark in user.canvas.view.chart.marks if isinstance(mark, RegionFill)).labels


def left_out_ecm(scene):
    """LDA with the data's priors, refitted without each point in turn."""
    x, labels, costs = scene.points.values, scene.points.labels, np.array(scene.costs)
    priors, paid = np.bincount(labels) / len(x), []
    for row in range(len(x)):
        rest, rest_labels = np.delete(x, row, 0), np.delete(labels, row)
        means = np.array([rest[rest_labels == label].mean(axis=0) for label in range(3)])
        spread = rest - means[rest_labels]
        precision = np.linalg.inv(spread.T @ spread / (len(rest) - 3))
        squares = np.einsum("ki,ij,kj->k", x[row] - means, precision, x[row] - means)
        paid.append(costs[labels[row], np.argmin(priors * np.exp(-squares / 2) @ costs)])
    return np.mean(paid)


def test_paint_price_undo_save_reopen_and_export(user, tmp_path):
    headline = user.workspace.ecm.headline
    user.click(user.workspace.classes.add_button)
    user.act("tool-blob")
    for key, centre in zip(
        (Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_3), ((-0.6, 0), (0.6, 0), (0, 1)), strict=True
    ):
        user.canvas.view.setFocus()
        user.key(key)
        user.drag(centre, np.add(centre, (1.5, 0.5)))
    user.settle()
    painted, plain, plain_ecm = user.scene, regions(user), headline.text()
    assert painted.points.counts(3).min() > 10
    assert set(np.unique(plain)) == {0, 1, 2}
    assert float(plain_ecm) == pytest.approx(left_out_ecm(painted), abs=0.001)

    user.type_cost(0, 1, "8")
    user.settle()
    dear = regions(user)
    assert ((plain == 1) & (dear == 0)).any(), "calling an A a B is dear, so A takes ground from B"
    assert not ((plain != 1) & (dear == 1)).any()
    assert headline.text() != plain_ecm
    assert float(headline.text()) == pytest.approx(left_out_ecm(user.scene), abs=0.001)

    user.canvas.view.setFocus()
    user.key(Qt.Key.Key_Z, CONTROL)
    user.settle()
    assert (user.scene, headline.text()) == (painted, plain_ecm)
    assert np.array_equal(regions(user), plain)

    user.key(Qt.Key.Key_S, CONTROL)
    user.choose_file(tmp_path / "three.bayes")
    user.act("new")
    assert not len(user.scene.points)
    user.act("open")
    user.choose_file(tmp_path / "three.bayes")
    assert (user.scene, headline.text()) == (painted, plain_ecm)
    assert np.array_equal(regions(user), plain)

    user.act("export")
    user.settle()
    user.click(user.dialog().save_button)
    user.choose_file(tmp_path / "three.png")
    with Image.open(tmp_path / "three.png") as picture:
        colours = {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in picture.convert("RGB").getcolors(1 << 20)}
    assert {entry.colour for entry in painted.classes} <= colours
    assert read_embedded_scene(tmp_path / "three.png").points == painted.points


def as_guessed(text):
    """As Qt shows text that may or may not be markup, such as a tooltip."""
    return QTextDocumentFragment.fromHtml(text).toPlainText() if GuiQt.mightBeRichText(text) else text


def as_caption(text):
    return re.sub("&(.)", r"\1", text)


def texts_of(widget):
    """What a reader sees of it."""
    yield from (as_guessed(widget.toolTip()), widget.windowTitle())
    if isinstance(widget, QLabel):
        text = as_caption(widget.text()) if widget.buddy() else widget.text()
        rich = widget.textFormat() == Qt.TextFormat.RichText
        yield text if widget.textFormat() == Qt.TextFormat.PlainText else as_guessed("<qt>" * rich + text)
    elif isinstance(widget, QAbstractButton | QGroupBox):
        yield as_caption(widget.title() if isinstance(widget, QGroupBox) else widget.text())
    elif isinstance(widget, QLineEdit):
        yield from (widget.text(), widget.placeholderText())
    elif isinstance(widget, QTextEdit):
        # The rule's board breaks a line at its colon where there is room.
        yield widget.toPlainText().replace(": ", "\n")
    elif isinstance(widget, QTabBar):
        yield from (as_caption(widget.tabText(index)) for index in range(widget.count()))
    elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
        rows, columns = range(min(model.rowCount(), 4)), range(model.columnCount())
        for role, shown in ((Qt.ItemDataRole.DisplayRole, str), (Qt.ItemDataRole.ToolTipRole, as_guessed)):
            cells = [model.index(row, column).data(role) for row in rows for column in columns]
            cells += [model.headerData(row, Qt.Orientation.Vertical, role) for row in rows]
            cells += [model.headerData(column, Qt.Orientation.Horizontal, role) for column in columns]
            yield from (shown(cell) for cell in cells if isinstance(cell, str))


def tour(user, name):
    """The window's texts in each tab and view, with `name` for a class, a column, an item and the file."""
    seen = set()

    def look():
        user.settle()
        user.move((0.5, 0.5))
        user.settle()
        for menu in user.window.findChildren(QMenu):
            menu.aboutToShow.emit()
        for action in user.window.findChildren(QAction):
            seen.update((as_caption(action.text()), as_guessed(action.toolTip())))
        for widget in (user.window, *user.window.findChildren(QWidget)):
            seen.update(texts_of(widget))

    labels = np.arange(30) % 2
    points = Rows(np.random.default_rng(0).normal(labels[:, None], 1, (30, 3)), labels)
    classes = (
        Class(name, population=(Component(),)),
        Class("other", population=(Component(mean=(1, 1, 1)),)),
    )
    scene = Scene(
        (name, "v", "w"), name, classes=classes, points=points, probe=(0.2, 0.1), item_names=(name,)
    )
    user.document.open(with_defaults(replace(scene, new_items=Rows([[0, 0, 0]]))), name=name)
    for tab in STUDIES.keys() - {"cut"}:
        user.workspace.drawer.open_tab(tab)
        look()
    user.workspace.drawer.open_tab("rule")
    user.workspace.left.setCurrentIndex(1)
    for view in ({"kind": "slice", "axes": (1, 2)}, {"kind": "line", "axes": (0, 0)}):
        user.document.edit("View", lambda scene, view=view: edits.set_view(scene, **view))
        look()
    user.workspace.drawer.open_tab("cut")
    user.workspace.left.setCurrentIndex(0)
    user.type_cost(0, 1, "3")
    user.type_cost(0, 1, "-1")
    look()
    for command in ("export", "new"):
        user.act(command)
        look()
        user.dialog().close()
    user.settle()
    return seen


def test_awkward_names_stay_text_everywhere(user):
    """The window must read just as it does with a harmless name, but for the name."""
    harmless, awkward = tour(user, "Zq"), " ".join(AWKWARD_NAMES)
    expected = {text.replace("Zq", awkward) for text in harmless} - harmless
    assert len(expected) > 15
    shown = tour(user, awkward) - harmless
    # Where there is little room, a name is shortened.
    shortened = [".*".join(map(re.escape, text.split("…"))) for text in shown if "…" in text]
    for text in expected - shown:
        assert any(re.fullmatch(pattern, text) for pattern in shortened), text
