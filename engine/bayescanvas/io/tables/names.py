"""Normalises, compares and sorts column names and class labels."""

import re
import unicodedata

NO_LABEL = frozenset({"", "?", "NA", "N/A", "n/a", "#N/A", "#N/D", "<NA>", "NaN", "nan", "NULL", "null"})
# Ends a cell that the file gives as text, though it looks like a missing value. `normalise_text` removes it.
LITERAL = "\x1e"

_CLASS_WORDS = re.compile(
    r"(true|actual)?(clas(s|se|e)s?|labels?|target|groups?|grupos?|species|especies?|category|categoria"
    r"|rotulo|etiqueta){1,2}(name|id|code)?"
)
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\u200b\u200e\u200f\ufeff]")
# The apostrophe with which a CSV file keeps a spreadsheet from running the cell.
_FORMULA_GUARD = re.compile(r"^'(?='*\s*[=+\-@])")


def normalise_text(cell: str) -> str:
    """The cell as it reads on screen: composed accents, single spaces, nothing invisible."""
    visible = " ".join(_INVISIBLE.sub("", cell).split())
    return unicodedata.normalize("NFC", _FORMULA_GUARD.sub("", visible))


def has_label(cell: str) -> bool:
    return LITERAL in cell or normalise_text(cell) not in NO_LABEL


def label_key(label: str) -> str:
    """Equal for labels that differ only in letter case, letter width or a final full stop."""
    return unicodedata.normalize("NFKC", label).casefold().removesuffix(".")


def name_key(name: str) -> str:
    """Equal for column names that differ only in letter case, accents and what parts their words."""
    return re.sub("[\\s_.\u0300-\u036f-]", "", unicodedata.normalize("NFKD", name).casefold())


def is_class_name(name: str) -> bool:
    return bool(_CLASS_WORDS.fullmatch(name_key(name)))


def natural_key(text: str) -> tuple[object, ...]:
    """Sorts numbers by value ahead of words, and words as a dictionary does, with `c2` before `c10`."""
    if re.fullmatch(r"[+-]?\d+([.,]\d+)?", text):
        return 0, float(text.replace(",", ".")), text
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    parts = re.split(r"(\d+)", plain)
    return 1, [float(part) if index % 2 else part for index, part in enumerate(parts)], text


def column_names(header: list[str]) -> list[str]:
    """Unique and never blank. Scenes store them, so the made-up ones are the same in every language."""
    given = [normalise_text(cell) for cell in header]
    reserved = set(given)
    names: dict[str, None] = {}
    for position, cell in enumerate(given, 1):
        name = stem = cell or f"V{position}"
        copy = 1
        while name in names or (name != cell and name in reserved):
            copy += 1
            name = f"{stem} ({copy})"
        names[name] = None
    return list(names)
