"""Gives each column of a table a role and the reason for it. docs/reference/tables.md states the rules."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

import numpy as np

from bayescanvas.core import limits
from bayescanvas.core.arrays import Floats, Ints
from bayescanvas.core.language import Message, msg
from bayescanvas.core.progress import cancellable
from bayescanvas.io.tables.errors import AmbiguousClass, NoClass, truncated_names
from bayescanvas.io.tables.names import is_class_name, name_key
from bayescanvas.io.tables.table import Column, Table, merge_case_variants

# “id” as a word of its own: User ID, user_id and PassengerId, but not lipid.
_ID_WORD = re.compile(r"(?<![^\W_])(?i:id)(?![^\W_])|(?<=[a-z])I[dD](?![a-z])|^(id|Id|ID)(?=[A-Z][a-z])")
_ID_NAMES = re.compile(
    r"identifier|identificador|identificacao|identificacion|rownames?|unnamed:0|matricula"
    r"|(user|customer|client|patient|student|subject|sample|case|row|record|person|passenger)id"
)
# These names may also be a measurement's, so the values must differ as well.
_ROW_NAMES = re.compile(
    r"(serial|sample|student|patient|subject|case|record|row|roll|obs)?(no|nr|n°|num|number|numero|code|codigo){1,2}"
    r"|index|row|linha|fila|obs|observation|case|caso|subject|sujeito|sujeto|patient|paciente|participante?|individuo"
)
_NAME_WORDS = ("name", "nome", "nombre")
_NUMBER_WITH_UNIT = re.compile(r"[<>~]? ?[-+]?\d[\d.,]* ?[^\d]{1,12}")
# In fewer rows, whole measurements are often all different.
_MIN_IDENTIFIED_ROWS = 10
# Up to so many whole numbers may be class codes whatever they are. More must count from 0 or 1.
_MAX_FREE_CODES = 5


# `inspect --json` gives the names of these two enums' members, in lower case.
class Role(Enum):
    CLASS = msg("Class")
    FEATURE = msg("Feature")
    IDENTIFIER = msg("Identifier")
    UNUSED = msg("Not used")
    UNDECIDED = msg("Undecided")


class Reason(Enum):
    CHOSEN = msg("chosen by you")
    NOT_CHOSEN = msg("not among the chosen features")
    DECLARED = msg("the file declares it the class")
    CLASS_NAME = msg("named as a class")
    FEW_LABELS = msg("the only text column with few values")
    FEW_CODES = msg("the only column of a few whole-number codes")
    POSSIBLE_CLASS = msg("could be the class")
    NUMBERS = msg("holds numbers")
    POSSIBLE_IDENTIFIER = msg("may be an identifier: whole numbers, all different")
    IDENTIFIER_NAME = msg("headed as an identifier")
    RUNNING_NUMBER = msg("numbers the rows")
    CLASS_COUNTER = msg("numbers the rows within each class")
    CLASS_COPY = msg("repeats the class in other values")
    TEXT = msg("holds text, which is a feature only if chosen")
    UNITS = msg("has words beside its numbers")
    MOSTLY_EMPTY = msg("empty in most rows")
    SET_ASIDE = msg("the file sets it aside")


IDENTIFYING = frozenset({Reason.IDENTIFIER_NAME, Reason.RUNNING_NUMBER, Reason.CLASS_COUNTER})
# As features, such columns can give the class away.
LEAKING = IDENTIFYING | {Reason.CLASS_COPY}
NUMERIC = frozenset({Reason.NUMBERS, Reason.POSSIBLE_IDENTIFIER})


@dataclass(frozen=True)
class ColumnRole:
    name: str
    role: Role
    reason: Reason
    finding: Reason  # What the column's own name and values say, whatever was chosen.

    @property
    def explanation(self) -> Message:
        if self.role is Role.FEATURE and self.finding in LEAKING:
            return msg("chosen by you, but: {reason}", reason=self.finding.value)
        return self.reason.value


def assign_roles(
    table: Table,
    class_column: str | None,
    features: Sequence[str] | None,
    keep_case: bool = False,
    id_column: str | None = None,
) -> tuple[ColumnRole, ...]:
    """None takes the default. If the class is in doubt, no column has that role; `find_class` says why."""
    candidates: tuple[str, ...] = ()
    classes: Column | None = None
    try:
        classes, why = find_class(table, class_column, features)
    except NoClass as problem:
        candidates = problem.candidates if isinstance(problem, AmbiguousClass) else ()
    labels = None if classes is None else _codes(classes, keep_case)
    findings = {c: _finding(c, labels) for c in cancellable(table.columns) if c is not classes}
    _flag_leading_identifier(findings)
    chosen = None if features is None else set(map(table.column, features))
    naming = table.column(id_column) if id_column else None

    def role_of(column: Column) -> ColumnRole:
        if column is classes:
            return ColumnRole(column.name, Role.CLASS, why, why)
        finding = findings[column]
        if column is naming and column not in (chosen or ()):
            return ColumnRole(column.name, Role.IDENTIFIER, Reason.CHOSEN, finding)
        if column.name in candidates:
            return ColumnRole(column.name, Role.UNDECIDED, Reason.POSSIBLE_CLASS, finding)
        by_default = finding in NUMERIC
        if by_default if chosen is None else column in chosen:
            role, reason = Role.FEATURE, finding if by_default else Reason.CHOSEN
        else:
            role = Role.IDENTIFIER if finding in IDENTIFYING else Role.UNUSED
            reason = Reason.NOT_CHOSEN if by_default else finding
        return ColumnRole(column.name, role, reason, finding)

    return tuple(map(role_of, table.columns))


def find_class(
    table: Table, class_column: str | None = None, features: Sequence[str] | None = None
) -> tuple[Column, Reason]:
    """Raises NoClass unless exactly one column is plausible."""
    if class_column is not None:
        return table.column(class_column), Reason.CHOSEN
    taken = set(map(table.column, features or ()))
    if table.declared_class and (declared := table.column(table.declared_class)) not in taken:
        return declared, Reason.DECLARED
    usable = [column for column in table.columns if not column.is_note and column not in taken]
    named = [column for column in usable if is_class_name(column.name)]
    candidates = _without_copies(named or _class_candidates(usable))
    if len(named) == 1 and not has_few_values(named[0]) and named[0].distinct >= _MIN_IDENTIFIED_ROWS:
        # “label” may head the rows' names.
        candidates += _without_copies(_class_candidates(usable))
    if len(candidates) > 1:
        raise AmbiguousClass(tuple(column.name for column in table.columns if column in candidates))
    if named:
        return candidates[0], Reason.CLASS_NAME
    if candidates and not _has_rare_values(candidates[0]):
        return candidates[0], Reason.FEW_CODES if candidates[0].holds_numbers else Reason.FEW_LABELS
    if rejected := candidates or [c for c in usable if has_few_values(c) and c.distinct > 1]:
        raise NoClass(
            msg(
                "No column of “{table}” is clearly the class. "
                "These have too many or too rare values: {names}.",
                table=table.name,
                names=truncated_names([column.name for column in rejected]),
            )
        )
    raise NoClass(
        msg(
            "No column of “{table}” is named as the class or has few values "
            "(at most {limit}, and at most half the rows).",
            table=table.name,
            limit=limits.MAX_CLASSES,
        )
    )


def naming_column(table: Table, roles: Sequence[ColumnRole]) -> str:
    """The column that names the rows unasked, or "": names, identifiers, or unique text."""
    pairs = [pair for pair in zip(table.columns, roles, strict=True) if pair[1].role is not Role.FEATURE]
    named = [c for c, entry in pairs if entry.finding is Reason.TEXT and name_key(c.name) in _NAME_WORDS]
    named += [column for column, entry in pairs if entry.finding is Reason.IDENTIFIER_NAME]
    texts = [c for c, entry in pairs if entry.finding is Reason.TEXT and c.distinct == table.row_count]
    counting = [column for column, entry in pairs if entry.finding is Reason.RUNNING_NUMBER]
    return next((column.name for column in named + texts + counting), "")


def has_few_values(column: Column) -> bool:
    """Whether it has few enough different values to be the class."""
    return 0 < column.distinct <= min(limits.MAX_CLASSES, len(column.numbers) / 2)


def _class_candidates(columns: list[Column]) -> list[Column]:
    few = [column for column in columns if has_few_values(column)]
    texts = [column for column in few if not column.holds_numbers and column.distinct > 1]
    codes = [column for column in few if column.holds_numbers and _holds_codes(column)]
    if len(texts) == 1 and texts[0] is columns[-1]:
        # Last is where a class usually stands, so ratings and counts before it raise no doubt.
        codes = [column for column in codes if column.distinct == 2]
    elif texts:
        codes = [column for column in codes if not _has_rare_values(column)]
    return texts + codes or [column for column in few if not column.holds_numbers]


def _holds_codes(column: Column) -> bool:
    if column.distinct <= _MAX_FREE_CODES:
        # Saved points have indicators, such as “sex=M”.
        return column.distinct > 1 and "=" not in column.name
    return bool(np.nanmin(column.numbers) in (0, 1) and np.nanmax(column.numbers) <= 1.5 * column.distinct)


def _has_rare_values(column: Column) -> bool:
    """Whether its values have too few rows each to be taken for classes unasked."""
    codes = _codes(column)
    counts = np.unique(codes[codes >= 0], return_counts=True)[1]
    if column.holds_numbers and len(counts) > _MAX_FREE_CODES:
        return bool(counts.min() == 1 or np.median(counts) < 5)
    return bool(2 * (counts == 1).sum() > len(counts))


def _without_copies(candidates: list[Column]) -> list[Column]:
    """One column for the same grouping, text before codes, and no counter within another's groups."""
    if not 1 < len(candidates) <= 12:
        return candidates
    codes = {column: _codes(column) for column in cancellable(candidates)}
    kept: list[Column] = []
    for column in sorted(candidates, key=lambda column: column.holds_numbers):
        copy = any(_same_groups(codes[column], codes[other]) for other in kept)
        counter = column.distinct > _MAX_FREE_CODES and any(
            other.distinct < column.distinct and _counts_within(column, codes[other]) for other in candidates
        )
        if not copy and not counter:
            kept.append(column)
    return kept


def _codes(column: Column, keep_case: bool = False) -> Ints:
    return merge_case_variants(*column.labels(), keep_case)[0]


def _finding(column: Column, labels: Ints | None) -> Reason:
    if column.is_note:
        return Reason.SET_ASIDE if column.set_aside else Reason.MOSTLY_EMPTY
    # Most columns have too many values to be worth coding. Unlabelled rows may hold one more value.
    few = labels is not None and 1 < column.distinct <= min(labels.max() + 2, limits.MAX_CLASSES + 1)
    if labels is not None and few and _same_groups(_codes(column), labels):
        return Reason.CLASS_COPY
    if reason := identifier_reason(column):
        return reason
    if not column.holds_numbers:
        cells = column.cells(20)
        with_units = sum(bool(_NUMBER_WITH_UNIT.fullmatch(cell)) for cell in cells)
        return Reason.UNITS if 2 * with_units > len(cells) else Reason.TEXT
    return Reason.CLASS_COUNTER if labels is not None and _counts_within(column, labels) else Reason.NUMBERS


def identifier_reason(column: Column) -> Reason | None:
    """Why the column only names the rows, as far as that shows without knowing the class."""
    key, rows = name_key(column.name), len(column.numbers)
    if (_ID_WORD.search(column.name) or _ID_NAMES.fullmatch(key)) and column.distinct >= min(3, rows):
        return Reason.IDENTIFIER_NAME
    if column.holds_numbers and column.distinct > 2:
        numbers = column.numbers[~np.isnan(column.numbers)]
        if column.distinct == len(numbers) == numbers.max() and numbers.min() == 1:
            return Reason.RUNNING_NUMBER
    if (column.blank_header or _ROW_NAMES.fullmatch(key)) and column.distinct >= 0.9 * rows:
        return Reason.IDENTIFIER_NAME
    return None


def _flag_leading_identifier(findings: dict[Column, Reason]) -> None:
    """Identifiers stand first, so whole numbers that all differ are suspect there, beside other features."""
    first = next((column for column, finding in findings.items() if finding not in IDENTIFYING), None)
    if first is None or findings[first] is not Reason.NUMBERS or first.distinct < _MIN_IDENTIFIED_ROWS:
        return
    numbers = first.numbers[~np.isnan(first.numbers)]
    if first.distinct == len(numbers) and list(findings.values()).count(Reason.NUMBERS) > 1:
        consecutive = (np.diff(numbers) == 1).all()
        findings[first] = Reason.RUNNING_NUMBER if consecutive else Reason.POSSIBLE_IDENTIFIER


def _same_groups(first: Ints, second: Ints) -> bool:
    """Whether two codings match one to one, in groups of three rows or more on average."""
    both = (first >= 0) & (second >= 0)
    first, second = first[both], second[both]
    pairs = len(np.unique(first * (second.max(initial=0) + 1) + second))
    return 1 < pairs == len(np.unique(first)) == len(np.unique(second)) and len(first) >= 3 * pairs


def _counts_within(column: Column, labels: Ints) -> bool:
    """Whether it counts from 0 or 1 in each class, in any order. Up to one number in ten may be absent."""
    if not column.holds_numbers or column.distinct < max(4, len(labels) // (2 * limits.MAX_CLASSES)):
        return False
    known = (labels >= 0) & ~np.isnan(column.numbers)
    classes = np.unique(labels[known])
    if not 1 < len(classes) <= min(known.sum() / 4, limits.MAX_CLASSES):
        return False
    for label in classes:
        numbers = column.numbers[known & (labels == label)]
        start = min(numbers.min(), 1)
        if start < 0 or numbers.max() - start + 1 > 1.1 * len(numbers) or len(set(numbers)) < len(numbers):
            return False
    return True


def separates(values: Floats | Ints, labels: Ints, ordered: bool = True) -> bool:
    """Whether one feature tells every row's class, in rows enough that chance is unlikely to do so.

    Numbers do if no two classes' ranges meet, and codes that are not `ordered` if no code has two classes.
    """
    counts = np.bincount(labels)
    if len(counts) < 2:
        return False
    if not ordered:
        levels = len(np.unique(values))
        return 4 * levels <= len(values) and levels == len(np.unique(values * len(counts) + labels))
    # A sample of the rows settles most features.
    for step in (max(1, len(labels) // 200), 1):
        some, their_labels = values[::step], labels[::step]
        groups = (some[their_labels == label] for label in np.unique(their_labels))
        low, high = np.array(sorted((group.min(), group.max()) for group in groups)).T
        if (low[1:] <= high[:-1]).any():
            return False
    # Of the n!/∏nₖ! orders of the labels, K! keep each class together.
    log_orders = math.lgamma(len(labels) + 1) - sum(map(math.lgamma, counts + 1))
    return math.lgamma(len(counts) + 1) - log_orders < math.log(0.05)
