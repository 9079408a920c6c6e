"""Translation and number formatting in the user's language.

The English template is a message's code. The catalogue is gathered from the literal first arguments
of `msg`, `tr` and `Problem`, so never build a template at run time.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

_translate: Callable[[str], str] = str
_decimal_mark = "."


def set_language(translate: Callable[[str], str] = str, decimal_mark: str = ".") -> None:
    """Choose the language for the whole process. `translate` is called from any thread."""
    global _translate, _decimal_mark
    _translate, _decimal_mark = translate, decimal_mark


def translated(text: str) -> str:
    """Translates the text of built-in lessons, which is in the catalogue but not in the code."""
    return _translate(text)


def language_tag() -> str:
    """For a document's spelling checker. Each catalogue gives its own tag as the translation of this one."""
    return tr("en-GB")


def decimal_mark() -> str:
    return _decimal_mark


def number(value: float, digits: int = 3) -> str:
    """`value` to `digits` significant digits. Whole parts under a million are never rounded."""
    if math.isnan(value):
        return "–"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    rounded = float(f"{value:.{digits}g}")
    whole = 10**digits <= abs(rounded) < 1e6
    return _localised(f"{value:.0f}" if whole else f"{value + 0.0:.{digits}g}")


def fixed(value: float, places: int = 3) -> str:
    """`value` to `places` decimal places."""
    if not abs(value) < 1e9:
        return number(value)
    return _localised(f"{round(value, places) + 0.0:.{places}f}")


def exact(value: object) -> str:
    """For a value that is refused, which must not be rounded into the range that it misses."""
    if not isinstance(value, float) or math.isnan(value):
        return str(value)
    return number(value) if math.isinf(value) else _localised(repr(float(value)).removesuffix(".0"))


def _localised(text: str) -> str:
    return text.replace(".", _decimal_mark).replace("-", "−")


@dataclass(frozen=True)
class Message:
    """Text that is translated when shown, so that it can be cached or declared at import."""

    template: str
    arguments: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        shown = {name: _shown(value) for name, value in self.arguments}
        return _translate(self.template).format_map(shown)


def _shown(argument: object) -> str:
    if isinstance(argument, float):
        return number(argument)
    if isinstance(argument, tuple | list):
        return ", ".join(map(_shown, argument))
    return str(argument)


def msg(template: str, /, **arguments: object) -> Message:
    return Message(template, tuple(arguments.items()))


def tr(template: str, /, **arguments: object) -> str:
    return str(Message(template, tuple(arguments.items())))
