"""Table import: a file or pasted cells become a `Table`, and a choice of its columns a `Dataset`."""

from bayescanvas.files.tables.faults import (
    AmbiguousClass,
    AmbiguousDecimal,
    NoClass,
    NoFeatures,
    NonNumericCell,
    NoSuchSheet,
    TooLarge,
)
from bayescanvas.files.tables.matching import features_of, select_like
from bayescanvas.files.tables.reading import parse_pasted, read_table
from bayescanvas.files.tables.roles import ColumnRole, Reason, Role
from bayescanvas.files.tables.selection import ColumnChoice, Dataset, select
from bayescanvas.files.tables.table import Column, ColumnKind, Table
from bayescanvas.files.tables.words import natural_key

__all__ = [
    "AmbiguousClass",
    "AmbiguousDecimal",
    "Column",
    "ColumnChoice",
    "ColumnKind",
    "ColumnRole",
    "Dataset",
    "NoClass",
    "NoFeatures",
    "NoSuchSheet",
    "NonNumericCell",
    "Reason",
    "Role",
    "Table",
    "TooLarge",
    "features_of",
    "natural_key",
    "parse_pasted",
    "read_table",
    "select",
    "select_like",
]
