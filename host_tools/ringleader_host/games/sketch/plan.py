"""The sketch game's own options."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ringleader.rules.sketch import Rules
from ringleader_host.base import files
from ringleader_host.base.errors import UserError
from ringleader_host.base.text_files import read_bytes
from ringleader_host.tabletop.match import Match
from ringleader_host.tabletop.plan import Plan

from .deck import Card, shipped_deck
from .evening import Evening
from .house_rules import TABLE
from .match import LAPTOP, WAYS, SketchMatch
from .phrases import MAX_BYTES, read_cards
from .phrases.report import Column, Report, quoted

TYPED = "pasted.txt"  # where the table keeps a list that was typed or pasted
COLUMNS_SHOWN = 40


def kept(name: str) -> Path:
    return files.user_folder() / "phrases" / name


def name_of(phrases: Path) -> str:
    return "your list" if phrases == kept(TYPED) else phrases.name


def title_of(column: Column) -> str:
    return f"column {column.number}{f' {quoted(column.name)}' if column.name else ''}"


def how_it_was_read(report: Report) -> Iterator[str]:
    if len(report.columns) > 1:
        yield f"The phrases are in {' and '.join(map(title_of, report.used[:COLUMNS_SHOWN]))}."
    if report.grades:
        yield f"Their difficulty is in {title_of(report.grades)}."
    yield report.reading


@dataclass
class SketchPlan(Plan):
    way: str = LAPTOP
    phrases: Path | None = None  # people's own file, which takes the place of a shipped deck
    content: bytes = b""  # of that file, to choose other columns from
    columns: Sequence[str] = ()  # those that they chose in it, by name or number
    own_cards: tuple[Card, ...] = ()
    evening: Evening = field(default_factory=Evening)
    warnings_title = "About your phrases"

    @property
    def rules(self) -> Rules:
        return Rules(**self.house[TABLE.name])

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.own_cards if self.phrases else shipped_deck(self.rules.early_readers)

    def use_shipped(self, early_readers: bool) -> None:
        self.phrases, self.warnings = None, ()
        self.change_rules(TABLE, {"early_readers": early_readers})

    def use_phrases(self, content: bytes, columns: Sequence[str], report: Report) -> None:
        self.own_cards = read_cards(content, columns, self.font, report)
        self.use_shipped(early_readers=False)
        self.phrases, self.content, self.columns = report.path, content, columns

    def adopt(self, match: Match) -> None:
        assert isinstance(match, SketchMatch)
        match.join(self.evening)

    def options(self) -> dict[str, Any]:
        phrases = self.phrases and str(self.phrases.absolute())
        return {"mode": self.way, "phrases": phrases, "columns": list(self.columns)}

    def recall(self, options: Mapping[str, Any]) -> None:
        self.way = options["mode"] if options["mode"] in WAYS else self.way
        try:
            if options["phrases"]:
                path, columns = Path(options["phrases"]), list(map(str, options.get("columns", ())))
                self.use_phrases(read_bytes(path, MAX_BYTES), columns, Report(path, at_table=True))
        except UserError as error:
            lost = f"The phrases in {name_of(path)} can't be used as last time, so the usual cards are back."
            self.warnings = (lost, str(error).replace(str(path), name_of(path)))
