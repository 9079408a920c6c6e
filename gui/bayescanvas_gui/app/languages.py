"""The language of the interface, through Qt Linguist's catalogues."""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from bayescanvas.core.language import set_language
from bayescanvas.io.csv_out import set_spreadsheet_format
from bayescanvas_resources import FOLDER

# Each in its own words, so that someone lost in another language can find it.
LANGUAGES = {"en": "English", "pt_BR": "Português (Brasil)", "es": "Español"}
CONTEXT = "BayesCanvas"

# For Qt's own buttons and dialogs.
_qt_translator = QTranslator()


def chosen_language() -> str | None:
    """The user's choice in the View menu; None follows the system."""
    stored = QSettings().value("language")
    return stored if isinstance(stored, str) and stored in LANGUAGES else None


def system_language(system: QLocale) -> str:
    by_stem = {code[:2]: code for code in LANGUAGES}
    stems = (name.replace("_", "-").split("-")[0] for name in system.uiLanguages())
    return next((by_stem[stem] for stem in stems if stem in by_stem), "en")


def install_language(choice: str | None, system: QLocale | None = None) -> None:
    """For widgets made from now on. The system's region sets the decimal mark, if it fits the language."""
    system = system or QLocale.system()
    code = choice or system_language(system)
    locale = system if choice is None or system.language() == QLocale(code).language() else QLocale(code)
    QLocale.setDefault(locale)
    QCoreApplication.removeTranslator(_qt_translator)
    _qt_translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    QCoreApplication.installTranslator(_qt_translator)
    catalogue = _catalogue(code)
    set_language(cache(lambda text: catalogue.translate(CONTEXT, text) or text), _decimal_mark(locale))
    set_spreadsheet_format(_decimal_mark(system), _list_separator())


def _decimal_mark(locale: QLocale) -> str:
    return "," if locale.decimalPoint() == "," else "."


def _list_separator() -> str:
    """Only Windows has a setting for it, which Excel follows."""
    if sys.platform != "win32":
        return ","
    region = QSettings(r"HKEY_CURRENT_USER\Control Panel\International", QSettings.Format.NativeFormat)
    return ";" if region.value("sList") == ";" else ","


@cache
def _catalogue(code: str) -> QTranslator:
    """Empty for English. It is kept, as a worker may still be using it after a change of language."""
    catalogue = QTranslator()
    catalogue.load(code, str(FOLDER / "translations"))
    return catalogue
