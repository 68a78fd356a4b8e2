"""Rows from an xlsx workbook: choosing the sheet, and reading each cell as it looks on screen."""

import io
import re
import warnings
import zipfile
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from ringleader_host.base.errors import UserError

from .report import MAX_CELLS, TOO_FULL, Cell, Report, Row, quoted, tidy
from .tables import header_rank

MAX_UNPACKED_MB = 20  # the largest deck takes about a quarter of this
MAX_SPAN = 2_000_000  # cells: a few bytes can name a far-off one, and openpyxl walks all the way there
# A formula that was never calculated, which openpyxl would take for an empty cell.
NO_RESULT = re.compile(rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>')
SAVE_AS = "Open it and save just the phrases, as xlsx, CSV or plain text."
AS_TEXT = "is stored as a date, a formatted number or an error. Type it again with an apostrophe in front."


def read_rows(content: bytes, report: Report) -> list[Row]:
    try:
        _survey(zipfile.ZipFile(io.BytesIO(content)), report)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we don't read
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = {each.title: rows for each in shown if (rows := _rows(each, len(shown), report))}
    except UserError:
        raise
    except Exception:  # zipfile, zlib, the XML parser and openpyxl each fail in ways of their own
        report.refuse(f"this is a damaged workbook, or a zip, Word, OpenDocument or Numbers file. {SAVE_AS}")
    ranks = {name: header_rank(rows) for name, rows in sheets.items()}
    chosen, *rivals = [name for name in sheets if ranks[name] == max(ranks.values())] or [""]
    if rivals:
        either = f"{quoted(chosen)} or {quoted(rivals[0])}"
        report.refuse(f"the cards could be on sheet {either}. Hide one, or put all on one sheet.")
    if len(sheets) > 1:
        report.warn(f"only sheet {quoted(chosen)} is read.")
    return sheets.get(chosen, [])


def _survey(archive: zipfile.ZipFile, report: Report) -> None:
    """Refuse what openpyxl would misread, or take seconds over."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 10**6:  # zipfile keeps to these
        report.refuse(f"the workbook unpacks to more than the limit of {MAX_UNPACKED_MB} MB. {SAVE_AS}")
    xml = b"".join(archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/"))
    if len(re.findall(rb"</(?:\w+:)?(?:v|is)>", xml)) > MAX_CELLS:
        report.refuse(TOO_FULL)
    if re.search(rb'<row [^<>]*hidden="(?:1|true)"', xml):
        report.warn("hidden rows are read too. To leave them out, delete them.")
    if formula := NO_RESULT.search(xml):
        report.refuse(f"cell {formula[1].decode()} is a formula without a saved result. {SAVE_AS}")


def _rows(sheet: Any, sheet_count: int, report: Report) -> list[Row]:  # noqa: ANN401
    sheet.reset_dimensions()  # some programs record the wrong size, which would cut rows off
    rows, span = [], 0
    for cells in sheet.iter_rows():
        if (span := span + max(len(cells), 1)) * sheet_count > MAX_SPAN:
            report.refuse(f"the sheets span more than the limit of {MAX_SPAN:,} cells. {SAVE_AS}")
        read = {cell.column: _cell(cell) for cell in cells if cell.value is not None}
        rows.append({column: cell for column, cell in read.items() if cell.text})
    return list(filter(None, rows))


def _cell(cell: Any) -> Cell:  # noqa: ANN401
    if cell.data_type == "n" and cell.number_format in ("General", "@", "0"):
        return Cell(cell.row, f"{cell.value:.15g}")
    text = str(cell.value).upper() if cell.data_type == "b" else unescape(str(cell.value))
    return Cell(cell.row, tidy(text), "" if cell.data_type in ("s", "b") else AS_TEXT, typed=text)
