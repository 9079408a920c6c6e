"""Writes a report as one HTML file that holds its pictures, and a table as HTML for the clipboard."""

from base64 import b64encode
from html import escape

from bayescanvas.core.language import language_tag, tr
from bayescanvas.core.progress import steps
from bayescanvas.documents.blocks import Block, Formula, Heading, Paragraph, Picture, Report, ReportTable

_STYLE = """
body { font: 16px/1.5 Georgia, serif; color: #22272e; max-width: 50em; margin: 2em auto; padding: 0 1em }
figure { margin: 2em 0 0.5em; overflow-x: auto; break-inside: avoid }
figcaption { font-weight: bold; margin: 0.4em 0 }
table { border-collapse: collapse; border-bottom: 2px solid; font: 14px/1.4 system-ui, sans-serif }
th, td { padding: 0.2em 0.7em; vertical-align: bottom }
th { border-top: 2px solid; border-bottom: 1px solid }
td[align=right] { white-space: nowrap; font-variant-numeric: tabular-nums }
img { max-width: 100% }
"""


def html_page(report: Report) -> str:
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{language_tag()}"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(report.title)}</title><style>{_STYLE}</style></head><body>",
        f"<h1>{escape(report.title)}</h1>",
        *(_block(block, number) for number, block in steps(report.numbered())),
        "</body></html>\n",
    ]
    return "\n".join(lines)


def html_table(table: ReportTable) -> str:
    """Aligned by attributes, which Word, Excel and Qt all keep."""

    def row(cells: tuple[str, ...], tag: str) -> str:
        sides = ("left" if column < table.text_columns else "right" for column in range(len(cells)))
        pairs = zip(sides, map(escape, cells), strict=True)
        return "<tr>" + "".join(f'<{tag} align="{side}">{text}</{tag}>' for side, text in pairs) + "</tr>\n"

    body = "".join(row(cells, "td") for cells in table.rows)
    return f"<table>\n<thead>{row(table.header, 'th')}</thead><tbody>\n{body}</tbody></table>"


def _block(block: Block, number: int) -> str:
    match block:
        case Heading(text):
            return f"<h2>{escape(text)}</h2>"
        case Paragraph(text):
            return f"<p>{escape(text)}</p>"
        case Formula(_, plain):
            return f'<p style="text-align: center">{escape(plain)}</p>'
        case ReportTable(title):
            content = f"<figcaption>{tr('Table')} {number}. {escape(title)}</figcaption>{html_table(block)}"
        case Picture(title):
            source = "data:image/png;base64," + b64encode(block.image("png")).decode()
            caption = f"<figcaption>{tr('Figure')} {number}. {escape(title)}</figcaption>"
            content = f'{caption}<img alt="{escape(title)}" src="{source}">'
    return f"<figure>{content}</figure>\n<p>{escape(block.sentence)}</p>"
