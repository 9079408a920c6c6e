"""Tables in: a file or pasted cells become a `Table`, and a choice of its columns a `Dataset`."""

from bayescanvas.files.tables.faults import (
    AmbiguousClass,
    AmbiguousDecimal,
    NoClass,
    NoFeatures,
    NoSuchSheet,
    StrayWord,
    TooLarge,
)
from bayescanvas.files.tables.matching import features_of, select_like
from bayescanvas.files.tables.reading import parse_pasted, read_table
from bayescanvas.files.tables.roles import ColumnRole, Reason, Role
from bayescanvas.files.tables.selection import Choice, Dataset, select
from bayescanvas.files.tables.table import Column, Kind, Table
from bayescanvas.files.tables.words import natural_key

__all__ = [
    "AmbiguousClass",
    "AmbiguousDecimal",
    "Choice",
    "Column",
    "ColumnRole",
    "Dataset",
    "Kind",
    "NoClass",
    "NoFeatures",
    "NoSuchSheet",
    "Reason",
    "Role",
    "StrayWord",
    "Table",
    "TooLarge",
    "features_of",
    "natural_key",
    "parse_pasted",
    "read_table",
    "select",
    "select_like",
]
