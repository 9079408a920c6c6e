"""Every string that a user can see is translated, and the compiled catalogues are up to date."""

import re

import pytest
from PySide6.QtCore import QTranslator

from resources.translate import CODES, catalogue_path, read_catalogue, source_strings


@pytest.fixture(scope="module")
def sources():
    return source_strings()


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]|--[a-z-]+", text))


@pytest.mark.parametrize("code", CODES)
def test_nothing_is_untranslated(sources, code):
    catalogue = read_catalogue(code)
    assert [text for text in sources if text not in catalogue] == [], "run ./run translations"


@pytest.mark.parametrize("code", CODES)
def test_translations_keep_their_placeholders_and_switches(code):
    pairs = read_catalogue(code).items()
    assert [text for text, translation in pairs if placeholders(text) != placeholders(translation)] == []


@pytest.mark.parametrize("code", CODES)
def test_the_compiled_catalogue_matches(qapp, code):
    translator = QTranslator()
    assert translator.load(str(catalogue_path(code).with_suffix(".qm")))
    pairs = read_catalogue(code).items()
    assert [
        text for text, translation in pairs if translator.translate("BayesCanvas", text) != translation
    ] == []


@pytest.mark.parametrize(
    ("code", "unusual"),
    [
        ("pt_BR", r"\bpiso\b|deixa-um-fora|ingênuo|penalidade"),
        ("es", r"afinar|aerosol|\bcota\b|ingenuo|ECM validado"),
    ],
)
def test_the_terms_are_those_of_statistics_courses(code, unusual):
    """docs/reference/languages.md has the usual ones."""
    for text, translation in read_catalogue(code).items():
        assert not re.search(unusual, translation, re.IGNORECASE), translation
        assert "calibr" not in translation.lower() or "calibr" in text.lower(), translation
