"""Table import: a file or pasted cells become a `Table`, and a choice of its columns a `Dataset`."""

from bayescanvas.io.tables.errors import (
    AmbiguousClass,
    AmbiguousDecimal,
    NoClass,
    NoFeatures,
    NonNumericCell,
    NoSuchSheet,
    TooLarge,
)
from bayescanvas.io.tables.matching import features_of, select_like
from bayescanvas.io.tables.names import natural_key
from bayescanvas.io.tables.reading import parse_pasted, read_table
from bayescanvas.io.tables.roles import ColumnRole, Reason, Role
from bayescanvas.io.tables.selection import ColumnChoice, Dataset, select
from bayescanvas.io.tables.table import Column, ColumnKind, Table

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
