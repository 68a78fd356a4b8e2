"""Phrase files from spreadsheets, and the other documents that get given by mistake."""

import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from ringleader_host.base.errors import UserError
from tests.host.games.sketch.reading import read_cards
from tests.host.games.sketch.test_phrases import CARDS, HEADER, LAYOUTS, PHRASES

SHEET = "xl/worksheets/sheet1.xml"
TABLE = [HEADER, *CARDS]


def workbook(hidden=(), formats=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def edited(content, pattern, replacement):
    """A workbook as other programs write it."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[SHEET], count = re.subn(pattern, replacement, parts[SHEET])
    assert count
    return zipped(parts)


@pytest.fixture
def read(tmp_path):
    def read(content, name="cards.xlsx"):
        (tmp_path / name).write_bytes(content)
        return read_cards(tmp_path / name)

    return read


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_cards(read, layout):
    assert read(workbook(Cards=LAYOUTS[layout])).cards == CARDS


def test_a_numbered_column_is_a_list(read):
    assert read(workbook(Cards=list(enumerate(PHRASES, 1)))).cards == CARDS


def test_the_content_counts_and_not_the_name(read):
    assert read(workbook(Cards=TABLE), "cards.csv").cards == CARDS
    assert read(b"a,b\nc,d\ne,f", "cards.xlsx").cards == (("a", "b"), ("c", "d"), ("e", "f"))


def test_the_visible_sheet_with_the_header_is_read_and_named(read):
    cards, warnings = read(workbook(["Old"], Notes=[("Hello",)], Empty=[], Old=TABLE[:4], Cards=TABLE))
    assert cards == CARDS
    assert 'only sheet "Cards" is read' in warnings[0]


def test_a_sheet_with_any_header_goes_before_one_of_notes(read):
    words = [("id", "word"), *enumerate(PHRASES)]
    assert read(workbook(Notes=[("Hello",)], Words=words)).cards == CARDS
    assert read(workbook(Words=words[:9], Cards=TABLE)).cards == CARDS


def test_numbers_read_as_they_are_shown(read):
    cards = read(workbook(Cards=[*TABLE, (1984, 2.5), (7.0, True), ("007", "two_x000D_\nlines")])).cards
    assert cards[-3:] == (("1984", "2.5"), ("7", "TRUE"), ("007", "two lines"))


def test_formulas_read_as_their_saved_results(read):
    content = workbook(Cards=[*TABLE, ("A pen", "=A2"), ("=A99", "=A99")])
    content = edited(content, rb'<c r="B9">.*?</c>', b'<c r="B9" t="str"><f>A2</f><v>A hen</v></c>')
    content = edited(content, rb'<c r="(.10)">.*?</c>', rb'<c r="\1" t="str"><f>A99</f><v></v></c>')
    assert read(content).cards == (*CARDS, ("A pen", "A hen"))


def test_a_wrong_record_of_the_sheets_size_loses_no_row(read):
    assert read(edited(workbook(Cards=TABLE), rb'ref="A1:B8"', b'ref="A1:A4"')).cards == CARDS


def test_a_date_in_another_column_does_no_harm(read):
    rows = [(*HEADER, "added"), *((*card, datetime.date(2024, 1, 2)) for card in CARDS)]
    assert read(workbook(Cards=rows)).cards == CARDS


def with_phrase(value, **options):
    return workbook(Cards=[*TABLE, ("A pen", value)], **options)


REFUSALS = {
    'row 9: "2024-01-02 00:00:00" is stored as a date': lambda: with_phrase(datetime.date(2024, 1, 2)),
    'row 9: "0.5" is stored as a date, a formatted number': lambda: with_phrase(0.5, formats={"B9": "0%"}),
    "cell B9 is a formula without a saved result": lambda: with_phrase("=A2"),
    'row 9: "#REF!" is stored as a date, a formatted number or an error': lambda: with_phrase("#REF!"),
    "doesn't fit": lambda: with_phrase("a" * 2000),
    'row 9: "A pen" has no phrase beside': lambda: workbook(Notes=[("a",)], Cards=[*TABLE, ("A pen",)]),
    'could be on sheet "Old" or "New"': lambda: workbook(Old=TABLE, New=TABLE),
    'could be on sheet "One" or "Two"': lambda: workbook(One=CARDS, Two=CARDS),
    "too few phrases": lambda: workbook(Cards=[]),
    "a damaged workbook": lambda: workbook(Cards=TABLE)[:-100],
    "is a damaged": lambda: edited(workbook(Cards=TABLE), b"</sheetData>", b""),
    "unpacks to more than the limit of 20 MB": lambda: zipped({SHEET: b" " * 20_000_001}),
    "more than 10,000 cards": lambda: workbook(Cards=[("a",)] * 20_200),
    "more than 120,000 filled cells": lambda: zipped({SHEET: b"<c><v>1</v></c>" * 120_001}),
    "limit of 2,000,000 cells": lambda: edited(workbook(Cards=TABLE * 20), rb'r="B(\d+)"', rb'r="XFD\1"'),
    "Word, OpenDocument": lambda: zipped({"word/document.xml": ""}),
    "OpenDocument or Numbers file": lambda: zipped({"mimetype": "", "content.xml": ""}),
    "or a zip": lambda: zipped({"cards.csv": "a,b"}),
    "an old Office file (.xls or .doc)": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_refusal_names_the_cause(read, message):
    with pytest.raises(UserError, match=re.escape(message)):
        read(REFUSALS[message]())


def test_hidden_rows_are_owned_up_to(read):
    content = edited(workbook(Cards=[HEADER, *CARDS]), rb'<row r="3"', rb'<row r="3" hidden="1"')
    assert "hidden rows are read too" in read(content).warnings[0]
