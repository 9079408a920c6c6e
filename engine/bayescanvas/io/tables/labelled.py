"""Reads rows from SPSS and Stata files, with their value labels. Refuses R's data files."""

import io
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from bayescanvas.core import limits
from bayescanvas.core.problems import Problem
from bayescanvas.core.progress import steps
from bayescanvas.io.tables.errors import check_size, check_width
from bayescanvas.io.tables.layout import RowFormat, RowSource
from bayescanvas.io.tables.names import normalise_text
from bayescanvas.io.tables.numerals import EXACT_SUFFIX
from bayescanvas.io.tables.workbook import exact_text

_SPSS = (b"$FL2", b"$FL3")
# Before Stata 13 a file began with its version, its byte order and a 1.
_STATA = re.compile(rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01")


def refuse_r_data(path: Path) -> None:
    name, csv = (json.dumps(each.name, ensure_ascii=False) for each in (path, path.with_suffix(".csv")))
    loaded = f"get(load({name})[1])"
    if table := {".rds": f"readRDS({name})", ".rda": loaded, ".rdata": loaded}.get(path.suffix.lower()):
        raise Problem(
            "{name} is an R data file, which only R reads. There, save it as CSV with: {code}",
            name=path.name,
            code=f"write.csv({table}, {csv})",
        )


def is_labelled(content: bytes) -> bool:
    return content.startswith(_SPSS) or bool(_STATA.match(content))


def labelled_source(content: bytes) -> RowSource:
    """Rows are numbered from 1, as those programs number them. A declared missing value is an empty cell."""
    _, header = _read(content, metadataonly=True)
    names = list(header.column_names)
    check_width(len(names))
    check_size(header.number_rows or 0, len(names))
    data, header = _read(content, row_limit=min(limits.MAX_ROWS, limits.MAX_CELLS // max(len(names), 1)) + 1)
    source, columns = RowSource(iter(()), RowFormat.GRID, likely_mark=".", names=names), []
    for index in steps(range(len(names))):
        name = names[index]
        values, kind = data.pop(name), header.readstat_variable_types[name]
        if kind == "float":
            # Stata's usual type holds 5.1 as 5.0999999, and shows 5.1.
            values = np.array(values, np.float32).astype(str).astype(float).tolist()
        columns.append(cells := ["" if each is None or each != each else exact_text(each) for each in values])
        if labels := _value_labels(header.variable_value_labels.get(name, {})):
            source.value_labels[index] = labels
            # A rating has a label for each value too, but SPSS declares it ordinal or scale.
            is_quantity = header.variable_measure.get(name) in ("ordinal", "scale")
            if not is_quantity and all(cell.strip() in labels for cell in set(cells) if cell.strip()):
                source.text_columns.add(index)
    source.rows = map(list, zip(*columns, strict=True))
    return source


def _value_labels(declared: dict[Any, str]) -> dict[str, str]:
    """By the code's text. Codes that share a label stay apart."""
    labels = {
        exact_text(code).removesuffix(EXACT_SUFFIX): normalise_text(text) for code, text in declared.items()
    }
    uses = Counter(labels.values())
    return {code: text if uses[text] == 1 else f"{text} ({code})" for code, text in labels.items() if text}


def _read(content: bytes, **options: Any) -> tuple[Any, Any]:
    import pyreadstat

    read: Any = pyreadstat.read_sav if content.startswith(_SPSS) else pyreadstat.read_dta
    try:
        data, header = read(io.BytesIO(content), output_format="dict", **options)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, ValueError, OverflowError) as error:
        raise Problem("The SPSS or Stata file is damaged ({detail}).", detail=str(error)[:200]) from error
    return data, header
