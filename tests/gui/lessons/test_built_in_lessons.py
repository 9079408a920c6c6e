"""Every step of every built-in lesson opens in the real window, in each language."""

import re

import pytest
from PySide6.QtWidgets import QDialogButtonBox

from bayescanvas.core.language import translated
from bayescanvas_gui.app.languages import LANGUAGES, install_language
from bayescanvas_gui.lessons.gallery import built_in_lessons
from bayescanvas_gui.lessons.player import LessonPage
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.class_matrix import ClassMatrix


@pytest.fixture(params=LANGUAGES)
def language(request):
    install_language(request.param)
    yield request.param
    install_language("en")


@pytest.mark.slow
@pytest.mark.parametrize("path", built_in_lessons(), ids=lambda path: path.stem)
def test_every_step_shows_its_picture_and_its_numbers(language, user, path):
    user.window.files.open_path(path)
    user.settle()
    page, lesson = user.window.findChild(LessonPage), user.window.lessons.session.lesson
    for step in lesson.steps:
        user.settle()
        box = page.question
        if step.question:
            assert user.workspace.ecm.isVisible() == (step.question.kind == "goal")
            assert not user.notice
            for words in (box.hint, box.explanation):
                user.click(box.help)
                user.settle()
                assert words.isVisible()
        words = " ".join(
            each.text() for each in (page.text, page.task, box.text, box.result, box.explanation)
        )
        assert step.title
        assert step.task or step.question
        assert not re.search(r"[{}…]|(^|\s)–", words), "every number is filled in"
        assert user.canvas.frame.figure.cells
        assert not user.notice
        assert user.workspace.ecm.headline.text() != "–"
        assert user.window.size().toTuple() == (1366, 768)
        for matrix in user.window.findChildren(ClassMatrix):
            if matrix.isVisible() and matrix.model().rowCount():
                last = matrix.model().rowCount() - 1
                assert matrix.viewport().rect().contains(matrix.visualRect(matrix.model().index(last, last)))
        if isinstance(tab := step.tab and user.workspace.drawer.tab(step.tab), StudyTab):
            assert tab.result, tab.message.text()
        user.click(page.forward)


def test_the_gallery_pictures_all_22_and_opens_one(language, user):
    user.act("gallery")
    gallery = user.window.lessons.gallery
    blank = gallery.items[0].icon().pixmap(196, 124).toImage()
    user.settle()
    assert [item.icon().pixmap(196, 124).toImage() != blank for item in gallery.items] == [True] * 22
    user.click(gallery.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Open))
    user.settle()
    assert user.window.windowTitle().startswith(translated("A rule is a partition"))
