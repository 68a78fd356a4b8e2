"""Whether each phrase will come out as the user meant it."""

import re

from ringleader_host.art import fonts
from ringleader_host.art.typography import FontChoice
from ringleader_host.base.errors import UserError
from ringleader_host.base.text_files import SAVE_AGAIN

from .. import phrase_fit
from .report import Cell, Report, most, quoted

# An emoji within a phrase may stand for a word, so only those at its ends can go.
EMOJI = "(?:.\u20e3|[ \u2190-\u2bff\U0001f000-\U0001faff\U000e0020-\U000e007f])++"
AT_THE_ENDS = re.compile(f"^{EMOJI}|{EMOJI}$")
BOLD = re.compile(r"\*\*([^*]+)\*\*")  # in Markdown
STRAY = re.compile(r'^"[^"]*$|\w,[^\s\d]|,$')
GARBLED = re.compile("[ÂÃ][\xa1-\xbf]|â€")  # UTF-8 that some program has read as Windows-1252


def vetted(cells: list[Cell], font: FontChoice, report: Report) -> list[str]:
    cells = [cell._replace(text=BOLD.sub(r"\1", cell.text)) for cell in cells]
    phrases = [_without_emoji(cell.text) for cell in cells]
    font, is_unicode = font.suited_to(text := "".join(phrases)), report.encoding.startswith("utf")
    if not is_unicode and most(not char.isascii() for char in text):
        report.refuse(f"this is in an old encoding of another alphabet. {SAVE_AGAIN}")
    faults, seen = [], set()
    for cell, phrase in zip(cells, phrases, strict=True):
        if fault := cell.fault or _fault(phrase, font):
            faults.append((cell.row, f"{quoted(cell.text)} {fault}"))
        if phrase != cell.text:
            report.warn("emoji can't go on a card, so those beside the phrases are left out.")
        if STRAY.search(phrase):
            report.warn("keeps its comma or quotation mark. Remove it if it is a slip.", cell)
        if phrase.count(",") > 2:
            report.warn("is one phrase. If it is several, give each its own line.", cell)
        if GARBLED.search(phrase) or not (is_unicode or phrase.isascii()):
            report.warn("may have garbled letters. If it has, type them again and save as UTF-8.", cell)
        if (key := phrase.casefold().replace("’", "'").rstrip(".!")) in seen:
            report.warn("is repeated. Both stay in the deck.", cell)
        seen.add(key)
    if faults:
        raise UserError("\n".join(report.lines(sorted(faults))))
    return phrases


def _without_emoji(text: str) -> str:
    return (len(text) < 500 and fonts.missing_glyphs(text) and AT_THE_ENDS.sub("", text)) or text


def _fault(phrase: str, font: FontChoice) -> str:
    if len(phrase) <= phrase_fit.MAX_CHARACTERS and (undrawable := font.undrawable(phrase)):
        return f"has {quoted(undrawable[0])}, which can't go on a card. {undrawable[1]}"
    return "" if phrase_fit.fit(phrase, font) else "doesn't fit on a card. Shorten it, or its longest word."
