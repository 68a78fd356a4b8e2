"""Finding the cards in a list: its phrases take turns, unless headings or grades give their colours."""

import re
from collections import Counter

from . import names
from .report import Cell, Report, most, tidy

BULLET = re.compile(
    r"^ *(?:\d{1,5}[.)]|[-*+–—·•‣▪■●○◦☐☑☒✓✔\uf0a7\uf0b7])(?: \[[ xX]\])?(?:\s|$)"
)  # Word's too
PLAIN_BULLET = re.compile(r"^[-*•] (?=.)")
IN_A_HEADING = re.compile(r"(?i)^(?=#|.*:$).*\b(easy|medium|hard)\b.*")  # as in "## Animals (easy)"
JUST_PHRASES = ("phrase", "phrases")  # the first row with which the user settles any doubt
UNKNOWN = "names no difficulty that is known, so it sets no colour. Use easy, medium, hard or numbers."
HEADER = 'is left out as a header. If it is a phrase, write "phrases" above it.'
TITLE = "is left out as a title or comment."


def find_phrases(cells: list[Cell], report: Report) -> list[Cell]:
    body = [cell for cell in cells if not cell.is_heading]
    if body and names.plain(body[0].text) in JUST_PHRASES:
        return paired(_without_bullets(body[1:]), report)
    if kind := names.data_in([cell.text for cell in body]):
        report.refuse(f"this is a list of {kind}. Use a list of things to draw.")
    cells = _without_bullets(_without_title(cells, body, report))
    cells = [cell._replace(is_heading=True) if cell.text[-1] in ":\uff1a" else cell for cell in cells]
    levels, level, phrases = _levels(cells), None, []
    for at, cell in enumerate(cells):
        if at in levels:
            level = levels[at]
        elif cell.is_heading or at < min(levels, default=0):
            report.warn(UNKNOWN if level is not None else TITLE, cell)
        else:
            phrases.append(cell._replace(level=level))
    for cell in _lone(cells):
        if not (cell.is_heading or names.level(cell.text) is not None):
            report.warn("stands alone, as a title would, but is on a card. Remove it if it is one.", cell)
    return paired(phrases, report)


def _lone(cells: list[Cell]) -> list[Cell]:
    """Those between empty rows, in a list that isn't spaced out so."""
    rows = Counter(cell.row for cell in cells)
    lone = [cell for cell in cells if rows[cell.row - 1] + rows[cell.row] + rows[cell.row + 1] == 1]
    return lone if 3 * len(lone) < len(cells) else []


def _without_title(cells: list[Cell], body: list[Cell], report: Report) -> list[Cell]:
    """A title has an empty row below it, and then a header, or else an even list."""
    if len(body) > 2 and body[1].row > body[0].row + 1:
        is_even = len(body) % 2 and body[0] in _lone(body)
        if (is_even and names.level(body[0].text) is None) or names.role(body[1].text) == "phrases":
            report.warn(TITLE, cells.pop(cells.index(body.pop(0))))
    if body and names.role(body[0].text) in ("phrases", "numbered"):
        report.warn(HEADER, cells.pop(cells.index(body[0])))
    return cells


def _without_bullets(cells: list[Cell]) -> list[Cell]:
    """Where most lines have a bullet or a number, one that has none is a heading."""
    if not most(BULLET.match(cell.text) for cell in cells):
        bare = [cell._replace(text=PLAIN_BULLET.sub("", cell.text)) for cell in cells]
        return bare if len(set(bare) - set(cells)) > 1 else cells  # one dash could belong to its phrase
    bare = [cell._replace(text=BULLET.sub("", cell.text)) for cell in cells]
    return [new._replace(is_heading=new == old) for new, old in zip(bare, cells, strict=True) if new.text]


def _levels(cells: list[Cell]) -> dict[int, float]:
    """The headings that name a difficulty or a colour, by their places."""
    texts = [IN_A_HEADING.sub(r"\1", cell.text) for cell in cells]
    named = {at: level for at, level in enumerate(map(names.level, texts)) if level is not None}
    marked = {at: named[at] for at in named if cells[at].is_heading}
    is_at_top = marked and sum(not cell.is_heading for cell in cells[: min(marked)]) <= 2
    return marked if is_at_top else _bare_levels(named, cells)


def _bare_levels(named: dict[int, float], cells: list[Cell]) -> dict[int, float]:
    """A bare "Easy" could be a phrase, so the first must be at the top, and the others written like it."""
    texts = [cell.text for cell in cells]
    styles = {at: (names.role(texts[at]) in names.COLOURS, texts[at].islower()) for at in named}
    first = min(named, default=0)
    alike = {at: named[at] for at in named if styles[at] == styles[first]}
    if len(set(alike.values())) < 2 or min(alike.values()) > 0 or first > int(not texts[first].islower()):
        return {}
    second = list(alike)[1]
    is_set_apart, is_halfway = cells[second].row > cells[second - 1].row + 1, 1 < 4 * second / len(cells) < 3
    return alike if is_set_apart or is_halfway or names.role(texts[first]) not in names.COLOURS else {}


def paired(cells: list[Cell], report: Report) -> list[Cell]:
    """The phrases in the order of the cards: purple, orange, purple and so on."""
    if most("\n" in cell.typed.strip() for cell in cells):  # as in a form's answers; a few are only wrapped
        report.warn("each line within a cell is taken for a phrase of its own.")
        lines = (
            (cell, tidy(BULLET.sub("", line)))
            for cell in cells
            for line in (cell.typed or cell.text).split("\n")
        )
        cells = [cell._replace(text=text) for cell, text in lines if text]
    if len(levels := {cell.level for cell in cells if cell.level is not None}) > 1:
        middling, half = (min(levels) + max(levels)) / 2, len(cells) // 2
        cells = sorted(cells, key=lambda cell: middling if cell.level is None else cell.level)
        cells[: 2 * half] = [cell for card in zip(cells[:half], cells[half:], strict=False) for cell in card]
        report.reading = "The easier half of the phrases is purple."
    if len(cells) % 2 and not cells[-1].fault:
        report.warn("is left over, as a card takes two phrases. Add one, or remove any title.", cells.pop())
    return cells
