"""A deck from the user's own file, by the rules in docs/phrases.md."""

from collections.abc import Sequence

from ringleader.rules.sketch import MAX_PLAYERS, MIN_PLAYERS, cards_needed
from ringleader_host.art.typography import FontChoice
from ringleader_host.base import text_files

from ..deck import Card
from . import bracketed, checks, lists, tables, text
from .report import Report, Row

MAX_BYTES = 5 * 10**6
MAX_CARDS = 10_000
FEWEST = 2 * cards_needed(MIN_PLAYERS)


def read_cards(content: bytes, columns: Sequence[str], font: FontChoice, report: Report) -> tuple[Card, ...]:
    """The cards in a file, or a UserError that says what to mend. The report learns how they were read."""
    rows = _rows(content, bool(columns), report)
    if rows and (columns or report.unit == "item" or any(len(row) > 1 for row in rows)):
        cells = tables.find_phrases(rows, columns, report)
    else:
        cells = lists.find_phrases([cell for row in rows for cell in row.values()], report)
    if len(cells) > 2 * MAX_CARDS:
        report.refuse(f"there are more than {MAX_CARDS:,} cards, which is the limit. Split the list.")
    if len(phrases := checks.vetted(cells, font, report)) < FEWEST:
        report.refuse(f"there are too few phrases. A game needs {FEWEST} or more, each on its own line.")
    if len(cards := tuple(map(Card, phrases[::2], phrases[1::2]))) < cards_needed(MAX_PLAYERS):
        report.warn(f"{len(cards)} cards are enough for only {len(cards) - 1} players.")
    return cards


def _rows(content: bytes, has_columns: bool, report: Report) -> list[Row]:
    if content.startswith(text_files.ZIP):
        from . import workbook  # slow to load, and most phrase files are text

        return workbook.read_rows(content, report)
    written, report.encoding = text_files.decode(content, report.path)
    if bracketed.is_bracketed(written, report.path.suffix):
        return bracketed.read_rows(written, report)
    return text.read_rows(written, has_columns, report)
