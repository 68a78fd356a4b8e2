"""The sketch game's own flags for `play` and `print`."""

import os
import unicodedata
from argparse import BooleanOptionalAction, Namespace
from collections.abc import Iterator
from pathlib import Path

from ringleader.rules import MAX_SECONDS, MIN_SECONDS
from ringleader.rules.sketch import MIN_PLAYERS, cards_needed
from ringleader_host.base.errors import UserError
from ringleader_host.base.text_files import read_bytes
from ringleader_host.tabletop.game import Flags

from .deck import Card
from .house_rules import TABLE as RULES
from .match import LAPTOP, TABLE, WAYS
from .phrases import MAX_BYTES
from .phrases.report import Report, quoted
from .plan import COLUMNS_SHOWN, SketchPlan, how_it_was_read, title_of

CARDS_SHOWN, SHOWN_WHOLE = 5, 15  # a small deck was typed, and is soon checked
_SHARED: Flags = {
    "phrases": {
        "type": Path,
        "metavar": "FILE",
        "help": "replace the deck: a table as CSV, TSV or xlsx, or a list as plain text, Markdown or JSON",
    },
    "column": {
        "action": "append",
        "metavar": "NAME",
        "help": "sketch: the column of --phrases to use, by name or number; twice for purple and orange",
    },
    "early-readers": {"action": BooleanOptionalAction, "help": "sketch: the deck of short words"},
    "read-first": {
        "action": BooleanOptionalAction,
        "help": "sketch: read your phrase before the clock starts",
    },
    "seconds": {
        "nargs": "+",
        "action": "extend",
        "metavar": "[NAME=]N",
        "help": "sketch: the time to draw, for everybody or for one player, as in --seconds 10 Mia=20",
    },
}
PLAY: Flags = {
    "mode": {
        "type": str.lower,
        "choices": WAYS,
        "help": "sketch: laptop draws on screens, phones too; paper deals on screens and draws with pencils; "
        "table uses printed cards (default: laptop)",
    },
    **_SHARED,
    "gallery": {
        "type": Path,
        "nargs": "?",
        "const": Path(),
        "metavar": "PDF",
        "help": "sketch: on leaving, save the drawings as this file or in this folder (default: this folder)",
    },
}
PRINT: Flags = {
    **_SHARED,
    "small": {"action": "store_true", "help": "sketch: the small kit, with cards enough for a game"},
    "cards": {"type": int, "metavar": "N", "help": "sketch: a starter kit, with only the first N cards"},
}


def take_shared(plan: SketchPlan, args: Namespace, at_table: bool = False) -> None:
    if args.phrases and args.early_readers:
        raise UserError("--phrases and --early-readers each choose the deck. Leave out one of them.")
    if args.column and not args.phrases:
        raise UserError("--column chooses among your own phrases. Name their file with --phrases.")
    if args.phrases:
        _take_phrases(plan, args.phrases, args.column or [], at_table)
    elif args.early_readers is not None:
        plan.use_shipped(args.early_readers)
    if args.read_first is not None:
        plan.change_rules(RULES, {"read_first": args.read_first})
    for name, seconds in times(args):
        own = plan.rules.seconds_for | {name: seconds}
        plan.change_rules(RULES, {"seconds_for": own} if name else {"seconds": seconds})


def _take_phrases(plan: SketchPlan, path: Path, columns: list[str], at_table: bool) -> None:
    """Shows what was understood or, if it is in doubt, the columns to choose from."""
    report = Report(path)
    try:
        plan.use_phrases(read_bytes(path, MAX_BYTES), columns, report)
    except UserError as error:
        raise UserError("\n".join([str(error), *_choice_of_columns(report)])) from error
    report.at_table = at_table  # where the warnings will be read
    plan.warnings = (*report.warnings(), *_font_warnings(plan))
    print(f"Read {len(plan.cards):,} cards from {path}.")
    shown = plan.cards if len(plan.cards) <= SHOWN_WHOLE else plan.cards[:CARDS_SHOWN]
    print(*how_it_was_read(report), "The cards:" if shown == plan.cards else "The first cards:")
    for card in shown:
        print(f"  {card.purple} / {card.orange}")
    if report.used and not any(column.name for column in report.columns):
        print("If the first card is really a header, choose a column by the name in it, with --column NAME.")


def _choice_of_columns(report: Report) -> Iterator[str]:
    if report.columns and not report.used:
        for column in report.columns[:COLUMNS_SHOWN]:
            sample = ", ".join(map(quoted, column.texts[:3])) or "nothing"
            yield f"  {title_of(column)}: {sample}{f' ({column.unfit})' if column.unfit else ''}"
        yield "Choose with --column NAME, or its number. Give it twice for purple and orange."
        if not any(column.name for column in report.columns):
            yield "If the first row is a header, choose by the name in it, and it is left out."


def _font_warnings(plan: SketchPlan) -> Iterator[str]:
    if plan.font.given:
        text = "".join(phrase for card in plan.cards for phrase in card)
        named, others = plan.font.suited_to(text).families(text)
        if others:
            yield f"The font that you named lacks letters, which are drawn in {', '.join(others)}."
        elif not named:
            yield "--font changes no phrase: Latin, Greek and Cyrillic stay in Lato."


def take_for_play(plan: SketchPlan, args: Namespace, names: list[str]) -> None:
    needs_screens = args.gallery or (args.phrases and plan.way == TABLE)
    plan.way = args.mode or (LAPTOP if needs_screens else plan.way)
    if args.phrases and plan.way == TABLE:
        raise UserError(
            "At the table the laptop deals no cards. Print yours with `ringleader print sketch "
            "--phrases FILE`, or leave out --mode table."
        )
    if args.gallery and plan.way != LAPTOP:
        raise UserError(f"That way the drawings are on paper. Leave out --gallery, or --mode {plan.way}.")
    if args.gallery and args.gallery.suffix.lower() != ".pdf" and not os.path.isdir(args.gallery):
        raise UserError(f"{args.gallery} is no folder. Give --gallery one, or a name that ends in .pdf.")
    for name, _ in times(args):
        if name and names and name.lower() not in map(str.lower, names):
            raise UserError(f"--seconds names {name}, who isn't playing. Use one of: {', '.join(names)}.")
    plan.evening.output = args.gallery
    take_shared(plan, args, at_table=True)


def times(args: Namespace) -> list[tuple[str, int]]:
    """Each name and time that --seconds gives. The name is empty for everybody's."""
    found = []
    for word in args.seconds or []:
        name, _, number = unicodedata.normalize("NFC", word).rstrip(",").rpartition("=")
        if number.strip() not in map(str, range(MIN_SECONDS, MAX_SECONDS + 1)):
            raise UserError(
                f"--seconds can't be {word!r}. Use whole numbers from {MIN_SECONDS} to {MAX_SECONDS}, "
                "as in --seconds 10 Mia=20."
            )
        found.append((" ".join(name.split()), int(number)))
    return found


def starter_deck(deck: tuple[Card, ...], count: int | None) -> tuple[Card, ...]:
    if count is not None and not cards_needed(MIN_PLAYERS) <= count <= len(deck):
        raise UserError(
            f"--cards can't be {count}. Use {cards_needed(MIN_PLAYERS)} to {len(deck):,}, the whole deck."
        )
    return deck[:count]
