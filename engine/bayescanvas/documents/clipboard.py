"""A table for the clipboard: HTML, which Word and Excel paste as a table, and text with tabs."""

import re
from dataclasses import replace

from bayescanvas.documents.blocks import ReportTable
from bayescanvas.documents.html import html_table
from bayescanvas.io.csv_out import for_spreadsheet, tsv_text

# Without this format, Excel takes a name like 1-2 for a date, and one like =A1 for a formula.
_AS_TEXT = r"""style="mso-number-format:'\@'" """


def clipboard_table(table: ReportTable) -> tuple[str, str]:
    names = table.text_columns
    rows = tuple((*row[:names], *(for_spreadsheet(cell) for cell in row[names:])) for row in table.rows)
    html = re.sub(
        '(<th |<td (?=align="left"))', lambda tag: tag[1] + _AS_TEXT, html_table(replace(table, rows=rows))
    )
    html = html.replace("<table>", '<table border="1" cellspacing="0" cellpadding="3">')
    return f'<html><head><meta charset="utf-8"></head><body>{html}</body></html>', tsv_text(
        table.header, rows
    )
