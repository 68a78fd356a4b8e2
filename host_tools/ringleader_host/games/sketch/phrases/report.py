"""What was found in a phrase file: its cells and columns, how they were read, and what to tell the user."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, NoReturn

from ringleader_host.base.errors import UserError

MOST_SHOWN = 10
HEADER_WITHIN = 30  # rows
MAX_CELLS = 120_000
TOO_FULL = f"there are more than {MAX_CELLS:,} filled cells, which is the limit. Keep just the phrases."
# Pasted text brings soft hyphens and direction marks. The two joiners are spelling in Persian and in India.
INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]"
UNPRINTED = re.compile(INVISIBLE + "|(?<![\u0600-\u0dff])[\u200c\u200d]")


class Cell(NamedTuple):
    row: int
    text: str
    fault: str = ""  # why it can't be a phrase, which matters only if it is in a phrase's column
    is_heading: bool = False  # or a comment
    level: float | None = None  # the higher, the harder
    typed: str = ""  # its text with any line breaks


class Column(NamedTuple):
    number: int
    name: str  # empty if the table has no header
    texts: list[str]
    unfit: str  # what it holds, if that can never be phrases


Row = dict[int, Cell]  # the filled cells, by column, counting from 1


def most(answers: Iterable[object]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0


def tidy(text: str) -> str:
    """The text as it looks: single plain spaces and hyphens, and accents joined to their letters."""
    text = " ".join(UNPRINTED.sub("", text).replace("\u2011", "-").split())
    return unicodedata.normalize("NFC", text) if len(text) < 500 else text  # slow on a pile of accents


def quoted(text: str) -> str:
    """The user's text, short and safe for a terminal."""
    short = text if len(text) <= 48 else text[:45] + "..."
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in short) + '"'


class Report:
    def __init__(self, path: Path, at_table: bool = False) -> None:
        self.path, self.at_table, self.unit = path, at_table, "row"  # the game's table names no file or row
        self.columns: list[Column] = []
        self.used: list[Column] = []  # none of the columns, if the user has to choose
        self.grades: Column | None = None
        self.encoding, self.reading = "utf-8", "The phrases take turns, purple then orange."
        self._warnings: dict[str, list[tuple[int, str]]] = defaultdict(list)

    def warn(self, message: str, cell: Cell | None = None) -> None:
        """Warnings are kept by kind, so that a flood of one hides no other."""
        self._warnings[message].append((cell.row, f"{quoted(cell.text)} {message}") if cell else (0, message))

    def refuse(self, message: str, row: int = 0) -> NoReturn:
        raise UserError(self.lines([(row, message)])[0])

    def warnings(self) -> list[str]:
        return [line for kind in self._warnings.values() for line in self.lines(list(dict.fromkeys(kind)))]

    def lines(self, notes: list[tuple[int, str]]) -> list[str]:
        if len(notes) > MOST_SHOWN:
            notes = [*notes[:MOST_SHOWN], (0, f"and {len(notes) - MOST_SHOWN:,} more like that.")]
        if self.at_table:
            return [message[0].upper() + message[1:] for _, message in notes]
        return [f"{self.path}{f', {self.unit} {row}' if row else ''}: {message}" for row, message in notes]
