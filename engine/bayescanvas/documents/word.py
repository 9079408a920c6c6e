"""Writes a report as a Word document, with Word's own styles and numbered captions."""

import io
import re
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Inches, Pt, RGBColor

from bayescanvas.core.language import language_tag, tr
from bayescanvas.core.progress import cancellable, steps
from bayescanvas.documents.blocks import (
    PICTURE_SIZE,
    Formula,
    Heading,
    Paragraph,
    Picture,
    Report,
    ReportTable,
)

_TEXT_WIDTH_CM = 16
_CELL_STYLE = "Table Text"
_MAX_ROWS_KEPT_TOGETHER = 25
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def word_file(report: Report) -> bytes:
    document = _blank_document(_legal(report.title))
    for number, block in steps(report.numbered()):
        match block:
            case Heading(text):
                document.add_heading(_legal(text))
            case Paragraph(text):
                document.add_paragraph(_legal(text))
            case Formula(_, plain):
                document.add_paragraph(_legal(plain)).alignment = WD_ALIGN_PARAGRAPH.CENTER
            case ReportTable():
                _add_caption(document, tr("Table"), number, block.title)
                *parts, last = block.page_wide_parts()
                for part in parts:
                    _add_table(document, part, "")
                _add_table(document, last, block.sentence)
            case Picture():
                _add_caption(document, tr("Figure"), number, block.title)
                _add_picture(document, block)
                document.add_paragraph(_legal(block.sentence))
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def _legal(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def _blank_document(title: str) -> Any:
    document: Any = docx.Document()
    properties, page, styles = document.core_properties, document.sections[0], document.styles
    properties.title, properties.author, properties.comments = title[:255], "", ""
    properties.created = properties.modified = datetime.now(UTC)
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm((21 - _TEXT_WIDTH_CM) / 2)
    for language in styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), language_tag())
    for name in ("Title", "Heading 1", "Caption"):
        styles[name].font.color.rgb = RGBColor(0, 0, 0)
    styles["Normal"].font.name, styles["Title"].font.size = "Times New Roman", Pt(20)
    caption = styles["Caption"]
    caption.font.size, caption.paragraph_format.keep_with_next = Pt(10), True
    caption.paragraph_format.space_before, caption.paragraph_format.space_after = Pt(10), Pt(4)
    cells = styles.add_style(_CELL_STYLE, styles["Normal"].type)
    cells.base_style, cells.font.size, spacing = styles["Normal"], Pt(9.5), cells.paragraph_format
    spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(1.5), Pt(1.5), 1
    [footer] = page.footer.paragraphs
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    _add_field(footer, "PAGE", "1")
    document.add_heading(title, 0)
    return document


def _add_caption(document: Any, label: str, number: int, title: str) -> None:
    """The number is a field, so that Word renumbers it in a thesis and lists it among the tables."""
    paragraph = document.add_paragraph(f"{label} ", "Caption")
    _add_field(paragraph, rf"SEQ {label} \* ARABIC", str(number))
    paragraph.add_run(f". {_legal(title)}")


def _add_field(paragraph: Any, code: str, shown: str) -> None:
    field = _element("fldSimple", instr=code)
    field.append(paragraph.add_run(shown).element)
    paragraph._p.append(field)


def _add_picture(document: Any, picture: Picture) -> None:
    width = min(Inches(PICTURE_SIZE.inches[0]), Cm(_TEXT_WIDTH_CM))
    shape = document.add_picture(io.BytesIO(picture.image("png")), width)
    # Unless told, LibreOffice pads the picture, which pushes it into the margin.
    shape._inline.attrib.update({"distL": "0", "distR": "0"})


def _add_table(document: Any, table: ReportTable, sentence: str) -> None:
    """Ruled above and below the header, and below the last row."""
    shares, rows = table.column_shares(), (table.header, *table.rows)
    grid = document.add_table(0, len(shares))
    grid.autofit = False
    for column, share in zip(grid.columns, shares, strict=True):
        column.width = Cm(share * _TEXT_WIDTH_CM)
    style_id = document.styles[_CELL_STYLE].style_id
    for index, texts in enumerate(cancellable(rows)):
        row = grid.add_row()
        for column, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            [paragraph] = cell.paragraphs
            # By its id, because python-docx searches all the styles for each name.
            paragraph._p.style = style_id
            paragraph.add_run(_legal(text)).bold = index == 0 or None
            paragraph.paragraph_format.keep_with_next = len(rows) <= _MAX_ROWS_KEPT_TOGETHER or index == 0
            paragraph.alignment = None if column < table.text_columns else WD_ALIGN_PARAGRAPH.RIGHT
            if index in (0, len(rows) - 1):
                borders = _element("tcBorders")
                sides = ("bottom",) if index else ("top", "bottom")
                borders.extend(_element(side, val="single", sz="6", color="000000") for side in sides)
                cell._tc.get_or_add_tcPr().extend([borders, _element("vAlign", val="bottom")])
    grid.rows[0]._tr.get_or_add_trPr().append(_element("tblHeader"))
    document.add_paragraph(_legal(sentence)).paragraph_format.space_before = Pt(6)
